"""Live streams under load: a hall of tables, a crowd round one, and a wall of many."""

import asyncio
import gc
import gzip
import random
import re
import time
from contextlib import suppress
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from benchmarks.server_rig import (
    Connection,
    Phone,
    cpu_seconds,
    peak_megabytes,
    play,
    report,
    running,
)
from scorekeeper.actions.starting import start_book, start_game
from scorekeeper.gamelog.history import History
from scorekeeper.rules.match import Terms
from scorekeeper.store import Store
from tests.support.games import sample_game
from tests.support.servers import Server

TABLES, VIEWERS, TAPS_A_SECOND, ROUNDS = 500, 4, 100, 4
BARE_COMMITS, CATCH_UP_SECONDS = 500, 30
OVERLOAD = 1.25
"""The cores that the hall would need if viewers skipped nothing."""
CROWD, CROWD_TAPS = 1000, 60
WALL_TABLES, WALL_TAPS = 200, 300
_VERSION = re.compile(rb'data-version=\\"[^"]*\.(\d+)\\"')


class Viewer(asyncio.Protocol):
    """Holds a stream open, and notes when each version of a watch page has arrived whole."""

    def __init__(self):
        self.arrived, self._pending, self.ready = {}, b"", asyncio.Event()

    def data_received(self, data):
        *events, self._pending = (self._pending + data).split(b"\n\n")
        for event in events:
            self.ready.set()
            if found := _VERSION.search(event):
                self.arrived.setdefault(int(found[1]), time.perf_counter())

    @classmethod
    async def open(cls, server, path):
        loop = asyncio.get_running_loop()
        transport, viewer = await loop.create_connection(cls, "127.0.0.1", server.port)
        transport.write(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        await asyncio.wait_for(viewer.ready.wait(), 30)
        viewer.close = transport.close
        return viewer


class Table:
    """A scoring phone with its own connection and stream, and those who watch its game."""

    def __init__(self, game, script):
        self.phone, self.watch = Phone(game, script), f"/watch/{game['match']}/stream"
        self.tapped, self.waits = {}, []

    async def sit_down(self, server):
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", server.port)
        self.phone.read(await self._ask("GET", self.phone.page))

    async def open_streams(self, server, viewers):
        self._own = await Viewer.open(server, f"{self.phone.page}/stream")
        self.viewers = [await Viewer.open(server, self.watch) for _ in range(viewers)]

    async def tap_at(self, times):
        """Delays count from when a tap was due, so a stalled server cannot hide them."""
        for due in times:
            await asyncio.sleep(due - time.perf_counter())
            if self.phone.read(await self._ask("POST", self.phone.path, self.phone.next_tap())):
                self.tapped[self.phone.version] = due
            self.waits.append(time.perf_counter() - due)

    def delays(self):
        """From each entry until each viewer has it or a later one. None if that never happens."""
        return [
            min((at - due for seen, at in viewer.arrived.items() if seen >= version), default=None)
            for version, due in self.tapped.items()
            for viewer in self.viewers
        ]

    def close(self):
        for connection in (self._writer, self._own, *self.viewers):
            connection.close()

    async def _ask(self, method, path, body=""):
        headers = self.phone.headers | {"Host": "127.0.0.1", "Content-Length": len(body)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self._writer.write(f"{method} {path} HTTP/1.1\r\n{lines}\r\n{body}".encode())
        head = await asyncio.wait_for(self._reader.readuntil(b"\r\n\r\n"), 30)
        assert head.startswith(b"HTTP/1.1 200"), head
        length = int(re.search(rb"(?i)content-length: (\d+)", head)[1])
        return gzip.decompress(await self._reader.readexactly(length)).decode()


def _games_near_their_end(count, left):
    """Prepares games by cards with about `left` entries to go, when they are at their largest."""

    def prepare(folder):
        store, games = Store(folder), []
        for seed in range(count):
            sample = sample_game(seed)
            cut = max(0, len(sample.moves) - left - seed % 20)
            history = History(sample.start).enter(*sample.moves[:cut])
            stored = start_game(store, None, history, Terms())
            token = store.token("match", stored.match_id, stored.match_generation)
            game = {"id": stored.id, "match": stored.match_id, "key": token}
            games.append((game, sample.moves[cut:]))
        store.close()
        return games

    return prepare


def _allow_many_sockets():
    with suppress(ImportError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))


def _cpu_of_bare_commit(server):
    """At the hall's pace, since a server that sleeps between requests pays more for each."""
    connection, chance, began = Connection(server), random.Random(0), cpu_seconds(server)
    for _ in range(BARE_COMMITS):
        time.sleep(chance.expovariate(TAPS_A_SECOND))
        connection.ask("/bare", "key=1")
    return (cpu_seconds(server) - began) / BARE_COMMITS


class Played(NamedTuple):
    cpu: float
    """The server's seconds for each tap."""
    rate: float
    waits: list[float]
    """From each tap to its reply."""
    delays: list[float | None]


async def _play_hall(server, games, pace):
    tables = [Table(*game) for game in games]
    for table in tables:
        await table.open_streams(server, VIEWERS)
    # Last, or the server would have closed the first phones' idle connections by now.
    for table in tables:
        await table.sit_down(server)
    # A pause to collect garbage here would be counted against the server.
    gc.disable()
    # Each table taps once a round, at a random moment, so taps bunch as they do in a room.
    chance, period, start = random.Random(0), TABLES / pace, time.perf_counter() + 1
    rounds = range(ROUNDS)
    offsets = [chance.random() for _ in tables]
    plans = [[start + (each + offset) * period for each in rounds] for offset in offsets]
    idle = cpu_seconds(server)
    await asyncio.gather(*(table.tap_at(plan) for table, plan in zip(tables, plans, strict=True)))
    rate = len(tables) * len(rounds) / (time.perf_counter() - start)
    # Viewers may still be catching up.
    for _ in range(CATCH_UP_SECONDS):
        await asyncio.sleep(1)
        cpu = (cpu_seconds(server) - idle) / (len(tables) * len(rounds))
        if None not in (delays := [delay for table in tables for delay in table.delays()]):
            break
    gc.enable()
    for table in tables:
        table.close()
    return Played(cpu, rate, [wait for table in tables for wait in table.waits], delays)


def _report_delays(label, played, target):
    arrived = [delay for delay in played.delays if delay is not None]
    note = f"of {len(played.delays):,}, at {played.rate:.0f} taps a second"
    report(f"{label}: updates not delivered", len(played.delays) - len(arrived), 0, note=note)
    for name, times, most in (("its reply", played.waits, None), ("viewer", arrived, target)):
        p99, note = sorted(times)[len(times) * 99 // 100], f"median {1000 * median(times):.1f} ms"
        report(f"{label}: p99 from tap to {name}", 1000 * p99, most, " ms", note)


def hall():
    """500 tables, each with a scoring phone and 4 watch pages, at 100 taps a second.

    It is then played again, faster than the server can keep every screen up to date.
    """
    _allow_many_sockets()
    with running(_games_near_their_end(TABLES, ROUNDS)) as (server, games):
        # One game first, so that compiling the templates is not counted.
        list(play(server, Connection(server), 0, "cards"))
        before = _cpu_of_bare_commit(server)
        played = asyncio.run(_play_hall(server, games, TAPS_A_SECOND))
        time.sleep(1)  # The server is closing the streams.
        cpu, bare = played.cpu, mean((before, _cpu_of_bare_commit(server)))
        note = f"{1000 * cpu:.2f} ms against {1000 * bare:.2f} ms"
        report("hall: CPU for a tap and its screens, against bare", cpu / bare, 3, "x", note)
        report("hall: the server's share of one core", 100 * cpu * TAPS_A_SECOND, unit="%")
        _report_delays("hall", played, 100)
        report("hall: the server's peak memory", peak_megabytes(server), 200, " MB")
    with running(_games_near_their_end(TABLES, ROUNDS)) as (server, games):
        list(play(server, Connection(server), 0, "cards"))
        _report_delays("overload", asyncio.run(_play_hall(server, games, OVERLOAD / cpu)), None)


async def _play_to_crowd(server, game, script, unwatched):
    viewers = [await Viewer.open(server, f"/watch/{game['match']}/stream") for _ in range(CROWD)]
    connection, watched, alone = Connection(server), Phone(game, script), Phone(unwatched, script)
    times, reach, next_write = {watched: [], alone: []}, [], []
    for phone in times:
        phone.read(connection.ask(phone.page, headers=phone.headers).text)
    for _ in range(CROWD_TAPS):
        for phone in times:
            began = time.perf_counter()
            reply = connection.ask(phone.path, phone.next_tap(), phone.headers)
            if phone.read(reply.text):
                times[phone].append(reply.seconds)
                if phone is watched:
                    next_write.append(connection.ask("/bare", "key=1").seconds)
            while phone is watched and any(phone.version not in v.arrived for v in viewers):
                assert time.perf_counter() - began < 30, "An update never arrived."
                await asyncio.sleep(0.005)
            if phone is watched:
                reach.append(time.perf_counter() - began)
            await asyncio.sleep(0.05)
    for viewer in viewers:
        viewer.close()
    return median(times[watched]), median(times[alone]), median(reach), median(next_write)


def crowd():
    """The same taps in turn on a game with 1,000 watch pages and on a copy with none."""
    _allow_many_sockets()
    prepare = _games_near_their_end(1, CROWD_TAPS)
    with running(lambda folder: prepare(folder) + prepare(folder)) as (server, games):
        watched, alone, reach, next_write = asyncio.run(
            _play_to_crowd(server, *games[0], games[1][0])
        )
    note = f"{1000 * watched:.2f} ms against {1000 * alone:.2f} ms"
    report(f"crowd: a tap with {CROWD:,} viewers against none", watched / alone, 3, "x", note)
    report("crowd: from tap to the last viewer", 1000 * reach, unit=" ms")
    report("crowd: another write, sent straight after the tap", 1000 * next_write, unit=" ms")


def _one_scorebook(folder: Path) -> tuple[str, list[dict[str, str]]]:
    store = Store(folder)
    book, history = start_book(store), sample_game(0).history()
    games = [
        start_game(store, book.id, History(history.start), Terms()) for _ in range(WALL_TABLES)
    ]
    token = store.token("book", book.id, book.generation)
    store.close()
    return book.read_id, [{"id": game.id, "key": token} for game in games]


async def _peg_under_wall(
    server: Server, read_id: str, games: list[dict[str, str]]
) -> tuple[float, float]:
    async def mean_tap() -> float:
        times = []
        for number in range(WALL_TAPS):
            began, entry = time.perf_counter(), {"type": "peg", "seat": 0, "points": 1}
            await asyncio.to_thread(server.enter, games[number % len(games)], entry)
            times.append(time.perf_counter() - began)
            await asyncio.sleep(0.01)
        return mean(times)

    alone = await mean_tap()
    viewer = await Viewer.open(server, f"/book/{read_id}/wall/stream")
    watched = await mean_tap()
    viewer.close()
    return watched, alone


def wall() -> None:
    """Entries at one scorebook's tables, with its wall closed and then open."""
    with running(_one_scorebook) as (server, (read_id, games)):
        watched, alone = asyncio.run(_peg_under_wall(server, read_id, games))
    name = f"wall: an entry with {WALL_TABLES} tables on show against none"
    note = f"{1000 * watched:.2f} ms against {1000 * alone:.2f} ms"
    report(name, watched / alone, unit="x", note=note)

"""The server under test, and a phone that plays seeded games on it through the page route.

Run as a module, this is the real `scorekeeper` command with one addition: a bare Flask app at
/bare, in the same process and behind the same server, that commits one row a request.
"""

import gzip
import html
import http.client
import json
import math
import re
import secrets
import sqlite3
import sys
import time
from collections import deque
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlencode

from scorekeeper.rules import moves
from tests.support.games import sample_game
from tests.support.servers import Server

BROWSER = {"Accept-Encoding": "gzip", "Content-Type": "application/x-www-form-urlencoded"}


class Reply(NamedTuple):
    status: int
    text: str
    wire: int
    """Bytes received, headers included."""
    seconds: float


def report(name, figure, target=None, unit="", note=""):
    """Print a figure beside the most that it may be."""
    verdict = "" if target is None else f"at most {target:g}{unit}"
    verdict += "" if target is None else "  ok" if figure <= target else "  MISSED"
    print(f"{name:<52}{figure:>8.2f}{unit:<4} {verdict:<22} {note}".rstrip(), flush=True)


@contextmanager
def running(prepare=lambda folder: None):
    """A server on a fresh folder, with whatever `prepare` returns for that folder."""
    with TemporaryDirectory() as folder:
        prepared = prepare(Path(folder))
        command = [sys.executable, "-m", "benchmarks.server_rig"]
        env = {"SCOREKEEPER_RATE_LIMIT": "off", "SCOREKEEPER_DATA": folder}
        with Server(folder, command=command, env=env) as server:
            yield server, prepared


def peak_megabytes(server):
    """On Linux only."""
    with suppress(OSError):
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6
    return math.nan


def cpu_seconds(server):
    """On Linux only, where this is the id of another process's CPU clock."""
    return time.clock_gettime(~server.process.pid << 3 | 2) if sys.platform == "linux" else math.nan


class Connection:
    """One kept-alive connection."""

    def __init__(self, server):
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)

    def ask(self, path, body=None, headers=BROWSER):
        began = time.perf_counter()
        self._connection.request("GET" if body is None else "POST", path, body, headers)
        reply = self._connection.getresponse()
        raw = reply.read()
        seconds = time.perf_counter() - began
        assert reply.status == 200, (path, body, reply.status)
        data = gzip.decompress(raw) if reply.getheader("Content-Encoding") else raw
        head = 19 + sum(len(name) + len(value) + 4 for name, value in reply.getheaders())
        return Reply(reply.status, data.decode(errors="replace"), head + len(raw), seconds)


class Phone:
    """Turns a game's moves into the keys that a player would press, screen by screen."""

    def __init__(self, game, script, style="cards"):
        self.page = f"/table/{game['id']}"
        self.path = f"{self.page}/tap"
        self.headers = BROWSER | {"Cookie": f"matches={game['key']}; mode={style}"}
        self._moves, self._keys, self._device = deque(script), deque(), secrets.token_hex(8)

    @property
    def finished(self):
        return not (self._moves or self._keys)

    def read(self, markup):
        """Take in a page or a reply. True if it shows a new entry."""
        tag = re.search(r'<section id="panel"[^>]*>', markup)[0]
        before = getattr(self, "version", None)
        self._panel = {n: html.unescape(v) for n, v in re.findall(r'data-(\w+)="([^"]*)"', tag)}
        self.version = int(self._panel["version"])
        return self.version != before

    def next_tap(self):
        """The body that the outbox would post."""
        if not self._keys:
            self._keys.extend(self._keys_for(self._moves.popleft()))
        tap = {"key": self._keys.popleft(), "draft": self._panel["draft"], "device": self._device}
        if tap["key"].startswith("total"):
            # A script's totals go by position, so no plain score may be taken for a hand.
            tap["draft"] = json.dumps(json.loads(tap["draft"]) | {"ask_all": True})
        return urlencode(tap | {"request_id": secrets.token_hex(10), "version": self.version})

    def _keys_for(self, move):
        match move:
            case moves.Starter() | moves.Play():
                return [f"rank:{move.card.rank}"]
            case moves.Go():
                return ["go:all" if move.all else "go"]
            case moves.Peg():
                return [f"peg:{move.seat}:{move.points}"]
            case moves.Show(points=None):
                return self._hand_keys(move)
        return ["show"] * ("showing" not in self._panel["draft"]) + [f"total:{move.points}"]

    def _hand_keys(self, show):
        keys = [f"rank:{card.rank}" for card in show.cards or ()]
        keys += [f"flush:{show.flush}"] * bool(show.flush)
        keys += ["nobs"] * bool(show.nobs and show.flush != 5)
        return [*keys, f"count:{self._panel['at']}"]


def play(server, connection, seed, style):
    """One whole game. Yields each tap that made an entry, with a bare commit made just after."""
    sample = sample_game(seed, style=style, first_dealer=0)
    phone = Phone(server.new_game(), sample.moves, style)
    phone.read(connection.ask(phone.page, headers=phone.headers).text)
    while not phone.finished:
        body = phone.next_tap()
        tap, bare = connection.ask(phone.path, body, phone.headers), connection.ask("/bare", body)
        if phone.read(tap.text):
            yield tap, bare
    assert 'data-screen="over"' in tap.text, "The game did not end as its script does."


def _with_bare_route(product, folder):
    from flask import Flask, request

    bare = Flask("bare")
    sql = sqlite3.connect(folder / "bare.sqlite3", isolation_level=None, check_same_thread=False)
    sql.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (key)")

    @bare.post("/bare")
    def commit_one_row():
        sql.execute("INSERT INTO t VALUES (?)", (request.form["key"],))
        return "ok"

    def either(environ, start_response):
        return (bare if environ["PATH_INFO"] == "/bare" else product)(environ, start_response)

    return either


if __name__ == "__main__":
    from scorekeeper.cli import main
    from scorekeeper.config import default_data_folder
    from scorekeeper.server import run

    dispatcher = run.Dispatcher
    run.Dispatcher = lambda app, *rest, **named: dispatcher(
        _with_bare_route(app, default_data_folder()), *rest, **named
    )
    main()

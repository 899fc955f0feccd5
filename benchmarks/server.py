"""Measures the real server on loopback, and prints each figure beside its target.

    python -m benchmarks.server               everything, in about six minutes
    python -m benchmarks.server taps weight   only those sections

The sections are taps, stored, hall, crowd, wall, weight, ready and odds.

Ratios compare medians of samples taken in turn, so that a busy machine slows both sides.
"""

import random
import re
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

from benchmarks.server_crowds import crowd, hall, wall
from benchmarks.server_rig import Connection, Phone, play, report, running
from scorekeeper.gamelog.history import History
from scorekeeper.rules.cards import RANKS, SUITS, Card
from scorekeeper.rules.match import Terms
from scorekeeper.store import Store
from scorekeeper.store.books import add_book
from scorekeeper.store.games import add_game
from scorekeeper.store.matches import add_match
from tests.support.games import sample_game
from tests.support.servers import Server

GAMES, STORED, HANDS, STARTS = 21, 10_000, 300, 5


def _compare(name, ours, theirs, target):
    ours, theirs = 1000 * median(ours), 1000 * median(theirs)
    report(name, ours / theirs, target, "x", f"{ours:.2f} ms against {theirs:.2f} ms")


def _time_taps(server, label):
    connection = Connection(server)
    for style in ("cards", "points"):
        # The first game only warms the server up.
        games = [list(play(server, connection, seed, style)) for seed in range(GAMES + 1)][1:]
        taps, bares = zip(*(pair for game in games for pair in game), strict=True)
        ours, theirs = [tap.seconds for tap in taps], [bare.seconds for bare in bares]
        _compare(f"{label}: by {style}, against a bare commit", ours, theirs, 2)
        last, first = ([game[end][0].seconds for game in games] for end in (-1, 0))
        _compare(f"{label}: by {style}, the last against the first", last, first, 1.5)


def taps():
    with running() as (server, _):
        _time_taps(server, "taps")


def _store_many_games(folder):
    """Whole games in one scorebook. SQL copies one game's entries, which is far quicker."""
    store, history = Store(folder), sample_game(0).history()
    with store.db.write() as sql:
        book = add_book(sql)
        model = add_game(sql, add_match(sql, book.id, Terms()), 1, history, time.time())
        for _ in range(STORED - 1):
            match = add_match(sql, book.id, Terms())
            copy = add_game(sql, match, 1, History(history.start), time.time())
            sql.execute(
                "INSERT INTO entries (game_id, version, request_id, body) SELECT"
                " ?, version, hex(randomblob(10)), body FROM entries WHERE game_id = ?",
                (copy, model),
            )
        sql.execute("UPDATE games SET version = ?, over = 1", (history.version,))
    store.close()


def stored():
    with running(_store_many_games) as (server, _):
        _time_taps(server, f"{STORED:,} stored")


def _first_load(connection, phone):
    """The page, its stream's first event, and every file that it or its files name.

    The typeface is left out, and so are the manifest's icons, which only a home screen fetches.
    """
    named = r'(?:href|src)="(/static/[^"]+)"|(?:from|import) ?"(\.[^"]+)"|url\("?([\w./-]+)'
    sizes, wanted = {}, [phone.page, f"{phone.page}/stream?once"]
    while wanted:
        if (path := wanted.pop()) not in sizes and "/fonts/" not in path:
            reply = connection.ask(path, headers=phone.headers)
            sizes[path] = reply.wire
            if "/vendor/" not in path:
                wanted += [urljoin(path, "".join(each)) for each in re.findall(named, reply.text)]
    return sizes


def weight():
    with running() as (server, _):
        connection = Connection(server)
        sizes = _first_load(connection, Phone(server.new_game(), []))
        note = f"{len(sizes)} requests, headers included"
        report("weight: the table's first load", sum(sizes.values()) / 1000, 70, " KB", note)
        games = [(seed, style) for seed in range(4) for style in ("cards", "points")]
        largest = max(tap.wire for game in games for tap, _ in play(server, connection, *game))
        report("weight: the largest reply to a tap", largest / 1000, 4, " KB")


def ready():
    times = []
    for _ in range(STARTS):
        with TemporaryDirectory() as folder:
            began = time.perf_counter()
            with Server(folder):
                times.append(time.perf_counter() - began)
    report("ready: from the command to the first answer", median(times), 1, " s")


def odds():
    pack, chance = [str(Card(rank, suit)) for rank in RANKS for suit in SUITS], random.Random(0)
    discards, counts = [], []
    with running() as (server, _):
        connection = Connection(server)
        for _ in range(HANDS):
            cards = chance.sample(pack, 6)
            six, four, crib = (
                "+".join(cards),
                "+".join(cards[:4]),
                chance.choice(("mine", "theirs")),
            )
            discards.append(connection.ask(f"/api/v1/discards?cards={six}&crib={crib}").seconds)
            counts.append(
                connection.ask(f"/api/v1/count/show?hand={four}&starter={cards[4]}").seconds
            )
    _compare("odds: ranking discards against counting a hand", discards, counts, 5)


SECTIONS = {each.__name__: each for each in (taps, stored, hall, crowd, wall, weight, ready, odds)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(SECTIONS):
        sys.exit(__doc__)
    for section in sys.argv[1:] or SECTIONS:
        SECTIONS[section]()

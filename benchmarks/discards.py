"""Times the `discards` route against `count/show`, as requests to the real server.

    python benchmarks/discards.py

The server starts cold and no hand is sent twice. The two routes take turns on one connection, so
that a busy machine slows both.
"""

import http.client
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from scorekeeper.rules.cards import RANKS, SUITS, Card
from tests.servers import Server

HANDS = 2000
COLD = 100
"""The first hands, which find least in the server's cache of four-rank totals."""
TARGET = 5.0


def timed(connection: http.client.HTTPConnection, path: str) -> float:
    start = time.perf_counter()
    connection.request("GET", f"/api/v1/{path}", headers={"Accept-Encoding": "gzip"})
    reply = connection.getresponse()
    reply.read()
    if reply.status != 200:
        sys.exit(f"{path} answered {reply.status}.")
    return (time.perf_counter() - start) * 1000


def main() -> int:
    pack = [str(Card(rank, suit)) for rank in RANKS for suit in SUITS]
    chance = random.Random(121)
    hands = {frozenset(six): six for six in (chance.sample(pack, 6) for _ in range(HANDS))}
    times = []
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.port)
        for six in hands.values():
            show = timed(connection, f"count/show?hand={'+'.join(six[:4])}&starter={six[4]}")
            times.append((show, timed(connection, f"discards?cards={'+'.join(six)}&crib=mine")))
    ratios = []
    for name, part in ((f"first {COLD}", times[:COLD]), (f"all {len(times):,}", times)):
        show, discards = map(statistics.median, zip(*part, strict=True))
        ratios.append(discards / show)
        print(f"{name} hands: count/show {show:.2f} ms, discards {discards:.2f} ms", end="")
        print(f", {ratios[-1]:.2f} times (medians; target {TARGET:.0f} or less)")
    return 0 if max(ratios) <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())

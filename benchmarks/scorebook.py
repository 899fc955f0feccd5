"""Times a scorebook's pages at 300 and at 3,000 games, and other tables' taps meanwhile.

    python -m benchmarks.scorebook

The two scorebooks are asked in turn, so that a busy machine slows both. Every game is a whole one
between the same two players, which is the worst case for their records.
"""

import http.client
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from scorekeeper.rules.match import Terms
from scorekeeper.store import Store
from scorekeeper.store.books import add_book
from scorekeeper.store.games import add_game
from scorekeeper.store.matches import add_match
from scorekeeper.store.players import players_of
from tests.support.games import sample_game
from tests.support.servers import Server

SMALL, LARGE, ROUNDS = 300, 3000, 21
SAME = 1.25
"""The most that two equal costs should differ by, given the noise."""


class StoredBook(NamedTuple):
    pages: dict[str, str]
    cookie: str


def store_book(store: Store, size: int) -> StoredBook:
    """A scorebook as an import leaves it, with nothing tallied."""
    histories = [sample_game(seed, style="mixed").history() for seed in range(30)]
    with store.db.write() as sql:
        book = add_book(sql)
        for n in range(size):
            match = add_match(sql, book.id, Terms())
            add_game(sql, match, 1, histories[n % len(histories)], 1.4e9 + 86_400 * n)
        one, other = players_of(sql, book.id)
    games = f"/book/{book.read_id}"
    records = f"{games}/players/{one.id}"
    pages = {"home": "/", "list": games, "players": f"{games}/players", "records": records}
    pages["head-to-head"] = f"{records}/against/{other.id}"
    return StoredBook(pages, f"books={store.token('book', book.id, book.generation)}")


def fetch(
    server: Server,
    book: StoredBook,
    path: str,
    form: str | None = None,
    form_type: str = "application/x-www-form-urlencoded",
) -> tuple[float, str]:
    """Milliseconds, and the page."""
    headers = {"Cookie": book.cookie, "Content-Type": form_type}
    start = time.perf_counter()
    with server.open(path, form, headers, timeout=300) as reply:
        page = reply.read().decode()
    if reply.status != http.client.OK:
        sys.exit(f"{path} answered {reply.status}")
    return 1000 * (time.perf_counter() - start), page


def taps_during(server: Server, job: Callable[[], object]) -> str:
    """How long another table's entries take while this job runs."""
    times = []
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(job)
        while not running.done():
            if len(times) % 100 == 0:
                game = server.new_game()
            start = time.perf_counter()
            server.enter(game, {"type": "peg", "seat": len(times) % 2, "points": 1})
            times.append(1000 * (time.perf_counter() - start))
            time.sleep(0.02)
        running.result()
    return f"{len(times)} taps, mean {mean(times):.1f} ms, slowest {max(times):.0f} ms"


def first_views(server: Server, book: StoredBook) -> None:
    views, page = [], "Still reading"
    while "Still reading" in page:
        took, page = fetch(server, book, book.pages["records"])
        views.append(took)
    print(f"  first view {views[0]:.0f} ms; whole after {len(views)}, {sum(views) / 1000:.1f} s")


def compare(server: Server, books: list[StoredBook], name: str, target: float) -> bool:
    rounds = [[fetch(server, book, book.pages[name])[0] for book in books] for _ in range(ROUNDS)]
    small, large = map(median, zip(*rounds, strict=True))
    print(f"{name:13}{small:7.1f} ms{large:7.1f} ms{large / small:7.2f}x   at most {target:g}x")
    return large / small <= target


def main() -> int:
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        books = [store_book(store, size) for size in (SMALL, LARGE)]
        store.close()
        with Server(folder, env={"SCOREKEEPER_RATE_LIMIT": "off"}) as server:
            print("With nothing else going on:", taps_during(server, lambda: time.sleep(3)))
            for size, book in zip((SMALL, LARGE), books, strict=True):
                print(f"Records of {size:,} games just imported")
                print("  meanwhile", taps_during(server, lambda b=book: first_views(server, b)))
            print(f"{'':13}{SMALL:10,}{LARGE:10,}")
            targets = dict.fromkeys(books[0].pages, LARGE / SMALL) | {"home": SAME, "list": SAME}
            met = [compare(server, books, name, target) for name, target in targets.items()]
            took, _ = fetch(server, books[1], books[1].pages["records"] + "/name", "name=Anne")
            print(f"Renaming a player of {LARGE:,} games, which taps wait for: {took:.0f} ms")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

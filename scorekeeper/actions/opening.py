"""Opens a scorebook straight from its folder, for commands that run beside the server."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..config import DATABASE_NAME
from ..store import Store
from ..store.books import Book, ListedBook, every_book, no_such_book
from ..store.errors import NotFound
from .starting import open_host_book


@contextmanager
def book_in_folder(folder: Path, link: str | None, *, create: bool) -> Iterator[tuple[Store, Book]]:
    """The scorebook that either of its links names, or else the host's."""
    if link or not create:
        _check_has_games(folder)
    store = Store(folder)
    with closing(store):
        yield store, _linked(store, link) if link else open_host_book(store)


def books_in_folder(folder: Path) -> list[tuple[ListedBook, str]]:
    """Every scorebook, with the token of its link to join."""
    _check_has_games(folder)
    with closing(Store(folder)) as store, store.db.read() as sql:
        return [
            (each, store.token("book", each.book.id, each.book.generation))
            for each in every_book(sql)
        ]


def _check_has_games(folder: Path) -> None:
    if not (folder / DATABASE_NAME).is_file():
        raise NotFound("no_database", f"There are no games in {folder}. See --data.")


def _linked(store: Store, link: str) -> Book:
    for part in re.findall("[a-z0-9]+", link.lower()):
        if book := store.book_read_by(part) or store.find_book(part):
            return book
    raise no_such_book()

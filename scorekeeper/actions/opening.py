"""Opens a scorebook straight from its folder, for commands that run beside the server."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..config import DATABASE_NAME
from ..store import Store
from ..store.books import Book, no_such_book
from ..store.errors import NotFound
from .starting import open_host_book


@contextmanager
def book_in_folder(folder: Path, link: str | None, *, create: bool) -> Iterator[tuple[Store, Book]]:
    """The scorebook that either of its links names, or else the host's."""
    if (link or not create) and not (folder / DATABASE_NAME).is_file():
        raise NotFound("no_database", f"There are no games in {folder}. See --data.")
    store = Store(folder)
    with closing(store):
        yield store, _linked(store, link) if link else open_host_book(store)


def _linked(store: Store, link: str) -> Book:
    for part in re.findall("[a-z0-9]+", link.lower()):
        if book := store.book_read_by(part) or store.find_book(part):
            return book
    raise no_such_book()

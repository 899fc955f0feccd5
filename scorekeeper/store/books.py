"""Scorebooks."""

from typing import NamedTuple

from .database import Sql
from .keys import new_id


class Book(NamedTuple):
    id: str
    name: str
    read_id: str
    generation: int


_SELECT = "SELECT id, name, read_id, generation FROM books"


def add_book(sql: Sql, *, is_host: bool = False) -> Book:
    book = Book(new_id(), "", new_id(), 0)
    sql.execute(
        "INSERT INTO books (id, read_id, is_host) VALUES (?, ?, ?)",
        (book.id, book.read_id, is_host),
    )
    return book


def find_book(sql: Sql, book_id: str) -> Book | None:
    row = sql.execute(f"{_SELECT} WHERE id = ?", (book_id,)).fetchone()
    return Book(*row) if row else None


def book_read_by(sql: Sql, read_id: str) -> Book | None:
    row = sql.execute(f"{_SELECT} WHERE read_id = ?", (read_id,)).fetchone()
    return Book(*row) if row else None


def host_book(sql: Sql) -> Book | None:
    row = sql.execute(f"{_SELECT} WHERE is_host").fetchone()
    return Book(*row) if row else None

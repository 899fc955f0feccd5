"""What the scorebook's pages have in common."""

from flask import render_template

from ..store.books import Book
from ..store.players import Player, players_of
from .access import may_keep
from .context import store


def render_book(name: str, book: Book, **values: object) -> str:
    here = f"/book/{book.read_id}"
    return render_template(
        f"book/{name}.html", book=book, here=here, keeper=may_keep(book), **values
    )


def players_in(book: Book) -> list[Player]:
    with store().db.read() as sql:
        return players_of(sql, book.id)

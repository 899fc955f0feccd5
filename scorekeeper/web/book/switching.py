"""The scorebooks that one phone belongs to."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from ...actions.starting import start_book
from ...rules.errors import CribbageError, Illegal, Unreadable
from .. import access
from ..context import store
from ..errors import status_of
from ..limits import count_new_game

blueprint = Blueprint("books", __name__)


@blueprint.get("/books")
def page(error: CribbageError | None = None) -> str:
    books = [(book, store().players_of(book.id)) for book in access.kept_books()]
    return render_template("book/books.html", books=books, error=error)


@blueprint.post("/books")
def start() -> Response | tuple[str, int]:
    count_new_game()
    try:
        # One more would push a key out of the cookie, and it may be the only copy.
        if len(access.kept_books()) >= access.MOST_KEYS:
            raise Illegal("too_many_books", f"A phone holds up to {access.MOST_KEYS} scorebooks.")
        book = start_book(store(), request.form.get("name", ""))
    except (Illegal, Unreadable) as refusal:
        return page(refusal), status_of(refusal)
    access.hold_book(book)
    return redirect(url_for("book.games", read_id=book.read_id), 303)


@blueprint.post("/book/<read_id>/use")
def use(read_id: str) -> Response:
    access.hold_book(access.book_to_keep(read_id))
    return redirect(url_for("book.games", read_id=read_id), 303)

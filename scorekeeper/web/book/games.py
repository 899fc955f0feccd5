"""A scorebook's games, a page at a time, and deleting them."""

from collections.abc import Callable

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from ...actions.books import delete_game, restore_game
from ...store.books import Book
from ...store.listing import ListedGame
from ..access import book_to_edit, book_to_read
from ..context import store
from .pages import render_book

blueprint = Blueprint("book", __name__, url_prefix="/book/<read_id>")

GAMES_A_PAGE = 20
_LAST_PAGE = 1_000_000


@blueprint.get("")
def games(read_id: str) -> str:
    book = book_to_read(read_id)
    latest = store().deleted_games(book.id, 1)
    just_deleted = next((game for game in latest if game.id == request.args.get("deleted")), None)
    return _paged("games", book, store().games_of_book, just_deleted=just_deleted)


@blueprint.get("/deleted")
def deleted(read_id: str) -> str:
    return _paged("deleted", book_to_edit(read_id), store().deleted_games)


@blueprint.get("/games/<game_id>")
def sheet(read_id: str, game_id: str) -> str:
    book = book_to_edit(read_id)
    game = store().game_of(book.id, game_id)
    return render_template("book/game_sheet.html", book=book, game=game, page=_page())


@blueprint.post("/games/<game_id>/delete")
def delete(read_id: str, game_id: str) -> Response:
    delete_game(store(), book_to_edit(read_id), game_id)
    return redirect(url_for(".games", read_id=read_id, page=_page(), deleted=game_id), 303)


@blueprint.post("/games/<game_id>/restore")
def restore(read_id: str, game_id: str) -> Response:
    restore_game(store(), book_to_edit(read_id), game_id)
    return redirect(url_for(".games", read_id=read_id, page=_page()), 303)


def _page() -> int:
    return min(max(request.args.get("page", 1, int), 1), _LAST_PAGE)


def _paged(
    name: str, book: Book, query: Callable[[str, int, int], list[ListedGame]], **values: object
) -> str:
    """Fetches one game more than a page holds, to learn whether there is another page."""
    page = _page()
    found = query(book.id, GAMES_A_PAGE + 1, (page - 1) * GAMES_A_PAGE)
    values |= {"newer_page": page - 1, "older_page": page + 1 if found[GAMES_A_PAGE:] else None}
    return render_book(name, book, games=found[:GAMES_A_PAGE], page=page, **values)

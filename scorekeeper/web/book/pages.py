"""What the scorebook's pages have in common."""

from collections.abc import Callable

from flask import render_template, request

from ...store.books import Book
from ...store.listing import ListedGame
from ..access import may_edit

GAMES_A_PAGE = 20
_LAST_PAGE = 1_000_000


def render_book(name: str, book: Book, **values: object) -> str:
    return render_template(f"book/{name}.html", book=book, can_edit=may_edit(book), **values)


def render_paged(
    name: str, book: Book, query: Callable[[str, int, int], list[ListedGame]], /, **values: object
) -> str:
    """Fetches one game more than a page holds, to learn whether there is another page."""
    page = page_number()
    found = query(book.id, GAMES_A_PAGE + 1, (page - 1) * GAMES_A_PAGE)
    values |= {"newer_page": page - 1, "older_page": page + 1 if found[GAMES_A_PAGE:] else None}
    return render_book(name, book, games=found[:GAMES_A_PAGE], page=page, **values)


def page_number() -> int:
    return min(max(request.args.get("page", 1, int), 1), _LAST_PAGE)

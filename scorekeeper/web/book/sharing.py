"""A scorebook's name and its two links."""

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from ...actions.books import name_book, replace_editing_link, replace_reading_link
from ...rules.errors import CribbageError, Illegal, Unreadable
from .. import access
from ..context import store
from ..errors import status_of
from ..links import is_local_only, join_url, link_base, shared_url
from .pages import render_book

blueprint = Blueprint("book_sharing", __name__, url_prefix="/book/<read_id>")

_RECEIPT_LENGTHS = range(16, 65)


@blueprint.get("/share")
def share(read_id: str) -> str:
    book = access.book_to_read(read_id)
    reading = "reading" in request.args or not access.may_edit(book)
    url = (
        shared_url("book.games", read_id=read_id) if reading else join_url(access.book_token(book))
    )
    local_only = is_local_only(link_base())
    return render_book("share", book, url=url, reading=reading, local_only=local_only)


@blueprint.get("/replace")
def ask(read_id: str) -> str:
    book = access.book_to_edit(read_id)
    return render_book("replace_sheet", book, reading="reading" in request.args)


@blueprint.post("/replace")
def replace(read_id: str) -> Response:
    """The form's `receipt` makes a retry safe: the old token has stopped working by then."""
    receipt = request.form.get("receipt", "")
    book = store().book_with_receipt(receipt)
    if book is None:
        secret = receipt if len(receipt) in _RECEIPT_LENGTHS else None
        book = replace_editing_link(store(), access.book_to_edit(read_id), secret)
    access.save_book_token(book)
    return redirect(url_for(".share", read_id=book.read_id, replaced=1), 303)


@blueprint.post("/replace-reading")
def replace_reading(read_id: str) -> Response:
    book = replace_reading_link(store(), access.book_to_edit(read_id))
    return redirect(url_for(".share", read_id=book.read_id, reading=1, replaced=1), 303)


@blueprint.get("/more")
def more(read_id: str, error: CribbageError | None = None) -> str:
    return render_book("more", access.book_to_read(read_id), error=error)


@blueprint.post("/name")
def name(read_id: str) -> Response | tuple[str, int]:
    try:
        name_book(store(), access.book_to_edit(read_id), request.form.get("name", ""))
    except (Illegal, Unreadable) as refusal:
        return more(read_id, refusal), status_of(refusal)
    return redirect(url_for("book.games", read_id=read_id), 303)

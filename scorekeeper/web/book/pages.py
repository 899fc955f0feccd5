"""What the scorebook's pages have in common."""

from flask import render_template

from ...store.books import Book
from ..access import may_keep


def render_book(name: str, book: Book, **values: object) -> str:
    here = f"/book/{book.read_id}"
    return render_template(
        f"book/{name}.html", book=book, here=here, keeper=may_keep(book), **values
    )

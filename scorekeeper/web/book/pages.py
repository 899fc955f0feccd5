"""What the scorebook's pages have in common."""

from flask import render_template

from ...store.books import Book
from ..access import may_edit


def render_book(name: str, book: Book, **values: object) -> str:
    return render_template(f"book/{name}.html", book=book, can_edit=may_edit(book), **values)

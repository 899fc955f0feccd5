"""A file's games and names as they were read, and the questions that a spreadsheet raises."""

from flask import render_template
from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from ...actions.importing import ImportJob
from ...notation.spreadsheet import Ambiguous, Answers
from ...notation.spreadsheet.answers import DATE_ORDERS
from ...notation.spreadsheet.columns import Column
from ...notation.spreadsheet.headings import CHOICES, DOUBT, Role
from ...notation.spreadsheet.tables import letter
from ...rules.errors import CribbageError
from ...rules.formats import TARGETS
from ...store.books import Book

GAMES_SHOWN = 200
PLAYERS_SHOWN = 500


def answers_of(form: "MultiDict[str, str]") -> Answers:
    sheet, target = form.get("sheet", ""), form.get("target", type=int)
    # The columns of one sheet say nothing about another's.
    columns = form.getlist("column") if form.get("drawn_for", sheet) == sheet else []
    return Answers(
        form["dates"] if form.get("dates") in DATE_ORDERS else None,
        tuple(columns) or None,
        target if target in TARGETS else None,
        sheet or None,
    )


def preview(book: Book, job: ImportJob, error: CribbageError | None, kept: str = "") -> Markup:
    """After a refusal it holds only a sheet's settings, since one of those may be the cause."""
    if error and not job.sheet:
        return Markup()
    columns = job.sheet.table.columns if job.sheet else []
    return Markup(
        render_template(
            "book/import_preview.html",
            book=book,
            job=job,
            error=error,
            asking=error.topic if isinstance(error, Ambiguous) else None,
            columns=[(letter(n), each, _choices(each)) for n, each in enumerate(columns)],
            targets=TARGETS,
            kept=kept,
            games_shown=GAMES_SHOWN,
            players_shown=PLAYERS_SHOWN,
        )
    )


def _choices(column: Column) -> dict[str, str]:
    player = column.role.player or column.heading
    own = [Role("own", player=player)] if player and column.numbers else []
    roles = [column.role, *own, *CHOICES]
    return {role.heading: "Choose…" if role == DOUBT else role.heading for role in roles}

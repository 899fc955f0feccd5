"""Makes an entry from a sheet's form."""

from collections.abc import Callable

from flask import render_template, request
from htmx_flask import make_response
from werkzeug import Response

from ...actions.entering import already_entered, submit
from ...actions.errors import Conflict
from ...gamelog.entries import Submission
from ...gamelog.history import History
from ...rules.errors import Illegal, Unreadable
from ...store.games import StoredGame
from ..context import store
from ..errors import status_of
from ..forms import sender_of

FormReader = Callable[[History], tuple[Submission, ...]]
"""Turns the posted form into what is to be entered, which may be nothing."""


def enter_from_sheet(
    stored: StoredGame, read: FormReader, template: str, **values: object
) -> Response | tuple[str, int]:
    """Close the sheet, or draw it again with the refusal and everything that was typed."""
    sender = sender_of(request.form)
    try:
        if not already_entered(store(), stored, sender) and (what := read(stored.history)):
            submit(store(), stored.id, what, sender)
    except (Illegal, Unreadable, Conflict) as refusal:
        sheet = render_template(template, stored=store().game(stored.id), error=refusal, **values)
        return sheet, status_of(refusal)
    done: Response = make_response("", 204, trigger="entered")
    return done

"""Recording a game that was played on a wooden board, by its final score."""

from datetime import UTC, date, datetime, time, timedelta, timezone

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from ...actions.books import record_result
from ...notation.dates import read_date
from ...rules.errors import CribbageError, Illegal, Unreadable
from ...rules.formats import TARGETS
from ...rules.names import fold_name
from ...store.books import Book
from ...store.ids import new_id
from ..access import book_to_edit
from ..context import store
from ..errors import status_of
from ..forms import whole_number
from ..home.setup import LAYOUT_TITLES, Setup
from ..limits import count_new_game
from .pages import render_book

blueprint = Blueprint("book_results", __name__, url_prefix="/book/<read_id>/record")

# Windows cannot turn a time before 1970 back into a date.
EARLIEST = date(1970, 1, 3)
_DAY_MINUTES = 24 * 60


@blueprint.get("")
def form(read_id: str) -> str:
    """The last game's format and date are carried on, since a club enters many in a row."""
    book = book_to_edit(read_id)
    saved = store().find_listed(book.id, request.args.get("saved", ""))
    return _form(book, Setup.read(request.args), saved=saved)


@blueprint.post("")
def record(read_id: str) -> Response | tuple[str, int]:
    book, sent = book_to_edit(read_id), request.form
    setup = Setup.read(sent).spelt_as(store().players_of(book.id))
    try:
        if sum(bool(name.strip()) for name in setup.typed) < setup.layout.format.seats:
            raise Unreadable("missing_field", "Give each player’s name.")
        start = setup.history().game
        scores = tuple(
            whole_number(sent, f"score{side}", f"The score for {start.side_name(side)}")
            for side in range(len(start.pegs))
        )
        when = _when(sent.get("date", ""), sent.get("zone", type=int))
        count_new_game()
        request_id = f"{sent.get('request_id') or new_id()} {sent.get('date')}"
        saved = record_result(store(), book, start, scores, when, request_id)
    except (Illegal, Unreadable) as refusal:
        return _form(book, setup, error=refusal), status_of(refusal)
    again = url_for(
        ".form",
        read_id=read_id,
        layout=setup.layout_id,
        target=setup.target,
        date=sent.get("date") and read_date(sent["date"]).isoformat(),
        saved=saved,
    )
    return redirect(again, 303)


def _when(typed: str, minutes_east: int | None) -> float:
    """The current time for today's date, and noon for any other, in the phone's time zone."""
    zone = None
    if minutes_east is not None and abs(minutes_east) < _DAY_MINUTES:
        zone = timezone(timedelta(minutes=minutes_east))
    now = datetime.now(UTC).astimezone(zone)
    day = read_date(typed) if typed else now.date()
    if not EARLIEST <= day <= now.date():
        raise Illegal("bad_date", f"The date must be from {EARLIEST} to today, not {day}.")
    return (now if day == now.date() else datetime.combine(day, time(12), zone)).timestamp()


def _roles(setup: Setup) -> list[tuple[str, str]]:
    """What the form calls each side, and the score that it fills in."""
    losers = len(setup.layout.sides) - 1
    names = ["Loser"] if losers == 1 else [f"Loser {n}" for n in range(1, losers + 1)]
    return [("Winner", str(setup.target)), *[(name, "") for name in names]]


def _form(book: Book, setup: Setup, error: CribbageError | None = None, **values: object) -> str:
    players = sorted(store().players_of(book.id), key=lambda player: fold_name(player.name))
    choices = {
        "layouts": LAYOUT_TITLES,
        "targets": TARGETS,
        "today": date.today(),
        "players": players,
    }
    return render_book(
        "record", book, setup=setup, roles=_roles(setup), error=error, **choices, **values
    )

"""Takes the games that a phone began alone, and the taps that waited on it."""

import json
import time
from contextlib import suppress
from typing import Any, NamedTuple

from flask import Blueprint, Response, render_template, request

from ...actions.catching_up import Batch, TwoVersions, catch_up
from ...actions.starting import rematch, start_game_once
from ...gamelog.entry_json import Json
from ...gamelog.history import History
from ...gamelog.json_fields import JsonFields, list_of, number, text
from ...gamelog.waiting import WaitingTap
from ...rules.errors import Illegal, Unreadable
from ...store.errors import NotFound
from ...store.games import StoredGame
from ...table.alone import read_alone, scene_alone
from ...table.draft import Draft
from ...table.scene import Scene
from ...wording.narrative import step_words
from .. import access
from ..context import store
from ..forms import whole_number
from ..game.table_view import draw
from ..home.setup import Setup
from ..limits import count_new_game

blueprint = Blueprint("sending", __name__)

_LONGEST_WAIT = 10 * 365 * 24 * 3600
"""Seconds. Anything older comes from a clock that has been reset."""


class Changes(NamedTuple):
    """What one phone did after the two parted, in words."""

    undone: list[str]
    entered: list[tuple[int, str]]
    """Each with its deal."""


@blueprint.post("/offline/games")
def begin() -> Json:
    """The set-up form's fields, with `origin`, `age` and, for a rematch, `after`."""
    form = request.form
    setup, origin = Setup.read(form), form.get("origin", "")
    if not (origin.replace("-", "").isalnum() and len(origin) <= 64):
        raise Unreadable("missing_field", "The game has no id. Reload the page.")
    started = _time_of(whole_number(form, "age", "The game’s age"))
    count_new_game()
    if "after" in form:
        # If its match cannot go on, the game is kept as the first of a new one.
        with suppress(Illegal, access.WrongToken, NotFound):
            before = access.game_to_score(form["after"])
            stored = rematch(store(), before.id, setup.dealer, started)
            # Another phone may have begun it. With another dealer, hands would change sides.
            if stored.history.start.deal.dealer == setup.dealer:
                return {"id": stored.id}
    stored, note = _start(setup, started, origin)
    return {"id": stored.id, "note": note}


def _start(setup: Setup, started: float, origin: str) -> tuple[StoredGame, str]:
    book, note = access.own_book(), ""
    try:
        history = setup.spelt_as(store().players_of(book.id)).history()
    except (Illegal, Unreadable) as refusal:
        history = setup._replace(typed=()).history()
        note = f"The game is saved without its names. {refusal.message}"
    return start_game_once(store(), book.id, history, setup.terms, started, origin), note


@blueprint.post("/table/<game_id>/waiting")
def taps(game_id: str) -> Json | tuple[Json, int]:
    stored = access.game_to_score(game_id)
    fields = JsonFields(_body(), "The body")
    batch = Batch(
        max(fields.required("version", number), 0),
        fields.required("draft", text),
        fields.required("taps", list_of(_read_tap)),
        fields.optional("choice", text),
        fields.optional("chosen_at", number),
    )
    fields.finish()
    batch = batch._replace(known_duplicates=Draft.load(batch.draft).twins)
    if len({tap.id for tap in batch.taps}) < len(batch.taps):
        raise Unreadable("request_id_reused", "Two of these taps have the same id.")
    result = catch_up(store(), game_id, batch, read_alone)
    if isinstance(result, TwoVersions):
        return {"versions": _sheet(result, stored.number)}, 409
    scene = scene_alone(Scene(result.stored.history, Draft.load(result.draft)))
    parts = draw(result.stored, Scene(scene.history, scene.draft), whole=True)
    return {"html": "".join(parts), "refused": result.refused}


@blueprint.after_request
def mark(response: Response) -> Response:
    """Tells the outbox that the reply is from the app, and not from a Wi-Fi portal."""
    response.headers["X-Offline"] = "1"
    return response


def _body() -> object:
    try:
        return json.loads(request.get_data())
    except (ValueError, RecursionError) as failure:
        raise Unreadable("bad_json", "The body is not valid JSON.") from failure


def _read_tap(name: str, value: Any) -> WaitingTap:
    fields = JsonFields(value, "A tap")
    tap = WaitingTap(
        fields.required("id", text)[:64],
        fields.required("device", text)[:32],
        _time_of(fields.required("age", number)),
        fields.required("key", text),
    )
    fields.finish()
    return tap


def _time_of(age_ms: int) -> float:
    """Phones send ages and not times, so that a clock which is set wrong does no harm."""
    return time.time() - min(max(age_ms, 0), _LONGEST_WAIT * 1000) / 1000


def _sheet(versions: TwoVersions, game_number: int) -> str:
    theirs = versions.choices["theirs"]
    return render_template(
        "offline/versions.html",
        number=game_number,
        version=theirs.version,
        mine=_changes(versions.seen, versions.mine),
        theirs=_changes(versions.seen, theirs),
        games={name: history.game for name, history in versions.choices.items()},
        left_out=[step_words(versions.mine, step) for step in versions.left_out],
    )


def _changes(seen: History, history: History) -> Changes:
    before, after = ({(s.id, s.move) for s in each.steps} for each in (seen, history))
    return Changes(
        [step_words(seen, step) for step in seen.steps if (step.id, step.move) not in after],
        [(s.deal, step_words(history, s)) for s in history.steps if (s.id, s.move) not in before],
    )

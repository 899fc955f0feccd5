"""The table: the page, its taps, and the stream that keeps several phones in step."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from werkzeug import Response as AnyResponse

from ...actions.entering import Conflict, DuplicateEntry, already_entered, submit
from ...actions.starting import rematch
from ...rules.errors import CribbageError, Illegal, Unreadable
from ...store.games import StoredGame
from ...table.draft import Draft
from ...table.keys import press
from ...table.scene import Scene
from ..access import game_to_score, may_score
from ..context import store
from ..errors import status_of
from ..events import state_event
from ..forms import sender_of
from ..limits import count_new_game
from .table_view import draw

blueprint = Blueprint("table", __name__, url_prefix="/table")

_MOST_DUPLICATES = 20


@blueprint.get("/<game_id>")
def page(game_id: str) -> str | AnyResponse:
    stored = store().game(game_id)
    if not may_score(stored):
        return redirect(url_for("watch.page", match_id=stored.match_id), 303)
    draft = Draft("points", "total") if request.cookies.get("mode") == "points" else Draft()
    scene = Scene(stored.history, draft)
    names = scene.game.players
    return render_template(
        "game/table/page.html",
        stored=stored,
        game=scene.game,
        title=" v ".join(names) if len(names) == 2 else "The table",
        screen=scene.screen,
        parts=draw(stored, scene),
        next_game=_next_game(stored),
    )


@blueprint.post("/<game_id>/tap")
def tap(game_id: str) -> Response:
    stored, form = game_to_score(game_id), request.form
    scene, key = Scene(stored.history, Draft.load(form.get("draft", ""))), form.get("key", "")
    sender = sender_of(form)._replace(known_duplicates=scene.draft.twins)
    try:
        if key == "rematch":
            return _go_to_next_game(stored)
        # Check for a retry first: the key would now be read against a later screen.
        if already_entered(store(), stored, sender):
            return _reply(store().game(game_id), scene.draft.answered())
        draft, submission = press(scene, key)
        if submission:
            stored = submit(store(), game_id, submission, sender)
        return _reply(stored, draft)
    except DuplicateEntry as duplicate:
        twins = (*scene.draft.twins, duplicate.duplicate_of)[-_MOST_DUPLICATES:]
        return _reply(store().game(game_id), scene.draft._replace(twins=twins), duplicate)
    except (Illegal, Unreadable, Conflict) as refusal:
        return _reply(store().game(game_id), scene.draft, refusal)


@blueprint.get("/<game_id>/stream")
def stream(game_id: str) -> Response:
    """Sends only the version. Each phone then asks for its own screen."""
    stored = store().game(game_id)
    return state_event(game_id, {"version": stored.history.version, "next": _next_game(stored)})


def _next_game(stored: StoredGame) -> str | None:
    if not stored.history.game.over:
        return None
    return store().game_after(stored.match_id, stored.number)


def _go_to_next_game(stored: StoredGame) -> Response:
    count_new_game()
    following = rematch(store(), stored.id)
    cut = store().match(stored).terms.next_dealer == "cut" and not following.history.version
    table = url_for(".page", game_id=following.id, _anchor="cut" if cut else None)
    return Response(headers={"X-Table": table})


def _reply(stored: StoredGame, draft: Draft, refusal: CribbageError | None = None) -> Response:
    parts = draw(stored, Scene(stored.history, draft), refusal.message if refusal else "")
    # The header tells the outbox that the reply is from the app, and not from a Wi-Fi portal.
    return Response("".join(parts), status_of(refusal) if refusal else 200, {"X-Table": "here"})

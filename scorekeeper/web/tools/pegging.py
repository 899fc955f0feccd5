"""Pegs the hand counter's count in the game that it was opened from."""

from flask import Blueprint, redirect, render_template, request, url_for
from htmx_flask import make_response
from werkzeug import Response

from ...actions.duplicates import COUNTER, DuplicateEntry
from ...actions.entering import already_entered, submit
from ...actions.errors import Conflict
from ...rules.errors import Illegal
from ...rules.moves import Peg
from ...store.errors import NotFound
from ...store.games import StoredGame
from ..access import WrongToken, game_to_score
from ..context import from_htmx, store
from ..errors import status_of
from ..forms import sender_of, whole_number

blueprint = Blueprint("pegging", __name__)


@blueprint.app_template_global()
def game_to_peg(game_id: str | None) -> StoredGame | None:
    """The game, if it is in play and this phone may score it."""
    try:
        stored = game_to_score(game_id) if game_id else None
    except (NotFound, WrongToken):
        return None
    return None if stored is None or stored.history.game.over else stored


@blueprint.post("/table/<game_id>/peg")
def peg(game_id: str) -> Response | tuple[str, int]:
    stored, form = game_to_score(game_id), request.form
    points, side = whole_number(form, "points", "The count"), whole_number(form, "side", "The side")
    sender, twins = sender_of(form), tuple(form.getlist("twin", int)[:1])
    sender = sender._replace(device=COUNTER + sender.device, known_duplicates=twins)
    # The next entry would end the chance to call, and the counter does not show that chance.
    if stored.history.game.claim and not already_entered(store(), stored, sender):
        raise Illegal("claim_open", "Muggins can still be called. Settle that at the table first.")
    try:
        submit(store(), game_id, Peg(points, side=side), sender)
    except DuplicateEntry as twin:
        if not from_htmx():
            raise
        keys = render_template(
            "tools/peg.html", stored=store().game(game_id), points=points, duplicate=twin
        )
        return keys, status_of(twin)
    except Conflict as refusal:
        if refusal.code != "request_id_reused":
            raise
        raise Conflict(refusal.code, "This count has been pegged already. See the table.") from None
    table = url_for("table.page", game_id=game_id)
    response: Response = make_response(redirect=table) if from_htmx() else redirect(table, 303)
    return response

"""The read-only scoreboard. Its link names the match, so it follows on from game to game."""

from flask import Blueprint, Response, render_template

from ...insight.forecasts import forecast_now
from ...insight.narrative import latest
from ...store.errors import NotFound
from ...store.listing import current_game
from ...wording.position import outcome, what_matters
from ..context import store
from ..events import state_event
from ..links import watch_url
from ..scoreboard import latest_hand, run_of, tiles

blueprint = Blueprint("watch", __name__, url_prefix="/watch")


@blueprint.get("/<match_id>")
def page(match_id: str) -> str:
    return _render("watch/page.html", match_id, url=watch_url(match_id))


@blueprint.get("/<match_id>/stream")
def stream(match_id: str) -> Response:
    return state_event(match_id, _render("watch/update.html", match_id))


def _render(template: str, match_id: str, **values: object) -> str:
    with store().db.read() as sql:
        game_id = current_game(sql, match_id)
    if game_id is None:
        raise NotFound("no_such_game", "There is no such game. Check the link.")
    stored = store().game(game_id)
    history, game = stored.history, stored.history.game
    return render_template(
        template,
        stored=stored,
        game=game,
        tiles=tiles(game, game.turn),
        run=run_of(history),
        hand=latest_hand(history),
        latest=latest(history),
        matters=what_matters(game),
        chance=forecast_now(history),
        outcome=outcome(game) if game.over else None,
        match=store().match(stored) if stored.number > 1 or game.over else None,
        **values,
    )

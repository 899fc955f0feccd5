"""The read-only scoreboard. Its link names the match, so it follows on from game to game."""

from flask import Blueprint, Response, render_template
from markupsafe import Markup

from ...insight.story.forecasts import forecast_now
from ...store.games import StoredGame, deleted_game, no_such_game
from ...table.scoreboard import count_in_play, latest_hand, tiles
from ...wording.narrative import latest
from ...wording.position import outcome, what_matters
from ..context import store
from ..events import state_event
from ..links import watch_url
from ..templating import macros_of

blueprint = Blueprint("watch", __name__, url_prefix="/watch")


@blueprint.get("/<match_id>")
def page(match_id: str) -> str:
    stored = _game_on_show(match_id)
    return render_template(
        "game/watch/page.html", stored=stored, url=watch_url(match_id), **_parts(stored)
    )


@blueprint.get("/<match_id>/stream")
def stream(match_id: str) -> Response:
    return state_event(match_id, "".join(_parts(_game_on_show(match_id)).values()))


def _game_on_show(match_id: str) -> StoredGame:
    game_id = store().current_game(match_id)
    if game_id is None:
        raise deleted_game() if store().find_match(match_id) else no_such_game()
    return store().game(game_id)


def _parts(stored: StoredGame) -> dict[str, Markup]:
    """Everything that an entry can change."""
    history, game = stored.history, stored.history.game
    panel = macros_of("game/watch/panel.html").panel(
        stored,
        count=count_in_play(history),
        hand=latest_hand(history),
        latest=latest(history),
        matters=what_matters(game),
        chance=forecast_now(history),
        outcome=outcome(game) if game.over else None,
        match=store().match(stored) if stored.is_rematch or game.over else None,
    )
    return {
        "scores": macros_of("game/scores.html").scores(tiles(game, game.turn)),
        "pegs": macros_of("drawing/board.html").pegs(game.pegs, target=game.rules.target),
        "panel": panel,
    }

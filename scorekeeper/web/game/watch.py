"""The read-only scoreboard. Its link names the match, so it follows on from game to game."""

from flask import Blueprint, render_template
from markupsafe import Markup

from ...gamelog.history import History
from ...insight.story.forecasts import Forecast, forecast_now
from ...rules.game import Game
from ...rules.match import Match
from ...store.games import StoredGame, deleted_game, no_such_game
from ...table.scoreboard import count_in_play, latest_hand, tiles
from ...wording.narrative import hand_name_of, latest
from ...wording.position import outcome, what_matters
from ...wording.recent import MOST_STEPS, recent_deals
from ..context import shared_hands, store
from ..drawing.race import positions
from ..events import Event, state_event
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
def stream(match_id: str) -> Event:
    return state_event(match_id, "".join(_parts(_game_on_show(match_id)).values()))


def _game_on_show(match_id: str) -> StoredGame:
    game_id = store().current_game(match_id)
    if game_id is None:
        raise deleted_game() if store().find_match(match_id) else no_such_game()
    return store().game(game_id)


def _parts(stored: StoredGame) -> dict[str, Markup]:
    """Everything that an entry can change. Most are cached, and redrawn only when a peg moves."""
    history, game = stored.history, stored.history.game
    panel, overview = macros_of("game/watch/panel.html"), macros_of("game/watch/overview.html")
    match = store().match(stored)
    return {
        "scores": macros_of("game/scores.html").scores(tiles(game, game.turn)),
        "pegs": macros_of("drawing/board.html").pegs(game.pegs, target=game.rules.target),
        "panel": panel.panel(
            stored,
            latest=latest(history),
            stage=_stage(stored, match),
            recent=panel.recent(recent_deals(history)),
        ),
        "race": overview.so_far(positions(history), game.rules.target, _chance(history)),
        "match": overview.no_match if match.is_single_game else _match_so_far(game, match),
    }


def _match_so_far(game: Game, match: Match) -> Markup:
    drawn: Markup = macros_of("game/watch/overview.html").match_so_far(
        tuple(map(game.side_name, range(len(game.pegs)))),
        terms=match.terms,
        standings=tuple(match.standings),
        won=match.winner is not None,
    )
    return drawn


def _stage(stored: StoredGame, match: Match) -> Markup:
    """The result or what each side needs, and then the cards that the table is looking at."""
    history, game = stored.history, stored.history.game
    panel = macros_of("game/watch/panel.html")
    if game.over:
        stage = panel.over(stored, outcome=outcome(game), match=match)
    else:
        stage = panel.what_matters(tuple(what_matters(game)))
    if scene := shared_hands().on_show(stored.id, history):
        # A player who states the count must not be able to read it here first.
        items = scene.counting.count.items if scene.screen == "count" else None
        stage += panel.hand(f"Counting {scene.title}", scene.hand, game.deal.starter, items)
    elif step := latest_hand(history):
        name, starter = hand_name_of(history, step), step.before.deal.starter
        items = None if history.withheld(step) else step.ruling.awards[0].items
        stage += panel.hand(name, step.ruling.hand, starter, items, claim=game.claim)
    elif not game.over:
        stage += panel.on_table(game, count=count_in_play(history))
    return Markup(stage)


def _chance(history: History) -> Forecast | None:
    """None for a deal so long that it was never passed, which would cost more with each tap."""
    steps = history.steps
    too_long = len(steps) > MOST_STEPS and steps[-MOST_STEPS].deal == history.game.deal.number
    return None if too_long else forecast_now(history)

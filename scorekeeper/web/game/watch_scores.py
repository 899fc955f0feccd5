"""The parts of the scoreboard that only a score can change. Most cards score nothing."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from ...gamelog.entries import Entry
from ...gamelog.history import History
from ...insight.story.forecasts import Forecast, forecast_now
from ...rules import moves
from ...store.games import StoredGame
from ...wording.position import what_matters
from ...wording.recent import MOST_STEPS, recent_deals
from ..drawing.race import positions
from ..templating import macros_of


class ScoreParts(NamedTuple):
    matters: Markup
    recent: Markup
    race: Markup


@dataclass(frozen=True)
class _Scores:
    key: tuple[object, ...]
    history: History = field(compare=False)


def score_parts(stored: StoredGame) -> ScoreParts:
    history, game = stored.history, stored.history.game
    last = next((entry for entry in reversed(history.log) if not _scores_nothing(entry)), None)
    if last is None or game.over:  # A recorded result is edited with no new entry.
        return draw_scores(history)
    deal = history.steps[-1].deal if history.steps else 0
    return _drawn(_Scores((stored.id, last.id, last.at, deal, game.players, game.claim), history))


def _scores_nothing(entry: Entry) -> bool:
    is_card = isinstance(entry.operation, moves.Play | moves.Go | moves.Starter)
    return is_card and not entry.ruling.awards


@lru_cache(maxsize=1024)
def _drawn(scores: _Scores) -> ScoreParts:
    return draw_scores(scores.history)


def draw_scores(history: History) -> ScoreParts:
    game = history.game
    panel, overview = macros_of("game/watch/panel.html"), macros_of("game/watch/overview.html")
    return ScoreParts(
        panel.what_matters(what_matters(game)),
        panel.recent(recent_deals(history)),
        overview.so_far(positions(history), game.rules.target, _chance(history)),
    )


def _chance(history: History) -> Forecast | None:
    """None for a deal so long that it was never passed, which would cost more with each tap."""
    steps = history.steps
    too_long = len(steps) > MOST_STEPS and steps[-MOST_STEPS].deal == history.game.deal.number
    return None if too_long else forecast_now(history)

"""A game's win chances, deal by deal. The table holds only between deals."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...gamelog.entries import Step
from ...gamelog.history import History
from ...rules import moves
from ...rules.game import Game
from ...wording.numbers import rounded
from ..odds.chances import dealer_wins, is_modelled

# Players who only peg never pass the deal, and then neither its start nor its dealer is known.
_PLAIN_POINTS_IN_A_PLAY = 15
_PLAIN_POINTS_IN_A_DEAL = 60

_BEFORE_THE_CUT = moves.SetScores | moves.Dealer | moves.Rename


class Forecast(NamedTuple):
    deal: int
    first: float
    """The first side's chance as this deal began."""
    decided: bool = False
    """It is the result of a game played out, and no estimate."""

    def of(self, side: int) -> float:
        return 1 - self.first if side else self.first

    @property
    def favourite(self) -> int:
        return 0 if self.first >= 0.5 else 1

    @property
    def percents(self) -> tuple[str, str]:
        """Each side's chance in words. They add up, and an estimate never claims certainty."""
        first = int(rounded(100 * self.first, 0))
        ends = ("lost", "won") if self.decided else ("under 1%", "over 99%")
        words = {0: ends[0], 100: ends[1]}
        return words.get(first, f"{first}%"), words.get(100 - first, f"{100 - first}%")


class Swing(NamedTuple):
    side: int
    """Who gained by it."""
    before: Forecast
    after: Forecast

    @property
    def gain(self) -> float:
        return self.after.of(self.side) - self.before.of(self.side)

    @property
    def turned(self) -> bool:
        return self.before.of(self.side) < 0.5 < self.after.of(self.side)


def forecast_now(history: History) -> Forecast | None:
    """The chance as the current deal began. None if the scores no longer fit that moment."""
    game = history.game
    if game.over or not is_modelled(game.rules):
        return None
    played = _from_the_cut(history.current_steps)
    most = _PLAIN_POINTS_IN_A_PLAY if game.deal.number == 1 else _PLAIN_POINTS_IN_A_DEAL
    if _plain_points(played) > most or any(map(_resets_pegs, played)):
        return None
    return _forecast(played[0].before if played else game)


def forecasts(history: History) -> list[Forecast]:
    """Before each deal, and then the result. Empty unless the deals were kept apart."""
    game = history.game
    if not is_modelled(game.rules) or game.deal.number == 1:
        return []
    deals = [played for deal in history.deals if (played := _from_the_cut(deal.steps))]
    if any(_plain_points(played) > _PLAIN_POINTS_IN_A_DEAL for played in deals):
        return []
    estimates = [_forecast(played[0].before) for played in deals]
    if game.ending == "won":
        estimates.append(Forecast(estimates[-1].deal + 1, float(game.winner == 0), decided=True))
    elif not game.over and estimates[-1].deal < game.deal.number:
        estimates.append(_forecast(game))
    return estimates if len(estimates) > 1 else []


def greatest_swing(history: History, estimates: Sequence[Forecast]) -> Swing | None:
    """The deal that did most for the winner, or for anyone until there is one."""
    game = history.game
    sides = [game.winner] if game.ending == "won" and game.winner is not None else [0, 1]
    # Leave out deals in which the pegs were set by hand.
    moved = set()
    for step in filter(_resets_pegs, history.steps):
        in_play = step in _from_the_cut(history.deal(step.deal).steps)
        moved.add(step.deal if in_play else step.deal - 1)
    swings = [
        Swing(side, before, after)
        for before, after in pairwise(estimates)
        for side in sides
        if before.deal not in moved
    ]
    return max((each for each in swings if each.gain > 0), key=lambda s: s.gain, default=None)


def _forecast(game: Game) -> Forecast:
    dealer = game.rules.side_of(game.deal.dealer)
    chance = dealer_wins(game.scores[dealer], game.scores[1 - dealer])
    return Forecast(game.deal.number, 1 - chance if dealer else chance)


def _from_the_cut(steps: Sequence[Step]) -> Sequence[Step]:
    """A deal's steps, without those that only set it up."""
    for index, step in enumerate(steps):
        if not step.set_aside and not isinstance(step.move, _BEFORE_THE_CUT):
            return steps[index:]
    return []


def _plain_points(steps: Sequence[Step]) -> int:
    return sum([a.points for step in steps for a in step.ruling.awards if a.source == "peg"])


def _resets_pegs(step: Step) -> bool:
    return isinstance(step.move, moves.SetScores) and step.after.scores != step.before.scores

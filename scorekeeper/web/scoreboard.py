"""What the table and the watch page both show of a game."""

from typing import NamedTuple

from ..record.entries import Step
from ..record.history import History
from ..rules import moves
from ..rules.deal import Laid
from ..rules.game import Game
from ..wording.position import to_go


class Tile(NamedTuple):
    """One side's score."""

    side: int
    seats: tuple[int, ...]
    score: int
    last: int
    note: str
    crib: bool
    turn: int | None
    """The seat whose turn it is, if it is one of this side's."""


class Run(NamedTuple):
    """The cards of the present count, or of the one just closed until the next card."""

    laid: tuple[Laid, ...]
    lit: int
    """How many of the latest cards made a pair or a run."""
    closed: bool


def tiles(game: Game, turn: int | None) -> list[Tile]:
    return [
        Tile(
            side,
            seats,
            pegs.front,
            pegs.front - pegs.back,
            to_go(game, side),
            game.deal.dealer in seats and not game.over,
            turn if turn in seats else None,
        )
        for side, (seats, pegs) in enumerate(zip(game.rules.sides, game.pegs, strict=True))
    ]


def run_of(history: History) -> Run:
    deal, last = history.game.deal, history.steps[-1] if history.steps else None
    if last is None or last.misfit or not isinstance(last.move, moves.Play | moves.Go):
        return Run(deal.laid[deal.count_from :], 0, closed=False)
    items = [] if history.withheld(last) else [i for a in last.ruling.awards for i in a.items]
    lit = max((len(item.cards) for item in items if item.kind in ("pair", "run")), default=0)
    return Run(deal.laid[last.before.deal.count_from :], lit, closed=not deal.on_table)


def latest_hand(history: History) -> Step | None:
    """The last hand counted by its cards, until the play of another deal begins."""
    for step in reversed(history.steps):
        if isinstance(step.move, moves.Show) and not step.misfit:
            return step if step.ruling.hand else None
        if isinstance(step.move, moves.Play | moves.Starter | moves.NextDeal | moves.Peg):
            break
    return None

"""What the table and the watch page both show of a game."""

from typing import NamedTuple

from ..gamelog.entries import Step
from ..gamelog.history import History
from ..rules import moves
from ..rules.cards import Card
from ..rules.deal import LaidCard
from ..rules.game import Game
from ..wording.position import to_go


class Tile(NamedTuple):
    """One side's score."""

    side: int
    names: tuple[str, ...]
    score: int | str
    """A dash for a win that has no score."""
    last: int
    note: str
    crib: str
    """Whose crib it is, if they are on this side."""
    turn: str
    """Whose turn it is, if they are on this side."""
    winner: bool

    @property
    def is_team(self) -> bool:
        return len(self.names) > 1


class PlayedCard(NamedTuple):
    card: Card
    side: int
    lit: bool
    """It is part of the pair or run that was just made."""


class CountInPlay(NamedTuple):
    """The cards of the present count, or of the one just closed until the next card."""

    cards: list[PlayedCard]
    closed: bool

    @classmethod
    def of(
        cls, game: Game, laid: tuple[LaidCard, ...], lit: int = 0, closed: bool = False
    ) -> "CountInPlay":
        side_of, first_lit = game.rules.side_of, len(laid) - lit
        return cls(
            [
                PlayedCard(card, side_of(seat), n >= first_lit)
                for n, (seat, card) in enumerate(laid)
            ],
            closed,
        )


def tiles(game: Game, turn: int | None) -> tuple[Tile, ...]:
    return tuple(
        Tile(
            side,
            tuple([game.players[seat] for seat in seats]),
            "–" if game.ending == "unscored" else pegs.front,
            0 if game.over else pegs.front - pegs.back,
            to_go(game, side),
            game.players[game.deal.dealer] if game.deal.dealer in seats and not game.over else "",
            game.players[turn] if turn is not None and turn in seats else "",
            side == game.winner,
        )
        for side, (seats, pegs) in enumerate(zip(game.rules.sides, game.pegs, strict=True))
    )


def count_in_play(history: History) -> CountInPlay:
    deal, last = history.game.deal, history.steps[-1] if history.steps else None
    if last is None or last.set_aside or not isinstance(last.move, moves.Play | moves.Go):
        return CountInPlay.of(history.game, deal.laid[deal.count_from :])
    items = [] if history.withheld(last) else [i for a in last.ruling.awards for i in a.items]
    lit = max((len(item.cards) for item in items if item.kind in ("pair", "run")), default=0)
    return CountInPlay.of(
        history.game, deal.laid[last.before.deal.count_from :], lit, closed=not deal.on_table
    )


def latest_hand(history: History) -> Step | None:
    """The last hand counted by its cards, until the play of another deal begins."""
    for step in reversed(history.steps):
        if isinstance(step.move, moves.Show) and not step.set_aside:
            return step if step.ruling.hand else None
        if isinstance(step.move, moves.Play | moves.Starter | moves.NextDeal | moves.Peg):
            break
    return None

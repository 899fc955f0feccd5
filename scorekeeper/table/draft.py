"""What one phone is part-way through entering. The page sends it with each tap."""

import json
from typing import Any, NamedTuple

from ..gamelog.entries import Undo
from ..gamelog.history import History
from ..rules import moves
from ..rules.cards import RANKS, SUITS
from ..rules.game import Game

STARTER = 4
"""The starter's slot, after the four of a hand."""
NO_SLOT = -1


class Draft(NamedTuple):
    """The field names are a stored format: a tap waiting on a phone holds a draft as JSON."""

    mode: str = "cards"
    by: str = "cards"
    """How hands are entered at the show: by "cards" or by "total"."""
    read: int = 0
    """The last verdict on a count, or wrong go, that this phone has dismissed."""
    twins: tuple[int, ...] = ()
    """The sender's `known_duplicates`."""

    deal: int = 0
    showing: bool = False
    """The show is open on this phone, whether or not the play was entered."""
    no_starter: bool = False

    place: int = 0
    ranks: tuple[int, ...] = ()
    """The hand's cards beyond those that the play revealed."""
    suits: str = "----"
    flush: int = 0
    nobs: bool = False

    slot: int = NO_SLOT
    """The card being changed."""
    held: int = 0
    """A rank that waits on an answer: heels, a stated count, or a change to confirm."""
    calling: bool = False
    """Choosing who calls muggins in the play."""

    @classmethod
    def load(cls, text: str) -> "Draft":
        """An unreadable draft is replaced by an empty one. No score is lost: drafts hold none."""
        try:
            given: Any = json.loads(text).items()
            fields: Any = {name: tuple(v) if type(v) is list else v for name, v in given}
            draft = cls(**fields)
        except (ValueError, TypeError, AttributeError, RecursionError):
            return cls()
        return draft if draft._is_sound() else cls()

    def dump(self) -> str:
        usual = self._field_defaults
        changed = {name: value for name, value in self._asdict().items() if value != usual[name]}
        return json.dumps(changed, separators=(",", ":"))

    def answered(self) -> "Draft":
        """The draft with no question open and no card being changed."""
        return self._replace(slot=NO_SLOT, held=0, calling=False)

    def fitted(self, history: History) -> "Draft":
        """Drop whatever belonged to a deal or a hand that the game has left."""
        game, deal = history.game, history.game.deal
        if (self.deal, self.place) == (deal.number, deal.next_show):
            return self
        same_deal = self.deal == deal.number
        return Draft(
            self.mode,
            "cards" if self.mode == "cards" else self.by,
            self.read,
            self.twins,
            deal.number,
            self.showing if same_deal and self.mode == "points" else game.phase == "show",
            self.no_starter and same_deal,
            deal.next_show,
        )._with_undone_hand(history, game)

    def _with_undone_hand(self, history: History, game: Game) -> "Draft":
        """Undoing a hand puts its cards back on the screen, so that one can be mended."""
        if not (history.log and isinstance(history.log[-1].operation, Undo)):
            return self
        move, hand = history.undone[-1].operation, history.undone[-1].ruling.hand
        if not (isinstance(move, moves.Show) and move.of is None and hand):
            return self
        revealed = game.deal.revealed_at(game.rules, self.place)
        return self._replace(
            by="cards",
            showing=True,
            ranks=tuple(card.rank for card in hand[len(revealed) :]),
            suits="".join(card.suit or "-" for card in hand).ljust(4, "-"),
            flush=move.flush or 0,
            nobs=bool(move.nobs),
        )

    def _is_sound(self) -> bool:
        return (
            all(type(value) is type(usual) for value, usual in zip(self, Draft(), strict=True))
            and self.mode in ("cards", "points")
            and all(type(twin) is int for twin in self.twins)
            and all(type(rank) is int and rank in RANKS for rank in self.ranks)
            and len(self.suits) == 4
            and all(suit in (*SUITS, "-") for suit in self.suits)
            and NO_SLOT <= self.slot <= STARTER
            and 0 <= self.held <= RANKS[-1]
        )

"""What one phone is part-way through entering. The page sends it with each tap."""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from ..gamelog.entries import Undo
from ..gamelog.history import History
from ..rules import moves
from ..rules.cards import RANKS, SUITS

STARTER = 4
"""The starter's slot, after the four of a hand."""
NO_SLOT = -1

_to_json = json.JSONEncoder(separators=(",", ":")).encode


class Draft(NamedTuple):
    """The field names are a stored format: a tap waiting on a phone holds a draft as JSON."""

    mode: str = "cards"
    by: str = "cards"
    """How hands are entered at the show: by "cards" or by "total"."""
    read: int = 0
    """The last verdict on a count, or wrong go, that this phone has dismissed."""
    twins: tuple[int, ...] = ()
    """The sender's `known_duplicates`."""
    declined: int = 0
    """The last offer that this phone has turned down."""

    deal: int = 0
    showing: bool = False
    """The show is open on this phone, whether or not the play was entered."""
    no_starter: bool = False
    opened: int = 0
    """The id of the first entry since this phone opened the show."""
    skipped: int = 0
    """The place in the show that Skip has reached."""
    ask_all: bool = False
    """Plain scores from before `opened` are not taken for hands."""

    place: int = 0
    ranks: tuple[int, ...] = ()
    """The hand's cards beyond those that the play revealed."""
    suits: str = "----"
    flush: int = 0
    nobs: bool = False
    shared: str = ""
    """The revision of the shared hand that this phone last saw."""

    slot: int = NO_SLOT
    """The starter, or the card of the hand, that is being changed."""
    laid: int = 0
    """The id of the card from the play that is being changed."""
    held: int = 0
    """A rank that waits on an answer: heels, or a stated count."""
    calling: bool = False
    """Choosing who calls muggins in the play."""

    @classmethod
    @lru_cache(maxsize=64)  # The draft stays the same all through the play.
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
        return _dumped(self)

    def answered(self) -> "Draft":
        """The draft with no question open and no card being changed."""
        return self._replace(slot=NO_SLOT, laid=0, held=0, calling=False)

    def opening_show(self, history: History) -> "Draft":
        return self.closing_show(history)._replace(showing=True, opened=history.version + 1)

    def closing_show(self, history: History) -> "Draft":
        closed = self._replace(showing=False, opened=0, skipped=0, ask_all=False)
        return closed.for_hand(history, history.game.deal.next_show).answered()

    def for_deal(self, history: History) -> "Draft":
        """Drop whatever belonged to a deal that the game has left."""
        game, draft = history.game, self
        if self.deal != game.deal.number:
            by = "total" if self.mode == "points" else "cards"
            draft = Draft(self.mode, by, self.read, self.twins, self.declined, game.deal.number)
            draft = draft._replace(place=-1)
        # In Points the show opens by itself when a hand has been recorded or taken back.
        moved = draft.place != game.deal.next_show and game.phase == "show"
        if moved and draft.mode == "points" and not draft.showing:
            return draft._replace(showing=True, opened=history.version + 1)
        return draft

    def for_hand(self, history: History, place: int) -> "Draft":
        """Drop whatever belonged to another hand."""
        if place == self.place:
            return self
        by = "cards" if self.mode == "cards" else self.by
        blank = self._replace(by=by, place=place, shared="").with_hand_of(_EMPTY)
        return blank.answered()._with_undone_hand(history)

    def with_hand_of(self, other: "Draft") -> "Draft":
        ranks, suits, flush, nobs = other.ranks, other.suits, other.flush, other.nobs
        return self._replace(ranks=ranks, suits=suits, flush=flush, nobs=nobs)

    def _with_undone_hand(self, history: History) -> "Draft":
        """Undoing a hand puts its cards back on the screen, so that one can be mended."""
        if not (history.log and isinstance(history.log[-1].operation, Undo)):
            return self
        game, undone = history.game, history.undone[-1]
        move, hand = undone.operation, undone.ruling.hand
        if not (isinstance(move, moves.Show) and hand):
            return self
        if game.deal.place_of(game.rules, move.of) != self.place:
            return self
        revealed = game.deal.revealed_at(game.rules, self.place)
        return self._replace(
            by="cards",
            showing=self.showing or game.deal.turn is not None,
            ranks=tuple(card.rank for card in hand[len(revealed) :]),
            suits="".join(card.suit or "-" for card in hand).ljust(4, "-"),
            flush=move.flush or 0,
            nobs=bool(move.nobs),
        )

    def _is_sound(self) -> bool:
        return (
            list(map(type, self)) == list(map(type, _EMPTY))
            and self.mode in ("cards", "points")
            and all(type(twin) is int for twin in self.twins)
            and all(type(rank) is int and rank in RANKS for rank in self.ranks)
            and len(self.suits) == 4
            and all(suit in (*SUITS, "-") for suit in self.suits)
            and NO_SLOT <= self.slot <= STARTER
            and 0 <= self.held <= RANKS[-1]
        )


_EMPTY = Draft()


@lru_cache(maxsize=64)
def _dumped(draft: Draft) -> str:
    fields = zip(draft._fields, draft, _EMPTY, strict=True)
    return _to_json({name: value for name, value, usual in fields if value != usual})

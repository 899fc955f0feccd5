"""The play checker: cards as they were laid, with each go."""

from dataclasses import dataclass
from functools import cached_property

from ...insight.disputes.play_check import GO, LAST, CardOrCall, PlayRow, check_play
from ...insight.disputes.typed_play import parse_play
from ...rules.cards import RANKS, Card
from ...rules.errors import CribbageError, Unreadable
from .pages import QueryFields, path_of, unknown_key
from .slots import card_of_key

_CALLS: dict[str, CardOrCall] = {GO: GO, LAST: LAST}


@dataclass(frozen=True)
class PlayChecker:
    laid: tuple[CardOrCall, ...] = ()

    def opened(self, cards: str) -> "PlayChecker":
        return _checked(parse_play(cards))

    def pressed(self, key: str, detail: str) -> "PlayChecker":
        if key == "rank":
            return _checked((*self.laid, card_of_key(detail)))
        if key in _CALLS:
            return _checked((*self.laid, _CALLS[key]))
        if key == "type":
            if not (laid := parse_play(detail)):
                raise Unreadable("card_count", "No cards were given. Give them as they were laid.")
            return _checked(laid)
        if key in ("back", "clear"):
            return PlayChecker(self.laid[:-1] if key == "back" else ())
        raise unknown_key()

    @cached_property
    def rows(self) -> list[PlayRow]:
        return check_play(self.laid)

    @property
    def over(self) -> bool:
        return LAST in self.laid

    @property
    def running(self) -> int:
        """The count that the next card is added to, or the last one once the play is over."""
        if not self.rows:
            return 0
        return self.rows[-1].count if self.over or self.go_is_open else self.rows[-1].next_count

    @property
    def go_is_open(self) -> bool:
        """The last key was Go, and a card that fits would show that it was one player's."""
        return self.laid[-1:] == (GO,) and self.rows[-1].points > 0

    @property
    def reading(self) -> str:
        return ", ".join(map(str, self.laid))

    @property
    def unavailable(self) -> list[int]:
        """The ranks that cannot be laid next."""
        return [rank for rank in RANKS if not self.allows(Card(rank))]

    def allows(self, laid: CardOrCall) -> bool:
        try:
            check_play((*self.laid, laid))
        except CribbageError:
            return False
        return True

    @property
    def path(self) -> str:
        return path_of("tools.checker", self.laid)

    @property
    def fields(self) -> QueryFields:
        return {}

    @property
    def shared(self) -> str:
        return self.path


def _checked(laid: tuple[CardOrCall, ...]) -> PlayChecker:
    check_play(laid)
    return PlayChecker(laid)

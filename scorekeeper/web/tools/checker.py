"""The play checker: cards as they were laid, with each go."""

from dataclasses import dataclass
from functools import cached_property

from ...insight.disputes.play_check import GO, LAST, Laid, Row, check_play, parse_play
from ...rules.cards import RANKS, Card
from ...rules.errors import CribbageError, Unreadable
from .pages import Fields, path_of, unknown_key
from .slots import card_of_key

_CALLS: dict[str, Laid] = {GO: GO, LAST: LAST}


@dataclass(frozen=True)
class Checker:
    laid: tuple[Laid, ...] = ()

    def opened(self, cards: str) -> "Checker":
        return _checked(parse_play(cards))

    def pressed(self, key: str, detail: str) -> "Checker":
        if key == "rank":
            return _checked((*self.laid, card_of_key(detail)))
        if key in _CALLS:
            return _checked((*self.laid, _CALLS[key]))
        if key == "type":
            if not (laid := parse_play(detail)):
                raise Unreadable("card_count", "No cards were given. Give them as they were laid.")
            return _checked(laid)
        if key in ("back", "clear"):
            return Checker(self.laid[:-1] if key == "back" else ())
        raise unknown_key()

    @cached_property
    def rows(self) -> list[Row]:
        return check_play(self.laid)

    @property
    def spent(self) -> list[int]:
        """The ranks that cannot be laid next."""
        return [rank for rank in RANKS if not self.allows(Card(rank))]

    def allows(self, laid: Laid) -> bool:
        try:
            check_play((*self.laid, laid))
        except CribbageError:
            return False
        return True

    @property
    def path(self) -> str:
        return path_of("/play", self.laid)

    @property
    def fields(self) -> Fields:
        return {}

    @property
    def shared(self) -> str:
        return self.path


def _checked(laid: tuple[Laid, ...]) -> Checker:
    check_play(laid)
    return Checker(laid)

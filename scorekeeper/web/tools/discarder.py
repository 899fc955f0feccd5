"""The discard page: six cards, whose crib it is, and the throw that the player made."""

from dataclasses import dataclass, replace
from functools import cached_property

from ...insight.odds.discards import SUITS_ASSUMED, Advice, Discard, is_mine, rank_discards
from ...rules.cards import Card, spell
from ...rules.typed import parse_cards
from .. import query
from .pages import QueryFields, address, path_of
from .slots import Slots

DEALT = 6
_NO_CARDS = Slots((), DEALT)


@dataclass(frozen=True)
class DiscardAdviser:
    slots: Slots = _NO_CARDS
    mine: bool = True
    throw: tuple[Card, ...] = ()
    listing: bool = False
    """The keys are put away, to leave the screen to the fifteen throws."""

    assumes = SUITS_ASSUMED

    def opened(self, cards: str) -> "DiscardAdviser":
        slots = Slots.opened(parse_cards(cards), DEALT)
        page = DiscardAdviser(slots, is_mine(query.text("crib") or "mine"))
        throw = query.text("throw")
        page = page.pressed("throw", throw) if throw else page
        return replace(page, listing=slots.full and bool(query.flag("listing")))

    def pressed(self, key: str, detail: str) -> "DiscardAdviser":
        if key == "crib":
            return replace(self, mine=is_mine(detail))
        if key == "list":
            return replace(self, listing=self.slots.full and not self.listing)
        if key == "throw":
            return replace(self, throw=self.advice.find(parse_cards(detail)).throw)
        if key == "type":
            cards = parse_cards(detail)
            rank_discards(cards, mine=self.mine)
            return DiscardAdviser(Slots(cards, DEALT), self.mine)
        slots = self.slots.pressed(key, detail)
        return DiscardAdviser(
            slots, self.mine, self.throw if slots.cards == self.slots.cards else ()
        )

    @cached_property
    def advice(self) -> Advice:
        return rank_discards(self.slots.cards, mine=self.mine)

    @property
    def thrown(self) -> Discard | None:
        return self.advice.find(self.throw) if self.throw else None

    @property
    def reading(self) -> str:
        return spell(self.slots.cards)

    @property
    def path(self) -> str:
        return path_of("tools.discards", self.slots.cards)

    @property
    def fields(self) -> QueryFields:
        return self._weighing | self.slots.fields | {"listing": self.listing}

    @property
    def shared(self) -> str:
        return address(self.path, self._weighing)

    @property
    def _weighing(self) -> QueryFields:
        return {"crib": None if self.mine else "theirs", "throw": "-".join(map(str, self.throw))}

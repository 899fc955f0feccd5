"""A row of cards that is filled, and mended, a key at a time."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ...rules.cards import RANKS, SUITS, Card, check_pack
from ...rules.errors import Illegal, Unreadable
from ...wording.numbers import in_words
from .. import query
from .pages import QueryFields, unknown_key

_RANKS = {str(rank): Card(rank) for rank in RANKS}


def card_of_key(detail: str) -> Card:
    if detail not in _RANKS:
        raise unknown_key()
    return _RANKS[detail]


class Slots(NamedTuple):
    cards: tuple[Card, ...]
    size: int
    chosen: int | None = None
    """The card being changed."""
    latest: int | None = None
    """A card whose rank has just been changed, which a suit may follow."""

    @classmethod
    def opened(cls, cards: tuple[Card, ...], size: int) -> "Slots":
        if len(cards) > size:
            raise Unreadable("card_count", f"Too many cards: {len(cards)}, with room for {size}.")
        marks = (query.number("slot"), query.number("changed"))
        return cls(cards, size, *(at if at in range(len(cards)) else None for at in marks))

    @property
    def fields(self) -> QueryFields:
        return {"slot": self.chosen, "changed": self.latest}

    @property
    def full(self) -> bool:
        return len(self.cards) == self.size

    @property
    def active(self) -> int:
        """Where the next rank goes."""
        return len(self.cards) if self.chosen is None else self.chosen

    @property
    def unavailable(self) -> list[int]:
        """The ranks that have no card left in the pack."""
        ranks = [card.rank for at, card in enumerate(self.cards) if at != self.chosen]
        return [rank for rank in RANKS if ranks.count(rank) == len(SUITS)]

    def pressed(self, key: str, detail: str) -> "Slots":
        if key == "rank":
            return self._with_rank(card_of_key(detail))
        if key == "suit" and detail in SUITS:
            return self._with_suit(detail)
        if key == "slot":
            at = query.whole("slot", detail)
            wanted = at in range(len(self.cards)) and at != self.chosen
            return self._replace(chosen=at if wanted else None)
        if key == "back":
            return Slots(self.cards[:-1], self.size)
        if key == "clear":
            return Slots((), self.size)
        raise unknown_key()

    def places(self, groups: Sequence[Sequence[Card]]) -> str:
        """Where each group lies, such as "03 13". Identical groups get different places."""
        found: list[tuple[int, ...]] = []
        # In order of rank, as the breakdown tells two fives apart.
        by_rank = sorted(range(len(self.cards)), key=self.cards.__getitem__)
        for group in groups:
            ways = combinations(by_rank, len(group))
            alike = (way for way in ways if sorted(self.cards[at] for at in way) == sorted(group))
            found.append(next(way for way in alike if way not in found))
        return " ".join("".join(map(str, sorted(way))) for way in found)

    def _with_rank(self, card: Card) -> "Slots":
        if self.chosen is not None:
            return self._with(self.chosen, card)._replace(latest=self.chosen)
        if self.full:
            advice = "Tap a card to change it, or Clear to start again."
            raise Illegal("card_count", f"All {in_words(self.size)} cards are in. {advice}")
        return self._with(len(self.cards), card)

    def _with_suit(self, suit: str) -> "Slots":
        """A suit goes to the chosen card, or else the latest. Its own suit again takes it off."""
        if not self.cards:
            raise Illegal("card_count", "Tap the rank first, then its suit.")
        at = next(at for at in (self.chosen, self.latest, len(self.cards) - 1) if at is not None)
        card = self.cards[at]
        slots = self._with(at, Card(card.rank, "" if card.suit == suit else suit))._replace(
            latest=at
        )
        # Moving on lets a row of ranks be given its suits with one tap each.
        bare = [later for later in range(at + 1, len(self.cards)) if not self.cards[later].suit]
        return slots._replace(chosen=bare[0]) if bare and self.full and not card.suit else slots

    def _with(self, at: int, card: Card) -> "Slots":
        cards = (*self.cards[:at], card, *self.cards[at + 1 :])
        check_pack(cards)
        return Slots(cards, self.size)

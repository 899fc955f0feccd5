"""Cards, whose suits may be unknown, and what one pack can hold."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .errors import Illegal, Unreadable

RANKS = range(1, 14)
SUITS = ("S", "H", "D", "C")
ACE, JACK, QUEEN, KING = 1, 11, 12, 13

_LABELS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_NAMES = (
    *("", "ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit (S, H, D or C) or "" when it is not known."""

    rank: int
    suit: str = ""

    @property
    def value(self) -> int:
        """What the card adds to a fifteen or to the count."""
        return min(self.rank, 10)

    @property
    def label(self) -> str:
        """The rank as printed in the card's corner."""
        return _LABELS[self.rank]

    def __str__(self) -> str:
        return _LABELS[self.rank] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>" if self in ALL_CARDS else f"Card({self.rank!r}, {self.suit!r})"


ALL_CARDS = frozenset(Card(rank, suit) for rank in RANKS for suit in ("", *SUITS))
"""The pack, and each rank with its suit unknown."""
_PACK = frozenset(card for card in ALL_CARDS if card.suit)


def rank_name(rank: int, *, plural: bool = False) -> str:
    name = _NAMES[rank]
    if not plural:
        return name
    return "sixes" if rank == 6 else name + "s"


def a_card(rank: int) -> str:
    """A rank with its article: "an ace", "a 3", "an 8", "a queen"."""
    article = "an" if rank in (1, 8) else "a"
    return f"{article} {rank if 2 <= rank <= 10 else _NAMES[rank]}"


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def check_pack(cards: Sequence[Card]) -> None:
    """Refuse cards that cannot all have come from one pack."""
    if len(_PACK.intersection(cards)) == len(cards):
        return
    for card in cards:
        if card not in ALL_CARDS:
            raise Unreadable("unknown_card", f"{card!r} is not a card.")
        if card.suit and cards.count(card) > 1:
            raise Illegal("card_twice", f"{card} appears twice, and a pack has only one.")
    ranks = [card.rank for card in cards]
    for rank in ranks:
        if ranks.count(rank) > 4:
            name = rank_name(rank, plural=True)
            raise Illegal("fifth_of_rank", f"A pack has four {name}, and this makes five.")

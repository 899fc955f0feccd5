"""A score with its working."""

from typing import Literal, NamedTuple

from .cards import Card

ItemKind = Literal["fifteen", "pair", "run", "flush", "nobs", "thirty_one", "go", "heels"]


class Item(NamedTuple):
    """One scoring combination."""

    kind: ItemKind
    cards: tuple[Card, ...]
    points: int


class Count(NamedTuple):
    """What a hand or a played card is worth, itemised in the order it is called."""

    points: int
    items: tuple[Item, ...]

    @classmethod
    def of(cls, items: list[Item] | tuple[Item, ...]) -> "Count":
        return cls(sum([item.points for item in items]), tuple(items))

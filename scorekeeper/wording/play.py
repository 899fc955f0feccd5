"""A score in the play as a player calls it."""

from collections.abc import Sequence

from ..rules.count import Item
from .numbers import in_words, listed
from .show import PAIR_NAMES

_NAMES = {"fifteen": "fifteen", "thirty_one": "thirty-one", "go": "a go", "heels": "heels"}


def item_name(item: Item) -> str:
    if item.kind == "pair":
        return PAIR_NAMES[len(item.cards)]
    return f"a run of {in_words(item.points)}" if item.kind == "run" else _NAMES[item.kind]


def play_talk(items: Sequence[Item], *, last_card: bool = False) -> str:
    """Such as "fifteen and a run of three for 5". The deal's final go is called last card."""
    names = ["last card" if last_card and i.kind == "go" else item_name(i) for i in items]
    return f"{listed(names)} for {sum(item.points for item in items)}"

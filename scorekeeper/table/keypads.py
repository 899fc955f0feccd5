"""Which keys the table offers, and how each one stands."""

from typing import NamedTuple

from ..rules.cards import Card
from ..rules.formats import Rules
from ..rules.game import Game
from ..rules.judge import BEST_HAND
from .draft import NO_SLOT, STARTER
from .scene import Scene
from .toggles import Toggles, toggles_for

ALL_POINTS = range(1, BEST_HAND + 1)
CLAIMS_IN_PLAY = range(15)
"""One card scores at most 14: the fourth of a kind, making 15 or 31."""

_COMMON_POINTS = {2: (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12), 3: (1, 2, 3, 4, 5, 6, 8)}
_FEWEST_POINTS = (1, 2, 3)


class Slot(NamedTuple):
    """The place of one card of a hand, or of the starter."""

    number: int
    card: Card | None
    chosen: bool
    """The next rank that is tapped goes here."""

    @property
    def is_starter(self) -> bool:
        return self.number == STARTER


def common_points(rules: Rules) -> tuple[int, ...]:
    """The scores on each side's own pad. More sides leave room for fewer."""
    return _COMMON_POINTS.get(len(rules.sides), _FEWEST_POINTS)


def starter_slot(scene: Scene) -> Slot:
    return Slot(STARTER, scene.deal.starter, scene.starter_chosen or scene.screen == "starter")


def hand_slots(scene: Scene) -> list[Slot]:
    filled = [Slot(n, card, n == scene.draft.slot) for n, card in enumerate(scene.hand)]
    next_empty = len(filled) if scene.draft.slot == NO_SLOT else None
    return filled + [Slot(n, None, n == next_empty) for n in range(len(filled), scene.size)]


def toggles(scene: Scene) -> Toggles:
    keys = toggles_for(scene.choices, scene.suited, scene.size)
    held_cards, all_cards = keys.flushes
    if scene.crib:  # A crib's flush needs the starter too.
        held_cards = held_cards._replace(pressed=False, possible=False)
    return keys._replace(flushes=(held_cards, all_cards))


def muggins_callers(game: Game) -> dict[int, int]:
    """The sides that may call on the open claim, each with its first seat."""
    assert game.claim
    sides = enumerate(game.rules.sides)
    return {side: seats[0] for side, seats in sides if game.claim.seat not in seats}


def muggins_key(game: Game) -> str:
    """In the play. With two players it makes the call, and with more it asks who is calling."""
    if game.rules.seats > 2:
        return "calling"
    (seat,) = muggins_callers(game).values()
    return f"muggins:{seat}"

"""Which keys the table offers, and how each one stands."""

from typing import NamedTuple

from ..rules.cards import Card
from ..rules.formats import Rules
from ..rules.game import Game
from ..rules.judge import BEST_HAND
from .draft import STARTER
from .scene import Scene
from .scoreboard import PlayedCard
from .toggles import Toggles, toggles_for

ALL_POINTS = range(1, BEST_HAND + 1)
CLAIMS_IN_PLAY = range(15)
"""One card scores at most 14: the fourth of a kind, making 15 or 31."""

_COMMON_POINTS = {2: (*range(1, 13), 14, 16), 3: (*range(1, 9), 10)}
_FEWEST_POINTS = (1, 2, 3, 4)


class Slot(NamedTuple):
    """The place of one card of a hand, or of the starter."""

    number: int
    card: Card | None
    chosen: bool
    """The next rank that is tapped goes here."""

    @property
    def is_starter(self) -> bool:
        return self.number == STARTER


class LaidKey(NamedTuple):
    """A card of the play, which can be tapped to mend it."""

    id: int
    played: PlayedCard
    owner: str
    chosen: bool = False
    leads: bool = False
    """It began a count after the first."""


def common_points(rules: Rules) -> tuple[int, ...]:
    """The scores on each side's own pad. More sides leave room for fewer."""
    return _COMMON_POINTS.get(len(rules.sides), _FEWEST_POINTS)


def more_points(rules: Rules) -> list[int]:
    """The scores behind More. With two sides they take the place of that side's pad alone."""
    return [n for n in ALL_POINTS if not rules.two_sided or n not in common_points(rules)]


def starter_slot(scene: Scene) -> Slot:
    return Slot(STARTER, scene.deal.starter, scene.starter_chosen or scene.screen == "starter")


def hand_slots(scene: Scene) -> list[Slot]:
    filled = [Slot(n, card, n == scene.draft.slot) for n, card in enumerate(scene.hand)]
    next_empty = len(filled) if scene.screen != "change" else None
    return filled + [Slot(n, None, n == next_empty) for n in range(len(filled), scene.size)]


def laid_keys(scene: Scene) -> list[LaidKey]:
    """Every card of the play, to choose one from."""
    chosen, side_of = scene.chosen_step, scene.game.rules.side_of
    return [
        LaidKey(
            step.id,
            PlayedCard(card, side_of(seat), False),
            scene.game.players[seat],
            chosen=step is chosen,
            leads=index > 0 and step.before.deal.running == 0,
        )
        for index, (step, (seat, card)) in enumerate(
            zip(scene.laid_steps, scene.deal.laid, strict=True)
        )
    ]


def count_keys(scene: Scene) -> list[LaidKey]:
    """The cards of the count that is on the table."""
    cards = scene.count_in_play.cards
    steps = scene.laid_steps[len(scene.laid_steps) - len(cards) :]
    return [
        LaidKey(step.id, played, scene.game.players[step.ruling.seat or 0])
        for step, played in zip(steps, cards, strict=True)
    ]


def toggles(scene: Scene) -> Toggles:
    hand = scene.counting
    keys = toggles_for(hand.choices, hand.suited, len(hand.cards))
    held_cards, all_cards = keys.flushes
    if hand.crib:  # A crib's flush needs the starter too.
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

"""The one thing, if any, that the table quietly offers to put right."""

from typing import NamedTuple

from ..gamelog.entries import Correct, Step
from ..gamelog.history import History
from ..rules.moves import Peg, Show
from .crib import next_dealer_on
from .scene import Scene
from .show_line import follows, order_of

SCORES_BEFORE_GIVING_UP = 4
"""A deal that looks over is asked about until this many more scores or cards have gone by."""


class Offer(NamedTuple):
    id: int
    """The entry that prompted it, by which a phone remembers saying no."""
    question: str
    key: str


def set_aside(history: History) -> list[Step]:
    """The steps that a correction has left uncounted, but for any after the game's end."""
    if not history.uncorrected:
        return []
    return [step for step in history.steps if step.set_aside and not step.before.over]


def offer_for(scene: Scene) -> Offer | None:
    if scene.screen in ("over", "muggins", "verdict", "change"):
        return None
    # A play entered wholly by cards has no plain scores to guess from.
    guesses = any(isinstance(step.move, Peg | Show) for step in scene.steps)
    finders = (_other_dealer, _next_deal, _wrong_leader) if guesses else (_wrong_leader,)
    offers = (find(scene) for find in finders)
    return next((offer for offer in offers if offer and offer.id != scene.draft.declined), None)


def _other_dealer(scene: Scene) -> Offer | None:
    """The hands are being pegged in the order that they would have under another dealer."""
    if not (scene.at_show and scene.so_far.out_of_order):
        return None
    game, hands = scene.game, scene.so_far.hands
    for turns in range(1, len(game.pegs)):
        side = game.rules.side_of(game.deal.dealer + turns)
        seat = next_dealer_on(game, side)
        if follows(hands, order_of(game.rules, seat)):
            asks = "New deal, with" if scene.finished else "Is it"
            return Offer(hands[0].id, f"{asks} {game.players[seat]}’s crib?", f"crib:{side}")
    return None


def _next_deal(scene: Scene) -> Offer | None:
    if not scene.finished:
        return None
    game, last = scene.game, scene.finished[-1]
    since = len(scene.scores) - 1 - scene.scores.index(last)
    if since >= SCORES_BEFORE_GIVING_UP and not scene.at_show:
        return None
    side = game.rules.side_of(game.deal.dealer + 1)
    name = game.players[next_dealer_on(game, side)]
    pegged = "Every hand is pegged. " * (scene.all_pegged and not since)
    return Offer(last.id, f"{pegged}New deal, with {name}’s crib?", f"crib:{side}")


def _wrong_leader(scene: Scene) -> Offer | None:
    """The first card was not the pone's, which often means that the dealer is wrong."""
    if not scene.deal.laid or not isinstance(scene.history.standing[-1].operation, Correct):
        return None
    game, leader = scene.game, scene.deal.laid[0].seat
    dealer = (leader - 1) % game.rules.seats
    side = game.rules.side_of(dealer)
    if dealer == game.deal.dealer or dealer != next_dealer_on(game, side):
        return None
    question = f"{game.players[leader]} led. Is it {game.players[dealer]}’s crib?"
    return Offer(scene.laid_steps[0].id, question, f"crib:{side}")

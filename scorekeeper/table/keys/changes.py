"""The keys that mend a card where it lies."""

from dataclasses import replace

from ...gamelog.entries import Correct, Submission
from ...gamelog.mending import Mending
from ...rules import moves
from ...rules.cards import SUITS, Card
from ...rules.errors import Illegal
from ..draft import NO_SLOT, STARTER, Draft
from ..scene import Scene, Screen
from .registry import Effect, Keys, number

keys = Keys()

_WITH_CARDS: tuple[Screen, ...] = ("starter", "play", "hand", "count", "claim", "change")


@keys.add("slot", *_WITH_CARDS)
def _slot(scene: Scene, detail: str) -> Effect:
    slot, draft = number(detail, range(STARTER + 1)), scene.draft
    return draft.answered()._replace(slot=NO_SLOT if slot == draft.slot else slot)


@keys.add("laid", *_WITH_CARDS)
def _laid(scene: Scene, detail: str) -> Effect:
    card_id, chosen, draft = number(detail), scene.chosen_step, scene.draft.answered()
    if chosen and chosen.id == card_id:
        return draft
    # A card of the hand on show goes by its slot, where it can also be given a suit.
    in_hand = [step.id for step in scene.hand_steps]
    if card_id in in_hand:
        return draft._replace(slot=in_hand.index(card_id))
    return draft._replace(laid=card_id)


def with_suit(draft: Draft, slot: int, suit: str) -> Draft:
    return draft._replace(suits=draft.suits[:slot] + suit + draft.suits[slot + 1 :])


def change_rank(scene: Scene, rank: int) -> Effect:
    if scene.chosen_step:
        return _changed(scene, Card(rank))
    slot = scene.draft.slot
    hand = (*scene.hand[:slot], Card(rank), *scene.hand[slot + 1 :])
    scene.deal.check_hand(scene.revealed, hand)
    ranks = tuple(card.rank for card in hand[len(scene.revealed) :])
    return with_suit(scene.draft, slot, "-").answered()._replace(ranks=ranks)


@keys.add("confirm")
def _confirm(scene: Scene, detail: str) -> Effect:
    """Only taps saved by an older page send this: its changes waited to be confirmed."""
    waits = scene.screen == "change" and scene.draft.held
    return change_rank(scene, scene.draft.held) if waits else scene.draft


@keys.add("suit", "change")
def _suit(scene: Scene, detail: str) -> Effect:
    slot, suit = scene.draft.slot, SUITS[number(detail, range(len(SUITS)))]
    card = scene.chosen_card
    in_draft = NO_SLOT < slot < len(scene.hand) and not any(
        each.suit for each in scene.revealed[slot : slot + 1]
    )
    if not in_draft:
        return _changed(scene, Card(card.rank, suit))
    hand = (*scene.hand[:slot], Card(card.rank, suit), *scene.hand[slot + 1 :])
    scene.deal.check_hand(scene.revealed, hand)
    return with_suit(scene.draft, slot, suit).answered()


@keys.add("whose", "change")
def _whose(scene: Scene, detail: str) -> Effect:
    seat = number(detail, range(scene.game.rules.seats))
    return Mending(scene.history).give_card(_laid_id(scene), seat).submissions


@keys.add("lift", "change")
def _lift(scene: Scene, detail: str) -> Effect:
    """Take away a card that was never laid."""
    return Mending(scene.history).mend(Correct("remove", _laid_id(scene))).submissions


def _laid_id(scene: Scene) -> int:
    if scene.chosen_step is None or scene.starter_chosen:
        raise Illegal("stale_key", "That card is not one from the play.")
    return scene.chosen_step.id


def _changed(scene: Scene, card: Card) -> tuple[Submission, ...]:
    step = scene.chosen_step
    assert step
    move = step.move
    assert isinstance(move, moves.Starter | moves.Play)
    if card == move.card:
        return ()
    another_starter = isinstance(move, moves.Starter) and card.rank != move.card.rank
    mended = moves.Starter(card) if another_starter else replace(move, card=card)
    return Mending(scene.history).mend(Correct("replace", step.id, mended)).submissions

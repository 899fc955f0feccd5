"""Passing the deal and moving the crib, so that earlier scores end up in the right deal."""

from collections.abc import Sequence
from contextlib import suppress

from ..gamelog.corrections import index_of
from ..gamelog.entries import Correct, Step
from ..gamelog.history import History
from ..gamelog.mending import Mending
from ..rules import moves
from ..rules.errors import Illegal
from ..rules.game import Game
from .scene import Scene
from .show_line import DealScore, follows, order_of


def next_dealer_on(game: Game, side: int) -> int:
    """The first seat of this side on the dealer's left, which may be the dealer."""
    rules, dealer = game.rules, game.deal.dealer
    return min(rules.sides[side], key=lambda seat: (seat - dealer - 1) % rules.seats)


def pass_deal(scene: Scene) -> Mending:
    """Pass the deal where it ended: before any scores that have followed its show."""
    steps, mending = scene.history.steps, Mending(scene.history)
    if not scene.finished or scene.finished[-1] == scene.scores[-1]:
        return mending.mend(moves.NextDeal())
    following = steps[index_of(steps, scene.finished[-1].id) + 1 :]
    first = next(s for s in following if not isinstance(s.move, moves.Muggins | moves.Pass))
    return mending.mend(Correct("insert", first.id, moves.NextDeal()))


def move_crib(scene: Scene, seat: int) -> Mending:
    """Make `seat` the dealer: of a new deal if this one looks over, and otherwise of this one."""
    if seat == scene.deal.dealer:
        return Mending(scene.history)
    mending = pass_deal(scene) if scene.finished else Mending(scene.history)
    deal = mending.history.game.deal
    if deal.dealer != seat and not mending.history.game.over:
        hands = scene.so_far.hands if scene.at_show else ()
        mending.change_dealer(seat, _first_card_or_hand(mending.history, hands))
    if scene.at_show and follows(scene.so_far.hands, order_of(scene.game.rules, seat)):
        _record_hands(scene, mending)
    return mending


def _first_card_or_hand(history: History, hands: Sequence[DealScore]) -> Step | None:
    """Where a change of dealer goes in the current deal.

    Plain scores before that may belong to a deal that was never passed, so five-card's three for
    last moves with the crib only while there are none.
    """
    hand_ids = {hand.id for hand in hands}
    begins = moves.Starter | moves.Play | moves.Turn | moves.Show
    steps = history.current_steps
    return next((s for s in steps if isinstance(s.move, begins) or s.id in hand_ids), None)


def _record_hands(scene: Scene, mending: Mending) -> None:
    """The plain scores of this show are now known to be its hands."""
    for place, hand in enumerate(scene.so_far.hands):
        if hand.place is not None:
            continue
        history, game = mending.history, mending.step(hand.id).before
        total = moves.Show(points=hand.points, of=game.deal.owner_at(game.rules, place))
        fix = Correct("replace", hand.id, total)
        # It stays a plain score if no hand makes that total, or if a later hand would be upset.
        with suppress(Illegal):
            if _awards(history.enter(fix)) == _awards(history):
                mending.add(fix)


def _awards(history: History) -> list[tuple[int, int]]:
    return [(award.side, award.points) for step in history.steps for award in step.ruling.awards]

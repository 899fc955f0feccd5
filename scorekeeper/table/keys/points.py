"""The point keys, the line above them, and the crib badges."""

from ...rules import moves
from ...rules.errors import Illegal
from ...rules.judge import check_in_play
from ..crib import move_crib, next_dealer_on, pass_deal
from ..scene import Scene
from .registry import Effect, Keys, Pressed, number

keys = Keys()


@keys.add("peg")
def _peg(scene: Scene, detail: str) -> Effect:
    side, points = map(number, detail.partition(":")[::2])
    if scene.screen == "points" and scene.at_show and side == scene.side:
        return moves.Show(points=points, of=scene.owner)
    return moves.Peg(points, side=side)


@keys.add("show")
def _show(scene: Scene, detail: str) -> Effect:
    if scene.at_show:
        return scene.draft
    opened = Scene(scene.history, scene.draft.opening_show(scene.history))
    if opened.all_pegged and opened.finished[-1].id == scene.draft.declined:
        # The players have said that the deal is not over, so those scores were not its hands.
        opened = Scene(scene.history, opened.draft._replace(ask_all=True))
    return (
        opened.draft._replace(by="cards") if len(opened.revealed) == opened.size else opened.draft
    )


@keys.add("back")
def _back(scene: Scene, detail: str) -> Effect:
    """Ask for the hands that were passed over, or else leave the show."""
    history = scene.history
    if scene.place > scene.deal.next_show:
        return scene.draft.opening_show(history)._replace(ask_all=True, by=scene.draft.by)
    closed = scene.draft.closing_show(history)
    return closed._replace(by="total" if closed.mode == "points" else "cards")


@keys.add("by")
def _by(scene: Scene, way: str) -> Effect:
    return scene.draft.answered()._replace(by="total" if way == "total" else "cards")


@keys.add("skip-hand", "points", "hand")
def _skip_hand(scene: Scene, at: str) -> Effect:
    if at != scene.at or not scene.at_show:
        raise Illegal("stale_key", "That hand is already pegged.")
    return moves.NextDeal() if scene.crib else scene.draft._replace(skipped=scene.place + 1)


@keys.add("next")
def _next_deal(scene: Scene, deal: str) -> Effect:
    if deal != str(scene.deal.number):
        raise Illegal("stale_key", "That deal has already passed.")
    check_in_play(scene.game)
    if scene.crib_just_counted:
        message = f"The crib passed the deal, so it is already {scene.dealer_name}’s crib."
        raise Illegal("stale_key", f"{message} To move it, tap Crib beside a name.")
    return pass_deal(scene).submissions


@keys.add("crib")
def _crib(scene: Scene, side: str) -> Effect:
    check_in_play(scene.game)
    if scene.screen == "muggins":
        raise Illegal("claim_open", "Call muggins, or tap No call, before you move the crib.")
    seat = next_dealer_on(scene.game, number(side, range(len(scene.game.pegs))))
    submissions = move_crib(scene, seat).submissions
    draft = scene.draft.answered()
    if submissions and scene.finished and scene.at_show:
        draft = draft._replace(deal=draft.deal + 1)  # The open show belongs to the new deal.
    return Pressed(draft, submissions)

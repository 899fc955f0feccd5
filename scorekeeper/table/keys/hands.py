"""The keys that count a hand, state a count and answer one."""

from dataclasses import replace

from ...gamelog.entries import Correct
from ...rules import moves
from ...rules.errors import Illegal
from ...rules.suits import Suited
from ..hand import Hand
from ..scene import Scene
from ..toggles import toggle_flush, toggle_nobs
from .cards import laying
from .registry import Effect, Keys, number

keys = Keys()


@keys.add("flush", "count", "claim", "muggins")
def _flush(scene: Scene, size: str) -> Effect:
    hand = _hand(scene)
    return _stated(scene, toggle_flush(hand.choices, hand.suited, number(size), len(hand.cards)))


@keys.add("nobs", "count", "claim", "muggins")
def _nobs(scene: Scene, detail: str) -> Effect:
    hand = _hand(scene)
    return _stated(scene, toggle_nobs(hand.choices, hand.suited))


def _hand(scene: Scene) -> Hand:
    claim = scene.history.open_claim
    if claim and scene.screen == "muggins" and not claim.ruling.hand:
        raise Illegal("stale_key", "The table had moved on, so that tap did nothing.")
    return scene.counting


def _stated(scene: Scene, way: Suited | None) -> Effect:
    if way is None:
        raise Illegal("ruled_out", "These cards and suits settle that already.")
    claim = scene.history.open_claim
    if not (claim and scene.screen == "muggins"):
        return scene.draft._replace(flush=way.flush, nobs=way.nobs)
    # The caller names what was missed, which mends the hand and leaves its claim open.
    assert isinstance(claim.move, moves.Show)
    return Correct("replace", claim.id, replace(scene.counting, stated=way).stated_in(claim.move))


@keys.add("count")
def _count(scene: Scene, at: str) -> Effect:
    if at != scene.at or scene.screen != "count":
        raise Illegal("stale_key", "That hand is already pegged, or has changed.")
    return scene.show()


@keys.add("total", "points", "claim", "play_claim")
def _total(scene: Scene, detail: str) -> Effect:
    if scene.screen == "play_claim":
        return laying(scene, moves.Play(scene.held_card, claimed=number(detail)))
    if scene.screen == "claim":
        return scene.show(claimed=number(detail))
    if not scene.at_show:
        raise Illegal("stale_key", "That hand is already pegged.")
    return moves.Show(points=number(detail), of=scene.named_if_later)


@keys.add("calling", "play")
def _calling(scene: Scene, detail: str) -> Effect:
    return scene.draft._replace(calling=True)


@keys.add("muggins")
def _muggins(scene: Scene, seat: str) -> Effect:
    return moves.Muggins(number(seat))


@keys.add("pass")
def _pass(scene: Scene, detail: str) -> Effect:
    return moves.Pass()

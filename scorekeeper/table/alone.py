"""Reads the keys that a phone took with no server. It showed the point pads, whatever its mode."""

from contextlib import suppress

from ..gamelog.entries import Submission
from ..gamelog.history import History
from ..rules import moves
from ..rules.cards import JACK, RANKS, Card
from ..rules.errors import CribbageError
from .draft import Draft
from .keys import press
from .keys.registry import number, unknown_key
from .scene import Scene


def draft_alone(scene: Scene) -> Draft:
    """The draft of `scene_alone`. During the play it needs no second scene."""
    in_points = _in_points(scene)
    in_play = scene.deal.turn is not None and not in_points.showing
    return in_points if in_play else scene_alone(scene).draft


def _in_points(scene: Scene) -> Draft:
    in_points = scene.draft.answered().with_hand_of(Draft())
    showing = scene.at_show or scene.all_pegged
    return in_points._replace(mode="points", by="total", showing=showing)


def scene_alone(scene: Scene) -> Scene:
    """The table in Points, with the show still open if it was."""
    in_points = _in_points(scene)
    if in_points == scene.draft and scene.screen == "points":
        return scene
    scene = Scene(scene.history, in_points)
    if not scene.game.over:
        scene.screen = "points"  # A call of muggins, or the verdict on a count, was not on show.
    return scene


def read_alone(history: History, draft: str, key: str) -> tuple[str, tuple[Submission, ...]]:
    """The next draft, and what the key enters."""
    scene = scene_alone(Scene(history, Draft.load(draft)))
    name, *details = key.split(":")
    if name == "pass-deal":
        return scene.draft.dump(), (moves.NextDeal(),)
    if name == "counted":
        return scene.draft.dump(), _counted(scene, details)
    pressed = press(scene, key)
    return pressed.draft.dump(), pressed.submissions


def _counted(scene: Scene, details: list[str]) -> tuple[Submission, ...]:
    """A hand that the phone counted: its total, flush, nobs, starter and cards."""
    if len(details) not in (7, 8):
        raise unknown_key()
    points, flush, nobs = map(number, details[:3])
    starter, *cards = (Card(number(rank, RANKS)) for rank in details[3:])
    by_total = press(scene, f"total:{points}").submissions
    known = scene.deal.starter
    # Any heels were pegged by hand.
    cut = () if known else (moves.Starter(starter, heels=False if starter.rank == JACK else None),)
    show = moves.Show(
        tuple(cards), of=scene.named_if_later, flush=flush or None, nobs=bool(nobs) or None
    )
    # The phone knows no suits, nor every card seen. If those disagree, its total stands alone.
    with suppress(CribbageError):
        award = scene.history.enter(*cut, show).log[-1].ruling.awards[0]
        if award.points == points and (known or starter).rank == starter.rank:
            return (*cut, show)
    return by_total

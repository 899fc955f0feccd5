"""What each key of the table does.

A key is read against the screen as it stands when the tap arrives, not as it was drawn. So the
starter and the lead can be tapped faster than the replies come back.
"""

from ...gamelog.entries import Submission
from ...rules.errors import Illegal
from ...rules.judge import check_in_play
from ..draft import Draft
from ..scene import Scene
from . import cards, changes, general, hands, points
from .registry import Pressed, unknown_key

__all__ = ["Pressed", "press"]

_KEYS = cards.keys | changes.keys | general.keys | hands.keys | points.keys


def press(scene: Scene, key: str) -> Pressed:
    """`key` is a name, then after a colon whatever that key needs, such as "rank:5"."""
    name, _, detail = key.partition(":")
    if name not in _KEYS:
        raise unknown_key()
    handler, screens = _KEYS[name]
    if screens and scene.screen not in screens:
        check_in_play(scene.game)
        raise Illegal("stale_key", "The table had moved on, so that tap did nothing.")
    result = handler(scene, detail)
    if isinstance(result, Pressed):
        return result
    if isinstance(result, Draft):
        return Pressed(result)
    if isinstance(result, Submission):
        result = (result,)
    return Pressed(scene.draft.answered(), result)

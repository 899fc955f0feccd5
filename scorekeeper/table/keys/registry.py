"""What the modules of keys share."""

from collections.abc import Callable
from typing import NamedTuple

from ...gamelog.entries import Submission
from ...rules.errors import Unreadable
from ..draft import Draft
from ..scene import Scene, Screen


class Pressed(NamedTuple):
    draft: Draft
    submissions: tuple[Submission, ...] = ()
    """Entered together, so that one Undo takes them all back."""


Effect = Draft | Submission | tuple[Submission, ...] | Pressed
Handler = Callable[[Scene, str], Effect]


class Keys(dict[str, tuple[Handler, tuple[Screen, ...]]]):
    def add(self, name: str, *screens: Screen) -> Callable[[Handler], Handler]:
        """Register a key, for these screens only if any are named."""

        def register(handler: Handler) -> Handler:
            self[name] = (handler, screens)
            return handler

        return register


def unknown_key() -> Unreadable:
    return Unreadable("unknown_key", "That key is not known. Reload the page.")


def number(detail: str, allowed: range = range(10_000)) -> int:
    if not (detail.isdecimal() and len(detail) < 5 and int(detail) in allowed):
        raise unknown_key()
    return int(detail)

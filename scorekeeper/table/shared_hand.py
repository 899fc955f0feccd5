"""Keeps the hand being counted the same on every phone at a table.

It is held in memory only. Each phone's draft has a copy, so a restart loses nothing.
"""

import secrets
import time
from typing import NamedTuple

from ..gamelog.history import History
from ..rules.errors import Illegal
from ..rules.moves import Play, Starter
from .draft import Draft
from .scene import Scene

MOST_GAMES = 1000
DUPLICATE_SECONDS = 2.0
"""Treat the same key from another phone within this time as a duplicate."""
LAST_CARD_SECONDS = 3.0
"""Flush and Nobs appear where rank keys were, so a tap this soon was meant for the last card."""

_EDITS = ("rank", "suit", "flush", "nobs", "undo", "count", "total")
"""The keys whose meaning depends on the hand as it was drawn."""


class _Edit(NamedTuple):
    draft: Draft
    device: str
    key: str
    at: float


class SharedHands:
    def __init__(self) -> None:
        self._latest: dict[str, _Edit] = {}

    def revision(self, game_id: str) -> str:
        edit = self._latest.get(game_id)
        return edit.draft.shared if edit else ""

    def on_show(self, game_id: str, history: History) -> Scene | None:
        """For watchers: the table while a hand is face up on it, and not yet pegged."""
        game, edit = history.game, self._latest.get(game_id)
        if edit and edit.draft.deal == game.deal.number:
            scene = Scene(history, edit.draft.answered())
        elif game.phase == "show":
            scene = Scene(history, Draft())
        else:
            return None
        return scene if scene.screen in ("hand", "count", "claim") and scene.hand else None

    def caught_up(self, game_id: str, scene: Scene, device: str = "") -> Scene:
        """The scene with another phone's changes to its hand."""
        edit = self._for(game_id, scene)
        # A phone's own edit is newer than its draft only when a tap is being sent again.
        if edit is None or edit.draft.shared == scene.draft.shared or edit.device == device:
            return scene
        draft = scene.draft.with_hand_of(edit.draft)._replace(shared=edit.draft.shared)
        return Scene(scene.history, draft)

    def check(self, game_id: str, drawn: Scene, key: str, device: str) -> None:
        """Refuse a key that was meant for the hand as it stood before another phone's edit."""
        edit = self._for(game_id, drawn)
        if key.startswith(("flush", "nobs")) and _just_completed(drawn, edit, device):
            message = "Another phone just entered the last card, so that tap was not entered."
            raise Illegal("stale_key", message)
        if edit is None or edit.device == device or key.partition(":")[0] not in _EDITS:
            return
        if key == edit.key and time.monotonic() - edit.at <= DUPLICATE_SECONDS:
            self._latest[game_id] = edit._replace(key="")
            message = "Another phone just entered the same, so it counts once."
            raise Illegal("entered_twice", f"{message} Tap again if you meant it.")
        unseen = edit.draft.shared != drawn.draft.shared
        if unseen and drawn.draft.with_hand_of(edit.draft) != drawn.draft:
            raise Illegal("stale_key", "Another phone just changed this hand. Check it first.")

    def share(self, game_id: str, draft: Draft, key: str, device: str) -> Draft:
        draft = draft._replace(shared=secrets.token_hex(4))
        self._latest.pop(game_id, None)
        self._latest[game_id] = _Edit(draft, device, key, time.monotonic())
        if len(self._latest) > MOST_GAMES:
            del self._latest[next(iter(self._latest))]
        return draft

    def _for(self, game_id: str, scene: Scene) -> _Edit | None:
        edit = self._latest.get(game_id)
        if edit is None or not scene.at_show or scene.screen in ("points", "muggins", "verdict"):
            return None
        same_hand = (edit.draft.deal, edit.draft.place) == (scene.deal.number, scene.place)
        return edit if same_hand else None


def _just_completed(scene: Scene, edit: _Edit | None, device: str) -> bool:
    """Whether another phone has only just entered the card that brought up this hand's count."""
    if edit:
        age, other = time.monotonic() - edit.at, edit.device != device
        return other and edit.key.startswith("rank") and age <= LAST_CARD_SECONDS
    last = scene.history.log[-1] if scene.history.log else None
    if (
        last is None
        or last.device in ("", device)
        or not isinstance(last.operation, Play | Starter)
    ):
        return False
    return 0 <= time.time() - last.at <= LAST_CARD_SECONDS

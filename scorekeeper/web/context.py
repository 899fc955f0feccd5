"""The app's store, and facts about the current request."""

from typing import Any, cast

from flask import current_app, request

from ..store import Store
from ..table.shared_hand import SharedHands


def extension(name: str) -> Any:
    """A tap asks some twenty times, and an attribute of Flask's proxy takes 7 times as long."""
    return cast(Any, current_app)._get_current_object().extensions[name]


def store() -> Store:
    found: Store = extension("store")
    return found


def shared_hands() -> SharedHands:
    found: SharedHands = extension("shared_hands")
    return found


def from_htmx() -> bool:
    return bool(request.htmx)  # type: ignore[attr-defined]


def is_api() -> bool:
    return request.path.startswith("/api/")

"""The app's store, and facts about the current request."""

from flask import current_app, request

from ..store import Store
from ..table.shared_hand import SharedHands


def store() -> Store:
    found: Store = current_app.extensions["store"]
    return found


def shared_hands() -> SharedHands:
    found: SharedHands = current_app.extensions["shared_hands"]
    return found


def from_htmx() -> bool:
    return bool(request.htmx)  # type: ignore[attr-defined]


def is_api() -> bool:
    return request.path.startswith("/api/")

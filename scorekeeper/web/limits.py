"""Limits of size and rate, set far above real use. A whole hall may share one address."""

import threading
import time

from flask import Flask, current_app, request

from ..rules.errors import CribbageError
from .events import HELD_OPEN

BODY_BYTES = 64 * 1024
IMPORT_BYTES = 32 * 1024 * 1024
REQUESTS_A_MINUTE = 60_000
NEW_GAMES_AN_HOUR = 3_000


class TooFast(CribbageError):
    pass


class Allowance:
    """Counts uses by address, and forgets them all at the end of each period."""

    def __init__(self, most: int, seconds: float) -> None:
        self.most = most
        self._seconds = seconds
        self._since = time.monotonic()
        self._used: dict[str, int] = {}
        self._lock = threading.Lock()

    def take(self, address: str) -> bool:
        with self._lock:
            if time.monotonic() - self._since > self._seconds:
                self._since, self._used = time.monotonic(), {}
            used = self._used[address] = self._used.get(address, 0) + 1
        return used <= self.most


def body_limit(path: str) -> int:
    return IMPORT_BYTES if path.endswith("/import") else BODY_BYTES


def too_large_message(path: str) -> str:
    return f"That is too large: the limit here is {body_limit(path) // 1024:,} KB."


def install(app: Flask, rate_limit: bool) -> None:
    if rate_limit:
        app.extensions["requests"] = Allowance(REQUESTS_A_MINUTE, 60)
        app.extensions["new_games"] = Allowance(NEW_GAMES_AN_HOUR, 3600)

    @app.before_request
    def check() -> None:
        request.max_content_length = body_limit(request.path)
        if HELD_OPEN not in request.environ.get("asgi.scope", ()):
            _take("requests", "Too many requests from this address. Wait a minute.")


def count_new_game() -> None:
    _take("new_games", "Too many new games from this address. Try again within the hour.")


def _take(name: str, message: str) -> None:
    allowance: Allowance | None = current_app.extensions.get(name)
    if allowance and not allowance.take(request.remote_addr or ""):
        raise TooFast("too_many_requests", message)

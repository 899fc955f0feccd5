"""A stream's latest event. `server.streams` holds the connection and asks again on a change."""

import json
from collections.abc import Callable
from contextvars import copy_context
from functools import partial

from flask import current_app

from ..store.games import cached_only
from .context import this_request

SUBJECT_HEADER = "X-Stream-Subject"
STREAM_REFRESH = "scorekeeper.stream_refresh"
"""Marks the server's own request for a new event. It does not count towards any rate limit.

`state_event` sets its value to a function that runs the route again and returns its `Event`.
"""

Event = tuple[bytes, dict[str, str]]
"""A body and its headers. Flask makes a reply of them, which a refresh has no need of."""


def is_stream_refresh() -> bool:
    return STREAM_REFRESH in this_request().environ.get("asgi.scope", ())


def state_event(subject: str, data: object) -> Event:
    """`subject` is the id of the game, match or scorebook whose changes renew this event."""
    body = f"event: state\ndata: {json.dumps(data, separators=(',', ':'))}\n\n".encode()
    scope = this_request().environ.get("asgi.scope", {})
    if STREAM_REFRESH in scope and not scope[STREAM_REFRESH]:
        scope[STREAM_REFRESH] = _this_route()
    return body, {"Content-Type": "text/event-stream; charset=utf-8", SUBJECT_HEADER: subject}


def _this_route() -> Callable[[], object]:
    """It runs in a copy of this request's context, and so skips routing and every hook.

    It is called on the event loop, so it fails where it would have to replay a game.
    """
    request = this_request()
    context, view = copy_context(), current_app.view_functions[request.endpoint or ""]
    context.run(cached_only.set, True)
    return partial(context.run, view, **request.view_args or {})

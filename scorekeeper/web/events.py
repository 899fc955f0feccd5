"""A stream's latest event. The server shell holds the stream open and asks again on a change."""

import json

from flask import Response, request

SUBJECT_HEADER = "X-Stream-Subject"
HELD_OPEN = "scorekeeper.held_open"
"""Marks the shell's own requests for a fresh event, which no address should be charged for."""


def is_held_open() -> bool:
    """The shell sends only this reply's body, under headers of its own."""
    return HELD_OPEN in request.environ.get("asgi.scope", ())


def state_event(subject: str, data: object) -> Response:
    """`subject` is the id of the game, match or scorebook whose changes renew this event."""
    body = f"event: state\ndata: {json.dumps(data, separators=(',', ':'))}\n\n"
    return Response(body, mimetype="text/event-stream", headers={SUBJECT_HEADER: subject})

"""A stream's latest event. `server.streams` holds the connection and asks again on a change."""

import json

from flask import Response, request

SUBJECT_HEADER = "X-Stream-Subject"
STREAM_REFRESH = "scorekeeper.stream_refresh"
"""Marks the server's own request for a new event. It does not count towards any rate limit."""


def is_stream_refresh() -> bool:
    """If so, only the reply's body is sent, and its headers are not needed."""
    return STREAM_REFRESH in request.environ.get("asgi.scope", ())


def state_event(subject: str, data: object) -> Response:
    """`subject` is the id of the game, match or scorebook whose changes renew this event."""
    body = f"event: state\ndata: {json.dumps(data, separators=(',', ':'))}\n\n"
    return Response(body, mimetype="text/event-stream", headers={SUBJECT_HEADER: subject})

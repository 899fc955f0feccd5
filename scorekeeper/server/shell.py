"""Sends each request to the streams or to Flask."""

import asyncio
from typing import Any, cast
from wsgiref.types import WSGIApplication

from a2wsgi import WSGIMiddleware

from ..web.limits import body_limit, too_large_message
from .replies import App, Receive, Scope, Send, refusal, replaying
from .streams import Streams

BODY_SECONDS = 30.0


class Shell:
    def __init__(self, app: WSGIApplication, most_streams: int) -> None:
        self._flask = cast(App, WSGIMiddleware(cast(Any, app)))
        self.streams = Streams(self._flask, most_streams)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        polling = scope["query_string"] == b"once"
        if scope["method"] == "GET" and scope["path"].endswith("/stream") and not polling:
            return await self.streams.serve(scope, receive, send)
        # Read here, because a few half-sent posts would otherwise hold every Flask thread.
        try:
            async with asyncio.timeout(BODY_SECONDS):
                body = await _read_body(scope, receive)
        except TimeoutError:
            return await refusal(408, "timed_out", "The request did not arrive.").send_to(send)
        except OverflowError:
            return await refusal(413, "too_large", too_large_message(scope["path"])).send_to(send)
        except ConnectionError:
            return None
        await self._flask(_with_length(scope, len(body)), replaying(body), send)


async def _read_body(scope: Scope, receive: Receive) -> bytes:
    limit, body = body_limit(scope["path"]), bytearray()
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        raise OverflowError
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body += message.get("body", b"")
        if len(body) > limit:
            raise OverflowError
        if not message.get("more_body"):
            return bytes(body)


def _with_length(scope: Scope, length: int) -> Scope:
    """Flask reads nothing from a chunked body unless it is told the length."""
    framing = (b"content-length", b"transfer-encoding")
    headers = [header for header in scope["headers"] if header[0] not in framing]
    return {**scope, "headers": [*headers, (b"content-length", str(length).encode())]}

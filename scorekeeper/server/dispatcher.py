"""Sends each request to the streams or to Flask."""

import asyncio
from contextlib import suppress
from wsgiref.types import WSGIApplication

from ..web.limits import BODY_BYTES, BODY_SIZE_CHECK, LIMIT_HEADER
from .bridge import Bridge
from .replies import Receive, Reply, Scope, Send, refusal
from .streams import Streams

BODY_SECONDS = 30.0
UPLOAD_SECONDS = 120.0
MOST_UPLOADS = 2
"""Large bodies held in memory at once."""
_LINGER_SECONDS = 5.0


class _Refused(Exception):
    def __init__(self, reply: Reply, unread: bool) -> None:
        self.reply = reply
        self.unread = unread
        """Part of the body has not been read yet."""


class Dispatcher:
    def __init__(self, app: WSGIApplication, most_streams: int) -> None:
        self._flask = Bridge(app)
        self._uploads: set[int] = set()
        self.streams = Streams(self._flask, most_streams)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        polling = scope["query_string"] == b"once"
        if scope["method"] == "GET" and scope["path"].endswith("/stream") and not polling:
            return await self.streams.serve(scope, receive, send)
        try:
            # Read here, because a few half-sent posts would otherwise hold every Flask thread.
            body = await self._read_body(scope, receive)
            if body is not None:
                await self._flask.serve(_with_length(scope, len(body)), body, receive, send)
        except _Refused as refused:
            self._uploads.discard(id(scope))
            await _send_refusal(refused, scope, receive, send)
        finally:
            self._uploads.discard(id(scope))

    async def _read_body(self, scope: Scope, receive: Receive) -> bytes | None:
        """The whole body, or None if the client disconnected."""
        declared = int(dict(scope["headers"]).get(b"content-length", 0))
        limit, body, more = BODY_BYTES, bytearray(), True
        try:
            async with asyncio.timeout(BODY_SECONDS) as deadline:
                while True:
                    if (size := max(declared, len(body))) > limit:
                        limit = await self._check_size(scope, size, more)
                        deadline.reschedule(asyncio.get_running_loop().time() + UPLOAD_SECONDS)
                    if not more:
                        return bytes(body)
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        return None
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
        except TimeoutError:
            late = refusal(408, "timed_out", "The request did not arrive in time. Try again.")
            raise _Refused(late, unread=False) from None

    async def _check_size(self, scope: Scope, size: int, unread: bool) -> int:
        """Ask Flask, which knows routes and rights, how much this sender may send."""
        answer = await self._flask.answer({**_with_length(scope, size), BODY_SIZE_CHECK: True})
        if answer.status != 204:
            closing = [*answer.headers, (b"connection", b"close")]
            raise _Refused(answer._replace(headers=closing), unread)
        if len(self._uploads) >= MOST_UPLOADS:
            message = "Other large files are being imported. Try again in a minute."
            raise _Refused(refusal(429, "too_many_uploads", message), unread)
        self._uploads.add(id(scope))
        return int(dict(answer.headers)[LIMIT_HEADER.lower().encode()])


async def _send_refusal(refused: _Refused, scope: Scope, receive: Receive, send: Send) -> None:
    """Closing on a sender that is still writing resets the connection, which loses the reply."""
    reply, unread = refused.reply, refused.unread
    # A proxy closes as soon as it has the reply, so the body is thrown away first.
    if unread and b"expect" not in dict(scope["headers"]):
        unread = await _discard_body(receive)
    await reply.send_head(send)
    await send({"type": "http.response.body", "body": reply.body, "more_body": True})
    if unread:
        await _discard_body(receive)
    await send({"type": "http.response.body", "body": b""})


async def _discard_body(receive: Receive) -> bool:
    """True if there is still more of it after a few seconds."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_LINGER_SECONDS):
            while (await receive()).get("more_body", False):
                pass
            return False
    return True


def _with_length(scope: Scope, length: int) -> Scope:
    """Flask reads nothing from a chunked body unless it is told the length."""
    framing = (b"content-length", b"transfer-encoding")
    headers = [header for header in scope["headers"] if header[0] not in framing]
    return {**scope, "headers": [*headers, (b"content-length", str(length).encode())]}

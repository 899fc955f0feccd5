"""Holds Server-Sent Event streams open.

A Flask route whose path ends in `/stream` answers with one event, and names its subject in a
header. That alone serves a page that polls. Here the same route is run once after each change
to its subject, and the event goes to everyone who is listening at that path.
"""

import asyncio
from contextlib import suppress

from ..web.events import HELD_OPEN, SUBJECT_HEADER
from .replies import App, Receive, Scope, Send, refusal, reply_of

HEARTBEAT_SECONDS = 10.0
_HEARTBEAT = b"event: heartbeat\ndata: {}\n\n"
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
_BATCH = 16


class _Viewer:
    """Keeps only the latest event, so a slow reader skips ahead and holds nobody up."""

    def __init__(self) -> None:
        self.waiting = b""
        self.closed = False
        self.woken = asyncio.Event()

    def offer(self, event: bytes) -> None:
        self.waiting = event
        self.woken.set()

    def close(self) -> None:
        self.closed = True
        self.woken.set()


class _Feed:
    """The viewers of one path."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.viewers: set[_Viewer] = set()
        self.latest = b""
        self.stale = False
        self.task: asyncio.Task[None] | None = None


class Streams:
    def __init__(self, app: App, most: int) -> None:
        self._app = app
        self._most = most
        self._open = 0
        self._feeds: dict[str, dict[str, _Feed]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def changed(self, subjects: tuple[str, ...]) -> None:
        """Called from any thread, after a commit."""
        if self._loop and any(subject in self._feeds for subject in subjects):
            self._loop.call_soon_threadsafe(self._refresh, subjects)

    def close(self) -> None:
        self._most = 0
        for feeds in self._feeds.values():
            for feed in feeds.values():
                for viewer in feed.viewers:
                    viewer.close()

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._open >= self._most:
            message = "The server has all the streams it can hold. Poll instead."
            return await refusal(429, "too_many_streams", message).send_to(send)
        self._open += 1
        try:
            await self._serve(scope, receive, send)
        finally:
            self._open -= 1

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._loop = asyncio.get_running_loop()
        first = await reply_of(self._app, scope)
        subject = dict(first.headers).get(SUBJECT_HEADER.lower().encode(), b"").decode()
        if first.status != 200 or not subject or not self._most:
            return await first.send_to(send)
        feeds, path, viewer = self._feeds.setdefault(subject, {}), scope["path"], _Viewer()
        if path not in feeds:
            # What one viewer's cookies or query would change must never reach the others.
            host = [header for header in scope["headers"] if header[0] == b"host"]
            feeds[path] = _Feed({**scope, "headers": host, "query_string": b"", HELD_OPEN: True})
            feeds[path].latest = first.body
            # A change since that first event found nobody listening.
            self._start_refresh(feeds[path])
        feed = feeds[path]
        feed.viewers.add(viewer)
        viewer.offer(feed.latest)
        if feed.latest != first.body:
            # One of the two is behind, and only the refresh can tell which.
            viewer.waiting, feed.latest = b"", b""
            self._start_refresh(feed)
        try:
            await _relay(viewer, receive, send)
        finally:
            feed.viewers.discard(viewer)
            if not feed.viewers:
                del feeds[path]
            if not feeds:
                del self._feeds[subject]

    def _refresh(self, subjects: tuple[str, ...]) -> None:
        for subject in subjects:
            for feed in self._feeds.get(subject, {}).values():
                self._start_refresh(feed)

    def _start_refresh(self, feed: _Feed) -> None:
        feed.stale = True
        if feed.task is None or feed.task.done():
            feed.task = asyncio.create_task(self._render_and_offer(feed))

    async def _render_and_offer(self, feed: _Feed) -> None:
        while feed.stale:
            feed.stale = False
            reply = await reply_of(self._app, feed.scope)
            if reply.status == 200 and reply.body == feed.latest:
                continue
            feed.latest = reply.body if reply.status == 200 else b""
            for number, viewer in enumerate(list(feed.viewers), 1):
                if reply.status == 200:
                    viewer.offer(reply.body)
                else:
                    viewer.close()
                # A crowd woken all at once would keep the scorer's next tap waiting.
                if number % _BATCH == 0:
                    await asyncio.sleep(0)


async def _relay(viewer: _Viewer, receive: Receive, send: Send) -> None:
    async def watch_for_leaving() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        viewer.close()

    async def beat() -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            viewer.offer(viewer.waiting.removesuffix(_HEARTBEAT) + _HEARTBEAT)

    helpers = [asyncio.create_task(watch_for_leaving()), asyncio.create_task(beat())]
    try:
        with suppress(OSError):
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            while await viewer.woken.wait() and not viewer.closed:
                viewer.woken.clear()
                event, viewer.waiting = viewer.waiting, b""
                await send({"type": "http.response.body", "body": event, "more_body": True})
            await send({"type": "http.response.body", "body": b""})
    finally:
        for helper in helpers:
            helper.cancel()

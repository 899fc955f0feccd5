"""Holds Server-Sent Event streams open.

A Flask route whose path ends in `/stream` answers with one event, and names its subject in a
header. That alone serves a page that polls. Here the same route is run once after each change
to its subject, and the event goes to everyone who is listening at that path.
"""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from ..web.events import STREAM_REFRESH, SUBJECT_HEADER
from .bridge import Bridge
from .replies import Receive, Scope, Send, disconnection, refusal

HEARTBEAT_SECONDS = 10.0
_QUICK_RENDER_SECONDS = 0.01
SLOW_RENDER_SECONDS = 0.02
"""After a render this slow a feed pauses, or a busy wall would be redrawn without a break."""
_PAUSE_FACTOR = 19
"""The pause as a multiple of the render, which limits a feed to 5% of the server's time."""
_HEARTBEAT = b"event: heartbeat\ndata: {}\n\n"
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-accel-buffering", b"no"),
]
_BATCH = 16
_FEEDS_A_PASS = 3
_GIVE_WAY_SECONDS = 0.01
_SWEEP_SECONDS = 0.01


class _Viewer:
    """Keeps only the latest event, so a slow reader skips ahead and holds nobody up."""

    def __init__(self) -> None:
        self._latest = self._sent = b""
        self.closed = False
        self.woken = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._timer = self._loop.call_later(HEARTBEAT_SECONDS, self.woken.set)

    def offer(self, event: bytes) -> None:
        if event != self._latest:
            self._latest = event
            self.woken.set()

    def due(self) -> bytes:
        """Any new state, and a heartbeat if one is at least half due, which saves a write."""
        state = b"" if self._latest == self._sent else self._latest
        self._sent = self._latest
        if self._timer.when() - self._loop.time() > HEARTBEAT_SECONDS / 2:
            return state
        self._timer.cancel()
        self._timer = self._loop.call_later(HEARTBEAT_SECONDS, self.woken.set)
        return state + _HEARTBEAT

    def close(self) -> None:
        self.closed = True
        self._timer.cancel()
        self.woken.set()


class _Feed:
    """The viewers of one path."""

    def __init__(self, scope: Scope) -> None:
        # Drop the cookies and the query: every viewer of this path gets the same event.
        host = [header for header in scope["headers"] if header[0] == b"host"]
        self.scope: Scope = {**scope, "headers": host, "query_string": b"", STREAM_REFRESH: None}
        self.viewers: set[_Viewer] = set()
        self.latest = b""
        self.stale = False
        self.busy = False
        """It is queued, being rendered, or pausing after a slow render."""
        self.task: asyncio.Task[None] | None = None
        self.cost = 0.0
        """The CPU time of its last render."""

    def render(self, app: Bridge) -> bytes:
        """The route's event, or nothing if it has none now."""
        with self._timed():
            reply = app.call(self.scope)
        return reply.body if reply.status == 200 else b""

    def render_quickly(self) -> bytes | None:
        """The same on the event loop, which saves a hop to a thread. None if it may be slow."""
        if self.cost < _QUICK_RENDER_SECONDS and (rerun := self.scope[STREAM_REFRESH]):
            # Any failure is left to `render`, where Flask answers and logs it.
            with suppress(Exception), self._timed():
                return bytes(rerun()[0])
        return None

    @contextmanager
    def _timed(self) -> Iterator[None]:
        began = time.thread_time()
        yield
        self.cost = time.thread_time() - began


class Streams:
    def __init__(self, app: Bridge, most: int) -> None:
        self._app = app
        self._most = most
        self._open = 0
        self._threads = ThreadPoolExecutor(4, "renders")
        self._queue: deque[list[_Feed]] = deque()
        self._feeds: dict[str, dict[str, _Feed]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def changed(self, subjects: tuple[str, ...]) -> None:
        """Called from any thread, after a commit."""
        if self._loop and any(subject in self._feeds for subject in subjects):
            # The loop is gone if the server is stopping, but the commit stands.
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._refresh, subjects)

    async def refresh_all(self) -> None:
        """After a change to subjects unknown. One at a time, so that taps' own updates go first."""
        for subject in list(self._feeds):
            self._refresh((subject,))
            await asyncio.sleep(_SWEEP_SECONDS)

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
        first = await self._app.answer(scope)
        subject = dict(first.headers).get(SUBJECT_HEADER.lower().encode(), b"").decode()
        if first.status != 200 or not subject or not self._most:
            return await first.send_to(send)
        feeds, path, viewer = self._feeds.setdefault(subject, {}), scope["path"], _Viewer()
        feed = feeds.setdefault(path, _Feed(scope))
        feed.viewers.add(viewer)
        if feed.latest == first.body:
            viewer.offer(feed.latest)
        else:
            # Either may be out of date, since the game can change before the viewer is added.
            self._enqueue([feed])
        del first  # This frame lasts as long as the stream.
        try:
            await _relay(viewer, receive, send)
        finally:
            feed.viewers.discard(viewer)
            if not feed.viewers:
                del feeds[path]
            if not feeds:
                del self._feeds[subject]

    def _refresh(self, subjects: tuple[str, ...]) -> None:
        feeds = [feed for each in subjects for feed in self._feeds.get(each, {}).values()]
        # A tap changes a few feeds, but a rename may change those of a whole hall.
        for first in range(0, len(feeds), _FEEDS_A_PASS):
            self._enqueue(feeds[first : first + _FEEDS_A_PASS])

    def _enqueue(self, feeds: list[_Feed]) -> None:
        free = [feed for feed in feeds if not feed.busy]
        for feed in feeds:
            feed.stale = feed.busy = True
        if free:
            self._queue.append(free)
            if len(self._queue) == 1:
                self._schedule()

    def _schedule(self) -> None:
        """Each pass of the loop takes every waiting tap, and the feeds of at most one change.

        Under overload a feed therefore waits, and its one render covers all that it has missed.
        """
        if self._app.writes_are_behind:
            asyncio.get_running_loop().call_later(_GIVE_WAY_SECONDS, self._render_next)
        else:
            asyncio.get_running_loop().call_soon(self._render_next)

    def _render_next(self) -> None:
        feeds = self._queue.popleft()
        if self._queue:
            self._schedule()
        for feed in feeds:
            feed.stale = False
            event = feed.render_quickly() if len(feed.viewers) <= _BATCH else None
            if event is None:
                feed.task = asyncio.create_task(self._render_slowly(feed))
            else:
                feed.busy, feed.latest = False, event
                for viewer in feed.viewers:
                    viewer.offer(event)

    async def _render_slowly(self, feed: _Feed) -> None:
        try:
            feed.latest = await asyncio.wrap_future(self._threads.submit(feed.render, self._app))
            await _offer_all(list(feed.viewers), feed.latest)
            if feed.cost > SLOW_RENDER_SECONDS:
                await asyncio.sleep(min(_PAUSE_FACTOR * feed.cost, 2))
        finally:
            feed.busy = False
        if feed.stale and feed.viewers:
            self._enqueue([feed])


async def _offer_all(viewers: list[_Viewer], event: bytes) -> None:
    for number, viewer in enumerate(viewers, 1):
        if event:
            viewer.offer(event)
        else:
            viewer.close()
        # Yield between batches, so that the next tap does not wait for a whole crowd.
        if number % _BATCH == 0:
            await asyncio.sleep(0)


async def _relay(viewer: _Viewer, receive: Receive, send: Send) -> None:
    async def watch_for_leaving() -> None:
        await disconnection(receive)
        viewer.close()

    leaving = asyncio.create_task(watch_for_leaving())
    try:
        with suppress(OSError):
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            while await viewer.woken.wait() and not viewer.closed:
                viewer.woken.clear()
                await send({"type": "http.response.body", "body": viewer.due(), "more_body": True})
            await send({"type": "http.response.body", "body": b""})
    finally:
        viewer.close()
        leaving.cancel()

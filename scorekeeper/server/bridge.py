"""Calls the Flask app, which is WSGI, from the ASGI event loop.

Writes, pages, imports and exports each have their own threads, and one game or
scorebook uses one thread of each kind at a time. So a dear request delays only its own subject.
"""

import asyncio
import io
import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary
from wsgiref.types import WSGIApplication

from a2wsgi.wsgi import build_environ

from .replies import Receive, Reply, Scope, Send, disconnection, refusal

T = TypeVar("T")

MOST_TRANSFERS = 16
"""Imports under way or waiting, and as many exports of whole scorebooks."""
_MOST_WRITES = 8
_QUICK_SECONDS = 0.01
_TURN_SECONDS = 5.0
_SUBJECT_ID = re.compile(r"/\w{16}\b")


class _Transfers:
    """Threads for imports or exports. Jobs take turns, a piece of their reply at a time."""

    def __init__(self, name: str, threads: int, least_bytes: int) -> None:
        self.name, self.pool, self.open = name, ThreadPoolExecutor(threads, name), 0
        self._least_bytes = least_bytes
        self._turn = asyncio.Lock()

    async def run(self, context: Context, work: Callable[..., T], *arguments: object) -> T:
        """Each busy thread slows every tap, so a second is used only when a turn runs long."""
        async with self._turn:
            done = asyncio.wrap_future(self.pool.submit(context.run, work, *arguments))
            await asyncio.wait([done], timeout=_TURN_SECONDS)
        return await done

    def next_piece(self, chunks: Iterator[bytes]) -> bytes:
        """Empty at the end."""
        piece = b""
        while len(piece) < self._least_bytes and (chunk := next(chunks, None)) is not None:
            piece += chunk
        return piece


class Bridge:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._writes = ThreadPoolExecutor(_MOST_WRITES, "writes")
        self._free_writers = asyncio.Semaphore(_MOST_WRITES)
        self._unfinished_writes = 0
        self._pages = ThreadPoolExecutor(8, "pages")
        # An import's reply is its progress, so each line of it goes at once.
        self._imports = _Transfers("imports", threads=2, least_bytes=1)
        self._exports = _Transfers("exports", threads=1, least_bytes=8192)
        self._turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    @property
    def writes_are_behind(self) -> bool:
        """More than one slow write would explain."""
        return self._unfinished_writes > 1

    async def serve(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        path, posted = scope["path"], scope["method"] == "POST"
        if posted and path.endswith("/import"):
            await self._transfer(self._imports, scope, body, receive, send)
        elif posted:
            await (await self._write(scope, body)).send_to(send)
        elif path.startswith("/book/") and path.endswith("/export.txt"):
            await self._transfer(self._exports, scope, body, receive, send)
        else:
            await (await self.answer(scope, body)).send_to(send)

    async def answer(self, scope: Scope, body: bytes = b"") -> Reply:
        """The whole reply, from one of the threads for pages."""
        async with self._turn(scope):
            return await asyncio.wrap_future(self._pages.submit(self.call, scope, body))

    def call(self, scope: Scope, body: bytes = b"") -> Reply:
        """The whole reply, made on this thread."""
        head, chunks = self._begin(scope, body)
        try:
            return head._replace(body=b"".join(chunks))
        finally:
            _close(chunks)

    async def _write(self, scope: Scope, body: bytes) -> Reply:
        """Block the loop for a quick write, so that its reply goes out before viewers' updates.

        A backlog is therefore worked off one write at a time, which is quicker than several
        threads fighting over the GIL. Only writes that overrun run side by side.
        """
        async with self._turn(scope):
            self._unfinished_writes += 1
            try:
                async with self._free_writers:
                    write = self._writes.submit(self.call, scope, body)
                    with suppress(TimeoutError):
                        return write.result(_QUICK_SECONDS)
                    return await asyncio.wrap_future(write)
            finally:
                self._unfinished_writes -= 1

    def _turn(self, scope: Scope) -> asyncio.Lock:
        subject = _SUBJECT_ID.search(scope["path"])
        if subject is None:
            return asyncio.Lock()
        return self._turns.setdefault((scope["method"], subject[0]), asyncio.Lock())

    def _begin(self, scope: Scope, body: bytes) -> tuple[Reply, Iterable[bytes]]:
        started: list[Any] = []
        environ = cast(Any, build_environ)(scope, io.BytesIO(body))
        chunks = self._app(environ, cast(Any, lambda *head: started.extend(head)))
        headers = [(name.lower().encode(), value.encode("latin-1")) for name, value in started[1]]
        return Reply(int(started[0][:3]), headers, b""), chunks

    async def _transfer(
        self, jobs: _Transfers, scope: Scope, body: bytes, receive: Receive, send: Send
    ) -> None:
        """Make each piece only when the last has been sent, so a slow reader holds no thread."""
        if jobs.open >= MOST_TRANSFERS:
            message = f"Many other {jobs.name} are under way. Try again in a minute."
            return await refusal(429, "too_many_requests", message).send_to(send)
        # Flask keeps the request in context variables, which must follow it from thread to thread.
        context, left = Context(), asyncio.create_task(disconnection(receive))
        jobs.open += 1
        chunks: Iterable[bytes] = ()
        try:
            head, chunks = await jobs.run(context, self._begin, scope, body)
            await head.send_head(send)
            pieces = iter(chunks)
            while piece := await jobs.run(context, jobs.next_piece, pieces):
                # An import goes on to its end, so that a phone's falling asleep does not halve it.
                if left.done() and jobs is self._exports:
                    return
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body", "body": b""})
        finally:
            jobs.open -= 1
            left.cancel()
            jobs.pool.submit(context.run, _close, chunks)


def _close(chunks: Iterable[bytes]) -> None:
    getattr(chunks, "close", lambda: None)()

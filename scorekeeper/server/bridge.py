"""Runs the Flask app for the ASGI shell."""

import asyncio
import io
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, cast
from wsgiref.types import WSGIApplication

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ

from .replies import App, Reply, Scope, Send, replaying

_QUICK_SECONDS = 0.02


class Bridge:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._pool = cast(App, WSGIMiddleware(cast(Any, app)))
        self._writer = ThreadPoolExecutor(1, "writer")
        self._last_write: Future[Any] = self._writer.submit(int)

    async def serve(self, scope: Scope, body: bytes, send: Send) -> None:
        if scope["method"] != "POST" or scope["path"].endswith("/import"):
            return await self._pool(scope, replaying(body), send)
        await (await self._write(scope, body)).send_to(send)

    async def _write(self, scope: Scope, body: bytes) -> Reply:
        """On one thread, since SQLite takes one writer at a time.

        The loop stands still for a quick write: running beside it, the two would pass the GIL
        back and forth at every query and every socket. A slow disk or a lock lets it carry on.
        """
        behind = not self._last_write.done()
        write = self._writer.submit(self.answer_here, scope, body)
        self._last_write = write
        with suppress(TimeoutError):
            return write.result(0 if behind else _QUICK_SECONDS)
        return await asyncio.wrap_future(write)

    async def answer(self, scope: Scope) -> Reply:
        """The whole reply to a request with no body."""
        return await asyncio.to_thread(self.answer_here, scope)

    def answer_here(self, scope: Scope, body: bytes = b"") -> Reply:
        """On this thread and in one go, where a2wsgi would cross to the loop at every step."""
        started: list[Any] = []
        environ = cast(Any, build_environ)(scope, io.BytesIO(body))
        chunks: Any = self._app(environ, cast(Any, lambda *head: started.extend(head)))
        try:
            content = b"".join(chunks)
        finally:
            getattr(chunks, "close", lambda: None)()
        headers = [(name.lower().encode(), value.encode("latin-1")) for name, value in started[1]]
        return Reply(int(started[0][:3]), headers, content)

"""Calls the Flask app, which is WSGI, from the ASGI event loop."""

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
        """Run a POST on the one writer thread, since SQLite takes one writer at a time.

        The loop blocks for a quick write, so that the reply goes out before viewers' updates.
        In the crowd benchmark, a tap is 1.4x slower without. It never waits behind other writes.
        """
        behind = not self._last_write.done()
        write = self._writer.submit(self.call, scope, body)
        self._last_write = write
        with suppress(TimeoutError):
            return write.result(0 if behind else _QUICK_SECONDS)
        return await asyncio.wrap_future(write)

    async def answer(self, scope: Scope) -> Reply:
        """The whole reply to a request with no body."""
        return await asyncio.to_thread(self.call, scope)

    def call(self, scope: Scope, body: bytes = b"") -> Reply:
        """Call Flask on this thread. a2wsgi would switch to the loop for each chunk it sends."""
        started: list[Any] = []
        environ = cast(Any, build_environ)(scope, io.BytesIO(body))
        chunks: Any = self._app(environ, cast(Any, lambda *head: started.extend(head)))
        try:
            content = b"".join(chunks)
        finally:
            getattr(chunks, "close", lambda: None)()
        headers = [(name.lower().encode(), value.encode("latin-1")) for name, value in started[1]]
        return Reply(int(started[0][:3]), headers, content)

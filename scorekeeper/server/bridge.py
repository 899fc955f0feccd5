"""Calls the Flask app, which is WSGI, from the ASGI event loop."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from typing import Any, cast
from wsgiref.types import WSGIApplication

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ

from .replies import App, Reply, Scope, Send, replaying


class Bridge:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._pool = cast(App, WSGIMiddleware(cast(Any, app)))
        self._writer = ThreadPoolExecutor(1, "writer")

    async def serve(self, scope: Scope, body: bytes, send: Send) -> None:
        if scope["method"] != "POST" or scope["path"].endswith("/import"):
            return await self._pool(scope, replaying(body), send)
        # Posts share one thread, since SQLite takes one writer at a time.
        loop = asyncio.get_running_loop()
        reply = await loop.run_in_executor(self._writer, self.call, scope, body)
        await reply.send_to(send)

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

"""Starts and stops the production server."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import click
import uvicorn

from ..actions.starting import open_host_book
from ..config import Settings
from ..store import Store
from ..web import create_app
from .address import LinkBase
from .banner import banner
from .shell import Shell

MOST_STREAMS = 5000
_SPARE_FILES = 128


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, shell: Shell, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._shell = shell
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()

    async def on_tick(self, counter: int) -> bool:
        # On Windows, asyncio closes the listener for good if a client drops while connecting.
        if any(each.fileno() == -1 for server in self.servers for each in server.sockets):
            await super().startup()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for open replies, and a stream never ends by itself.
        self._shell.streams.close()
        await super().shutdown(sockets)


def serve(settings: Settings) -> None:
    host = settings.host or "0.0.0.0"
    _check_can_listen(host, settings.port)
    store, link_base = Store(settings.data), LinkBase(settings)
    book = open_host_book(store)
    shell = Shell(create_app(store, link_base, rate_limit=settings.rate_limit), _stream_cap())
    store.on_change = shell.streams.changed

    def announce() -> None:
        path = f"/join/{store.key('book', book.id, book.generation)}"
        blocks = "utf" in (sys.stdout.encoding or "").lower()
        folder = settings.data.resolve()
        click.echo(banner(link_base.candidates(), link_base(), path, folder, blocks=blocks))

    config = uvicorn.Config(
        shell,
        host=host,
        port=settings.port,
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_level="warning",
        access_log=False,  # It would record the keys in scoring links.
        server_header=False,
        proxy_headers=settings.trusted_proxy is not None,
        forwarded_allow_ips=settings.trusted_proxy,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=1,
    )
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            _Server(config, shell, announce).run()
    finally:
        store.db.close()


def _check_can_listen(host: str, port: int) -> None:
    """Only a trial: uvicorn binds its own socket, since one passed in stalls replies by 45 ms."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except OSError as failure:
        if failure.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop the other program, or choose another --port."
        else:
            message = f"Cannot listen on {host} port {port}: {failure.strerror}."
        raise click.ClickException(message) from failure


def _stream_cap() -> int:
    """Raise the open-file limit (256 on macOS) as far as allowed, and stay below it."""
    if sys.platform == "win32":
        return MOST_STREAMS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MOST_STREAMS
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return MOST_STREAMS
    with suppress(ValueError, OSError):
        raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    return min(MOST_STREAMS, max(soft * 3 // 4 - _SPARE_FILES, 1))

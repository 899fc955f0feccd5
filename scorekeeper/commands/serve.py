"""`scorekeeper serve`"""

import gc
import os
import re
import sys
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit

import click

from ..config import DEFAULT_PORT, Settings, data_folder


def _origin(ctx: click.Context, param: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url.strip())
        named = parts.hostname and re.fullmatch(r"[\w.:\[\]-]+", parts.netloc)
        usable = parts.scheme in ("http", "https") and bool(named) and parts.port != 0
    except ValueError:
        usable = False
    if not usable or parts.path.strip("/") or parts.query or parts.fragment:
        raise click.BadParameter("give an address with no path, such as https://crib.example.org")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _proxies(ctx: click.Context, param: click.Parameter, given: str | None) -> str | None:
    """uvicorn would take a mistyped address without a word, and then trust nobody."""
    if given is None:
        return None
    try:
        return ",".join(str(ip_network(each.strip())) for each in given.split(","))
    except ValueError:
        raise click.BadParameter("give the proxy's IP address, such as 127.0.0.1") from None


@click.command("serve")
@click.option("--host", envvar="SCOREKEEPER_HOST", help="Listen here.  [default: every interface]")
@click.option(
    "--port",
    envvar="SCOREKEEPER_PORT",
    type=click.IntRange(1, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="Listen on this port.",
)
@click.option(
    "--data", envvar="SCOREKEEPER_DATA", type=Path, metavar="DIR", help="Keep the games here."
)
@click.option(
    "--public-url",
    envvar="SCOREKEEPER_PUBLIC_URL",
    metavar="URL",
    callback=_origin,
    help="The address that links and QR codes carry.",
)
@click.option(
    "--trusted-proxy",
    envvar="SCOREKEEPER_TRUSTED_PROXY",
    metavar="ADDRESS",
    callback=_proxies,
    help="Believe the X-Forwarded headers that come from this address.",
)
def command(
    host: str | None,
    port: int,
    data: Path | None,
    public_url: str | None,
    trusted_proxy: str | None,
) -> None:
    """Start the app."""
    from ..server.run import serve

    # Full collections are made rare: each stops every table while it walks every cached game.
    gc.set_threshold(1000, 2, 2000)
    # A tap gives up the GIL at each query, and would wait 5 ms each time for a busy thread.
    sys.setswitchinterval(0.0002)

    rate_limit = os.environ.get("SCOREKEEPER_RATE_LIMIT", "").lower() != "off"
    serve(Settings(data_folder(data), host or None, port, public_url, trusted_proxy, rate_limit))

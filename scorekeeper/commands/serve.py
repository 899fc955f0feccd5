"""`scorekeeper serve`"""

import os
from pathlib import Path
from urllib.parse import urlsplit

import click

from ..config import DEFAULT_PORT, Settings, default_data_folder


def _origin(ctx: click.Context, param: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or parts.path.strip("/") or parts.query or parts.fragment:
        raise click.BadParameter("give an address with no path, such as https://crib.example.org")
    return f"{parts.scheme}://{parts.netloc.lower()}"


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

    rate_limit = os.environ.get("SCOREKEEPER_RATE_LIMIT", "").lower() != "off"
    serve(
        Settings(data or default_data_folder(), host, port, public_url, trusted_proxy, rate_limit)
    )

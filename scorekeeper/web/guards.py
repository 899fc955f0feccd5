"""The cross-site check on requests, and the headers and compression of replies."""

import zlib
from urllib.parse import urlsplit

from flask import Flask, Response, request

from ..rules.errors import CribbageError
from .events import is_stream_refresh
from .links import link_base

_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_COMPRESSIBLE = ("text/html", "application/json", "image/svg+xml", "text/plain", "text/csv")


class CrossSite(CribbageError):
    pass


def install(app: Flask) -> None:
    app.before_request(_refuse_cross_site)
    app.after_request(_finish)


def gzipped(body: bytes, level: int) -> bytes:
    """Clearing zlib's full-size tables takes longer than compressing a tap's reply."""
    window = min(max(len(body).bit_length(), 10), 15)
    packer = zlib.compressobj(level, wbits=16 + window, memLevel=window - 7)
    return packer.compress(body) + packer.flush()


def accepts_gzip() -> bool:
    offered = request.environ.get("HTTP_ACCEPT_ENCODING", "")
    # Parsed only when it holds weights, which browsers do not send.
    return request.accept_encodings["gzip"] > 0 if ";" in offered else "gzip" in offered


def _refuse_cross_site() -> None:
    """Check Origin, since browsers send no Sec-Fetch headers over plain http."""
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    source = request.environ.get("HTTP_ORIGIN") or request.environ.get("HTTP_REFERER")
    if source is None:
        return
    scheme, _, rest = source.partition("://")
    host = rest.partition("/")[0]
    ours = host and (host == request.host or host == urlsplit(link_base()).netloc)
    if not ours or (request.is_secure and scheme != "https"):
        raise CrossSite("cross_site", "That came from another site, so it was refused.")


def _finish(response: Response) -> Response:
    if is_stream_refresh():
        return response
    headers = response.headers
    headers.add("X-Content-Type-Options", "nosniff")
    # Static files hold nobody's words, and a first load would pay for these headers on each.
    if request.endpoint == "static" and response.status_code == 200:
        return response
    headers.setdefault("Cache-Control", "no-store")
    headers.add("Content-Security-Policy", _POLICY)
    # "no-referrer" would also blank the Origin that the check above relies on.
    headers.add("Referrer-Policy", "same-origin")
    headers.add("Vary", "HX-Request, Accept-Encoding")
    plain = not response.is_streamed and "Content-Encoding" not in headers
    if plain and response.mimetype in _COMPRESSIBLE and accepts_gzip():
        body = response.get_data()
        if len(body) > 500:
            response.set_data(gzipped(body, 2))
            headers.add("Content-Encoding", "gzip")
    return response

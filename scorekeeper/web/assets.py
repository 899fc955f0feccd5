"""Puts a hash of `static/` in each static file's address, so browsers can cache it for good."""

import hashlib
import mimetypes
from pathlib import Path
from typing import Any

from flask import Flask, Response, request

STATIC_PATH = "/static/<version>"
_TEXT = ("text/css", "text/javascript")
_CACHE_FOR_GOOD = "public, max-age=31536000, immutable"


def install(app: Flask) -> None:
    # Windows registries often call these text/plain, which a browser then refuses.
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/svg+xml", ".svg")
    mimetypes.add_type("application/manifest+json", ".webmanifest")
    assert app.static_folder
    current = folder_version(Path(app.static_folder))

    @app.url_defaults
    def add_version(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values["version"] = current

    def send(version: str, filename: str) -> Response:
        response = app.send_static_file(filename)
        # These would add kilobytes to a first load.
        for name in ("Content-Disposition", "Last-Modified"):
            response.headers.remove(name)
        # A page opened before an upgrade asks for the old version. It gets today's file, uncached.
        if version == current:
            _cache_for_good(response)
        # The server adds its own. This comes last, because each check of an ETag adds one.
        response.headers.remove("Date")
        return response

    app.view_functions["static"] = send


def _cache_for_good(response: Response) -> None:
    response.headers["Cache-Control"] = _CACHE_FOR_GOOD
    if response.status_code == 200 and response.mimetype in _TEXT:
        response.set_etag("1")  # The address already names the version.
        response.make_conditional(request)
        response.headers.remove("Accept-Ranges")
        response.content_type = response.mimetype  # The page gives the charset.


def folder_version(folder: Path) -> str:
    """One hash for the whole folder, because scripts import each other by relative address."""
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]

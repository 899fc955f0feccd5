"""Static files, compressed once and cached by content."""

import hashlib
from functools import cache

from flask import Flask, Response, abort

from ..config import RESOURCES
from .guards import accepts_gzip, gzipped

# Not from `mimetypes`: Windows registries often call a script text/plain.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".wav": "audio/wav",
    ".mp4": "video/mp4",
    ".webmanifest": "application/manifest+json",
}


def install(app: Flask) -> None:
    folder = RESOURCES / "static"
    paths = [path for path in sorted(folder.rglob("*")) if path.suffix in _TYPES]
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    # One stamp for the whole folder, so that scripts can import each other by relative path.
    current = hashlib.sha256(b"".join(files.values())).hexdigest()[:10]
    app.jinja_env.globals["asset"] = lambda name: f"/static/{current}/{name}"

    @cache
    def compressed(name: str) -> bytes:
        return gzipped(files[name], 9)

    @app.get("/static/<stamp>/<path:name>")
    def static(stamp: str, name: str) -> Response:
        if name not in files:
            abort(404)
        response = Response(files[name], mimetype=_TYPES[name[name.rindex(".") :]])
        if accepts_gzip() and len(compressed(name)) < len(files[name]):
            response.set_data(compressed(name))
            response.headers["Content-Encoding"] = "gzip"
        lasting = "public, max-age=31536000, immutable"
        response.headers["Cache-Control"] = lasting if stamp == current else "no-cache"
        response.headers["Vary"] = "Accept-Encoding"
        return response

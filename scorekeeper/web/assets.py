"""Static files, compressed once and cached by content."""

import hashlib
from functools import lru_cache

from flask import Flask, Response, abort

from ..config import RESOURCES
from .bundles import join_scripts, join_styles
from .guards import accepts_gzip, gzipped

# Not from `mimetypes`: Windows registries often call a script text/plain.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".mp4": "video/mp4",
    ".webmanifest": "application/manifest+json",
}
_JOINS = {"css": join_styles, "js": join_scripts}


def install(app: Flask) -> None:
    folder = RESOURCES / "static"
    paths = [path for path in sorted(folder.rglob("*")) if path.suffix in _TYPES]
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    # One stamp for the whole folder, since a bundle may draw on any of it.
    current = hashlib.sha256(b"".join(files.values())).hexdigest()[:10]
    app.jinja_env.globals["asset"] = lambda name: f"/static/{current}/{name}"

    @lru_cache(maxsize=128)
    def plain_and_compressed(name: str) -> tuple[bytes, bytes]:
        """A name such as "css/tokens+base.css" asks for those files as one."""
        folder, _, stem = name.rpartition(".")[0].partition("/")
        join = _JOINS.get(folder) if name.endswith(f".{folder}") else None
        body = join(files, stem.split("+")) if join else files[name]
        return body, gzipped(body, 9)

    @app.get("/static/<stamp>/<path:name>")
    def static(stamp: str, name: str) -> Response:
        try:
            plain, compressed = plain_and_compressed(name)
        except KeyError:
            abort(404)
        response = Response(plain, mimetype=_TYPES[name[name.rindex(".") :]])
        if accepts_gzip() and len(compressed) < len(plain):
            response.set_data(compressed)
            response.headers["Content-Encoding"] = "gzip"
        lasting = "public, max-age=31536000, immutable"
        response.headers["Cache-Control"] = lasting if stamp == current else "no-cache"
        response.headers["Vary"] = "Accept-Encoding"
        return response

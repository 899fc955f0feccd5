"""What a browser keeps for when the server is out of reach: three pages and their files.

The pages hold no player's data. Scripts fill them from what the phone has saved.
"""

import json
import re
from contextlib import suppress
from functools import cache

from flask import Blueprint, Response, render_template, url_for

from ...config import RESOURCES
from ...gamelog.entry_json import Json
from ...rules.match import SCALES
from ...rules.names import NAME_LIMIT
from ...store.errors import NotFound
from ...table.draft import Draft
from ...table.scene import Scene
from ..assets import folder_version
from ..context import store
from ..game.snapshot import form_fields, whole_snapshot
from ..home.setup import CHOICES, LAYOUTS, Setup
from ..home.start import own_games, usual_setup
from .tables import BLANK_ID, blank_tables

blueprint = Blueprint("kit", __name__)

_STATIC = RESOURCES / "static"
_WORKER = _STATIC / "js/offline/worker.js"
_IN_A_PAGE = re.compile(r'"/static/\w+/([^"]+\.(?:js|css|svg|webmanifest))"')
_IN_A_FILE = re.compile(r'["(](\.\.?/[\w./-]+\.(?:js|css|woff2))[")]')
_KEPT_FOR_A_YEAR = {"Cache-Control": "private, max-age=31536000"}
"""On plain http, this is all that lets a page open with no server."""


@blueprint.get("/service-worker.js")
def worker() -> Response:
    """Its text changes with any file or template, which makes browsers fetch them afresh."""
    source = f"self.kit = {json.dumps(_kit())};\n{_WORKER.read_text(encoding='utf-8')}"
    return Response(source, mimetype="text/javascript")


@blueprint.get("/offline/kit")
def contents() -> Json:
    """The files to keep, this phone's unfinished games, its usual set-up and the display sheet."""
    listed, games = own_games(), []
    for game in listed:
        if not game.result.ending:
            with suppress(NotFound):
                stored = store().game(game.id)
                games.append(whole_snapshot(stored, Scene(stored.history, Draft())))
    setup = usual_setup(listed)
    usual = [*form_fields(setup).items(), *(("name", name) for name in setup.typed)]
    return _kit() | {
        "games": games,
        "usual": usual,
        "display": render_template("home/display.html"),
    }


@blueprint.get("/offline/")
def home() -> tuple[str, dict[str, str]]:
    # With the players counting, the form has every field. The script hides what does not apply.
    setups = [
        Setup(layout_id, target=layout.format.target, counting="own")
        for layout_id, layout in LAYOUTS.items()
    ]
    page = render_template("offline/home.html", setups=setups, name_limit=NAME_LIMIT, **CHOICES)
    return page, _KEPT_FOR_A_YEAR


@blueprint.get("/offline/table")
def table() -> tuple[str, dict[str, str]]:
    blanks = {"tables": blank_tables(), "game_id": BLANK_ID, "scales": SCALES, "kept": True}
    return render_template("offline/table.html", **blanks), _KEPT_FOR_A_YEAR


@blueprint.get("/offline/count")
def counter() -> tuple[str, dict[str, str]]:
    return render_template("offline/counter.html"), _KEPT_FOR_A_YEAR


def _kit() -> Json:
    return {
        "version": _version(),
        "files": [url_for("static", filename=name) for name in _kept_files()],
        "pages": {name: url_for(f"kit.{name}") for name in ("home", "table", "counter")},
    }


@cache
def _version() -> str:
    return folder_version(_STATIC) + folder_version(RESOURCES / "templates")


@cache
def _kept_files() -> list[str]:
    """Whatever the three pages name, and whatever those files name in turn."""
    pages = "".join(page()[0] for page in (home, table, counter))
    paths = [(_STATIC / name).resolve() for name in set(_IN_A_PAGE.findall(pages))]
    for path in paths:
        source = path.read_text(encoding="utf-8") if path.suffix in (".js", ".css") else ""
        named = {(path.parent / name).resolve() for name in _IN_A_FILE.findall(source)}
        paths += named - set(paths)
    names = (path.relative_to(_STATIC.resolve()).as_posix() for path in paths)
    # Few names need these letters, and the system's font can stand in for them.
    return sorted(name for name in names if "latin-ext" not in name)

"""Handing out links, and opening them."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from ...actions.starting import replace_scoring_key
from ...store.games import StoredGame, deleted_game
from .. import access
from ..context import store
from ..links import is_local_only, join_url, link_base, watch_url

blueprint = Blueprint("sharing", __name__)


@blueprint.get("/join/<key>")
def join(key: str) -> Response:
    """Move the key into a cookie, and so out of the address bar."""
    if book := access.book_opened_by(key):
        access.hold_book(book)
        return redirect(url_for("home.page"), 303)
    if match := access.match_opened_by(key):
        game_id = store().current_game(match.id)
        if game_id is None:
            raise deleted_game()
        access.hold_match(key)
        return redirect(url_for("table.page", game_id=game_id), 303)
    raise access.WrongKey(
        "wrong_key", "This link is wrong or has been replaced. Ask for a new one."
    )


@blueprint.get("/table/<game_id>/share")
def sheet(game_id: str) -> str:
    return _sheet(access.game_to_score(game_id), scoring="scoring" in request.args)


@blueprint.post("/table/<game_id>/share")
def replace(game_id: str) -> str:
    stored = replace_scoring_key(store(), access.game_to_score(game_id))
    access.hold_match(access.scoring_key(stored))
    return _sheet(stored, scoring=True, replaced=True)


def _sheet(stored: StoredGame, *, scoring: bool, replaced: bool = False) -> str:
    return render_template(
        "game/sheets/share.html",
        stored=stored,
        url=join_url(access.scoring_key(stored)) if scoring else watch_url(stored.match_id),
        scoring=scoring,
        replaced=replaced,
        local_only=is_local_only(link_base()),
    )

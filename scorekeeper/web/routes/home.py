"""The home page: start a game, or go back to one."""

from contextlib import suppress

from flask import Blueprint, redirect, render_template, request, url_for
from htmx_flask import make_response
from werkzeug import Response

from ...actions.starting import start_game
from ...rules.errors import CribbageError, Illegal, Unreadable
from ...rules.formats import TARGETS
from ...store.listing import Listed, games_of_book, games_of_match
from ...store.players import Player
from .. import access
from ..book_pages import players_in
from ..context import from_htmx, store
from ..cutting import Cutting
from ..errors import status_of
from ..limits import count_new_game
from ..setup import LAYOUTS, Setup

blueprint = Blueprint("home", __name__)

GAMES_LISTED = 12
_LAST_STARTED = "last_game"


@blueprint.get("/")
def page() -> str:
    games = _own_games()
    return _render("home.html", _usual_setup(games), games=games)


@blueprint.post("/setup")
def redraw() -> str:
    return _render("parts/setup.html", Setup.read(request.form), open=True)


@blueprint.post("/cut")
def cut() -> str:
    setup = Setup.read(request.form)
    names = setup.history().game.players
    # With four, the cut picks the partners too, unless the players would rather keep their own.
    pairs = len(setup.layout.sides) == 2 and len(names) == 4
    for_partners = pairs and "keep_partners" not in request.form
    cutting = Cutting(names, request.form.get("cut", ""), for_partners=for_partners)
    return _render("sheets/cut.html", setup, cutting=cutting, pairs=pairs)


@blueprint.post("/games")
def start() -> Response | tuple[str, int]:
    setup = Setup.read(request.form).spelt_as(_players())
    try:
        history, terms = setup.history(), setup.terms.checked()
    except (Illegal, Unreadable) as refusal:
        template = "parts/setup.html" if from_htmx() else "home.html"
        return _render(template, setup, error=refusal, games=_own_games()), status_of(refusal)
    count_new_game()
    stored = start_game(store(), access.own_book().id, history, terms)
    access.keep_cookie(_LAST_STARTED, stored.id)
    table = url_for("table.page", game_id=stored.id)
    response: Response = make_response(redirect=table) if from_htmx() else redirect(table, 303)
    return response


def _render(template: str, setup: Setup, **values: object) -> str:
    book = next(iter(access.kept_books()), None)
    choices = {"layouts": LAYOUTS, "targets": TARGETS, "players": players_in(book) if book else []}
    return render_template(template, setup=setup, book=book, **choices, **values)


def _players() -> list[Player]:
    return [player for book in access.kept_books()[:1] for player in players_in(book)]


def _own_games() -> list[Listed]:
    """This scorebook's games, and any unfinished ones that this phone was invited to score."""
    books, matches = access.kept_books(), access.joined_matches()
    with store().db.read() as sql:
        games = games_of_book(sql, books[0].id, GAMES_LISTED) if books else []
        joined = [game for match in matches for game in games_of_match(sql, match.id)]
    return [game for game in joined if not game.result.ending and game not in games] + games


def _usual_setup(games: list[Listed]) -> Setup:
    """The choices of this phone's last game, or else of the scorebook's."""
    latest = sorted(games, key=lambda game: game.started)[-1:]
    for game_id in (request.cookies.get(_LAST_STARTED, ""), *(game.id for game in latest)):
        with suppress(CribbageError):
            stored = store().game(game_id)
            return Setup.like(stored.history.game, store().match(stored).terms)
    return Setup()

"""A scorebook's games in play and the day's standings, for a television."""

import time
from contextlib import suppress

from flask import Blueprint, Response, render_template

from ...rules.game import Game
from ...rules.match import SCALES
from ...store.books import Book
from ...store.errors import NotFound
from ...store.listing import ListedGame
from ..access import book_to_read
from ..context import store
from ..events import state_event
from ..links import shared_url
from . import wall_day

blueprint = Blueprint("wall", __name__, url_prefix="/book/<read_id>/wall")

MOST_FULL_BOARDS = 4
MOST_LARGE_STANDINGS = 12
_GRIDS = (1, 2, 4, 6, 9, 12, 16, 20)
"""How many tables each of the stylesheet's layouts holds."""


@blueprint.get("")
def page(read_id: str) -> str:
    url = shared_url(".page", read_id=read_id)
    return _render("book/wall/page.html", book_to_read(read_id), url=url)


@blueprint.get("/stream")
def stream(read_id: str) -> Response:
    book = book_to_read(read_id)
    return state_event(book.id, _render("book/wall/live.html", book))


def _render(template: str, book: Book, **values: object) -> str:
    now = time.time()
    games = wall_day.games_of_the_day(store().games_since(book.id, now - wall_day.LOOK_BACK), now)
    tables, standings = wall_day.tables(games, now), wall_day.standings(games)
    return render_template(
        template,
        book=book,
        tables=tables,
        grid=next((size for size in _GRIDS if size >= len(tables)), _GRIDS[-1]),
        boards=_positions(tables) if len(tables) <= MOST_FULL_BOARDS else {},
        standings=standings,
        crowded=len(standings) > MOST_LARGE_STANDINGS,
        scale=SCALES[wall_day.SCALE],
        day_begins=wall_day.DAY_BEGINS,
        **values,
    )


def _positions(tables: list[ListedGame]) -> dict[str, Game]:
    positions = {}
    for table in tables:
        with suppress(NotFound):  # A damaged game still has its summary.
            positions[table.id] = store().game(table.id).history.game
    return positions

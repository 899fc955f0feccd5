"""A scorebook's games in play and the day's standings, for a television."""

import time
from contextlib import suppress

from flask import Blueprint, render_template

from ...rules.game import Game
from ...rules.match import SCALES
from ...store.books import Book
from ...store.errors import NotFound
from ...store.listing import ListedGame
from ..access import book_to_read
from ..context import store
from ..events import Event, state_event
from ..links import shared_url
from . import wall_day
from .wall_layout import layout_for

blueprint = Blueprint("wall", __name__, url_prefix="/book/<read_id>/wall")


@blueprint.get("")
def page(read_id: str) -> str:
    url = shared_url(".page", read_id=read_id)
    return _render("book/wall/page.html", book_to_read(read_id), url=url)


@blueprint.get("/stream")
def stream(read_id: str) -> Event:
    book = book_to_read(read_id)
    return state_event(book.id, _render("book/wall/live.html", book))


def _render(template: str, book: Book, **values: object) -> str:
    now = time.time()
    games = wall_day.games_of_the_day(store().games_since(book.id, now - wall_day.LOOK_BACK), now)
    tables, standings = wall_day.tables(games, now), wall_day.standings(games)
    idle = {table.id for table in tables if wall_day.is_idle(table, now)}
    layout = layout_for(len(tables), len(idle), len(standings))
    return render_template(
        template,
        book=book,
        tables=tables,
        idle=idle,
        layout=layout,
        boards=_positions(tables) if layout.whole_boards else {},
        standings=standings,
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

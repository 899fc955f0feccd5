"""A game's note and typed date, and rewriting a result that was recorded by its score."""

from typing import NamedTuple

from ..gamelog.history import History
from ..gamelog.stored import dump_entry, dump_setup
from .database import Sql
from .listing import summarise
from .players import seat_players


class GameDetails(NamedTuple):
    started: float
    zone: int | None = None
    """Minutes east of UTC, if the date was typed."""
    note: str = ""


def details_of(sql: Sql, game_id: str) -> GameDetails:
    query = "SELECT started, zone, note FROM games WHERE id = ?"
    return GameDetails(*sql.execute(query, (game_id,)).fetchone())


def set_details(sql: Sql, game_id: str, details: GameDetails) -> None:
    """A new date moves `updated` with it, or the game would stay in its old day's standings."""
    sql.execute(
        "UPDATE games SET updated = CASE started WHEN ?1 THEN updated ELSE ?1 END,"
        " started = ?1, zone = ?2, note = ?3 WHERE id = ?4",
        (*details, game_id),
    )


def replace_log(sql: Sql, book_id: str, game_id: str, history: History, started: float) -> None:
    for table in ("entries", "seats", "tallies"):
        sql.execute(f"DELETE FROM {table} WHERE game_id = ?", (game_id,))
    sql.execute(
        "UPDATE games SET setup = ?, version = ?, summary = ?, renamings = '[]', edits = edits + 1"
        " WHERE id = ?",
        (dump_setup(history.start), history.version, summarise(history.game), game_id),
    )
    sql.executemany(
        "INSERT INTO entries (game_id, version, body) VALUES (?, ?, ?)",
        [(game_id, entry.id, dump_entry(entry)) for entry in history.log],
    )
    seat_players(sql, book_id, game_id, history.game.players, started)

"""Ended games with the players in their seats, and the cached tally of each."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from .database import Sql
from .listing import Summary, read_summary


class EndedGame(NamedTuple):
    id: str
    started: float
    version: int
    summary: Summary
    seats: list[tuple[int, int]]
    """The id and the seat of each named player."""
    tally: bytes | None = None
    """The cached tally, if there is one for this version of the game."""


def ended_games_of_book(sql: Sql, book_id: str) -> list[EndedGame]:
    """In the order of play, without tallies."""
    rows = sql.execute(
        "SELECT id, started, version, CAST(summary AS BLOB), player_id, seat"
        " FROM games JOIN seats ON game_id = id"
        " WHERE book_id = ? AND over = 1 AND deleted IS NULL AND present"
        " ORDER BY started, games.rowid",
        (book_id,),
    )
    return [
        EndedGame(game_id, started, version, summary, [row[4:] for row in seats])
        for (game_id, started, version, stored), seats in groupby(rows, key=lambda row: row[:4])
        if (summary := read_summary(stored))
    ]


def ended_games_of_player(sql: Sql, player_id: int) -> list[EndedGame]:
    """In the order of play, with any tallies."""
    rows = sql.execute(
        "SELECT id, started, games.version, CAST(summary AS BLOB), CAST(body AS BLOB)"
        " FROM seats JOIN games ON id = seats.game_id"
        " LEFT JOIN tallies ON tallies.game_id = id AND tallies.version = games.version"
        " WHERE player_id = ? AND present AND over AND deleted IS NULL"
        " ORDER BY started, games.rowid",
        (player_id,),
    ).fetchall()
    seats = _seats_in_games_of(sql, player_id)
    return [
        EndedGame(game_id, started, version, summary, seats[game_id], tally)
        for game_id, started, version, stored, tally in rows
        if (summary := read_summary(stored))
    ]


def save_tally(sql: Sql, game: EndedGame, tally: str) -> None:
    sql.execute("REPLACE INTO tallies VALUES (?, ?, ?)", (game.id, game.version, tally))


def _seats_in_games_of(sql: Sql, player_id: int) -> dict[str, list[tuple[int, int]]]:
    rows = sql.execute(
        "SELECT game_id, other.player_id, other.seat FROM seats own JOIN seats other"
        " USING (game_id) WHERE own.player_id = ? AND own.present AND other.present",
        (player_id,),
    )
    seats = defaultdict(list)
    for game_id, other, seat in rows.fetchall():
        seats[game_id].append((other, seat))
    return seats

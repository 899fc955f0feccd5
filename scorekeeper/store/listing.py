"""Lists of games, read from their summaries so that none is replayed."""

import json
from typing import Any, NamedTuple

from ..rules.formats import Sides
from ..rules.game import Game
from ..rules.match import Result
from .database import Sql


class Listed(NamedTuple):
    id: str
    match_id: str
    number: int
    started: float
    updated: float
    players: tuple[str, ...]
    sides: Sides
    result: Result

    def side_name(self, side: int) -> str:
        return " & ".join(self.players[seat] for seat in self.sides[side])


_SELECT = "SELECT id, match_id, number, started, updated, summary FROM games WHERE deleted IS NULL"


def summarise(game: Game) -> str:
    result = Result.of(game)._asdict()
    return json.dumps({"players": game.players, "sides": game.rules.sides, **result})


def games_of_book(sql: Sql, book_id: str, limit: int, offset: int = 0) -> list[Listed]:
    """Unfinished games first, then the newest."""
    query = f"{_SELECT} AND book_id = ? ORDER BY over, started DESC LIMIT ? OFFSET ?"
    return _listed(sql.execute(query, (book_id, limit, offset)).fetchall())


def games_since(sql: Sql, book_id: str, since: float) -> list[Listed]:
    """The games started or touched since a time, in the order they were started."""
    # Each half has an index of its own, so that years of finished games are never read.
    recent = f"{_SELECT} AND book_id = ?1 AND updated >= ?2"
    query = f"{recent} AND over = 0 UNION ALL {recent} AND over = 1 ORDER BY started"
    return _listed(sql.execute(query, (book_id, since)).fetchall())


def games_of_match(sql: Sql, match_id: str) -> list[Listed]:
    query = f"{_SELECT} AND match_id = ? ORDER BY number"
    return _listed(sql.execute(query, (match_id,)).fetchall())


def current_game(sql: Sql, match_id: str) -> str | None:
    """The unfinished game that was touched last, or else the match's last game."""
    row = sql.execute(
        "SELECT id FROM games WHERE match_id = ? AND deleted IS NULL"
        " ORDER BY over, CASE WHEN over THEN number ELSE updated END DESC LIMIT 1",
        (match_id,),
    ).fetchone()
    return str(row[0]) if row else None


def game_after(sql: Sql, match_id: str, number: int) -> str | None:
    row = sql.execute(
        "SELECT id FROM games WHERE match_id = ? AND number > ? AND deleted IS NULL"
        " ORDER BY number LIMIT 1",
        (match_id, number),
    ).fetchone()
    return str(row[0]) if row else None


def _listed(rows: list[Any]) -> list[Listed]:
    games = []
    for game_id, match_id, number, started, updated, summary in rows:
        try:
            data = json.loads(summary)
            scores, skunks = tuple(data["scores"]), tuple(data["skunks"])
            result = Result(data["target"], scores, skunks, data["ending"], data["winner"])
            players, sides = tuple(data["players"]), tuple(map(tuple, data["sides"]))
        except (ValueError, KeyError, TypeError):
            continue  # One damaged game must not take the list with it.
        games.append(Listed(game_id, match_id, number, started, updated, players, sides, result))
    return games

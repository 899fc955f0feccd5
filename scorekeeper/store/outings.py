"""Each player's ended games, with a tally that is worked out once for each version of a game."""

import json
import time
from collections import defaultdict
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from ..insight.records import Outing
from ..insight.tally import Tally, tally_game
from .database import Database, Sql
from .errors import NotFound, StorageError
from .games import replay
from .listing import read_summary

TALLY_SECONDS = 0.5
"""How long one request may spend replaying. After a big import, the page asks again."""


class Outings(NamedTuple):
    by_player: dict[int, list[Outing]]
    waiting: int
    """How many games have yet to be tallied."""


def book_outings(sql: Sql, book_id: str) -> dict[int, list[Outing]]:
    """Every player's results in the order of play, without tallies."""
    rows = sql.execute(
        "SELECT id, started, CAST(summary AS BLOB), player_id, seat"
        " FROM games JOIN seats ON game_id = id"
        " WHERE book_id = ? AND over = 1 AND deleted IS NULL AND present"
        " ORDER BY started, games.rowid",
        (book_id,),
    )
    outings = defaultdict(list)
    for (game_id, started, stored), seats in groupby(rows, key=lambda row: row[:3]):
        if summary := read_summary(stored):
            for *_, player_id, seat in seats:
                side = summary.side(seat)
                outings[player_id].append(Outing(game_id, started, summary.result, side))
    return outings


def shared_outings(db: Database, player_id: int) -> Outings:
    """The outings of everybody in this player's games, with their tallies."""
    with db.read() as sql:
        games = sql.execute(
            "SELECT id, started, games.version, CAST(summary AS BLOB), CAST(body AS BLOB)"
            " FROM seats JOIN games ON id = seats.game_id"
            " LEFT JOIN tallies ON tallies.game_id = id AND tallies.version = games.version"
            " WHERE player_id = ? AND present AND over AND deleted IS NULL"
            " ORDER BY started, games.rowid",
            (player_id,),
        ).fetchall()
        seated = _tablemates(sql, player_id)
    tallies = {game_id: _load(body) for game_id, *_, body in games}
    missing = [(game_id, version) for game_id, _, version, *_ in games if tallies[game_id] is None]
    fresh = _catch_up(db, missing)
    tallies |= fresh
    outings = defaultdict(list)
    for game_id, started, _, stored, _ in games:
        if summary := read_summary(stored):
            by_seat = dict(enumerate(tallies[game_id] or ()))
            for other, seat in seated[game_id]:
                side, tally = summary.side(seat), by_seat.get(seat)
                outings[other].append(Outing(game_id, started, summary.result, side, tally))
    return Outings(outings, len(missing) - len(fresh))


def _tablemates(sql: Sql, player_id: int) -> dict[str, list[tuple[int, int]]]:
    rows = sql.execute(
        "SELECT game_id, other.player_id, other.seat FROM seats own JOIN seats other"
        " USING (game_id) WHERE own.player_id = ? AND own.present AND other.present",
        (player_id,),
    )
    seated = defaultdict(list)
    for game_id, other, seat in rows.fetchall():
        seated[game_id].append((other, seat))
    return seated


def _catch_up(db: Database, games: list[tuple[str, int]]) -> dict[str, list[Tally]]:
    """Replay with no lock held, and then save in one short write, so that no tap waits long."""
    fresh, rows, deadline = {}, [], time.monotonic() + TALLY_SECONDS
    for game_id, version in games:
        try:
            with db.read() as sql:
                fresh[game_id] = tally_game(replay(sql, game_id))
        except NotFound:
            fresh[game_id] = []
        rows.append((game_id, version, json.dumps(fresh[game_id], separators=(",", ":"))))
        if time.monotonic() >= deadline:
            break
    if rows:
        # A full disk should not hide the records: they can be worked out again.
        with suppress(StorageError), db.write() as sql:
            sql.executemany("REPLACE INTO tallies VALUES (?, ?, ?)", rows)
    return fresh


def _load(body: bytes | None) -> list[Tally] | None:
    if body is None:
        return None
    try:
        return [_tally(*each) for each in json.loads(body.decode())]
    except (ValueError, TypeError):
        return None


def _tally(form: str, first: bool | None, *rest: Any) -> Tally:
    hands, cribs, pegging, best, mugged, plain = rest
    counts = (tuple(hands), tuple(cribs), tuple(pegging))
    return Tally(form, first, *counts, tuple(map(tuple, best)), tuple(mugged), plain)

"""Games and their logs."""

import logging
import threading
from collections import OrderedDict
from typing import NamedTuple

from ..record.entries import Entry
from ..record.history import History
from ..record.stored import dump_entry, dump_setup, load_entry, load_setup
from .database import Sql
from .errors import NotFound
from .keys import new_id
from .listing import summarise
from .matches import StoredMatch

CACHED_GAMES = 600

# Whatever garbled JSON, or JSON of the wrong shape, can raise on its way through a replay.
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, AssertionError)


class StoredGame(NamedTuple):
    id: str
    match_id: str
    book_id: str
    number: int
    """Its place in the match, from 1."""
    started: float
    match_generation: int
    book_generation: int
    history: History
    damaged: bool
    """The log breaks off, and `history` is its good part."""


class Games:
    """Loads games, keeping the latest replays so that a tap costs the same all game long."""

    def __init__(self) -> None:
        self._replayed: OrderedDict[str, History] = OrderedDict()
        self._lock = threading.Lock()

    def load(self, sql: Sql, game_id: str) -> StoredGame:
        row = sql.execute(
            "SELECT match_id, games.book_id, number, started,"
            " matches.generation, books.generation, version FROM games"
            " JOIN matches ON matches.id = match_id JOIN books ON books.id = games.book_id"
            " WHERE games.id = ? AND deleted IS NULL",
            (game_id,),
        ).fetchone()
        if row is None:
            raise NotFound("no_such_game", "There is no such game. Check the link.")
        match_id, book_id, number, started, match_generation, book_generation, version = row
        history = self._replayed.get(game_id)
        if history is None or history.version < version:
            history = _replay(sql, game_id, history)
            self.remember(game_id, history)
        generations = (match_generation, book_generation)
        damaged = history.version < version
        return StoredGame(
            game_id, match_id, book_id, number, started, *generations, history, damaged
        )

    def remember(self, game_id: str, history: History) -> None:
        """Only for a history that is committed: a log never changes, it only grows."""
        with self._lock:
            self._replayed[game_id] = history
            self._replayed.move_to_end(game_id)
            if len(self._replayed) > CACHED_GAMES:
                self._replayed.popitem(last=False)


def add_game(sql: Sql, match: StoredMatch, number: int, history: History, started: float) -> str:
    game_id, game = new_id(), history.game
    place = (game_id, match.id, match.book_id, number, started)
    sql.execute(
        "INSERT INTO games (id, match_id, book_id, number, started,"
        " setup, version, updated, summary, over) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*place, dump_setup(history.start), history.version, started, summarise(game), game.over),
    )
    sql.executemany(
        "INSERT INTO entries (game_id, version, body) VALUES (?, ?, ?)",
        [(game_id, entry.id, dump_entry(entry)) for entry in history.log],
    )
    return game_id


def add_entry(
    sql: Sql, stored: StoredGame, after: History, request_id: str | None, fingerprint: str | None
) -> None:
    """Append the last entry of `after`."""
    entry: Entry = after.log[-1]
    sql.execute(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?)",
        (stored.id, entry.id, request_id, fingerprint, dump_entry(entry)),
    )
    sql.execute(
        "UPDATE games SET version = ?, updated = ?, summary = ? WHERE id = ?",
        (entry.id, entry.at, summarise(after.game), stored.id),
    )
    # Apart, because naming an indexed column rewrites its index even when the value is the same.
    if after.game.over != stored.history.game.over:
        sql.execute("UPDATE games SET over = ? WHERE id = ?", (after.game.over, stored.id))


def fingerprint_of(sql: Sql, game_id: str, request_id: str) -> str | None:
    query = "SELECT fingerprint FROM entries WHERE game_id = ? AND request_id = ?"
    row = sql.execute(query, (game_id, request_id)).fetchone()
    return str(row[0]) if row else None


def _replay(sql: Sql, game_id: str, history: History | None) -> History:
    """Carry a replay on to the end of the log, or as far as it can be read."""
    try:
        if history is None:
            query = "SELECT CAST(setup AS BLOB) FROM games WHERE id = ?"
            history = History(load_setup(sql.execute(query, (game_id,)).fetchone()[0].decode()))
        rows = sql.execute(
            "SELECT version, CAST(body AS BLOB) FROM entries"
            " WHERE game_id = ? AND version > ? ORDER BY version",
            (game_id, history.version),
        )
        for version, body in rows.fetchall():
            if version != history.version + 1:
                break
            history = history.after(load_entry(version, body.decode()))
    except _DAMAGE as damage:
        logging.getLogger(__name__).warning("A game's log is damaged: %r", damage)
    if history is None:
        raise NotFound("damaged_game", "This game's record is damaged. Restore it from a backup.")
    return history

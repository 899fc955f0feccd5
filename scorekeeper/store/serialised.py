"""A game made ready for its rows, so that an import holds little memory and no lock for long."""

import json
import zlib
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from ..gamelog.history import History
from ..gamelog.stored import dump_entry, dump_setup, load_entry, load_setup
from ..rules.names import fold_name
from .database import Sql
from .details import GameDetails
from .ids import new_id
from .listing import summarise
from .matches import StoredMatch
from .players import seat_players

_BYTES_A_GAME, _BYTES_AN_ENTRY = 1000, 40
"""About what rows and indexes add to the text that they hold."""


class SerialisedGame(NamedTuple):
    setup: str
    summary: str
    over: bool
    line_ups: tuple[tuple[str, ...], ...]
    """The players at the start, and after each change of name."""
    version: int
    log: bytes
    size: int
    """About how many bytes of disk it takes."""
    renamings: str = "[]"

    @classmethod
    def of(cls, history: History) -> "SerialisedGame":
        players = (history.start.players, *(step.after.players for step in history.steps))
        log = "\n".join(map(dump_entry, history.log)).encode()
        return cls(
            dump_setup(history.start),
            summarise(history.game),
            history.game.over,
            tuple(names for names, _ in groupby(players)),
            history.version,
            zlib.compress(log, 1),
            _BYTES_A_GAME + _BYTES_AN_ENTRY * history.version + len(log),
        )

    @property
    def entries(self) -> list[tuple[int, str]]:
        bodies = zlib.decompress(self.log).decode().split("\n")
        return list(enumerate(bodies[: self.version], 1))

    def history(self) -> History:
        return History(load_setup(self.setup)).replay(load_entry(*row) for row in self.entries)

    def renamed(self, names: Mapping[str, str]) -> "SerialisedGame":
        """As if these folded names had been changed in the scorebook, unless two would be one."""
        used = {fold_name(name) for names_then in self.line_ups for name in names_then}
        changes = {old: names[old] for old in used & names.keys()}
        clash = len(used | {*map(fold_name, changes.values())}) < len(used) + len(changes)
        if clash or not changes:
            return self
        line_ups = tuple(
            tuple(changes.get(fold_name(name), name) for name in each) for each in self.line_ups
        )
        return self._replace(
            summary=json.dumps(json.loads(self.summary) | {"players": line_ups[-1]}),
            line_ups=line_ups,
            renamings=json.dumps([(self.version, *change) for change in changes.items()]),
        )


def add_serialised(
    sql: Sql,
    match: StoredMatch,
    number: int,
    game: SerialisedGame,
    details: GameDetails,
    origin: str,
) -> str:
    game_id = new_id()
    sql.execute(
        "INSERT INTO games (id, match_id, book_id, number, origin, started, zone, note, updated,"
        " setup, version, summary, over, renamings)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(game_id, match.id, match.book_id, number, origin, *details, details.started),
            *(game.setup, game.version, game.summary, game.over, game.renamings),
        ),
    )
    _add_seats_and_entries(sql, match.book_id, game_id, game, details.started)
    return game_id


def replace_log(sql: Sql, book_id: str, game_id: str, game: SerialisedGame, started: float) -> None:
    """Only for a recorded result, whose log holds no play that could be lost."""
    for table in ("entries", "seats", "tallies"):
        sql.execute(f"DELETE FROM {table} WHERE game_id = ?", (game_id,))
    sql.execute(
        "UPDATE games SET setup = ?, version = ?, summary = ?, renamings = ?, edits = edits + 1"
        " WHERE id = ?",
        (game.setup, game.version, game.summary, game.renamings, game_id),
    )
    _add_seats_and_entries(sql, book_id, game_id, game, started)


def _add_seats_and_entries(
    sql: Sql, book_id: str, game_id: str, game: SerialisedGame, started: float
) -> None:
    for names in game.line_ups:
        seat_players(sql, book_id, game_id, names, started)
    sql.executemany(
        "INSERT INTO entries (game_id, version, body) VALUES (?, ?, ?)",
        [(game_id, *row) for row in game.entries],
    )

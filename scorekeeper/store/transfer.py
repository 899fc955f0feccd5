"""What exports and imports need to know of a scorebook's games."""

import json
from contextlib import suppress
from typing import NamedTuple

from ..gamelog.stored import load_setup
from ..notation.identity import Identity, digest
from ..rules.formats import Rules
from ..rules.match import Terms
from ..rules.names import fold_name
from .database import Sql
from .listing import Summary, read_summary


class IdentifiedGame(NamedTuple):
    id: str
    match_id: str
    started: float
    deleted: bool
    identity: Identity
    terms: Terms
    zone: int | None = None
    note: str = ""
    version: int = 0
    stored_summary: bytes = b""

    @property
    def summary(self) -> Summary | None:
        return read_summary(self.stored_summary)


_SELECT = (
    "SELECT games.id, match_id, started, deleted IS NOT NULL, origin, zone, note,"
    " version, CAST(summary AS BLOB), scale, first_to, next_dealer"
    " FROM games JOIN matches ON matches.id = match_id WHERE {} ORDER BY games.rowid"
)


def origin_of(identity: Identity) -> str:
    return f"{identity.game} {identity.match}"


def identified_games_of_book(sql: Sql, book_id: str) -> list[IdentifiedGame]:
    """Deleted games too, in the order they were added."""
    return _identified_games(sql, "games.book_id = ?", book_id)


def identified_games_of_match(sql: Sql, match_id: str) -> list[IdentifiedGame]:
    return _identified_games(sql, "match_id = ? AND deleted IS NULL", match_id)


def logged_version(sql: Sql, game_id: str) -> int:
    return int(sql.execute("SELECT version FROM games WHERE id = ?", (game_id,)).fetchone()[0])


def rules_of_match(sql: Sql, match_id: str) -> Rules | None:
    """None if it has no game that can be read."""
    query = "SELECT setup FROM games WHERE match_id = ? AND deleted IS NULL LIMIT 1"
    try:
        return load_setup(sql.execute(query, (match_id,)).fetchone()[0]).rules
    except (ValueError, LookupError, TypeError):
        return None


def next_number(sql: Sql, match_id: str) -> int:
    query = "SELECT coalesce(max(number), 0) + 1 FROM games WHERE match_id = ? AND deleted IS NULL"
    return int(sql.execute(query, (match_id,)).fetchone()[0])


def _identified_games(sql: Sql, where: str, value: str) -> list[IdentifiedGame]:
    rows = sql.execute(_SELECT.format(where), (value,)).fetchall()
    # A rematch of an imported game has no origin, and belongs to the match that was imported.
    matches = {row[1]: name for row in rows if (name := (row[4] or "").partition(" ")[2])}
    return [
        IdentifiedGame(
            game_id,
            match_id,
            started,
            bool(deleted),
            Identity(
                origin.partition(" ")[0] if " " in (origin or "") else digest(game_id),
                matches.get(match_id) or digest(match_id),
            ),
            Terms(*rest[4:]),
            *rest[:4],
        )
        for game_id, match_id, started, deleted, origin, *rest in rows
    ]


def former_names(sql: Sql, book_id: str) -> dict[str, list[str]]:
    """Each name that was renamed or merged away, folded, with what it became: the latest first."""
    rows = sql.execute(
        "SELECT CAST(renamings AS BLOB) FROM games WHERE book_id = ? AND renamings != '[]'"
        " GROUP BY 1 ORDER BY max(rowid) DESC",
        (book_id,),
    )
    names: dict[str, list[str]] = {}
    for (stored,) in rows:
        with suppress(ValueError, TypeError):  # A damaged game tells nothing.
            became: dict[str, str] = {}
            for _, old, new in reversed(json.loads(stored)):
                became[old] = became.get(fold_name(new), new)
                names.setdefault(old, []).append(became[old])
    return names

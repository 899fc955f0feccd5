"""All the SQL."""

from collections.abc import Callable
from pathlib import Path

from ..config import DATABASE_NAME
from ..rules.match import Match, Result
from .database import Database
from .games import Games, StoredGame
from .keys import KeyKind, make_key
from .listing import games_of_match
from .matches import find_match


class Store:
    """One data folder, open."""

    def __init__(self, folder: Path) -> None:
        self.db = Database(folder / DATABASE_NAME)
        self.games = Games()
        self.on_change: Callable[[tuple[str, ...]], None] = lambda subjects: None
        """Told the ids of the games, matches and scorebooks that a commit changed."""
        with self.db.read() as sql:
            self._secret: bytes = sql.execute("SELECT value FROM secret").fetchone()[0]

    def game(self, game_id: str) -> StoredGame:
        with self.db.read() as sql:
            return self.games.load(sql, game_id)

    def match(self, stored: StoredGame) -> Match:
        """A game's match, up to and including that game."""
        with self.db.read() as sql:
            match, games = find_match(sql, stored.match_id), games_of_match(sql, stored.match_id)
        assert match is not None
        earlier = [game.result for game in games if game.number < stored.number]
        return Match.latest(match.terms, (*earlier, Result.of(stored.history.game)))

    def key(self, kind: KeyKind, subject: str, generation: int) -> str:
        return make_key(self._secret, kind, subject, generation)

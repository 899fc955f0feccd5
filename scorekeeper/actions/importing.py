"""Brings written games into a scorebook. The whole file is checked before any of it is saved."""

import pickle
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from ..gamelog.compare import entries_to_catch_up, has_passed_through
from ..gamelog.entries import MOST_ENTRIES
from ..gamelog.history import History
from ..notation import WrittenGame, count_games, read_games
from ..notation.identity import Identities, Identity, digest
from ..notation.times import local_moment, started_at
from ..rules.match import Terms
from ..store import Store
from ..store.books import add_book
from ..store.database import Sql
from ..store.errors import NotFound, StorageError
from ..store.games import StoredGame, add_entries, add_game, game_with_origin, replay
from ..store.ids import new_id
from ..store.matches import StoredMatch, add_match, find_match
from ..store.transfer import (
    IdentifiedGame,
    identified_games_of_book,
    next_number,
    origin_of,
    rules_of_match,
)
from ..wording.numbers import counted
from .entering import TooLarge
from .pacing import Progress, with_pauses

MOST_GAMES = 20_000
_MOST_NAMED = 5

ImportResult = Literal["added", "updated", "same", "behind", "deleted", "different"]
_RESULT_WORDS: dict[ImportResult, str] = {
    "added": "added",
    "updated": "brought up to date",
    "same": "already here",
    "behind": "already here, and further on than in the file",
    "deleted": "deleted here, and left deleted",
    "different": "scored differently here, and left alone",
}


class ImportJob:
    """The import of one file: run `check`, then `save`, then read `report`."""

    def __init__(self, store: Store, book_id: str) -> None:
        self._store, self._book_id = store, book_id
        # Pickled: in benchmarks.transfer, plain histories triple the server's memory.
        self._checked: list[tuple[Identity, bytes]] = []
        self._results: Counter[ImportResult] = Counter()
        self._different: list[str] = []
        with store.db.read() as sql:
            games = identified_games_of_book(sql, book_id)
        self._games = {existing.identity.game: existing for existing in games}
        self._matches = {existing.identity.match: existing.match_id for existing in games}

    @property
    def new_games(self) -> int:
        return len({identity.game for identity, _ in self._checked} - self._games.keys())

    @property
    def report(self) -> list[str]:
        counts = [(self._results[result], words) for result, words in _RESULT_WORDS.items()]
        lines = [f"{counted(n, 'game')} {words}" for n, words in counts if n]
        if self._different:
            more = ["and others"] * (len(self._different) > _MOST_NAMED)
            lines[-1] += ": " + "; ".join(self._different[:_MOST_NAMED] + more)
            lines.append("To add a game beside the one here, remove its “Game:” line")
        return [f"{line}." for line in lines]

    def check(self, text: str) -> Iterator[Progress]:
        total, identities = count_games(text), Identities()
        for done, written in enumerate(with_pauses(read_games(text)), 1):
            if done > MOST_GAMES:
                message = f"A file holds up to {MOST_GAMES:,} games. Import it in parts."
                raise TooLarge("too_many_games", message)
            self._checked.append((identities.of(written), zlib.compress(pickle.dumps(written), 1)))
            yield Progress("Checking", done, max(done, total))

    def save(self) -> Iterator[Progress]:
        """A transaction for each game, so that no tap waits behind the whole file."""
        try:
            for done, (identity, pickled) in enumerate(with_pauses(self._checked), 1):
                written = pickle.loads(zlib.decompress(pickled))
                self._results[self.save_game(written, identity)[0]] += 1
                yield Progress("Saving", done, len(self._checked))
        except StorageError as failure:
            if not self._results:
                raise
            cause = failure.message.replace(" Nothing was saved yet.", "")
            advice = "Import the file again for the rest: no game is added twice."
            message = f"{cause} So far: {' '.join(self.report)} {advice}"
            raise StorageError(failure.code, message) from failure
        finally:
            self._store.on_change((self._book_id,))

    def save_game(self, written: WrittenGame, identity: Identity) -> tuple[ImportResult, str]:
        """What became of a game, and its id here."""
        started, existing = (
            started_at(written, time.time(), None)[0],
            self._games.get(identity.game),
        )
        if existing is None:
            return self._add(written, identity, started)
        result = "deleted" if existing.deleted else self._reconcile(existing, written.history)
        if result == "different":
            game = written.history.game
            sides = " v ".join(map(game.side_name, range(len(game.pegs))))
            self._different.append(f"{sides}, {local_moment(started).date()}")
        return result, existing.id

    def _add(
        self, written: WrittenGame, identity: Identity, started: float
    ) -> tuple[ImportResult, str]:
        origin = origin_of(identity)
        with self._store.db.write() as sql:
            # Another import of the same file may be running.
            if game_id := game_with_origin(sql, self._book_id, origin):
                return "same", game_id
            match = self._match_for(sql, written, identity)
            number = next_number(sql, match.id)
            game_id = add_game(sql, match, number, written.history, started, origin)
        self._matches[identity.match] = match.id
        self._games[identity.game] = IdentifiedGame(
            game_id, match.id, started, deleted=False, identity=identity, terms=match.terms
        )
        self._store.on_change((match.id,))
        return "added", game_id

    def _match_for(self, sql: Sql, written: WrittenGame, identity: Identity) -> StoredMatch:
        match = find_match(sql, self._matches.get(identity.match, ""))
        # Games with different rules cannot share a match's board and standings.
        if match and rules_of_match(sql, match.id) in (None, written.history.start.rules):
            return match
        return add_match(sql, self._book_id, written.terms or Terms())

    def _reconcile(self, existing: IdentifiedGame, imported: History) -> ImportResult:
        """Compare a stored game with its imported copy, and append any further entries."""
        try:
            with self._store.db.read() as sql:
                history = replay(sql, existing.id)
        except NotFound:
            return "different"
        if has_passed_through(history, imported):
            return "same" if has_passed_through(imported, history) else "behind"
        with self._store.db.write() as sql:
            stored = self._store.games.load(sql, existing.id)
            entries = None if stored.damaged else entries_to_catch_up(stored.history, imported)
            if entries is None or stored.history.version + len(entries) > MOST_ENTRIES:
                return "different"
            # Dated with the game, or an old one would turn up in today's standings.
            at = max([existing.started, *[entry.at for entry in stored.history.log]])
            for entry in entries:
                after = stored.history.after(entry._replace(at=at))
                add_entries(sql, stored, after, None, None)
                stored = stored._replace(history=after)
        self._store.on_change((stored.id, stored.match_id))
        return "updated"


def import_game(store: Store, book_id: str | None, written: WrittenGame) -> StoredGame:
    """Return the scorebook's copy if it matches or can be extended, or else add a new game."""
    if book_id is None:
        with store.db.write() as sql:
            book_id = add_book(sql).id
    job = ImportJob(store, book_id)
    result, game_id = job.save_game(written, Identities().of(written))
    if result not in ("added", "updated", "same"):
        new_identity = Identity(digest(new_id()), digest(new_id()))
        _, game_id = job.save_game(written, new_identity)
    store.on_change((book_id,))
    return store.game(game_id)

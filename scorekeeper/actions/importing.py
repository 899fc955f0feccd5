"""Brings written games into a scorebook. The whole file is checked before any of it is saved."""

import pickle
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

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
from ..store.games import StoredGame, add_entry, add_game, game_with_origin, replay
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
from .pacing import Progress, in_turns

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


class _CheckedGame(NamedTuple):
    identity: Identity
    started: float
    terms: Terms
    packed: bytes
    """Its history. Thousands of them, unpacked, would fill a small server's memory."""

    @classmethod
    def of(cls, written: WrittenGame, identity: Identity) -> "_CheckedGame":
        packed = zlib.compress(pickle.dumps(written.history), 1)
        return cls(identity, started_at(written, time.time()), written.terms or Terms(), packed)

    def unpack(self) -> History:
        history: History = pickle.loads(zlib.decompress(self.packed))
        return history


class ImportJob:
    """The import of one file: run `check`, then `save`, then read `report`."""

    def __init__(self, store: Store, book_id: str) -> None:
        self._store, self._book_id = store, book_id
        self._checked: list[_CheckedGame] = []
        self._results: Counter[ImportResult] = Counter()
        self._different: list[str] = []
        with store.db.read() as sql:
            games = identified_games_of_book(sql, book_id)
        self._games = {existing.identity.game: existing for existing in games}
        self._matches = {existing.identity.match: existing.match_id for existing in games}

    @property
    def new_games(self) -> int:
        return len({each.identity.game for each in self._checked} - self._games.keys())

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
        for done, written in enumerate(in_turns(read_games(text)), 1):
            if done > MOST_GAMES:
                message = f"A file holds up to {MOST_GAMES:,} games. Import it in parts."
                raise TooLarge("too_many_games", message)
            self._checked.append(_CheckedGame.of(written, identities.of(written)))
            yield Progress("Checking", done, max(done, total))

    def save(self) -> Iterator[Progress]:
        """A transaction for each game, so that no tap waits behind the whole file."""
        try:
            for done, checked in enumerate(in_turns(self._checked), 1):
                self._results[self.take(checked)[0]] += 1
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

    def take(self, checked: _CheckedGame) -> tuple[ImportResult, str]:
        """What became of a game, and its id here."""
        history, existing = checked.unpack(), self._games.get(checked.identity.game)
        if existing is None:
            return self._add(checked, history)
        result = "deleted" if existing.deleted else self._reconcile(existing, history)
        if result == "different":
            sides = " v ".join(map(history.game.side_name, range(len(history.game.pegs))))
            self._different.append(f"{sides}, {local_moment(checked.started).date()}")
        return result, existing.id

    def _add(self, checked: _CheckedGame, history: History) -> tuple[ImportResult, str]:
        identity, origin = checked.identity, origin_of(checked.identity)
        with self._store.db.write() as sql:
            # Another import of the same file may be running.
            if game_id := game_with_origin(sql, self._book_id, origin):
                return "same", game_id
            match = self._match_for(sql, checked, history)
            number = next_number(sql, match.id)
            game_id = add_game(sql, match, number, history, checked.started, origin)
        self._matches[identity.match] = match.id
        place = (game_id, match.id, checked.started)
        self._games[identity.game] = IdentifiedGame(*place, False, identity, match.terms)
        self._store.on_change((match.id,))
        return "added", game_id

    def _match_for(self, sql: Sql, checked: _CheckedGame, history: History) -> StoredMatch:
        match = find_match(sql, self._matches.get(checked.identity.match, ""))
        # Games with different rules cannot share a match's board and standings.
        if match and rules_of_match(sql, match.id) in (None, history.start.rules):
            return match
        return add_match(sql, self._book_id, checked.terms)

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
                add_entry(sql, stored, after, None, None)
                stored = stored._replace(history=after)
        self._store.on_change((stored.id, stored.match_id))
        return "updated"


def import_game(store: Store, book_id: str | None, written: WrittenGame) -> StoredGame:
    """Return the scorebook's copy if it matches or can be extended, or else add a new game."""
    if book_id is None:
        with store.db.write() as sql:
            book_id = add_book(sql).id
    job, checked = ImportJob(store, book_id), _CheckedGame.of(written, Identities().of(written))
    result, game_id = job.take(checked)
    if result not in ("added", "updated", "same"):
        apart = Identity(digest(new_id()), digest(new_id()))
        _, game_id = job.take(checked._replace(identity=apart))
    store.on_change((book_id,))
    return store.game(game_id)

"""Brings written games into a scorebook. The whole file is checked before any of it is kept."""

import pickle
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..gamelog.compare import entries_to_catch_up, has_passed_through
from ..gamelog.entries import MOST_ENTRIES
from ..gamelog.history import History
from ..notation import Written, count_games, read_games
from ..notation.identity import Identities, Identity, one_way
from ..notation.times import local_moment, started_at
from ..rules.match import Terms
from ..store import Store
from ..store.books import add_book
from ..store.database import Sql
from ..store.errors import NotFound, StorageError
from ..store.games import StoredGame, add_entry, add_game, game_with_origin, replay
from ..store.matches import StoredMatch, add_match, find_match
from ..store.tokens import new_id
from ..store.transfer import Kept, kept_in_book, next_number, origin_of, rules_of_match
from .entering import TooLarge
from .pacing import Progress, in_turns

MOST_GAMES = 20_000
_MOST_NAMED = 5

Fate = Literal["added", "updated", "same", "behind", "deleted", "different"]
_FATES: dict[Fate, str] = {
    "added": "added",
    "updated": "brought up to date",
    "same": "already here",
    "behind": "already here, and further on than in the file",
    "deleted": "deleted here, and left deleted",
    "different": "scored differently here, and left alone",
}


class _Arrival(NamedTuple):
    identity: Identity
    started: float
    terms: Terms
    packed: bytes
    """Its history. Thousands of them, unpacked, would fill a small server's memory."""

    @classmethod
    def of(cls, written: Written, identity: Identity) -> "_Arrival":
        packed = zlib.compress(pickle.dumps(written.history), 1)
        return cls(identity, started_at(written, time.time()), written.terms or Terms(), packed)

    def unpack(self) -> History:
        history: History = pickle.loads(zlib.decompress(self.packed))
        return history


class Import:
    """One file on its way in: run `check`, then `save`, then read `report`."""

    def __init__(self, store: Store, book_id: str) -> None:
        self._store, self._book_id = store, book_id
        self._arrivals: list[_Arrival] = []
        self._fates: Counter[Fate] = Counter()
        self._different: list[str] = []
        with store.db.read() as sql:
            games = kept_in_book(sql, book_id)
        self._games = {kept.identity.game: kept for kept in games}
        self._matches = {kept.identity.match: kept.match_id for kept in games}

    @property
    def new_games(self) -> int:
        return len({each.identity.game for each in self._arrivals} - self._games.keys())

    @property
    def report(self) -> list[str]:
        counts = [(self._fates[fate], words) for fate, words in _FATES.items()]
        lines = [f"{n:,} game{'s' * (n != 1)} {words}" for n, words in counts if n]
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
            self._arrivals.append(_Arrival.of(written, identities.of(written)))
            yield Progress("Checking", done, max(done, total))

    def save(self) -> Iterator[Progress]:
        """A transaction for each game, so that no tap waits behind the whole file."""
        try:
            for done, arrival in enumerate(in_turns(self._arrivals), 1):
                self._fates[self.take(arrival)[0]] += 1
                yield Progress("Saving", done, len(self._arrivals))
        except StorageError as failure:
            if not self._fates:
                raise
            cause = failure.message.replace(" Nothing was saved yet.", "")
            advice = "Import the file again for the rest: no game is added twice."
            message = f"{cause} So far: {' '.join(self.report)} {advice}"
            raise StorageError(failure.code, message) from failure
        finally:
            self._store.on_change((self._book_id,))

    def take(self, arrival: _Arrival) -> tuple[Fate, str]:
        """What became of a game, and its id here."""
        history, kept = arrival.unpack(), self._games.get(arrival.identity.game)
        if kept is None:
            return self._add(arrival, history)
        fate = "deleted" if kept.deleted else self._reconcile(kept, history)
        if fate == "different":
            sides = " v ".join(map(history.game.side_name, range(len(history.game.pegs))))
            self._different.append(f"{sides}, {local_moment(arrival.started).date()}")
        return fate, kept.id

    def _add(self, arrival: _Arrival, history: History) -> tuple[Fate, str]:
        identity, origin = arrival.identity, origin_of(arrival.identity)
        with self._store.db.write() as sql:
            # The same file may be on its way in from somewhere else.
            if game_id := game_with_origin(sql, self._book_id, origin):
                return "same", game_id
            match = self._match_for(sql, arrival, history)
            number = next_number(sql, match.id)
            game_id = add_game(sql, match, number, history, arrival.started, origin)
        self._matches[identity.match] = match.id
        place = (game_id, match.id, arrival.started)
        self._games[identity.game] = Kept(*place, False, identity, match.terms)
        self._store.on_change((match.id,))
        return "added", game_id

    def _match_for(self, sql: Sql, arrival: _Arrival, history: History) -> StoredMatch:
        match = find_match(sql, self._matches.get(arrival.identity.match, ""))
        # One match's games share a board and a table of standings.
        if match and rules_of_match(sql, match.id) in (None, history.start.rules):
            return match
        return add_match(sql, self._book_id, arrival.terms)

    def _reconcile(self, kept: Kept, arriving: History) -> Fate:
        """Entries are only ever added, so nothing that was scored here is lost."""
        try:
            with self._store.db.read() as sql:
                history = replay(sql, kept.id)
        except NotFound:
            return "different"
        if has_passed_through(history, arriving):
            return "same" if has_passed_through(arriving, history) else "behind"
        with self._store.db.write() as sql:
            stored = self._store.games.load(sql, kept.id)
            entries = None if stored.damaged else entries_to_catch_up(stored.history, arriving)
            if entries is None or stored.history.version + len(entries) > MOST_ENTRIES:
                return "different"
            # Dated with the game, or an old one would turn up in today's standings.
            at = max([kept.started, *[entry.at for entry in stored.history.log]])
            for entry in entries:
                after = stored.history.after(entry._replace(at=at))
                add_entry(sql, stored, after, None, None)
                stored = stored._replace(history=after)
        self._store.on_change((stored.id, stored.match_id))
        return "updated"


def import_game(store: Store, book_id: str | None, written: Written) -> StoredGame:
    """A game that stands as written: the scorebook's own copy if that can, or else a new one."""
    if book_id is None:
        with store.db.write() as sql:
            book_id = add_book(sql).id
    job, arrival = Import(store, book_id), _Arrival.of(written, Identities().of(written))
    fate, game_id = job.take(arrival)
    if fate not in ("added", "updated", "same"):
        apart = Identity(one_way(new_id()), one_way(new_id()))
        _, game_id = job.take(arrival._replace(identity=apart))
    store.on_change((book_id,))
    return store.game(game_id)

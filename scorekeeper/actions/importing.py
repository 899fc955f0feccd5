"""Brings written games into a scorebook. The whole file is checked before any of it is saved."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal

from ..gamelog.compare import entries_to_catch_up, has_passed_through
from ..gamelog.entries import MOST_ENTRIES
from ..gamelog.history import History
from ..notation import WrittenGame, count_games, read_games
from ..notation.identity import Identities, Identity, digest
from ..notation.spreadsheet import Answers, Spreadsheet, find_spreadsheet
from ..notation.times import check_not_future
from ..rules.errors import Illegal, Unreadable
from ..rules.names import clean_name
from ..store import Store
from ..store.books import add_book, find_book, set_name
from ..store.database import Sql
from ..store.errors import NotFound, StorageError
from ..store.games import StoredGame, add_entries, game_with_origin, replay
from ..store.ids import new_id
from ..store.matches import StoredMatch, add_match, find_match
from ..store.serialised import add_serialised
from ..store.transfer import IdentifiedGame, next_number, origin_of, rules_of_match
from ..wording.numbers import counted
from .errors import TooLarge
from .import_plan import CheckedGame, ImportPlan
from .pacing import Progress, with_pauses

MOST_GAMES = 20_000
_MOST_NAMED = 5
_BATCH_SECONDS = 0.004
"""New games share a transaction for this long. Every table's taps wait for it."""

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
    """The import of one file: run `check`, look at `plan`, run `save`, then read `report`."""

    def __init__(self, store: Store, book_id: str, zone: int | None = None) -> None:
        self._store, self._book_id, self._zone = store, book_id, zone
        self._now = time.time()
        self.plan = ImportPlan(store, book_id)
        self.sheet: Spreadsheet | None = None
        self._book_names: set[str] = set()
        self._named = ""
        self._results: Counter[ImportResult] = Counter()
        self._different: list[str] = []
        self._matches = {each.identity.match: each.match_id for each in self.plan.stored.values()}

    @property
    def report(self) -> list[str]:
        counts = [(self._results[result], words) for result, words in _RESULT_WORDS.items()]
        lines = [f"{counted(n, 'game')} {words}" for n, words in counts if n]
        if self._different:
            more = ["and others"] * (len(self._different) > _MOST_NAMED)
            lines[-1] += ": " + "; ".join(self._different[:_MOST_NAMED] + more)
            if not self.sheet:
                lines.append("To add a game beside the one here, remove its “Game:” line")
        if self._named:
            lines.append(f"The scorebook is now called “{self._named}”")
        return [f"{line}." for line in lines] + (self.renames if self._results["added"] else [])

    @property
    def renames(self) -> list[str]:
        renamed = self.plan.renamed.items()
        return [f"“{old}” is called “{new}” in this scorebook." for old, new in renamed]

    def check(self, given: bytes | str, answers: Answers | None = None) -> Iterator[Progress]:
        if not given.strip():
            raise Unreadable("no_games", "That is empty. Choose a file of games, or paste one.")
        found, identities = find_spreadsheet(given, answers or Answers()), Identities()
        if isinstance(found, str):
            total, games = count_games(found), read_games(found, self._check_date)
        else:
            self.sheet = found
            total, games = 0, found.games(self._check_date, self.plan.players.values())
        for done, written in enumerate(with_pauses(games), 1):
            if done > MOST_GAMES:
                message = f"A file holds up to {MOST_GAMES:,} games. Import it in parts."
                raise TooLarge("too_many_games", message)
            self.plan.games.append(self.checked(written, identities.of(written)))
            yield Progress("Checking", done, self.sheet.total if self.sheet else max(done, total))
        self.plan.compare()

    def checked(self, written: WrittenGame, identity: Identity) -> CheckedGame:
        if name := written.headers.get("Scorebook"):
            self._book_names.add(name)
        return CheckedGame.of(written, identity, self._now, self._zone, row=bool(self.sheet))

    def _check_date(self, written: WrittenGame) -> None:
        check_not_future(written, self._now, self._zone)

    def save(self) -> Iterator[Progress]:
        """In short transactions, so that no tap waits behind the whole file."""
        waiting, total = deque(self.plan.games), len(self.plan.games)
        try:
            for _ in with_pauses(iter(lambda: len(waiting), 0)):
                for result, _game_id in self.save_some(waiting):
                    self._results[result] += 1
                    yield Progress("Saving", self._results.total(), total)
            self.name_book()
        except StorageError as failure:
            if not self._results:
                raise
            cause = failure.message.replace(" Nothing was saved yet.", "")
            advice = "Import the file again for the rest: no game is added twice."
            message = f"{cause} So far: {' '.join(self.report)} {advice}"
            raise StorageError(failure.code, message) from failure
        finally:
            self._store.on_change((self._book_id,))

    def name_book(self) -> None:
        """A scorebook with no name takes the one that its games were exported under."""
        if len(self._book_names) != 1:
            return
        with suppress(Unreadable, Illegal), self._store.db.write() as sql:
            if (book := find_book(sql, self._book_id)) and not book.name:
                self._named = clean_name(*self._book_names)
                set_name(sql, book.id, self._named)

    def save_some(self, waiting: deque[CheckedGame]) -> list[tuple[ImportResult, str]]:
        """Take one game or more from the front. Returns what became of each, and its id here."""
        if not self.plan.is_new(waiting[0]):
            return [self._compare(waiting.popleft())]
        results: list[tuple[ImportResult, str]] = []
        matches = set()
        with self._store.db.write() as sql:
            deadline = time.monotonic() + _BATCH_SECONDS
            while not results or (
                waiting and self.plan.is_new(waiting[0]) and time.monotonic() < deadline
            ):
                checked = waiting.popleft()
                if checked.identity.match in self._matches:
                    matches.add(self._matches[checked.identity.match])
                results.append(self._add(sql, checked))
        self._store.on_change(tuple(matches))
        return results

    def _compare(self, checked: CheckedGame) -> tuple[ImportResult, str]:
        existing = self.plan.stored.get(checked.identity.game)
        if existing is None:
            return "same", ""
        result = (
            "deleted" if existing.deleted else self._reconcile(existing, checked.game.history())
        )
        if result == "different":
            self._different.append(f"{' v '.join(checked.side_names)}, {checked.date}")
        return result, existing.id

    def _add(self, sql: Sql, checked: CheckedGame) -> tuple[ImportResult, str]:
        identity, origin = checked.identity, origin_of(checked.identity)
        # Another import of the same file may be running.
        if game_id := game_with_origin(sql, self._book_id, origin):
            return "same", game_id
        match = self._match_for(sql, checked)
        number = next_number(sql, match.id)
        game_id = add_serialised(sql, match, number, checked.game, checked.details, origin)
        self._matches[identity.match] = match.id
        self.plan.stored[identity.game] = IdentifiedGame(
            game_id, match.id, checked.details.started, False, identity, match.terms
        )
        return "added", game_id

    def _match_for(self, sql: Sql, checked: CheckedGame) -> StoredMatch:
        match = find_match(sql, self._matches.get(checked.identity.match, ""))
        # Games with different rules cannot share a match's board and standings.
        if match and rules_of_match(sql, match.id) in (None, checked.rules):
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
        # Worked out before the lock is taken, since every table's taps wait for that.
        stored = self._store.game(existing.id)
        entries = None if stored.damaged else entries_to_catch_up(stored.history, imported)
        if entries is None or stored.history.version + len(entries) > MOST_ENTRIES:
            return "different"
        # Dated with the game, or an old one would turn up in today's standings.
        at = max([existing.started, *[entry.at for entry in stored.history.log]])
        after = stored.history.replay(entry._replace(at=at) for entry in entries)
        with self._store.db.write() as sql:
            if (
                not entries
                or self._store.games.load(sql, stored.id).history.log != stored.history.log
            ):
                return "different"
            add_entries(sql, stored, after, None, None)
        self._store.on_change((stored.id, stored.match_id))
        return "updated"


def import_game(
    store: Store, book_id: str | None, written: WrittenGame, count_size: Callable[[int], None]
) -> StoredGame:
    """Return the scorebook's copy if it matches or can be extended, or else add a new game."""
    if book_id is None:
        with store.db.write() as sql:
            book_id = add_book(sql).id
    job = ImportJob(store, book_id)
    checked = job.checked(written, Identities().of(written))
    count_size(checked.game.size)
    ((result, game_id),) = job.save_some(deque([checked]))
    if result not in ("added", "updated", "same"):
        new_identity = Identity(digest(new_id()), digest(new_id()))
        ((_, game_id),) = job.save_some(deque([checked._replace(identity=new_identity)]))
    job.name_book()
    store.on_change((book_id,))
    return store.game(game_id)

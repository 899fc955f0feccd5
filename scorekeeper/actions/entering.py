"""The one way that an entry gets into a game."""

import hashlib
import time
from typing import NamedTuple

from ..gamelog.entries import MOST_ENTRIES, Entry, Submission
from ..gamelog.entry_json import write_submission
from ..gamelog.history import History
from ..rules.errors import CribbageError, Illegal
from ..rules.moves import Peg, Play, Starter
from ..store import Store
from ..store.games import StoredGame, add_entry, fingerprint_of

DUPLICATE_PEG_SECONDS = 2.0
"""Treat the same score from another phone within this time as a duplicate."""
DUPLICATE_ENTRY_SECONDS = 1.0
"""The same for any other entry. It is shorter, because a pair can be laid quickly."""


class Conflict(CribbageError):
    """The change clashes with something already stored."""


class DuplicateEntry(Conflict):
    """Another phone has just made the same entry."""

    def __init__(self, message: str, duplicate_of: int) -> None:
        super().__init__("entered_twice", message)
        self.duplicate_of = duplicate_of


class TooLarge(CribbageError):
    """Past a stated limit of size."""


class Sender(NamedTuple):
    request_id: str | None = None
    version: int | None = None
    """The version that the sender last saw."""
    device: str = ""
    """A page's own id. Its earlier taps do not make its later ones stale."""
    known_duplicates: tuple[int, ...] = ()
    """Entries that already made one of this page's taps a duplicate. Tapping again then counts."""


def submit(store: Store, game_id: str, submission: Submission, sender: Sender) -> StoredGame:
    """Add an entry, and return the game once that entry is safely on disk."""
    fingerprint = _fingerprint(submission) if sender.request_id is not None else None
    with store.db.write() as sql:
        stored = store.games.load(sql, game_id)
        if sender.request_id is not None:
            earlier = fingerprint_of(sql, game_id, sender.request_id)
            if earlier == fingerprint:
                return stored
            if earlier is not None:
                raise Conflict("request_id_reused", "That request_id belongs to a different entry.")
        history, now = stored.history, time.time()
        _check_open(stored)
        _check_up_to_date(history, submission, sender, now)
        after = history.after(history.decide(submission)._replace(at=now, device=sender.device))
        add_entry(sql, stored, after, sender.request_id, fingerprint)
    store.games.update_cache(game_id, after)
    store.on_change((game_id, stored.match_id, stored.book_id))
    return stored._replace(history=after)


def already_entered(store: Store, stored: StoredGame, sender: Sender) -> bool:
    # If the version is unchanged, the entry cannot have been made, so skip the query.
    if sender.request_id is None or sender.version == stored.history.version:
        return False
    with store.db.read() as sql:
        return fingerprint_of(sql, stored.id, sender.request_id) is not None


def _fingerprint(submission: Submission) -> str:
    return hashlib.blake2s(repr(write_submission(submission)).encode(), digest_size=8).hexdigest()


def _check_open(stored: StoredGame) -> None:
    if stored.damaged:
        raise Illegal(
            "damaged_game",
            "Part of this game's record is damaged. Start a new game and use Set scores.",
        )
    if stored.history.version >= MOST_ENTRIES:
        raise TooLarge(
            "too_many_entries",
            f"A game holds up to {MOST_ENTRIES:,} entries. Start a new one and use Set scores.",
        )


def _check_up_to_date(history: History, submission: Submission, sender: Sender, now: float) -> None:
    seen = sender.version
    if seen is None:
        return
    if not sender.device:
        if seen != history.version:
            raise Conflict("stale_version", f"The game has moved on to version {history.version}.")
    elif isinstance(submission, Peg):
        _check_duplicate_peg(history, submission, sender, seen, now)
    elif any(entry.device != sender.device for entry in history.log[max(seen, 0) :]):
        raise Conflict(
            "stale_version", "Another phone got there first. Check the table and try again."
        )
    elif history.log:
        _check_duplicate_entry(history.log[-1], submission, sender, now)


def _check_duplicate_entry(last: Entry, submission: Submission, sender: Sender, now: float) -> None:
    """Refuse the same key from a second phone, which would enter it for the next player."""
    if (
        last.device == sender.device
        or last.id in sender.known_duplicates
        or now - last.at > DUPLICATE_ENTRY_SECONDS
    ):
        return
    # The second tap on the starter's rank arrives as the lead.
    operation = Play(last.operation.card) if isinstance(last.operation, Starter) else last.operation
    if operation == submission:
        raise DuplicateEntry(
            "Another phone just entered the same, so it counts once. "
            "Tap again if this was a second one.",
            last.id,
        )


def _check_duplicate_peg(history: History, peg: Peg, sender: Sender, seen: int, now: float) -> None:
    for entry in reversed(history.standing):
        if entry.id <= seen and now - entry.at > DUPLICATE_PEG_SECONDS:
            return
        if (
            entry.device != sender.device
            and entry.id not in sender.known_duplicates
            and _same(entry, peg)
        ):
            name = history.game.side_name(entry.ruling.awards[0].side)
            raise DuplicateEntry(
                f"Another phone just pegged {peg.points} for {name}, so it counts once. "
                "Tap again if this was a second score.",
                entry.id,
            )


def _same(entry: Entry, peg: Peg) -> bool:
    return any(
        (award.side, award.points) == (peg.side, peg.points) for award in entry.ruling.awards
    )

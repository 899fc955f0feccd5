"""The one way that an entry gets into a game."""

import hashlib
import time
from typing import NamedTuple

from ..gamelog.entries import MOST_ENTRIES, Submission
from ..gamelog.entry_json import write_submission
from ..gamelog.history import History
from ..rules.errors import CribbageError, Illegal
from ..store import Store
from ..store.games import StoredGame, add_entries, fingerprint_of
from .duplicates import Tap, without_duplicates
from .errors import Conflict, TooLarge


class Sender(NamedTuple):
    request_id: str | None = None
    version: int | None = None
    """The version that the sender last saw."""
    device: str = ""
    """A page's own id. Its earlier taps do not make its later ones stale."""
    known_duplicates: tuple[int, ...] = ()
    """Entries that already made one of this page's taps a duplicate. Tapping again then counts."""


def submit(
    store: Store, game_id: str, what: Submission | tuple[Submission, ...], sender: Sender
) -> StoredGame:
    """Add an entry, or several that belong together, and return the game once they are on disk."""
    submissions = what if isinstance(what, tuple) else (what,)
    fingerprint = _fingerprint(submissions[-1]) if sender.request_id is not None else None
    # Judge before taking the write lock, since a correction can be slow and every table needs it.
    judged = store.games.cached(game_id)
    after = None if judged is None else _entered(judged, submissions, sender)
    entered: dict[str, StoredGame] = {}
    with store.db.write(entered=entered) as sql:
        stored = store.game(game_id)
        if sender.request_id is not None:
            earlier = fingerprint_of(sql, game_id, sender.request_id)
            if earlier == fingerprint:
                return stored
            if earlier is not None:
                raise Conflict("request_id_reused", "That request_id belongs to a different entry.")
        check_open(stored)
        if after is None or stored.history is not judged:
            after = _entered(stored.history, submissions, sender)
        if isinstance(after, CribbageError):
            raise after
        add_entries(sql, stored, after, sender.request_id, fingerprint)
        stored = entered[game_id] = entered[stored.match_id] = stored._replace(history=after)
    store.games.update_cache(game_id, after)
    store.on_change((game_id, stored.match_id, stored.book_id))
    return stored


def already_entered(store: Store, stored: StoredGame, sender: Sender) -> bool:
    # If the version is unchanged, the entry cannot have been made, so skip the query.
    if sender.request_id is None or sender.version == stored.history.version:
        return False
    with store.db.read() as sql:
        return fingerprint_of(sql, stored.id, sender.request_id) is not None


def _fingerprint(submission: Submission) -> str:
    return hashlib.blake2s(repr(write_submission(submission)).encode(), digest_size=8).hexdigest()


def check_open(stored: StoredGame) -> None:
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


def _entered(
    history: History, submissions: tuple[Submission, ...], sender: Sender
) -> History | CribbageError:
    """A refusal is returned: it stands only if the request is new and the game unchanged."""
    now = time.time()
    try:
        submissions = _up_to_date(history, submissions, sender, now)
        return history.enter_together(*submissions, at=now, device=sender.device)
    except CribbageError as refusal:
        return refusal


def _up_to_date(
    history: History, submissions: tuple[Submission, ...], sender: Sender, now: float
) -> tuple[Submission, ...]:
    if sender.version is not None and sender.device:
        tap = Tap(sender.device, sender.version, now, sender.known_duplicates)
        return without_duplicates(history, submissions, tap)
    if sender.version not in (None, history.version):
        raise Conflict("stale_version", f"The game has moved on to version {history.version}.")
    return submissions

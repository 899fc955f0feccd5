"""Enters the taps that waited on a phone: all of them in one transaction, or none."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..gamelog.entries import Step
from ..gamelog.history import History
from ..gamelog.waiting import (
    Entered,
    KeyReader,
    WaitingTap,
    as_it_was,
    combine,
    enter_taps,
    taken_back_to,
)
from ..rules.errors import CribbageError
from ..store import Store
from ..store.database import Sql
from ..store.games import StoredGame, add_entries
from ..store.requests import entries_by_request
from .duplicates import DuplicateEntry, Tap, without_duplicates
from .entering import check_open

_FINGERPRINT = "waited"
_RESTORED = "The server has lost the entries before that."


class Batch(NamedTuple):
    version: int
    draft: str
    """With `version`, the table that the taps were made on."""
    taps: Sequence[WaitingTap]
    choice: str | None = None
    """One of `TwoVersions.choices`."""
    chosen_at: int | None = None
    """The version that the choice was offered at."""
    known_duplicates: tuple[int, ...] = ()


class CaughtUp(NamedTuple):
    stored: StoredGame
    draft: str
    refused: Mapping[str, str]
    """The reason, by the id of each tap that could not be entered."""


class TwoVersions(NamedTuple):
    """Another phone has gone on scoring. Nothing is entered until the players choose."""

    seen: History
    mine: History
    choices: dict[str, History]
    """The game after each choice that is possible: "mine", "theirs" and "both"."""
    left_out: tuple[Step, ...]
    """What "both" would leave out."""


def catch_up(store: Store, game_id: str, batch: Batch, read: KeyReader) -> CaughtUp | TwoVersions:
    # Planned first, because every other table waits during a write.
    with store.db.read() as sql:
        planned_on, arrived = (
            store.games.load(sql, game_id).history,
            entries_by_request(sql, game_id),
        )
    plan = _plan(planned_on, arrived, batch, read)
    with store.db.write() as sql:
        stored = store.games.load(sql, game_id)
        if stored.history is not planned_on:
            plan = _plan(stored.history, entries_by_request(sql, game_id), batch, read)
        if isinstance(plan, TwoVersions):
            return plan
        _append(sql, stored, plan)
    store.games.update_cache(game_id, plan.history)
    store.on_change((game_id, stored.match_id, stored.book_id))
    return CaughtUp(stored._replace(history=plan.history), plan.draft, plan.refused)


def _plan(
    history: History, arrived: Mapping[str, int], batch: Batch, read: KeyReader
) -> Entered | TwoVersions:
    if batch.version > history.version:
        return _after_a_restore(history, arrived, batch, read)
    seen = as_it_was(history, batch.version)
    # Another page of the same phone may have sent some of these, and then seen the result.
    taps = [t for t in batch.taps if t.key and not 0 < arrived.get(t.id, 0) <= seen.version]
    done = max((n for n, tap in enumerate(taps, 1) if tap.id in arrived), default=0)
    withdrawn = [tap for tap in batch.taps if not tap.key and arrived.get(tap.id, 0) > seen.version]
    devices = {entry.device for entry in history.log[seen.version :]}
    if withdrawn and not done and devices == {withdrawn[0].device}:
        history = taken_back_to(history, seen, withdrawn[0])
    expected = enter_taps(seen, batch.draft, taps[:done], read)
    if _alike(history, expected.history):
        return _entered_once(history, expected.draft, taps[done:], batch, read)
    mine = enter_taps(seen, batch.draft, taps, read)
    # This id marks that a choice has been carried out, in case its reply is lost.
    settled = f"{taps[-1].id} settled" if taps else ""
    if mine.history.standing == expected.history.standing or settled in arrived:
        return Entered(history, mine.draft, {}, {})

    choices = {"theirs": history}
    left_out: tuple[Step, ...] = ()
    with suppress(CribbageError):
        rewound = taken_back_to(history, seen, taps[-1])
        choices["mine"] = enter_taps(rewound, batch.draft, taps, read).history
    with suppress(CribbageError):
        choices["both"], left_out = combine(history, seen, mine, arrived, taps[-1])
    if batch.chosen_at != history.version or batch.choice not in choices:
        return TwoVersions(seen, mine.history, choices, left_out)
    chosen = choices[batch.choice]
    added = range(history.version + 1, chosen.version + 1)
    return Entered(chosen, mine.draft, {settled: added}, {})


def _entered_once(
    history: History, draft: str, taps: Sequence[WaitingTap], batch: Batch, read: KeyReader
) -> Entered:
    """The first tap may repeat a score that another phone had pegged just as the link went."""
    entered = enter_taps(history, draft, taps, read)
    ids = entered.entries.get(taps[0].id, ()) if taps else ()
    first = [entry for entry in entered.history.standing if entry.id in ids]
    # If it has been undone since, the players saw the mistake.
    if not (first and taps[0].key.startswith("peg:")):
        return entered
    tap = Tap(taps[0].device, history.version, taps[0].at, batch.known_duplicates)
    try:
        without_duplicates(history, (first[0].operation,), tap)
    except DuplicateEntry as duplicate:
        rest = enter_taps(history, draft, taps[1:], read)
        return rest._replace(refused={taps[0].id: duplicate.message} | rest.refused)
    return entered


def _after_a_restore(
    history: History, arrived: Mapping[str, int], batch: Batch, read: KeyReader
) -> Entered:
    """Points name their side. Any other key counted on entries that the server no longer has."""
    taps = [tap for tap in batch.taps if tap.key and tap.id not in arrived]
    entered = enter_taps(history, "", [tap for tap in taps if tap.key.startswith("peg:")], read)
    others = {tap.id: _RESTORED for tap in taps if not tap.key.startswith("peg:")}
    return entered._replace(refused=others | entered.refused)


def _alike(history: History, expected: History) -> bool:
    """Whether the game stands where the phone left it, so that its next tap means the same."""
    return (history.game, len(history.standing)) == (expected.game, len(expected.standing))


def _append(sql: Sql, stored: StoredGame, plan: Entered) -> None:
    request_ids = {ids[-1]: tap_id for tap_id, ids in plan.entries.items() if ids}
    for entry in plan.history.log[stored.history.version :]:
        check_open(stored)
        history, request_id = stored.history.after(entry), request_ids.get(entry.id)
        add_entries(sql, stored, history, request_id, _FINGERPRINT if request_id else None)
        stored = stored._replace(history=history)

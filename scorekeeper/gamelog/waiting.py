"""Taps that waited on a phone, and the ways to join them to a game that has gone on meanwhile.

Entry ids are positions in the log, so two logs cannot be spliced. Each way only appends.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..rules import moves
from ..rules.errors import CribbageError
from .entries import Correct, Entry, Step, Submission, Undo
from .history import History


class WaitingTap(NamedTuple):
    id: str
    device: str
    at: float
    key: str
    """Empty for a tap that its phone has given up, which is taken back if it has arrived."""


KeyReader = Callable[[History, str, str], tuple[str, tuple[Submission, ...]]]
"""Takes a game, a draft and a key. Returns the next draft, and what the key enters."""


class Entered(NamedTuple):
    history: History
    draft: str
    entries: dict[str, range]
    """The ids of the entries that each tap made, by the tap's id."""
    refused: dict[str, str]
    """Why each of the other taps could not be entered."""


def enter_taps(
    history: History, draft: str, taps: Sequence[WaitingTap], read: KeyReader
) -> Entered:
    entries, refused = {}, {}
    for tap in taps:
        try:
            following, submissions = read(history, draft, tap.key)
            after = _enter(history, tap, *submissions)
        except CribbageError as refusal:
            refused[tap.id] = refusal.message
        else:
            entries[tap.id] = range(history.version + 1, after.version + 1)
            history, draft = after, following
    return Entered(history, draft, entries, refused)


def _enter(history: History, made: WaitingTap | Entry, *submissions: Submission) -> History:
    """Enter these with the time and device of whatever `made` them."""
    return history.enter_together(*submissions, at=made.at, device=made.device)


def as_it_was(history: History, version: int) -> History:
    if version >= history.version:
        return history
    return History(history.start).replay(history.log[:version])


def taken_back_to(history: History, earlier: History, by: WaitingTap) -> History:
    """Undo whatever has been entered since `earlier`, and put back whatever has been undone."""
    while history.standing != earlier.standing[: len(history.standing)]:
        history = _enter(history, by, Undo())
    for entry in earlier.standing[len(history.standing) :]:
        history = _enter(history, entry, entry.operation)
    return history


class Combined(NamedTuple):
    history: History
    left_out: tuple[Step, ...]
    """The phone's scores that have no place: hands counted on both phones, or after the win."""


def combine(
    history: History, seen: History, mine: Entered, arrived: Mapping[str, int], by: WaitingTap
) -> Combined:
    """Add what a phone did after `seen` to a game that others have scored too.

    `mine` is the game on that phone. `arrived` has the last entry of each tap already logged.
    """
    # The id in the log of each entry that the phone has too, by its id on the phone.
    same = {entry.id: entry.id for entry in seen.standing}
    for tap_id, ids in mine.entries.items():
        if tap_id in arrived:
            same |= {own_id: own_id + arrived[tap_id] - ids[-1] for own_id in ids}
    kept = {entry.id for entry in mine.history.standing}
    for own_id, entry_id in reversed(same.items()):
        if own_id not in kept:
            history = _without(history, entry_id, by)
    left_out = []
    for step in mine.history.steps:
        if step.id > seen.version and step.id not in same:
            try:
                history = _with_step(history, step, mine.history.log[step.id - 1])
            except CribbageError:
                left_out += [step] * any(award.points for award in step.ruling.awards)
    return Combined(history, tuple(left_out))


def _without(history: History, entry_id: int, by: WaitingTap) -> History:
    """The game without an entry that the phone undid, if the game still has it."""
    if not any(step.id == entry_id for step in history.steps):
        return history
    return _enter(history, by, Correct("remove", entry_id))


def _with_step(history: History, step: Step, made: Entry) -> History:
    """Enter one of the phone's steps in its own deal."""
    move, theirs = step.move, history.deal(step.deal).steps
    passed = step.deal < history.game.deal.number
    if isinstance(move, moves.Show) and _hand_of(step) in map(_hand_of, theirs):
        raise CribbageError("hand_passed", "That hand has already been counted.")
    if not passed:
        with suppress(CribbageError):
            return _enter(history, made, move)
    for award in step.ruling.awards:
        peg = moves.Peg(award.points, side=award.side)
        history = _enter(history, made, Correct("insert", theirs[-1].id, peg) if passed else peg)
    return history


def _hand_of(step: Step) -> tuple[int | None, str] | None:
    """Whose hand or crib a step counted, if it counted one."""
    if not (isinstance(step.move, moves.Show) and step.ruling.awards):
        return None
    return step.ruling.seat, step.ruling.awards[0].source

"""Makes one score count once when two phones enter it."""

from collections.abc import Iterator
from typing import NamedTuple

from ..gamelog.entries import Correct, Entry, Operation, Submission
from ..gamelog.history import History
from ..rules import moves
from ..rules.moves import Award
from .errors import Conflict

SCORE_SECONDS = 4.0
"""Treat the same score from another phone within this time as a duplicate."""
DEAL_SECONDS = 10.0
"""The same for passing the deal, which nobody does twice with no score between."""
ENTRY_SECONDS = 2.0
"""The same for any other entry. It is shorter, because a pair can be laid quickly."""
_MOST_FRESH = 8
"""Entries that a phone has shown, but too lately to be read. More come only from a backlog."""

COUNTER = "counter:"
"""Begins the device of a peg from the hand counter, which may be on any phone."""

_ONCE = "so it counts once. Tap again if this was a second"


class DuplicateEntry(Conflict):
    """Another phone has just made the same entry."""

    def __init__(self, message: str, duplicate_of: int) -> None:
        super().__init__("entered_twice", message)
        self.duplicate_of = duplicate_of


class Tap(NamedTuple):
    """Who is entering, and what they can have seen."""

    device: str
    seen: int
    """A version."""
    now: float
    known_duplicates: tuple[int, ...]

    def clashes_with(self, entry: Entry, seconds: float) -> bool:
        """Whether this is another phone's entry that was unseen, or too fresh to have been read."""
        if entry.device == self.device or entry.id in self.known_duplicates:
            return False
        return self.is_recent(entry, seconds)

    def is_recent(self, entry: Entry, seconds: float) -> bool:
        # An entry from the future means that the clock has stepped back, not that it is fresh.
        return entry.id > self.seen or 0 <= self.now - entry.at <= seconds


def without_duplicates(
    history: History, submissions: tuple[Submission, ...], tap: Tap
) -> tuple[Submission, ...]:
    """What to enter. Raises if another phone has already entered it, or has changed its meaning."""
    last = submissions[-1]
    if len(submissions) == 1 and _names_its_side(last):
        _check_score(history, history.decide(last).ruling.awards[0], tap)
        return submissions
    unseen = [entry for entry in history.log[max(tap.seen, 0) :] if entry.device != tap.device]
    is_card = isinstance(last, moves.Starter | moves.Play | moves.Go | moves.Show)
    if tap.seen > history.version:
        raise Conflict(
            "stale_version",
            "The server has gone back to an earlier copy of this game. Check the table first.",
        )
    if history.log and history.log[-1].device != tap.device:
        _check_same_key(history, submissions, tap)
    # A plain score changes nobody's turn.
    if any(not (is_card and isinstance(entry.operation, moves.Peg)) for entry in unseen):
        message = "Another phone got there first. Check the table and try again."
        raise Conflict("stale_version", message)
    return (
        (*_pegs_made_needless(history, submissions, tap), *submissions) if is_card else submissions
    )


def _names_its_side(submission: Submission) -> bool:
    if isinstance(submission, moves.Show):
        return bool(submission.points) and submission.of is not None
    return isinstance(submission, moves.Peg)


def _recent_scores(history: History, tap: Tap) -> Iterator[Entry]:
    read = min(tap.seen, history.version) - _MOST_FRESH
    for entry in reversed(history.standing):
        if entry.id <= read or not tap.is_recent(entry, SCORE_SECONDS):
            return
        if entry.ruling.awards and tap.clashes_with(entry, SCORE_SECONDS):
            yield entry


def _ways_to_peg(awards: tuple[Award, ...]) -> set[tuple[int, int]]:
    """Each side and number that could be tapped for these. A card and its go may be added up."""
    ways = {(award.side, award.points) for award in awards}
    if len({award.side for award in awards}) == 1:
        ways.add((awards[0].side, sum(award.points for award in awards)))
    return ways


def _check_score(history: History, award: Award, tap: Tap) -> None:
    for entry in _recent_scores(history, tap):
        if (award.side, award.points) in _ways_to_peg(entry.ruling.awards):
            pegged = f"{award.points} for {history.game.side_name(award.side)}"
            by_counter = any(each.startswith(COUNTER) for each in (tap.device, entry.device))
            told = (
                f"{pegged} was just pegged" if by_counter else f"Another phone just pegged {pegged}"
            )
            raise DuplicateEntry(f"{told}, {_ONCE} score.", entry.id)


def _pegs_made_needless(
    history: History, submissions: tuple[Submission, ...], tap: Tap
) -> Iterator[Correct]:
    """Remove another phone's plain peg for what these cards score: the cards must still go in."""
    pegs = [each for each in _recent_scores(history, tap) if isinstance(each.operation, moves.Peg)]
    if not pegs:
        return
    standing = {step.id for step in history.steps}
    for entry in history.enter_together(*submissions).log[history.version :]:
        ways = _ways_to_peg(entry.ruling.awards)
        for peg in pegs:
            way = peg.ruling.awards[0][:2]
            if way in ways and peg.id in standing:
                ways.remove(way)
                standing.remove(peg.id)
                yield Correct("remove", peg.id)


def _check_same_key(history: History, submissions: tuple[Submission, ...], tap: Tap) -> None:
    """Refuse the same key from a second phone, which would enter it for the next player."""
    last, mine = history.log[-1], submissions[-1]
    theirs = last.operation
    if last in history.last_action and any(map(_moves_the_crib, submissions)):
        moved = any(_moves_the_crib(entry.operation) for entry in history.last_action)
        moved |= last.deal < history.game.deal.number
        if moved and tap.clashes_with(last, DEAL_SECONDS):
            message = (
                "Another phone just moved the crib, so it moves once. Tap again to move it on."
            )
            raise DuplicateEntry(message, last.id)
    same, seconds = _as_a_key(theirs) == mine, ENTRY_SECONDS
    if isinstance(theirs, moves.Show) and isinstance(mine, moves.Show):
        said = (theirs.points, theirs.claimed)
        same, seconds = said == (mine.points, mine.claimed) != (None, None) or same, SCORE_SECONDS
    if same and tap.clashes_with(last, seconds):
        raise DuplicateEntry(f"Another phone just entered the same, {_ONCE} one.", last.id)


def _as_a_key(operation: Operation) -> Operation:
    """The second tap on the starter's rank arrives as the lead."""
    return moves.Play(operation.card) if isinstance(operation, moves.Starter) else operation


def _moves_the_crib(submission: Submission) -> bool:
    move = submission.move if isinstance(submission, Correct) else submission
    return isinstance(move, moves.NextDeal | moves.Dealer)

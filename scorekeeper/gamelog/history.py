"""A game as an append-only log, and the position that replaying it gives."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from ..rules import moves
from ..rules.errors import Illegal
from ..rules.game import Game
from ..rules.judge import judge
from .corrections import keeping_the_deal, rejudge, take_step
from .entries import Correct, Entry, LoggedDeal, Redo, Renege, Step, Submission, Undo
from .renege import WrongGo, find_renege
from .replaying import Replay, Uncorrected

MOST_CORRECTIONS = 300
MOST_REJUDGED = 10_000
"""Each correction stores every later step that it changes, so a game's size needs this limit."""
MOST_REACH = 30_000
"""How many entries back a game's corrections may reach in all. Each judges that many again."""

_DEAL = attrgetter("deal")


class History(NamedTuple):
    start: Game
    log: tuple[Entry, ...] = ()
    steps: tuple[Step, ...] = ()
    """The game as it stands, in the order of play."""
    standing: tuple[Entry, ...] = ()
    """The entries that have not been undone, in the order they were made."""
    undone: tuple[Entry, ...] = ()
    """What redo can put back, the next one last."""
    uncorrected: tuple[Uncorrected, ...] = ()
    """One for each standing correction."""

    @property
    def game(self) -> Game:
        return self.steps[-1].after if self.steps else self.start

    @property
    def version(self) -> int:
        return len(self.log)

    @property
    def first_dealer(self) -> int:
        return self.deal(1).dealer

    @property
    def renege(self) -> WrongGo | None:
        """A wrong go in the current deal, once a later card has given it away."""
        return find_renege(self.current_steps)

    @property
    def deals(self) -> list[LoggedDeal]:
        """Every deal in order. The last has no steps if it has only just begun."""
        last = self.steps[-1].deal if self.game.over else self.game.deal.number
        return [self.deal(number) for number in range(1, last + 1)]

    @property
    def current_steps(self) -> tuple[Step, ...]:
        """Those of the current deal."""
        return self.steps[bisect_left(self.steps, self.game.deal.number, key=_DEAL) :]

    def deal(self, number: int) -> LoggedDeal:
        """One that has not been reached has no steps, and the current dealer."""
        first = bisect_left(self.steps, number, key=_DEAL)
        steps = self.steps[first : bisect_right(self.steps, number, key=_DEAL)]
        # The last position within the deal, since a change of dealer may come part-way through.
        positions = (game for step in reversed(steps) for game in (step.after, step.before))
        within = next((game for game in positions if game.deal.number == number), self.game)
        return LoggedDeal(number, within.deal.dealer, steps)

    def withheld(self, step: Step) -> bool:
        """Whether this step's true count must stay hidden until muggins is called or passed."""
        claimed = self.open_claim
        return claimed is not None and step.id == claimed.id

    @property
    def open_claim(self) -> Step | None:
        """The step whose stated count is still open to muggins."""
        if self.game.claim is None:
            return None
        stated = (s for s in reversed(self.steps) if not s.set_aside)
        return next(s for s in stated if not isinstance(s.move, moves.Rename))

    @property
    def last_action(self) -> tuple[Entry, ...]:
        """The entries that Undo would take back."""
        first = len(self.standing) - 1
        while first > 0 and self.standing[first].joined:
            first -= 1
        return self.standing[first:]

    @property
    def next_redo(self) -> tuple[Entry, ...]:
        """The entries that Redo would put back, in order."""
        last = len(self.undone) - 1
        while last > 0 and self.undone[last - 1].joined:
            last -= 1
        return self.undone[last:][::-1]

    def enter(self, *submissions: Submission) -> "History":
        history = self
        for submission in submissions:
            history = history.enter_together(submission)
        return history

    def enter_together(
        self, *submissions: Submission, at: float = 0.0, device: str = ""
    ) -> "History":
        """Enter one action. It makes an entry for each submission, or each entry that it undoes."""
        if submissions == (Undo(),):
            submissions *= len(self.last_action) or 1
        elif submissions == (Redo(),):
            submissions *= len(self.next_redo) or 1
        history = self
        for index, submission in enumerate(submissions):
            entry = history.decide(submission)._replace(at=at, device=device, joined=index > 0)
            history = history.after(entry)
        return history

    def decide(self, submission: Submission) -> Entry:
        """The entry that this submission would add. Raises if it is refused."""
        entry_id, deal = self.version + 1, self.game.deal.number
        if isinstance(submission, Renege):
            submission = self._remedy()
        elif isinstance(submission, Correct):
            submission = keeping_the_deal(self.steps, submission)
        match submission:
            case Undo():
                return Entry(entry_id, submission, deal, target=_last(self.standing, "undo").id)
            case Redo():
                return Entry(entry_id, submission, deal, target=_last(self.undone, "redo").id)
            case Correct():
                self._check_room_to_correct()
                return Entry(
                    entry_id, submission, deal, rejudged=rejudge(self.steps, submission, entry_id)
                )
        return Entry(entry_id, submission, deal, judge(self.game, submission))

    def after(self, entry: Entry) -> "History":
        """Append an entry, applying what it stores."""
        log = (*self.log, entry)
        if isinstance(entry.operation, Undo):
            return self._without_last()._replace(log=log)
        if isinstance(entry.operation, Redo):
            return self._with(self.undone[-1], log, self.undone[:-1])
        return self._with(entry, log, ())

    def replay(self, entries: Iterable[Entry]) -> "History":
        """The same as `after` for each entry, in one pass."""
        log, standing, undone = (*self.log, *entries), list(self.standing), list(self.undone)
        for entry in log[self.version :]:
            if isinstance(entry.operation, Undo):
                undone.append(standing.pop())
            elif isinstance(entry.operation, Redo):
                standing.append(undone.pop())
            else:
                standing.append(entry)
                undone.clear()
        replay = Replay(self.start).apply(standing)
        steps, uncorrected = replay.steps(), tuple(replay.uncorrected)
        # Damage in what Redo can put back should be found now, and not by a tap.
        replay.apply(reversed(undone)).steps()
        return History(self.start, log, steps, tuple(standing), tuple(undone), uncorrected)

    def _with(self, entry: Entry, log: tuple[Entry, ...], undone: tuple[Entry, ...]) -> "History":
        operation, uncorrected = entry.operation, self.uncorrected
        assert not isinstance(operation, Undo | Redo)
        if isinstance(operation, Correct):
            replay = Replay(self.start, self.steps, uncorrected).apply([entry])
            steps, uncorrected = replay.steps(), tuple(replay.uncorrected)
        else:
            steps = (
                *self.steps,
                take_step(self.steps, self.game, entry.id, operation, entry.ruling),
            )
        return History(self.start, log, steps, (*self.standing, entry), undone, uncorrected)

    def _without_last(self) -> "History":
        last = self.standing[-1]
        history = self._replace(standing=self.standing[:-1], undone=(*self.undone, last))
        if isinstance(last.operation, Correct):
            steps = Replay(self.start, self.steps, self.uncorrected).undo_correction().steps()
            return history._replace(steps=steps, uncorrected=self.uncorrected[:-1])
        return history._replace(steps=self.steps[:-1])

    def _check_room_to_correct(self) -> None:
        fixes = [(each, fix) for each in self.log if isinstance(fix := each.operation, Correct)]
        if (
            len(fixes) >= MOST_CORRECTIONS
            or sum(len(entry.rejudged) for entry, _ in fixes) >= MOST_REJUDGED
            or sum(entry.id - fix.entry for entry, fix in fixes) >= MOST_REACH
        ):
            message = "That is more correcting than one game can hold. Use Set scores."
            raise Illegal("too_many_corrections", message)

    def _remedy(self) -> Correct:
        found = self.renege
        if found is None:
            raise Illegal("no_renege", "No card in this deal shows a wrong go.")
        return Correct("rewind", found.go, moves.Penalty(found.seat, found.penalty))


def _last(entries: tuple[Entry, ...], verb: str) -> Entry:
    if not entries:
        raise Illegal(f"nothing_to_{verb}", f"There is nothing to {verb}.")
    return entries[-1]

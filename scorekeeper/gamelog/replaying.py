"""Applies entries as they are stored, judging nothing."""

from collections.abc import Iterable
from typing import NamedTuple

from ..rules.game import Game
from ..rules.moves import Move
from .corrections import survives_rewind, take_step
from .entries import Correct, Entry, Judgement, Redo, Step, Undo

Judged = tuple[int, Move, Judgement]
"""A step's id, move and judgement, without its positions."""


class Uncorrected(NamedTuple):
    """What a correction replaced."""

    step: Step
    """The one that it names."""
    place: int
    later: tuple[Judged, ...]


class Replay:
    """Works out positions only when they are needed, so that corrections do not each redo them."""

    def __init__(
        self, start: Game, steps: Iterable[Step] = (), uncorrected: Iterable[Uncorrected] = ()
    ) -> None:
        self._start, self._taken = start, list(steps)
        self._waiting: list[Judged] = []
        self.uncorrected = list(uncorrected)

    def apply(self, entries: Iterable[Entry]) -> "Replay":
        """The entries are moves and corrections. Undo and redo only choose which ones stand."""
        for entry in entries:
            operation = entry.operation
            assert not isinstance(operation, Undo | Redo)
            if isinstance(operation, Correct):
                self._correct(operation, entry)
            else:
                self._waiting.append((entry.id, operation, entry.ruling))
        return self

    def undo_correction(self) -> "Replay":
        step, place, later = self.uncorrected.pop()
        self._taken[place:], self._waiting = [step], list(later)
        return self

    def steps(self) -> tuple[Step, ...]:
        self._take(len(self._waiting))
        return tuple(self._taken)

    def _correct(self, fix: Correct, entry: Entry) -> None:
        taken = self._taken
        index = [each[0] for each in (*taken, *self._waiting)].index(fix.entry)
        self._take(max(index + 1 - len(taken), 0))
        named, *later = [
            (step.id, step.move, step.set_aside or step.ruling) for step in taken[index:]
        ]
        later += self._waiting
        self.uncorrected.append(Uncorrected(taken[index], index, tuple(later)))
        if fix.how == "insert":
            later.insert(0, named)
        elif fix.how == "rewind":
            later = [each for each in later if survives_rewind(each[1])]
        changes = {each[0]: each for each in entry.rejudged}
        new = [] if fix.move is None else [changes[fix.entry if fix.how == "replace" else entry.id]]
        del taken[index:]
        self._waiting = new + [changes.get(each[0], each) for each in later]

    def _take(self, count: int) -> None:
        taken = self._taken
        for waiting in self._waiting[:count]:
            taken.append(take_step(taken, taken[-1].after if taken else self._start, *waiting))
        del self._waiting[:count]

"""Pegs, and the marks that a loser must pass."""

from typing import NamedTuple


class Pegs(NamedTuple):
    """A side's two pegs. The gap between them is its last score."""

    front: int = 0
    back: int = 0

    def moved(self, points: int, target: int) -> "Pegs":
        return Pegs(min(self.front + points, target), self.front) if points else self


def skunk_marks(target: int) -> tuple[int, ...]:
    """The first safe hole for the skunk and then, on a long enough board, the double skunk."""
    return tuple(hole for hole in (target - 30, target - 60) if hole > 1)


def skunk_level(score: int, target: int) -> int:
    """0 for a plain loss on this score, 1 for a skunk, 2 for a double skunk."""
    return sum(score < hole for hole in skunk_marks(target))

"""The small race chart of the result and the scoreboard, from a bounded number of positions."""

from bisect import bisect_right
from operator import attrgetter
from typing import NamedTuple

from ...gamelog.history import History
from ...rules.board import skunk_marks

MOST_POSITIONS = 24

Positions = tuple[tuple[int, ...], ...]


class RaceLine(NamedTuple):
    side: int
    path: str
    x: float
    y: float
    """Where it ends."""


class SmallRace(NamedTuple):
    """In percentages of a box of any shape."""

    holes: tuple[tuple[int, float], ...]
    """The game hole and the skunk marks, each with its height."""
    lines: tuple[RaceLine, ...]


def positions(history: History) -> Positions:
    """The scores after each deal, or score by score for players who never pass the deal."""
    steps = history.steps
    if not steps:
        return (history.start.scores,)
    by_deal = steps[-1].deal > 1
    last = steps[-1].deal if by_deal else len(steps)
    every = -(-last // MOST_POSITIONS)
    ends = [
        bisect_right(steps, n, key=attrgetter("deal")) if by_deal else n
        for n in range(every, last, every)
    ]
    found = [history.start.scores]
    for end in (*ends, len(steps)):
        scores = steps[end - 1].after.scores if end else history.start.scores
        if scores != found[-1]:
            found.append(scores)
    return tuple(found)


def small_race(scores: Positions, target: int) -> SmallRace:
    def y(hole: int) -> float:
        return round(100 - 100 * hole / target, 1)

    # The lines cross the chart as the leader crosses the board.
    width = 100 * max(scores[-1]) / target
    xs = [round(width * n / max(len(scores) - 1, 1), 1) for n in range(len(scores))]
    lines = [
        RaceLine(
            side,
            "M" + " ".join([f"{x:g} {y(hole):g}" for x, hole in zip(xs, holes, strict=True)]),
            xs[-1],
            y(holes[-1]),
        )
        for side, holes in enumerate(zip(*scores, strict=True))
    ]
    return SmallRace(tuple((at, y(at)) for at in (target, *skunk_marks(target))), tuple(lines))

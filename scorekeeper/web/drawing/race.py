"""The small race chart of the result and the scoreboard, from a bounded number of positions."""

from bisect import bisect_right
from functools import cache
from operator import attrgetter, itemgetter

from markupsafe import Markup

from ...gamelog.history import History
from ...rules.board import skunk_marks
from .board import PEG_SHAPES

MOST_POSITIONS = 24
_TIP_HEIGHT = 12
"""Roughly, as a percentage of the chart's."""

Positions = tuple[tuple[int, ...], ...]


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


def small_race(scores: Positions, target: int) -> Markup:
    """It fills a box of any shape. Like the pegs, it does without a template."""
    # The lines cross the chart as the leader crosses the board.
    width = 100 * max(scores[-1]) / target
    xs = [f"{width * n / max(len(scores) - 1, 1):.3g}" for n in range(len(scores))]
    ys = _heights(target)
    holes = [
        f'<line x2="100%" y1="{ys[hole]}%" y2="{ys[hole]}%"/>'
        f'<text y="{ys[hole]}%" dx="-.4em" dy=".35em">{hole}</text>'
        for hole in (target, *skunk_marks(target))
    ]
    climbs = []
    for side, climb in enumerate(zip(*scores, strict=True)):
        path = " ".join([f"{x} {ys[hole]}" for x, hole in zip(xs, climb, strict=True)])
        climbs.append(f'<path class="climb s{side}" d="M{path}"/>')
    return Markup(
        '<div class="race" role="img" aria-label="Each side’s score through the game">'
        f'<svg>{"".join(holes)}<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
        f"{''.join(climbs)}</svg>{_tips(scores[-1], target, xs[-1])}</svg></div>"
    )


@cache
def _heights(target: int) -> list[str]:
    """Each hole's distance from the top, as a percentage."""
    return [f"{100 - 100 * hole / target:.3g}" for hole in range(target + 1)]


def _tips(scores: tuple[int, ...], target: int, x: str) -> str:
    """Each side's mark. Close ones spread towards the middle, with the side ahead on the right.

    They never move up or down, which could carry one across a skunk line.
    """
    late = 2 * max(scores) > target
    tips, previous, moves, step = [], 2 * target, 0, 18 if late else -18
    for side, score in sorted(enumerate(scores), key=itemgetter(1), reverse=late):
        moves = moves + 1 if 100 * abs(previous - score) < _TIP_HEIGHT * target else 0
        previous = score
        tips.append(
            f'<svg class="s{side}" x="{x}%" y="{_heights(target)[score]}%" width="1em" height="1em"'
            f' viewBox="{moves * step} 0 20 20"><path class="tip" d="{PEG_SHAPES[side]}"/></svg>'
        )
    return "".join(tips)

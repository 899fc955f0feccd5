"""Where everything goes on the story's charts."""

from collections.abc import Sequence
from typing import NamedTuple

from ...insight.story.forecasts import Forecast, Swing
from ...insight.story.highlights import Moment
from ...rules.board import skunk_marks

LEFT, RIGHT, TOP = 36, 346, 12
_AXIS_ROOM = 36
_MOST_LABELS = 12

Point = tuple[float, float]


class GridLine(NamedTuple):
    """A line across a chart."""

    y: float
    value: str
    name: str = ""


class Series(NamedTuple):
    side: int
    path: str
    marks: list[Point]


class Chart(NamedTuple):
    bottom: int
    grid: list[GridLine]
    deals: list[tuple[float, int]]
    """The middle of each numbered deal."""
    bands: list[tuple[float, float]]
    """The left edge and the width of each shaded deal."""
    series: list[Series]

    @property
    def height(self) -> int:
        return self.bottom + _AXIS_ROOM


class _Axes(NamedTuple):
    deals: int
    most: float
    bottom: int

    def x(self, deals_done: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * deals_done / self.deals, 1)

    def y(self, value: float) -> float:
        return round(self.bottom - (self.bottom - TOP) * value / self.most, 1)

    @property
    def labelled(self) -> range:
        every = -(-self.deals // _MOST_LABELS)
        return range(every, self.deals + 1, every)

    def chart(self, grid: list[GridLine], shaded: Sequence[int], series: list[Series]) -> Chart:
        numbers = [(self.x(deal - 0.5), deal) for deal in self.labelled if self.deals > 1]
        bands = [(self.x(deal - 1), round(self.x(1) - LEFT, 1)) for deal in shaded]
        return Chart(self.bottom, grid, numbers, bands, series)


def race_chart(moments: Sequence[Moment], target: int) -> Chart:
    axes = _Axes(moments[-1].deal, target, 216)
    names = dict(zip(skunk_marks(target), ("skunk", "double skunk"), strict=False))
    holes = [0, *range(31, target + 1, 30)]
    grid = [GridLine(axes.y(hole), str(hole), names.get(hole, "")) for hole in holes]
    ends = [m for m in moments[1:-1] if m.through == 1 and m.deal in axes.labelled]
    series = []
    for side in range(len(moments[0].scores)):

        def point(moment: Moment, side: int = side) -> Point:
            return axes.x(moment.deal - 1 + moment.through), axes.y(moment.scores[side])

        path = _path([point(moment) for moment in moments])
        series.append(Series(side, path, [point(moment) for moment in (*ends, moments[-1])]))
    return axes.chart(grid, axes.labelled[1::2] if axes.deals <= _MOST_LABELS else (), series)


def chance_chart(forecasts: Sequence[Forecast], swing: Swing | None) -> Chart:
    """The first side's chance, with the deal of the greatest swing shaded."""
    axes = _Axes(forecasts[-1].deal - 1, 1, 142)
    grid = [GridLine(axes.y(0), "100%"), GridLine(axes.y(0.5), "even"), GridLine(axes.y(1), "100%")]
    points = [(axes.x(each.deal - 1), axes.y(each.first)) for each in forecasts]
    return axes.chart(
        grid, [swing.before.deal] if swing else [], [Series(0, _path(points), points)]
    )


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)

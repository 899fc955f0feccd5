"""Where everything goes on the board's drawing."""

from functools import cache, cached_property
from typing import NamedTuple

from ...rules.board import Pegs, skunk_marks

PEG_SHAPES = (
    "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
    "M-6.2-6.2H6.2V6.2H-6.2z",
    "M0-8.5 8.5 6.5H-8.5z",
    "M0-9 9 0 0 9-9 0z",
    "M0-10 2.9-4 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-2.9-4z",
)
"""A circle, a square, a triangle, a diamond and a star: sides never differ by colour alone."""

_LEFT, _RIGHT = 42.0, 318.0
_GROUP_GAP = 0.6
"""The extra space after each five holes, in holes."""
_WIDTH, _HEIGHT = 360, 180
_LABEL_ROOM = 15
_WIDEST_BEND = 28


class Label(NamedTuple):
    x: float
    y: float
    text: str
    anchor: str = "middle"


class SkunkMark(NamedTuple):
    line: str
    label: Label


class DrawnPeg(NamedTuple):
    side: int
    role: str
    hole: int
    x: float
    y: float


class Board:
    """Streets of holes that snake from the top left to the game hole."""

    def __init__(self, target: int, lanes: int) -> None:
        self.target = target
        self.lanes = lanes
        # Streets grow longer rather than more, so that every board fills the same space.
        self.street_holes = max(30, (target - 1) // (4 if lanes <= 3 else 2))
        self.streets = (target - 1) // self.street_holes
        self.lane_width = min(20, round((_HEIGHT / self.streets - _LABEL_ROOM) / lanes, 1))
        self._street_height = lanes * self.lane_width + _LABEL_ROOM
        self.height = round(self.streets * self._street_height + 7)
        self.view_box = f"0 0 {_WIDTH} {self.height}"
        self.track_width = self.lane_width - 1.5
        gaps = self.street_holes // 5 - 1
        self._pitch = (_RIGHT - _LEFT) / (self.street_holes - 1 + gaps * _GROUP_GAP)
        self.hole_width = min(4.2, round(self._pitch * 0.65, 1))

    def hole(self, lane: int, number: int) -> tuple[float, float]:
        if number >= self.target:
            return self.game_hole
        if number == 0:
            return _LEFT - 15, self._y(0, lane)
        street, along = divmod(number - 1, self.street_holes)
        distance = (along + along // 5 * _GROUP_GAP) * self._pitch
        return round(_RIGHT - distance if street % 2 else _LEFT + distance, 1), self._y(
            street, lane
        )

    @cached_property
    def game_hole(self) -> tuple[float, float]:
        x = _RIGHT + 24 if self.streets % 2 else _LEFT - 24
        return x, self._top(self.streets - 1) + self.lanes * self.lane_width / 2

    def pegs(self, sides: tuple[Pegs, ...]) -> list[DrawnPeg]:
        """Back pegs first, so that front pegs are drawn over them."""
        back, front = [], []
        for side, pegs in enumerate(sides):
            x, y = self.hole(side, pegs.back)
            back.append(DrawnPeg(side, "back", pegs.back, x if pegs.front else x - 14, y))
            front.append(DrawnPeg(side, "front", pegs.front, *self.hole(side, pegs.front)))
        return back + front

    def holes(self, lane: int) -> str:
        """A path whose round-capped, zero-length strokes are this lane's holes."""
        return "".join("M{:g} {:g}h0".format(*self.hole(lane, n)) for n in range(1, self.target))

    def track(self, lane: int) -> str:
        path = f"M{_LEFT - 30:g} {self._y(0, lane):g}"
        outer = (self._street_height + (self.lanes - 1) * self.lane_width) / 2
        for street in range(self.streets):
            path += f"H{_LEFT - 5 if street % 2 else _RIGHT + 5:g}"
            if street + 1 < self.streets:
                y = self._y(street + 1, lane)
                radius = (y - self._y(street, lane)) / 2
                reach = radius * min(1, _WIDEST_BEND / outer)
                sweep = 0 if street % 2 else 1
                path += f"a{reach:.1f} {radius:g} 0 0 {sweep} 0 {2 * radius:g}"
        return path

    @cached_property
    def skunks(self) -> list[SkunkMark]:
        """Each line is drawn just before the first safe hole."""
        marks = []
        double = "double skunk" if 30 * self._pitch > 115 else "double"
        for hole, name in zip(skunk_marks(self.target), ("skunk", double), strict=False):
            street = (hole - 1) // self.street_holes
            x = self.hole(0, hole)[0] + (1 if street % 2 else -1) * self._pitch * 0.8
            top = self._top(street)
            line = f"M{x:.1f} {top - 10:g}v{self.lanes * self.lane_width + 11:g}"
            anchor, shift = ("end", -4) if street % 2 else ("start", 4)
            marks.append(SkunkMark(line, Label(x + shift, top - 3, f"{hole} {name}", anchor)))
        return marks

    @cached_property
    def numbers(self) -> list[Label]:
        """Every tenth hole's number, except where a skunk's label is."""
        labels = []
        for hole in range(10, self.target, 10):
            x, top = self.hole(0, hole)[0], self._top((hole - 1) // self.street_holes)
            if not any(_covers(mark.label, x, top - 3) for mark in self.skunks):
                labels.append(Label(x, top - 3, str(hole)))
        return labels

    def _top(self, street: int) -> float:
        return street * self._street_height + _LABEL_ROOM + 1

    def _y(self, street: int, lane: int) -> float:
        # Lanes change places at each bend, as they do on a wooden board.
        row = self.lanes - 1 - lane if street % 2 else lane
        return round(self._top(street) + (row + 0.5) * self.lane_width, 1)


def _covers(label: Label, x: float, y: float) -> bool:
    length = 6.4 * len(label.text)
    start = label.x - length if label.anchor == "end" else label.x
    return label.y == y and start - 16 < x < start + length + 16


@cache
def board_for(target: int, lanes: int) -> Board:
    return Board(target, lanes)

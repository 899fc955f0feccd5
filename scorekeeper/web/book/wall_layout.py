"""Shares a television between the tables and the standings. Widths are quarters of the screen."""

from typing import NamedTuple

_GRIDS = {
    1: ((1, 5),),
    2: ((1, 1), (1, 2), (1, 3), (2, 3), (2, 4), (2, 5)),
    3: ((1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 4), (4, 4), (4, 5)),
}
"""Tables across and down, for each width."""
_ROWS = (10, 14, 20)
"""Players in a column of the standings, from the largest print to the smallest."""


class WallLayout(NamedTuple):
    quarters: int
    """The tables' width. The standings take the rest."""
    across: int
    down: int
    columns: int
    rows: int

    @property
    def whole_boards(self) -> bool:
        return self.down <= 2


def layout_for(tables: int, idle: int, players: int) -> WallLayout:
    """The standings widen to show everyone, as far as that leaves every table in sight."""
    least = next((width for width in _GRIDS if tables <= _most_tables(width)), 3)
    if players and not tables:
        quarters = 0
    elif players and idle == tables:
        quarters = least
    else:
        quarters = min(3, max(least, 4 - _groups(players, _ROWS[-1])))
    grids = _GRIDS[quarters or 1]
    across, down = next((grid for grid in grids if grid[0] * grid[1] >= tables), grids[-1])
    room = 4 - quarters
    rows = next((rows for rows in _ROWS if rows * room >= players), _ROWS[-1])
    return WallLayout(quarters, across, down, min(max(_groups(players, rows), 1), room), rows)


def _most_tables(quarters: int) -> int:
    across, down = _GRIDS[quarters][-1]
    return across * down


def _groups(count: int, size: int) -> int:
    return -(-count // size)

"""Finds a sheet's header, and gathers the cells below it into columns."""

from collections.abc import Callable
from typing import NamedTuple

from .cells import number, score_list, won
from .days import read_dated
from .grids import TITLE_ROWS, SheetRow
from .headings import Role, known_headings, role_of

MOST_COLUMNS = 200
_SAMPLED = 200


class Column(NamedTuple):
    heading: str
    cells: list[str]
    """Those below the heading that hold anything."""
    role: Role
    rows: frozenset[int]
    """The numbers of the rows that those cells are in."""

    @property
    def numbers(self) -> list[int]:
        return [found for cell in self.cells if (found := number(cell)) is not None]

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether `test` gives anything but None, even False or 0, for half of the cells."""
        sample = self.cells[:_SAMPLED]
        return 2 * sum(test(cell) is not None for cell in sample) >= len(sample) > 0


def is_date(cell: str) -> bool | None:
    """None for no, as `Column.mostly` needs."""
    return bool(read_dated(cell).readings) or None


def has_figures(row: SheetRow) -> bool:
    """Whether it holds a number or a date, or nothing but marks such as W and L."""
    cells = row.filled[:MOST_COLUMNS]
    if all(won(cell) is not None and len(cell) < 3 for cell in cells):
        return True
    return any(number(cell) is not None or score_list(cell) or is_date(cell) for cell in cells)


def find_header(rows: list[SheetRow]) -> int | None:
    """The row with most headings that are known, or else the words just above the first figures."""
    top = [row._replace(cells=row.cells[:MOST_COLUMNS]) for row in rows[: TITLE_ROWS + 1]]
    best, most = None, 0.0
    for index, (row, below) in enumerate(zip(top, [*top[1:], None], strict=False)):
        known = known_headings(row.cells)
        # Totals may stand beside a header.
        if has_figures(row) and (most >= 1 or known_headings(filter(_is_word, row.cells)) < 2):
            continue
        lone = len(row.filled) == 1
        if lone and not (known and below and len(below.filled) == 1 and not has_figures(below)):
            continue
        heads = below and has_figures(below)
        if (merit := known / (1 + lone) + 0.5 * bool(heads and most < 0.5)) > most:
            best, most = index, merit
    return best


def _is_word(cell: str) -> bool:
    return won(cell) is None or len(cell) > 4


def columns_of(header: SheetRow | None, rows: list[SheetRow]) -> list[Column]:
    """With the roles that their headings alone give them."""
    width = max((len(row.cells) for row in (header, *rows) if row), default=0)
    columns = []
    for index in range(min(width, MOST_COLUMNS)):
        heading = header.cell(index) if header else ""
        cells = {row.number: cell for row in rows if (cell := row.cell(index))}
        columns.append(Column(heading, [*cells.values()], role_of(heading), frozenset(cells)))
    while columns and not (columns[-1].heading or columns[-1].cells):
        columns.pop()
    return columns


def of_kind(columns: list[Column], *kinds: str) -> dict[int, Column]:
    return {index: column for index, column in enumerate(columns) if column.role.kind in kinds}

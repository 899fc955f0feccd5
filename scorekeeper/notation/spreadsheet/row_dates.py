"""The date of each row, which may leave its day to the row above and its year to a heading."""

import datetime
import re
from collections.abc import Iterable
from typing import NamedTuple

from ...rules.errors import Unreadable
from .days import full_year, read_dated, spelt
from .tables import DATE_KINDS, ResultsTable

_YEAR = re.compile(r"(?<![\d/.-])(?:19|20)\d\d(?!\d| ?[-–/] ?\d)")
_LONGEST_GAP = datetime.timedelta(days=240)


class RowDates(NamedTuple):
    cells: dict[int, str]
    """By the number of each game's row."""
    years: dict[int, str]
    """For the rows whose year came from the sheet's name, its title or a subheading."""

    def check_year(self, row: int, date: datetime.date, before: datetime.date | None) -> None:
        """A season that runs past New Year has one heading and two years."""
        if (
            row in self.years
            and before
            and before.year == date.year
            and abs(date - before) > _LONGEST_GAP
        ):
            message = f"{spelt(date)} is next to {spelt(before)}, so the year may have changed."
            raise Unreadable("bad_date", f"{message} Give these dates their years.")


def row_dates(table: ResultsTable) -> RowDates:
    """One with no date has the date above, as merged cells and subheadings imply."""
    games, dates = {row.number for row in table.games}, RowDates({}, {})
    year = _only_year([table.name, *(cell for row in table.above for cell in row.filled)])
    last, borrowed = "", ""
    for row in table.rows:
        parts = table.reader.cells(row, *DATE_KINDS)
        if table.reader.columns_of("month") and len(parts) == 3:
            day, month, own_year = parts
            parts = [full_year(own_year), month, day]
        cell, is_game = " ".join(parts), row.number in games
        if not (is_game or row.filled[1:]) and (heading := _only_year(row.filled)):
            year = heading
        if (
            year
            and cell
            and not read_dated(cell).readings
            and read_dated(f"{cell} {year}").readings
        ):
            last, borrowed = f"{cell} {year}", year
        elif cell and cell.lower() != "same" and (is_game or read_dated(cell).readings):
            last, borrowed = cell, ""
        if is_game:
            dates.cells[row.number] = last
            if borrowed:
                dates.years[row.number] = borrowed
    return dates


def _only_year(texts: Iterable[str]) -> str:
    years = {year for text in texts for year in _YEAR.findall(text)}
    return years.pop() if len(years) == 1 else ""

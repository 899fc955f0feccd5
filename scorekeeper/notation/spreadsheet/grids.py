"""Turns delimited text or a workbook into rows of tidy cells, within limits of size."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ...rules.errors import CribbageError, Unreadable
from ..file_kinds import refuse_archive
from ..lines import with_newlines
from .cells import tidy
from .headings import known_headings

MOST_ROWS = 20_000
"""Rows that hold anything, besides a title and a header."""
MOST_CELLS = 3_000_000
"""Empty ones too, and an empty row counts as one."""
MOST_UNPACKED_MB = 20
MOST_SHEETS = 100
TITLE_ROWS = 30

_SEPARATORS = "\t;,|"
_LINED_UP = "  "
"""The separator of columns that were lined up with spaces."""
_SAMPLE_CHARACTERS = 20_000


class SheetRow(NamedTuple):
    number: int
    """As the spreadsheet shows it."""
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Grid(NamedTuple):
    name: str
    """A workbook's name for the sheet."""
    rows: list[SheetRow]


class _Allowance:
    """Refuses a file as soon as it has passed a limit."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def rows(self, records: Iterable[list[str]]) -> Iterator[SheetRow]:
        for number, record in enumerate(records, 1):
            self._cells += len(record) or 1
            if self._cells > MOST_CELLS:
                raise _too_many_cells()
            if any(record) and any(map(str.isalnum, "".join(record))):
                self._rows += 1
                if self._rows > MOST_ROWS + TITLE_ROWS:
                    raise too_many_rows()
                yield SheetRow(number, tuple([cell and tidy(cell) for cell in record]))


def too_many_rows() -> Unreadable:
    return _too_long(f"{MOST_ROWS:,} rows")


def _too_many_cells() -> Unreadable:
    return _too_long(f"{MOST_CELLS:,} cells, counting empty ones")


def _too_long(limit: str) -> Unreadable:
    return Unreadable("too_long", f"A spreadsheet holds up to {limit}. Import it in parts.")


def top_of_text(text: str) -> tuple[str, list[SheetRow]]:
    """The likeliest separator, and the first rows as it splits them."""
    sample = with_newlines(text.lstrip("\r\n")[:_SAMPLE_CHARACTERS])
    tops = {}
    for separator in (*_SEPARATORS, _LINED_UP):
        records = _records(sample, separator, strict=False)
        tops[separator] = list(islice(_Allowance().rows(records), 2 * TITLE_ROWS))
    return max(tops.items(), key=lambda each: _fit(each[1]))


def _fit(rows: list[SheetRow]) -> tuple[int, int]:
    widths = Counter(len(row.cells) for row in rows if len(row.filled) > 1)
    headings = max((known_headings(row.cells) for row in rows if len(row.filled) > 1), default=0)
    return headings, max(widths.values(), default=0)


def grid_of_text(text: str, separator: str) -> Grid:
    text = with_newlines(text).rstrip()
    if text.count("\n") + text.count(separator) > MOST_CELLS:
        raise _too_many_cells()
    return Grid("", list(_Allowance().rows(_records(text, separator, strict=True))))


def _records(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    if separator == _LINED_UP:
        text, separator = re.sub(" {2,}", "\t", text), "\t"
    lone_quote = re.compile(rf'(?<![^\n{separator}])"(?![^\n{separator}])')
    if '"' in text and '"' not in (marked := lone_quote.sub("〃", text)):
        # No cell is quoted, so these are ditto marks.
        text = marked
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    row, width, line = 0, 2, 0
    try:
        for row, record in enumerate(reader, 1):
            if strict and reader.line_num > line + 1:
                _check_quotes(row, record, separator, width)
            width, line = len(record) or width, reader.line_num
            yield record
    except csv.Error:
        raise _open_quote(row + 1) from None


def _check_quotes(row: int, record: list[str], separator: str, width: int) -> None:
    """A quotation mark that is never closed takes the rows below it into one cell."""
    inner = (line for cell in record for line in cell.split("\n")[1:])
    if any(line.count(separator) >= max(width - 1, 1) for line in inner):
        raise _open_quote(row)


def _open_quote(row: int) -> Unreadable:
    message = "A cell is very long, or begins with a quotation mark that is never closed."
    return Unreadable("bad_notation", f"Row {row}: {message}")


def grids_of_workbook(data: bytes) -> list[Grid]:
    """Every visible sheet that holds anything."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
        names = [member.filename for member in members]
        if "xl/workbook.xml" not in names:
            refuse_archive(names)
        # zipfile never unpacks more of a member than the size that it declares.
        if sum(member.file_size for member in members) > MOST_UNPACKED_MB * 2**20:
            raise _too_long(f"{MOST_UNPACKED_MB} MB, once unpacked")
        return [grid for grid in _worksheets(data) if grid.rows]
    except (CribbageError, ImportError):
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise.
        message = "This .xlsx file is damaged. Save it again, or copy its rows and paste them."
        raise Unreadable("bad_encoding", message) from None


def _worksheets(data: bytes) -> Iterator[Grid]:
    from openpyxl import load_workbook

    # It warns of formatting that it would lose on saving.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    if len(book.worksheets) > MOST_SHEETS:
        raise _too_long(f"{MOST_SHEETS} sheets")
    allowance = _Allowance()
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            # Some programs state a sheet's size wrongly, which would cut it short.
            sheet.reset_dimensions()
            records = (list(map(_text, row)) for row in sheet.iter_rows(values_only=True))
            yield Grid(sheet.title, list(allowance.rows(records)))


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        # A spreadsheet's times are fractions of a day, and come back a little out.
        value = (value + datetime.timedelta(seconds=0.5)).replace(microsecond=0)
    return "" if value is None else str(value)

"""A spreadsheet's games, with an account of how it was read."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from ...gamelog.results import MOST_PAST_TARGET, clean_note
from ...rules.errors import CribbageError, Unreadable
from ...rules.formats import TARGETS
from ...rules.names import clean_name, fold_name
from ..encoding import decode
from ..file_kinds import is_zip, refuse_other_kinds
from ..header import OPENING, DateCheck
from ..lines import cited, unreadable
from ..reader import notation_labels
from ..times import read_time
from ..written import WrittenGame
from .answers import Ambiguous, Answers
from .cells import number
from .columns import find_header, has_figures
from .days import YEAR_FIRST, Dated, date_in_order, order_of, read_dated
from .grids import (
    MOST_ROWS,
    Grid,
    SheetRow,
    grid_of_text,
    grids_of_workbook,
    too_many_rows,
    top_of_text,
)
from .headings import known_headings
from .layouts import gives_scores
from .row_dates import RowDates, row_dates
from .rows import RowResult
from .tables import DATE_KINDS, ResultsTable

USUAL_TARGET = 121
_MOST_LISTED = 8
_LABELLED = re.compile(r"[^:]*[^\d:]:|#")


class Spreadsheet:
    """`table` is the sheet whose columns a person is shown, and can name."""

    def __init__(self, grids: list[Grid], answers: Answers) -> None:
        self.answers = answers
        self.sheet_names = [grid.name for grid in grids] if grids[1:] else []
        chosen = [grid for grid in grids if answers.sheet in (None, grid.name)]
        if not chosen:
            names = ", ".join(cited(grid.name) for grid in grids if grid.name)
            absent = f"There is no sheet called {cited(answers.sheet or '')}."
            raise unreadable(f"{absent} The sheets are {names}." if names else "There are no rows.")
        self._tables = [ResultsTable(g if grids[1:] else g._replace(name="")) for g in chosen]
        self.table = max(self._tables, key=lambda table: (not table.guessed, len(table.rows)))
        self.remarks: list[str] = []
        self.date_order = answers.dates
        self.total = 0
        self._spellings: dict[str, str] = {}

    def games(
        self, check_date: DateCheck | None = None, players: Iterable[str] = ()
    ) -> Iterator[WrittenGame]:
        """Oldest first, with each name spelt as `players` has it."""
        self._spellings = {fold_name(name): name for name in players}
        tables = self._tables_to_read()
        self.total = sum(len(table.games) for table in tables)
        if not self.total:
            raise Unreadable("no_games", "The sheet has a header, and no games below it.")
        if self.total > MOST_ROWS:
            raise too_many_rows()
        dates = [row_dates(table) for table in tables]
        cells = {cell for each in dates for cell in each.cells.values()}
        dated = {cell: read_dated(cell, year_first=self.date_order == YEAR_FIRST) for cell in cells}
        if not self.date_order:
            self.date_order = order_of(
                {
                    table.place(row): dated[each.cells[row.number]]
                    for table, each in zip(tables, dates, strict=True)
                    for row in table.games
                }
            )
        for table, each in zip(tables, dates, strict=True):
            self._remark_on(table, each)
            yield from self._games_of(table, each, dated, check_date)

    def _tables_to_read(self) -> list[ResultsTable]:
        if self.answers.columns:
            roles = self.table.changes(self.answers.columns)
            for table in self._tables:
                if table.headings == self.table.headings:
                    table.give_roles(roles)
        self.table.check_columns()
        tables = []
        for table in self._tables:
            try:
                table.check_columns()
                tables.append(table)
            except Unreadable as doubt:
                self.remarks.append(f"The sheet {cited(table.name)} is left out. {doubt.message}")
        if tables[1:]:
            self.remarks.append("Sheets read: " + ", ".join(each.name for each in tables) + ".")
        return tables

    def _remark_on(self, table: ResultsTable, dates: RowDates) -> None:
        of = f" of {cited(table.name)}" if table.name else ""
        if rows := table.left_out:
            self.remarks.append(f"Left out, as holding no game: {_rows(rows)}{of}.")
        if table.reader.names_only_winners and len(pair := table.reader.rivals) == 2:
            between = f"between {pair[0]} and {pair[1]}"
            self.remarks.append(f"No column{of} names the loser, so every game is {between}.")
        if years := sorted({*dates.years.values()}):
            self.remarks.append(f"Dates{of} with no year are put in {', '.join(years)}, as headed.")
        if not gives_scores(table.columns) and any("skunk" in each for each in table.headings):
            self.remarks.append(f"The skunks{of} are not kept, since the games have no scores.")
        if not any(dates.cells.values()):
            self.remarks.append(f"The games{of} have no dates, so they are listed under today.")
        elif rows := [r.number for r in table.games if not table.reader.cells(r, *DATE_KINDS)]:
            self.remarks.append(f"Given the date of the row above: {_rows(rows)}{of}.")

    def _games_of(
        self,
        table: ResultsTable,
        dates: RowDates,
        dated: dict[str, Dated],
        check_date: DateCheck | None,
    ) -> Iterator[WrittenGame]:
        results = self._results(table)
        usual = self.answers.target or _usual_target(table, results.values())
        has_dates, rows, before = any(dates.cells.values()), table.games, None
        with suppress(CribbageError, IndexError):
            ends = [dated[dates.cells[row.number]] for row in (rows[0], rows[-1])]
            first, last = (date_in_order("", end, self.date_order) for end in ends)
            # A sheet kept newest first is reversed, so that each day's games come in their order.
            rows = rows[::-1] if first > last else rows
        for row in rows:
            with _at(table, row):
                result = results.get(row.number) or table.reader.result(row)
                target = self._target(table, row, result, usual)
                written = WrittenGame(table.reader.history(row, result, target, self._spelt))
                if has_dates:
                    written = self._with_date(written, table, row, dates.cells[row.number], dated)
                    assert written.date is not None
                    dates.check_year(row.number, written.date, before)
                    before = written.date
                written = written._replace(
                    note=clean_note("; ".join(table.reader.cells(row, "note")))
                )
                if check_date:
                    check_date(written)
            yield written

    def _results(self, table: ResultsTable) -> dict[int, RowResult]:
        """Those that can be read. The others are refused in their turn, so the first is named."""
        results = {}
        for row in table.games:
            with suppress(CribbageError):
                results[row.number] = table.reader.result(row)
        names = Counter(name for each in results.values() for side in each.sides for name in side)
        # "Bob" is preferred to "bob" and "BOB", and then the commonest spelling.
        for name in sorted(
            names, key=lambda name: (name.islower() or name.isupper(), -names[name])
        ):
            self._spellings.setdefault(fold_name(name), name)
        return results

    def _spelt(self, name: str) -> str:
        return clean_name(self._spellings.get(fold_name(name), name))

    def _target(self, table: ResultsTable, row: SheetRow, result: RowResult, usual: int) -> int:
        if stated := table.reader.cell(row, "target"):
            if (target := number(stated)) is None:
                raise unreadable(f"The target should be a number, not {cited(stated)}.")
            return target
        top = _top_score(result)
        if self.answers.target or top is None:
            return usual
        # A top score of 91 is more likely a slip for 121 than a game to 91 among others.
        if top in TARGETS and top != 91:
            return top
        return USUAL_TARGET if 0 <= top - USUAL_TARGET <= MOST_PAST_TARGET else usual

    def _with_date(
        self,
        written: WrittenGame,
        table: ResultsTable,
        row: SheetRow,
        cell: str,
        dated: dict[str, Dated],
    ) -> WrittenGame:
        if not cell:
            raise Unreadable("bad_date", "This game has no date, and nor has any row above it.")
        date, reader = date_in_order(cell, dated[cell], self.date_order), table.reader
        time = _time_of_day(reader.cell(row, "time")) or dated[cell].time
        headers = {"Time": time.isoformat()} if time else {}
        if reader.cell(row, "status") and (match := reader.cell(row, "match")):
            headers["Match"] = match
        return written._replace(date=date, headers=headers)


def find_spreadsheet(given: bytes | str, answers: Answers) -> Spreadsheet | str:
    """The spreadsheet that a file or a paste holds, or else its text, to be read as notation."""
    if isinstance(given, bytes) and is_zip(given):
        return Spreadsheet(grids_of_workbook(given), answers)
    refuse_other_kinds(given if isinstance(given, bytes) else given[:200].encode(errors="replace"))
    text = decode(given) if isinstance(given, bytes) else given
    labels = notation_labels(text)
    if OPENING in labels or {"players", "deal"} <= labels:
        return text
    # A sheet's title may look like a line of the notation, as in "Players: Ann and Bob".
    separator, top = top_of_text(text)
    top = [row for row in top if not (labels and _LABELLED.match(row.cell(0)))]
    header = find_header(top)
    headed = header is not None and known_headings(top[header].cells) > 0
    if headed or any(row.cells[1:] and has_figures(row) for row in top):
        return Spreadsheet([grid_of_text(text, separator)], answers)
    return text


@contextmanager
def _at(table: ResultsTable, row: SheetRow) -> Iterator[None]:
    try:
        yield
    except CribbageError as refusal:
        raise type(refusal)(refusal.code, f"{table.place(row)}: {refusal.message}") from None


def _time_of_day(cell: str) -> datetime.time | None:
    """A column called "Time" may hold how long each game took, such as 0:22:10 or 25."""
    if number(cell) is not None or cell.startswith("0:"):
        return None
    return read_time(cell)


def _top_score(result: RowResult) -> int | None:
    if result.winner is not None:
        return result.scores[result.winner]
    return max((score for score in result.scores if score is not None), default=None)


def _usual_target(table: ResultsTable, results: Iterable[RowResult]) -> int:
    """The target that most winners stopped on."""
    tops, losing = Counter[int](), []
    for result in results:
        if (top := _top_score(result)) is None:
            losing += [score for score in result.scores if score is not None]
        elif top in TARGETS or top > USUAL_TARGET:
            tops[top if top in TARGETS else USUAL_TARGET] += 1
    short = TARGETS[0]
    if not tops and losing[2:] and max(losing) < short and not table.reader.columns_of("target"):
        message = f"Every losing score is under {short}. Were these games played to {short}?"
        raise Ambiguous("target", message)
    return max(tops, key=lambda top: (tops[top], top == USUAL_TARGET), default=USUAL_TARGET)


def _rows(numbers: list[int]) -> str:
    listed = ", ".join(map(str, numbers[:_MOST_LISTED]))
    more = f" and {len(numbers) - _MOST_LISTED:,} more" if numbers[_MOST_LISTED:] else ""
    return f"row{'s' * bool(numbers[1:])} {listed}{more}"

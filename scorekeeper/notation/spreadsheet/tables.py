"""One sheet as a table of games: its header, its columns, and which of its rows are games."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from ...rules.errors import Unreadable
from ...rules.names import fold_name
from ..lines import cited
from .answers import Ambiguous
from .cells import number, won
from .columns import MOST_COLUMNS, columns_of, find_header, is_date, of_kind
from .grids import Grid, SheetRow
from .headings import DOUBT, SCORE_OF, Role, role_of
from .layouts import guess, says_who_won, settle
from .rows import RESULT_KINDS, RowReader

DATE_KINDS = ("day", "month", "date", "year")

_NAME_KINDS = ("winner", "loser", "name", "partner", "dealer", "outcome")
_DITTO = {'"', "''", "”", "“", "〃", "ditto", "Ditto"}
_NOBODY = re.compile(r"\(?(?:bye|tied?|drawn?|cancell?ed|postponed|no game)\)?", re.IGNORECASE)
_TOTAL = re.compile(r"(?:\w+ )?(?:(?:sub-?)?totals?|averages?|avg)\b.{0,30}|sums?:?", re.IGNORECASE)
_OTHER_SUMMARY = re.compile(
    r"(?:\w+ )?(?:wins|won|games|played|skunks|overall|mean|median|count|max|min|summe|gesamt):?",
    re.IGNORECASE,
)
"""These may be names, so they count only outside the columns of names."""


class ResultsTable:
    def __init__(self, grid: Grid) -> None:
        self.name = grid.name
        index = find_header(grid.rows)
        self.header = None if index is None else grid.rows[index]
        self.above = grid.rows[: index or 0]
        below = grid.rows[0 if index is None else index + 1 :]
        below = list(_with_dittos(_under_one_header(self.header, below) if self.header else below))
        headings = self.header.cells[:MOST_COLUMNS] if self.header else ()
        kinds = [role_of(heading).kind for heading in headings]
        if kinds[-1:] == ["note"]:
            below = [_with_whole_note(row, len(kinds)) for row in below]
        kinds = kinds or ["name"] * MOST_COLUMNS
        self._no_games = [row for row in below if _is_total(row, kinds) or _is_bye(row, kinds)]
        left_out = {row.number for row in self._no_games}
        self.rows = [row for row in below if row.number not in left_out]
        if _ends_with_sums(self.rows):
            self._no_games.append(self.rows.pop())
        self.columns = settle(
            columns_of(self.header, [r for r in self.rows if r.filled[1:]] or self.rows)
        )
        self.guessed = not (self.header and says_who_won(self.columns))
        if self.guessed and not of_kind(self.columns, "doubt"):
            self.columns = guess(self.columns)

    @property
    def headings(self) -> list[str]:
        return [fold_name(column.heading) for column in self.columns]

    def place(self, row: SheetRow) -> str:
        return f"Row {row.number} of {cited(self.name)}" if self.name else f"Row {row.number}"

    def changes(self, headings: tuple[str, ...]) -> dict[int, Role]:
        """The roles that a person's headings change, or confirm where they were only guessed.

        The page sends a heading for every column, so the others must leave the reading as it was.
        """
        if len(headings) > len(self.columns):
            message = f"{len(headings)} columns are named, and the sheet has {len(self.columns)}."
            raise Ambiguous("columns", message)
        given = (*headings, *[""] * len(self.columns))
        return {
            index: _stated(heading)
            for index, (column, heading) in enumerate(zip(self.columns, given, strict=False))
            if heading != column.role.heading or (self.guessed and column.cells)
        }

    def give_roles(self, roles: dict[int, Role]) -> None:
        for index, role in roles.items():
            self.columns[index] = self.columns[index]._replace(role=role)
        self.guessed = self.guessed and not roles

    def check_columns(self) -> None:
        if not self.rows:
            raise Unreadable("no_games", "The sheet has a header, and no games below it.")
        for index, column in enumerate(self.columns):
            if column.role == DOUBT:
                scored = of_kind(self.columns, "own")
                ways = "a player’s scores or something else" if scored else "a score or a margin"
                heading = f", {cited(column.heading)}," if column.heading else ""
                raise Ambiguous("columns", f"Column {letter(index)}{heading} could hold {ways}.")
        if self.guessed and not self.header:
            raise Ambiguous("columns", "The sheet needs a header row to say what each column is.")
        if self.guessed and len(of_kind(self.columns, "own")) > 1:
            raise Ambiguous(
                "columns",
                "The numbers under the names do not look like final scores. Margins need a Winner "
                "column and a Margin column, and a count of games won needs a row for each game.",
            )
        if self.guessed or not says_who_won(self.columns):
            needs = "a Winner, two players with their scores, or a column of scores for each player"
            raise Ambiguous("columns", f"The columns do not say who won. That takes {needs}.")
        self._check_one_game_a_row()

    def _check_one_game_a_row(self) -> None:
        """Of two sets of columns side by side, one would be lost or taken for partners."""
        seen: dict[tuple[str, int, str], int] = {}
        for index, column in enumerate(self.columns):
            kind, side, player = column.role
            if kind not in ("own", "name", "score", "winner") or not column.cells:
                continue
            whose = {"own": player, "winner": column.heading}.get(kind, "")
            first = seen.setdefault((kind, side, fold_name(whose)), index)
            if index - first > (kind == "winner"):
                raise Ambiguous(
                    "columns",
                    f"Columns {letter(first)} and {letter(index)} are both "
                    f"{cited(column.role.heading)}, and a row can hold only one game. "
                    "Import one set of columns at a time, with Ignore for the rest.",
                )

    @cached_property
    def reader(self) -> RowReader:
        return RowReader(self.columns)

    @cached_property
    def games(self) -> list[SheetRow]:
        """Without subheadings, remarks and rows that were laid out for games to come."""
        reader = self.reader
        rows = [row for row in self.rows if reader.cells(row, *RESULT_KINDS)]
        full = [row for row in rows if row.filled[1:]] or rows
        names = {fold_name(cell) for row in full for cell in reader.cells(row, "winner", "loser")}
        rows = [
            row
            for row in rows
            if row.filled[1:] or fold_name(row.filled[0]) in names or _is_figure(row.filled[0])
        ]
        winners = {fold_name(name): name for row in rows if (name := reader.winner(row))}
        reader.rivals = list(winners.values())
        return rows

    @property
    def left_out(self) -> list[int]:
        """The numbers of the rows that hold something, and are neither games nor a title."""
        games = {row.number for row in self.games}
        rows = [*(row for row in self.above if row.filled[2:]), *self.rows, *self._no_games]
        return sorted({row.number for row in rows} - games)


def letter(index: int) -> str:
    """A column's name in a spreadsheet."""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _stated(heading: str) -> Role:
    if heading.startswith(SCORE_OF):
        # Even "Score of Victor", which in a sheet's own header is the winning score.
        return Role("own", player=heading.removeprefix(SCORE_OF))
    role = role_of(heading)
    if role.kind == "other":
        return role._replace(kind="own")
    # "Player" or "Score" with no number leaves its side open.
    return DOUBT if role.kind in ("name", "score") and not role.side else role


def _is_figure(cell: str) -> bool:
    return bool(won(cell)) or 0 < (number(cell) or 0) < 1000


def _under_one_header(header: SheetRow, rows: list[SheetRow]) -> Iterator[SheetRow]:
    """Without repeats of the header. Below one in another order, the cells are put back."""
    headings = [cell.casefold() for cell in header.cells[:MOST_COLUMNS]]
    wanted, order = sorted(filter(None, headings)), None
    for row in rows:
        cells = [cell.casefold() for cell in row.cells[:MOST_COLUMNS]]
        if sorted(filter(None, cells)) == wanted:
            places: dict[str, list[int]] = defaultdict(list)
            for index, cell in enumerate(cells):
                places[cell].append(index)
            order = [places[each].pop(0) if places[each] else len(cells) for each in headings]
            order = None if order == list(range(len(order))) else order
        elif order and row.filled[1:]:
            yield row._replace(cells=tuple(map(row.cell, order)))
        else:
            yield row


def _with_dittos(rows: Iterable[SheetRow]) -> Iterator[SheetRow]:
    """A ditto mark stands for the last thing written in its column."""
    above: dict[int, str] = {}
    for row in rows:
        cells = [above.get(i, "") if cell in _DITTO else cell for i, cell in enumerate(row.cells)]
        above |= {index: cell for index, cell in enumerate(cells) if cell}
        yield row._replace(cells=tuple(cells))


def _is_bye(row: SheetRow, kinds: list[str]) -> bool:
    """A bye or a draw, where a name should be. With a score of a game beside it, it is a name."""
    sides = ("winner", "loser", "name", "outcome")
    named = (cell for cell, kind in zip(row.cells, kinds, strict=False) if kind in sides)
    return any(map(_NOBODY.fullmatch, named)) and not any(
        0 < (number(cell) or 0) < 121
        for cell, kind in zip(row.cells, kinds, strict=False)
        if kind in ("score", "losing")
    )


def _is_total(row: SheetRow, kinds: list[str]) -> bool:
    labelled = any(
        _TOTAL.fullmatch(cell) or (kind not in _NAME_KINDS and _OTHER_SUMMARY.fullmatch(cell))
        for cell, kind in zip(row.cells, kinds, strict=False)
        if kind != "note" and cell[:1].isalpha() and won(cell) is None
    )
    return labelled and not any(is_date(cell) and number(cell) is None for cell in row.filled)


def _with_whole_note(row: SheetRow, width: int) -> SheetRow:
    """Put together a last cell that was typed with commas and no quotation marks."""
    last = ", ".join(filter(None, row.cells[width - 1 :]))
    return row._replace(cells=(*row.cells[: width - 1], last)) if row.cells[width:] else row


def _ends_with_sums(rows: list[SheetRow]) -> bool:
    """Whether the last row has nothing but the sums of the columns above it.

    A row that repeats the only figures above it is a game that ended alike.
    """
    if len(rows) < 3:
        return False
    *games, last = rows
    adds_up = False
    for index, cell in enumerate(last.cells):
        if cell:
            above = [figure for row in games if (figure := number(row.cell(index))) is not None]
            if number(cell) != sum(above):
                return False
            adds_up = adds_up or len(above) > 1
    return adds_up

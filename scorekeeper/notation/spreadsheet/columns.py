"""Finds a sheet's header, and decides what each column holds from its heading and its cells."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ...rules.formats import TARGETS
from ...rules.judge import BEST_HAND
from ...rules.names import fold_name
from .cells import number, score_list, won, words
from .days import read_dated
from .grids import TITLE_ROWS, SheetRow
from .headings import DOUBT, IGNORE, Role, is_statistic, known_headings, role_of

MOST_COLUMNS = 200
_SAMPLED = 200
_SHORTEST_GAME = TARGETS[0]
_MOST_GAME_POINTS = 4
_ONE_EACH = ("date", "time", "dealer", "target", "winning", "margin", "outcome", "scores")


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
        sample = self.cells[:_SAMPLED]
        return 2 * sum(test(cell) is not None for cell in sample) >= len(sample) > 0


def is_date(cell: str) -> bool | None:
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


def settle(columns: list[Column]) -> list[Column]:
    """Give every column its final role, or `DOUBT` where it could be read two ways."""
    columns = [column._replace(role=_by_cells(column)) for column in columns]
    for step in (_find_date, _number_sides, _find_players, _place_lone_scores, _find_result):
        for index, role in step(columns).items():
            columns[index] = columns[index]._replace(role=role)
    seen = set()
    for index, column in enumerate(columns):
        kind = column.role.kind
        if kind in ("other", "result") or (kind in _ONE_EACH and kind in seen):
            columns[index] = column._replace(role=IGNORE)
        seen.add(kind)
    return columns


def _of_kind(columns: list[Column], *kinds: str) -> dict[int, Column]:
    return {index: column for index, column in enumerate(columns) if column.role.kind in kinds}


def _by_cells(column: Column) -> Role:
    """Headings such as "Won by", "Score" and "Crib" mean different things above different cells."""
    kind = column.role.kind
    if kind in ("score", "outcome") and column.mostly(score_list):
        return Role("scores")
    if kind == "own" and column.cells and not (column.numbers or column.mostly(won)):
        return IGNORE
    if kind == "winner" and column.mostly(number):
        return (
            Role("margin")
            if words(column.heading).endswith(" by")
            else Role("other", player=column.heading)
        )
    if kind in ("winner", "outcome") and all(won(cell) is not None for cell in column.cells):
        return Role("outcome") if column.cells else column.role
    if kind == "outcome":
        return Role("result")
    if kind == "loser" and 0 < len(column.numbers) == len(column.cells):
        return Role("losing") if max(column.numbers) > 20 else IGNORE
    is_flag = column.mostly(number) or column.mostly(won)
    if kind in ("dealer", "players", "partner") and (is_flag or not column.cells):
        return IGNORE
    return column.role


def _find_date(columns: list[Column]) -> dict[int, Role]:
    named = _of_kind(columns, "date")
    parts = _of_kind(columns, "year", "month", "day")
    if named:
        best = min(named, key=lambda index: not named[index].mostly(is_date))
        # A date such as "14 March" needs the column of years beside it.
        years = () if named[best].mostly(is_date) else _of_kind(columns, "year")
        return dict.fromkeys({*named, *parts} - {best, *years}, IGNORE)
    if len({column.role for column in parts.values()}) == 3:
        return {}
    candidates = _of_kind(columns, "time", "day") | _of_kind(columns, "other", "ignore")
    dated = [
        i for i, each in candidates.items() if each.mostly(is_date) and not each.mostly(number)
    ]
    return dict.fromkeys(parts, IGNORE) | dict.fromkeys(dated[:1], Role("date"))


def _number_sides(columns: list[Column]) -> dict[int, Role]:
    """Columns of names and scores whose headings give no side take the free ones in turn."""
    if not any(column.cells for column in _of_kind(columns, "name").values()):
        return dict.fromkeys(_of_kind(columns, "name"), IGNORE)
    if _of_kind(columns, "loser") and len(_of_kind(columns, "name")) == 1:
        return dict.fromkeys(_of_kind(columns, "name"), IGNORE)
    roles: dict[int, Role] = {}
    for kind in ("name", "score"):
        alike = _of_kind(columns, kind)
        free = [n for n in range(1, 7) if n not in {each.role.side for each in alike.values()}]
        unplaced = [index for index, each in alike.items() if not each.role.side]
        roles |= dict.fromkeys(unplaced, IGNORE)
        roles |= {index: Role(kind, side) for index, side in zip(unplaced, free, strict=False)}
    return roles


def _find_players(columns: list[Column]) -> dict[int, Role]:
    """Which columns are each one player's scores."""
    if _of_kind(columns, "name"):
        return dict.fromkeys(_of_kind(columns, "own"), IGNORE)
    people = _of_kind(columns, "winner", "loser", "dealer", "result").values()
    named = {fold_name(cell) for column in people for cell in set(column.cells)}
    stated = {i: c for i, c in _of_kind(columns, "own", "score").items() if c.role.player}
    # Of "Ann score" and "Ann points", the smaller is her game points.
    by_size = sorted(stated, key=lambda index: max(stated[index].numbers, default=0))
    sure = set({fold_name(stated[index].role.player): index for index in by_size}.values())
    small = {index for index in sure if 0 < max(stated[index].numbers, default=0) <= BEST_HAND}
    if len(sure - small) > 1:
        sure -= {index for index in small if fold_name(stated[index].role.player) not in named}
    doubtful = set()
    if len(sure) < 2:
        others = _of_kind(columns, "other")
        verdicts = {index: _is_player(column, named) for index, column in others.items()}
        sure |= {index for index, verdict in verdicts.items() if verdict}
        doubtful = {index for index, verdict in verdicts.items() if verdict is None}
        sure |= _only_opponents(columns, sure, doubtful)
        doubtful -= sure
        if _of_kind(columns, "loser", "losing", "margin"):
            sure = {index for index in sure if fold_name(columns[index].role.player) in named}
            doubtful = set()
    if not sure or len(sure | doubtful) < 2:
        return {index: Role("score") for index in _of_kind(columns, "own")}
    roles = dict.fromkeys(stated, IGNORE) | dict.fromkeys(doubtful, DOUBT)
    return roles | {index: Role("own", player=columns[index].role.player) for index in sure}


def _only_opponents(columns: list[Column], sure: set[int], doubtful: set[int]) -> set[int]:
    """The doubtful columns without which some game would have only one player."""
    scores = Counter(row for index in sure | doubtful for row in columns[index].rows)
    return {index for index in doubtful if any(scores[row] == 2 for row in columns[index].rows)}


def _is_player(column: Column, named: set[str]) -> bool | None:
    """None if it could be either."""
    if column.cells and all(won(cell) is not None for cell in column.cells):
        return not is_statistic(column.heading) and not named
    if not column.mostly(number):
        return False
    if fold_name(column.heading) in named:
        return True
    scores = column.numbers
    counts_rows = len(scores) > 2 and {b - a for a, b in pairwise(scores[:5])} in ({1}, {-1})
    if is_statistic(column.heading) or counts_rows or median(scores) > 2 * 121:
        return False
    if 121 in scores:
        return True
    if median(scores) <= BEST_HAND:
        return False
    if scores.count(_SHORTEST_GAME) * 5 >= len(scores) or 181 in scores:
        return True
    if any(121 < score <= 121 + BEST_HAND for score in scores) and median(scores) > _SHORTEST_GAME:
        return True
    # It never won. That is likely enough in a few games, with scores like a loser's.
    return True if len(scores) < 8 and _SHORTEST_GAME < median(scores) < 121 else None


def _place_lone_scores(columns: list[Column]) -> dict[int, Role]:
    """A plain "Score" beside a winner is the loser's, the winner's or the margin."""
    if _of_kind(columns, "name"):
        return {}
    lone = _of_kind(columns, "score")
    roles = dict.fromkeys(lone, IGNORE)
    middles = {index: median(each.numbers) for index, each in lone.items() if each.mostly(number)}
    if middles and not _of_kind(columns, "own", "scores", "winning"):
        top = max(middles, key=lambda index: middles[index])
        if middles[top] >= 121 or (middles[top] in TARGETS and len(middles) > 1):
            roles[top] = Role("winning")
            del middles[top]
    if not _of_kind(columns, "own", "scores", "losing", "margin"):
        paired = Role("winning") in roles.values()
        for index, middle in middles.items():
            sure = len(middles) == 1 and middle > (_MOST_GAME_POINTS if paired else _SHORTEST_GAME)
            roles[index] = Role("losing") if sure else DOUBT
    return roles


def _find_result(columns: list[Column]) -> dict[int, Role]:
    """A column called "Result" names the winner, if nothing else says who won."""
    results = list(_of_kind(columns, "result"))
    told = _of_kind(columns, "winner", "own", "score")
    return {} if told else dict.fromkeys(results[:1], Role("winner"))


def guess(columns: list[Column]) -> list[Column]:
    """The likeliest roles for columns with no known headings. They are only ever offered."""
    dates = [index for index, column in enumerate(columns) if column.mostly(is_date)]
    pairs = [i for i, column in enumerate(columns) if column.mostly(score_list) and i not in dates]
    scores = [i for i, column in enumerate(columns) if column.mostly(number) and i not in dates]
    texts = [i for i, each in enumerate(columns) if each.cells and each.cells[0][0].isalpha()]
    names = [i for i in texts if i not in dates][:2]
    # A second column of words that is the same in every row is more likely a place.
    if len(names) == 2 and len(scores) < 2 and len(set(columns[names[1]].cells)) == 1:
        names = names[: 1 + (len(set(columns[names[0]].cells)) == 1)]
    roles = dict.fromkeys(dates[:1], Role("date"))
    if len(names) == 2 and len(scores) > 1:
        for side in (1, 2):
            roles |= {names[side - 1]: Role("name", side), scores[side - 1]: Role("score", side)}
    else:
        roles |= dict(zip(names, (Role("winner"), Role("loser")), strict=False))
        for index in scores[:1]:
            is_margin = median(columns[index].numbers) < _SHORTEST_GAME
            roles[index] = Role("margin" if is_margin else "losing")
        roles |= dict.fromkeys([] if scores else pairs[:1], Role("scores"))
    return [column._replace(role=roles.get(i, IGNORE)) for i, column in enumerate(columns)]


def says_who_won(columns: list[Column]) -> bool:
    if len(_of_kind(columns, "own")) > 1 or _of_kind(columns, "winner"):
        return True
    return bool(_of_kind(columns, "name", "players")) and bool(
        _of_kind(columns, "score", "scores", "outcome")
    )

"""Tells the columns that hold one player's scores from other columns of numbers."""

from collections import Counter
from itertools import pairwise
from statistics import median

from ...rules.formats import TARGETS
from ...rules.judge import BEST_HAND
from ...rules.names import fold_name
from .cells import number, says_won, won
from .columns import Column, of_kind
from .headings import DOUBT, IGNORE, Role, is_statistic

_SHORTEST_GAME = TARGETS[0]


def find_players(columns: list[Column]) -> dict[int, Role]:
    """Which columns are each one player's scores."""
    if of_kind(columns, "name"):
        return dict.fromkeys(of_kind(columns, "own"), IGNORE)
    people = of_kind(columns, "winner", "loser", "dealer", "result").values()
    named = {fold_name(cell) for column in people for cell in set(column.cells)}
    stated = {i: c for i, c in of_kind(columns, "own", "score").items() if c.role.player}
    # Of "Ann score" and "Ann points", the smaller is her game points.
    by_size = sorted(stated, key=lambda index: max(stated[index].numbers, default=0))
    sure = set({fold_name(stated[index].role.player): index for index in by_size}.values())
    small = {index for index in sure if 0 < max(stated[index].numbers, default=0) <= BEST_HAND}
    if len(sure - small) > 1:
        sure -= {index for index in small if fold_name(stated[index].role.player) not in named}
    doubtful = set()
    if len(sure) < 2:
        others = of_kind(columns, "other")
        verdicts = {index: _is_player(column, named) for index, column in others.items()}
        found = {index for index, verdict in verdicts.items() if verdict}
        # Ticks mark the winners only if nothing else does. Beside scores they mark something else.
        sure |= {index for index in found if not _is_ticks(others[index])} or found
        doubtful = {index for index, verdict in verdicts.items() if verdict is None}
        low = {index for index in others.keys() - sure - doubtful if _may_be_scores(others[index])}
        sure |= _only_opponents(columns, sure, doubtful, low)
        if not sure and not named:
            sure = _tallies({index: others[index] for index in low}) or _spreads(others)
        doubtful -= sure
        if of_kind(columns, "winner") and of_kind(columns, "loser", "losing", "margin"):
            sure = {index for index in sure if fold_name(columns[index].role.player) in named}
            doubtful = set()
    if not sure or len(sure | doubtful) < 2:
        return {index: Role("score") for index in of_kind(columns, "own")}
    roles = dict.fromkeys(stated, IGNORE) | dict.fromkeys(doubtful, DOUBT)
    return roles | {index: Role("own", player=columns[index].role.player) for index in sure}


def _only_opponents(
    columns: list[Column], sure: set[int], doubtful: set[int], low: set[int]
) -> set[int]:
    """The columns without which some game would have only one player.

    One whose numbers are low for scores must be needed in every row that it has a number in.
    """
    scores = Counter(row for index in sure | doubtful for row in columns[index].rows)
    needed = {index for index in doubtful if any(scores[row] == 2 for row in columns[index].rows)}
    return needed | {index for index in low if all(scores[row] == 1 for row in columns[index].rows)}


def _tallies(columns: dict[int, Column]) -> set[int]:
    """Columns of 1 for a win and 0 for a loss, if they give each row one winner."""
    marked = {index: each for index, each in columns.items() if set(each.numbers) <= {0, 1}}
    rows = {row for each in marked.values() for row in each.rows}
    return set(marked) if sum(sum(each.numbers) for each in marked.values()) == len(rows) else set()


def _spreads(columns: dict[int, Column]) -> set[int]:
    """Columns of +12 for the winner and -12 for the loser, which add up to nothing."""
    signed = {
        index: each
        for index, each in columns.items()
        if len(each.numbers) == len(each.cells) > 0 and not is_statistic(each.heading)
    }
    figures = [figure for each in signed.values() for figure in each.numbers]
    # Plus and minus 1 or 2 throughout are stakes or game points.
    return set(signed) if sum(figures) == 0 and max(figures, default=0) > 4 else set()


def _is_ticks(column: Column) -> bool:
    """Whether it holds only marks such as Y, N and x, and never W or L."""
    return all(won(cell) is not None and cell[0] not in "WwLl" for cell in column.cells)


def _may_be_scores(column: Column) -> bool:
    if not column.mostly(number) or is_statistic(column.heading):
        return False
    scores = column.numbers
    counts_rows = len(scores) > 2 and {b - a for a, b in pairwise(scores[:5])} in ({1}, {-1})
    return not counts_rows and median(scores) <= 2 * 121


def _is_player(column: Column, named: set[str]) -> bool | None:
    """None if it could be either."""
    if column.cells and all(won(cell) is not None for cell in column.cells):
        return not is_statistic(column.heading) and not named
    if column.mostly(number) and fold_name(column.heading) in named:
        return True
    scores = column.numbers
    wins = sum(map(says_won, column.cells))
    if wins and wins + len(scores) == len(column.cells) and median(scores) > _SHORTEST_GAME:
        return not is_statistic(column.heading)
    if not _may_be_scores(column):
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

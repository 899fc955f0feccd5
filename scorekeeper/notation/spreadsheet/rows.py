"""Reads one row's players and result, once its columns' roles are known."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...gamelog.history import History
from ...gamelog.results import final_move, result_history
from ...rules import moves
from ...rules.errors import Illegal, Unreadable
from ...rules.formats import make_rules
from ...rules.game import Game
from ...rules.names import fold_name
from ..lines import cited, unreadable
from .cells import number, says_won, score_list, verdict, won, words
from .columns import Column
from .grids import SheetRow
from .headings import MARGIN_KINDS

ME = "Me"
"""The keeper of a sheet that names only the opponents."""
RESULT_KINDS = (
    *("winner", "loser", "name", "players", "own"),
    *("score", "scores", "winning", "losing", *MARGIN_KINDS, "outcome"),
)

_BETWEEN_PARTNERS = re.compile(r" ?[&/+] ?| and |, ", re.IGNORECASE)
_BETWEEN_SIDES = re.compile(r" (?:v|vs\.?|versus) ", re.IGNORECASE)


class RowResult(NamedTuple):
    sides: list[list[str]]
    scores: list[int | None]
    winner: int | None = None
    margin: int | None = None


class RowReader:
    def __init__(self, columns: Sequence[Column]) -> None:
        self._columns = columns
        self._by_kind: dict[str, list[int]] = defaultdict(list)
        self._partners: dict[int, list[int]] = defaultdict(list)
        for index, column in enumerate(columns):
            self._by_kind[column.role.kind].append(index)
        for index in self._by_kind["partner"]:
            before = [i for i in self.columns_of("name", "winner", "loser") if i < index]
            self._partners[max(before, default=index)].append(index)
        self.rivals: list[str] = []
        """Everybody who ever won. In a sheet that names no loser, two of them play each other."""

    @property
    def names_only_winners(self) -> bool:
        return not self.columns_of("loser", "name", "players") and len(self._by_kind["own"]) < 2

    def columns_of(self, *kinds: str) -> list[int]:
        return [index for kind in kinds for index in self._by_kind[kind]]

    def cells(self, row: SheetRow, *kinds: str) -> list[str]:
        return [cell for index in self.columns_of(*kinds) if (cell := row.cell(index))]

    def cell(self, row: SheetRow, kind: str) -> str:
        return next(iter(self.cells(row, kind)), "")

    def winner(self, row: SheetRow) -> str:
        return verdict(self.cell(row, "winner"))[0]

    def result(self, row: SheetRow) -> RowResult:
        if len(self._by_kind["own"]) > 1:
            result = self._by_players_columns(row)
        elif self.columns_of("name", "players"):
            result = self._by_named_sides(row)
            _check_partners(result, self.cells(row, "partner"))
        else:
            result = self._by_winner_and_loser(row)
            _check_partners(result, self.cells(row, "partner") + self.cells(row, "winner")[1:])
        if result.winner is None:
            result = result._replace(winner=self._stated_winner(row, result.sides))
        result = self._with_other_figures(row, result)
        if result.winner is None and set(result.scores) == {None}:
            raise unreadable("Nothing here says who won. Give the result, or remove the row.")
        return result

    def _by_players_columns(self, row: SheetRow) -> RowResult:
        cells = {self._columns[i].role.player: row.cell(i) for i in self._by_kind["own"]}
        if len(cells) > 2:
            cells = {name: cell for name, cell in cells.items() if cell}
            # Among several players, a nought marks somebody who sat out.
            playing = {name: cell for name, cell in cells.items() if number(cell) != 0}
            cells = playing if len(playing) > 1 else cells
        if len(cells) < 2:
            raise unreadable("A game needs scores for two players or more.")
        if set(cells.values()) <= {"", "0", "1"}:
            cells = {name: "W" * (cell == "1") for name, cell in cells.items()}
        marks = [won(cell) if cell else False for cell in cells.values()]
        if None not in marks and any(cells.values()):
            if marks.count(True) != 1:
                raise unreadable("Mark one player as the winner.")
            return RowResult(_teams(list(cells)), [None] * len(cells), marks.index(True))
        if marks.count(True) == 1 and any(map(says_won, cells.values())):
            # "W" for the winner, and a score for the others.
            losing = [
                None if won(cell) is not None else _score(cell, f"{name}’s score")
                for name, cell in cells.items()
            ]
            return RowResult(_teams(list(cells)), losing, marks.index(True))
        scores = {name: _score(cell, f"{name}’s score") for name, cell in cells.items()}
        spreads = [score for score in scores.values() if score]
        if len(spreads) == len(scores) == 2 and sum(spreads) == 0:
            return RowResult(_teams(list(scores)), [None, None], int(spreads[0] < 0), max(spreads))
        if len(scores) in (4, 6):
            return _partnerships(scores)
        return RowResult(_teams(list(scores)), list(scores.values()))

    def _by_named_sides(self, row: SheetRow) -> RowResult:
        names = {self._columns[i].role.side: self._side(row, i) for i in self._by_kind["name"]}
        if together := self.cell(row, "players"):
            split = _BETWEEN_SIDES if _BETWEEN_SIDES.search(together) else _BETWEEN_PARTNERS
            names = names or dict(enumerate(split.split(together), 1))
        if list(names) == [2]:
            names[1] = ME
        scores = {self._columns[i].role.side: row.cell(i) for i in self._by_kind["score"]}
        for side, score in scores.items():
            if score and not names.get(side):
                raise unreadable(f"The score {cited(score)} has no player’s name.")
        sides = [side for side in sorted(names) if names[side]]
        if len(sides) < 2:
            raise unreadable("A game needs two players or more.")
        figures = [_score(scores.get(side, ""), f"{names[side]}’s score") for side in sides]
        return RowResult(_teams([names[side] for side in sides]), figures)

    def _by_winner_and_loser(self, row: SheetRow) -> RowResult:
        winners, losers = (
            [name for index in self._by_kind[kind] if (name := self._side(row, index))]
            for kind in ("winner", "loser")
        )
        if not winners:
            raise unreadable("The winner’s name is missing.")
        if len(winners) > 1:
            winners, losers = [" & ".join(winners)], [" & ".join(losers)] * bool(losers)
        if not losers and len(self.rivals) == 2:
            losers = [name for name in self.rivals if fold_name(name) != fold_name(winners[0])]
        if not losers:
            raise unreadable(f"Who lost to {winners[0]}? Name them in a column called Loser.")
        return RowResult(_teams(winners + losers), [None] * (1 + len(losers)), 0)

    def _side(self, row: SheetRow, index: int) -> str:
        cells = filter(None, map(row.cell, (index, *self._partners[index])))
        return verdict(" & ".join(cells))[0]

    def _stated_winner(self, row: SheetRow, sides: list[list[str]]) -> int | None:
        if name := self.winner(row):
            return self.find(name, sides, "The winner")[0]
        if not (mark := self.cell(row, "outcome")):
            plus, minus = (number(self.cell(row, kind)) or 0 for kind in ("plus", "minus"))
            return (
                int(bool(minus) or plus < 0)
                if len(sides) == 2 and bool(plus) != bool(minus)
                else None
            )
        if won(mark) is None:
            raise unreadable(f"{cited(mark)} should be W or L.")
        return 0 if won(mark) else 1 if len(sides) == 2 else None

    def find(self, cell: str, sides: list[list[str]], who: str) -> tuple[int, int]:
        """The side that a cell names, and the place in it: by name, initial or column heading."""
        typed = fold_name(cell)
        places = [
            (side, n, fold_name(name))
            for side, each in enumerate(sides)
            for n, name in enumerate(each)
        ]
        # "A" may stand for Ann, and also for the column "Player A" or "Away".
        headed = [
            (column.role.side - 1, 0)
            for column in (self._columns[i] for i in self._by_kind["name"])
            if typed in (fold_name(column.heading), words(column.heading).rpartition(" ")[2][:1])
            and column.role.side <= len(sides)
        ]
        for found in (
            [(side, n) for side, n, name in places if name == typed],
            [
                (side, 0)
                for side, each in enumerate(sides)
                if {*map(fold_name, each)} == {*_BETWEEN_PARTNERS.split(typed)}
            ],
            [*{*headed, *[(side, n) for side, n, name in places if name.startswith(typed)]}],
        ):
            if len(found) == 1:
                return found[0]
        players = " v ".join(" & ".join(side) for side in sides)
        fault = "could be more than one player" if found else "is not"
        raise Unreadable("unknown_player", f"{who}, {cited(cell)}, {fault} in {players}.")

    def _with_other_figures(self, row: SheetRow, result: RowResult) -> RowResult:
        """Scores in one cell, a winning and a losing score, or a margin."""
        scores, winner = result.scores, result.winner
        if None not in scores:
            return result
        if together := self.cell(row, "scores"):
            listed = score_list(together) or []
            if len(listed) != len(scores):
                raise unreadable(f"{cited(together)} should be {len(scores)} scores, as in 121-98.")
            if winner is not None and len(listed) == 2:
                # People write the higher score first, or the same player's, whoever won.
                listed.sort(reverse=winner == 0)
            return result._replace(scores=list(listed))
        if winner is not None:
            losing = (_score(row.cell(i), "The losing score") for i in self._by_kind["losing"])
            winning = _score(self.cell(row, "winning"), "The winning score")
            given = [
                winning if side == winner else next(losing, None) for side in range(len(scores))
            ]
            scores = [
                other if own is None else own for own, other in zip(scores, given, strict=True)
            ]
        margins = [*self.cells(row, *MARGIN_KINDS), verdict(self.cell(row, "winner"))[1]]
        margin = _score(
            next((cell for cell in margins if cell not in ("", "0")), margins[0]), "The margin"
        )
        return result._replace(
            scores=scores, margin=abs(margin) if margin else result.margin or margin
        )

    def history(
        self, row: SheetRow, result: RowResult, target: int, spell: Callable[[str], str]
    ) -> History:
        sides, count = result.sides, len(result.sides)
        # Partners sit apart, so the sides take turns round the table.
        players = [spell(name) for in_turn in zip(*sides, strict=True) for name in in_turn]
        seats = [range(side, len(players), count) for side in range(count)]
        if len(players) == count == 4:
            raise Illegal("player_count", "Four play in two partnerships, with a score for each.")
        start = Game.begin(make_rules(len(players), sides=seats, target=target), players)
        dealer = None
        if name := self.cell(row, "dealer"):
            side, place = self.find(name, sides, "The first dealer")
            dealer = seats[side][place]
        return result_history(start, dealer, *_ending(start, result, self.cell(row, "status")))


def _check_partners(result: RowResult, partners: list[str]) -> None:
    """Unless every side has a partner, the two names would be taken for one player's."""
    if partners and len(result.sides[0]) == 1:
        raise unreadable(f"{cited(partners[0])} is read as a partner, and the sides do not match.")


def _ending(start: Game, result: RowResult, status: str) -> list[moves.Move]:
    """The scorebook's own CSV also lists games that nobody played to the end."""
    scores, status = [score for score in result.scores if score is not None], status.lower()
    if len(scores) == len(result.scores) and max(scores) < start.rules.target:
        stood = moves.SetScores(tuple(scores))
        if status == "conceded" and result.winner is not None:
            others = [side for side in range(len(scores)) if side != result.winner]
            return [stood, moves.Concede(max(others, key=scores.__getitem__))]
        if status in ("abandoned", "unfinished"):
            return [stood, moves.Abandon()] if status == "abandoned" else [stood]
    return [final_move(start, result.scores, result.winner, result.margin)]


def _score(cell: str, what: str) -> int | None:
    if cell and number(cell) is None:
        raise Unreadable("wrong_type", f"{what} should be a whole number, not {cited(cell)}.")
    return number(cell)


def _teams(names: list[str]) -> list[list[str]]:
    """A name such as "Ann & Cy" is a partnership only if every other side is one too."""
    teams = [_BETWEEN_PARTNERS.split(name) for name in names]
    is_partnership = len({len(team) for team in teams}) == 1 and all(map(all, teams))
    return (
        teams
        if is_partnership and not all(", " in name for name in names)
        else [[n] for n in names]
    )


def _partnerships(scores: dict[str, int | None]) -> RowResult:
    """Players with a column each are partners if they have the same score."""
    by_score = defaultdict(list)
    for name, score in scores.items():
        by_score[score].append(name)
    if len({len(team) for team in by_score.values()}) > 1 or len(by_score) not in (2, 3):
        raise unreadable(
            f"{len(scores)} players form partnerships, so partners’ scores must match."
        )
    return RowResult(list(by_score.values()), list(by_score))

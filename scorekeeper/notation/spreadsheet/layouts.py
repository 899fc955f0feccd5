"""Decides what each column holds, from its heading, its cells and the other columns."""

import re
from statistics import median

from ...rules.formats import TARGETS
from .cells import number, score_list, verdict, won, words
from .columns import Column, is_date, of_kind
from .headings import DOUBT, IGNORE, MARGIN_KINDS, Role
from .player_columns import find_players

_SHORTEST_GAME = TARGETS[0]
_MOST_GAME_POINTS = 4
_ONE_EACH = ("date", "time", "dealer", "target", "winning", "margin", "outcome", "scores")
_OF_A_RESULT = re.compile(
    r"\b(?:scores?|points|pts|pegs?|holes?|by|margin|gap|ahead|behind|losers?|losing)\b"
)


def settle(columns: list[Column]) -> list[Column]:
    """Give every column its final role, or `DOUBT` where it could be read two ways."""
    # Beside "Score 1", "Player 1" holds names, even if they are numbers.
    named = {Role("name", c.role.side) for c in of_kind(columns, "score").values() if c.role.side}
    columns = [c if c.role in named else c._replace(role=_by_cells(c)) for c in columns]
    for step in (
        *(_find_date, _pair_names_with_scores, _number_sides, find_players),
        *(_place_lone_scores, _find_result, _find_signed_margin, _doubt_unread_scores),
    ):
        for index, role in step(columns).items():
            columns[index] = columns[index]._replace(role=role)
    seen = set()
    for index, column in enumerate(columns):
        kind = column.role.kind
        # "Won by" and "Lost by" share the margins between them.
        apart = kind == "margin" and not any(
            column.rows & each.rows for each in of_kind(columns[:index], kind).values()
        )
        if kind in ("other", "result") or (kind in _ONE_EACH and kind in seen and not apart):
            columns[index] = column._replace(role=IGNORE)
        seen.add(kind)
    return columns


def _by_cells(column: Column) -> Role:
    """Headings such as "Won by", "Score" and "Crib" mean different things above different cells."""
    kind = column.role.kind
    if kind in ("score", "outcome") and column.mostly(score_list):
        return Role("scores")
    if words(column.heading) == "against" and column.cells and not column.numbers:
        return Role("name", 2)
    if kind == "own" and column.cells and not (column.numbers or column.mostly(won)):
        return IGNORE
    if kind == "winner" and column.mostly(number) and words(column.heading).endswith(" by"):
        return Role("margin")
    # Above scores, "Victor", "P" and "L" are players.
    figures = 0 < len(column.numbers) == len(column.cells)
    if figures and (kind in ("winner", "name") or (kind == "loser" and 121 in column.numbers)):
        return Role("other", player=column.heading)
    if kind in ("winner", "outcome") and all(won(cell) is not None for cell in column.cells):
        return Role("outcome") if column.cells else column.role
    if kind == "outcome":
        return Role("result")
    if kind == "loser" and figures:
        return Role("losing") if max(column.numbers) > 20 else IGNORE
    is_flag = column.mostly(number) or column.mostly(won)
    if kind in ("dealer", "players", "partner") and (is_flag or not column.cells):
        return IGNORE
    return column.role


def _find_date(columns: list[Column]) -> dict[int, Role]:
    named = of_kind(columns, "date")
    parts = of_kind(columns, "year", "month", "day")
    if named:
        best = min(named, key=lambda index: not named[index].mostly(is_date))
        # A date such as "14 March" needs the column of years beside it.
        years = () if named[best].mostly(is_date) else of_kind(columns, "year")
        return dict.fromkeys({*named, *parts} - {best, *years}, IGNORE)
    if len({column.role for column in parts.values()}) == 3:
        return {}
    candidates = of_kind(columns, "time", "day") | of_kind(columns, "other", "ignore")
    dated = [
        i for i, each in candidates.items() if each.mostly(is_date) and not each.mostly(number)
    ]
    return dict.fromkeys(parts, IGNORE) | dict.fromkeys(dated[:1], Role("date"))


def _pair_names_with_scores(columns: list[Column]) -> dict[int, Role]:
    """Beside a column of names called "Red", "Red score" is theirs, and nobody is called Red."""
    names = {
        re.sub(" (?:player|name|team)$", "", words(column.heading)): index
        for index, column in of_kind(columns, "other", "dealer").items()
        if column.cells and not column.numbers
    }
    pairs = [
        (names[whose], index)
        for index, column in of_kind(columns, "own").items()
        if (whose := words(column.role.player)) in names
    ]
    roles: dict[int, Role] = {}
    for side, (name, score) in enumerate(pairs if pairs[1:] else (), 1):
        roles |= {name: Role("name", side), score: Role("score", side)}
    return roles


def _number_sides(columns: list[Column]) -> dict[int, Role]:
    """Columns of names and scores whose headings give no side take the free ones in turn."""
    if not any(column.cells for column in of_kind(columns, "name").values()):
        return dict.fromkeys(of_kind(columns, "name"), IGNORE)
    if of_kind(columns, "loser") and len(of_kind(columns, "name")) == 1:
        return dict.fromkeys(of_kind(columns, "name"), IGNORE)
    if of_kind(columns, "winner") and len(of_kind(columns, "name")) == 1:
        return dict.fromkeys(of_kind(columns, "name"), Role("loser"))
    roles: dict[int, Role] = {}
    for kind in ("name", "score")[: 1 + (len(of_kind(columns, "score")) > 1)]:
        alike = of_kind(columns, kind)
        free = [n for n in range(1, 7) if n not in {each.role.side for each in alike.values()}]
        unplaced = [index for index, each in alike.items() if not each.role.side]
        roles |= dict.fromkeys(unplaced, IGNORE)
        roles |= {index: Role(kind, side) for index, side in zip(unplaced, free, strict=False)}
    return roles


def _place_lone_scores(columns: list[Column]) -> dict[int, Role]:
    """A plain "Score" beside a winner is the loser's, the winner's or the margin."""
    lone = of_kind(columns, "score")
    if of_kind(columns, "name") and any(column.role.side for column in lone.values()):
        return {}
    roles = dict.fromkeys(lone, IGNORE)
    middles = {index: median(each.numbers) for index, each in lone.items() if each.mostly(number)}
    if middles and not of_kind(columns, "own", "scores", "winning"):
        top = max(middles, key=lambda index: middles[index])
        if middles[top] >= 121 or (middles[top] in TARGETS and len(middles) > 1):
            roles[top] = Role("winning")
            del middles[top]
    if not of_kind(columns, "own", "scores", "losing", "margin"):
        paired = Role("winning") in roles.values()
        for index, middle in middles.items():
            sure = len(middles) == 1 and middle > (_MOST_GAME_POINTS if paired else _SHORTEST_GAME)
            roles[index] = Role("losing") if sure else DOUBT
    return roles


def _find_result(columns: list[Column]) -> dict[int, Role]:
    """A column called "Result" names the winner, if nothing else says who won."""
    results = [
        index
        for index, column in of_kind(columns, "result").items()
        if not any(re.search(r"\d| beat ", verdict(cell)[0]) for cell in column.cells)
    ]
    told = of_kind(columns, "winner", "own", "score")
    return {} if told else dict.fromkeys(results[:1], Role("winner"))


def _find_signed_margin(columns: list[Column]) -> dict[int, Role]:
    """If nothing else says who won, a margin below zero is a loss for the first side."""
    margins = of_kind(columns, "margin").items()
    signed = [index for index, column in margins if min(column.numbers, default=0) < 0]
    wanted = of_kind(columns, "name") and not says_who_won(columns)
    return dict.fromkeys(signed[:1] if wanted else (), Role("plus"))


def _doubt_unread_scores(columns: list[Column]) -> dict[int, Role]:
    """Before every game is taken to have no score, ask about a column that may hold it."""
    if gives_scores(columns) or not says_who_won(columns):
        return {}
    return {
        index: DOUBT
        for index, column in of_kind(columns, "other", "ignore").items()
        if _OF_A_RESULT.search(words(column.heading))
        and max(column.numbers, default=0) > _MOST_GAME_POINTS
    }


def gives_scores(columns: list[Column]) -> bool:
    return bool(of_kind(columns, "own", "score", "scores", "losing", *MARGIN_KINDS, "doubt"))


def guess(columns: list[Column]) -> list[Column]:
    """The likeliest roles for columns with no known headings. They are only ever offered."""
    if of_kind(columns, "name", "loser"):
        # A guess would take the opponent for the winner.
        return columns
    dates = [index for index, column in enumerate(columns) if column.mostly(is_date)]
    pairs = [i for i, column in enumerate(columns) if column.mostly(score_list) and i not in dates]
    scores = [i for i, column in enumerate(columns) if column.mostly(number) and i not in dates]
    texts = [i for i, each in enumerate(columns) if each.cells and each.cells[0][0].isalpha()]
    names = [i for i in texts if i not in dates][:2]
    # A second column of words that is the same in every row is more likely a place.
    if len(names) == 2 and len(scores) < 2 and len(set(columns[names[1]].cells)) == 1:
        names = names[: 1 + (len(set(columns[names[0]].cells)) == 1)]
    roles = dict.fromkeys(dates[:1], Role("date"))
    if not names and all(columns[index].heading for index in scores):
        roles |= {index: Role("own", player=columns[index].heading) for index in scores}
    elif len(names) == 2 and len(scores) > 1:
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
    if len(of_kind(columns, "own")) > 1 or of_kind(columns, "winner"):
        return True
    return bool(of_kind(columns, "name", "players")) and bool(
        of_kind(columns, "score", "scores", "outcome", "plus", "minus")
    )

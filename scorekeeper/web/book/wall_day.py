"""What the wall shows: the day's tables and its standings."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from ...rules.match import Result
from ...rules.names import name_key
from ...store.listing import Listed
from ...store.players import is_stand_in

HOUR = 3600
DAY_BEGINS = 5
"""The hour, by the server's clock."""
LOOK_BACK = 48 * HOUR
_BREAK = 3 * HOUR
"""A quiet spell this long ends a sitting."""
_LONGEST_GAME = 12 * HOUR
_LEFT_IDLE = HOUR
_RESULT_STAYS = 5 * 60


class Row(NamedTuple):
    name: str
    played: int = 0
    points: int = 0
    wins: int = 0
    spread: int = 0
    place: int = 0

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points, self.wins, self.spread

    def after(self, result: Result, side: int) -> "Row":
        points, won = self.points + result.game_points(side, "acc"), side == result.winner
        spread = self.spread + result.spread(side)
        return Row(self.name, self.played + 1, points, self.wins + won, spread)


def games_of_the_day(games: Sequence[Listed], now: float) -> list[Listed]:
    """A sitting belongs to the day it began in, so no clock cuts an evening in two."""
    today, day, last = _day_of(now), None, 0.0
    days = {}
    for game in sorted(games, key=lambda game: game.updated):
        if game.updated > now and _day_of(min(game.updated, now + 2 * LOOK_BACK)) > today:
            break
        if game.updated - last > _BREAK:
            day = _day_of(game.updated)
        days[game.id], last = day, game.updated
    shown = day if now - last <= _BREAK else today
    return [game for game in games if game.id in days and days[game.id] == shown]


def tables(games: Sequence[Listed], now: float) -> list[Listed]:
    """Each match's game in play, or its fresh result. A rematch keeps its table's place."""
    by_match: dict[str, list[Listed]] = {}
    for game in games:
        by_match.setdefault(game.match_id, []).append(game)
    latest = [max(each, key=_liveliness) for each in by_match.values()]
    return [game for game in latest if now - game.updated < _stays(game)]


def standings(games: Sequence[Listed]) -> list[Row]:
    """Partners each take their side's figures. Players who are level share a place."""
    rows: dict[str, Row] = {}
    for game in filter(_counts, games):
        for side, seats in enumerate(game.sides):
            for name in (game.players[seat] for seat in seats):
                if not is_stand_in(name):
                    key = name_key(name)
                    rows[key] = rows.get(key, Row(name)).after(game.result, side)
    ranked = sorted((rows[key] for key in sorted(rows)), key=lambda row: row.merit, reverse=True)
    merits = [row.merit for row in ranked]
    return [row._replace(place=merits.index(row.merit) + 1) for row in ranked]


def _counts(game: Listed) -> bool:
    """Mending last week's game tonight does not make it one of tonight's."""
    return game.result.winner is not None and game.updated - game.started < _LONGEST_GAME


def _liveliness(game: Listed) -> tuple[bool, float]:
    return game.result.ending is None, game.updated


def _stays(game: Listed) -> float:
    if game.result.ending is None:
        return _LEFT_IDLE
    # A result that was written in never had a table here.
    return _RESULT_STAYS if _counts(game) and game.updated > game.started else float("-inf")


def _day_of(seconds: float) -> datetime.date:
    return (datetime.datetime.fromtimestamp(seconds) - datetime.timedelta(hours=DAY_BEGINS)).date()

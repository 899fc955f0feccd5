"""Compares two copies of one game, by the positions that each went through."""

from typing import NamedTuple

from ..rules import moves
from ..rules.errors import CribbageError
from ..rules.game import Game
from .entries import Entry
from .history import History


class _Stop(NamedTuple):
    position: Game
    steps: int
    """How many steps had been taken on reaching it."""


def has_passed_through(history: History, other: History) -> bool:
    """Whether `history` went the way that `other` did, for as far as `other` goes."""
    own, theirs = ([stop.position for stop in _stops(each)] for each in (history, other))
    return own[: len(theirs)] == theirs


def entries_to_catch_up(history: History, later: History) -> list[Entry] | None:
    """What would bring `history` to where `later` stands. None if they have gone different ways."""
    if not has_passed_through(later, history):
        return None
    entries = []
    for step in later.steps[_stops(later)[len(_stops(history)) - 1].steps :]:
        if step.misfit:
            return None
        entry = Entry(history.version + 1, step.move, history.game.deal.number, step.ruling)
        if isinstance(step.move, moves.Rename):
            if step.move.name in history.game.players:
                continue
            try:
                entry = history.decide(step.move)
            except CribbageError:
                continue
        history = history.after(entry)
        entries.append(entry)
    return entries


def _stops(history: History) -> list[_Stop]:
    """Without the names, which either scorebook may have changed."""
    games = (history.start, *(step.after for step in history.steps))
    stops: list[_Stop] = []
    for steps, game in enumerate(games):
        position = game._replace(players=())
        if not stops or position != stops[-1].position:
            stops.append(_Stop(position, steps))
    return stops

"""Compares two copies of one game, by the positions that each went through."""

from typing import NamedTuple

from ..rules import moves
from ..rules.errors import CribbageError
from ..rules.game import Game
from .entries import Entry
from .history import History


class _Checkpoint(NamedTuple):
    position: Game
    steps: int
    """How many steps had been taken on reaching it."""


def has_passed_through(history: History, other: History) -> bool:
    """Whether `history` begins with all the positions of `other`."""
    own, theirs = (
        [checkpoint.position for checkpoint in _checkpoints(each)] for each in (history, other)
    )
    return own[: len(theirs)] == theirs


def entries_to_catch_up(history: History, later: History) -> list[Entry] | None:
    """What would bring `history` to where `later` stands. None if they have gone different ways."""
    if not has_passed_through(later, history):
        return None
    entries = []
    for step in later.steps[_checkpoints(later)[len(_checkpoints(history)) - 1].steps :]:
        if step.set_aside:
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


def _checkpoints(history: History) -> list[_Checkpoint]:
    """Each distinct position, ignoring names, which either scorebook may have changed."""
    games = (history.start, *(step.after for step in history.steps))
    checkpoints: list[_Checkpoint] = []
    for steps, game in enumerate(games):
        position = game._replace(players=())
        if not checkpoints or position != checkpoints[-1].position:
            checkpoints.append(_Checkpoint(position, steps))
    return checkpoints

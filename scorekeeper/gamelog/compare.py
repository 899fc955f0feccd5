"""Compares two copies of one game, by the positions that each went through."""

from typing import NamedTuple

from ..rules import moves
from ..rules.errors import CribbageError
from ..rules.game import Game
from .entries import Correct, Entry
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
    entries: list[Entry] = []
    for step in later.steps[_checkpoints(later)[len(_checkpoints(history)) - 1].steps :]:
        if step.set_aside:
            if not isinstance(step.move, moves.Play | moves.Go):
                return None
            history = with_set_aside(history, step.move)
            entries += history.log[-2:]
            continue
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


def with_set_aside(history: History, move: moves.Move) -> History:
    """Log a stand-in, and a correction that puts this move in its place and sets it aside."""
    if isinstance(move, moves.Show):
        history, what = history.enter(moves.Show(points=0, of=move.of)), "hand"
    else:
        history, what = history.enter(moves.Rename(0, history.game.players[0])), "play"
    place = history.version
    judgement = (place, move, f"A correction set this {what} aside.")
    fix = Correct("replace", place, move)
    return history.after(Entry(place + 1, fix, history.game.deal.number, rejudged=(judgement,)))


def _checkpoints(history: History) -> list[_Checkpoint]:
    """Each distinct position, ignoring names, which either scorebook may have changed."""
    games = (history.start, *(step.after for step in history.steps))
    checkpoints: list[_Checkpoint] = []
    for steps, game in enumerate(games):
        position = game._replace(players=())
        if not checkpoints or position != checkpoints[-1].position:
            checkpoints.append(_Checkpoint(position, steps))
    return checkpoints

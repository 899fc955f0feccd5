"""A game's latest scores, for the scoreboard. The work does not grow with the game."""

from itertools import groupby
from typing import NamedTuple

from ..gamelog.entries import Step
from ..gamelog.history import History
from ..rules import moves
from ..rules.moves import Award
from .numbers import listed
from .play import item_name

MOST_SCORES = 10
MOST_STEPS = 64
"""More than any one deal takes, unless the players never pass the deal."""

_SOURCES = {"peg": "", "hand": "hand", "crib": "crib", "muggins": "muggins", "penalty": "penalty"}


class RecentScore(NamedTuple):
    side: int
    who: str
    what: str
    points: int


class RecentDeal(NamedTuple):
    number: int
    totals: tuple[int, ...]
    """What each side scored in it. Empty if its start is too far back."""
    scores: tuple[RecentScore, ...]


def recent_deals(history: History) -> tuple[RecentDeal, ...]:
    """The newest deal first, and its newest score first. A hand of nothing counts as a score."""
    steps, room, deals = history.steps[-MOST_STEPS:], MOST_SCORES, []
    cut_short = history.steps[-MOST_STEPS - 1].deal if len(history.steps) > MOST_STEPS else None
    scored = (
        (step, award)
        for step in reversed(steps)
        for award in step.ruling.awards[::-1]
        if award.points or award.source in ("hand", "crib")
    )
    for number, group in groupby(scored, key=lambda pair: pair[0].deal):
        pairs, totals = list(group), [0] * len(history.game.pegs)
        for _, award in pairs:
            totals[award.side] += award.points
        scores = tuple([_in_words(history, step, award) for step, award in pairs[:room]])
        deals.append(RecentDeal(number, () if number == cut_short else tuple(totals), scores))
        if not (room := room - len(scores)):
            break
    return tuple(deals)


def _in_words(history: History, step: Step, award: Award) -> RecentScore:
    game, seat = history.game, step.ruling.seat
    if isinstance(step.move, moves.Go):
        seat = step.before.deal.laid[-1].seat
    if seat is not None and game.rules.side_of(seat) == award.side:
        who = game.players[seat]
    else:
        who = game.side_name(award.side)
    return RecentScore(award.side, who, _what(history, step, award), award.points)


def _what(history: History, step: Step, award: Award) -> str:
    if award.source in _SOURCES:
        return _SOURCES[award.source]
    if award.source == "play" and history.withheld(step):
        return "as called"
    rules = step.after.rules
    if award.source == "go" and len(step.after.deal.laid) == rules.seats * rules.hand_size:
        return "last card"
    return listed([item_name(item) for item in award.items])

"""The crib tables, by enumerating every hand that the opponent could hold.

What a throw is worth depends on how the opponent throws, which depends on what throws are worth.
So the two tables are worked out in turn, each against the other, for a few rounds.
"""

from collections import Counter, defaultdict
from itertools import combinations_with_replacement
from math import comb, prod
from operator import add

from ...rules.cards import JACK, RANKS
from ..odds.replies import unseen_after
from ..odds.starters import Ranks, points_by_starter
from ..odds.tables import CribTable
from .progress import counting
from .throws import Thrower

_THROWS = [(low, high) for low in RANKS for high in RANKS if low <= high]
_TRIPLES = list(combinations_with_replacement(RANKS, 3))


def crib_tables(rounds: int) -> tuple[CribTable, CribTable]:
    """The average of your own crib, and of your opponent's, for each throw."""
    mine = theirs = dict.fromkeys(_THROWS, 0.0)
    for _ in counting("Crib rounds", rounds):
        mine = crib_against(Thrower(theirs, mine=False))
        theirs = crib_against(Thrower(mine, mine=True))
    return mine, theirs


def crib_against(opponent: Thrower) -> CribTable:
    """The average crib for each throw, when the other two cards are this opponent's choice."""
    ways = _ways_by_throw(opponent)
    return {ours: round(_average(ours, ways), 2) for ours in _THROWS}


def _ways_by_throw(opponent: Thrower) -> dict[Ranks, dict[Ranks, int]]:
    """For each throw of theirs, the deals that go with any three ranks: our two and the starter."""
    ways: dict[Ranks, list[int]] = defaultdict(lambda: [0] * len(_TRIPLES))
    # Each card drawn leaves one fewer of its rank for the next.
    draws = [(a, b, int(a == b), c, (a == c) + (b == c)) for a, b, c in _TRIPLES]
    for dealt in combinations_with_replacement(RANKS, 6):
        if hands := prod(comb(4, copies) for copies in Counter(dealt).values()):
            left = unseen_after(dealt)
            row = [hands * left[a] * (left[b] - i) * (left[c] - j) for a, b, i, c, j in draws]
            throw = opponent.throw_by_rank(dealt)
            ways[throw] = list(map(add, ways[throw], row))
    return {throw: dict(zip(_TRIPLES, row, strict=True)) for throw, row in ways.items()}


def _average(ours: Ranks, ways: dict[Ranks, dict[Ranks, int]]) -> float:
    quarters = deals = 0
    triples = {starter: tuple(sorted((*ours, starter))) for starter in RANKS}
    for theirs, by_triple in ways.items():
        crib = tuple(sorted(ours + theirs))
        points = points_by_starter(crib)
        for starter, triple in triples.items():
            # A jack is nobs for one starter in four.
            nobs = 0 if starter == JACK else crib.count(JACK)
            quarters += by_triple[triple] * (4 * points[starter] + nobs)
            deals += by_triple[triple]
    return quarters / (4 * deals)

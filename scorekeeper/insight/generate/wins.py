"""The win-chance table, worked back from the end of the game over a sample of deals."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from math import fsum

from ..odds.chances import SCALE, TARGET
from .pegging import DEALER, PONE, Score
from .progress import counting


def win_table(sample: Iterable[list[Score]], target: int = TARGET) -> list[list[int]]:
    """The dealer's chance in thousandths, indexed by the dealer's score and then pone's."""
    totals, out_first = _summarise(sample, target)
    deals = totals.total()
    wins = [[0.0] * target for _ in range(target)]
    # Every deal scores, so a position leads only to those with more points on the board.
    for step in counting("Scores solved", 2 * target - 1):
        both = 2 * (target - 1) - step
        for dealer in range(max(0, both - target + 1), min(both, target - 1) + 1):
            pone = both - dealer
            dealer_needs, pone_needs = target - dealer, target - pone
            later = fsum(
                times * (1 - wins[pone + pone_made][dealer + dealer_made])
                for (dealer_made, pone_made), times in totals.items()
                if dealer_made < dealer_needs and pone_made < pone_needs
            )
            wins[dealer][pone] = (out_first[dealer_needs][pone_needs - 1] + later) / deals
    return [[round(chance * SCALE) for chance in row] for row in wins]


def _summarise(
    sample: Iterable[list[Score]], target: int
) -> tuple[Counter[tuple[int, int]], list[list[int]]]:
    """How often a deal ends on each pair of totals, the dealer's first, and who gets there first.

    The second result's [n][m] is the number of deals in which the dealer reaches n points while
    pone still has m or fewer.
    """
    totals: Counter[tuple[int, int]] = Counter()
    reached = [[0] * target for _ in range(target + 1)]
    for scores in sample:
        made = [0, 0]
        for player, points in scores:
            if player == DEALER and made[PONE] < target:
                for hole in range(made[DEALER] + 1, min(made[DEALER] + points, target) + 1):
                    reached[hole][made[PONE]] += 1
            made[player] += points
        totals[made[DEALER], made[PONE]] += 1
    return totals, [list(accumulate(row)) for row in reached]

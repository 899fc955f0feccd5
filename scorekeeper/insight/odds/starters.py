"""Counts four ranks against all thirteen starters at once.

`count_show` itemises one hand. Weighing a discard needs 195 bare totals, many times faster than
that could give them; a test holds the two to the same answer for every hand.
"""

from functools import cache

from ...rules.cards import RANKS

Ranks = tuple[int, ...]


@cache
def points_by_starter(held: Ranks) -> tuple[int, ...]:
    """Fifteens, pairs and runs, indexed by the starter's rank. Index 0 is without a starter.

    `held` is in rising order.
    """
    sums = [0]
    for rank in held:
        value = min(rank, 10)
        sums += [total + value for total in sums]
    copies = [0] * 15
    made = 2 * sums.count(15)
    for rank in held:
        made += 2 * copies[rank]
        copies[rank] += 1
    run = max([_run_through(rank, copies) for rank in held[:2]])
    points = [made + run]
    for rank in RANKS:
        added = 2 * (sums.count(15 - min(rank, 10)) + copies[rank])
        copies[rank] += 1
        # Five cards hold only one run: the starter either joins it or leaves it alone.
        points.append(made + added + (_run_through(rank, copies) or run))
        copies[rank] -= 1
    return tuple(points)


def _run_through(rank: int, copies: list[int]) -> int:
    low, high, ways = rank - 1, rank + 1, copies[rank]
    while copies[low]:
        ways *= copies[low]
        low -= 1
    while copies[high]:
        ways *= copies[high]
        high += 1
    length = high - low - 1
    return length * ways if length >= 3 else 0

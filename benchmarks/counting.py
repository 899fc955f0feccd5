"""Counts the same random hands here and with PyPI's `cribbage-scorer`, and compares the times.

    pip install cribbage-scorer
    python benchmarks/counting.py

Both check the cards and return a breakdown: items here, a string there. No hand is counted twice
by either, and neither keeps a cache. The two take turns, so that a busy machine slows both.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator

from cribbage_scorer.cribbage_scorer import show_calc_score

from scorekeeper.rules import Card, count_show
from scorekeeper.rules.cards import RANKS, SUITS

ROUNDS = 50
HANDS_A_ROUND = 2000
TARGET = 2.0

Five = list[Card]


def fresh_hands(seed: int) -> Iterator[Five]:
    pack = [Card(rank, suit) for rank in RANKS for suit in SUITS]
    chance = random.Random(seed)
    seen = set()
    while True:
        five = chance.sample(pack, 5)
        if frozenset(five) not in seen:
            seen.add(frozenset(five))
            yield five


def timed(count: Callable[[], list[int]]) -> tuple[float, list[int]]:
    """Microseconds of processor time for each hand, and the points."""
    start = time.process_time()
    points = count()
    return (time.process_time() - start) / len(points) * 1e6, points


def one_round(fives: list[Five]) -> tuple[float, float]:
    ours = [(five[:4], five[4]) for five in fives]
    theirs = [([tuple(card) for card in hand], tuple(starter)) for hand, starter in ours]
    our_time, our_points = timed(lambda: [count_show(h, s).points for h, s in ours])
    their_time, their_points = timed(lambda: [show_calc_score(s, h)[0] for h, s in theirs])
    if our_points != their_points:
        sys.exit("The two scorers disagree.")
    return our_time, their_time


def main() -> int:
    hands = fresh_hands(seed=121)
    rounds = [one_round([next(hands) for _ in range(HANDS_A_ROUND)]) for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    low, ratio, high = statistics.quantiles([theirs / ours for ours, theirs in rounds])
    print(
        f"{ROUNDS * HANDS_A_ROUND:,} different hands, all scored alike; medians of {ROUNDS} rounds"
    )
    print(f"scorekeeper      {ours:5.1f} µs a hand")
    print(f"cribbage-scorer  {theirs:5.1f} µs a hand")
    print(f"{ratio:.2f} times as fast (quartiles {low:.2f} to {high:.2f}; target {TARGET:.0f})")
    return 0 if ratio >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())

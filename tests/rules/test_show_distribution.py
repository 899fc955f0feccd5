"""Every hand and starter in the pack, against the known distributions of scores."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest

from scorekeeper.rules import Card, count_show
from scorekeeper.rules.cards import JACK, RANKS, SUITS
from scorekeeper.rules.show import POSSIBLE_TOTALS

# How many combinations score 0, 1, 2 ... 29. The hands' figures are published by Steven Lumetta
# and on Wikipedia's "Cribbage statistics" page, which also has the crib's 1,022,208 zeros. The
# rest come from an enumeration separate from this scorer.
# fmt: off
HANDS = [
    1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224,
    388740, 51680, 317340, 19656, 90100, 9168, 58248, 11196, 2708, 0,
    8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4,
]
CRIBS = [
    1022208, 99792, 2839800, 508908, 2868960, 703496, 1787176, 755320, 1118336, 358368,
    378240, 43880, 310956, 16548, 88132, 9072, 57288, 11196, 2264, 0,
    7828, 2472, 444, 356, 3680, 0, 0, 0, 76, 4,
]
THREE_CARD_HANDS = [
    260220, 18180, 403032, 63288, 144716, 69300, 72928, 16832, 18668, 5964,
    4044, 824, 4372, 164, 268, 96, 0, 0, 0, 0,
    4, 0, 0, 0, 0, 0, 0, 0, 0, 0,
]
# fmt: on


@cache
def suitings(shape):
    """One example of each way that suits can matter, and how many deals it stands for.

    `shape` has (how many are held, is the jack, is the starter's rank) for each held rank.
    """
    examples, weights = {}, Counter()
    for *groups, turned in product(*(combinations(SUITS, n) for n, _, _ in shape), SUITS):
        matching = [rank for rank, group in zip(shape, groups, strict=True) if turned in group]
        if any(is_starter for _, _, is_starter in matching):
            continue
        held = [suit for group in groups for suit in group]
        way = (len(set(held)) == 1, set(held) == {turned}, any(jack for _, jack, _ in matching))
        examples.setdefault(way, (held, turned))
        weights[way] += 1
    return [(*examples[way], weights[way]) for way in examples]


@pytest.mark.parametrize(
    ("held", "crib", "known", "deals"),
    [
        (4, False, HANDS, 12_994_800),
        (4, True, CRIBS, 12_994_800),
        (3, False, THREE_CARD_HANDS, 1_082_900),
    ],
    ids=["hands", "cribs", "three-card hands"],
)
def test_every_deal_scores_as_known(held, crib, known, deals):
    found = [0] * 30
    for ranks in combinations_with_replacement(RANKS, held):
        alike = Counter(ranks)
        for starter in RANKS:
            shape = tuple((n, rank == JACK, rank == starter) for rank, n in alike.items())
            for suits, turned, weight in suitings(shape):
                hand = list(map(Card, ranks, suits))
                found[count_show(hand, Card(starter, turned), crib=crib).points] += weight
    assert sum(found) == deals
    assert found == known
    assert tuple(points for points, n in enumerate(found) if n) == POSSIBLE_TOTALS[held]

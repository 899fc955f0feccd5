"""Flush and nobs where suits are partly known or only stated."""

from itertools import combinations_with_replacement, product

import pytest

from scorekeeper.rules import Card, Illegal, count_show
from scorekeeper.rules.cards import JACK, SUITS
from scorekeeper.rules.suits import possibilities, settle


def rank_patterns(held):
    """One hand and starter for each pattern of pairs and jacks."""
    patterns = {}
    for hand in combinations_with_replacement((2, 3, 4, 6, JACK), held):
        for starter in (2, 3, 9, JACK):
            shape = sorted((hand.count(r), r == JACK, r == starter) for r in {*hand, starter})
            if hand.count(starter) < 4:
                patterns.setdefault(tuple(shape), (*hand, starter))
    return patterns.values()


def partly_known(size):
    """Every choice of known suits, but for renaming them."""
    for suits in product(("", *SUITS), repeat=size):
        used = tuple(dict.fromkeys(filter(None, suits)))
        if used == SUITS[: len(used)]:
            yield suits


def by_brute_force(ranks, known):
    ways = set()
    for suits in product(*(suit or SUITS for suit in known)):
        cards = set(zip(ranks, suits, strict=True))
        if len(cards) == len(ranks):
            *held, turned = suits
            flush = suits.count(held[0]) if len(set(held)) == 1 else 0
            ways.add((flush, ranks[-1] != JACK and (JACK, turned) in cards))
    return sorted(ways)


def settled(*given):
    try:
        return settle(*given)
    except Illegal:
        return None


@pytest.mark.parametrize("held", [3, 4])
def test_unknown_suits_allow_just_what_a_real_pack_allows(held):
    suitings = list(partly_known(held + 1))
    statements = list(product((None, 0, 2, held, held + 1), (None, False, True)))[1:]
    for ranks, known in product(rank_patterns(held), suitings):
        if not (ways := by_brute_force(ranks, known)):
            continue
        *hand, starter = map(Card, ranks, known)
        assert possibilities(hand, starter) == ways, (hand, starter)
        for flush, nobs in statements:
            fitting = [way for way in ways if flush in (None, way[0]) and nobs in (None, way[1])]
            expected = fitting[0] if fitting else None
            if expected == (0, True) and nobs is None:
                shown = bool(starter.suit) and Card(JACK, starter.suit) in hand
                expected = (0, shown or ranks[:-1].count(JACK) == 4)
            assert settled(hand, starter, flush, nobs) == expected, (hand, starter, flush, nobs)


@pytest.mark.parametrize(
    ("hand", "starter", "stated", "points"),
    [
        ("2 4 6 J", "8", {}, 0),
        ("2H 4H 6H J", "8H", {}, 0),
        ("2H 4H 6H JH", "8", {}, 4),
        ("2 4 6 J", "8", {"nobs": True}, 1),
        ("2 4 6 J", "8", {"flush": 4}, 4),
        ("2 4 6 J", "8", {"flush": 4, "crib": True}, 0),
        ("2 4 6 J", "8", {"flush": 5}, 6),
        ("2H 4H 6H J", "8H", {"nobs": True}, 6),
        ("J J J J", "8", {}, 13),
        ("J J J J", "5", {}, 21),
        ("JH J J J", "5S", {"crib": True}, 21),
        ("J J J 5", "J", {}, 20),
        ("J J J J", "8", {"flush": 0}, 13),
        ("J J J J", "8", {"nobs": True}, 13),
    ],
)
def test_only_what_is_stated_or_shown_scores(hand, starter, stated, points):
    assert count_show(hand, starter, **stated).points == points


@pytest.mark.parametrize(
    ("hand", "starter", "stated", "cause"),
    [
        ("2 4 6 8", "K", {"nobs": True}, "Nobs needs a jack"),
        ("2 4 6 J", "J", {"nobs": True}, "The starter is a jack"),
        ("2 4 6 JH", "8S", {"nobs": True}, "not of the starter's suit"),
        ("2 4 6 JH", "8H", {"nobs": False}, "so it scores nobs"),
        ("J J J J", "8", {"nobs": False}, "One of four jacks"),
        ("2 4 6 J", "8", {"flush": 4, "nobs": True}, "count it in the flush"),
        ("2H 4H 6H J", "8H", {"flush": 0, "nobs": True}, "a flush too"),
        ("2 2 6 8", "K", {"flush": 4}, "Two cards of one rank"),
        ("2 4 6 8", "8", {"flush": 5}, "Two cards of one rank"),
        ("2 4 6 8", "K", {"flush": 3}, "all 4 held cards"),
        ("2H 4S 6 8", "K", {"flush": 4}, "do not make a flush of 4"),
        ("2H 4H 6H 8H", "K", {"flush": 0}, "so they are a flush"),
    ],
)
def test_a_statement_that_the_cards_rule_out_is_refused(hand, starter, stated, cause):
    with pytest.raises(Illegal, match=cause):
        count_show(hand, starter, **stated)

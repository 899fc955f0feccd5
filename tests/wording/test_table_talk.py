"""Counts read as players say them."""

from itertools import combinations_with_replacement

import pytest

from scorekeeper.rules import Card, Item, count_play, count_show
from scorekeeper.rules.cards import RANKS, spell
from scorekeeper.rules.typed import parse_hand
from scorekeeper.wording.numbers import in_words, listed
from scorekeeper.wording.play import play_talk
from scorekeeper.wording.show import breakdown, sentence


def items(typed):
    return count_show(*parse_hand(typed)).items


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("6 7 8 8 K", "Fifteen two, fifteen four, and a double run of three is twelve."),
        ("2 4 6 8 K", "Nineteen: nothing to peg."),
        ("2 4 6 9 K", "Fifteen two, fifteen four."),
        ("2 2 6 8 K", "A pair for two."),
        ("2 2 6 6 K", "Two pairs for four."),
        ("2 2 2 K K", "A pair royal and a pair for eight."),
        ("K K K K 2", "A double pair royal for twelve."),
        ("10 J Q Q Q", "A triple run of three for fifteen."),
        ("10 J J Q Q", "A double-double run of three for sixteen."),
        ("10 J Q K K", "A double run of four for ten."),
        ("9 10 J Q K", "A run of five for five."),
        ("2 3 4 K K", "Fifteen two, fifteen four, a pair is six, and a run of three is nine."),
        ("2H 4H 6H JH 8H", "A flush of five for five, and nobs is six."),
    ],
)
def test_a_hand_is_called_aloud(typed, said):
    assert sentence(items(typed)) == said


def test_a_breakdown_has_a_row_for_each_kind_with_its_cards():
    rows = [(r.talk, list(map(spell, r.groups))) for r in breakdown(items("4C 6D 6S JH 5H"))]
    assert rows == [
        ("Fifteen 2, 4, 6", ["5H JH", "4C 5H 6D", "4C 5H 6S"]),
        ("and a double run of three is 14", ["4C 5H 6D", "4C 5H 6S", "6D 6S"]),
        ("and nobs is 15", ["JH"]),
    ]


def test_every_breakdown_adds_up_with_no_empty_row():
    for *hand, starter in combinations_with_replacement(map(Card, RANKS), 5):
        if hand[0] != starter:
            count = count_show(hand, starter)
            total = 0
            for line in breakdown(count.items):
                total += line.points
                assert line.points
                assert line.total == total
            assert total == count.points


@pytest.mark.parametrize(
    ("laid", "said"),
    [
        ("4 6 5", "fifteen and a run of three for 5"),
        ("5 5 5", "fifteen and a pair royal for 8"),
        ("3 7 7 7 7", "thirty-one and a double pair royal for 14"),
    ],
)
def test_a_card_is_called_aloud(laid, said):
    assert play_talk(count_play(laid).items) == said


def test_the_final_go_is_called_last_card():
    go = [Item("go", (Card(9),), 1)]
    assert (play_talk(go), play_talk(go, last_card=True)) == ("a go for 1", "last card for 1")


def test_numbers_and_lists():
    assert list(map(in_words, (0, 12, 20, 29))) == ["nothing", "twelve", "twenty", "twenty-nine"]
    assert [listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]


def spreads(line):
    return ["".join(card.label if card else "_" for card in each) for each in line.spreads]


def test_a_breakdown_says_which_of_two_like_cards_each_combination_uses():
    fifteens, runs = breakdown(count_show("4 5 5 6", "6").items)
    assert spreads(fifteens) == ["45_6_", "45__6", "4_56_", "4_5_6"]
    assert spreads(runs) == [*spreads(fifteens), "55", "66"]
    assert (runs.label, runs.total) == ("Four runs and two pairs for 16", 24)
    assert spreads(breakdown(items("4C 5H 5D 6S 6H"))[0]) == ["456"] * 4


def test_no_row_of_any_breakdown_shows_two_combinations_alike():
    for *hand, starter in combinations_with_replacement(map(Card, RANKS), 5):
        if hand[0] != starter:
            for line in breakdown(count_show(hand, starter).items):
                assert len(set(spreads(line))) == len(line.groups)
                assert [tuple(filter(None, each)) for each in line.spreads] == list(line.groups)

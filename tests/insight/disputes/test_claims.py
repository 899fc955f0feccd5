"""Near misses, and what was probably wrong with a claim."""

import random

import pytest

from scorekeeper.insight.disputes.claims import they_said
from scorekeeper.insight.disputes.near_misses import near_misses
from scorekeeper.rules import Card, count_show
from scorekeeper.rules.cards import RANKS, SUITS, spell
from scorekeeper.rules.typed import parse_hand

PLAIN = {"flush": 0, "nobs": False}
CRIB = {"crib": True}


@pytest.mark.parametrize(
    ("typed", "stated", "words", "cards"),
    [
        ("2H 4H 6H 8H KS", CRIB, "Four of a suit score nothing in the crib", "2H 4H 6H 8H"),
        ("2 4 6 8 K", {**CRIB, "flush": 4}, "Four of a suit score nothing", "2 4 6 8"),
        ("2H 4H 6H 8S 10H", {}, "Three of a suit and the starter", "2H 4H 6H 10H"),
        ("2H 4H 8S 10H", {}, "all three cards in the hand must match", "2H 4H 10H"),
        ("2C 4D 6H 8S JC", {}, "A jack as starter is not nobs", "JC"),
        ("2C 4D 6H JS 8C", {}, "The jack is not of the starter's suit", "JS 8C"),
        ("2 4 J J 8", PLAIN, "No jack here is of the starter's suit", "J J 8"),
        ("Q K A 7 7", PLAIN, "Q K A is not a run", "Q K A"),
        ("K A 2 7 7", PLAIN, "K A 2 is not a run", "K A 2"),
        ("3 4 5 6 K", PLAIN, "A run of four is not also two runs of three", "3 4 5 6"),
        ("3 4 5 6 7", PLAIN, "A run of five is not also two runs of four", "3 4 5 6 7"),
        ("2 3 4 K K", PLAIN, "The pair of kings is outside the run", "K K"),
        ("2 4 6 8 K", {}, "it is worth 4, or 5 with the starter.", "2 4 6 8 K"),
        ("2 4 6 8 8", {}, "it is worth 4.", "2 4 6 8"),
        ("2 4 6 8 K", CRIB, "and the starter share a suit, it is worth 5.", "2 4 6 8 K"),
        ("2H 4H 6H 8H K", {}, "If the starter is of the same suit too", "2H 4H 6H 8H K"),
        ("2 2 6 J 8", {}, "Nobs was not given", "J"),
    ],
)
def test_a_near_miss_is_explained(typed, stated, words, cards):
    (note,) = near_misses(*parse_hand(typed), **stated)
    assert words in note.text
    assert spell(note.cards) == cards


@pytest.mark.parametrize(
    ("typed", "stated"),
    [
        ("5H 5D 5S JC 5C", {}),
        ("2H 4H 6H 8H KS", {}),
        ("2H 4H 6H 8H KH", CRIB),
        ("2 4 6 8 8", CRIB),
        ("2 4 6 8 K", {"flush": 0}),
        ("J J J J 8", {}),
        ("K A 7 7 9", {}),
    ],
)
def test_nothing_is_said_where_nothing_is_near(typed, stated):
    assert near_misses(*parse_hand(typed), **stated) == []


@pytest.mark.parametrize(
    ("typed", "stated", "said", "ending"),
    [
        ("5H 5D 5S JC 5C", {}, 28, "It is 29, so 28 is 1 too few. They probably missed nobs."),
        ("2 4 6 9 K", PLAIN, 2, "They probably missed one of the fifteens."),
        ("2 4 6 9 K", PLAIN, 0, "They probably missed the fifteens."),
        ("2 4 6 9 K", PLAIN, 6, "They probably counted one of the fifteens twice."),
        ("10 J Q K K", PLAIN, 6, "They probably missed one of the runs."),
        ("7 8 K K 2", PLAIN, 2, "missed the fifteen (7 8), or missed the pair of kings."),
        ("2H 4H 6H 8H KH", {}, 4, "They probably left the starter out of the flush."),
        ("2H 4H 6H 8H KS", {}, 0, "They probably missed the flush."),
        ("2H 4H 6H 8H KS", CRIB, 4, "They probably counted a flush of four in the crib."),
        ("2H 4H 6H 8S 10H", {}, 4, "They probably used the starter to make a flush."),
        ("2C 4D 6H 8S JC", {}, 1, "They probably counted the starter as nobs."),
        ("Q K A 2 8", PLAIN, 4, "They probably counted Q K A 2 as a run."),
        ("10 J Q K 2", PLAIN, 6, "They probably split the run of four into two runs of three."),
        ("10 J Q K 2", PLAIN, 3, "They probably missed one card of the run of four."),
        ("2 4 6 J 8", {}, 6, "It is 0 as given, but 6 is right with a flush of five and nobs."),
        ("2 4 6 8 K", PLAIN, 7, "It is 0, so 7 is 7 too many."),
    ],
)
def test_a_wrong_claim_gets_its_likely_cause(typed, stated, said, ending):
    verdict = they_said(said, *parse_hand(typed), **stated)
    assert verdict.text.endswith(ending)
    assert not verdict.right


@pytest.mark.parametrize(
    ("typed", "said", "opening"),
    [
        *(
            ("4 5 5 6 6", said, f"No hand makes {said}. This one is 24.")
            for said in (19, 25, 26, 27)
        ),
        ("4 5 5 6 6", 30, "No hand makes 30: the best is 29."),
        ("4 5 5 6 6", -2, "No hand makes -2."),
        ("4 5 5 6", 16, "No three-card hand makes 16."),
        ("4 5 5 6", 21, "No three-card hand makes 21: the best is 20."),
    ],
)
def test_an_impossible_claim_is_called_impossible(typed, said, opening):
    verdict = they_said(said, *parse_hand(typed))
    assert verdict.text.startswith(opening)


def test_nineteen_is_a_right_call_for_nothing():
    verdict = they_said(19, *parse_hand("2 4 6 8 K"))
    assert verdict.right
    assert "worth nothing" in verdict.text


def test_any_claim_on_any_hand_gets_whole_sentences_with_the_true_count():
    chance = random.Random(19)
    pack = [Card(rank, suit) for rank in RANKS for suit in SUITS]
    for _ in range(400):
        dealt = chance.sample(pack, chance.choice([4, 5]))
        *hand, starter = (chance.choice([card, Card(card.rank)]) for card in dealt)
        crib = len(hand) == 4 and chance.random() < 0.5
        points = count_show(hand, starter, crib=crib).points
        for said in range(points - 2, points + 7):
            verdict = they_said(said, hand, starter, crib=crib)
            assert verdict.right == (said == points or (said, points) == (19, 0))
            assert str(points) in verdict.text
            assert verdict.text.endswith(".")
            assert " ." not in verdict.text

"""Matches, the cut and names."""

import pytest

from scorekeeper.rules.cut import judge_cut, partnership_seating
from scorekeeper.rules.judge import enter
from scorekeeper.rules.match import Match, Result, Terms, next_first_dealer
from scorekeeper.rules.moves import SetScores
from tests.support.games import new_game


def ended(*scores):
    return enter(new_game(), SetScores(scores))


@pytest.mark.parametrize(
    ("scale", "points", "winner"),
    [
        ("games", (2, 1), None),
        ("bicycle", (5, 2), 0),
        ("stepped", (4, 2), None),
        ("acc", (5, 3), 0),
    ],
)
def test_a_match_scores_by_its_scale(scale, points, winner):
    results = tuple(Result.of(ended(*each)) for each in [(121, 91), (90, 121), (121, 60)])
    match = Match(Terms(scale, 5), results)
    assert match.standings == [(2, points[0], 60), (1, points[1], -60)]
    assert match.winner == winner


@pytest.mark.parametrize(("setting", "dealer"), [("loser", 0), ("alternate", 1)])
def test_the_next_first_dealer_follows_the_setting(setting, dealer):
    assert next_first_dealer(Terms(next_dealer=setting), ended(100, 121), 0) == dealer


def test_the_lowest_cut_deals_and_only_those_tied_cut_again():
    assert judge_cut([[13], [1], [13]]) == ((1, 0, 2), ())
    assert judge_cut([[4], [9], [4]]).again == (0, 2)
    assert judge_cut([[4, 12], [9], [4, 10]]) == ((2, 0, 1), ())


def test_partners_are_the_two_lowest_against_the_two_highest():
    assert judge_cut([[2], [7], [7], [9]], for_partners=True).again == (1, 2)
    cut = judge_cut([[9], [2], [12], [5]], for_partners=True)
    assert partnership_seating(cut.order) == (1, 0, 3, 2)


@pytest.mark.parametrize("typed", ["  Zoë ", "Zoe\u0308", "Zoe\u202e\u0308"])
def test_a_name_is_tidied_to_one_spelling(typed):
    assert new_game(players=[typed, "Bob"]).players[0] == "Zoë"

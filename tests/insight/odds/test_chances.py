from itertools import islice, pairwise
from random import Random

import pytest

from scorekeeper.insight.generate.check import check_games, play_game
from scorekeeper.insight.generate.deals import deals
from scorekeeper.insight.generate.pegging import DEALER, PONE
from scorekeeper.insight.generate.wins import win_table
from scorekeeper.insight.odds.chances import dealer_wins, is_modelled
from scorekeeper.insight.odds.tables import crib_table, load
from scorekeeper.rules import Illegal
from scorekeeper.rules.formats import FORMATS, TARGETS, make_rules


def test_the_first_dealer_has_the_published_edge():
    assert 0.54 <= dealer_wins(0, 0) <= 0.57


def test_the_modelled_players_score_the_published_averages():
    # Chambers's figures, from the American Cribbage Congress's tips pages.
    points = load("play")["points"]
    assert points["dealer"] == pytest.approx(16.2, abs=0.5)
    assert points["pone"] == pytest.approx(10.1, abs=0.5)


def test_forecasts_come_true_on_fresh_deals():
    # Dealing is the slow part, so these games draw on a pool. `--check` deals every one afresh.
    fresh = islice(deals("test", crib_table(True), crib_table(False)), 4000)
    pool = [dealt.scores() for dealt in fresh]
    findings = check_games(Random(1).choices(pool, k=120_000), 12_000)
    assert len(findings) == 3 + 10
    assert [str(finding) for finding in findings if not finding.met] == []


def test_the_check_notices_games_that_the_table_does_not_describe():
    lopsided = [(DEALER, 0), (PONE, 2), (DEALER, 30), (DEALER, 0)]
    assert not any(finding.met for finding in check_games([lopsided] * 10, 1))


def test_a_game_credits_each_forecast_to_that_deals_dealer():
    game = play_game(iter([[(DEALER, 100)], [(DEALER, 5), (PONE, 21), (DEALER, 120)]]))
    assert game == [(dealer_wins(0, 0), True), (dealer_wins(0, 100), False)]


def test_a_point_never_hurts():
    for other in range(121):
        as_dealer = [dealer_wins(score, other) for score in range(121)]
        as_pone = [dealer_wins(other, score) for score in range(121)]
        assert all(less <= more for less, more in pairwise(as_dealer))
        assert all(less >= more for less, more in pairwise(as_pone))


def test_the_order_of_scoring_decides_close_games():
    assert dealer_wins(120, 120) > 0.5  # Pone's lead cannot score.
    assert dealer_wins(113, 113) < 0.35  # Pone counts first.
    assert dealer_wins(120, 100) == 1  # The dealer always pegs at least 1.


def test_the_table_is_solved_from_the_order_of_the_scores():
    table = win_table([[(PONE, 1), (DEALER, 2)], [(DEALER, 1), (PONE, 2)]], target=2)
    assert table == [[500, 0], [1000, 500]]
    # From 0-0 this deal leaves the next dealer on 0 against 1, and pone pegs out after them.
    assert win_table([[(DEALER, 1)]], target=2) == [[1000, 0], [1000, 1000]]


@pytest.mark.parametrize("scores", [(-1, 0), (0, -1), (121, 0), (0, 121)])
def test_a_score_off_the_board_is_refused(scores):
    with pytest.raises(Illegal, match="0 to 120") as refusal:
        dealer_wins(*scores)
    assert refusal.value.code == "out_of_range"


def test_only_two_players_with_six_cards_to_121_are_modelled():
    modelled = [
        (form.name, target)
        for form in FORMATS.values()
        for target in TARGETS
        if is_modelled(make_rules(form.seats, form.name, target=target))
    ]
    assert modelled == [("two", 121)]
    assert is_modelled(make_rules(2, muggins=True)._replace(format="renamed"))

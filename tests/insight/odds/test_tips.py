import re

import pytest

from scorekeeper.insight.odds.chances import dealer_wins
from scorekeeper.insight.odds.tables import crib_table, load
from scorekeeper.insight.odds.tips import tips
from scorekeeper.wording.numbers import rounded

GAINS = ["lead_low", "lead_pair", "fifteen_not_pair", "seven_eight_not_pair"]
COSTS = [
    *("lead_five", "lead_five_from_tens", "make_5", "make_21"),
    *("make_11_with_ten", "invite_run", "invite_run_covered"),
]


def test_every_tip_has_a_computed_figure_and_its_own_slug():
    assert len({tip.slug for tip in tips()}) == 9
    assert all(re.search(r"\d\.\d", tip.text) for tip in tips())


def test_figures_come_from_the_tables():
    text = {tip.slug: tip.text for tip in tips()}
    assert f"5-5 ({rounded(crib_table(True)[5, 5])})" in text["own-crib"]
    assert f"10-K ({rounded(crib_table(False)[10, 13])})" in text["their-crib"]
    assert f"21 costs {rounded(-load('play')['choices']['make_21']['gain'])}" in text["five-and-21"]


# The tips print sizes, and their words carry the sign. These keep the words true after a rebuild.
@pytest.mark.parametrize("name", GAINS + COSTS)
def test_each_gain_or_cost_is_real_and_runs_the_way_the_tip_says(name):
    figures = load("play")["choices"][name]
    assert figures["gain"] * (1 if name in GAINS else -1) > 2 * figures["error"]


def test_the_comparisons_that_correct_folklore_hold():
    mine, theirs = crib_table(True), crib_table(False)
    assert mine[7, 8] > mine[13, 13]
    assert theirs[2, 3] == pytest.approx(theirs[5, 13], abs=0.2)
    choices = load("play")["choices"]
    assert choices["seven_eight_not_pair"]["gain"] < choices["fifteen_not_pair"]["gain"]
    assert dealer_wins(114, 114) < 0.5

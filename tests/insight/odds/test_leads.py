import pytest

from scorekeeper.insight.odds.leads import risky_play
from scorekeeper.rules import parse_cards


def remark(play, held, seen="", opponent_holds=4):
    *table, card = parse_cards(play)
    return risky_play(
        table,
        card,
        held=None if held is None else parse_cards(held),
        seen=parse_cards(seen),
        opponent_holds=opponent_holds,
    )


def test_leading_a_five_is_set_against_the_safer_lead():
    assert remark("5", "4 9 K", seen="Q") == (
        "Leading a 5 was risky: 17 of the 47 unseen cards would score on it. "
        "After a 4, only 3 would."
    )


@pytest.mark.parametrize(
    ("play", "held", "opening"),
    [
        ("A 4", "8 9 K", "Making 5 was risky: 18 of the 47"),
        ("K 2 9", "7 Q", "Making 21 was risky: 17 of the 47"),
        ("9 10", "A 2 K", "Inviting a run with a 10 was risky: 11 of the 47"),
    ],
)
def test_risky_counts_and_open_runs_are_named(play, held, opening):
    assert remark(play, held).startswith(opening)


def test_a_safer_card_that_scored_is_named_for_its_points():
    assert remark("K Q 2 3", "9 10").endswith("A 9 would have pegged 2 instead.")


def test_an_unknown_hand_is_not_blamed():
    assert remark("5", None) == (
        "Leading a 5 was risky: 19 of the 51 unseen cards would score on it. "
        "The rest of the hand is not known, so it may have been the best there was."
    )


@pytest.mark.parametrize(
    ("play", "held"),
    [
        pytest.param("4", "5 9 K", id="a safe lead"),
        pytest.param("5", "", id="the last card"),
        pytest.param("5", "5 5 5", id="nothing else to lead"),
        pytest.param("K Q 2 3", "10 J", id="nothing else fits"),
        pytest.param("9 10", "J 8 8", id="every card invites a run"),
        pytest.param("7 8", "K K Q", id="it made fifteen"),
        pytest.param("6 7 8", None, id="it made a run"),
        pytest.param("K 9 10", None, id="no run fits under 31"),
    ],
)
def test_nothing_is_said_without_a_fair_complaint(play, held):
    assert remark(play, held) is None


def test_there_is_no_risk_when_the_opponent_cannot_reply():
    assert remark("5", "4", opponent_holds=1) is not None
    assert remark("5", "4", opponent_holds=0) is None


def test_there_is_no_risk_when_every_card_for_the_run_has_been_seen():
    assert remark("K 9 4 3", None) is not None
    assert remark("K 9 4 3", None, seen="2 2 2 2 5 5 5 5") is None

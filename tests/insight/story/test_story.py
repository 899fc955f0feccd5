import pytest

from scorekeeper.gamelog.history import History
from scorekeeper.insight.odds.chances import dealer_wins
from scorekeeper.insight.story import highlights
from scorekeeper.insight.story.forecasts import Forecast, forecast_now, forecasts, greatest_swing
from scorekeeper.insight.story.review import review
from scorekeeper.insight.story.sources import sources
from scorekeeper.rules import moves as m
from tests.support.games import TABLES, cut, laid, new_game, sample_game, shown


def played(*moves, **options):
    return History(new_game(**options)).enter(*moves)


def totals(*points):
    return [m.Show(points=each) for each in points]


def rows(history, side):
    return {row.kind: row[2:] for row in sources(history, side)}


def test_drawing_level_is_not_a_change_of_lead():
    pegs = [(2, 0), (2, 1), (1, 0), (4, 1), (3, 0), (9, 1), (12, 0)]
    moments = highlights.race(played(*[m.Peg(*peg) for peg in pegs]))
    assert [each.scores for each in highlights.lead_changes(moments)] == [(3, 6), (18, 15)]
    assert highlights.widest_lead(moments).scores == (6, 15)


@pytest.mark.parametrize(("format", "sides"), TABLES)
def test_the_sources_add_up_to_each_score(format, sides):
    sample = sample_game(3, format, style="mixed", sides=sides)
    history = sample.history()
    for side, score in enumerate(history.game.scores):
        found = sources(history, side)
        assert sum(row.points for row in found) == score
        assert any(row.published for row in found) == (format == "two")


def test_averages_rest_only_on_what_was_entered_as_such():
    whole_play = [cut("J"), *laid("7 8 9 A 6 K 5 2")]
    history = played(*whole_play, *totals(4, 12, 6), m.Peg(9, 0), *laid("5 K"), *totals(0, 8))
    assert rows(history, 0) == {
        "play": (3, 1, 3.0, 3.5),
        "hand": (12, 2, 6.0, 8.05),
        "crib": (6, 1, 6.0, 4.7),
        "heels": (2, 0, None, None),
        "peg": (9, 0, None, None),
    }
    # Bob's fifteen in the unfinished play is in his points, and in no average.
    assert rows(history, 1)["play"] == (9, 1, 7.0, 2.0)
    assert "crib" not in rows(history, 1)


def test_a_total_can_be_the_best_hand_and_the_best_cards_follow_it():
    history = played(cut("5"), shown("5 5 K 2"), m.Show(points=20))
    assert [
        (each.points, len(each.step.ruling.hand)) for each in highlights.best_hands(history)
    ] == [
        (20, 0),
        (14, 4),
    ]


def test_a_count_open_to_muggins_is_neither_the_best_hand_nor_in_an_average():
    history = played(cut("5"), shown("5 5 K 2", claimed=6), muggins=True)
    assert (highlights.best_hands(history), rows(history, 1)) == ([], {"hand": (6, 0, None, None)})
    assert highlights.best_hands(history.enter(m.Pass()))[0].points == 14


def test_the_forecast_is_from_the_start_of_the_deal_in_hand():
    history = played(*totals(8, 4, 2))
    expected = Forecast(2, 1 - dealer_wins(8, 6))
    assert forecast_now(history) == forecast_now(history.enter(m.Show(points=24))) == expected


def test_setting_the_scores_or_the_dealer_before_any_card_counts():
    history = played(m.SetScores((100, 60)), m.Dealer(1), cut("J"))
    assert forecast_now(history) == Forecast(1, 1 - dealer_wins(60, 100))


@pytest.mark.parametrize(
    "history",
    [
        played(m.Peg(8, 0), m.Peg(8, 1)),
        played(m.NextDeal(), *[m.Peg(21, 0)] * 3),
        played(cut("4"), m.SetScores((100, 60))),
        played(m.Concede(0)),
        played(target=61),
        played(format="three"),
        played(format="five-card", target=121),
    ],
)
def test_there_is_no_forecast_where_the_table_does_not_hold(history):
    assert (forecast_now(history), forecasts(history)) == (None, [])


@pytest.mark.parametrize(
    ("first", "words"), [(0.625, ("63%", "37%")), (0.004, ("under 1%", "over 99%"))]
)
def test_percents_add_up_and_never_claim_certainty(first, words):
    assert Forecast(1, first).percents == words


def test_the_deal_that_turned_it_is_the_winners_greatest_gain():
    history = played(*totals(20, 2, 2), *totals(29, 0, 0), *totals(0, 24, 24), *totals(12, 0, 0))
    history = history.enter(*totals(0, 24, 8))
    line = forecasts(history)
    swing = greatest_swing(history, line)
    assert [each.deal for each in line] == [1, 2, 3, 4, 5, 6]
    assert (line[1].first, line[-1]) == (1 - dealer_wins(20, 4), Forecast(6, 1.0, decided=True))
    assert (swing.side, swing.before.deal, swing.turned) == (0, 2, True)


def test_pegs_moved_by_hand_turn_nothing():
    history = played(*totals(12, 4, 2), m.SetScores((70, 20)), *totals(2, 24, 24))
    assert greatest_swing(history, forecasts(history)).before.deal == 2


def test_a_risky_lead_is_reviewed_only_once_the_play_is_over():
    play = laid("5 K 4 Q 2 9 3 8")
    assert review(played(cut("K"), *play[:-1])) == []
    remark = review(played(cut("K"), *play))[0]
    assert (remark.deal, remark.seat) == (1, 1)
    assert remark.words.startswith("Leading a 5 was risky: 18 of the 47 unseen cards")


def test_a_review_ignores_what_the_opponent_held():
    one, other = (played(cut("K"), *laid(f"5 {a} 4 {b} 2 9 3 8")) for a, b in ("KQ", "JJ"))
    assert review(one)[0] == review(other)[0]


def test_a_hand_that_was_never_revealed_is_not_guessed():
    (remark,) = review(played(*laid("5"), m.NextDeal()))
    assert "The rest of the hand is not known" in remark.words

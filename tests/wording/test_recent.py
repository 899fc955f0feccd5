import pytest

from scorekeeper.gamelog.entries import Correct, Undo
from scorekeeper.gamelog.history import History
from scorekeeper.rules import moves as m
from scorekeeper.rules.typed import parse_card
from scorekeeper.wording.recent import MOST_SCORES, recent_deals
from tests.support.games import TABLES, cut, laid, new_game, sample_game, shown


def test_a_deals_scores_are_listed_newest_first_and_stay_after_its_crib():
    play = laid("7 8 9 all 4 4 K 2 A")
    hands = [m.Show(points=4), m.Show(points=0), shown("5 5 K Q")]
    (deal,) = recent_deals(History(new_game()).enter(cut("J"), *play, *hands))
    assert [score[1:] for score in deal.scores] == [
        ("Ann", "crib", 17),
        ("Ann", "hand", 0),
        ("Bob", "hand", 4),
        ("Ann", "last card", 1),
        ("Bob", "a pair", 2),
        ("Bob", "a go", 1),
        ("Bob", "a run of three", 3),
        ("Ann", "fifteen", 2),
        ("Ann", "heels", 2),
    ]
    assert (deal.number, deal.totals) == (1, (22, 10))


@pytest.mark.parametrize(("form", "sides"), TABLES)
def test_a_deals_totals_are_how_far_the_pegs_moved(form, sides):
    history = sample_game(3, form, style="mixed", sides=sides).history().enter(Undo())
    deals = recent_deals(history)
    assert sum(len(deal.scores) for deal in deals) == MOST_SCORES
    for deal in deals:
        steps = history.deal(deal.number).steps
        moved = zip(steps[0].before.scores, steps[-1].after.scores, strict=True)
        assert deal.totals == tuple(after - before for before, after in moved)


def test_a_deal_that_was_never_passed_has_no_totals():
    (deal,) = recent_deals(History(new_game()).enter(*[m.Peg(1, 0)] * 70))
    assert (deal.totals, len(deal.scores)) == ((), MOST_SCORES)


def test_a_removed_score_goes():
    history = History(new_game()).enter(m.Peg(3, 0), m.Peg(5, 1), Correct("remove", 1))
    assert [score.points for score in recent_deals(history)[0].scores] == [5]


def test_a_stated_count_is_not_explained_while_muggins_can_be_called():
    start = new_game(muggins=True, own_count_in_play=True)
    history = History(start).enter(cut("K"), *laid("4 6"), m.Play(parse_card("5"), claimed=2))
    assert recent_deals(history)[0] == (1, (0, 2), ((1, "Bob", "as called", 2),))
    called = recent_deals(history.enter(m.Muggins(0)))[0].scores
    assert [score[2:] for score in called] == [("muggins", 3), ("fifteen and a run of three", 2)]

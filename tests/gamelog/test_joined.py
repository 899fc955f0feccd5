"""Entries that one tap made, and corrections that leave later hands with their owners."""

from scorekeeper.gamelog.entries import Correct, Redo, Undo
from scorekeeper.gamelog.history import History
from scorekeeper.gamelog.stored import dump_entry, load_entry
from scorekeeper.rules import Card
from scorekeeper.rules import moves as m
from tests.support.games import new_game


def cards(*ranks):
    return [m.Play(Card(rank)) for rank in ranks]


def test_one_undo_takes_back_a_go_with_its_lead_and_one_redo_puts_both_back():
    before = History(new_game()).enter(*cards(13, 12, 7))
    after = before.enter_together(m.Go(all=True), *cards(9))
    stored = [load_entry(entry.id, dump_entry(entry)) for entry in after.log]
    undone = History(after.start).replay(stored).enter(Undo())
    assert undone.game == before.game
    twice = undone.enter(Undo(), Redo())
    assert (twice.game, twice.enter(Redo()).game) == (before.game, after.game)


def totals(*points):
    return History(new_game()).enter(*(m.Show(points=each) for each in points))


def test_removing_a_hand_leaves_the_later_totals_with_their_owners():
    history = totals(8, 6, 4, 2)
    assert history.game.scores == (12, 8)
    assert history.enter(Correct("remove", 1)).game.scores == (12, 0)
    assert history.enter(Correct("remove", 2)).game.scores == (6, 8)


def test_removing_an_earlier_crib_still_passes_its_deal():
    fixed = totals(8, 6, 4, 2, 12).enter(Correct("remove", 3))
    assert (fixed.game.scores, fixed.game.deal.number) == ((8, 20), 2)


def test_removing_the_latest_crib_asks_for_it_again():
    deal = totals(8, 6, 4).enter(Correct("remove", 3)).game.deal
    assert (deal.number, deal.next_show) == (1, 2)

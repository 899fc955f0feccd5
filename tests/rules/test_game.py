"""What each entry does, and the faults that other programs have shipped."""

import pytest

from scorekeeper.rules import CribbageError
from scorekeeper.rules import moves as m
from scorekeeper.rules.judge import enter, judge
from tests.support.games import cut, laid, new_game, shown

# Bob deals, so Ann (seat 0) is pone.
START = new_game(first_dealer=1)
MUGGINS = new_game(first_dealer=1, muggins=True)
PLAYED = [cut("5H"), *laid("4 7 6 8 6 9 J K")]


def test_the_reference_deal():
    game = enter(START, *PLAYED)
    assert (game.scores, game.phase, game.turn) == ((2, 4), "show", 0)
    game = enter(game, m.Show(nobs=True), m.Show(), shown("2 3 10 Q"))
    assert (game.pegs, game.deal.dealer, game.phase) == (((17, 2), (19, 11)), 0, "starter")


@pytest.mark.parametrize(
    ("play", "scores", "turn"),
    [
        ("6 5 6 5", (0, 0), 0),
        ("4 6 5", (5, 0), 1),
        ("8 7 7 6", (2, 2), 0),
        ("K K Q go go", (1, 2), 1),
        ("K J 7 3 all K Q 9 2", (0, 3), 0),
        ("A K 2 9 A go 5", (1, 0), 1),
    ],
)
def test_the_play_scores_and_passes_the_lead(play, scores, turn):
    game = enter(START, *laid(play))
    assert (game.scores, game.turn) == (scores, turn)


def test_a_last_card_for_28_takes_one_and_the_other_leads():
    game = enter(START, *laid("A 3 6 A 8 4 5 go"))
    assert (game.scores, game.turn, game.running) == ((1, 0), 1, 0)


@pytest.mark.parametrize(
    ("scores", "moves", "end", "winner"),
    [
        ((100, 119), [cut("J")], (100, 121), 1),
        ((119, 119), laid("4 A 10"), (121, 119), 0),
        ((120, 120), [m.Show(points=12)], (121, 120), 0),
    ],
)
def test_the_game_ends_the_instant_a_side_is_out(scores, moves, end, winner):
    game = enter(START, m.SetScores(scores), *moves)
    assert (game.scores, game.winner, game.phase, game.turn) == (end, winner, "over", None)


def test_the_record_keeps_what_a_winning_hand_was_worth():
    assert judge(enter(START, m.SetScores((120, 0))), m.Show(points=12)).awards[0].points == 12


def test_pegs_leapfrog_and_stay_put_for_nothing():
    assert enter(START, m.Peg(10, 0), m.Peg(4, side=0), m.Show(points=0)).pegs[0] == (14, 10)


@pytest.mark.parametrize(
    ("moves", "dealer_has"),
    [
        ([cut("J")], 2),
        ([m.Peg(2, 1), cut("J")], 2),
        ([m.Peg(2, 1), cut("J", heels=True)], 4),
        ([cut("J", heels=False)], 0),
        ([*laid("4 9"), cut("J")], 2),
    ],
)
def test_heels_are_pegged_once(moves, dealer_has):
    assert enter(START, *moves).scores == (0, dealer_has)


def test_a_later_hand_ends_the_play_with_no_go():
    game = enter(START, *laid("K Q 9"), m.Show(points=4, of=1))
    assert (game.scores, game.phase, game.turn, game.running) == ((0, 4), "show", 1, 0)


def test_five_card_has_three_for_last_and_one_count():
    game = enter(new_game("five-card"), m.Dealer(1), *laid("K Q 9 all"))
    assert (game.scores, game.phase) == ((4, 0), "show")


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        (laid("K Q 9 3"), "over_31"),
        (laid("K A K go"), "must_play"),
        (laid("5H 5H"), "card_twice"),
        ([cut("5"), *laid("5 5 5 5")], "fifth_of_rank"),
        ([cut("5"), cut("6")], "starter_known"),
        ([cut("5", heels=True)], "impossible_heels"),
        ([*PLAYED, *laid("2")], "play_over"),
        ([*PLAYED, shown("4 6 7 J")], "cards_disagree"),
        ([*PLAYED, shown("4C 6D 6S JH"), m.Show(), shown("4C 3 10 Q")], "card_twice"),
        ([shown("4 6 7 J")], "starter_needed"),
        ([cut("5"), m.Show()], "cards_needed"),
        ([m.Show(points=19)], "impossible_total"),
        ([m.Show(points=2, of=1), m.Show(points=2, of=0)], "hand_passed"),
        ([m.Peg(0, 0)], "out_of_range"),
        ([m.Peg(30, 0)], "out_of_range"),
        ([m.Peg(2, 2)], "no_such_seat"),
        ([m.SetScores((121, 121))], "two_winners"),
        ([m.SetScores((121, 0)), m.Peg(3, 1)], "game_over"),
        ([m.Muggins(0)], "muggins_off"),
        ([m.Pass()], "no_claim"),
        ([m.Rename(0, "BOB")], "same_name"),
        ([cut("5"), m.Dealer(0)], "deal_begun"),
    ],
)
def test_an_impossible_entry_is_refused(moves, code):
    game = enter(START, *moves[:-1])
    with pytest.raises(CribbageError) as refusal:
        judge(game, moves[-1])
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("claimed", "answer", "scores"),
    [
        (12, m.Muggins(1), (14, 7)),
        (17, m.Muggins(1), (17, 6)),
        (15, m.Muggins(1), (17, 4)),
        (12, m.Pass(), (14, 4)),
        (12, m.Peg(1, 0), (15, 4)),
    ],
)
def test_muggins_takes_the_difference_until_the_next_entry(claimed, answer, scores):
    game = enter(MUGGINS, *PLAYED, m.Show(nobs=True, claimed=claimed), answer)
    assert (game.scores, game.claim) == (scores, None)


def test_only_an_opponent_calls_muggins():
    with pytest.raises(CribbageError, match="opponent"):
        enter(MUGGINS, *PLAYED, m.Show(claimed=2), m.Muggins(0))


def test_without_muggins_the_true_count_is_pegged():
    assert enter(START, *PLAYED, m.Show(nobs=True, claimed=2)).scores == (17, 4)


@pytest.mark.parametrize(
    ("move", "ending", "winner"), [(m.Concede(0), "conceded", 1), (m.Abandon(), "abandoned", None)]
)
def test_a_game_given_up_has_no_skunk(move, ending, winner):
    game = enter(START, m.Peg(9, 0), move)
    assert (game.ending, game.winner, game.skunk(0)) == (ending, winner, 0)

import pytest

from scorekeeper.notation.reader import read_game
from scorekeeper.notation.writer import write_game

HEAD = "Players: Ann, Bob\nOptions: muggins\nFirst dealer: Bob\nRules edition: 1\n"
NEAR_THE_END = HEAD + "Set scores: 115-114\nStarter: 5\nAnn's hand: 4 6 6 J, says 4\n"
BARE_LAST_CARD = HEAD + "Play: 4, 7, 6, 8, 6, 9, J, K says {}\nMuggins: Ann"
PAIRED_LAST_CARD = HEAD + "Play: 4, 7, 6, 8, 6, 9, J, J says {}\nMuggins: Ann"


def scores(text):
    return read_game(text).history.game.scores


def test_a_caller_takes_no_more_than_the_holes_that_the_claimant_had_left():
    assert scores(NEAR_THE_END + "Muggins: Bob") == (119, 116)


def test_the_excess_of_a_high_count_is_not_capped():
    text = NEAR_THE_END.replace("4 6 6 J, says 4", "2 4 8 K, says 12")
    assert scores(text + "Muggins: Bob") == (119, 121)


@pytest.mark.parametrize(
    ("play", "said", "ann", "bob"),
    [
        (BARE_LAST_CARD, 1, 0, 1),
        (BARE_LAST_CARD, 0, 0, 1),
        (BARE_LAST_CARD, 3, 2, 1),
        (PAIRED_LAST_CARD, 3, 0, 3),
        (PAIRED_LAST_CARD, 2, 0, 3),
        (PAIRED_LAST_CARD, 1, 2, 1),
    ],
)
def test_a_last_card_may_be_stated_with_its_go_or_without(play, said, ann, bob):
    assert scores(play.format(said)) == (2 + ann, 3 + bob)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (NEAR_THE_END + "Muggins: Bob (10)", (119, 121)),
        (BARE_LAST_CARD.format("1 (1)") + " (1)", (3, 4)),
        (PAIRED_LAST_CARD.format("1 (2)") + " (1)", (3, 5)),
    ],
)
def test_an_older_export_keeps_the_awards_that_it_was_given(text, kept):
    assert scores(text) == scores(write_game(read_game(text))) == kept


def test_a_rename_does_not_end_the_chance_to_call_on_a_crib():
    text = HEAD + "Starter: 5\nCrib: 2 3 10 Q, says 6\nRename: Ann to Anne\n"
    history = read_game(text).history
    assert [history.withheld(step) for step in history.steps] == [False, True, False]
    called = read_game(text + "Muggins: Anne")
    assert [step.deal for step in called.history.steps] == [1] * 4
    assert scores(write_game(called)) == (2, 6)


def test_a_lead_out_of_turn_is_written_and_read():
    game = read_game(HEAD + "Turn: Bob\nPlay: 7, 8")
    assert "Turn: Bob" in write_game(game)
    assert scores(write_game(game)) == (2, 0)

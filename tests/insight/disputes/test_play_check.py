"""A run of play, row by row, with the reasons why not."""

import pytest

from scorekeeper.insight.disputes.play_check import check_play
from scorekeeper.insight.disputes.typed_play import parse_play
from scorekeeper.rules import Illegal, Unreadable


def rows(typed):
    return check_play(parse_play(typed))


@pytest.mark.parametrize(
    "typed", ["K K Q go 10 9", "kkqgo109", "K,K,Q, “GO!” t-9", "king king queen ｇｏ ten nine"]
)
def test_a_go_scores_for_the_last_card_and_restarts_the_count(typed):
    assert [(str(r.laid), r.count, r.points, r.reason) for r in rows(typed)] == [
        ("K", 10, 0, ""),
        ("K", 20, 2, "a pair for 2"),
        ("Q", 30, 0, ""),
        ("go", 30, 1, "a go for 1"),
        ("10", 10, 0, ""),
        ("9", 19, 0, ""),
    ]


def test_31_restarts_the_count():
    found = [(r.count, r.points, r.next_count) for r in rows("4 7 6 8 6 9")[3:]]
    assert found == [(25, 3, 25), (31, 2, 0), (9, 0, 9)]


def test_31_and_go_never_both_score():
    *_, thirty_one, go, lead = rows("K Q 9 2 go 5")
    assert (thirty_one.points, go.points, lead.count) == (2, 0, 5)
    assert "never both" in thirty_one.notes[0]
    assert "no go after 31" in go.notes[0]


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        ("8 7 7 6", "8 7 7 6 is not a run: the second 7 breaks it."),
        ("2 3 3 3 4", "2 3 3 3 4 is not a run: the second 3 breaks it."),
        ("4 5 K 6", "4 5 K 6 is not a run: the K breaks it."),
        ("Q K A", "Q K A is not a run: the ace is always low."),
        ("6 5 6", "The sixes are not a pair: the 5 came between them."),
        ("2 9 2 2", "The twos are not three of a kind: the 9 came between them."),
        ("K 5 9 go 9", "9 9 is not a pair: nothing carries over"),
        ("K Q 5 6 7", "5 6 7 is not a run of three: nothing carries over"),
        ("K 9 8 go 8 8", "8 8 8 is not a pair royal: nothing carries over"),
        ("K Q 5 all go 3", "The 3 would have fitted at 25."),
    ],
)
def test_why_not_is_explained(typed, note):
    (found,) = rows(typed)[-1].notes
    assert found.startswith(note)


@pytest.mark.parametrize("typed", ["4 6 5", "4 5 6 4", "7 7 7", "K 2 8", "K Q 9 go 5 5"])
def test_a_plain_card_needs_no_note(typed):
    assert rows(typed)[-1].notes == ()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("K Q 9 3", "A 3 would make 32"),
        ("go", "Any card fits at 0"),
        ("K Q A go", "Any card fits at 21"),
        ("K Q 2 all go go", "already closed"),
        ("K Q J A go go", "already closed"),
        ("K Q 2" + " go" * 7, "only once"),
        ("KH Q J go KH", "KH appears twice"),
        ("K K K go K K", "A pack has four kings"),
    ],
)
def test_an_impossible_play_is_refused(typed, cause):
    with pytest.raises(Illegal, match=cause):
        rows(typed)


@pytest.mark.parametrize("typed", ["K Q 9 go 3 4 last", "kq9go34last", "K Q 9 go 3 4, Last card"])
def test_the_last_card_takes_one_at_any_count(typed):
    last = rows(typed)[-1]
    assert (last.count, last.points, last.reason, last.next_count) == (7, 1, "last card for 1", 0)


def test_thirty_one_with_the_last_card_is_two_and_not_three():
    assert [row.points for row in rows("K Q 9 2 last")] == [0, 0, 0, 2, 0]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("last", "No card has been laid"),
        ("K Q 9 go last", "already closed"),
        ("K Q 9 2 go last", "already closed"),
        ("K last 5", "nothing can follow"),
        ("K last last", "nothing can follow"),
    ],
)
def test_last_card_comes_once_and_at_the_end(typed, why):
    with pytest.raises(Illegal, match=why):
        rows(typed)


@pytest.mark.parametrize("word", ["blast", "lastly", "good", "bingo", "5X"])
def test_an_unknown_word_is_named_whole(word):
    with pytest.raises(Unreadable, match=f"^{word} is not a card"):
        parse_play(f"K Q {word}")

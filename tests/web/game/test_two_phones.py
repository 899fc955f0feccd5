"""One score counts once, whichever keys made it and in either order."""

import pytest

from tests.support.table_client import TableClient

PLAY = "5 4 7 6 8 6 9 J K"


@pytest.fixture
def phones(app, clock):
    """Ann is pone. What is entered before `ready` was entered long ago."""
    first = TableClient(app, first_dealer=1)
    second = TableClient(app, first.game)

    def ready(cards="", a=(), b=()):
        first.cards(cards)
        clock.now += 60
        return first.tap("look", *a), second.tap("look", *b)

    return ready


POINTS, SHOW = ("mode:points",), ("mode:points", "show")
ONE_SCORE = [
    (PLAY, POINTS, "peg:0:14", (), "count:1.0", [16, 4]),
    (PLAY, (*SHOW, "by:total"), "peg:0:14", (), "count:1.0", [16, 4]),
    ("5 7", POINTS, "peg:1:2", (), "rank:7", [0, 2]),
    ("", POINTS, "peg:1:2", (), "rank:11", [0, 2]),
    ("5 K Q 9", POINTS, "peg:0:1", (), "rank:3", [1, 0]),
    ("5 4 7 6 8 6 9 J", POINTS, "peg:1:3", (), "rank:11", [2, 6]),
    ("", POINTS, "peg:0:8", SHOW, "peg:0:8", [8, 0]),
    ("", SHOW, "peg:0:8", SHOW, "peg:0:8", [8, 0]),
]


@pytest.mark.parametrize("seen", [True, False])
@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize(("cards", "a", "a_key", "b", "b_key", "scores"), ONE_SCORE)
def test_one_score_counts_once(phones, clock, cards, a, a_key, b, b_key, scores, swapped, seen):
    taps = list(zip(phones(cards, a, b), (a_key, b_key), strict=True))
    (first, first_key), (second, second_key) = reversed(taps) if swapped else taps
    first.tap(first_key)
    clock.now += 1.3
    second.tap(*["look"] * seen)
    told = second.press(second_key) or second.text
    assert second.scores == scores
    assert any(words in told for words in ("counts once", "already pegged"))


def test_the_card_still_goes_in_when_its_score_was_pegged(phones):
    ann, bob = phones("5 7", POINTS)
    ann.tap("peg:1:2")
    assert bob.cards("7").state["count"] == 14
    assert (bob.tap("undo").scores, bob.state["count"]) == ([0, 2], 7)


def test_the_same_zero_is_not_given_to_the_next_hand(phones, clock):
    ann, bob = phones("", SHOW, SHOW)
    ann.tap("total:0")
    clock.now += 1.3
    assert "counts once" in bob.tap("look").press("total:0")


def test_a_deal_passed_on_both_phones_passes_once(phones, clock):
    ann, bob = phones("", POINTS, POINTS)
    ann.tap("next:1")
    clock.now += 3
    assert "moves once" in bob.tap("look").press("next:2")
    assert bob.state["deal"] == 2
    assert bob.tap("next:2").state["deal"] == 3


def test_a_clock_that_steps_back_makes_no_duplicates(phones, clock):
    ann, bob = phones("", POINTS, POINTS)
    ann.tap("peg:0:2")
    clock.now -= 3600
    assert bob.tap("look", "peg:0:2").scores == [4, 0]


def test_a_card_from_a_phone_that_is_ahead_of_the_server_is_refused(phones):
    ann, _ = phones("5 7")
    reply = ann.post("tap", key="rank:8", draft=ann["draft"], version=3)
    assert (reply.status_code, "gone back to an earlier copy" in reply.text) == (409, True)


def test_both_phones_show_the_same_count(app, phones):
    ann, bob = phones(PLAY, ("count",))
    stamp = bob["stamp"]
    ann.tap("flush:4")
    assert f'"{stamp}"' not in ann.client.get(f"/table/{ann.id}/stream").text
    assert "changed this hand" in bob.press("count")
    assert "Peg 11" in bob.text
    assert "Peg 11" in TableClient(app, ann.game).text
    assert bob.tap("count").scores == [16, 15]


@pytest.mark.parametrize(
    ("before", "keys", "last"), [("5 4 7 6 8 6 9 J", (), "K"), (PLAY, ("count",) * 2, "2 3 10 J")]
)
def test_the_last_card_on_a_second_phone_does_not_land_on_nobs(phones, before, keys, last):
    ann, bob = phones(before, keys)
    ann.cards(last)
    assert "just entered the last card" in bob.tap("look").press("nobs")


def test_a_crib_is_entered_from_either_phone(phones):
    ann, bob = phones(PLAY, ("count", "count"))
    ann.cards("2 3")
    bob.tap("look").cards("10 Q")
    assert ann.tap("look", "count").scores == [16, 19]


def test_a_flush_tapped_on_both_phones_stays_on(phones):
    ann, bob = phones(PLAY, ("count",))
    ann.tap("flush:4")
    assert "counts once" in bob.tap("look").press("flush:4")
    assert "Peg 11" in bob.text

"""A go is never asked for, and a wrong card is mended where it lies."""

import re

import pytest

from tests.support.table_client import TableClient

REFERENCE_PLAY = "5 4 7 6 8 6 9 J K"


@pytest.fixture
def table(app):
    """Ann is pone."""
    return TableClient(app, first_dealer=1)


def test_a_card_that_does_not_fit_says_go_and_leads_and_one_undo_takes_back_both(table):
    table.cards("5 K Q 9")
    assert re.findall(r'data-key="rank:(\d+)"\s+class="key rank"', table.html) == ["1", "2"]
    assert "Nobody can play: 1 to Ann. Bob leads a 3" in table.cards("3").text
    assert "Undo go, card 3" in table.text
    assert (table.scores, table.state["count"]) == ([1, 0], 3)
    assert (table.tap("undo").scores, table.state["count"]) == ([0, 0], 29)
    assert (table.tap("redo").scores, table.state["count"]) == ([1, 0], 3)


def test_a_go_that_wins_ends_the_game_before_the_lead(table):
    table.post("scores", score0=120, score1=120)
    table.tap("look").cards("5 K Q 9 3")
    assert (table.scores, table.state["last"]["type"]) == ([121, 120], "go")


def test_the_api_still_refuses_a_card_past_31(table):
    table.cards("5 K Q 9")
    auth = {"Authorization": f"Bearer {table.game['key']}"}
    entry = {"type": "play", "card": "3"}
    reply = table.client.post(f"/api/v1/games/{table.id}/entries", json=entry, headers=auth)
    assert reply.json["error"]["code"] == "over_31"


def test_a_stated_count_waits_with_its_go(app):
    table = TableClient(app, first_dealer=1, own_count_in_play=True).cards("5")
    for rank in ("K", "Q", "9"):
        table.cards(rank).tap("total:0")
    assert "Bob, what does it score?" in table.cards("3").text
    assert table.scores == [0, 0]
    assert (table.tap("total:0").scores, table.state["count"]) == ([1, 0], 3)


def test_a_changed_card_adds_the_go_that_it_implies(table):
    table.cards("2 K Q 7 4 8 6 9 4").tap("count", "slot:1")
    assert "Bob’s 4" in table.text
    assert table.html.count(" chosen") == 1
    assert "The 4 is now a 3. Added a go, and 1 for Bob" in table.cards("3").text
    assert table.scores == [5, 2]
    assert table.tap("undo").scores == [5, 3]


def test_a_mistapped_dark_key_loses_its_go_when_it_is_changed(table):
    table.cards("5 K Q 9 3").tap(table.laid()[-1]).cards("2")
    assert (table.scores, table.state["count"]) == ([0, 2], 0)


def test_a_forgotten_go_is_mended_at_the_show(table):
    """Bob said go at 27, and Ann laid the 3."""
    table.cards("2 K Q 7 3 9 8 10 6")
    assert table.hand() == "K 7 9 10"
    assert table.tap("count").hand() == "Q 3 8 6"
    table.tap("slot:1", "whose:0", "undo", "undo", "slot:0", "laid:5", "whose:0")
    assert (table.hand(), table.scores) == ("K 7 3 8", [1, 5])


def test_a_go_that_was_never_said_is_taken_out(table):
    table.cards("2 K Q 7").tap("go").cards("4").tap(table.laid()[-1], "whose:1")
    assert table.scores == [0, 2]
    assert "said go" not in table.text


def test_a_card_of_an_earlier_count_is_three_taps_away(table):
    table.cards("2 K K 7 9")
    assert len(table.laid()) == 2
    table.tap(table.laid()[0], "laid:3").cards("Q")
    assert table.scores == [1, 0]


def test_a_lead_out_of_turn_leaves_the_crib_and_asks_about_it(table):
    table.cards("J 7 8").tap(table.laid()[0], "whose:1")
    assert (table.scores, table.state["dealer"]) == ([2, 2], 1)
    assert "Bob led. Is it Ann’s crib?" in table.text
    assert (table.tap(table.offer).scores, table.state["dealer"]) == ([4, 0], 0)
    assert "out of turn" not in table.read(f"/games/{table.id}/history").split("Added")[0]


def test_a_seat_cannot_be_given_a_fifth_card(table):
    table.cards(REFERENCE_PLAY).tap("slot:0", "laid:9")
    assert table.press("whose:0") == "Ann has no card left to lay by then."


def test_a_card_tapped_twice_is_taken_away(table):
    table.cards("5 4 4 7").tap(table.laid()[1], "lift")
    assert (table.scores, table.state["count"], table.state["turn"]) == ([0, 0], 11, 0)


def test_taking_a_card_away_after_a_hand_goes_back_to_the_play(table):
    table.cards("5 4 7 6 8 6 9 9 J").tap("count", "slot:2", "lift")
    assert table["screen"] == "play"
    assert table.cards("K").tap("count").scores == [16, 4]


def test_a_changed_starter_recounts_the_hands_already_pegged(table):
    table.cards(REFERENCE_PLAY).tap("count", "slot:4").cards("2")
    assert table.scores == [4, 4]


def test_a_mended_31_in_five_card_leaves_a_go(app):
    table = TableClient(app, first_dealer=1, format="five-card").cards("2 K Q 7 4")
    table.cards("9").tap("count", "slot:1").cards("3")
    assert table.scores == [3, 1]


def test_what_is_set_aside_stays_on_the_table_until_it_is_dealt_with(table):
    table.cards(REFERENCE_PLAY).tap("nobs", "count", "slot:0", "laid:8").cards("Q")
    assert "Not counted: A hand. Nobs needs a jack" in table.tap("count").text
    assert 'value="4 6 6 Q"' in table.client.get(f"/table/{table.id}/fix/10").text
    assert "Not counted" not in table.tap("drop").text
    assert table.scores == [2, 11]


def test_the_play_can_be_left_for_the_hands(table):
    table.cards("5 4 7 6").tap("show")
    assert (table["screen"], table.hand()) == ("hand", "4 6")
    assert table.tap("undo")["screen"] == "play"
    table.tap("show").cards("6 J").tap("count")
    assert table.scores == [14, 0]


def test_a_new_game_says_how_to_deal_and_throw(table):
    assert "Deal six each. Each gives two to the crib." in table.text

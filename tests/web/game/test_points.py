"""One pad for each side, the line above them, and the crib badge."""

import pytest

from tests.support.table_client import TableClient

PLAY = ("peg:1:3", "peg:0:2", "peg:1:1")


@pytest.fixture
def table(app):
    """Ann is pone."""
    return TableClient(app, first_dealer=1).tap("mode:points")


def where(table):
    return table.state["deal"], table.state["dealer"]


def sources(table):
    entries = table.client.get(f"/api/v1/games/{table.id}/entries").json["entries"]
    return [award["source"] for entry in entries for award in entry["awards"]]


def test_the_expected_sides_key_records_the_hand_and_the_crib_passes_the_deal(table):
    table.tap(*PLAY, "show", "peg:0:15", "peg:1:7", "peg:1:8")
    assert sources(table) == ["peg"] * 3 + ["hand", "hand", "crib"]
    assert (table.scores, where(table), table.offer) == ([17, 19], (2, 0), None)


def test_the_other_sides_key_scores_for_it_and_one_tap_puts_the_deal_right(table):
    table.tap(*PLAY, "show", "peg:1:8")
    assert (table.scores, "Is it Ann’s crib?" in table.text) == ([2, 12], True)
    assert "Ann’s hand" in table.tap(table.offer).text
    table.tap("peg:0:6", "peg:0:4")
    assert sources(table)[3:] == ["hand", "hand", "crib"]
    assert (table.scores, where(table)) == ([12, 12], (2, 1))


def test_the_offer_can_wait_until_all_three_are_pegged(table):
    table.tap(*PLAY, "show", "peg:1:8", "peg:0:6", "peg:0:4").tap(table.offer)
    assert (table.scores, where(table), sources(table)[-1]) == ([12, 12], (2, 1), "crib")


def test_counting_out_of_order_asks_for_neither_hand_again(table):
    table.tap("show", "peg:1:8").tap(table.decline, "peg:0:6")
    assert ("Bob’s crib" in table.text, table.offer) == (True, None)


@pytest.mark.parametrize(
    ("pegs", "asked"),
    [
        ("", "Ann’s hand"),
        ("0:8", "Bob’s hand"),
        ("0:2 1:6", "Bob’s crib"),
        ("0:2", "Ann’s hand"),
        ("0:6 0:1", "Ann’s hand"),
    ],
)
def test_a_hand_pegged_as_plain_points_is_not_asked_for_again(table, pegs, asked):
    table.tap(*PLAY, *(f"peg:{each}" for each in pegs.split()), "show")
    assert f"{asked} . Go back" in table.text


def test_a_score_wrongly_taken_for_a_hand_is_one_tap_from_being_asked_for(table):
    table.tap("peg:0:4", "show", "back", "peg:0:8")
    assert sources(table) == ["peg", "hand"]


def test_skip_leaves_a_hand_unknown_and_zero_records_it(table):
    table.tap("show", "skip-hand:1.0", "total:0", "skip-hand:1.2")
    assert (sources(table), where(table)) == (["hand"], (2, 0))


def test_undo_takes_back_a_skip_and_then_the_show(table):
    table.tap(*PLAY, "show", "skip-hand:1.0", "undo", "undo")
    assert (table.offers("show"), table.scores) == (True, [2, 4])


def test_a_deal_that_looks_over_is_asked_about_once(table):
    assert table.tap(*PLAY, "peg:0:8", "peg:1:6").offer is None
    assert "New deal, with Ann’s crib?" in table.tap("peg:1:4").text
    assert table.tap(table.decline, "peg:0:2").offer is None


@pytest.mark.parametrize("key", ["crib:0", "next:1"])
def test_a_deal_passed_late_takes_its_first_scores_along(table, key):
    table.tap(*PLAY, "peg:0:8", "peg:1:6", "peg:1:4", "peg:1:2", key)
    entries = table.client.get(f"/api/v1/games/{table.id}/entries").json["entries"]
    assert [entry["deal"] for entry in entries if entry["type"] == "peg"][-2:] == [1, 2]
    assert (table.scores, where(table)) == ([10, 16], (2, 0))


def test_forgetting_next_deal_and_then_using_show_leaves_the_true_score(table):
    table.tap(*PLAY, "peg:0:15", "peg:1:7", "peg:1:8")
    table.tap("peg:0:2", "peg:1:3", "peg:0:2", "peg:0:1", "show")
    assert "New deal" in table.text
    table.tap("peg:1:20", "peg:0:12", "peg:0:4")
    assert table.scores == [38, 42]
    assert (table.tap(table.offer).scores, where(table)) == ([38, 42], (3, 1))


def test_the_badge_moves_the_crib_within_a_deal_and_round_a_team(app):
    table = TableClient(app, players=("Ann", "Bob", "Cy", "Di")).tap("peg:0:2")
    assert [where(table.tap(f"crib:{side}")) for side in (1, 1, 0)] == [(1, 1), (1, 3), (1, 0)]


def test_a_keyed_total_stays_with_its_side_when_an_earlier_dealer_is_changed(table):
    for pone, dealer in ((0, 1), (1, 0)):
        table.tap("show", f"peg:{pone}:8", f"peg:{dealer}:6", f"peg:{dealer}:{4 + pone}")
    assert table.post("dealer/1", seat=0, confirm="yes").status_code == 204
    assert (table.scores, where(table)) == ([19, 18], (3, 0))


def test_a_total_says_that_it_is_not_open_to_muggins(app):
    table = TableClient(app, muggins=True).tap("mode:points", "show")
    assert "No muggins on a total" in table.text


def test_the_match_score_is_on_the_table(app):
    table = TableClient(app, match={"first_to": 3})
    assert "Game 1 · level at 0–0 · first to 3" in table.text
    table.post("scores", score0=80, score1=121)
    following = table.post("tap", key="rematch").headers["X-Table"]
    assert "Game 2 · Bob leads 1–0 · first to 3" in table.read(following)


def test_a_small_score_after_half_a_play_by_cards_is_not_taken_for_a_hand(table):
    table.tap("mode:cards").cards("5 7 8").tap("mode:points", "peg:1:2", "show", "peg:0:8")
    assert "Bob’s hand . Go back" in table.text


def test_next_deal_out_of_habit_after_the_crib_skips_no_deal(table):
    table.tap("show", "peg:0:8", "peg:1:6", "peg:1:4")
    assert "already Ann’s crib" in table.press("next:2")
    assert where(table) == (2, 0)


def test_show_asks_for_nothing_when_every_hand_is_pegged_unless_the_players_insist(table):
    table.tap(*PLAY, "peg:0:8", "peg:1:6", "peg:1:4", "show")
    assert ("Every hand is pegged" in table.text, table.offers("total:0")) == (True, False)
    assert "Ann’s hand" in table.tap(table.decline, "show").text


def test_points_keeps_a_show_that_cards_began(table):
    table.tap("mode:cards").cards("5 4 7 6 8 6 9 J K").tap("count", "count", "mode:points")
    assert (table.tap("peg:1:8").scores, where(table)) == ([16, 19], (2, 0))


def test_the_question_stays_the_same_while_it_is_ignored(table):
    table.tap(*PLAY, "peg:0:8", "peg:1:6", "peg:1:4", "peg:1:2", "peg:0:1")
    for key in ("show", "peg:1:10", "peg:0:6", "peg:0:4"):
        assert "New deal, with Ann’s crib?" in table.tap(key).text


@pytest.mark.parametrize(("last", "asks"), [(3, False), (4, True)])
def test_small_scores_in_the_order_of_a_show_are_only_pegging(table, last, asks):
    table.tap("peg:0:2", "peg:1:3", f"peg:1:{last}")
    assert ("New deal, with Ann’s crib?" in table.text) == asks

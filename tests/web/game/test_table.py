import pytest

from tests.support.games import NAMES, TABLES, sample_game
from tests.support.table_client import TableClient, keys_for

REFERENCE_PLAY = "5 4 7 6 8 6 9 J K"


@pytest.fixture
def table(app):
    """Ann is pone."""
    return TableClient(app, first_dealer=1)


@pytest.mark.parametrize(("format", "sides"), TABLES)
@pytest.mark.parametrize("seed", range(2))
def test_a_whole_game_by_keys_ends_where_the_referee_says(app, format, sides, seed):
    sample = sample_game(seed, format, sides=sides)
    options = {"format": format, "sides": sides, "first_dealer": sample.start.deal.dealer}
    table = TableClient(app, players=NAMES[: sample.start.rules.seats], **options)
    table.tap(*keys_for(sample))
    pegs = [(side["score"], side["back_peg"]) for side in table.state["sides"]]
    assert pegs == [tuple(side) for side in sample.turns[-1].pegs]
    assert table["screen"] == "over"


def test_a_jack_pegs_heels_by_itself(table):
    assert "heels, 2 for Bob" in table.cards("J").text
    assert table.scores == [0, 2]


@pytest.mark.parametrize(("answer", "score"), [("heels:yes", 4), ("heels:no", 2)])
def test_a_late_jack_asks_whether_heels_were_pegged(table, answer, score):
    table.tap("mode:points", "peg:1:2", "show", "by:cards").cards("J")
    assert table["screen"] == "heels"
    assert table.tap(answer).scores == [0, score]


def test_go_is_dimmed_while_any_card_fits(table):
    table.cards("5 K Q A")
    assert not table.offers("go")
    assert table.cards("A").offers("go")


def test_the_play_can_begin_without_the_starter(table):
    table.tap("skip").cards("4 7 6 8 6 9 J K")
    assert table["screen"] == "starter"
    assert "Peg 14" in table.cards("5").text


def test_flush_and_nobs_are_live_only_where_the_ranks_allow(table):
    table.cards(REFERENCE_PLAY)
    toggles = ("flush:4", "flush:5", "nobs")
    assert [table.offers(key) for key in toggles] == [False, False, True]
    table.tap("count")
    assert [table.offers(key) for key in toggles] == [True, True, False]
    table.tap("count").cards("2 3 10 Q")
    assert [table.offers(key) for key in toggles] == [False, True, False]


def test_a_five_card_flush_brings_nobs_and_takes_it_away_again(table):
    table.tap("mode:points", "show", "by:cards").cards("K 2 4 8 J")
    assert "Peg 6" in table.tap("flush:5").text
    assert "Peg 0" in table.tap("flush:5").text
    assert "Peg 6" in table.tap("flush:4", "nobs").text


def test_a_flush_in_a_hand_with_nobs_takes_in_the_starter(table):
    table.tap("mode:points", "show", "by:cards").cards("K 2 4 8 J")
    assert "Peg 6" in table.tap("nobs", "flush:4").text


def test_a_flush_of_five_switches_off_when_the_suits_show_four(table):
    table.tap("mode:points", "show", "by:cards").cards("K 2 4 8 Q")
    for slot in range(4):
        table.tap(f"slot:{slot}", "suit:1")
    assert "Peg 5" in table.tap("flush:5").text
    assert "Peg 4" in table.tap("flush:5").text


def test_four_jacks_always_hold_nobs(table):
    table.tap("mode:points", "show", "by:cards").cards("5 J J J J")
    assert table.tap("count").scores == [21, 0]


def test_suits_settle_nobs_when_they_are_given(table):
    table.cards(REFERENCE_PLAY).tap("slot:4", "suit:1", "slot:3", "suit:1")
    assert table.tap("count").scores == [17, 4]


def test_a_key_drawn_for_one_hand_cannot_peg_the_next(table):
    first = table.cards(REFERENCE_PLAY)["at"]
    table.tap("count")
    assert table.press(f"count:{first}") == "That hand is already pegged, or has changed."
    assert table.scores == [16, 4]


def test_undo_lifts_a_crib_card_before_it_touches_the_game(table):
    table.cards(REFERENCE_PLAY).tap("count", "count").cards("2 9")
    version = table.state["version"]
    assert "Undo card 9" in table.text
    table.tap("undo").cards("3 10 Q")
    assert table.state["version"] == version
    assert "Peg 8" in table.text


def test_undoing_the_crib_puts_its_cards_back(table):
    table.cards(REFERENCE_PLAY).tap("count", "count").cards("2 3 10 Q").tap("count", "undo")
    assert (table["screen"], table.state["deal"]) == ("count", 1)
    assert "Peg 8" in table.text


def test_a_fifth_card_of_a_rank_is_refused_in_the_crib(table):
    table.cards(REFERENCE_PLAY).tap("count", "count").cards("6 6")
    assert "four sixes" in table.press("rank:6")


def test_totals_and_cards_mix_and_the_crib_passes_the_deal(table):
    table.tap("mode:points", "peg:0:2", "show", "total:0", "by:cards").cards("5 7 8 9 K")
    table.tap("count", "by:total", "total:8")
    assert (table.scores, table.state["dealer"], table["screen"]) == ([2, 15], 0, "points")


def test_the_deal_is_passed_by_hand_only_once(table):
    table.tap("mode:points", "next:1")
    assert table.press("next:1") == "That deal has already passed."
    assert table.state["deal"] == 2


def test_the_winning_score_can_be_undone_and_redone(table):
    table.post("scores", score0=120, score1=60)
    table.tap("look", "mode:points", "peg:0:12")
    assert "Ann wins 121 to 60 Double skunk!" in table.text
    assert "Undo +12 Ann" in table.text
    assert "Redo +12 Ann" in table.tap("undo").text
    assert table["screen"] == "points"
    assert table.tap("redo")["screen"] == "over"


def test_a_wrong_go_is_pointed_out_and_the_remedy_is_optional(table):
    table.cards("5 K Q 7").tap("go:all").cards("3")
    assert "Bob said go at 27 but could have played 3" in table.text
    assert (
        "said go" not in TableClient(table.client.application, table.game).tap("read:renege").text
    )
    table.tap("renege")
    assert (table.scores, table.state["count"], table.state["turn"]) == ([2, 0], 27, 1)


def test_a_wrong_go_that_decided_the_game_can_be_taken_back_after_the_win(table):
    table.post("scores", score0=100, score1=119)
    table.tap("look").cards("5 K Q 7").tap("go:all").cards("3").tap("peg:1:2")
    assert table.state["winner"] == 1
    assert table.offers("renege")
    assert (table.tap("renege").scores, table.state["winner"]) == ([102, 119], None)


def test_an_unreadable_draft_is_a_fresh_one(table):
    reply = table.post("tap", key="rank:5", draft='{"ranks": [99], "slot": "x"}')
    assert (reply.status_code, table.state["starter"]) == (200, "5")

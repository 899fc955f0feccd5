"""Players state their own counts, with and without muggins."""

import pytest

from tests.support.table_client import TableClient

PLAY = "5 4 7 6 8 6 9 J K"
GIVEAWAYS = ("double run", "Fifteen", "worth", "Peg 14", "fourteen")


def everything_on_show(table):
    watch = table.game["watch_url"].partition("8121")[2]
    paths = (watch, f"{watch}/stream", f"/games/{table.id}/history", f"/table/{table.id}")
    return table.html + "".join(table.client.get(path).text for path in paths)


def test_the_answer_is_hidden_until_a_count_is_stated_and_then_explained(app):
    table = TableClient(app, first_dealer=1, own_count=True).cards(PLAY)
    assert not [word for word in GIVEAWAYS if word in everything_on_show(table)]
    table.tap("total:12")
    assert "Said 12, worth 14" in table.text
    assert table.scores == [16, 4]
    assert "Bob’s hand" in table.tap("read").text


def test_a_right_count_moves_straight_on(app):
    table = TableClient(app, first_dealer=1, own_count=True).cards(PLAY).tap("total:14")
    assert (table["screen"], table["at"]) == ("claim", "1.1")


@pytest.mark.parametrize(("answer", "scores"), [("muggins:1", [12, 8]), ("pass", [12, 4])])
def test_a_shortfall_is_secret_until_muggins_is_called_or_passed(app, answer, scores):
    table = TableClient(app, first_dealer=1, muggins=True).cards(PLAY).tap("total:10")
    assert table["screen"] == "muggins"
    assert not [word for word in GIVEAWAYS if word in everything_on_show(table)]
    assert table.tap(answer).scores == scores
    assert "Said 10, worth 14" in table.text


def test_a_wrong_call_costs_nothing_and_says_so(app):
    table = TableClient(app, first_dealer=1, muggins=True).cards(PLAY).tap("total:14", "muggins:1")
    assert table.scores == [16, 4]
    assert "A wrong call costs nothing" in table.text


def test_counts_can_be_stated_in_the_play(app):
    table = TableClient(app, first_dealer=1, muggins=True, own_count_in_play=True)
    table.cards("5 4").tap("total:0").cards("6").tap("total:0").cards("5").tap("total:2")
    assert "run of three" not in everything_on_show(table)
    assert " lit" not in table.html
    assert table.tap("muggins:1").scores == [2, 3]
    assert "fifteen and a run of three for 5" in table.text


def test_with_several_opponents_the_table_asks_who_calls(app):
    table = TableClient(app, players=("Ann", "Bob", "Cy"), muggins=True, own_count_in_play=True)
    table.cards("5 7").tap("total:0").cards("8").tap("total:0", "calling")
    assert [table.offers(f"muggins:{seat}") for seat in range(3)] == [True, True, False]
    assert table.tap("muggins:0").scores == [2, 0, 0]


@pytest.mark.parametrize(("missed", "taken"), [("nobs", 1), ("flush:4", 4)])
def test_a_caller_can_name_what_was_missed(app, missed, taken):
    table = TableClient(app, first_dealer=1, muggins=True).cards("K").tap("show").cards("2 4 8 J")
    table.tap("total:0", missed)
    assert (table["screen"], table.scores) == ("muggins", [0, 0])
    assert "Ann’s hand has" in table.text
    assert "worth" not in everything_on_show(table)
    assert table.tap("muggins:1").scores == [0, taken]


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("fix/10", {"how": "replace", "cards": "4 6 6 J", "claimed": 20}),
        ("fix/10", {"how": "replace", "cards": "4 6 6 J"}),
        ("fix/10", {"how": "insert", "kind": "show", "cards": "4 6 6 J"}),
        ("dealer/1", {"seat": 0}),
    ],
)
@pytest.mark.parametrize("confirm", [{}, {"confirm": "yes"}])
def test_no_fix_gives_the_true_count_away(app, path, form, confirm):
    table = TableClient(app, first_dealer=1, muggins=True).cards(PLAY).tap("total:10")
    reply = table.post(path, **form, **confirm)
    assert ("Muggins first" in reply.text, "→" in reply.text) == (True, False)
    assert table.scores == [12, 4]


def test_a_rename_leaves_the_chance_to_call(app):
    table = TableClient(app, first_dealer=1, muggins=True).cards(PLAY).tap("total:10")
    table.post("names", seat=0, name="Anne")
    assert "Anne says 10" in table.tap("look").text
    assert not [word for word in GIVEAWAYS if word in everything_on_show(table)]
    assert "Said 10, worth 14" in table.tap("muggins:1").text
    assert table.scores == [12, 8]

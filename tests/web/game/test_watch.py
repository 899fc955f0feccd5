import pytest

from tests.support.table_client import TableClient


def watched(table):
    return table.read(table.game["watch_url"].partition("8121")[2])


def test_a_card_is_not_shown_before_it_is_played_or_counted(app):
    table = TableClient(app, first_dealer=1).cards("5 4 7 6 8 6 9 J K").tap("count", "count")
    before = watched(table)
    assert watched(table.cards("2 3 10 Q")) == before
    assert "Bob’s crib 2 3 10 Q starter 5 Fifteen 2, 4, 6, 8" in watched(table.tap("count"))


def test_the_count_and_its_cards_are_shown_in_the_play(app):
    assert "5 4 7 6 8 The count is 25" in watched(TableClient(app).cards("5 4 7 6 8"))


@pytest.mark.parametrize(
    ("players", "scores", "words"),
    [
        (
            ["Red", "Blue"],
            [87, 112],
            "Red needs 4 to escape the skunk. Blue needs 9 and counts first.",
        ),
        (["Red", "Blue"], [115, 58], "Red needs 6. Blue needs 3 to escape the double skunk."),
        (["A", "B", "C", "D"], [100, 119], "B & D need 2 and count first."),
    ],
)
def test_what_matters_near_the_end_is_said_plainly(app, players, scores, words):
    table = TableClient(app, players=players)
    table.post("scores", score0=scores[0], score1=scores[1])
    assert words in watched(table)

import pytest

from tests.support.table_client import TableClient


def finish(table, *scores):
    table.post("scores", **{f"score{side}": score for side, score in enumerate(scores)})
    return table.tap("look")


def rematch(table):
    path = table.post("tap", key="rematch").headers["X-Table"]
    following = TableClient(
        table.client.application, table.game | {"id": path[7:].partition("#")[0]}
    )
    return following, path


@pytest.mark.parametrize(("setting", "dealer"), [("loser", 0), ("alternate", 1)])
def test_the_next_first_dealer_follows_the_setting(app, setting, dealer):
    second, _ = rematch(finish(TableClient(app, match={"next_dealer": setting}), 100, 121))
    assert (second.state["dealer"], second.scores) == (dealer, [0, 0])


def test_players_who_cut_again_are_taken_to_the_cut(app):
    _, path = rematch(finish(TableClient(app, match={"next_dealer": "cut"}), 100, 121))
    assert path.endswith("#cut")


def test_two_phones_that_both_tap_rematch_get_one_game(app):
    first = finish(TableClient(app), 121, 100)
    assert rematch(first)[1] == rematch(first)[1]


def test_a_match_is_won_on_its_scale_and_follows_a_correction(app):
    first = finish(TableClient(app, match={"scale": "bicycle", "first_to": 3}), 121, 90)
    second = finish(rematch(first)[0], 121, 111)
    assert "Ann wins the match" in second.text
    assert "Ann ★ 2 3 +41 Bob 0 0 −41" in second.text
    first.post("fix/1", how="replace", score0=121, score1=91, confirm="yes")
    assert "Ann 2 2 +40" in second.tap("look").text


def test_a_rematch_after_a_won_match_starts_again_under_the_same_link(app):
    first = finish(TableClient(app, match={"first_to": 1}), 121, 100)
    second = finish(rematch(first)[0], 110, 121)
    assert "Ann 0 −11 Bob ★ 1 +11" in second.text
    assert second.state["watch_url"] == first.state["watch_url"]

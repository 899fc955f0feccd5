"""Each entry of the JSON API, as an outside program sends it."""

import pytest

from scorekeeper.store import Store
from scorekeeper.web import create_app
from tests.support.api_client import ApiGame, peg, plays, scores

UNDO, REDO, PASS = {"type": "undo"}, {"type": "redo"}, {"type": "pass"}
FOUR = ["Ann", "Bob", "Cy", "Di"]


def starter(card, **fields):
    return {"type": "starter", "card": card, **fields}


def show(**fields):
    return {"type": "show", **fields}


def correct(**fields):
    return {"type": "correct", **fields}


def where(state):
    return state["phase"], state["turn"], state["count"]


def awards(entry):
    return [(award["side"], award["points"]) for award in entry["awards"]]


PLAY = [starter("5H"), *plays("4 7 6 8 6 9 J K")]


def test_a_whole_deal_by_cards(client):
    game = ApiGame.start(client)
    assert where(game.enter(starter("5h"))) == ("play", 1, 0)
    assert where(game.enter(*plays("4 7 6"))) == ("play", 0, 17)
    last = game.enter(*plays("8"))["last"]
    assert (last["id"], last["type"], last["seat"], awards(last)) == (5, "play", 0, [(0, 3)])
    assert last["awards"][0]["items"] == [{"kind": "run", "cards": ["7", "6", "8"], "points": 3}]
    assert where(game.enter(*plays("6"))) == ("play", 0, 0)
    state = game.enter(*plays("9 J K"))
    assert (where(state), scores(state)) == (("show", 1, 0), [4, 2])
    assert where(game.enter(show(nobs=True))) == ("show", 0, 0)
    assert where(game.enter(show(cards=["7C", "8C", "9D", "KS"]))) == ("show", 0, 0)
    state = game.enter(show(cards=["2H", "3D", "10C", "QC"]))
    assert (scores(state), [side["back_peg"] for side in state["sides"]]) == ([19, 17], [11, 2])
    assert (state["deal"], state["dealer"], where(state)) == (2, 1, ("starter", None, 0))
    assert [entry["id"] for entry in game.entries] == list(range(1, 13))
    assert game.entries[-1] == state["last"]
    assert {entry["deal"] for entry in game.entries} == {1}


def test_a_go_closes_the_count_once_nobody_can_play(client):
    game = ApiGame.start(client, *plays("K K"))
    assert game.refuse({"type": "go"}) == (422, "must_play")
    assert where(game.enter(*plays("Q go"))) == ("play", 1, 30)
    state = game.enter(*plays("go"))
    assert (where(state), awards(state["last"])) == (("play", 0, 0), [(1, 1)])
    assert awards(game.enter(*plays("10 9 7 all"))["last"]) == [(0, 1)]


def test_a_card_and_its_go_are_two_awards_and_nothing_moves_nothing(client):
    game = ApiGame.start(client, *plays("A 3 6 9 Q 2 7 7"))
    state = game.state
    assert awards(state["last"]) == [(0, 2), (0, 1)]
    assert state["sides"][0]["score"] - state["sides"][0]["back_peg"] == 1
    assert game.enter(show(points=0))["sides"] == state["sides"]


def test_points_leave_the_phase_and_turn_alone_and_may_belong_to_a_side(client):
    game = ApiGame.start(client, *plays("4"), players=FOUR)
    state = game.enter(peg(3, 29), {"type": "peg", "side": 0, "points": 1})
    assert (where(state), scores(state)) == (("play", 2, 4), [1, 29])
    assert [entry["seat"] for entry in game.entries] == [1, 3, None]
    assert scores(game.enter({"type": "set_scores", "scores": [47, 5]})) == [47, 5]


def test_heels_pegs_itself_unless_it_may_have_been_pegged(client):
    assert scores(ApiGame.start(client, *plays("4"), starter("JH")).state) == [2, 0]
    assert scores(ApiGame.start(client, starter("JH", heels=False)).state) == [0, 0]
    game = ApiGame.start(client, peg(0, 2))
    assert scores(game.enter(starter("JH"))) == [2, 0]
    assert scores(game.enter(UNDO, starter("JH", heels=True))) == [4, 0]
    assert game.refuse(starter("5")) == (422, "starter_known")


def test_the_show_ends_the_play_and_may_skip_to_a_later_hand(client):
    game = ApiGame.start(client, *plays("4 7"))
    assert game.refuse(show(cards=["4", "6", "6", "J"])) == (422, "starter_needed")
    state = game.enter(show(points=8, of=0))
    assert (where(state), scores(state), state["last"]["seat"]) == (("show", 0, 0), [8, 0], 0)
    assert game.refuse(show(points=2, of=1)) == (422, "hand_passed")
    assert game.enter(show(points=4, of="crib"))["deal"] == 2
    state = game.enter(*plays("4"), {"type": "next_deal"})
    assert (state["deal"], state["dealer"], state["phase"]) == (3, 0, "starter")


def test_the_win_ends_the_game_at_once_and_can_be_undone(client):
    game = ApiGame.start(client, {"type": "set_scores", "scores": [118, 60]})
    assert [side["skunk"] for side in game.state["sides"]] == [0, 0]
    state = game.enter(show(points=8, of="crib"))
    assert (where(state), state["winner"], state["deal"]) == (("over", None, 0), 0, 1)
    assert (scores(state), [side["skunk"] for side in state["sides"]]) == ([121, 60], [0, 2])
    assert game.refuse(peg(1, 1)) == (422, "game_over")
    state = game.enter(UNDO)
    assert (state["winner"], state["version"], state["last"]["id"]) == (None, 3, 1)
    assert game.enter(REDO)["winner"] == 0


def test_undo_goes_to_any_depth_and_a_new_entry_discards_the_redo(client):
    game = ApiGame.start(client, peg(0, 1), peg(1, 2))
    assert game.refuse(REDO) == (422, "nothing_to_redo")
    assert (game.enter(UNDO, UNDO)["last"], game.entries) == (None, [])
    assert game.refuse(UNDO) == (422, "nothing_to_undo")
    assert scores(game.enter(REDO, peg(0, 4))) == [5, 0]
    assert game.refuse(REDO) == (422, "nothing_to_redo")
    assert [entry["id"] for entry in game.entries] == [1, 6]


def test_each_refusal_has_its_status_and_changes_nothing(client):
    game = ApiGame.start(client, starter("KS"), *plays("KH K K"))
    for entry, expected in [
        ({}, (400, "missing_field")),
        ({"type": "deal"}, (400, "unknown_type")),
        ({"type": "peg", "points": 2}, (400, "missing_field")),
        (peg(0, "2"), (400, "wrong_type")),
        (peg(0, 2.5), (400, "wrong_type")),
        (peg(True, 2), (400, "wrong_type")),
        (peg(0, 2) | {"version": "4"}, (400, "wrong_type")),
        (peg(0, 2) | {"request_id": 7}, (400, "wrong_type")),
        (peg(0, 2) | {"pionts": 2}, (400, "unknown_field")),
        (plays("11")[0], (400, "unknown_card")),
        (show(cards=["K", "K", "2"]), (400, "card_count")),
        (show(points=2, of="box"), (400, "wrong_type")),
        ({"type": "set_scores", "scores": [1]}, (400, "score_count")),
        (peg(0, 0), (422, "out_of_range")),
        (peg(0, 30), (422, "out_of_range")),
        (peg(-1, 2), (422, "no_such_seat")),
        ({"type": "set_scores", "scores": [122, 0]}, (422, "out_of_range")),
        (plays("2")[0], (422, "over_31")),
        (show(points=19), (422, "impossible_total")),
        (show(cards=["A", "2", "3", "4"]), (422, "cards_disagree")),
        (show(), (422, "cards_needed")),
        ({"type": "muggins", "seat": 0}, (422, "muggins_off")),
        (correct(remove=99), (422, "no_such_entry")),
        (correct(replace=1, **{"with": UNDO}), (400, "unknown_type")),
    ]:
        assert game.refuse(entry) == expected, entry
    game.enter(*plays("all"))
    assert [game.refuse(entry)[0] for entry in plays("KH KD")] == [422, 422]


def test_a_request_id_outlasts_undo_and_restarts_and_belongs_to_one_game(client, store):
    game, entry = ApiGame.start(client), peg(0, 2) | {"request_id": "a", "version": 0}
    assert game.refuse(entry | {"points": 30}) == (422, "out_of_range")
    assert game.enter(entry, entry)["version"] == 1
    assert game.refuse(entry | {"points": 3}) == (409, "request_id_reused")
    assert game.refuse(entry | {"request_id": "b"}) == (409, "stale_version")
    assert game.refuse(peg(0, 2) | {"version": 5}) == (409, "stale_version")
    game.enter(UNDO)
    restarted = Store(store.db.path.parent)
    game.client = create_app(restarted).test_client()
    reply = game.post(entry)
    assert (reply.status_code, reply.json["version"], scores(reply.json)) == (200, 2, [0, 0])
    restarted.close()
    assert scores(ApiGame.start(client, entry).state) == [2, 0]


@pytest.mark.parametrize(
    ("claimed", "pegged", "taken"), [(11, 11, 4), (15, 15, 0), (17, 15, 2), (0, 0, 15)]
)
def test_muggins_takes_the_difference(client, claimed, pegged, taken):
    game = ApiGame.start(client, *PLAY, show(nobs=True, claimed=claimed), muggins=True)
    assert scores(game.state) == [4, 2 + pegged]
    assert game.refuse({"type": "muggins", "seat": 1}) == (422, "own_side")
    assert scores(game.enter({"type": "muggins", "seat": 0})) == [4 + taken, 2 + pegged]
    assert game.refuse({"type": "muggins", "seat": 0}) == game.refuse(PASS) == (422, "no_claim")


def test_without_muggins_a_claim_pegs_the_true_count(client):
    assert scores(ApiGame.start(client, *PLAY, show(nobs=True, claimed=3)).state) == [4, 17]


@pytest.mark.parametrize("next_entry", [PASS, {"type": "muggins", "seat": 0}, peg(0, 1)])
def test_the_true_count_is_withheld_until_the_call_or_the_pass(client, next_entry):
    game = ApiGame.start(client, *PLAY, show(nobs=True, claimed=11), muggins=True)
    claim = {"side": 1, "points": 11, "source": "hand", "items": []}
    assert game.state["last"]["awards"] == game.entries[9]["awards"] == [claim]
    assert game.state["claim"] == {"seat": 1, "claimed": 11}
    assert "fifteen" not in game.get("stream").text
    game.enter(next_entry)
    assert sum(item["points"] for item in game.entries[9]["awards"][0]["items"]) == 15
    assert game.enter(UNDO)["last"]["awards"] == [claim]


def test_a_claim_in_the_play_covers_the_card_and_not_the_go(client):
    game = ApiGame.start(client, *plays("A 3 6 9 Q 2 7"), muggins=True)
    card, go = game.enter({"type": "play", "card": "7", "claimed": 0})["last"]["awards"]
    assert (card["points"], card["items"], go["points"]) == (0, [], 1)
    assert awards(game.enter({"type": "muggins", "seat": 1})["last"]) == [(1, 2)]


def test_a_changed_starter_recounts_the_shows_and_undo_takes_it_back(client):
    game = ApiGame.start(client, *PLAY, show(), show())
    before = game.entries
    state = game.enter(correct(replace=1, **{"with": starter("2H")}))
    assert (scores(state), state["last"]["type"], state["last"]["replace"]) == (
        [9, 4],
        "correct",
        1,
    )
    assert (game.entries[0]["card"], awards(game.entries[9])) == ("2H", [(1, 2)])
    game.enter(UNDO)
    assert game.entries == before


def test_the_listed_entries_always_add_up_to_the_scores(client):
    game = ApiGame.start(client, peg(0, 2), peg(1, 3))
    for fix, expected in [
        (correct(before=2, add=peg(0, 6)), [8, 3]),
        (correct(replace=3, **{"with": peg(1, 7)}), [2, 10]),
        (correct(remove=1), [0, 10]),
    ]:
        assert scores(game.enter(fix)) == expected
        given = [award for entry in game.entries for award in awards(entry)]
        assert [sum(points for side, points in given if side == n) for n in (0, 1)] == expected
    added = game.entries[1]
    assert (added["add"], added["seat"], awards(added)) == (peg(1, 7), 1, [(1, 7)])


def test_a_correction_may_end_the_game_earlier_and_names_what_no_longer_fits(client):
    game = ApiGame.start(client, {"type": "set_scores", "scores": [110, 100]}, peg(0, 2), peg(1, 4))
    assert game.enter(correct(replace=2, **{"with": peg(0, 12)}))["winner"] == 0
    late = game.entries[2]
    assert (late["seat"], late["awards"]) == (1, [])
    assert late["set_aside"] == "The game was already over."


def test_an_entry_set_aside_after_an_open_claim_is_still_listed(client):
    claim = {"type": "play", "card": "8", "claimed": 0}
    game = ApiGame.start(client, *plays("7"), peg(0, 1), *plays("AS"), muggins=True)
    game.enter(correct(replace=1, **{"with": plays("AS")[0]}))
    game.enter(correct(replace=2, **{"with": claim}))
    assert game.state["claim"] == {"seat": 0, "claimed": 0}
    assert "set_aside" in game.entries[2]

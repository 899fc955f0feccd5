"""Taps that waited on a phone arrive once, in order, with their own deals and times."""

import json
import random
import time
from itertools import count

import pytest

from tests.support.table_client import TableClient, text_of

_ids = count()


class Phone:
    """Taps with no server, from wherever its table stood, and then sends them."""

    def __init__(self, app, *before, **options):
        self.table = TableClient(app, **options).tap("mode:points", *before)
        self.other = TableClient(app, self.table.game).tap("mode:points")
        self.version, self.draft, self.taps = int(self.table["version"]), self.table["draft"], []

    def tap(self, *keys, age=0):
        device = self.table.device
        self.taps += [
            {"id": f"t{next(_ids)}", "device": device, "age": age, "key": k} for k in keys
        ]
        return self

    def reach_the_server(self, key):
        """A tap that arrives, though the phone never hears so."""
        self.tap(key).table.post("tap", key=key, draft=self.draft, request_id=self.taps[-1]["id"])

    def send(self, **fields):
        body = {"version": self.version, "draft": self.draft, "taps": self.taps} | fields
        return self.table.client.post(f"/table/{self.table.id}/waiting", json=body)

    def choose(self, choice):
        assert self.send(choice=choice, chosen_at=self.table.state["version"]).status_code == 200
        return self.table.scores


def scored(store, phone):
    steps = store.game(phone.table.id).history.steps
    return [(s.deal, a.side, a.points, a.source) for s in steps for a in s.ruling.awards]


def test_taps_keep_their_order_deals_and_times_however_often_they_are_sent(app, store):
    phone = Phone(app).tap("peg:0:2", "show", "peg:1:8", age=3_600_000)
    phone.tap("total:0", "peg:0:4", "peg:1:1", "peg:1:9", "undo", age=60_000)
    for _ in range(2):
        assert phone.send().json["refused"] == {}
    assert scored(store, phone) == [
        *[(1, 0, 2, "peg"), (1, 1, 8, "hand"), (1, 0, 0, "hand")],
        *[(1, 0, 4, "crib"), (2, 1, 1, "peg")],
    ]
    minutes = [round((time.time() - e.at) / 60) for e in store.game(phone.table.id).history.log]
    assert minutes == [60, 60, 1, 1, 1, 1, 1]


def test_a_tap_whose_reply_was_lost_counts_once(app):
    phone = Phone(app)
    phone.reach_the_server("peg:0:2")
    assert phone.tap("peg:0:2", "peg:1:3").send().status_code == 200
    assert phone.table.scores == [4, 3]


@pytest.mark.parametrize(("later", "refused"), [("peg:1:3", 1), ("undo", 0)])
def test_a_score_pegged_on_both_phones_as_the_link_went_counts_once(app, later, refused):
    phone = Phone(app)
    phone.other.tap("peg:0:2")
    reply = phone.tap("peg:0:2", later).send(version=1).json
    assert (len(reply["refused"]), phone.table.scores[0]) == (refused, 2)


def test_a_withdrawn_card_is_taken_back_if_it_had_arrived(app):
    phone = Phone(app, "mode:cards", "rank:9", "rank:7")
    phone.reach_the_server("rank:8")
    assert phone.table.scores == [2, 0]
    phone.taps[0]["key"] = ""
    for _ in range(2):
        phone.tap("peg:0:2").send()
    assert (phone.table.scores, phone.table.state["count"]) == ([4, 0], 7)


def test_a_hand_counted_on_the_phone_keeps_its_cards_and_one_undo_takes_it_back(app):
    phone = Phone(app, "show").tap("counted:29:0:1:5:5:5:5:11")
    phone.send()
    state = phone.table.state
    assert (state["starter"], state["last"]["cards"]) == ("5", ["5", "5", "5", "J"])
    assert phone.table.scores == [0, 29]
    phone.tap("undo").send()
    assert (phone.table.state["starter"], phone.table.scores) == (None, [0, 0])


def test_a_counted_hand_that_the_play_rules_out_keeps_its_total(app, store):
    phone = Phone(app, "mode:cards", "rank:5", "rank:13").tap("show", "counted:9:0:0:5:3:4:6:7")
    assert phone.send().json["refused"] == {}
    assert scored(store, phone) == [(1, 1, 9, "hand")]
    assert phone.table.state["last"].get("cards") is None


def test_an_open_call_of_muggins_does_not_stop_the_show(app):
    hand = ["rank:5", "rank:2", "rank:4", "rank:8", "rank:10", "total:0"]
    phone = Phone(app, "show", "by:cards", *hand, muggins=True).tap("total:0", "peg:0:6")
    assert phone.send().json["refused"] == {}
    assert (phone.table.scores, phone.table.state["deal"]) == ([6, 0], 2)


def test_a_refused_tap_is_named_and_the_rest_go_on(app):
    phone = Phone(app).tap("peg:0:2", "next:9", "peg:1:3")
    assert phone.send().json["refused"] == {phone.taps[1]["id"]: "That deal has already passed."}
    assert phone.table.scores == [2, 3]


def test_after_a_restore_only_points_are_entered(app):
    phone = Phone(app, "peg:1:5").tap("undo", "peg:0:2")
    refused = phone.send(version=9).json["refused"]
    assert ([*refused], phone.table.scores) == ([phone.taps[0]["id"]], [2, 5])


@pytest.fixture
def parted(app):
    """This phone undid a mis-tap and went on to the next deal. The other stayed in the first."""
    phone = Phone(app, "peg:1:6").tap("undo", "peg:0:6", "next:1", "peg:0:2")
    phone.other.tap("look", "peg:0:2", "peg:1:1")
    return phone


def test_both_versions_are_shown_and_nothing_is_entered(parted):
    reply = parted.send()
    assert (reply.status_code, parted.table.scores) == (409, [2, 7])
    assert text_of(reply.json["versions"]).endswith(
        "This phone Undid “Bob pegs 6” Deal 1 Ann pegs 6 The deal passes Deal 2 Ann pegs 2 "
        "The other phone Deal 1 Ann pegs 2 Bob pegs 1 Keep this phone’s Ann 8 Bob 0 "
        "Keep the other phone’s Ann 2 Bob 7 Add both together Ann 10 Bob 1"
    )


@pytest.mark.parametrize(
    ("choice", "scores"), [("mine", [8, 0]), ("theirs", [2, 7]), ("both", [10, 1])]
)
def test_a_choice_is_carried_out_once(parted, choice, scores):
    offered_at = parted.table.state["version"]
    for _ in range(2):
        assert parted.send(choice=choice, chosen_at=offered_at).status_code == 200
        assert parted.table.scores == scores


def test_a_choice_is_asked_again_if_the_other_phone_has_scored_since(parted):
    offered_at = parted.table.state["version"]
    parted.other.tap("peg:1:4")
    assert parted.send(choice="mine", chosen_at=offered_at).status_code == 409
    assert parted.table.scores == [2, 11]


def test_adding_both_puts_each_score_in_its_own_deal_and_each_hand_in_once(app, store):
    phone = Phone(app).tap("peg:0:2", "show", "peg:1:8", "peg:0:6", "peg:0:4", "peg:0:2")
    phone.other.tap("show", "peg:1:8", "back", "next:1", "peg:1:3")
    assert "or came after the win: Bob’s hand: 8." in text_of(phone.send().json["versions"])
    assert phone.choose("both") == [14, 11]
    assert [each[:3] for each in scored(store, phone)] == [
        *[(1, 1, 8), (1, 0, 2), (1, 0, 6), (1, 0, 4)],
        *[(2, 1, 3), (2, 0, 2)],
    ]


def test_a_mis_tap_that_arrived_and_was_undone_offline_does_not_come_back(app):
    phone = Phone(app)
    phone.reach_the_server("peg:1:9")
    phone.other.tap("look", "peg:0:3")
    assert phone.tap("undo").send().status_code == 409
    assert phone.choose("both") == [3, 0]


def test_keeping_this_phones_puts_back_what_the_other_undid(app):
    phone = Phone(app, "peg:0:5").tap("peg:1:2")
    phone.other.tap("look", "undo", "peg:1:5")
    assert phone.choose("mine") == [5, 2]


def test_there_is_nothing_to_ask_when_either_phone_took_its_score_back(app):
    first, second = Phone(app).tap("peg:0:2", "undo"), Phone(app).tap("peg:0:2")
    first.other.tap("peg:1:3")
    second.other.tap("peg:1:3", "undo")
    assert [first.send().status_code, second.send().status_code] == [200, 200]
    assert [first.table.scores, second.table.scores] == [[0, 3], [2, 0]]


def begin(client, origin, **fields):
    return client.post("/offline/games", data={"origin": origin, "age": 7_200_000} | fields).json


def test_a_game_begun_offline_is_added_once_with_its_own_time(client, store):
    form = {"layout": "three.3", "name": ["Ann", "Bob", "Cy"], "dealer": 2, "target": 61}
    game_id = begin(client, "new-1", **form)["id"]
    assert begin(client, "new-1", **form)["id"] == game_id != begin(client, "new-2", **form)["id"]
    stored = store.game(game_id)
    game = stored.history.game
    assert (game.players, game.deal.dealer, game.rules.target) == (("Ann", "Bob", "Cy"), 2, 61)
    assert round((time.time() - stored.started) / 60) == 120


def test_a_game_whose_names_are_refused_is_kept_without_them(client, store):
    reply = begin(client, "new-1", name=["Strauß", "STRAUSS"])
    assert "Two players are called" in reply["note"]
    assert store.game(reply["id"]).history.game.players == ("Red", "Blue")


def test_a_rematch_joins_its_match_or_else_begins_another(app, store):
    table = TableClient(app, target=61).tap("peg:0:29", "peg:0:29")
    match = store.game(table.id).match_id
    too_soon = begin(table.client, "new-1", after=table.id)["id"]
    table.tap("peg:0:3")
    rematch = begin(table.client, "new-2", after=table.id, dealer=1)["id"]
    no_right = begin(app.test_client(), "new-3", after=table.id)["id"]
    assert [store.game(g).match_id == match for g in (too_soon, rematch, no_right)] == [0, 1, 0]
    assert begin(table.client, "new-2", after=table.id, dealer=1)["id"] == rematch


def test_a_rematch_never_joins_one_that_another_player_dealt(app, store):
    phone = Phone(app, "peg:0:29", "peg:0:29", "peg:0:3", target=61)
    client, before = phone.table.client, phone.table.id
    begin(client, "new-1", after=before, dealer=1)
    game_id = begin(client, "new-2", after=before, dealer=0)["id"]
    body = {"version": 0, "draft": "{}", "taps": phone.tap("show", "total:8").taps}
    client.post(f"/table/{game_id}/waiting", json=body)
    assert store.game(game_id).history.game.scores == (0, 8)


def test_only_a_phone_that_may_score_can_send(app):
    phone = Phone(app).tap("peg:0:2")
    phone.table.client.delete_cookie("matches")
    assert (phone.send().status_code, phone.table.scores) == (403, [0, 0])


def test_no_damaged_batch_causes_a_fault(app):
    generator = random.Random(1)
    odd = [None, -1, 10**30, "", "x" * 200, [], {}, True, 1.5, "\ud800", [[]], "counted:", "crib:9"]
    odd += ["counted:1:9:9:5:5:5:5:5", "counted:0:0:0:0:0:0:0", "rank:5", "redo", "mode:cards"]
    phone = Phone(app)
    for _ in range(120):
        version, phone.taps = phone.table.state["version"], []
        body = {"version": version - generator.randrange(2), "draft": "{}", "chosen_at": version}
        body |= {"taps": phone.tap("peg:0:1", "show", "undo").taps, "choice": "both"}
        spoilt = generator.choice([body, *phone.taps])
        spoilt[generator.choice([*spoilt])] = generator.choice(odd)
        reply = phone.table.client.post(f"/table/{phone.table.id}/waiting", data=json.dumps(body))
        assert reply.status_code < 500, body

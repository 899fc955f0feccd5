"""Starting games, keys, matches and the stream, as an outside program meets them."""

import json

import pytest

from scorekeeper.actions.starting import start_book
from tests.conftest import LINK_BASE
from tests.support.api_client import GAMES, ApiGame, bearer, peg, refusal, scores

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]


def won_by(side, loser=100):
    return {"type": "set_scores", "scores": [121, loser] if side == 0 else [loser, 121]}


def test_a_new_game_has_every_documented_field(client):
    game = ApiGame.start(client)
    side = {"score": 0, "back_peg": 0, "skunk": 0}
    expected = {
        "version": 0, "format": "two", "target": 121, "muggins": False, "players": ["Ann", "Bob"],
        "sides": [{"seats": [0], **side}, {"seats": [1], **side}], "deal": 1, "dealer": 0,
        "phase": "starter", "turn": None, "count": 0, "last": None, "winner": None,
    }  # fmt: skip
    assert {name: game.state[name] for name in expected} == expected
    assert game.made == game.state | {"key": game.token, "score_url": game.made["score_url"]}
    assert not {"key", "score_url"} & game.enter(peg(0, 1)).keys()


def test_the_links_open_and_carry_the_shared_address(client):
    made = ApiGame.start(client).made
    links = {name: made[name] for name in ("watch_url", "qr_url", "score_url")}
    assert all(link.startswith(f"{LINK_BASE}/") for link in links.values())
    assert client.get(links["watch_url"]).status_code == 200
    assert client.get(links["qr_url"]).mimetype == "image/svg+xml"
    table = client.get(links["score_url"], follow_redirects=True)
    assert (table.status_code, table.request.path) == (200, f"/table/{made['id']}")


@pytest.mark.parametrize(
    ("seats", "options", "format", "target", "sides"),
    [
        (3, {"target": 61}, "three", 61, [[0], [1], [2]]),
        (4, {}, "partners", 121, [[0, 2], [1, 3]]),
        (5, {"target": 181}, "five", 181, [[0], [1], [2], [3], [4]]),
        (6, {}, "six", 121, [[0, 3], [1, 4], [2, 5]]),
        (6, {"sides": [[5, 3, 1], [0, 2, 4]]}, "six", 121, [[0, 2, 4], [1, 3, 5]]),
        (2, {"format": "five-card"}, "five-card", 61, [[0], [1]]),
    ],
)
def test_the_format_follows_the_players_and_options(client, seats, options, format, target, sides):
    state = ApiGame.start(client, players=NAMES[:seats], first_dealer=1, **options).state
    assert (state["format"], state["target"], state["dealer"]) == (format, target, 1)
    assert [side["seats"] for side in state["sides"]] == sides


def test_a_game_that_cannot_be_started_is_refused_and_leaves_nothing(client, store):
    for fields, expected in [
        ({"players": None}, (400, "missing_field")),
        ({"players": "Ann Bob"}, (400, "wrong_type")),
        ({"players": ["Ann", 2]}, (400, "wrong_type")),
        ({"players": ["Ann", "\ud800"]}, (400, "wrong_type")),
        ({"target": "121"}, (400, "wrong_type")),
        ({"muggins": 1}, (400, "wrong_type")),
        ({"format": "seven"}, (400, "unknown_format")),
        ({"tagret": 61}, (400, "unknown_field")),
        ({"match": {"scale": ""}}, (400, "bad_match")),
        ({"players": ["Ann"]}, (422, "player_count")),
        ({"players": ["Ann", "ann"]}, (422, "same_name")),
        ({"players": ["Ann", " "]}, (422, "bad_name")),
        ({"format": "three"}, (422, "player_count")),
        ({"target": 100}, (422, "bad_target")),
        ({"first_dealer": 2}, (422, "no_such_seat")),
        ({"sides": [[0, 1]]}, (422, "bad_sides")),
        ({"match": {"first_to": 0}}, (422, "out_of_range")),
    ]:
        assert refusal(client.post(GAMES, json={"players": NAMES[:2]} | fields)) == expected, fields
    with store.db.read() as sql:
        assert sql.execute("SELECT count(*) FROM books").fetchone() == (0,)


def test_a_body_that_is_not_a_json_object_is_a_400(client):
    for body in (b"", b"{", b"\xff\xfe\xfd", b"[" * 50_000, b"9" * 5000):
        assert refusal(client.post(GAMES, data=body)) == (400, "bad_json")
    assert refusal(client.post(GAMES, json=[])) == (400, "wrong_type")


def test_a_game_joins_a_scorebook_only_by_that_scorebooks_key(client, store):
    book, earlier = start_book(store), ApiGame.start(client)
    token = store.token("book", book.id, 0)
    kept, apart = ApiGame.start(client, token=token), ApiGame.start(client, token=earlier.token)
    books = [store.game(game.id).book_id for game in (kept, apart, earlier)]
    assert books[0] == book.id
    assert len(set(books)) == 3
    kept.token = token
    assert scores(kept.enter(peg(0, 2))) == [2, 0]
    mistyped = client.post(GAMES, json={"players": NAMES[:2]}, headers=bearer(token[:-1]))
    assert refusal(mistyped) == (403, "wrong_key")


@pytest.mark.parametrize("route", ["entries", "rematch", "key"])
def test_writing_needs_this_games_key(client, route):
    game, other = ApiGame.start(client), ApiGame.start(client)
    client.get(f"/join/{game.token}")  # The API must not borrow a browser's cookies.
    bare = client.post(f"{game.path}/{route}", json=peg(0, 2))
    assert refusal(bare) == (401, "no_key")
    assert bare.headers["WWW-Authenticate"] == "Bearer"
    for token in (other.token, game.id, game.match_id, f"{game.match_id}.", game.token + "x", "é"):
        reply = client.post(f"{game.path}/{route}", json=peg(0, 2), headers=bearer(token))
        assert refusal(reply) == (403, "wrong_key")
    assert game.enter(peg(0, 2))["version"] == 1


def test_unknown_games_routes_and_methods_answer_in_json(client):
    for route in ("", "/entries", "/stream", "/match", "/qr.svg"):
        assert refusal(client.get(f"{GAMES}/nope{route}")) == (404, "no_such_game")
    assert refusal(client.post(f"{GAMES}/nope/entries", json=peg(0, 1))) == (404, "no_such_game")
    assert refusal(client.get("/api/v1/nope")) == (404, "not_found")
    wrong = client.delete(ApiGame.start(client).path)
    assert refusal(wrong) == (405, "wrong_method")
    assert "GET" in wrong.allow


def test_the_streams_event_is_the_state(client):
    game = ApiGame.start(client, peg(0, 2))
    reply = game.get("stream")
    assert reply.mimetype == "text/event-stream"
    assert json.loads(reply.text.partition("event: state\ndata: ")[2]) == game.state


def test_a_rematch_is_made_once_under_the_same_links_and_the_loser_deals(client):
    game = ApiGame.start(client, muggins=True)
    assert refusal(game.post({}, "rematch")) == (422, "game_not_over")
    game.enter(won_by(0))
    assert refusal(game.post({"first_dealer": 2}, "rematch")) == (422, "no_such_seat")
    bodiless = client.post(f"{game.path}/rematch", headers=bearer(game.token))
    following = game.rematch()
    assert (bodiless.status_code, bodiless.json["id"]) == (201, following.id)
    assert (following.token, following.match_id) == (game.token, game.match_id)
    state = following.state
    assert (state["version"], state["dealer"], state["muggins"]) == (0, 1, True)
    assert game.get("match").json["next_game"] == following.id


def test_a_match_adds_up_its_games_and_follows_an_undo(client):
    first = ApiGame.start(client, won_by(0, loser=90), match={"scale": "bicycle", "first_to": 3})
    second = first.rematch()
    second.enter(won_by(0, loser=111))
    match = first.get("match").json
    assert (match["games"], match["winner"]) == ([first.id, second.id], 0)
    assert match["sides"] == [
        {"wins": 2, "points": 3, "spread": 41},
        {"wins": 0, "points": 0, "spread": -41},
    ]
    second.enter({"type": "undo"})
    match = first.get("match").json
    assert (match["winner"], match["sides"][0]["points"]) == (None, 2)


def test_each_game_reports_its_own_match_once_another_has_begun(client):
    first = ApiGame.start(client, won_by(1), match={"first_to": 1})
    second = first.rematch()
    old, new = first.get("match").json, second.get("match").json
    assert (old["games"], old["winner"]) == ([first.id], 1)
    assert (new["games"], new["winner"], new["next_game"]) == ([second.id], None, None)


def test_a_new_key_locks_the_old_one_out_of_the_whole_match(client):
    first = ApiGame.start(client, won_by(0))
    second = first.rematch()
    renewed = ApiGame(client, second.post({}, "key").json)
    assert first.refuse({"type": "undo"}) == second.refuse(peg(0, 1)) == (403, "wrong_key")
    assert refusal(first.post({}, "key")) == refusal(first.post({}, "rematch"))
    assert scores(renewed.enter(peg(0, 1))) == [1, 0]
    assert renewed.made["watch_url"] == first.made["watch_url"]

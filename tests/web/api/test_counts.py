import random

import pytest


def get(client, path):
    return client.get(f"/api/v1/{path}")


def test_a_show_lists_one_item_for_each_combination(client):
    body = get(client, "count/show?hand=5H+5D+5S+JC&starter=5C").json
    assert body["points"] == 29
    assert [item["kind"] for item in body["items"]] == ["fifteen"] * 8 + ["pair"] * 6 + ["nobs"]
    assert {"kind": "fifteen", "cards": ["5H", "JC"], "points": 2} in body["items"]


@pytest.mark.parametrize(
    ("query", "points"),
    [
        ("hand=2H+4H+6H+8H&starter=KS", 4),
        ("hand=2H+4H+6H+8H&starter=KS&crib=true", 0),
        ("hand=2H+4H+6H+8H&starter=KS&crib=False&flush=&nobs=", 4),
        ("hand=2+4+6+8&starter=K&crib=1&flush=4", 0),
        ("hand=2+4+6+J&starter=K&flush=5", 6),
        ("hand=2+4+6+J&starter=K&flush=0&nobs=true", 1),
        ("hand=2H+4H+6H&starter=KH", 4),
        ("hand=five+of+hearts,♦5,5s,jc&starter=５♣", 29),
    ],
)
def test_a_show_follows_its_suits_and_statements(client, query, points):
    assert get(client, f"count/show?{query}").json["points"] == points


def test_a_claim_gets_a_verdict(client):
    said = get(client, "count/show?hand=5+5+K+A&starter=4&said=8").json["said"]
    assert (said["points"], said["right"]) == (8, False)
    assert "It is 10" in said["message"]


def test_the_play_scores_its_last_card(client):
    body = get(client, "count/play?cards=4+6+5").json
    assert (body["count"], body["points"]) == (15, 5)
    assert [item["kind"] for item in body["items"]] == ["fifteen", "run"]


@pytest.mark.parametrize(("crib", "sign"), [("mine", 1), ("theirs", -1)])
def test_all_fifteen_discards_come_best_first(client, crib, sign):
    body = get(client, f"discards?cards=5H+5D+6S+7C+JD+KS&crib={crib}&throw=5H+5D").json
    nets = [each["net"] for each in body["discards"]]
    assert len({tuple(each["throw"]) for each in body["discards"]}) == 15
    assert nets == sorted(nets, reverse=True)
    assert nets == pytest.approx([each["hand"] + sign * each["crib"] for each in body["discards"]])
    assert body["thrown"]["throw"] == ["5H", "5D"]
    assert body["thrown"]["cost"] == pytest.approx(nets[0] - body["thrown"]["net"], abs=1e-5)


def test_chances_are_the_dealers(client):
    assert 0.54 <= get(client, "chances?dealer=0&pone=0").json["dealer"] <= 0.57
    assert get(client, "chances?dealer=110&pone=60").json["dealer"] > 0.99


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("count/show?hand=5+5+5+J", 400, "missing_field"),
        ("count/show?hand=5+5&starter=5", 400, "card_count"),
        ("count/show?hand=5+5+5&starter=J&crib=true", 400, "card_count"),
        ("count/show?hand=5+5+5+X&starter=J", 400, "unknown_card"),
        ("count/show?hand=5+5+5+J&starter=4&starter=5", 400, "wrong_type"),
        ("count/show?hand=5+5+5+J&starter=4&crib=perhaps", 400, "wrong_type"),
        ("count/show?hand=2+4+6+8&starter=K&flush=4.0", 400, "wrong_type"),
        ("count/show?hand=2+4+6+8&starter=K&flush=3", 422, "impossible_flush"),
        ("count/show?hand=2+4+6+8&starter=K&nobs=true", 422, "impossible_nobs"),
        ("count/show?hand=5H+6+7+8&starter=5H", 422, "card_twice"),
        ("count/show?hand=5+5+5+5&starter=5", 422, "fifth_of_rank"),
        ("count/play?cards=", 400, "missing_field"),
        ("count/play?cards=K+Q+9+3", 422, "over_31"),
        ("discards?cards=A+2+3+4+5&crib=mine", 400, "card_count"),
        ("discards?cards=A+2+3+4+5+6", 400, "missing_field"),
        ("discards?cards=A+2+3+4+5+6&crib=ours", 400, "unknown_crib"),
        ("discards?cards=A+2+3+4+5+6&crib=mine&throw=K+Q", 422, "not_held"),
        ("chances?dealer=60", 400, "missing_field"),
        ("chances?dealer=sixty&pone=0", 400, "wrong_type"),
        ("chances?dealer=121&pone=0", 422, "out_of_range"),
        ("chances?dealer=0&pone=-1", 422, "out_of_range"),
        pytest.param(f"chances?dealer={'9' * 5000}&pone=0", 422, "out_of_range", id="huge"),
    ],
)
def test_a_refusal_has_its_status_and_code(client, path, status, code):
    reply = get(client, path)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)


def test_no_mix_of_good_and_bad_parameters_is_a_fault(client):
    bad = [
        "",
        "-3",
        "0",
        "1",
        "4",
        "19",
        "999",
        "²",
        "½",
        "%00",
        "%ff",
        "%ed%a0%80",
        "İ",
        "of",
        "♠",
    ]
    routes = {
        "count/show": {"hand": "2+4+JH+6", "starter": "5", "crib": "1", "flush": "5", "said": "9"},
        "count/play": {"cards": "4+6+5"},
        "discards": {"cards": "J+J+JH+J+5+5", "crib": "mine", "throw": "JS+5"},
        "chances": {"dealer": "60", "pone": "55"},
    }
    chance, statuses = random.Random(3), set()
    for route, good in list(routes.items()) * 100:
        given = {name: chance.choice([value] * 30 + bad) for name, value in good.items()}
        query = "&".join(f"{name}={value}" for name, value in given.items())
        statuses.add(get(client, f"{route}?{query}").status_code)
    assert statuses == {200, 400, 422}

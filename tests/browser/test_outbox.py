"""On bad Wi-Fi, each tap is scored exactly once and in order, or is named as not entered."""

import pytest
from playwright.sync_api import expect

from tests.browser.quick_taps import entered, notice, tap_as_the_screen_changes, tap_rapidly, until

FIVE = ("peg:0:2", "peg:0:2", "peg:1:3", "peg:0:1", "peg:1:4")
FIVE_ENTERED = ["peg 0 2", "peg 0 2", "peg 1 3", "peg 0 1", "peg 1 4"]


def laid(text):
    starter, *cards = text.split()
    return [{"type": "starter", "card": starter}, *({"type": "play", "card": c} for c in cards)]


AT_THE_SHOW = laid("9 A 2 A 3 2 4 3 6")


@pytest.fixture
def by_points(server, phone, wifi):
    game = server.new_game()
    table = wifi.join(phone(), game)
    table.tap("mode:points")
    return table, game


def go_offline(table):
    table.page.context.set_offline(True)
    expect(table.page.locator("#offline")).to_contain_text("Offline")


def come_back(table):
    table.page.context.set_offline(False)
    expect(table.page.locator("#offline")).to_be_hidden()
    table.settle()


def test_five_points_in_400_ms_on_a_slow_link(server, wifi, by_points):
    table, game = by_points
    assert not table.page.evaluate("isSecureContext")
    wifi.delay = 0.25
    tap_rapidly(table, *FIVE)
    table.expect_scores(5, 7)
    assert entered(server, game) == FIVE_ENTERED


def test_the_starter_and_four_cards_in_400_ms_on_a_slow_link(server, phone, wifi):
    game = server.new_game()
    table = wifi.join(phone(), game)
    wifi.delay = 0.25
    tap_rapidly(table, "rank:9", "rank:7", "rank:8", "rank:8", "rank:2")
    table.settle()
    assert entered(server, game) == ["starter 9", "play 7", "play 8", "play 8", "play 2"]
    table.expect_scores(2, 2)


def test_a_minute_offline_keeps_points_waiting_and_then_scores_them(server, phone, wifi):
    game, page = server.new_game(), phone()
    page.clock.install()
    table = wifi.join(page, game)
    go_offline(table)
    expect(page.locator("#offline")).to_contain_text("Cards need the server")
    assert table.layout_faults() == []
    for key in FIVE:
        table.tap(key)
        page.clock.run_for(12_000)
    expect(page.locator(".waiting")).to_have_text(["+5 waiting", "+7 waiting"])
    table.expect_scores(0, 0)
    come_back(table)
    table.expect_scores(5, 7)
    expect(page.locator(".waiting")).to_have_count(0)
    assert entered(server, game) == FIVE_ENTERED


def test_offline_undo_takes_back_only_what_is_waiting(server, by_points):
    table, game = by_points
    table.tap("peg:1:6")
    go_offline(table)
    table.tap("mode:points")
    expect(notice(table)).to_be_hidden()
    table.tap("peg:0:2", "peg:0:3")
    expect(table.page.locator("#undo")).to_contain_text("+3 Ann")
    table.tap("undo")
    expect(table.page.locator(".waiting")).to_have_text(["+2 waiting"])
    table.tap("undo", "undo")
    expect(notice(table)).to_contain_text("needs the server")
    table.tap("peg:1:1")
    server.enter(game, {"type": "peg", "side": 0, "points": 4})
    come_back(table)
    assert entered(server, game) == ["peg 1 6", "peg 0 4", "peg 1 1"]


def test_a_502_only_delays_taps(server, wifi, by_points):
    table, game = by_points
    wifi.become("502")
    tap_rapidly(table, *FIVE, gap=20)
    expect(table.page.locator("#offline")).to_contain_text("Offline")
    wifi.become("up")
    table.expect_scores(5, 7)
    assert entered(server, game) == FIVE_ENTERED


def test_a_lost_reply_scores_once(server, phone, wifi):
    game = server.new_game()
    table = wifi.join(phone(), game)
    wifi.replies_to_lose = 2
    tap_rapidly(table, "rank:5", "rank:5", "rank:10", gap=20)
    table.expect_scores(2, 0)
    assert wifi.replies_to_lose == 0
    assert entered(server, game) == ["starter 5", "play 5", "play 10"]


def test_taps_outlive_a_tab_closed_while_offline(server, wifi, by_points):
    table, game = by_points
    context = table.page.context
    # The first tap arrives, but the phone never hears so.
    wifi.replies_to_lose = 1000
    tap_rapidly(table, *FIVE, gap=0)
    until(lambda: entered(server, game), table.page)
    go_offline(table)
    table.page.close()
    wifi.replies_to_lose = 0
    context.set_offline(False)
    wifi.join(context.new_page(), game).expect_scores(5, 7)
    assert entered(server, game) == FIVE_ENTERED


def test_a_tap_that_always_hits_a_fault_does_not_block_the_rest(server, by_points):
    table, game = by_points
    fault = {"error": {"code": "server_fault", "message": "It hit a fault."}}
    table.page.route("**/tap", lambda route: route.fulfill(status=500, json=fault), times=3)
    tap_rapidly(table, "peg:0:2", "peg:1:3", gap=0)
    expect(notice(table)).to_have_text("Not entered: +2 Ann. It hit a fault.")
    table.expect_scores(0, 3)
    assert entered(server, game) == ["peg 1 3"]


def test_cards_behind_a_refused_card_are_named_and_not_played(server, phone, wifi):
    game = server.new_game(*laid("9 K K 8"))
    table = wifi.join(phone(), game)
    tap_rapidly(table, "rank:5", "rank:2", "rank:1", gap=0)
    expect(notice(table)).to_contain_text("Not entered: card 5, card 2, card A. A 5 would make 33")
    table.page.reload()
    expect(notice(table)).to_contain_text("card 5, card 2, card A")
    assert entered(server, game)[4:] == []
    table.page.click("#notice button")
    table.page.reload()
    table.settle()
    expect(notice(table)).to_have_count(0)


def test_a_card_that_lands_just_after_a_refusal_is_not_played(server, phone, wifi):
    game = server.new_game(*laid("9 K K 8"))
    table = wifi.join(phone(), game)
    tap_as_the_screen_changes(table, "rank:2")
    tap_rapidly(table, "rank:5")
    expect(notice(table)).to_contain_text("would make 33")
    expect(notice(table)).to_contain_text("that tap was not entered")
    assert entered(server, game)[4:] == []


def test_a_replaced_link_names_every_waiting_tap(server, by_points):
    table, game = by_points
    go_offline(table)
    table.tap("peg:0:2", "peg:0:2", "peg:1:3")
    server.api(f"/games/{game['id']}/key", {}, game["key"])
    come_back(table)
    expect(notice(table)).to_contain_text("Not entered: +2 Ann, +2 Ann, +3 Bob. This phone cannot")
    table.tap("peg:1:4")
    expect(notice(table)).to_contain_text("+3 Bob, +4 Bob. This phone cannot")
    assert notice(table).inner_text().count("This phone cannot") == 1
    assert entered(server, game) == []


def test_taps_left_over_after_the_win_are_named_even_after_a_rematch(server, by_points):
    table, game = by_points
    go_offline(table)
    table.tap("peg:1:2", "peg:1:3")
    server.enter(game, {"type": "set_scores", "scores": [120, 99]})
    server.enter(game, {"type": "peg", "seat": 0, "points": 1})
    second = server.api(f"/games/{game['id']}/rematch", {}, game["key"])
    table.page.context.set_offline(False)
    expect(table.page.locator("#table")).to_have_attribute("data-game", second["id"])
    expect(notice(table)).to_contain_text("Not entered: +2 Bob, +3 Bob.")
    assert (server.scores(game), server.scores(second)) == ([121, 99], [0, 0])


def test_the_same_points_twice_running_both_count_even_as_the_deal_passes(wifi, by_points):
    table, _ = by_points
    wifi.flowing.clear()
    tap_rapidly(table, "next:", "peg:0:2", "peg:0:2")
    tap_as_the_screen_changes(table, "peg:0:2")
    wifi.flowing.set()
    table.expect_scores(6, 0)


def test_two_quick_goes_are_two_players_goes(server, phone, wifi):
    game = server.new_game(*laid("9 K Q 8"), players=("Ann", "Bob", "Cy"))
    table = wifi.join(phone(), game)
    wifi.delay = 0.2
    tap_rapidly(table, "go", "go", "rank:3", gap=120)
    table.settle()
    assert entered(server, game)[4:] == ["go", "go", "play 3"]


@pytest.mark.parametrize("key", ["count:", "total:8"])
def test_a_double_tap_never_pegs_the_next_hand(server, phone, wifi, key):
    game = server.new_game(*AT_THE_SHOW * (key == "count:"))
    table = wifi.join(phone(), game)
    if key == "total:8":
        table.tap("mode:points", "show")

    def hands():
        table.page.evaluate("tapped")
        table.settle()
        return sum(entry.startswith("show") for entry in entered(server, game))

    # A slow link: a double tap, an impatient third, and a fourth as the reply is drawn.
    wifi.flowing.clear()
    tap_rapidly(table, key, key)
    tap_rapidly(table, key)
    expect(notice(table)).to_contain_text("still on its way")
    tap_as_the_screen_changes(table, key)
    wifi.flowing.set()
    assert hands() == 1
    # A fast link: the reply is drawn between the two halves.
    expect(table.page.locator(".shield")).to_have_count(0)
    tap_as_the_screen_changes(table, key)
    tap_rapidly(table, key)
    assert hands() == 2

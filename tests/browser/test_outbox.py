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
    expect(table.page.locator("#offline")).to_be_empty()
    table.settle()


def test_five_points_in_400_ms_on_a_slow_link(server, wifi, by_points):
    table, game = by_points
    assert not table.page.evaluate("isSecureContext")
    wifi.delay = 0.25
    tap_rapidly(table, *FIVE)
    table.settle()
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


def test_points_move_the_pegs_before_any_reply_and_nothing_jumps_back(server, wifi, by_points):
    table, game = by_points
    page = table.page
    wifi.flowing.clear()
    tap_rapidly(table, "peg:0:2", "peg:0:3", "peg:1:4", "undo", "show", gap=0)
    tap_rapidly(table, "peg:1:8")
    table.expect_scores(5, 8)
    expect(page.locator(".peg.front.s0")).to_have_attribute("data-hole", "5")
    expect(page.locator(".note")).to_have_text(["116 to go", "113 to go"])
    expect(page.locator(".whose")).to_contain_text("Ann’s hand")
    expect(page.locator("#offline")).to_contain_text("saved on this phone")
    assert entered(server, game) == []
    page.evaluate(
        """() => {
        const shown = () => [...document.querySelectorAll(".score, .note, .whose, #undo, .peg")]
            .map((part) => part.dataset.hole ?? part.textContent.replace(/\\s/g, "")).join();
        window.seen = new Set([shown()]);
        const all = { subtree: true, childList: true, attributes: true, characterData: true };
        new MutationObserver(() => seen.add(shown())).observe(document.body, all);
    }"""
    )
    wifi.flowing.set()
    until(lambda: server.scores(game) == [5, 8], page)
    table.settle()
    assert page.evaluate("seen.size") == 1


def test_a_minute_offline_carries_a_play_on_in_points(server, phone, wifi):
    game, page = server.new_game(*laid("9 7 8")), phone()
    page.clock.install()
    table = wifi.join(page, game)
    go_offline(table)
    expect(page.locator("#offline")).to_contain_text("Cards need the server")
    table.expect_scores(2, 0)
    for key in FIVE:
        table.tap(key)
        page.clock.run_for(12_000)
    table.expect_scores(7, 7)
    expect(page.locator("#offline")).to_contain_text("saved on this phone")
    come_back(table)
    table.expect_scores(7, 7)
    assert entered(server, game)[3:] == FIVE_ENTERED


def test_a_card_that_was_never_answered_stays_out_of_the_score(server, phone, wifi):
    game = server.new_game(*laid("9 7"))
    table = wifi.join(phone(), game)
    wifi.replies_to_lose = 1000
    tap_rapidly(table, "rank:8")
    expect(table.page.locator("#offline")).to_contain_text("Not in the score: card 8")
    assert server.scores(game) == [2, 0]
    tap_rapidly(table, "peg:0:2")
    expect(notice(table)).to_contain_text("Not entered: card 8.")
    wifi.replies_to_lose = 0
    come_back(table)
    table.expect_scores(2, 0)
    assert entered(server, game) == ["starter 9", "play 7", "peg 0 2"]


def test_an_undo_made_offline_holds_after_another_phone_has_scored(server, by_points):
    table, game = by_points
    table.tap("peg:1:6")
    go_offline(table)
    table.tap("peg:0:3", "undo", "undo", "peg:1:1")
    table.expect_scores(0, 1)
    server.enter(game, {"type": "peg", "side": 0, "points": 4})
    table.page.context.set_offline(False)
    both = table.page.locator("[data-choice=both]")
    expect(both).to_contain_text("Ann 4 Bob 1")
    table.page.click("[data-close]")
    table.tap("peg:1:2")
    assert server.scores(game) == [4, 6]
    table.page.click("#choose")
    expect(both).to_contain_text("Ann 4 Bob 3")
    both.click(delay=800)
    table.expect_scores(4, 3)
    assert server.scores(game) == [4, 3]


def test_a_502_only_delays_taps(server, wifi, by_points):
    table, game = by_points
    wifi.become("502")
    tap_rapidly(table, *FIVE, gap=20)
    expect(table.page.locator("#offline")).to_contain_text("Offline")
    wifi.become("up")
    come_back(table)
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


def test_a_tap_that_always_hits_a_fault_does_not_block_the_rest(server, phone, wifi):
    game = server.new_game()
    table = wifi.join(phone(), game)
    fault = {"error": {"code": "server_fault", "message": "It hit a fault."}}
    table.page.route("**/tap", lambda route: route.fulfill(status=500, json=fault), times=3)
    tap_rapidly(table, "rank:5")
    expect(notice(table)).to_contain_text("It hit a fault.")
    expect(table.page.locator(".shield")).to_have_count(0)
    table.cards("6")
    assert entered(server, game) == ["starter 6"]


def test_cards_behind_a_refused_card_are_named_and_not_played(server, phone, wifi):
    game = server.new_game(*laid("5 5 5 5 A"))
    table = wifi.join(phone(), game)
    tap_rapidly(table, "rank:5", "rank:2", "rank:1", gap=0)
    expect(notice(table)).to_contain_text("Not entered: card 5, card 2, card A. A pack has")
    table.page.reload()
    expect(notice(table)).to_contain_text("card 5, card 2, card A")
    assert entered(server, game)[5:] == []
    table.page.click("#notice button")
    table.page.reload()
    table.settle()
    expect(notice(table)).to_have_count(0)


def test_taps_named_over_a_sheet_are_still_named_when_it_closes(server, phone, wifi):
    table = wifi.join(phone(), server.new_game(*laid("5 5 5 5 A")))
    wifi.flowing.clear()
    tap_rapidly(table, "rank:5", "rank:2", gap=0)
    table.page.click("#menu")
    table.page.wait_for_selector("dialog[open]")
    wifi.flowing.set()
    expect(table.page.locator("#sheet #notice")).to_contain_text("Not entered: card 5, card 2.")
    table.page.keyboard.press("Escape")
    expect(table.page.locator("#table #notice")).to_contain_text("Not entered: card 5, card 2.")


def test_a_card_that_lands_just_after_a_refusal_is_not_played(server, phone, wifi):
    # The ace comes last so that, however fast this runs, the fifth 5 is no duplicate.
    game = server.new_game(*laid("5 5 5 5 A"))
    table = wifi.join(phone(), game)
    tap_as_the_screen_changes(table, "rank:2")
    tap_rapidly(table, "rank:5")
    expect(notice(table)).to_contain_text("A pack has four fives")
    expect(notice(table)).to_contain_text("that tap was not entered")
    assert entered(server, game)[5:] == []


def test_a_replaced_link_names_every_waiting_tap_and_leaves_a_watcher(server, by_points):
    table, game = by_points
    go_offline(table)
    table.tap("peg:0:2", "peg:0:2", "peg:1:3")
    replaced = server.api(f"/games/{game['id']}/key", {}, game["key"])
    table.page.context.set_offline(False)
    table.page.wait_for_url("**/watch/*")
    expect(notice(table)).to_contain_text("Not entered: +2 Ann, +2 Ann, +3 Bob. The scoring")
    server.enter(replaced, {"type": "peg", "side": 0, "points": 5})
    table.expect_scores(5, 0)


def test_a_phone_is_told_at_once_that_its_link_was_replaced(server, by_points):
    table, game = by_points
    server.api(f"/games/{game['id']}/key", {}, game["key"])
    table.page.wait_for_url("**/watch/*")
    table.page.reload()
    expect(notice(table)).to_contain_text("link was replaced")
    assert table.page.evaluate(f"localStorage['game:{game['id']}']") is None


def test_taps_left_over_after_the_win_are_shown_even_after_a_rematch(server, by_points):
    table, game = by_points
    go_offline(table)
    table.tap("peg:1:2", "peg:1:3")
    server.enter(game, {"type": "set_scores", "scores": [121, 99]})
    second = server.api(f"/games/{game['id']}/rematch", {}, game["key"])
    table.page.context.set_offline(False)
    expect(table.page.locator("#sheet")).to_contain_text("after the win: Bob pegs 2; Bob pegs 3.")
    table.page.click("[data-choice=theirs]", delay=800)
    expect(table.page.locator("#table")).to_have_attribute("data-game", second["id"])
    assert (server.scores(game), server.scores(second)) == ([121, 99], [0, 0])


def test_finishing_an_earlier_game_again_stays_on_it_and_back_closes_a_sheet(server, by_points):
    table, game = by_points
    page, address = table.page, table.page.url
    page.goto(server.url + "/rules")
    server.enter(game, {"type": "set_scores", "scores": [120, 99]})
    server.enter(game, {"type": "peg", "side": 0, "points": 1})
    server.api(f"/games/{game['id']}/rematch", {}, game["key"])
    server.enter(game, {"type": "undo"})
    page.goto(address)
    table.tap("peg:0:2")
    page.click("#menu")
    expect(page.locator("#sheet")).to_be_visible()
    page.go_back()
    expect(page.locator("#sheet")).to_be_hidden()
    expect(page.locator("#table")).to_have_attribute("data-game", game["id"])
    table.expect_scores(121, 99)
    # With the sheet closed by its key, one Back leaves the table.
    page.click("#menu")
    page.click("[data-close]")
    page.evaluate("history.back()")
    page.wait_for_url("**/rules")


def test_the_same_points_twice_running_both_count_even_as_the_deal_passes(wifi, by_points):
    table, _ = by_points
    wifi.flowing.clear()
    tap_rapidly(table, "next:", "peg:0:2", "peg:0:2", "peg:0:2")
    wifi.flowing.set()
    table.settle()
    table.expect_scores(6, 0)


def test_two_quick_goes_are_two_players_goes(server, phone, wifi):
    game = server.new_game(*laid("9 K Q 8"), players=("Ann", "Bob", "Cy"))
    table = wifi.join(phone(), game)
    wifi.delay = 0.2
    tap_rapidly(table, "go", "go", "rank:3", gap=120)
    table.settle()
    assert entered(server, game)[4:] == ["go", "go", "play 3"]


def test_a_double_tap_never_pegs_the_next_hand(server, phone, wifi):
    game, key = server.new_game(*AT_THE_SHOW), "count:"
    table = wifi.join(phone(), game)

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


def test_a_double_tap_on_show_or_on_0_never_passes_over_a_hand(server, by_points):
    table, game = by_points
    tap_rapidly(table, "show", "show", gap=0)
    tap_rapidly(table, "total:0", "total:0", gap=0)
    table.settle()
    expect(table.page.locator(".whose")).to_contain_text("Ann’s hand")
    assert entered(server, game) == ["show 0"]


def test_a_card_tapped_just_after_the_link_goes_pegs_no_points(server, phone, wifi):
    game = server.new_game(*laid("3 7"))
    table = wifi.join(phone(), game)
    table.page.evaluate(
        """() => {
        const { x, y } = document.querySelector('[data-key="rank:9"]').getBoundingClientRect();
        const spot = { clientX: x + 20, clientY: y + 20, bubbles: true, detail: 1 };
        const tap = () => document.elementFromPoint(spot.clientX, spot.clientY)
            .dispatchEvent(new MouseEvent("click", spot));
        new MutationObserver((_, observer) => {
            if (!document.querySelector("[data-offline]")) return;
            observer.disconnect();
            setTimeout(tap, 1000);
        }).observe(document.getElementById("table"), { attributes: true });
    }"""
    )
    wifi.become("down")
    expect(notice(table)).to_contain_text("that tap was not entered")
    table.expect_scores(0, 0)

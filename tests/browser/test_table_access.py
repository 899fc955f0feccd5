"""Every state of the table fits, and works for every player."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.phones import PHONE, SMALL_PHONE, TELEVISION, Table

LONG = "Wolfeschlegelsteinhausenbergerdorff 🂡 محمد"[:40]
LAPTOP, LANDSCAPE, TABLET = (1366, 700), (844, 340), (768, 1024)
NEAR_THE_END = {"type": "set_scores", "scores": [100, 55]}


def open_table(server, phone, size=PHONE, prefs="", *entries, options=None, **context):
    page = phone(size, **context)
    page.context.add_cookies([{"name": "prefs", "value": prefs, "url": server.url}])
    return Table.join(page, server.new_game(*entries, **options or {}))


def violations(page):
    found = Axe().run(page, options={"rules": {"target-size": {"enabled": True}}})
    return [(v["id"], v["nodes"][0]["html"]) for v in found.response["violations"]]


def every_screen(server, phone, size, prefs):
    """Visits each kind of screen, with a long name and the fullest breakdowns."""
    options = {"players": [LONG, "Bob"], "first_dealer": 1}
    table = open_table(
        server, phone, size, prefs, NEAR_THE_END, options=options, reduced_motion="reduce"
    )
    game = table.game["id"]
    for keys in (
        "",
        "rank:5 rank:13 rank:12 rank:7",
        "go:all rank:3",
        "renege mode:points",
        "show",
        "total:0 by:cards rank:4",
        "undo undo undo undo undo undo undo undo undo",
        "mode:points peg:1:2 show rank:11",
        "undo rank:5 rank:4 rank:4 rank:6 rank:6",
        "slot:0",
        "cancel count",
    ):
        table.tap(*keys.split())
        yield table
    assert (table.screen, table.game["id"]) == ("over", game)
    options |= {"muggins": True, "own_count_in_play": True}
    table = open_table(server, phone, size, prefs, options=options, reduced_motion="reduce")
    for keys in (
        "rank:5 rank:11",
        "total:0",
        "mode:points show by:cards rank:5 rank:5 rank:5 nobs",
        "total:20",
        "muggins:1",
        "read slot:4 rank:2",
    ):
        table.tap(*keys.split())
        yield table


@pytest.mark.parametrize("prefs", ["", "dark"])
def test_axe_finds_nothing_on_any_screen_and_each_fits_a_small_phone(server, phone, prefs):
    seen = set()
    for table in every_screen(server, phone, SMALL_PHONE, prefs):
        seen.add(table.screen)
        assert table.layout_faults() == [], table.screen
        assert violations(table.page) == [], table.screen
    assert len(seen) == 14


@pytest.mark.parametrize(
    ("size", "prefs"),
    [
        (SMALL_PHONE, "large"),
        (SMALL_PHONE, "facing"),
        (LANDSCAPE, ""),
        (LAPTOP, ""),
        (TABLET, "facing"),
    ],
)
def test_every_screen_fits_each_way_of_holding_it(server, phone, size, prefs):
    for table in every_screen(server, phone, size, prefs):
        assert table.layout_faults() == [], table.screen


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_more_players_fit_a_small_phone(server, phone, seats):
    options = {"players": [f"{seat}{LONG}"[:40] for seat in range(seats)]}
    table = open_table(server, phone, SMALL_PHONE, options=options)
    for keys in ("rank:5 rank:4", "mode:points", "peg:0:2"):
        table.tap(*keys.split())
        assert table.layout_faults() == []


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_ordinary_names_and_the_last_score_are_shown_whole(server, phone, seats):
    options = {"players": ["Harold", "Margaret", "Richard", "Priyanka"][:seats]}
    table = open_table(server, phone, SMALL_PHONE, options=options)
    for keys in ("rank:5", "mode:points peg:1:6"):
        table.tap(*keys.split())
        clipped = table.page.evaluate("""() => [...document.querySelectorAll(".tile bdi, #latest")]
            .filter((part) => part.scrollWidth > part.clientWidth
                || part.scrollHeight - part.clientHeight > 6).map((part) => part.innerText)""")
        assert clipped == []


def test_axe_finds_nothing_on_the_sheets_or_the_watch_page(server, phone):
    plays = [{"type": "play", "card": rank} for rank in "476869JK"]
    game = server.new_game({"type": "starter", "card": "5H"}, *plays, {"type": "show"})
    table = open_table(server, phone, PHONE, "light")
    page = Table.join(table.page, game).page
    for name in ("Set scores", "dealer", "Names", "match", "Display", "Concede", "History"):
        table.menu(name)
        page.wait_for_selector("dialog .menu", state="detached")
        assert violations(page) == [], name
        page.keyboard.press("Escape")
    for opener in ("#menu", "#share"):
        page.click(opener)
        page.wait_for_selector("dialog h2")
        assert violations(page) == [], opener
        page.keyboard.press("Escape")
    table.menu("History")
    page.locator("dialog summary").last.click()
    assert violations(page) == []
    page.get_by_role("button", name="Fix this").click()
    page.wait_for_selector("#confirm")
    assert violations(page) == []
    for size in (PHONE, TELEVISION):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(game["watch_url"])
        assert violations(page) == []


def test_nothing_runs_off_the_side_at_double_text_size(server, phone):
    table = open_table(server, phone, SMALL_PHONE, "", NEAR_THE_END)
    table.page.evaluate("document.documentElement.style.fontSize = '200%'")
    for keys in ("rank:5 rank:4", "mode:points", "show", "by:cards rank:6 rank:6 rank:11"):
        table.tap(*keys.split())
        assert table.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]


def test_the_rank_keys_stay_put_from_the_starter_to_the_crib(server, phone):
    table = open_table(server, phone)
    place = table.page.locator("#rank7").bounding_box()
    table.cards("5 4 7 6 8")
    assert table.page.locator("#rank7").bounding_box() == place
    table.cards("6 9 J K")
    table.tap("count", "count")
    assert table.page.locator("#rank7").bounding_box() == place


def test_face_to_face_turns_the_far_side_round(server, phone):
    table = open_table(server, phone, PHONE, "facing")
    table.tap("mode:points", "peg:1:6", "peg:0:9")
    table.expect_scores(9, 6)
    for part in ("#side1", "#pad .side.s1 >> nth=0"):
        expect(table.page.locator(part)).to_have_css("transform", "matrix(-1, 0, 0, -1, 0, 0)")
    expect(table.page.locator('[data-key="peg:1:6"]').first).to_have_css(
        "text-decoration-line", "underline"
    )


def test_a_keyboard_enters_cards_points_go_and_undo_and_keeps_the_focus(server, phone):
    table = open_table(server, phone, LAPTOP, options={"first_dealer": 1})
    keyboard = table.page.keyboard
    keyboard.type("2kkqn1097n86")
    table.expect_scores(1, 4)
    expect(table.page.locator("#peg")).to_be_visible()
    keyboard.type("p")
    expect(table.page.locator("#pad")).to_be_visible()
    keyboard.type("14")
    keyboard.press("ArrowRight")
    table.expect_scores(1, 18)
    keyboard.type("us")
    table.expect_scores(1, 4)
    for hand, scores in (("Ann", (1, 4)), ("Bob", (1, 6))):
        expect(table.page.locator("#peg")).to_contain_text(hand)
        keyboard.press("Enter")
        table.expect_scores(*scores)
    assert table.page.evaluate("document.activeElement.closest('#table') !== null")


def test_focus_moves_to_the_next_thing_when_its_key_goes(server, phone):
    table = open_table(server, phone)
    table.cards("5 4 7 6 8 6 9 J")
    expect(table.page.locator("#rank11")).to_be_focused()
    table.cards("K")
    expect(table.page.locator("#peg")).to_be_focused()


SPIES = """
window.heard = {reader: [], voice: [], buzzes: 0};
speechSynthesis.speak = (words) => words.text && heard.voice.push(words.text.trim());
navigator.vibrate = () => heard.buzzes++;
addEventListener("DOMContentLoaded", () => {
  const spoken = document.getElementById("spoken");
  const listener = new MutationObserver(() => heard.reader.push(spoken.textContent));
  listener.observe(spoken, {childList: true});
});
"""


def test_each_score_is_announced_once_and_called_as_a_player_would(server, phone):
    table = open_table(server, phone, PHONE, "voice.sound", options={"first_dealer": 1})
    table.page.add_init_script(SPIES)
    table.page.reload()
    table.tap("skip")
    table.cards("7 8")
    table.tap("mode:points", "show", "by:cards")
    table.cards("K 8 9 9")
    table.tap("count")
    heard = table.page.evaluate("heard")
    assert heard["reader"] == [
        "Ann plays a 7. Ann 0, Bob 0",
        "Bob plays an 8: fifteen for 2. Ann 0, Bob 2",
        "Starter K. Ann 0, Bob 2",
        "Ann’s hand: 10. Ann 10, Bob 2",
    ]
    assert heard["voice"] == [
        "7.",
        "Fifteen for 2.",
        "A king is cut.",
        "Fifteen two, and a double run of three is ten.",
    ]
    assert heard["buzzes"] == table.taps


@pytest.mark.parametrize(("motion", "hops"), [("no-preference", True), ("reduce", False)])
def test_a_29_has_its_moment_and_pegs_hop_unless_motion_is_reduced(server, phone, motion, hops):
    table = open_table(server, phone, reduced_motion=motion)
    table.tap("mode:points", "show", "by:cards")
    table.cards("5 5 5 5 J")
    table.page.evaluate(
        """() => { const animate = Element.prototype.animate;
        SVGElement.prototype.animate = function (...how) {
            window.hopped = true;
            return animate.apply(this, how);
        };
        new MutationObserver(() => window.moment ||= document.querySelector(".moment")?.textContent)
            .observe(document.body, {childList: true, subtree: true}); }"""
    )
    table.tap("nobs", "count")
    assert table.page.evaluate("[window.moment, Boolean(window.hopped)]") == [
        "29The perfect hand!",
        hops,
    ]
    assert table.layout_faults() == []
    table.tap("undo")
    table.expect_scores(0, 0)


def test_display_settings_apply_at_once_and_are_remembered(server, phone):
    table = open_table(server, phone)
    table.menu("Display")
    table.page.get_by_label("Dark").check()
    table.page.get_by_label("Large print").check()
    for _ in range(2):
        expect(table.page.locator("body")).to_have_css("background-color", "rgb(10, 21, 17)")
        expect(table.page.locator("html")).to_have_attribute("data-prefs", "dark large")
        table.page.reload()


def test_the_screen_is_kept_awake_by_a_wake_lock_or_else_only_if_asked(server, phone):
    spy = """window.kept = [];
    if (window.WakeLock)
        WakeLock.prototype.request = async () => (kept.push("lock"), {release() {}});
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () {
        return play.call(this).then(() => kept.push("video"));
    };"""
    for origin, prefs, means in (
        (server.local, "", {"lock"}),
        (server.url, "", set()),
        (server.url, "awake", {"video"}),
    ):
        page = phone()
        page.add_init_script(spy)
        page.context.add_cookies([{"name": "prefs", "value": prefs, "url": origin}])
        page.goto(f"{origin}/join/{server.new_game()['key']}")
        Table(page).cards("5")
        for _ in range(50):
            if set(page.evaluate("kept")) == means:
                break
            page.wait_for_timeout(100)
        assert set(page.evaluate("kept")) == means

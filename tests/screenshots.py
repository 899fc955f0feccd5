"""Retakes the pictures in docs/images: `python -m tests.screenshots`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.phones import HOST, TELEVISION, Table, launch, open_phone
from tests.browser.table_states import peg
from tests.support.servers import Server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
DEALS = ((9, 14), (17, 6), (8, 19), (21, 10), (7, 16), (16, 9))
"""What each side scored in the deals before the one in the pictures."""


def take(page, name):
    page.evaluate("document.fonts.ready")
    while page.evaluate("document.getAnimations().length"):
        page.wait_for_timeout(100)
    picture = Image.open(BytesIO(page.screenshot()))
    picture.convert("RGB").quantize().save(IMAGES / name)


def main():
    IMAGES.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as data,
        Server(data, public_host=HOST) as server,
        sync_playwright() as pw,
    ):
        browser = launch(pw)
        page = open_phone(browser, device_scale_factor=1.5)
        television = open_phone(browser, TELEVISION, device_scale_factor=2 / 3)
        game = server.new_game(players=("Margaret", "Tom"), first_dealer=1, match={"first_to": 3})
        for first, second in DEALS:
            server.enter(game, peg(0, first), peg(1, second), {"type": "next_deal"})
        table = Table.join(page, game)
        television.goto(game["watch_url"])
        table.cards("5 4 7 6 8")
        take(page, "play.png")
        table.cards("6 9 J K")
        table.tap("nobs")
        take(page, "show.png")
        table.tap("count")
        television.wait_for_selector(".breakdown")
        take(television, "television.png")
        table.tap("count", "mode:points")
        take(page, "points.png")
        table.tap("peg:1:8", "peg:0:12", "next", "peg:0:14")
        take(page, "win.png")


if __name__ == "__main__":
    main()

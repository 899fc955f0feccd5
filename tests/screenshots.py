"""Retakes the pictures in docs/images: `python -m tests.screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.phones import HOST, Table, launch, open_phone
from tests.support.servers import Server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SO_FAR = (
    {"type": "set_scores", "scores": [56, 64]},
    {"type": "peg", "seat": 0, "points": 8},
    {"type": "peg", "seat": 1, "points": 7},
    {"type": "next_deal"},
)


def take(page, name):
    while page.evaluate("document.getAnimations().length"):
        page.wait_for_timeout(100)
    page.screenshot(path=IMAGES / name)


def main():
    IMAGES.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as data,
        Server(data, public_host=HOST) as server,
        sync_playwright() as pw,
    ):
        page = open_phone(launch(pw), device_scale_factor=1.5)
        table = Table.join(page, server.new_game(*SO_FAR))
        table.cards("5 4 7 6 8")
        take(page, "play.png")
        table.cards("6 9 J K")
        table.tap("nobs")
        take(page, "show.png")
        table.tap("count", "count", "mode:points")
        take(page, "points.png")


if __name__ == "__main__":
    main()

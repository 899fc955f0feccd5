"""How long a key takes to show, on a link with 1.5 s of latency.

Run it as `python -m benchmarks.tap_to_paint`. It needs Chromium. Each time runs from the click's
own timestamp to just after the first frame in which the table has changed.
"""

import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.browser.phones import HOST, launch, open_phone
from tests.browser.wifi import Wifi
from tests.support.servers import Server

LATENCY_SECONDS = 1.5
TARGET_MS = 50
DEALS = 8
DEAL = ("peg:0:2", "peg:1:3", "undo", "show", "total:0", "total:0", "total:0", "peg:1:1", "next")

_WATCH = """() => {
    const shown = () => [...document.querySelectorAll(".score, .note, .whose, .status, .peg")]
        .map((part) => part.getAttribute("x") ?? part.textContent).join();
    addEventListener("click", ({ timeStamp }) => {
        const before = shown();
        window.painted = new Promise((done) => {
            const check = () => shown() === before
                ? requestAnimationFrame(check)
                : setTimeout(() => done(performance.now() - timeStamp));
            requestAnimationFrame(check);
        });
    }, true);
}"""


def main() -> None:
    times: dict[str, list[float]] = {}
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, public_host=HOST) as server,
        Wifi(server) as wifi,
        sync_playwright() as playwright,
    ):
        page = open_phone(launch(playwright))
        table = wifi.join(page, server.new_game())
        table.tap("mode:points")
        page.evaluate(_WATCH)
        wifi.delay = LATENCY_SECONDS
        for key in DEAL * DEALS:
            page.wait_for_timeout(600)
            page.locator(f"[data-key^='{key}']").first.click()
            times.setdefault(key.partition(":")[0], []).append(page.evaluate("painted"))
    print(f"Tap to paint with {LATENCY_SECONDS} s of latency. The target is {TARGET_MS} ms.")
    for name, each in times.items():
        median, worst = statistics.median(each), max(each)
        print(f"{name:6} median {median:4.0f} ms, worst {worst:4.0f} ms, of {len(each)} taps")


if __name__ == "__main__":
    main()

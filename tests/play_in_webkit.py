"""Plays a deal by cards and one in points in WebKit, with a watcher. Run `.ci/play-in-webkit`."""

import select
import shutil
import socket
import socketserver
import threading
from contextlib import ExitStack, contextmanager, suppress
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.servers import Server

HOST = "crib.test"
SECONDS = 20
WINDOWS = ((450, 800), (1280, 800))
"""The scorer's and the watcher's. WebKitGTK's window will go no narrower."""

# Each step is its keys, and the scores after them. A key ending in a colon is named by its start.
BY_CARDS = [
    ("rank:5 rank:4 rank:7 rank:6 rank:8", [0, 3]),
    ("rank:6 rank:9 rank:11 rank:13", [2, 4]),
    ("count:", [16, 4]),
    ("count:", [16, 11]),
    ("rank:2 rank:3 rank:10 rank:12 count:", [16, 19]),
]
IN_POINTS = [
    ("mode:points peg:0:2 peg:1:3", [18, 22]),
    ("peg:1:4", [18, 26]),
    ("undo", [18, 22]),
    ("peg:1:6 peg:0:1 next:", [19, 28]),
]
_READY_KEY = """
    if (document.querySelector("[aria-busy=true], .shield")) return null;
    return [...document.querySelectorAll(arguments[0])].find((key) => {
        const { x, y, width, height } = key.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
        return !key.disabled && key.contains(onTop);
    }) ?? null"""
_TEXTS = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
_NOTE_FAULTS = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(`${event.message} in ${event.filename}`));
    addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
    addEventListener("securitypolicyviolation", (event) => {
        faults.push(`${event.violatedDirective}: ${event.blockedURI} in ${event.sourceFile}`);
    });"""


class Page:
    def __init__(self, driver, url):
        self.driver = driver
        driver.set_page_load_timeout(SECONDS)
        driver.get(url)
        self.run(_NOTE_FAULTS)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, found, what):
        try:
            return WebDriverWait(self.driver, SECONDS, 0.05).until(lambda _: found())
        except TimeoutException:
            shown = self.run("return document.body.innerText")
            raise AssertionError(f"Waited in vain for {what}. The page reads:\n{shown}") from None

    def click(self, selector):
        self.until(lambda: self.run(_READY_KEY, selector), selector).click()

    def tap(self, key):
        self.click(f'[data-key{"^" * key.endswith(":")}="{key}"]')

    def shows(self, selector, words):
        self.until(lambda: words in " ".join(self.run(_TEXTS, selector)), repr(words))

    def shows_scores(self, scores):
        texts = [str(score) for score in scores]
        self.until(lambda: self.run(_TEXTS, ".score") == texts, scores)


def play(server, scorer, watcher):
    game = server.new_game(first_dealer=1)
    table, watch = Page(scorer, game["score_url"]), Page(watcher, game["watch_url"])
    for page in (table, watch):
        assert page.run("return isSecureContext") is False
        assert page.run("return getComputedStyle(document.body, '::before').content") == "none"

    def play_deal(steps):
        for keys, scores in steps:
            for key in keys.split():
                table.tap(key)
            table.shows_scores(scores)
            watch.shows_scores(scores)

    play_deal(BY_CARDS)
    watch.shows(".counted", "Bob’s crib")
    watch.click("#history")
    watch.shows("#sheet", "Bob’s crib: 8")
    play_deal(IN_POINTS)
    watch.shows("#sheet", "Deal 3")
    assert server.scores(game) == IN_POINTS[-1][1]
    faults = {"table": table.run("return faults"), "scoreboard": watch.run("return faults")}
    assert not any(faults.values()), faults


class _Relay(socketserver.BaseRequestHandler):
    """A SOCKS5 proxy that sends every connection to the app, whatever name it asks for."""

    def handle(self):
        browser = self.request
        with suppress(OSError), socket.create_connection(self.server.app) as app:
            for reply in (b"\5\0", b"\5\0\0\1" + bytes(6)):
                browser.recv(512)
                browser.sendall(reply)
            while True:
                source = select.select([browser, app], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                (app if source is browser else browser).sendall(data)


@contextmanager
def proxy_to(server):
    """Yields the proxy's port. It gives the app a name, as 127.0.0.1 would be a secure context."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Relay) as proxy:
        proxy.app, proxy.daemon_threads = ("127.0.0.1", server.port), True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()


def webkit(proxy_port):
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://127.0.0.1:{proxy_port}")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(options=options, service=service)


def main(browser=webkit):
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        server = stack.enter_context(Server(folder, public_host=HOST))
        port = stack.enter_context(proxy_to(server))
        drivers = [stack.enter_context(browser(port)) for _ in WINDOWS]
        for driver, size in zip(drivers, WINDOWS, strict=True):
            driver.set_window_size(*size)
        play(server, *drivers)
        name, version = (drivers[0].capabilities[key] for key in ("browserName", "browserVersion"))
    print(f"{name} {version}: played a deal by cards and one in points, with a watcher.")


if __name__ == "__main__":
    main()

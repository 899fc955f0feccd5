"""Shows a page on each kind of screen in turn, and collects what does not fit."""

from pathlib import Path
from typing import NamedTuple

_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")


class Screen(NamedTuple):
    width: int
    height: int
    prefs: str = ""
    text: int = 100
    """The browser's text size, as a percentage. A page may scroll when it is raised."""

    def __str__(self):
        larger = f"{self.text}% text" if self.text != 100 else ""
        return f"{self.width}x{self.height} {self.prefs}{larger}".strip()


SCREENS = (
    Screen(320, 454),
    Screen(375, 548),
    Screen(360, 640),
    Screen(375, 548, "large"),
    Screen(360, 640, text=200),
    Screen(568, 320),
    Screen(667, 331),
    Screen(768, 1024),
    Screen(1920, 1080),
    Screen(390, 664),
)
NARROWEST = (Screen(360, 640, "large"), Screen(360, 640, text=200), Screen(320, 454))
"""Enough for a sheet, which has a greatest width and scrolls."""
FACE_TO_FACE = (Screen(375, 548, "facing"), Screen(768, 1024, "facing"))


def layout_faults(page, fits=True):
    return page.evaluate(_FAULTS, {"fits": fits})


class Inspector:
    def __init__(self, page):
        self.page = page
        self.faults = []
        self._text = 100
        self._devtools = page.context.new_cdp_session(page)

    def inspect(self, state, screens=SCREENS):
        # Painting each screen would take most of the time, and changes no measurement.
        self.page.evaluate("document.documentElement.style.opacity = 0")
        for screen in screens:
            self.show_on(screen)
            found = layout_faults(self.page, fits=screen.text == 100)
            self.faults += [f"{state}, {screen}: {fault}" for fault in found]

    def show_on(self, screen):
        if screen.text != self._text:
            # Unlike a style on the page, the browser's own setting also moves media queries in em.
            sizes = {"standard": 16 * screen.text // 100}
            self._devtools.send("Page.setFontSizes", {"fontSizes": sizes})
            self._text = screen.text
        # Playwright's own call also resizes the window, which is slower.
        size = {"width": screen.width, "height": screen.height, "deviceScaleFactor": 1}
        self._devtools.send(
            "Emulation.setDeviceMetricsOverride",
            size | {"mobile": False, "dontSetVisibleSize": True},
        )
        shown = self.page.evaluate(
            """(prefs) => {
                document.documentElement.dataset.prefs = prefs;
                return [innerWidth, innerHeight, matchMedia("(max-width: 19em)").matches];
            }""",
            screen.prefs,
        )
        assert shown == [screen.width, screen.height, screen.text > 100]

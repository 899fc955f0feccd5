"""Draws everything that a tap can change. The page and each reply are made of these parts."""

from typing import NamedTuple

from markupsafe import Markup

from ...insight.narrative import latest, redo_words, undo_words
from ...store.games import StoredGame
from ...wording.position import outcome
from ..context import store
from ..scoreboard import tiles
from ..templating import macros_of
from .scene import Scene


class Parts(NamedTuple):
    """Each is one element, which replaces the page's element of the same id."""

    modes: Markup
    undo: Markup
    scores: Markup
    pegs: Markup
    aside: Markup
    panel: Markup


def draw(stored: StoredGame, scene: Scene, refusal: str = "") -> Parts:
    history, game = stored.history, stored.history.game
    small, panel = macros_of("table/parts.html"), macros_of("table/panel.html")
    if game.over:
        screen = panel.over(scene, stored, outcome(game), store().match(stored))
    else:
        screen = getattr(panel, scene.kind)(scene)
    return Parts(
        small.modes(scene.draft.mode == "points"),
        small.undo_key(scene.draft_to_undo or undo_words(history)),
        macros_of("parts/scores.html").scores(tiles(game, scene.turn)),
        macros_of("parts/board.html").pegs(game),
        small.aside(stored, scene, redo_words(history)),
        panel.panel(scene, screen, latest(history), refusal),
    )

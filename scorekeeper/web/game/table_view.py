"""Draws everything that a tap can change. The page and each reply are made of these parts."""

from typing import NamedTuple

from markupsafe import Markup

from ...store.games import StoredGame
from ...table.scene import Scene
from ...table.scoreboard import tiles
from ...wording.narrative import latest, redo_words, undo_words
from ...wording.position import outcome
from ..context import store
from ..templating import macros_of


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
    small, panel = macros_of("game/table/parts.html"), macros_of("game/table/panel.html")
    if game.over:
        screen = panel.over(scene, stored, outcome(game), store().match(stored))
    else:
        screen = getattr(panel, scene.screen)(scene)
    return Parts(
        small.modes(scene.draft.mode == "points"),
        small.undo_key(scene.draft_to_undo or undo_words(history)),
        macros_of("game/scores.html").scores(tiles(game, scene.turn)),
        macros_of("drawing/board.html").pegs(game),
        small.aside(stored, scene, redo_words(history)),
        panel.panel(scene, screen, latest(history), refusal),
    )

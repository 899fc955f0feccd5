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
        content = panel.over(
            scene, game_id=stored.id, outcome=outcome(game), match=store().match(stored)
        )
    else:
        content = getattr(panel, scene.screen)(scene)
    return Parts(
        modes=small.modes(scene.draft.mode),
        undo=small.undo_key(scene.draft_to_undo or undo_words(history)),
        scores=macros_of("game/scores.html").scores(tiles(game, scene.turn)),
        pegs=macros_of("drawing/board.html").pegs(game.pegs, target=game.rules.target),
        aside=small.aside(scene, damaged=stored.damaged, redo=redo_words(history)),
        panel=panel.panel(scene, content=content, latest=latest(history), refusal=refusal),
    )

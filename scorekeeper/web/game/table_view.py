"""Draws everything that a tap can change. The page and each reply are made of these parts."""

from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from ...store.games import StoredGame
from ...table.offers import offer_for, set_aside
from ...table.scene import Scene
from ...table.scoreboard import tiles
from ...wording.narrative import latest, redo_words, step_words, undo_words
from ...wording.position import outcome
from ..context import shared_hands, store
from ..templating import macros_of


class Parts(NamedTuple):
    """Each is one element, which replaces the page's element of the same id."""

    modes: Markup
    undo: Markup
    scores: Markup
    pegs: Markup
    aside: Markup
    panel: Markup


def stamp_of(stored: StoredGame) -> str:
    """Changes with what can alter a table without an entry: the names, and the shared hand."""
    names = crc32("\n".join(stored.history.game.players).encode())
    return f"{names:x}.{shared_hands().revision(stored.id)}"


def draw(stored: StoredGame, scene: Scene, refusal: str = "") -> Parts:
    history, game = stored.history, stored.history.game
    small, panel = macros_of("game/table/parts.html"), macros_of("game/table/panel.html")
    if game.over:
        content = panel.over(stored, outcome=outcome(game), match=store().match(stored))
    else:
        content = getattr(panel, scene.screen)(scene)
    return Parts(
        modes=small.modes(scene.draft.mode),
        undo=small.undo_key(scene.draft_to_undo or undo_words(history)),
        scores=macros_of("game/scores.html").scores(tiles(game, scene.turn), keys=not game.over),
        pegs=macros_of("drawing/board.html").pegs(game.pegs, target=game.rules.target),
        aside=_aside(stored, scene),
        panel=panel.panel(
            scene, content=content, latest=latest(history), refusal=refusal, stamp=stamp_of(stored)
        ),
    )


def _aside(stored: StoredGame, scene: Scene) -> Markup:
    """The most pressing thing that there is to say over the board."""
    history, asides = stored.history, macros_of("game/table/asides.html")
    if stored.damaged:
        content = asides.damaged()
    elif steps := set_aside(history):
        content = asides.set_aside(stored.id, steps, words=step_words(history, steps[0]))
    elif wrong_go := scene.renege:
        content = asides.renege(scene.game, wrong_go)
    elif redo := redo_words(history):
        content = asides.redo(redo)
    elif offer := offer_for(scene):
        content = asides.offer(offer)
    else:
        content = ""
    return Markup('<div id="aside" class="aside">{}</div>').format(content)

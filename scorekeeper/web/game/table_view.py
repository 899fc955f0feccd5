"""Draws everything that a tap can change. The page and each reply are made of these parts."""

import json
from functools import cache
from typing import NamedTuple
from zlib import crc32

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from ...store.games import StoredGame
from ...table.offers import offer_for, set_aside
from ...table.scene import Scene
from ...wording.narrative import redo_words, step_words
from ...wording.position import outcome
from ..context import shared_hands, store
from ..drawing.board import board_for
from ..drawing.pegs import peg_layer
from ..templating import macros_of
from .panel import panel, play_screen
from .snapshot import snapshot, whole_snapshot
from .tiles import score_tiles

_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Parts(NamedTuple):
    """Each is one element, which replaces the page's element of the same id."""

    modes: Markup
    undo: Markup
    scores: Markup
    pegs: Markup
    aside: Markup
    panel: Markup


def stamp_of(stored: StoredGame) -> str:
    """Changes with what can alter a table without an entry: names, links and the shared hand."""
    names = crc32("\n".join(stored.history.game.players).encode())
    links = stored.match_generation + stored.book_generation
    return f"{names:x}.{links}.{shared_hands().revision(stored.id)}"


def draw(stored: StoredGame, scene: Scene, refusal: str = "", *, whole: bool = False) -> Parts:
    """With `whole`, the snapshot is enough for a phone that has never seen the game."""
    game = scene.game
    small = macros_of("game/table/parts.html")
    kept = whole_snapshot(stored, scene) if whole else snapshot(stored.id, scene)
    return Parts(
        modes=small.modes(scene.draft.mode),
        undo=small.undo_key(scene.draft_to_undo or scene.undo_words),
        scores=score_tiles(game, scene.turn, keys=not game.over),
        pegs=peg_layer(game.pegs, game.rules.target),
        aside=aside(_message(stored, scene), kept),
        panel=panel(scene, _screen(stored, scene), refusal, stamp_of(stored)),
    )


def aside(message: Markup | str, kept: object) -> Markup:
    """The snapshot goes in here because a page from an earlier release fails on an unknown part."""
    return Markup(f'<div id="aside" class="aside">{message}{embedded("snapshot", kept)}</div>')


def embedded(name: str, data: object) -> Markup:
    text = htmlsafe_json_dumps(data, _to_json)
    return Markup(f'<script id="{name}" type="application/json">{text}</script>')


@cache
def lanes(target: int, sides: int) -> Markup:
    """For the phone to move its own pegs: each side's holes, and then its back peg's spare one.

    They go as a list of x, of y and of distance, which gzip makes half the size.
    """
    board = board_for(target, sides)
    holes = ([*board.places[side], board.spares[side]] for side in range(sides))
    return embedded("lanes", [list(zip(*lane, strict=True)) for lane in holes])


def _screen(stored: StoredGame, scene: Scene) -> Markup:
    if scene.screen == "play":
        return play_screen(scene)
    screens = macros_of("game/table/panel.html")
    if scene.screen == "over":
        return Markup(screens.over(stored, outcome(scene.game), match=store().match(stored)))
    return Markup(getattr(screens, scene.screen)(scene))


def _message(stored: StoredGame, scene: Scene) -> Markup:
    """The most pressing thing that there is to say over the board."""
    history, asides = stored.history, macros_of("game/table/asides.html")
    if stored.damaged:
        content = asides.damaged()
    elif steps := set_aside(history):
        content = asides.set_aside(stored.id, steps, words=step_words(history, steps[0]))
    elif wrong_go := scene.renege:
        content = asides.renege(scene.game, wrong_go)
    elif (offer := offer_for(scene)) and (scene.draft.showing or not history.undone):
        content = asides.offer(offer)
    elif redo := redo_words(history):
        content = asides.redo(redo)
    else:
        content = ""
    return Markup(content)

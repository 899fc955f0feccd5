"""A table with no game on it, for each format and target."""

from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from ...rules.formats import TARGETS
from ...rules.game import Game
from ...rules.match import Match, Result, Terms
from ...table.draft import Draft
from ...table.scene import Scene
from ..drawing.pegs import peg_layer
from ..game.snapshot import settled_part, snapshot
from ..game.table_view import Parts, aside
from ..home.setup import LAYOUTS, Setup
from ..templating import macros_of

BLANK_ID = "blank0game0id"
"""A script puts the game's own id in its place."""


class BlankTable(NamedTuple):
    id: str
    game: Game
    parts: Parts


@cache
def blank_tables() -> list[BlankTable]:
    """Those with the same board are together, so that gzip stores it once."""
    layouts = sorted(LAYOUTS, key=lambda layout_id: len(LAYOUTS[layout_id].sides))
    return [_blank(Setup(layout_id, target=target)) for target in TARGETS for layout_id in layouts]


def _blank(setup: Setup) -> BlankTable:
    history = setup.history()
    game, empty = history.game, Markup('<div id="{}"></div>')
    match = Match(Terms(), (Result.of(game),))
    kept = snapshot(BLANK_ID, Scene(history, Draft()), 1) | settled_part(game, match, 0, None)
    parts = Parts(
        modes=macros_of("game/table/parts.html").modes("points"),
        undo=empty.format("undo"),
        scores=empty.format("scores"),
        pegs=peg_layer(game.pegs, game.rules.target),
        aside=aside("", kept),
        panel=empty.format("panel"),
    )
    return BlankTable(f"{setup.layout_id}-{setup.target}", game, parts)

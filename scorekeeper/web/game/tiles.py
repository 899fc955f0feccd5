"""The score tiles. Each card redraws them, so they are in Python: escape every name."""

from markupsafe import Markup, escape

from ...rules.game import Game
from ...table.scoreboard import Tile, tiles
from ..templating import aria

_CRIB = '<span class="crib">Crib</span>'


def score_tiles(game: Game, turn: int | None, *, keys: bool = False) -> Markup:
    """With `keys`, every tile has a crib badge, and tapping one moves the crib there."""
    sides = tiles(game, turn)
    teams = " teams" if sides[0].is_team else ""
    drawn = "\n".join([_tile(tile, keys) for tile in sides])
    return Markup(
        f'<section id="scores" class="scores sides{len(sides)}{teams}" aria-label="Scores">'
        f"{drawn}</section>"
    )


def _tile(tile: Tile, keys: bool) -> str:
    state = (" turn" if tile.turn else "") + (" winner" if tile.winner else "")
    names = (
        _partners(tile, badged=not keys) if tile.is_team else f"<bdi>{escape(*tile.names)}</bdi>"
    )
    to_play = '<span class="sr">, to play</span>' if tile.turn else ""
    crib = _crib_key(tile) if keys else _CRIB if tile.crib and not tile.is_team else ""
    last = f'<span class="sr">last score </span>+{tile.last}' if tile.last else ""
    return (
        f'<div id="side{tile.side}" class="tile s{tile.side}{state}">'
        f'<p class="names"><i class="mark"></i> {names}{to_play}</p>'
        f'<b class="score">{tile.score}</b> {crib}'
        f'<p class="last">{last}</p><p class="note">{escape(tile.note)}</p></div>'
    )


def _partners(tile: Tile, *, badged: bool) -> str:
    """With `badged`, the crib's badge is beside the partner who deals."""
    partners = []
    for name in tile.names:
        up = ' class="up"' if name == tile.turn else ""
        partner = f"<bdi{up}>{escape(name)}</bdi>"
        deals = badged and name == tile.crib
        partners.append(f'<span class="dealer"> {partner} {_CRIB}</span>' if deals else partner)
    return " ".join(partners)


def _crib_key(tile: Tile) -> str:
    return (
        f'<button id="crib{tile.side}" class="crib" data-key="crib:{tile.side}" data-once'
        f' aria-label="Crib for {escape(" & ".join(tile.names))}"'
        f' aria-pressed="{aria(tile.crib)}">Crib</button>'
    )

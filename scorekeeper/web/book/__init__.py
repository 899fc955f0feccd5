"""A scorebook's pages: games, players, links, the wall, import and export."""

from . import games, keeping, pasting, players, results, sharing, switching, transfer, wall

BLUEPRINTS = (
    games.blueprint,
    keeping.blueprint,
    pasting.blueprint,
    players.blueprint,
    results.blueprint,
    sharing.blueprint,
    switching.blueprint,
    transfer.blueprint,
    wall.blueprint,
)

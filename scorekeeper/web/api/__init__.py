"""The JSON API."""

from . import counts, games, transfer

BLUEPRINTS = (counts.blueprint, games.blueprint, transfer.blueprint)

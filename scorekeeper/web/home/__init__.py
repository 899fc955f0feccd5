"""The home page, and the routes that belong to no game or scorebook."""

from . import display, health, start

BLUEPRINTS = (start.blueprint, display.blueprint, health.blueprint)

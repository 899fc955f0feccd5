"""The hand counter and its neighbours. Each keeps its whole state in its address."""

from . import routes, rules

BLUEPRINTS = (routes.blueprint, rules.blueprint)

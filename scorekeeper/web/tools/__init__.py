"""The hand counter and its neighbours. Each keeps its whole state in its address."""

from . import pegging, routes, rules

BLUEPRINTS = (pegging.blueprint, routes.blueprint, rules.blueprint)

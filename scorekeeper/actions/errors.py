"""Why an action was refused, where the rules have no objection."""

from ..rules.errors import CribbageError


class Conflict(CribbageError):
    """The change clashes with something already stored."""


class TooLarge(CribbageError):
    """Past a stated limit of size."""

"""Why the store could not do what was asked."""

from ..rules.errors import CribbageError


class NotFound(CribbageError):
    """No such game, match or scorebook."""


class StorageError(CribbageError):
    """The database cannot be used just now. Nothing was written, and trying again is safe."""

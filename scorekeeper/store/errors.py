"""Why the store could not do what was asked."""

from pathlib import Path

from ..rules.errors import CribbageError


class NotFound(CribbageError):
    """No such game, match or scorebook."""


class StorageError(CribbageError):
    """The database cannot be used just now. Nothing was written, and trying again is safe."""


def unwritable(folder: Path, reason: object) -> StorageError:
    message = f"Cannot keep games in {folder}: {reason}. Choose another folder with --data."
    return StorageError("unwritable", message)

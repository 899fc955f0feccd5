"""The files in the data folder: whether they are still the ones in use, and who serves them."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .errors import StorageError, unwritable
from .schema import journal_of

_LOCK_NAME = "server.lock"
_MODE_OFFSET, _WAL_MODE = 18, b"\x02"
"""Where SQLite's header gives the journal mode. A backup is never in WAL mode."""


class OpenFiles:
    """A database and its journal. SQLite would go on writing to them after they were deleted."""

    def __init__(self, path: Path) -> None:
        self._path, self._names = path, (str(path), str(journal_of(path)))
        # Held open, because closing any handle on a file drops SQLite's locks on it.
        self._handle = path.open("rb", buffering=0)
        self._reading = threading.Lock()
        self._file_seen, self._journal_seen = map(os.stat, self._names)

    def in_place(self) -> bool:
        try:
            file, journal = map(os.stat, self._names)
        except (FileNotFoundError, NotADirectoryError):
            return False
        except OSError as failure:
            raise StorageError("unwritable", "The server cannot reach its games.") from failure
        seen = self._file_seen
        if not (os.path.samestat(file, seen) and os.path.samestat(journal, self._journal_seen)):
            return False
        if (file.st_mtime_ns, file.st_size) != (seen.st_mtime_ns, seen.st_size):
            # `cp` writes into the same file. Ours never shrinks, and never leaves WAL mode.
            if file.st_size < seen.st_size or self._holds_a_backup():
                return False
            self._file_seen = file
        return True

    def _holds_a_backup(self) -> bool:
        with self._reading:
            self._handle.seek(_MODE_OFFSET)
            return self._handle.read(1) != _WAL_MODE

    def restored_backup(self) -> bytes:
        """The backup that has been copied into the database's own file, if one has."""
        with suppress(OSError):
            if self._holds_a_backup() and os.path.samestat(self._path.stat(), self._file_seen):
                return self._path.read_bytes()
        return b""

    def close(self) -> None:
        self._handle.close()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as failure:
        raise unwritable(folder, failure.strerror) from failure


@contextmanager
def only_server(folder: Path) -> Iterator[None]:
    """Refuse a second server. SQLite's lock works on every system, and ends with its process."""
    path = folder / _LOCK_NAME
    make_folder(folder)
    try:
        lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    except sqlite3.DatabaseError as failure:
        raise unwritable(folder, failure) from failure
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as failure:
            if failure.sqlite_errorname != "SQLITE_BUSY":
                raise unwritable(folder, failure) from failure
            message = f"A scorekeeper is already running on {folder}. Stop it, or give --data."
            raise StorageError("already_running", message) from None
        held = path.stat()
        yield
    with suppress(OSError):
        if os.path.samestat(held, path.stat()):
            path.unlink()

"""Connections and transactions."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .backups import copy_to
from .errors import NotFound, StorageError
from .schema import journal_of, known_format, migrate

Sql = sqlite3.Connection

LOCK_WAIT = 3.0
"""Seconds to wait for another program's lock: less than a page's timeout before it retries."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._idle: list[Sql] = []
        # SQLite waits for a lock by sleeping, so our own writers queue here instead.
        self._writer = threading.Lock()
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[Sql]:
        sql = None
        try:
            sql = self._borrow()
            yield sql
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as failure:
            raise _explain(failure) from failure
        finally:
            if sql is not None:
                if sql.in_transaction:
                    sql.rollback()
                self._idle.append(sql)

    @contextmanager
    def write(self) -> Iterator[Sql]:
        """A transaction that is on disk when the block ends, and undone if it raises."""
        if not self._writer.acquire(timeout=LOCK_WAIT):
            raise _locked()
        try:
            with self.read() as sql:
                sql.execute("BEGIN IMMEDIATE")
                yield sql
                sql.execute("COMMIT")
        finally:
            self._writer.release()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _open(self) -> None:
        path = self.path
        try:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            if not path.exists():
                path.touch(mode=0o600)
            if not path.is_file():
                # Newer SQLite reports this as a disk error.
                raise _unwritable(path, f"{path.name} is not a file")
            if not (os.access(path.parent, os.W_OK) and os.access(path, os.R_OK | os.W_OK)):
                # SQLite would leave a read-only journal, which stays after the file is fixed.
                raise _unwritable(path, "Permission denied")
            known_format(path)
            _make_private(path)
            self._idle.append(_connect(path))
            migrate(self._idle[0], path)
        except OSError as failure:
            raise _unwritable(path, failure.strerror) from failure
        except sqlite3.DatabaseError as failure:
            raise _explain_at(path, failure) from failure

    def _borrow(self) -> Sql:
        try:
            return self._idle.pop()
        except IndexError:
            return _connect(self.path)


def back_up(path: Path, target: Path) -> int:
    """Copy a database as it stands, migrating nothing. Returns how many games it holds."""
    try:
        if not (path.is_file() and known_format(path)):
            raise NotFound("no_database", f"There are no games in {path.parent}. See --data.")
        live = [f"{path.resolve()}{ending}" for ending in ("", "-wal", "-shm")]
        if os.path.realpath(target) in live:
            raise StorageError("backup_failed", f"{target} is the games database itself.")
        if journal_of(target).exists():
            raise StorageError("backup_failed", f"{target} is a database in use. Name a new file.")
        with closing(_connect(path)) as sql:
            # The count and the copy then see the same moment.
            sql.execute("BEGIN")
            games: int = sql.execute("SELECT count(*) FROM games").fetchone()[0]
            copy_to(sql, target)
        return games
    except OSError as failure:
        message = f"Cannot use {failure.filename}: {failure.strerror}."
        raise StorageError("backup_failed", message) from failure
    except sqlite3.DatabaseError as failure:
        raise _explain_at(path, failure) from failure


def _connect(path: Path) -> Sql:
    sql = sqlite3.connect(path, timeout=LOCK_WAIT, isolation_level=None, check_same_thread=False)
    # Otherwise one garbled byte in one game fails every query that lists that game.
    sql.text_factory = lambda stored: stored.decode(errors="replace")
    try:
        sql.execute("PRAGMA synchronous = FULL")
        sql.execute("PRAGMA foreign_keys = ON")
    except sqlite3.DatabaseError:
        sql.close()
        raise
    return sql


def _make_private(path: Path) -> None:
    """The file holds the secret behind every token, and a restored copy may be world-readable."""
    for each in (path, journal_of(path)):
        # Some disks, such as a FAT memory stick, have no modes.
        with suppress(OSError):
            each.chmod(each.stat().st_mode & 0o700)


def _locked() -> StorageError:
    return StorageError("database_locked", "The database is busy or locked. Nothing was saved yet.")


def _unwritable(path: Path, reason: object) -> StorageError:
    message = f"Cannot keep games in {path.parent}: {reason}. Choose another folder with --data."
    return StorageError("unwritable", message)


def _explain(failure: sqlite3.DatabaseError) -> StorageError:
    """The error for players. It leaves out the server's paths."""
    name = getattr(failure, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return _locked()
    if name == "SQLITE_FULL":
        return StorageError("disk_full", "The server's disk is full. Free some space to carry on.")
    if name.startswith("SQLITE_IOERR"):
        # A quota or a limit on file size is reported this way, and not as a full disk.
        return StorageError("storage_failed", "The server's disk refused the data. Is it full?")
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return StorageError("unwritable", "The server cannot write to its folder of games.")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return StorageError("storage_failed", "The database is damaged. Restore it from a backup.")
    return StorageError("storage_failed", f"The database cannot be used: {failure}.")


def _explain_at(path: Path, failure: sqlite3.DatabaseError) -> StorageError:
    """The error for the command line. It names the file."""
    error = _explain(failure)
    if error.code == "unwritable":
        return _unwritable(path, failure)
    return StorageError(error.code, f"Cannot open {path}. {error.message}")

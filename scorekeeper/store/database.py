"""Connections and transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import StorageError
from .schema import migrate

Sql = sqlite3.Connection

LOCK_WAIT = 3.0
"""Seconds to wait for another program's lock: less than a page waits before it sends again."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._idle: list[Sql] = []
        # SQLite waits for a lock by sleeping, so our own writers queue here instead.
        self._writer = threading.Lock()
        try:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            # The file holds the secret behind every key. Its journal inherits this mode.
            if not path.exists():
                path.touch(mode=0o600)
        except OSError as failure:
            raise StorageError(
                "unwritable",
                f"Cannot keep games in {path.parent}: {failure.strerror}. "
                "Choose another folder with --data.",
            ) from failure
        with self.read() as sql:
            migrate(sql, path)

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

    def _borrow(self) -> Sql:
        try:
            return self._idle.pop()
        except IndexError:
            sql = sqlite3.connect(
                self.path, LOCK_WAIT, isolation_level=None, check_same_thread=False
            )
            sql.execute("PRAGMA synchronous = FULL")
            sql.execute("PRAGMA foreign_keys = ON")
            return sql


def _locked() -> StorageError:
    return StorageError("database_locked", "The database is busy or locked. Nothing was saved yet.")


def _explain(failure: sqlite3.DatabaseError) -> StorageError:
    name = getattr(failure, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return _locked()
    if name == "SQLITE_FULL":
        return StorageError("disk_full", "The server's disk is full. Free some space to carry on.")
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return StorageError("unwritable", "The folder of games cannot be written to. See --data.")
    return StorageError("storage_failed", f"The database cannot be used: {failure}.")

"""Brings a database up to date through numbered, forward-only migrations."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from .errors import StorageError

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


def migrate(sql: sqlite3.Connection, path: Path) -> None:
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise StorageError(
            "newer_database",
            f"{path} was written by a newer scorekeeper, and is untouched. Upgrade to open it.",
        )
    if 0 < version < len(MIGRATIONS):
        copy_to(sql, path.with_name(f"{path.stem}.format-{version}{path.suffix}"))
    sql.execute("PRAGMA journal_mode = WAL")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        steps = script.read_text(encoding="utf-8")
        sql.executescript(f"BEGIN IMMEDIATE; {steps}; PRAGMA user_version = {number}; COMMIT;")
    # Also a write at every start, so that a read-only folder is found before anyone plays.
    sql.execute(
        "INSERT INTO secret SELECT ? WHERE NOT EXISTS (SELECT 1 FROM secret)",
        (secrets.token_bytes(32),),
    )


def copy_to(sql: sqlite3.Connection, target: Path) -> None:
    """Write a consistent, private copy, even while games are being played."""
    target.touch(mode=0o600)
    with closing(sqlite3.connect(target)) as copy:
        sql.backup(copy)

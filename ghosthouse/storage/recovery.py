"""Recovers a damaged or missing database from its readable rows and the newest automatic backup."""

import contextlib
import sqlite3
from collections.abc import Callable
from pathlib import Path

from ..games.messages import InputError, TranslatableMessage
from .backup_file import read_backup, validate_snapshot
from .database import Database, MemoryDatabase, connect
from .merge import Snapshot, build_merge_statements, read_snapshot


def list_automatic_backups(backups_directory: Path) -> list[Path]:
    """Return the automatic backups, newest first."""
    return sorted(backups_directory.glob("ghosthouse-????-??-??.zip"), reverse=True)


def recover_database(
    database: Database,
    damaged_path: Path | None,
    backups_directory: Path,
    report: Callable[[TranslatableMessage], None],
) -> None:
    """Repopulate the empty `database` from `damaged_path` and the newest backup in `backups_directory`.

    It uses one transaction, so that a killed process cannot leave a partial recovery.
    """
    merged = MemoryDatabase()
    # The damaged file goes first, since its rows are newer than the backup's.
    if damaged_path and (snapshot := _read_intact_rows(damaged_path)):
        merged.write(*build_merge_statements(merged, snapshot))
    cause = TranslatableMessage("Backup", "There was no backup to repair it from.")
    for path in list_automatic_backups(backups_directory):
        with contextlib.suppress(InputError):
            merged.write(*build_merge_statements(merged, read_backup(path).snapshot))
            cause = TranslatableMessage(
                "Backup", "People, games and stars were brought back from “{name}”."
            ).with_arguments(name=path.name)
            break
    recovered = read_snapshot(merged.connection)
    if recovered != Snapshot():
        database.write(*build_merge_statements(database, recovered))
        if not damaged_path:
            report(cause)
    if damaged_path:
        message = TranslatableMessage("Files", "“{name}” was damaged, and is kept as “{kept}”. {cause}")
        report(message.with_arguments(name=database.path.name, kept=damaged_path.name, cause=cause))


def _read_intact_rows(path: Path) -> Snapshot | None:
    try:
        with contextlib.closing(connect(path)) as connection:
            connection.execute("PRAGMA writable_schema = ON")  # otherwise SQLite rejects a truncated file outright
            snapshot = read_snapshot(connection, skips_damage=True)
        validate_snapshot(snapshot)
    except sqlite3.Error:
        return None
    return snapshot

"""The format of a backup: a ZIP archive with a manifest, the database, the houses and the unfinished games."""

import contextlib
import io
import sqlite3
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from ..games.messages import InputError, TranslatableMessage
from . import versioned
from .atomic import write_bytes
from .database import FILE_NAME as DATABASE_FILE
from .database import MemoryDatabase, connect
from .merge import Snapshot, read_snapshot
from .migrations import APPLICATION_ID, migrate_schema
from .tables import build_insert
from .text_files import UnreadableFileError

VERSION = 1
MAX_BACKUP_BYTES = 1_000_000_000  # uncompressed
SAVE_FILES = ("closest-ghost.ghost", "boo-who.json", "boo-who-timer.json", "boo-who-alone.json", "house-draft.json")

_MANIFEST_FILE = "ghosthouse-backup.json"
_NOT_A_BACKUP = TranslatableMessage("Backup", "It is not a Ghosthouse backup.")
_DAMAGED = TranslatableMessage("Backup", "The backup is damaged or incomplete.")


class SavedFile(NamedTuple):
    text: str
    modified_at: float


class Backup(NamedTuple):
    snapshot: Snapshot
    files: Mapping[str, SavedFile]  # by path within the data directory


class _Manifest(msgspec.Struct):
    modified_at: dict[str, Annotated[float, msgspec.Meta(ge=-1e12, le=1e12)]]  # by file


def write_backup(path: Path, database_bytes: bytes, files: Mapping[str, SavedFile]) -> None:
    """Atomically write a backup of `database_bytes` and `files` to `path`. Raise `OSError` if the write fails."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        manifest = _Manifest(modified_at={name: file.modified_at for name, file in files.items()})
        archive.writestr(_MANIFEST_FILE, versioned.encode(VERSION, manifest))
        archive.writestr(DATABASE_FILE, database_bytes)
        for name, file in files.items():
            archive.writestr(name, file.text.encode(errors="replace"))
    write_bytes(path, buffer.getvalue())


def is_backup(path: Path) -> bool:
    """Return whether `path` starts with a backup's signature, even if the rest is damaged.

    Raise `OSError` if it cannot be read.
    """
    with path.open("rb") as file:
        header = file.read(128)
    return header.startswith(b"PK") and _MANIFEST_FILE.encode() in header


def read_backup(path: Path) -> Backup:
    """Return the validated backup at `path`. Raise `InputError` if it is unreadable or invalid."""
    try:
        has_backup_header = is_backup(path)
    except OSError as error:
        raise UnreadableFileError(error) from error
    try:
        with zipfile.ZipFile(path) as archive:
            has_backup_header = _MANIFEST_FILE in archive.namelist()
            if sum(member.file_size for member in archive.infolist()) > MAX_BACKUP_BYTES and has_backup_header:
                raise InputError(
                    TranslatableMessage("Files", "It is larger than {size} MB.").with_arguments(
                        size=MAX_BACKUP_BYTES // 10**6
                    )
                )
            manifest = versioned.decode(archive.read(_MANIFEST_FILE).decode(), _Manifest, VERSION)
            files = {name: SavedFile(archive.read(name).decode(), time) for name, time in manifest.modified_at.items()}
            return Backup(_read_database(archive.read(DATABASE_FILE)), files)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, sqlite3.Error, KeyError, ValueError, EOFError, OSError, RuntimeError):
        raise InputError(_DAMAGED if has_backup_header else _NOT_A_BACKUP) from None


def validate_snapshot(snapshot: Snapshot) -> None:
    """Raise `sqlite3.Error` if a row violates the schema."""
    MemoryDatabase().write(*(build_insert(row_type, rows) for row_type, rows in snapshot.iter_tables()))


def _read_database(data: bytes) -> Snapshot:
    if not data:
        raise InputError(_DAMAGED)
    with contextlib.closing(connect()) as connection:
        connection.deserialize(data)
        if connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            raise InputError(_NOT_A_BACKUP)
        migrate_schema(connection)
        snapshot = read_snapshot(connection)
    validate_snapshot(snapshot)
    return snapshot

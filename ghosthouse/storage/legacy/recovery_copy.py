"""Reads a recovery copy of release 1.2.0: a directory with the files that could not be saved to a full disk."""

from collections.abc import Callable
from pathlib import Path

from ...games.messages import TranslatableMessage
from ..backup_file import SAVE_FILES, Backup, SavedFile
from ..text_files import UnreadableFileError, read_utf8_text
from .importer import LegacyReader


def read_recovery_copy(directory: Path, report: Callable[[TranslatableMessage], None]) -> Backup:
    """Return the files in `directory` as a `Backup`. Raise `InputError` if `directory` cannot be listed."""
    try:
        paths = [path for path in directory.iterdir() if path.name in SAVE_FILES]
        paths += sorted(directory.glob("houses/*.toml"))
        files = {
            path.relative_to(directory).as_posix(): SavedFile(read_utf8_text(path), path.stat().st_mtime)
            for path in paths
        }
    except OSError as error:
        raise UnreadableFileError(error) from error
    return Backup(LegacyReader(directory, report).snapshot, files)

"""Atomic file writes."""

import errno
import os
import time
from pathlib import Path

from PySide6.QtCore import QFileDevice, QIODevice, QSaveFile

# On Windows, a virus scanner or indexer briefly locks a file after each change.
RETRY_DELAYS_SECONDS = (0.05, 0.2)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode("utf-8", errors="replace"))


def write_bytes(path: Path, data: bytes) -> None:
    """Atomically replace `path` with `data`. The parent directory must exist.

    Raise `OSError` on failure, leaving the previous content unchanged.
    """
    for delay_seconds in RETRY_DELAYS_SECONDS:
        if _write_temporary_file(path, data).commit():
            return
        time.sleep(delay_seconds)
    if not (file := _write_temporary_file(path, data)).commit():
        raise _create_os_error(file)


def _write_temporary_file(path: Path, data: bytes) -> QSaveFile:
    """Return an uncommitted `QSaveFile` for `path` that contains `data`."""
    file = QSaveFile(str(path))
    # A full disk may be reported only on flush, and older Qt versions commit despite that error.
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.flush()):
        error = _create_os_error(file)
        file.cancelWriting()
        raise error
    return file


def _create_os_error(file: QSaveFile) -> OSError:
    """Return an `OSError` for the failure of `file`. The errno is inferred, because Qt does not expose it."""
    path = Path(file.fileName())
    if not path.parent.is_dir():
        return FileNotFoundError(errno.ENOENT, file.errorString())
    if path.is_dir():
        return IsADirectoryError(errno.EISDIR, file.errorString())
    if any(candidate.exists() and not os.access(candidate, os.W_OK) for candidate in (path, path.parent)):
        return PermissionError(errno.EACCES, file.errorString())
    is_disk_full = file.error() == QFileDevice.FileError.ResourceError
    return OSError(errno.ENOSPC if is_disk_full else errno.EIO, file.errorString())

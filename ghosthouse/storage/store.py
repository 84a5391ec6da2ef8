"""The data directory: its single-writer lock, and recovery from unreadable or damaged files."""

import contextlib
import errno
import itertools
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLockFile

from .. import log
from ..games.messages import InputError, NewerVersionError, TranslatableMessage
from .atomic import RETRY_DELAYS_SECONDS, write_text
from .text_files import MAX_FILE_BYTES, UnreadableFileError, read_utf8_text

T = TypeVar("T")
_LOCK_TIMEOUT_MS = 50  # another process may have created the lock file but not locked it yet
_FALLBACK_SUFFIX = "-spare"


class Store:
    """Reads and writes the files of the data directory. Load errors are passed to `report_error`, not raised."""

    def __init__(self, directory: Path, report_error: Callable[[TranslatableMessage], None]) -> None:
        self.directory = directory
        self._report_error = report_error
        self._lock = QLockFile(str(directory / "running.lock"))
        self._lock.setStaleLockTime(0)  # stale only when its process has exited, regardless of age
        self._fallback_names: dict[str, str] = {}  # replacements for files that must not be modified

    def report_error(self, message: TranslatableMessage) -> None:
        """Log `message`, and pass it to the constructor's `report_error` callback."""
        log.get_logger("storage").warning("%s", message, stacklevel=2)
        self._report_error(message)

    def try_acquire_lock(self) -> bool:
        """Create the directory and try to acquire its lock. Return False only if another process holds the lock."""
        if self._lock.isLocked():
            return True
        try:
            self.directory.mkdir(parents=True, exist_ok=True)
        except OSError:
            return True
        if self._lock.tryLock(_LOCK_TIMEOUT_MS) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        # Qt never treats an empty lock file, or one from another host, as stale. Removal fails while a process holds
        # it.
        if self._lock.removeStaleLockFile() and self._lock.tryLock(0):
            return True
        # In a read-only directory a stale lock cannot be removed, but no process can overwrite files either.
        return not os.access(self.directory, os.W_OK)

    def release_lock(self) -> None:
        self._lock.unlock()

    def get_path(self, name: str) -> Path:
        return self.directory / self._fallback_names.get(name, name)

    def load(self, name: str, parse: Callable[[str], T]) -> T | None:
        """Return file `name` parsed by `parse`, or None if it is missing or unusable.

        `parse` must raise `InputError` for damaged content, or its subclass `NewerVersionError`.
        """
        path = self.get_path(name)
        try:
            loaded = parse(read_with_retries(path))
        except UnreadableFileError as error:
            return None if error.missing else self._load_fallback_file(name, parse, _FALLBACK_SUFFIX, error)
        except NewerVersionError as error:
            return self._load_fallback_file(name, parse, "-older", error)
        except InputError as error:
            if not (backup_path := rename_to_unused_name(path, f"{path.name}.damaged-{{}}")):
                return self._load_fallback_file(name, parse, _FALLBACK_SUFFIX, error)
            message = TranslatableMessage("Files", "“{name}” was damaged, and is kept as “{kept}”. {cause}")
            self.report_error(message.with_arguments(name=path.name, kept=backup_path.name, cause=error.message))
            return None
        fallback_path = path.with_stem(path.stem + _FALLBACK_SUFFIX)
        if os.path.lexists(fallback_path) and (
            backup_path := rename_to_unused_name(fallback_path, f"{fallback_path.stem}-{{}}{fallback_path.suffix}")
        ):
            recovered_message = TranslatableMessage(
                "Files", "“{name}” opens again. What was saved meanwhile is kept as {kept}"
            )
            self.report_error(recovered_message.with_arguments(name=path.name, kept=str(backup_path)))
        return loaded

    def _load_fallback_file(self, name: str, parse: Callable[[str], T], suffix: str, error: InputError) -> T | None:
        """Leave file `name` unchanged, report `error` once, and redirect this process's reads and writes to a sibling
        file whose stem ends in `suffix`.

        Return the sibling's parsed content, or None.
        """
        path = self.get_path(name)
        if name not in self._fallback_names:
            message = TranslatableMessage("Files", "“{name}” cannot be opened, and is left unchanged. {cause}")
            self.report_error(message.with_arguments(name=path.name, cause=error.message))
        self._fallback_names[name] = str(path.with_stem(path.stem + suffix).relative_to(self.directory))
        # If the fallback file is also unreadable, the whole directory is inaccessible.
        return None if path.stem.endswith(_FALLBACK_SUFFIX) else self.load(name, parse)

    def write(self, name: str, text: str) -> None:
        """Atomically write `text` to file `name` unless it already has that content. Raise `OSError` on failure."""
        if not self.try_acquire_lock():
            raise PermissionError(errno.EACCES, "the data directory is locked by another process")
        path = self.get_path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if not _has_content(path, text):
            write_text(path, text)


def _has_content(path: Path, text: str) -> bool:
    try:
        return path.read_bytes() == text.encode(errors="replace")
    except OSError:
        return False


def read_with_retries(path: Path, max_bytes: int = MAX_FILE_BYTES) -> str:
    for delay_seconds in RETRY_DELAYS_SECONDS:
        try:
            return read_utf8_text(path, max_bytes)
        except UnreadableFileError as error:
            if error.missing:
                raise
        time.sleep(delay_seconds)
    return read_utf8_text(path, max_bytes)


def rename_to_unused_name(path: Path, pattern: str) -> Path | None:
    """Rename `path` to `pattern`, with `{}` replaced by the first unused number. Return the new path, or None on
    failure.
    """
    for delay_seconds in (0, *RETRY_DELAYS_SECONDS):
        time.sleep(delay_seconds)
        candidates = (path.with_name(pattern.replace("{}", str(number))) for number in itertools.count(1))
        with contextlib.suppress(OSError):
            return path.rename(next(name for name in candidates if not name.exists()))
    return None

"""Scheduling of all save file writes, with retries until each succeeds."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from .. import log
from .store import Store

SAVE_DELAY_MS = 700  # longer than the interval between keystrokes
RETRY_DELAY_MS = 3000


class SaveHandle(NamedTuple):
    """Callbacks that the owner of a registered file calls when its state changes."""

    save_now: Callable[[], bool]  # returns whether the file was written
    save_later: Callable[[], None]  # coalesces rapid changes, such as typing


class Saver(QObject):
    """Writes save files and retries on failure. A write error is stored in `failure` instead of being raised."""

    failure_changed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.failure: OSError | None = None
        self._store = store
        self._pending_commit: Callable[[], None] | None = None
        self._one_off_files: dict[str, str] = {}
        self._dirty_files: dict[str, Callable[[], str]] = {}
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.flush)

    def register(self, name: str, serialize: Callable[[], str]) -> SaveHandle:
        """Return the handle for file `name`. `serialize` is called at each write to get the current content."""
        return SaveHandle(partial(self._save_now, name, serialize), partial(self._save_later, name, serialize))

    def write(self, name: str, text: str) -> bool:
        """Write a one-off file, such as an archived game, and return whether it was written.

        One-off files are written in order and before registered files, which may hold the only other copy of the data.
        """
        self._one_off_files[name] = text
        self.flush()
        return name not in self._one_off_files

    def commit_before_file_writes(self, commit: Callable[[], None]) -> None:
        """Call `commit` now and at each retry until it stops raising `OSError`, deferring all file writes until then.

        An unfinished game's save file is therefore never overwritten before its result is in the database.
        """
        self._pending_commit = commit
        self.flush()

    @property
    def has_pending_commit(self) -> bool:
        return self._pending_commit is not None

    @property
    def pending_one_off_files(self) -> Mapping[str, str]:
        """The contents of the one-off files that could not be written yet, by name."""
        return self._one_off_files

    @property
    def pending_file_names(self) -> set[str]:
        """The names of all files with unwritten changes."""
        return {*self._one_off_files, *self._dirty_files}

    def remove(self, name: str) -> None:
        """Delete the one-off file `name` and cancel its pending write. Raise `OSError` on failure."""
        self._one_off_files.pop(name, None)
        self._store.get_path(name).unlink(missing_ok=True)

    def flush(self) -> bool:
        """Write all pending files, and return whether all writes succeeded."""
        failure = self._run_pending_commit() or self._write_one_off_files() or self._write_dirty_files()
        if failure:
            self._timer.start(RETRY_DELAY_MS)
        else:
            self._timer.stop()
        previous_failure, self.failure = self.failure, failure
        if bool(previous_failure) != bool(failure):
            logger = log.get_logger("storage")
            if failure:
                logger.warning(
                    "Write failed; retrying every %d ms", RETRY_DELAY_MS, exc_info=failure, extra=log.NO_SECRETS
                )
            else:
                logger.info("All pending writes succeeded", extra=log.NO_SECRETS)
            self.failure_changed.emit()
        return failure is None

    def get_pending_contents(self) -> dict[str, str]:
        """Return the text of each pending file, by name."""
        return self._one_off_files | {name: serialize() for name, serialize in self._dirty_files.items()}

    def _save_now(self, name: str, serialize: Callable[[], str]) -> bool:
        self._dirty_files[name] = serialize
        self.flush()
        return name not in self._dirty_files

    def _save_later(self, name: str, serialize: Callable[[], str]) -> None:
        self._dirty_files[name] = serialize
        # Do not restart the timer, or continuous typing would postpone the write indefinitely.
        if not self._timer.isActive():
            self._timer.start(SAVE_DELAY_MS)

    def _run_pending_commit(self) -> OSError | None:
        if commit := self._pending_commit:
            try:
                commit()
            except OSError as error:
                self._pending_commit = commit
                return error
            self._pending_commit = None
        return None

    def _write_one_off_files(self) -> OSError | None:
        for name, text in list(self._one_off_files.items()):
            try:
                self._store.write(name, text)
            except OSError as error:
                return error
            del self._one_off_files[name]
        return None

    def _write_dirty_files(self) -> OSError | None:
        """Write every dirty file, continuing after an `OSError`. Return the last error, or None."""
        failure = None
        for name in list(self._dirty_files):
            serialize = self._dirty_files.pop(name)
            try:
                self._store.write(name, serialize())
            except OSError as error:
                self._dirty_files[name], failure = serialize, error
        return failure

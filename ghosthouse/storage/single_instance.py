"""Single-instance IPC: a second launch forwards its request as a file in a directory that the first watches."""

import contextlib
import errno
import os
import sys
import time
from pathlib import Path

import msgspec
from msgspec import Struct
from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from ..games.messages import InputError
from . import versioned
from .atomic import write_text
from .store import Store
from .text_files import UnreadableFileError, read_utf8_text

_VERSION = 1
_TIMEOUT_SECONDS = 30
_RETRY_DELAY_MS = 100


class LaunchRequest(Struct, frozen=True):
    """A command-line request. The default value only activates the window."""

    game: str = ""
    file: str = ""
    timer: versioned.Count = 0  # seconds
    solo: bool = msgspec.field(default=False, name="alone")


def forward_to_running_instance(store: Store, request: LaunchRequest) -> bool:
    """Forward `request` and return whether a running instance received it.

    If none is running, or it exits meanwhile, this process acquires the lock and the result is False. Raise `OSError`
    if the running instance cannot be reached.
    """
    if store.try_acquire_lock():
        return False
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(-1)  # otherwise the window only flashes in the taskbar
    file = store.directory / "inbox" / f"{time.time_ns()}-{os.getpid()}.json"
    file.parent.mkdir(exist_ok=True)
    write_text(file, versioned.encode(_VERSION, request))
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    try:
        while file.exists():
            if store.try_acquire_lock():
                return False
            if time.monotonic() > deadline:
                raise TimeoutError(errno.ETIMEDOUT, "the running instance did not respond")
        return True
    finally:
        file.unlink(missing_ok=True)


class LaunchRequestWatcher(QObject):
    received = Signal(object)

    def __init__(self, data_directory: Path) -> None:
        super().__init__()
        self._directory = data_directory / "inbox"
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._process_requests)

    def start(self) -> None:
        with contextlib.suppress(OSError):
            self._directory.mkdir(exist_ok=True)
            self._watcher.addPath(str(self._directory))
            self._process_requests()

    def _process_requests(self) -> None:
        for path in sorted(self._directory.glob("*.json")):
            is_recent = False
            try:
                is_recent = time.time() - path.stat().st_mtime < _TIMEOUT_SECONDS
                text = read_utf8_text(path)
                path.unlink()
                request = versioned.decode(text, LaunchRequest, _VERSION)
            except (OSError, UnreadableFileError):
                if is_recent:  # a virus scanner may hold the file, and no further change signal will arrive
                    QTimer.singleShot(_RETRY_DELAY_MS, self, self._process_requests)
                    return
                continue
            except InputError:
                continue
            if is_recent:
                self.received.emit(request)

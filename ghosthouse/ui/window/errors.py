"""Logs uncaught exceptions and notifies the player, while the application keeps running."""

import asyncio
import sys
import threading
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from ... import log
from ..shared.tasks import TaskOwner
from ..shared.text import translate

_logger = log.get_logger("ui")


class ErrorReporter:
    def __init__(self, window: QWidget, log_directory: Path) -> None:
        self._window = window
        self._log_directory = log_directory
        self._tasks = TaskOwner()
        self._reported_tracebacks: set[str] = set()
        self._dialog_task: asyncio.Task[object] | None = None

    def install_hooks(self, loop: asyncio.AbstractEventLoop) -> None:
        """Configure the log, and route the uncaught exceptions of slots, threads and `loop` to `report_error`."""
        log.configure_logging(self._log_directory)
        sys.excepthook = lambda error_type, error, traceback: self.report_error(error)
        threading.excepthook = lambda failure: loop.call_soon_threadsafe(
            self.report_error, failure.exc_value or Exception()
        )
        loop.set_exception_handler(self._on_task_failed)

    def report_error(self, error: BaseException) -> None:
        """Log `error`, and show a dialog unless one is open or the same traceback has had one."""
        _logger.info("Qt %s, Python %s", qVersion(), sys.version.split()[0], extra=log.NO_SECRETS)
        _logger.error("Uncaught exception", exc_info=error)
        # An exception in a paint event recurs with every frame.
        traceback = log.format_traceback(error, include_messages=False)
        if traceback not in self._reported_tracebacks and (self._dialog_task is None or self._dialog_task.done()):
            self._reported_tracebacks.add(traceback)
            self._dialog_task = self._tasks.start(self._show_dialog())

    def _on_task_failed(self, loop: asyncio.AbstractEventLoop, context: Mapping[str, object]) -> None:
        error = context.get("exception")
        # asyncio's own message can hold the repr of a callback's arguments.
        self.report_error(error if isinstance(error, BaseException) else RuntimeError(context.get("message")))

    async def _show_dialog(self) -> None:
        from ..shared import dialogs

        text = translate("Errors", "Something went wrong, but your game is still here. Details are in {file}")
        log_path = self._log_directory / log.FILE_NAME
        await dialogs.show_message(self._window, translate("Errors", "A bump in the night"), text.format(file=log_path))

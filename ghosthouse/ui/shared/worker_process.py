"""Client of a worker subprocess that exchanges msgspec structs as JSON lines. `worker_io` is the other side."""

import logging
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from PySide6.QtCore import QObject, QProcess, QProcessEnvironment

from ... import paths
from ...log import NO_SECRETS
from ...worker_io import encode_message

_RequestT = TypeVar("_RequestT", bound=msgspec.Struct)
_ReplyT = TypeVar("_ReplyT", bound=msgspec.Struct)

_KILL_TIMEOUT_MS = 2000  # a kill takes a few milliseconds, and Qt warns about a process that is not waited for


def build_worker_command(module_name: str, frozen_option: str) -> list[str]:
    """Return the command that runs `module_name`. A frozen build runs its own executable with `frozen_option`."""
    return [sys.executable, frozen_option] if getattr(sys, "frozen", False) else [sys.executable, "-m", module_name]


class WorkerProcess(QObject, Generic[_RequestT, _ReplyT]):
    """A restartable worker, which is terminated when this object is destroyed. Its standard error goes to `logger`.

    `on_exit` receives a technical description of the cause when the worker fails to start or exits, except by `stop`.
    With `shutdown_timeout_ms`, the worker has that long to exit after its input closes, before it is killed.
    """

    def __init__(
        self,
        parent: QObject,
        command: list[str],
        decoder: msgspec.json.Decoder[_ReplyT],
        logger: logging.Logger,
        on_reply: Callable[[_ReplyT], None],
        on_exit: Callable[[str], None],
        shutdown_timeout_ms: int = 0,
    ) -> None:
        super().__init__(parent)
        self.process: QProcess | None = None
        self.has_secrets = True  # whether the worker's output may depend on a Boo Who? deal; see `log`
        self._command, self._decoder, self._logger = command, decoder, logger
        self._on_reply, self._on_exit = on_reply, on_exit
        self._shutdown_timeout_ms = shutdown_timeout_ms
        self._last_error_line = ""

    @property
    def is_running(self) -> bool:
        return self.process is not None

    def start(self) -> None:
        """Start the worker unless it is running. A failure may call `on_exit` before this returns."""
        if self.process is not None:
            return
        process = self.process = QProcess(self)
        self._last_error_line = ""
        if not getattr(sys, "frozen", False):
            # `-m` searches the working directory first, so the worker imports this copy of the package.
            process.setWorkingDirectory(str(Path(paths.__file__).parent.parent))
            environment = QProcessEnvironment.systemEnvironment()
            environment.remove("PYTHONSAFEPATH")
            process.setProcessEnvironment(environment)
        process.readyReadStandardOutput.connect(self._read_replies)
        process.readyReadStandardError.connect(self._log_standard_error)
        process.errorOccurred.connect(self._on_process_ended)
        process.finished.connect(self._on_process_ended)
        self._destroyed_connection = self.destroyed.connect(partial(_terminate, process, self._shutdown_timeout_ms))
        process.start(self._command[0], self._command[1:])

    def send(self, request: _RequestT) -> None:
        """Write `request` to the worker. It is discarded if the worker is not running."""
        if self.process is not None:
            self.process.write(encode_message(request))

    def kill(self) -> None:
        """Kill the worker without waiting. `on_exit` follows."""
        if self.process is not None:
            self.process.kill()

    def stop(self) -> None:
        """Terminate the worker and wait for it. No callback follows."""
        if (process := self.process) is not None:
            _terminate(process, self._shutdown_timeout_ms)
            self._log_standard_error()
            self.process = None
            QObject.disconnect(self._destroyed_connection)
            process.deleteLater()

    def _read_replies(self) -> None:
        while self.process is not None and self.process.canReadLine():
            line = bytes(self.process.readLine().data())
            try:
                reply = self._decoder.decode(line)
            except (msgspec.DecodeError, UnicodeError) as error:  # libraries print to standard output too
                self._logger.info("Ignored output %r: %s", line, error, extra=self._get_log_extra())
            else:
                self._on_reply(reply)

    def _log_standard_error(self) -> None:
        if self.process is None:
            return
        if text := bytes(self.process.readAllStandardError().data()).decode(errors="replace").strip():
            self._last_error_line = text.splitlines()[-1]
            self._logger.warning("Standard error: %s", text, extra=self._get_log_extra())

    def _get_log_extra(self) -> dict[str, bool] | None:
        return None if self.has_secrets else NO_SECRETS

    def _on_process_ended(self) -> None:
        if (process := self.process) is None:
            return
        if process.error() == QProcess.ProcessError.UnknownError:
            status = f"The worker stopped with exit code {process.exitCode()}."
        else:
            status = process.errorString()
        _terminate(process, self._shutdown_timeout_ms)
        self._read_replies()  # a write error can be reported before the worker's last replies are read
        if self.process is process:
            self.stop()
            self._logger.warning("%s", status, extra=NO_SECRETS)
            self._on_exit(f"{status} {self._last_error_line}".strip())


def _terminate(process: QProcess, shutdown_timeout_ms: int) -> None:
    process.blockSignals(True)
    if shutdown_timeout_ms and process.state() != QProcess.ProcessState.NotRunning:
        process.closeWriteChannel()
        process.waitForFinished(shutdown_timeout_ms)
    if process.state() != QProcess.ProcessState.NotRunning:
        process.kill()
        process.waitForFinished(_KILL_TIMEOUT_MS)

"""Diagnostic log: a rotating file in the data directory, with one logger per subsystem.

A hunter can open the file, and any message, argument or exception value could name a card of a Boo Who? deal. So after
`enable_redaction` a record keeps only its source location, exception types and stack frames, unless the caller passes
`extra=NO_SECRETS`. The message of an exception that passed through Boo Who? code is never written.
"""

import contextlib
import logging
import os
import sys
import traceback
from pathlib import Path
from typing import Literal

from . import __version__

FILE_NAME = "ghosthouse.log"
MAX_FILE_BYTES = 200_000
# Pass as `extra` for a record whose message and arguments cannot depend on a deal.
NO_SECRETS = {"has_secrets": False}

_REDACTED = "<redacted>"
_MAX_RECORD_CHARACTERS = 20_000

_root_logger = logging.getLogger("ghosthouse")
# Neither a library's root handler nor `logging.lastResort` may receive a record, since they do not redact.
_root_logger.propagate = False
_root_logger.addHandler(logging.NullHandler())
_is_redaction_enabled = False


def get_logger(subsystem: Literal["ui", "storage", "engine", "speech"]) -> logging.Logger:
    return _root_logger.getChild(subsystem)


def configure_logging(directory: Path) -> None:
    """Write records to `FILE_NAME` in `directory`, and errors to standard error too. Performs no I/O itself."""
    logging.raiseExceptions = False  # a failed write would print the exception being handled, unredacted
    file_handler, stderr_handler = _OnDemandFileHandler(directory / FILE_NAME), logging.StreamHandler()
    stderr_handler.setLevel(logging.ERROR)
    for handler in list(_root_logger.handlers):
        _root_logger.removeHandler(handler)
    for handler in (file_handler, stderr_handler):
        handler.setFormatter(_RedactingFormatter())
        _root_logger.addHandler(handler)
    _root_logger.setLevel(logging.INFO)


def enable_redaction() -> None:
    """Omit messages from all later records that lack `extra=NO_SECRETS`.

    Call before a deal is created or loaded. Redaction lasts until exit, since caches and tasks outlive a round.
    """
    global _is_redaction_enabled
    _is_redaction_enabled = True


def format_traceback(error: BaseException, include_messages: bool) -> str:
    """Return the frames and type of `error` and of each chained exception, the original cause first."""
    chain: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in chain:
        chain.insert(0, cause)
        cause = cause.__cause__ or cause.__context__
    frames = [frame for cause in chain for frame, _ in traceback.walk_tb(cause.__traceback__)]
    if any("boo_who" in frame.f_globals.get("__name__", "").split(".") for frame in frames):
        include_messages = False
    lines = []
    for cause in chain:
        lines.append("Traceback (most recent call last):")
        for frame, line_number in traceback.walk_tb(cause.__traceback__):
            file_name = "/".join(Path(frame.f_code.co_filename).parts[-2:])
            lines.append(f"  {file_name}:{line_number} in {frame.f_code.co_name}")
        lines.append(_format_exception(cause, include_messages))
    return "\n".join(lines)


def _format_exception(error: BaseException, include_message: bool) -> str:
    if include_message:
        return "".join(traceback.format_exception_only(error)).rstrip()
    # The system's text for an error number is the same for every deal.
    reason = f" ({os.strerror(error.errno)})" if isinstance(error, OSError) and isinstance(error.errno, int) else ""
    return f"{type(error).__name__}: {_REDACTED}{reason}"


class _RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        include_values = not (_is_redaction_enabled and getattr(record, "has_secrets", True))
        message = record.getMessage() if include_values else _REDACTED
        origin = f"{record.name} {record.filename}:{record.lineno} [{__version__} {sys.platform}]"
        text = f"{self.formatTime(record)} {record.levelname} {origin} {message}"
        if record.exc_info and (error := record.exc_info[1]) is not None:
            text += "\n" + format_traceback(error, include_values)
        if len(text) > _MAX_RECORD_CHARACTERS:
            text = f"{text[: _MAX_RECORD_CHARACTERS // 2]}\n[...]\n{text[-_MAX_RECORD_CHARACTERS // 2 :]}"
        return text


class _OnDemandFileHandler(logging.Handler):
    """Handler that opens the file for each record.

    Startup therefore performs no log I/O, and logging resumes once a full disk has free space.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        handler = RotatingFileHandler(
            self._path, maxBytes=MAX_FILE_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace", delay=True
        )
        handler.setFormatter(self.formatter)
        with contextlib.suppress(OSError), contextlib.closing(handler):
            handler.emit(record)

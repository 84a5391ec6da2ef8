"""The diagnostic log: its content, its limits, and the redaction of Boo Who? deals."""

import asyncio
import errno
import logging
import os
import re
import sys
import threading
from pathlib import Path

import msgspec
import pytest
from PySide6.QtCore import QObject

from ghosthouse import log
from ghosthouse.games.boo_who.deal import Deal
from ghosthouse.ui.shared.worker_process import WorkerProcess
from ghosthouse.ui.window.errors import ErrorReporter

logger = log.get_logger("ui")


@pytest.fixture(autouse=True)
def log_path(data_directory, monkeypatch):
    """The log file of a process that has not opened Boo Who?"""
    monkeypatch.setattr(log, "_is_redaction_enabled", False)
    monkeypatch.setattr(logging, "raiseExceptions", True)
    monkeypatch.setattr(logger.parent, "handlers", [])
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    data_directory.mkdir(exist_ok=True)
    log.configure_logging(data_directory)
    return data_directory / log.FILE_NAME


def raise_error(error):
    raise error


def log_exception(function, *arguments):
    try:
        function(*arguments)
    except Exception:
        logger.exception("Failed")


def test_configure_logging_creates_no_file(log_path):
    assert not log_path.exists()


def test_exception_is_logged_with_message_and_frames(log_path):
    # This removes pytest's handlers, which would put the lone surrogate into a report that xdist cannot serialize.
    log.configure_logging(log_path.parent)
    log_exception(raise_error, ValueError("level 7 \ud83d"))
    assert re.search(r"ERROR ghosthouse\.ui .*in raise_error\nValueError: level 7", log_path.read_text(), re.DOTALL)


def test_log_rotates_at_max_size(log_path):
    for index in range(60):
        logger.warning("%s record %d", "x" * 100_000, index)
    sizes = [path.stat().st_size for path in log_path.parent.iterdir()]
    assert (len(sizes), max(sizes) <= log.MAX_FILE_BYTES) == (2, True)
    assert log_path.read_text().endswith("record 59\n")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_logging_on_full_disk_is_silent_then_resumes(log_path, capsys):
    log_path.symlink_to("/dev/full")
    logger.warning("lost")
    log_path.unlink()
    logger.warning("written")
    assert (log_path.read_text().split()[-1], capsys.readouterr().err) == ("written", "")


def test_logging_to_missing_directory_is_silent(log_path, capsys):
    log_path.parent.rmdir()
    logger.warning("lost")
    assert capsys.readouterr().err == ""


def test_exception_in_boo_who_code_is_redacted_before_redaction_is_enabled(log_path):
    log_exception(lambda: Deal((1950, 1961), year=31337).evil_character)
    assert "in evil_character\nValueError: <redacted>\n" in log_path.read_text()


def test_redacted_os_error_keeps_system_reason(log_path):
    log.enable_redaction()
    log_exception(raise_error, OSError(errno.ENOENT, "Cora", "cora.ogg"))
    assert log_path.read_text().endswith(f"FileNotFoundError: <redacted> ({os.strerror(errno.ENOENT)})\n")


async def test_log_after_opening_boo_who_is_independent_of_secret_values(
    window, qt_event_loop, data_directory, log_path, capsys
):
    ErrorReporter(window, data_directory).install_hooks(qt_event_loop)
    window.show_boo_who()

    async def fail_task(secret):
        error = KeyError(secret)
        error.add_note(str(secret))
        try:
            raise error
        except KeyError:
            raise ExceptionGroup(str(secret), [error]) from error

    outputs = []
    for secret in ("Cora", "Library", 1961, Deal((1950, 1961), 1961, (0, 1), room=2)):
        await asyncio.wait([window.tasks.start(fail_task(secret))])
        qt_event_loop.call_exception_handler({"message": f"Exception in callback show({secret})"})
        sys.excepthook(KeyError, KeyError(secret), None)
        logger.warning(f"Formatted by the caller: {secret}")
        log.get_logger("storage").warning("Cannot save %s", secret)
        outputs.append(re.sub(r"(?m)^[\d-]+ [\d:,]+ ", "", log_path.read_text() + capsys.readouterr().err))
        log_path.unlink()
    assert len(set(outputs)) == 1
    assert outputs[0].count("in fail_task\nKeyError: <redacted>") == 2  # the file and standard error


@pytest.mark.parametrize("has_secrets", [False, True])
async def test_worker_output_is_logged_unless_it_has_secrets(run_async, log_path, has_secrets):
    log.enable_redaction()
    parent, exit_causes = QObject(), asyncio.Queue()
    command = [sys.executable, "-c", "print('Library'); raise KeyError('Cora')"]
    decoder = msgspec.json.Decoder(int)
    worker = WorkerProcess(parent, command, decoder, log.get_logger("speech"), print, exit_causes.put_nowait)
    worker.has_secrets = has_secrets
    worker.start()
    await exit_causes.get()
    text = log_path.read_text()
    assert ("Cora" in text, "Library" in text, "exit code 1" in text) == (not has_secrets, not has_secrets, True)

import asyncio
import errno
import inspect
import sqlite3
import sys
from types import SimpleNamespace

import pytest
import qasync
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QFont

from ghosthouse.storage import database, saver, store
from ghosthouse.ui.boo_who.clock import wake_lock
from ghosthouse.ui.closest_ghost.play.computer import ComputerPlayer
from ghosthouse.ui.shared import theme
from ghosthouse.ui.shared.app_context import AppContext
from ghosthouse.ui.window import application
from ghosthouse.ui.window.main_window import MainWindow
from tests.support.speech import capture_speech
from tests.support.widgets import process_pending_events


@pytest.fixture(scope="session", autouse=True)
def default_fonts(qapp):
    """On Windows, the offscreen platform would take the first font in alphabetical order. Wine has only Noto."""
    if sys.platform == "win32":
        QFont.insertSubstitutions(qapp.font().family(), ["Segoe UI", "Noto Sans"])
        QFont.insertSubstitution("Georgia", "Noto Serif")


@pytest.fixture(scope="session")
def qt_event_loop(qapp):
    qapp.setStyle("Fusion")
    application.configure_application(qapp)
    with qasync.QSelectorEventLoop(qapp) as qt_event_loop:
        asyncio.set_event_loop(qt_event_loop)
        yield qt_event_loop


@pytest.fixture(autouse=True)
def locale_reset(qapp):
    """Restore the default locale and layout direction after each test, so that a language change cannot leak into the
    next.
    """
    yield
    qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    QLocale.setDefault(QLocale.c())


@pytest.fixture
def run_async(qt_event_loop, qapp, is_full_run, request):
    """Function that runs a coroutine on the qasync loop. An unhandled exception in any task fails the test."""
    errors = []
    timeout_seconds = None if is_full_run else 600 if request.node.get_closest_marker("slow") else 120
    qt_event_loop.set_exception_handler(
        lambda _, error_context: errors.append(error_context.get("exception") or error_context["message"])
    )
    yield lambda coroutine: qt_event_loop.run_until_complete(asyncio.wait_for(coroutine, timeout_seconds))
    for task in asyncio.all_tasks(qt_event_loop):
        task.cancel()
    qt_event_loop.run_until_complete(asyncio.sleep(0.001))
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not errors


@pytest.fixture
def context(run_async, data_directory):
    """Application context that records sound effects and spoken lines in lists instead of playing them."""
    theme.apply_theme(theme.DARK, theme.Metrics())
    context = AppContext(data_directory)
    context.load_settings()
    context.played_sounds = []
    context.sounds.play = lambda name, times=1: context.played_sounds.append(name)
    capture_speech(context)
    yield context
    context.saved_data.database.close()
    context.store.release_lock()


@pytest.fixture
def open_window(context, run_async, monkeypatch):
    """Function that opens a new main window on the same data directory, to simulate a relaunch."""
    windows = []
    monkeypatch.setattr(wake_lock, "block_sleep_until", lambda release: None)
    monkeypatch.setattr(ComputerPlayer, "min_move_delay_seconds", 0)
    context.change_settings(reduced_motion=True, theme="dark", language="en")

    def open_window(size=(1280, 720)):
        vars(context.saved_data).pop("games", None)  # the running game and the match are read again
        windows.append(window := MainWindow(context))
        if size:
            window.resize(*size)
        window.show()
        return window

    async def close_windows():
        for window in windows:
            window.shut_down()
            await process_pending_events()
            window.deleteLater()
        await process_pending_events()

    yield open_window
    run_async(close_windows())


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def launch(run_async, data_directory, monkeypatch):
    """Function that opens a window with its own `AppContext`, on `home` or another data directory.

    The previous window's pending writes are discarded, which simulates a process kill.
    """
    windows = []
    monkeypatch.setattr(wake_lock, "block_sleep_until", lambda release: None)
    monkeypatch.setattr(ComputerPlayer, "min_move_delay_seconds", 0)

    def kill_last_window():
        for window in windows[-1:]:
            window.context.saver._timer.stop()
            window.context.saver.flush = lambda: False
            window.shut_down()
            window.context.saved_data.database.close()
            window.context.store.release_lock()

    def launch_window(data_directory=data_directory):
        kill_last_window()
        theme.apply_theme(theme.DARK, theme.Metrics())
        context = AppContext(data_directory)
        context.load_settings()
        context.sounds.play = lambda name, times=1: None
        capture_speech(context)
        context.change_settings(reduced_motion=True, theme="dark", language="en")
        windows.append(window := MainWindow(context))
        window.resize(1280, 720)
        window.show()
        return window

    async def close_windows():
        kill_last_window()
        await process_pending_events()
        for window in windows:
            window.deleteLater()
        await process_pending_events()

    yield launch_window
    run_async(close_windows())


@pytest.fixture
def disk(monkeypatch):
    """While `disk.is_full` is set, the save files and the database file refuse every write."""
    state = SimpleNamespace(is_full=False)

    def write_text(path, text, write=store.write_text):
        if state.is_full:
            raise OSError(errno.ENOSPC, "full")
        write(path, text)

    def execute_statements(connection, statements, execute=database.execute_statements):
        _, _, file_name = connection.execute("PRAGMA database_list").fetchone()
        if state.is_full and file_name:
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error
        execute(connection, statements)

    monkeypatch.setattr(store, "write_text", write_text)
    monkeypatch.setattr(database, "execute_statements", execute_statements)
    monkeypatch.setattr(saver, "RETRY_DELAY_MS", 20)
    return state


async def _run_and_cancel_tasks(test_coroutine):
    """Await `test_coroutine`, then cancel the tasks that it started.

    pytest-qt processes events after a test, and a task resumed by one of them would have no running loop.
    """
    existing_tasks = asyncio.all_tasks()
    try:
        await test_coroutine
    finally:
        for task in asyncio.all_tasks() - existing_tasks:
            task.cancel()
        await process_pending_events()


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run coroutine tests on the qasync loop. They must request `run_async`, directly or through another fixture."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(pyfuncitem.obj).parameters}
    pyfuncitem.funcargs["run_async"](_run_and_cancel_tasks(pyfuncitem.obj(**arguments)))
    return True

"""Starts Qt and its asyncio loop, opens the main window, and shuts down cleanly."""

import asyncio
import contextlib
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

import qasync
from PySide6.QtCore import QLibraryInfo, QMessageLogContext, QObject, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from . import __version__, paths
from .storage import single_instance
from .ui.shared.app_context import AppContext
from .ui.shared.sprite_disk_cache import StartupSpriteCache
from .ui.window.application import Application
from .ui.window.errors import ErrorReporter
from .ui.window.main_window import MainWindow


def run_application(game: str, file: str, timer_seconds: int, solo: bool, finish_startup: Callable[[], None]) -> int:
    request = single_instance.LaunchRequest(game, file, timer_seconds, solo)
    app = create_application()
    context = AppContext(paths.get_data_directory())
    try:
        if single_instance.forward_to_running_instance(context.store, request):
            return 0
    except OSError as error:
        print(f"Ghosthouse is already running, and cannot be reached: {error.strerror}", file=sys.stderr)
        return 1
    try:
        # On Windows, the default qasync loop wakes 100 times per second.
        with qasync.QSelectorEventLoop(app) as loop:
            asyncio.set_event_loop(loop)
            loop.run_until_complete(_run_main_window(app, context, request, finish_startup))
    finally:
        context.store.release_lock()
    return 0


async def _run_main_window(
    app: Application, context: AppContext, request: single_instance.LaunchRequest, finish_startup: Callable[[], None]
) -> None:
    loop = asyncio.get_running_loop()
    context.load_settings()
    sprite_cache = StartupSpriteCache(context.store.directory)
    window = MainWindow(context)
    sprite_cache.finish_after_first_paint(window)
    sprite_cache.painted.connect(lambda: _install_input_filter(app))
    error_reporter = ErrorReporter(window, context.store.directory)
    error_reporter.install_hooks(loop)
    closed_event = asyncio.Event()
    window.closed.connect(closed_event.set)
    app.commitDataRequest.connect(window.save_state)
    forced_quit_connection = app.aboutToQuit.connect(lambda: _exit_immediately(window))
    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        with contextlib.suppress(AttributeError, NotImplementedError):  # Windows lacks SIGHUP and loop signal handlers.
            loop.add_signal_handler(getattr(signal, name), closed_event.set)
    request_watcher = single_instance.LaunchRequestWatcher(context.store.directory)
    request_watcher.received.connect(window.handle_launch_request)

    def open_first_page() -> None:
        # Fall back to the home page if the requested page fails.
        for page_request in (request, single_instance.LaunchRequest()):
            try:
                window.handle_launch_request(page_request)
                break
            except Exception as error:
                error_reporter.report_error(error)
        window.show()  # The error dialog needs a visible window.
        request_watcher.start()
        app.set_file_handler(window.open_file)

    if marker_paths := paths.list_recovery_markers(context.store.directory):
        window.tasks.start(_offer_recovery_backup(window, marker_paths, open_first_page))
    else:
        open_first_page()
    finish_startup()
    await closed_event.wait()
    QObject.disconnect(forced_quit_connection)
    window.shut_down()
    if context.saved_data.database.is_modified:
        from .storage.backup import write_automatic_backup

        write_automatic_backup(context.saved_data)
    if pending_tasks := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(pending_tasks, timeout=2)


def _install_input_filter(app: Application) -> None:
    """Install the debounce filter. Called after the first frame, so that its import does not delay the launch."""
    from .ui.shared.input.dispatcher import InputDispatcher

    InputDispatcher(app)


async def _offer_recovery_backup(window: MainWindow, marker_paths: list[Path], on_finished: Callable[[], None]) -> None:
    from .ui.window.recovery_dialogs import offer_restore

    window.show()
    for marker_path in marker_paths:
        await offer_restore(window, window.context, marker_path)
    on_finished()


def _exit_immediately(window: MainWindow) -> None:
    """Save and exit synchronously. Qt has stopped its loop (logout or display loss), so nothing can be awaited."""
    window.shut_down()
    window.context.store.release_lock()
    os._exit(0)


def create_application() -> Application:
    qt_messages: list[str] = []

    def handle_qt_message(message_type: QtMsgType, _: QMessageLogContext, message: str) -> None:
        qt_messages.append(message)
        if message_type == QtMsgType.QtFatalMsg:
            from .missing_libraries import explain_platform_failure

            plugin_directory = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
            print(explain_platform_failure(plugin_directory, qt_messages[0]), file=sys.stderr, flush=True)
            os._exit(1)

    QApplication.setApplicationName("Ghosthouse")
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("ghosthouse")
    qInstallMessageHandler(handle_qt_message)
    app = Application(sys.argv)
    qInstallMessageHandler(None)
    for qt_message in qt_messages:
        print(qt_message, file=sys.stderr)
    return app

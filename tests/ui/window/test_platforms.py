"""Simulated platform differences of Windows, macOS and Wayland."""

import ctypes
import subprocess
import sys
from unittest import mock

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QMenu

from ghosthouse.games.boo_who.commands import HideSafe, SimpleCommand
from ghosthouse.storage.single_instance import LaunchRequest
from ghosthouse.ui.boo_who.requests import NavigationTarget, UiCommand
from ghosthouse.ui.shared import macos
from ghosthouse.ui.shared.input import keys
from ghosthouse.ui.window import application
from ghosthouse.ui.window.main_window import MainWindow
from tests.e2e.driver import build_environment
from tests.support.screen_checks import get_layout_snapshot
from tests.support.widgets import focus_by_tab, process_pending_events, wait_until

NO_MODIFIER = Qt.KeyboardModifier.NoModifier


async def test_tab_with_macos_focus_behavior_reaches_buttons(window, qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior(3))  # text fields and lists only
    application.configure_application(qapp)
    window.show_home()
    await focus_by_tab(window, "Timer only")


async def test_menu_actions_with_macos_role_are_preserved_after_menu_rebuild(window):
    def get_role_actions():
        menus = window.menuBar().findChildren(QMenu)
        return [(menu, action) for menu in menus for action in menu.actions() if action.menuRole().value > 1]

    window.show_home()
    initial_actions, removed_actions = get_role_actions(), []
    for menu, _ in initial_actions:
        menu.removeAction = lambda menu_action, menu=menu: (
            removed_actions.append(menu_action) or QMenu.removeAction(menu, menu_action)
        )
    window.closest_ghost.show_unfinished_or_new()
    window.show_boo_who()
    window.context.change_settings(language="de")
    await process_pending_events()
    assert get_role_actions() == initial_actions
    assert [menu_action.text() for _, menu_action in initial_actions] == [
        "Einstellungen…",
        "Beenden",
        "Über Ghosthouse",
    ]
    assert removed_actions and all(
        shiboken6.isValid(menu_action) and menu_action not in removed_actions for _, menu_action in initial_actions
    )


async def test_shortcuts_on_macos_use_platform_keys(window):
    backspace = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Backspace, NO_MODIFIER)
    for platform, mute_shortcut, full_screen_shortcut in (
        ("linux", "Ctrl+M", "F11"),
        ("darwin", "Ctrl+Shift+M", "Meta+Ctrl+F"),
    ):
        with mock.patch.object(sys, "platform", platform):
            assert keys.is_delete_key(backspace) == (platform == "darwin")
            window.show_home()
        shortcuts = {action.text(): action.shortcut().toString() for action in window.page.actions()}
        assert (shortcuts["Sound on or off"], shortcuts["Full screen"]) == (mute_shortcut, full_screen_shortcut)
    assert shortcuts["Minimise"] == "Ctrl+M"


async def test_move_pointer_on_macos_warps_cursor_without_qt_event(window):
    initial_position = QCursor.pos()
    with mock.patch.object(sys, "platform", "darwin"), mock.patch.object(ctypes, "CDLL") as library:
        macos.move_pointer(window.screen(), QPoint(123, 45))
    (point,) = library.return_value.CGWarpMouseCursorPosition.call_args.args
    assert (point.x, point.y, QCursor.pos()) == (123, 45, initial_position)


async def test_hiding_window_on_macos_leaves_full_screen_first(window, monkeypatch):
    monkeypatch.setattr(macos, "FULL_SCREEN_EXIT_MS", 10)
    window.toggle_full_screen()
    with mock.patch.object(sys, "platform", "darwin"):
        macos.hide_after_leaving_full_screen(window, window.hide)
    assert (window.isVisible(), window.isFullScreen()) == (True, False)
    await wait_until(window.isHidden)


def test_file_open_event_is_queued_for_window_unless_it_is_an_argument(data_directory):
    script = """if True:
        from PySide6.QtCore import QEvent, QObject
        from PySide6.QtGui import QFileOpenEvent
        from ghosthouse.ui.window.application import Application

        app = Application(["ghosthouse", "boo-who"])
        for word in ("boo-who", "early.ghost"):
            if word not in app.arguments():  # the same condition as in Qt's Cocoa delegate
                app.sendEvent(app, QFileOpenEvent(word))
        app.set_file_handler(print)
        app.sendEvent(app, QFileOpenEvent("late.ghost"))
    """
    variables = build_environment(data_directory, QT_QPA_PLATFORM="offscreen")
    assert subprocess.check_output([sys.executable, "-c", script], env=variables, text=True).split() == [
        "early.ghost",
        "late.ghost",
    ]


def send_key(widget, key, modifiers=NO_MODIFIER):
    for event_type in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        QApplication.sendEvent(widget.windowHandle(), QKeyEvent(event_type, key, modifiers, chr(key).lower()))


async def test_keys_on_focused_tv_window_are_forwarded_until_it_is_clicked(window):
    game = window.boo_who
    window.show_boo_who()
    window.activateWindow = lambda: None  # Wayland ignores activation requests
    for command in (
        NavigationTarget.HOSTED,
        UiCommand.TOGGLE_TV,
        SimpleCommand.DEAL,
        HideSafe(0),
        SimpleCommand.HAND_OVER,
        SimpleCommand.START_HUNT,
    ):
        game.navigator.send_command(command)
    tv_window = game.navigator.hosted_mode.tv.window
    await process_pending_events()
    tv_window.windowHandle().requestActivate()
    await wait_until(tv_window.isActiveWindow)
    assert game.navigator.hosted_mode.countdown.clock.running
    send_key(tv_window, Qt.Key.Key_P)
    assert not game.navigator.hosted_mode.countdown.clock.running
    send_key(tv_window, Qt.Key.Key_M, Qt.KeyboardModifier.ControlModifier)
    assert window.context.settings.muted
    left_button, point = Qt.MouseButton.LeftButton, QPointF(1, 1)
    QApplication.sendEvent(
        tv_window.windowHandle(),
        QMouseEvent(QEvent.Type.MouseButtonPress, point, point, left_button, left_button, NO_MODIFIER),
    )
    send_key(tv_window, Qt.Key.Key_M, Qt.KeyboardModifier.ControlModifier)
    assert window.context.settings.muted


@pytest.mark.parametrize(
    "launch_request",
    [LaunchRequest(), LaunchRequest("closest-ghost"), LaunchRequest("boo-who"), LaunchRequest("boo-who", timer=60)],
    ids=["home", "board", "boo-who", "timer"],
)
async def test_first_page_has_final_layout_before_any_posted_event(open_window, context, launch_request):
    """On Windows, the first paint precedes the posted layout requests."""
    window = MainWindow(context)
    window.handle_launch_request(launch_request)
    first_snapshot = get_layout_snapshot(window.page)
    await process_pending_events()
    final_snapshot = get_layout_snapshot(window.page)
    window.shut_down()
    window.deleteLater()
    assert first_snapshot == final_snapshot

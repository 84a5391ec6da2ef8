"""The hunters' window, shown on a different display from the main window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from ...shared import macos
from ...shared.input.keys import get_key_sequences, get_latin_key
from ...shared.render_budget import RenderBudget
from ...shared.text import translate
from ...shared.wallpaper import draw_wallpaper
from ...shared.widgets import create_action, create_column
from ..screen import Screen, ScreenHost, destroy_widget
from .displays import get_other_displays, is_wayland

REFRESH_DELAY_MS = 20  # Lets the main window paint first.
_REACTIVATION_DELAY_MS = 300


class TvController(QObject):
    """Opens, positions and closes the hunters' window, and fills it with the result of `create_screen`."""

    closed = Signal()

    def __init__(self, main_window: QWidget, create_screen: Callable[[], Screen]) -> None:
        super().__init__(main_window)
        self._main_window = main_window
        self._create_screen = create_screen
        self.window: TvWindow | None = None
        self._refresh_timer = QTimer(self, singleShot=True, interval=REFRESH_DELAY_MS)
        self._refresh_timer.timeout.connect(self.refresh)

    def open(self) -> None:
        if self.window is None:
            self.window = TvWindow()
            self.window.closed.connect(self.close)
            self.window.host.rebuild_requested.connect(self.refresh)
            self.refresh()
        self.window.show_on_other_display(self._main_window)

    def close(self) -> None:
        if window := self.window:
            self.window = None
            self.closed.emit()
            macos.hide_after_leaving_full_screen(window, partial(destroy_widget, window))

    def refresh_later(self) -> None:
        """Schedule `refresh` for a later event loop iteration, so that one iteration never builds both windows'
        screens.
        """
        if self.window:
            self._refresh_timer.start()

    def refresh(self) -> None:
        self._refresh_timer.stop()
        if self.window:
            self.window.present_screen(self._create_screen())

    def swap_displays(self) -> None:
        self.open()
        if self.window and (others := get_other_displays(self._main_window)):
            main_display = self._main_window.screen()
            move_to_display(self._main_window, self.window.screen() if self.window.screen() in others else others[0])
            self.window.show_on_display(main_display, self._main_window)

    def sync_with_displays(self) -> None:
        """Open the window if another display exists. Otherwise close it if full screen, so it cannot cover the main
        window.
        """
        if get_other_displays(self._main_window):
            self.open()
        elif self.window and self.window.isFullScreen():
            self.close()


class TvWindow(QWidget):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(800, 475)
        self.resize(960, 540)
        RenderBudget(self)
        self.host = ScreenHost()
        self.setLayout(create_column(self.host))
        create_action(self, "", self.toggle_full_screen, QKeySequence.StandardKey.FullScreen)
        create_action(self, "", self._leave_full_screen, "Esc")

    def present_screen(self, screen: Screen) -> None:
        self.setWindowTitle(translate("BooScreens", "The hunters’ screen"))
        self.host.show_screen(screen)

    def show_on_other_display(self, main_window: QWidget) -> None:
        """Show full screen on a display other than that of `main_window`, or as a normal window if there is none."""
        available_displays = get_other_displays(main_window)
        if available_displays and not (self.isVisible() and self.screen() in available_displays):
            self.show_on_display(available_displays[0], main_window)
        elif not self.isVisible():
            self.show()
            self._return_focus_to(main_window)

    def show_on_display(self, display: QScreen, main_window: QWidget) -> None:
        move_to_display(self, display, full_screen=True)
        self._return_focus_to(main_window)

    def _return_focus_to(self, main_window: QWidget) -> None:
        main_window.raise_()
        # Some window managers focus a new window despite WA_ShowWithoutActivating.
        QTimer.singleShot(_REACTIVATION_DELAY_MS, main_window, main_window.activateWindow)
        KeyEventForwarder(self, main_window)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _leave_full_screen(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_wallpaper(painter, event.rect())


def move_to_display(window: QWidget, display: QScreen, full_screen: bool = False) -> None:
    """Center `window` on `display`, keeping its state. On Wayland it becomes full screen, the only way to pick a
    display.
    """
    state = Qt.WindowState.WindowFullScreen if full_screen or is_wayland() else window.windowState()
    available_rect = display.availableGeometry()
    rect = QRect(available_rect.topLeft(), window.size().boundedTo(available_rect.size() * 0.94))
    rect.moveCenter(available_rect.center())

    def apply_geometry() -> None:
        window.hide()
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setScreen(display)
        window.setGeometry(rect)
        window.setWindowState(state)
        window.show()

    macos.hide_after_leaving_full_screen(window, apply_geometry)


class KeyEventForwarder(QObject):
    """Forwards key events from the TV window to `main_window`. Wayland focuses a new window, and clients cannot undo
    it.

    The filter removes itself when the TV window loses the focus, or is clicked or touched.
    """

    def __init__(self, tv_window: QWidget, main_window: QWidget) -> None:
        super().__init__(tv_window)
        self._main_window = main_window
        tv_window.windowHandle().installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin):
            window.removeEventFilter(self)
            self.deleteLater()
        elif isinstance(event, QKeyEvent) and not _is_full_screen_key(event):
            if event.type() != QEvent.Type.ShortcutOverride:
                self._forward_event(event)
            event.accept()
            return True
        return False

    def _forward_event(self, event: QKeyEvent) -> None:
        top_window = QApplication.activeModalWidget() or self._main_window
        target = top_window.focusWidget() or top_window
        key_arguments = (get_latin_key(event), event.modifiers(), event.text(), event.isAutoRepeat())
        if event.type() == QEvent.Type.KeyPress:
            # Qt matches shortcuts only in the active window. Emulate that, letting a text field override them.
            override_event = QKeyEvent(QEvent.Type.ShortcutOverride, *key_arguments)
            override_event.ignore()
            QApplication.sendEvent(target, override_event)
            if not override_event.isAccepted() and (
                shortcut_action := _find_shortcut_action(QKeySequence(override_event.keyCombination()), top_window)
            ):
                shortcut_action.trigger()
                return
        QApplication.sendEvent(target, QKeyEvent(event.type(), *key_arguments))


def _is_full_screen_key(event: QKeyEvent) -> bool:
    """Return whether `event` is the full-screen shortcut, which the TV window handles itself."""
    return QKeySequence(event.keyCombination()) in get_key_sequences(QKeySequence.StandardKey.FullScreen)


def _find_shortcut_action(key_sequence: QKeySequence, top_window: QWidget) -> QAction | None:
    widgets = (
        candidate
        for candidate in (top_window, *top_window.findChildren(QWidget))
        if candidate.isVisible() and candidate.isEnabled() and candidate.window() is top_window
    )
    return next(
        (
            candidate
            for widget in widgets
            for candidate in widget.actions()
            if candidate.isEnabled() and key_sequence in candidate.shortcuts()
        ),
        None,
    )

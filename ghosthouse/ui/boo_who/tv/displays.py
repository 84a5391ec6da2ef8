"""Queries the display layout, and detects changes that could expose the ghosts' window to the hunters."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

_FOCUS_TRANSFER_DELAY_MS = 120  # Time allowed for the focus to move between the application's windows.


class DisplayLayout(NamedTuple):
    displays: frozenset[tuple[str, object]]  # Name and geometry of each display.
    main_display_name: str  # The display that shows the main window.
    has_separate_display: bool


def is_wayland() -> bool:
    """Return whether the platform is Wayland, where clients cannot get or set window positions, or move the pointer."""
    return QGuiApplication.platformName().startswith("wayland")


def get_other_displays(window: QWidget) -> list[QScreen]:
    """Return the displays that do not overlap the display of `window`, which excludes mirrored displays."""
    current_geometry = window.screen().geometry()
    return [display for display in QGuiApplication.screens() if not display.geometry().intersects(current_geometry)]


def get_display_layout(main_window: QWidget) -> DisplayLayout:
    displays = frozenset((display.name(), display.geometry().getRect()) for display in QGuiApplication.screens())
    return DisplayLayout(displays, main_window.screen().name(), bool(get_other_displays(main_window)))


def is_on_other_display(window: QWidget, main_window: QWidget) -> bool:
    """Return whether any part of `window` is on a display other than that of `main_window`."""
    others = get_other_displays(main_window)
    if is_wayland():
        return window.screen() in others
    return any(display.geometry().intersects(window.geometry()) for display in others)


class DisplayWatcher(QObject):
    rearranged = Signal()  # A display was added, removed or moved.
    changed = Signal()  # As `rearranged`, or the main window changed displays.
    window_exposed = Signal()  # A watched window reached another display, or a drag began.

    def __init__(self, main_window: QWidget) -> None:
        super().__init__(main_window)
        self._main_window = main_window
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        self.rearranged.connect(self.changed)
        app.screenAdded.connect(self._on_display_added)
        app.screenRemoved.connect(self.rearranged)
        for display in app.screens():
            display.geometryChanged.connect(self.rearranged)
        self._drag_check_timer = QTimer(self, singleShot=True, interval=_FOCUS_TRANSFER_DELAY_MS)
        self._drag_check_timer.timeout.connect(self._detect_window_drag)
        app.applicationStateChanged.connect(self._on_application_state_changed)
        self.watch_window(main_window)
        main_window.winId()  # Forces creation of the native window.
        main_window.windowHandle().screenChanged.connect(self.changed)

    def watch_window(self, window: QWidget) -> None:
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        is_geometry_event = event.type() in (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.ScreenChangeInternal)
        if (
            is_geometry_event
            and isinstance(window, QWidget)
            and window.isVisible()
            and is_on_other_display(window, self._main_window)
        ):
            self.window_exposed.emit()
        elif event.type() == QEvent.Type.NonClientAreaMouseButtonPress and get_other_displays(self._main_window):
            self.window_exposed.emit()  # macOS may not report a drag until it pauses.
        return False

    def _on_application_state_changed(self) -> None:
        if get_other_displays(self._main_window):
            self._drag_check_timer.start()

    def _detect_window_drag(self) -> None:
        """Emit `window_exposed` on a likely drag. Some X11 window managers report only its end, but take the focus at
        once.
        """
        is_inactive = QGuiApplication.applicationState() != Qt.ApplicationState.ApplicationActive
        if is_inactive and QGuiApplication.topLevelAt(QCursor.pos()) is None:
            self.window_exposed.emit()

    def _on_display_added(self, display: QScreen) -> None:
        display.geometryChanged.connect(self.rearranged)
        self.rearranged.emit()

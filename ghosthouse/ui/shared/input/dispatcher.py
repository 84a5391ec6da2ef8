"""Routes the input events of every top-level window through debouncing, key remapping and scrolling, in that order.

Input passes through a `QWindow` before any widget or shortcut receives it. A filter on the application would instead
send every event of every object through Python.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QInputEvent
from PySide6.QtWidgets import QApplication

from ..focus.ring import FocusRing
from .composition import CompositionFilter
from .input_filter import InputDebounceFilter
from .key_remapping import remap_key
from .scroll_input import ScrollInput

# Qt has no signal for a new window, and a menu never takes the focus. One of these events accompanies each.
_WINDOW_SCAN_EVENT_TYPES = (
    QEvent.Type.ShortcutOverride,
    QEvent.Type.KeyPress,
    QEvent.Type.KeyRelease,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.MouseButtonRelease,
    QEvent.Type.WindowBlocked,
    QEvent.Type.Leave,
)


def _update_focus_ring(_window: QObject, event: QEvent) -> bool:
    """Suppress the focus ring on a mouse press, and restore it on a key press. Return False."""
    for widget in QApplication.topLevelWidgets():
        if ring := widget.findChild(FocusRing, options=Qt.FindChildOption.FindDirectChildrenOnly):
            ring.set_suppressed(event.type() == QEvent.Type.MouseButtonPress)
    return False


class InputDispatcher(QObject):
    """Calls each handler of an event's type with the window and the event, until one returns True to consume it."""

    def __init__(
        self, app: QApplication, get_timestamp: Callable[[QInputEvent], float] = QInputEvent.timestamp
    ) -> None:
        super().__init__(app)
        self._scan_timer = QTimer(self, singleShot=True, interval=0)
        self._scan_timer.timeout.connect(self._install_on_windows)
        self._handlers: dict[QEvent.Type, list[Callable[..., bool]]] = {}
        for handlers in (
            dict.fromkeys(_WINDOW_SCAN_EVENT_TYPES, self._schedule_window_scan),
            {QEvent.Type.KeyPress: _update_focus_ring, QEvent.Type.MouseButtonPress: _update_focus_ring},
            InputDebounceFilter(app.styleHints().mouseDoubleClickInterval(), get_timestamp).handlers,
            {QEvent.Type.KeyPress: remap_key},
            ScrollInput().handlers,
        ):
            for event_type, handler in handlers.items():
                self._handlers.setdefault(event_type, []).append(handler)
        CompositionFilter(app, self)
        app.focusWindowChanged.connect(self._install_on_windows)
        self._install_on_windows()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        for handler in self._handlers.get(event.type(), ()):
            if handler(window, event):
                event.accept()  # an accepted ShortcutOverride suppresses the shortcut
                return True
        return False

    def _install_on_windows(self) -> None:
        for window in QApplication.topLevelWindows():
            window.installEventFilter(self)

    def _schedule_window_scan(self, *_: object) -> bool:
        self._scan_timer.start()
        return False

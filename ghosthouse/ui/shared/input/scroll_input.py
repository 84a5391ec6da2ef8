"""Sets up wheel and touch scrolling for the widget under the pointer, just before Qt delivers the event.

`scrolling` is imported on first use, since PySide builds each widget class that it names.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

if TYPE_CHECKING:
    from PySide6.QtGui import QTouchEvent, QWheelEvent


class ScrollInput:
    """Sets up wheel and touch scrolling.

    Its `handlers` consume the mouse events that Qt synthesizes from a touch, once that touch has begun to scroll.
    """

    def __init__(self) -> None:
        self._tapped_widget: QWidget | None = None
        self._is_tap_cancelled = False
        self.handlers: dict[QEvent.Type, Callable[..., bool]] = {
            QEvent.Type.Wheel: self._on_wheel,
            QEvent.Type.TouchBegin: self._on_touch_begin,
            QEvent.Type.MouseButtonPress: self._on_mouse_press,
            QEvent.Type.MouseButtonDblClick: self._on_mouse_press,
            QEvent.Type.MouseMove: self._on_mouse_move,
            QEvent.Type.MouseButtonRelease: self._on_mouse_release,
        }

    def _on_wheel(self, _: QObject, event: "QWheelEvent") -> bool:
        from .scrolling import disable_wheel_on_controls

        disable_wheel_on_controls(QApplication.widgetAt(event.globalPosition().toPoint()))
        return False

    def _on_touch_begin(self, _: QObject, event: "QTouchEvent") -> bool:
        from .scrolling import enable_touch_scrolling

        enable_touch_scrolling(QApplication.widgetAt(event.point(0).globalPosition().toPoint()))
        return False

    def _on_mouse_press(self, _: QObject, event: QMouseEvent) -> bool:
        is_touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        self._tapped_widget = QApplication.widgetAt(event.globalPosition().toPoint()) if is_touch else None
        self._is_tap_cancelled = False
        return False

    def _on_mouse_move(self, _: QObject, event: QMouseEvent) -> bool:
        if not event.buttons():
            return False
        if self._tapped_widget and not self._is_tap_cancelled:
            from .scrolling import cancel_tap_if_scrolling

            self._is_tap_cancelled = cancel_tap_if_scrolling(self._tapped_widget, event)
        return self._is_tap_cancelled

    def _on_mouse_release(self, *_: object) -> bool:
        return self._is_tap_cancelled

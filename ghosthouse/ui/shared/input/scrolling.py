"""Wheel and touch scrolling for all windows. The input filter calls these functions before Qt delivers the event."""

import shiboken6
from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QGraphicsView,
    QScroller,
    QSlider,
    QTabBar,
    QWidget,
)

_OFFSCREEN_POINT = QPointF(-10_000, -10_000)


class _WheelIgnoringFilter(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()  # propagates the event to the parent
        return True


_wheel_filter = _WheelIgnoringFilter()


def disable_wheel_on_controls(hovered_widget: QWidget | None) -> None:
    """Make the combo boxes, spin boxes, sliders and tab bars at `hovered_widget` ignore the wheel, so that the page
    scrolls.
    """
    for widget in _get_widget_and_ancestors(hovered_widget):
        if isinstance(widget, QComboBox | QAbstractSpinBox | QSlider | QTabBar):
            widget.installEventFilter(_wheel_filter)
            if widget.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


def enable_touch_scrolling(touched_widget: QWidget | None) -> None:
    """Enable touch scrolling on the nearest scrollable ancestor of `touched_widget`, unless a slider or graphics view
    is nearer.
    """
    for widget in _get_widget_and_ancestors(touched_widget):
        if widget.inherits("QAbstractSlider") or isinstance(widget, QGraphicsView):
            return
        if isinstance(widget, QAbstractScrollArea) and _can_scroll(widget):
            if not QScroller.hasScroller(widget.viewport()):
                QScroller.grabGesture(widget.viewport(), QScroller.ScrollerGestureType.TouchGesture)
            return


def cancel_tap_if_scrolling(pressed_widget: QWidget | None, move_event: QMouseEvent) -> bool:
    """Release `pressed_widget` without a click if touch scrolling is active, and return whether it was released.

    The widget moves with the touch point, so a normal release would click it.
    """
    if not QScroller.activeScrollers() or not pressed_widget or not shiboken6.isValid(pressed_widget):
        return False
    left_button, no_buttons = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    release = QMouseEvent(
        QEvent.Type.MouseButtonRelease,
        _OFFSCREEN_POINT,
        _OFFSCREEN_POINT,
        left_button,
        no_buttons,
        move_event.modifiers(),
    )
    QApplication.sendEvent(pressed_widget, release)
    return True


def _can_scroll(area: QAbstractScrollArea) -> bool:
    return bool(area.verticalScrollBar().maximum() or area.horizontalScrollBar().maximum())


def _get_widget_and_ancestors(widget: QWidget | None) -> list[QWidget]:
    if widget is None:
        return []
    return [widget, *([] if widget.isWindow() else _get_widget_and_ancestors(widget.parentWidget()))]

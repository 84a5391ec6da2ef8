"""Operates a window with the arrows, Escape, Page Up and Page Down, wherever no widget accepts them."""

from typing import Any

import shiboken6
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea, QWidget

from .. import theme
from . import controls
from .ring import FocusRing

_PAGE_KEYS = (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_VERTICAL_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down)
_GEOMETRY_EVENT_TYPES = frozenset(
    (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.Paint)
)


class FocusNavigator(QObject):
    """Filters the events of the focus widget of `window` and of its ancestors.

    It keeps the ring on the focus widget, and makes Qt's own widgets ignore the keys that would trap the focus. Such a
    key propagates to the window or panel, which calls `handle_key`.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._watched_widgets: list[QWidget] = []
        self.ring = FocusRing(window)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._watch_focus_widget)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        event_type = event.type()
        if event_type in _GEOMETRY_EVENT_TYPES:
            self.ring.schedule_update()
        elif event_type == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and isinstance(watched, QWidget):
            return _has_no_modifiers(event) and _filter_key(watched, event)
        return False

    def _watch_focus_widget(self) -> None:
        for old_widget in filter(shiboken6.isValid, self._watched_widgets):
            old_widget.removeEventFilter(self)
        self._watched_widgets = []
        widget: QWidget | None = self._window.focusWidget()
        while widget and widget is not self._window:
            self._watched_widgets.append(widget)
            widget.installEventFilter(self)
            widget = widget.parentWidget()
        self.ring.schedule_update()


def handle_key(scope: QWidget, event: QKeyEvent) -> bool:
    """Act on an arrow, Page Up or Page Down that no widget in `scope` accepted. Return whether it had an effect."""
    if not _has_no_modifiers(event):
        return False
    if event.key() in controls.ARROW_KEYS:
        return _move_focus(scope, event.key())
    if event.key() in _PAGE_KEYS and not event.isAutoRepeat() and (button := _find_paging_button(scope, event.key())):
        button.click()
        return True
    return False


def focus_page_buttons(page: QWidget) -> bool:
    """Move the focus to a button of `page` or, from a button, to Home. Return whether the focus moved."""
    focus_widget, home_button = page.window().focusWidget(), controls.find_button(page, controls.HOME)
    buttons = [button for button in controls.list_buttons(page) if button.property("role") is not None]
    if focus_widget in buttons:
        target = home_button
    else:
        labeled_buttons = [button for button in buttons if button.property("role") != "icon"]
        target = next(iter(controls.list_primary_buttons(page) or labeled_buttons or buttons), None)
    if target is None or target is focus_widget:
        return False
    focus_control(target)
    return True


def focus_control(control: QWidget) -> None:
    """Give `control` the keyboard focus, and scroll every enclosing scroll area to it."""
    control.setFocus(Qt.FocusReason.TabFocusReason)
    margin, ancestor = theme.to_pixels(24), control.parentWidget()
    while ancestor:
        if isinstance(ancestor, QScrollArea):
            ancestor.ensureWidgetVisible(control, margin, margin)
        ancestor = ancestor.parentWidget()


def _has_no_modifiers(event: QKeyEvent) -> bool:
    return not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier


def _find_paging_button(scope: QWidget, key: int) -> QAbstractButton | None:
    if key == Qt.Key.Key_PageUp:
        return controls.find_button(scope, controls.PREVIOUS)
    # The primary button of a dialog may confirm a deletion, so only a page has an implicit next step.
    primary_buttons = [] if scope.inherits("QDialog") else controls.list_primary_buttons(scope)
    return controls.find_button(scope, controls.NEXT) or (primary_buttons[0] if len(primary_buttons) == 1 else None)


def _move_focus(scope: QWidget, key: int) -> bool:
    origin = scope.window().focusWidget()
    if origin is None or origin.isAncestorOf(scope):
        origin = scope
    inner_controls = [] if origin.inherits("QAbstractItemView") else controls.list_controls(origin)
    if inner_controls:  # a container has the focus
        focus_control((controls.list_primary_buttons(origin) or inner_controls)[0])
    elif neighbor := _find_neighbor_or_notice(origin, key):
        focus_control(neighbor)
    else:
        return _scroll_ancestors(origin, key)
    return True


def _find_neighbor_or_notice(origin: QWidget, key: int) -> QWidget | None:
    """Return the neighbor of `origin`. A notice counts as the topmost row, although it may overlap that row."""
    window = origin.window()
    neighbor = controls.find_neighbor(window, origin, key)
    if key != Qt.Key.Key_Up:
        return neighbor
    notices = (child for child in window.children() if child.property("role") == "notice")
    buttons = [button for notice in notices for button in notice.findChildren(QAbstractButton) if button.isVisible()]
    return None if origin in buttons else neighbor or next(iter(buttons), None)


def _scroll_ancestors(widget: QWidget, key: int) -> bool:
    """Scroll the nearest enclosing area that can move in the direction of `key`. Return whether one did."""
    ancestor = widget.parentWidget()
    while ancestor:
        if isinstance(ancestor, QScrollArea):
            bar = ancestor.verticalScrollBar() if key in _VERTICAL_KEYS else ancestor.horizontalScrollBar()
            forward_keys = (Qt.Key.Key_Down, Qt.Key.Key_Left if ancestor.isRightToLeft() else Qt.Key.Key_Right)
            old_value = bar.value()
            bar.setValue(old_value + bar.pageStep() // 3 * (1 if key in forward_keys else -1))
            if bar.value() != old_value:
                return True
        ancestor = ancestor.parentWidget()
    return False


def _filter_key(widget: QWidget, event: QKeyEvent) -> bool:
    """Return whether `event` needs no further delivery to `widget`. It is left ignored if it should propagate."""
    key = event.key()
    if key not in controls.ARROW_KEYS and key not in _PAGE_KEYS:
        return False
    is_focus_widget = widget is widget.window().focusWidget()
    if (
        isinstance(widget, QAbstractButton)
        or widget.inherits("QComboBox")
        or widget.inherits("QAbstractSpinBox")
        or (widget.inherits("QSlider") and key not in (Qt.Key.Key_Left, Qt.Key.Key_Right))
        or (isinstance(widget, QScrollArea) and not is_focus_widget)
    ):
        event.ignore()
    elif is_focus_widget and (old_state := _get_cursor_state(widget)) is not None:
        widget.event(event)
        event.setAccepted(_get_cursor_state(widget) != old_state or not widget.hasFocus())
    else:
        return False
    return True


def _get_cursor_state(widget: Any) -> object:
    """Return the state that an arrow changes in `widget`, or None unless `widget` accepts arrows even at its edge."""
    if widget.inherits("QLineEdit"):
        return widget.cursorPosition(), widget.selectedText()
    if widget.inherits("QSlider"):
        return widget.value()
    if widget.inherits("QPlainTextEdit") or widget.inherits("QTextEdit"):
        cursor = widget.textCursor()
        return cursor.position(), cursor.anchor(), widget.verticalScrollBar().value()
    if isinstance(widget, QScrollArea):
        return widget.horizontalScrollBar().value(), widget.verticalScrollBar().value()
    return None

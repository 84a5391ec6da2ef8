"""Exemptions from input debouncing: the widgets and keys for which a repeat is intentional."""

from typing import TypeVar

from PySide6.QtCore import SIGNAL, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

_Widget = TypeVar("_Widget", bound=QWidget)
_REPEATABLE_PROPERTY = "repeatable"
_CONSUMED_AREA_PROPERTY = "spent"
_ACTION_REVISION = "actionRevision"
_LETTER_REPEAT_PROPERTY = "countsLetters"
# Class names instead of imports: PySide initializes a class on first import, which would slow startup.
_TEXT_FIELD_CLASSES = ("QLineEdit", "QAbstractSpinBox", "QPlainTextEdit", "QTextEdit")


def mark_repeatable(widget: _Widget) -> _Widget:
    """Mark `widget`, such as "+1 min" or Undo, as accepting rapid presses, and return it. A held key still counts
    once.
    """
    widget.setProperty(_REPEATABLE_PROPERTY, True)
    return widget


def is_repeatable(widget: QWidget) -> bool:
    return bool(widget.property(_REPEATABLE_PROPERTY))


def mark_action_changed(widget: QWidget) -> None:
    """Record that `widget` now performs another action, so that a slow double click does not trigger both."""
    widget.setProperty(_ACTION_REVISION, get_action_revision(widget) + 1)


def get_action_revision(widget: QWidget) -> int:
    return int(widget.property(_ACTION_REVISION) or 0)


def mark_area_consumed(widget: QWidget, area: QRect) -> None:
    """Record that the last click consumed `area` of a persistent `widget`, such as the board. `area` may be empty."""
    widget.setProperty(_CONSUMED_AREA_PROPERTY, area)


def is_point_consumed(widget: QWidget, point: QPoint) -> bool:
    area = widget.property(_CONSUMED_AREA_PROPERTY)
    return area is not None and bool(area.contains(widget.mapFromGlobal(point)))


def set_letter_repeat_enabled(widget: QWidget, enabled: bool) -> None:
    """Set whether repeated letters are accepted in the window of `widget`, where they cycle through type-ahead
    matches.
    """
    widget.setProperty(_LETTER_REPEAT_PROPERTY, enabled)


def is_navigation_key(widget: QWidget | None, event: QKeyEvent) -> bool:
    """Return whether `event` only moves a cursor or the focus from `widget`, and so may auto-repeat."""
    key = event.key()
    if key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):  # elsewhere these keys advance a step
        return widget is not None and widget.inherits("QAbstractScrollArea") and not widget.inherits("QGraphicsView")
    return Qt.Key.Key_Home <= key <= Qt.Key.Key_Down or key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


def is_editing_key(widget: QWidget | None, event: QKeyEvent) -> bool:
    """Return whether `event` inserts or deletes text in `widget`."""
    if not widget or not (widget.property("editable") or is_text_field(widget)) or widget.property("readOnly"):
        return False
    modifiers = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    inserts_text = (
        bool(event.text()) and event.text().isprintable() and modifiers != Qt.KeyboardModifier.ControlModifier
    )
    deletes_text = event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
    return inserts_text or deletes_text or event.matches(QKeySequence.StandardKey.Paste)


def is_repeated_press_allowed(widget: QWidget | None, event: QKeyEvent, key: int) -> bool:
    """Return whether a rapid repeat of `key` is intentional: plus, minus, undo, redo, type-ahead or a repeatable
    widget.
    """
    if key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
        return True
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return key in (Qt.Key.Key_Z, Qt.Key.Key_Y)
    if widget and Qt.Key.Key_A <= key <= Qt.Key.Key_Z:
        return any(
            candidate.property(_LETTER_REPEAT_PROPERTY) and candidate.isVisible() and candidate.isEnabled()
            for candidate in widget.window().findChildren(QWidget)
        )
    return bool(widget and is_repeatable(widget))


def is_repeated_click_allowed(widget: QWidget, point: QPoint) -> bool:
    """Return whether a second click at `point` has its own meaning, as in a text field or a list with activatable
    rows.
    """
    parent = widget.parentWidget() or widget
    if any(is_repeatable(candidate) or is_text_field(candidate) for candidate in (widget, parent)):
        return True
    if widget.inherits("QAbstractSlider") or widget.cursor().shape() == Qt.CursorShape.IBeamCursor:
        return True
    return parent.inherits("QAbstractItemView") and _has_double_click_action(parent, widget.mapFromGlobal(point))


def is_text_field(widget: QWidget) -> bool:
    return any(widget.inherits(name) for name in _TEXT_FIELD_CLASSES)


def _has_double_click_action(view: QWidget, point: QPoint) -> bool:
    from PySide6.QtWidgets import QAbstractItemView

    assert isinstance(view, QAbstractItemView)
    editable = view.indexAt(point).flags() & Qt.ItemFlag.ItemIsEditable
    return bool(editable) or any(
        view.receivers(SIGNAL(f"{name}(QModelIndex)")) for name in ("activated", "doubleClicked")
    )

"""Makes shortcuts independent of the keyboard layout and the platform."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from . import debounce_exemptions, keys

_CONTROL = Qt.KeyboardModifier.ControlModifier


def remap_key(_window: QObject, event: QKeyEvent) -> bool:
    """Send a replacement for the key press `event` to the focus widget if it needs one. Return whether one was sent."""
    key, focus_widget = keys.get_latin_key(event), QApplication.focusWidget() or QApplication.activeWindow()
    if not focus_widget:
        return False
    if key == Qt.Key.Key_Y and event.modifiers() == _CONTROL and debounce_exemptions.is_text_field(focus_widget):
        # Qt's text fields bind Redo to Ctrl+Y only on Windows, and to Ctrl+Shift+Z everywhere.
        replacement = QKeyEvent(event.type(), Qt.Key.Key_Z, _CONTROL | Qt.KeyboardModifier.ShiftModifier)
    elif (
        key == event.key()
        or QApplication.activePopupWidget()
        or debounce_exemptions.is_editing_key(focus_widget, event)
    ):
        return False
    else:
        replacement = QKeyEvent(event.type(), key, event.modifiers(), event.text())  # the Latin key, the typed text
    QApplication.sendEvent(focus_widget, replacement)
    return True

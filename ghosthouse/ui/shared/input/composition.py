"""Keeps Enter from submitting a text field while an input method is still composing a character."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget


class CompositionFilter(QObject):
    """Event filter that drops Enter while an input method is composing text.

    Fcitx forwards Enter before it commits the last syllable, which would split a Korean name in two.
    """

    def __init__(self, app: QApplication, parent: QObject) -> None:
        super().__init__(parent)
        self._is_composing = False
        app.focusChanged.connect(self._on_focus_changed)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            self._is_composing = bool(event.preeditString())
        elif self._is_composing and isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        return False

    def _on_focus_changed(self, _previous: QWidget | None, current: QWidget | None) -> None:
        self._is_composing = False
        if isinstance(current, QLineEdit):
            current.installEventFilter(self)

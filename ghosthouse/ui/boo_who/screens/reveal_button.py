"""Button that uncovers a secret. Repeating the input that displayed it cannot activate it, at any interval."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...shared import sprites, theme
from ...shared.fitted_label import FittedLabel
from ...shared.focus import controls
from ...shared.text import announce, escape_mnemonics, translate
from ...shared.widgets import STRETCH, Button, create_column, create_row

_POINTER_DRIFT_PX = 12  # Maximum unintended pointer movement between two clicks.
_ARROW_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_ACTIVATION_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class _PointerMoveRequiredButton(Button):
    """Ignores presses within `_POINTER_DRIFT_PX` of the pointer's position when the button was shown."""

    def __init__(self, text: str) -> None:
        super().__init__(escape_mnemonics(text))
        self._pointer_position_at_show = QPoint()

    def showEvent(self, event: QShowEvent) -> None:
        self._pointer_position_at_show = QCursor.pos()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (event.globalPosition().toPoint() - self._pointer_position_at_show).manhattanLength() > _POINTER_DRIFT_PX:
            super().mousePressEvent(event)
        else:
            event.ignore()


class RevealButton(QWidget):
    """Focusable container of the button. From it, Tab or an arrow moves to the button, and Enter shows a hint."""

    def __init__(self, text: str, on_click: Callable[[], object], role: str = "big") -> None:
        super().__init__()
        self.button = controls.mark_reveals_secret(_PointerMoveRequiredButton(text))
        self.button.setProperty("role", role)
        self.button.setIcon(sprites.create_icon("eye", theme.INK if role else None))
        self.button.clicked.connect(self._take_focus_from_button)
        self.button.clicked.connect(lambda: on_click())
        self._hint_label = FittedLabel(scale=1, lines=1)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(_get_activation_hint())
        self.setLayout(create_column(create_row(STRETCH, self.button, STRETCH), self._hint_label, gap=2))

    def _take_focus_from_button(self) -> None:
        if self.button.hasFocus():
            self.setFocus()

    def _show_hint(self) -> None:
        self._hint_label.set_text(_get_activation_hint(), theme.get_colors().muted)
        announce(self, _get_activation_hint())

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        if is_forward and self.window().focusWidget() is self:
            self.button.setFocus(Qt.FocusReason.TabFocusReason)
            return True
        return super().focusNextPrevChild(is_forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ACTIVATION_KEYS:
            self._show_hint()
        elif event.key() in _ARROW_KEYS and self.hasFocus():
            self.button.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._show_hint()


def _get_activation_hint() -> str:
    return translate("BooSecrets", "Click the button, or press an arrow, then Enter.")

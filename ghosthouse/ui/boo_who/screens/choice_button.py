"""A button for one value of a choice. Its owner sets the checked state, so an arrow key never changes the value."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

from ...shared import sprites, theme
from ...shared.text import escape_mnemonics
from ...shared.widgets import Button


class ChoiceButton(Button):
    def __init__(
        self, text: str, on_clicked: Callable[[], object], sprite_name: str = "", sprite_size: int = 28
    ) -> None:
        super().__init__(escape_mnemonics(text))
        self.setCheckable(True)
        self.clicked.connect(lambda: on_clicked())
        self.setProperty("role", "preset")
        if sprite_name:
            size = theme.to_pixels(sprite_size)
            self.setIcon(QIcon(sprites.render_pixmap(sprite_name, QSize(size, size) * 2)))
            self.setStyleSheet(f"QPushButton {{ icon-size: {size}px; }}")

    def nextCheckState(self) -> None:
        """Leave the checked state to the owner."""

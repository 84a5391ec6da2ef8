"""Base class of dialogs that cover the main window and share the pages' background."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QDialog, QWidget

from ...shared import dialogs, theme
from ...shared.wallpaper import draw_wallpaper


def apply_orientation(layout: QBoxLayout) -> None:
    """Make `layout` a column in a portrait window, and otherwise a row. A panel is not rebuilt on a rotation."""
    layout.setDirection(QBoxLayout.Direction.TopToBottom if theme.is_portrait() else QBoxLayout.Direction.LeftToRight)


class LargeDialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        dialogs.fill_window(self)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # Spares the covered page a repaint.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_wallpaper(painter, event.rect())

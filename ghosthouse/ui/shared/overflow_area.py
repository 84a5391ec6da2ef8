"""A container that scrolls only if its content cannot shrink to fit, as with large text in a small window."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget


class OverflowArea(QScrollArea):
    """Gives `content` the size of the area, or its minimum size if that is larger.

    `setWidgetResizable` would scroll as soon as the preferred height of a layout with wrapped text does not fit.
    """

    def __init__(self, content: QWidget, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._content = content
        # With a viewport created in C++, PySide would load every widget class to resolve its type.
        self.setViewport(QWidget())
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_content()
        super().resizeEvent(event)
        if focus_widget := self._content.focusWidget():
            self.ensureWidgetVisible(focus_widget)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.fit_content()
        return super().viewportEvent(event)

    def fit_content(self) -> None:
        minimum_size = self._content.minimumSizeHint().expandedTo(self._content.minimumSize())
        size = self.size()
        bar_width = self.verticalScrollBar().sizeHint().width()
        overflows_vertically = minimum_size.height() > size.height()
        overflows_horizontally = minimum_size.width() > size.width() - bar_width * overflows_vertically
        size -= QSize(bar_width * overflows_vertically, bar_width * overflows_horizontally)
        self._content.resize(size.expandedTo(minimum_size))

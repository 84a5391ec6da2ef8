"""A fixed-height label whose text wraps and shrinks to fit, so that a new text never changes the layout."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from . import theme
from .text_layout import CENTERED, draw_fitted_text

_LINE_SPACING = 1.2
_PADDING_EM = 0.3


class FittedLabel(QWidget):
    """Fixed-height label whose text wraps and shrinks to fit.

    `scale` is the maximum font size relative to the widget's font. The height holds `lines` lines of that size.
    """

    def __init__(
        self,
        text: str = "",
        scale: float = 1.8,
        lines: float = 2,
        heading: bool = False,
        align: Qt.AlignmentFlag = CENTERED,
        bold: bool = True,
    ) -> None:
        super().__init__()
        self._scale, self._line_count, self._alignment = scale, lines, align
        self._is_heading, self._is_bold = heading, bold
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.set_text(text)

    def text(self) -> str:
        """Return the text, as `QLabel.text` does."""
        return self.accessibleName()

    def set_text(self, text: str, color: str = "") -> None:
        """Display `text` in `color`. An empty `color` selects the theme's color for headings or for body text."""
        self._color = color
        self.setAccessibleName(text)
        self.update()

    @property
    def scale(self) -> float:
        return self._scale

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        em = self.font().pixelSize()
        return QSize(40, round(em * self._scale * self._line_count * _LINE_SPACING + em * _PADDING_EM))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, font_size, colors = QRectF(self.rect()), self.font().pixelSize() * self._scale, theme.get_colors()
        color = self._color or (colors.accent if self._is_heading else colors.text)
        with QPainter(self) as painter:
            draw_fitted_text(
                painter, rect, self.text(), font_size, color, self._is_bold, self._is_heading, self._alignment
            )

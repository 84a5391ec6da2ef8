"""A button that paints a picture, a badge and a caption."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from ...shared import sprites, theme
from ...shared.painting import draw_rounded_rect, get_subrect
from ...shared.text import escape_tooltip
from ...shared.text_layout import draw_fitted_text
from ...shared.widgets import Button
from ..board.piece_sprite import PieceSprite

_MAX_CAPTION_EM = 14  # a wider caption wraps


class PictureButton(Button):
    """Button that paints a picture, a badge and a caption.

    `name` is the accessible name and the tooltip. `size` is the picture's preferred side at zoom 1.
    """

    def __init__(
        self, sprite: PieceSprite, name: str, on_clicked: Callable[[], object], size: int, caption: str = ""
    ) -> None:
        super().__init__()
        self.sprite, self._size, self._caption = sprite, size, caption
        self.badge_sprite = ""
        self.is_silhouette = False
        self.setProperty("role", "picture")
        self.setAccessibleName(name)
        self.setToolTip(escape_tooltip(name))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: on_clicked())

    def sizeHint(self) -> QSize:
        side = theme.to_pixels(self._size)
        return QSize(max(side, self._get_caption_width()), side + self._get_caption_height())

    def minimumSizeHint(self) -> QSize:
        side = theme.to_pixels(self._size * 0.6)
        return QSize(side, side + self._get_caption_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colors, padding = theme.get_colors(), theme.to_pixels(6)
        rect = QRectF(self.rect()).adjusted(padding, padding, -padding, -padding)
        picture_rect = rect.adjusted(0, 0, 0, -self._get_caption_height())
        with QPainter(self) as painter:
            sprites.draw_sprite(painter, self.sprite, picture_rect, colors.line if self.is_silhouette else None)
            if self.badge_sprite:
                side = min(picture_rect.width(), picture_rect.height()) * 0.36
                badge_rect = QRectF(picture_rect.right() - side, picture_rect.top(), side, side)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_rounded_rect(painter, badge_rect, side / 2, theme.INK)
                sprites.draw_sprite(painter, self.badge_sprite, get_subrect(badge_rect, 0.1, 0.1, 0.8, 0.8))
            if self._caption:
                rect.setTop(picture_rect.bottom())
                color = theme.INK if self.property("role") == "primary" else colors.text
                draw_fitted_text(painter, rect, self._caption, theme.get_font_pixels(), color)

    def _get_text_width(self) -> int:
        """Return the width of a button with the caption on one line."""
        metrics = QFontMetrics(theme.create_font(theme.get_font_pixels(), bold=True))
        return metrics.horizontalAdvance(self._caption) + theme.to_pixels(20)

    def _get_caption_width(self) -> int:
        return min(self._get_text_width(), theme.get_font_pixels(_MAX_CAPTION_EM))

    def _get_caption_height(self) -> int:
        line_count = 1 if self._get_text_width() <= theme.get_font_pixels(_MAX_CAPTION_EM) else 2
        return theme.get_font_pixels(1.6 * line_count) if self._caption else 0

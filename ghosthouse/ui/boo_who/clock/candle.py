"""A candle whose height shows the remaining time or question count."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...shared import sprites, theme
from ...shared.painting import draw_rounded_rect
from .countdown import CountdownProtocol

_WAX_COLOR = "#FFF3DC"
_MAX_ASPECT_RATIO = 0.47
_LEVEL_COUNT = 100  # The candle is repainted at most this many times per countdown.


def draw_candle(painter: QPainter, rect: QRectF, remaining_fraction: float) -> None:
    """Draw a candle in `rect`. It smokes if `remaining_fraction` is 0."""
    width, unit = rect.width(), rect.height()
    holder_rect = QRectF(rect.x(), rect.bottom() - width * 0.47, width, width * 0.47)
    wax_height = unit * (0.03 + 0.47 * remaining_fraction)
    wax_rect = QRectF(
        rect.center().x() - width * 0.16, holder_rect.y() + width * 0.15 - wax_height, width * 0.32, wax_height
    )
    draw_rounded_rect(painter, wax_rect, width * 0.05, _WAX_COLOR, theme.INK, width * 0.025)
    flame_size = min(unit * 0.44, width)
    flame_rect = QRectF(rect.center().x() - flame_size / 2, wax_rect.y() - flame_size * 0.75, flame_size, flame_size)
    sprites.draw_sprite(painter, "boo-who/candle-flame" if remaining_fraction else "boo-who/candle-smoke", flame_rect)
    sprites.draw_sprite(painter, "boo-who/candle-holder", holder_rect)


class CandleView(QWidget):
    def __init__(self, countdown: CountdownProtocol) -> None:
        super().__init__()
        self._countdown = countdown
        self.remaining_fraction = 1.0
        countdown.changed.connect(self._refresh)
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min(self.width(), self.height() * _MAX_ASPECT_RATIO)
        rect = QRectF(0, 0, width, min(self.height(), width * 3))
        rect.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_candle(painter, rect, self.remaining_fraction)

    def _refresh(self) -> None:
        fraction = math.ceil(self._countdown.state.remaining_fraction * _LEVEL_COUNT) / _LEVEL_COUNT
        if fraction != self.remaining_fraction:
            self.remaining_fraction = fraction
            self.update()

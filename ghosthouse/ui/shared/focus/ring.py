"""The focus indicator of every control."""

from PySide6.QtCore import QMargins, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QWidget

from .. import theme
from . import controls


class FocusRing(QWidget):
    """Overlay on the focus widget of `window`: a light band between two dark ones, or the reverse in the light theme.

    Any color has a contrast of at least 3:1 with one of the two tones.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._is_suppressed = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setProperty("role", "overlay")
        self._update_timer = QTimer(self, singleShot=True, interval=0)
        self._update_timer.timeout.connect(self._update_geometry)
        self.hide()

    def set_suppressed(self, is_suppressed: bool) -> None:
        """Hide the ring while the pointer is in use."""
        if is_suppressed != self._is_suppressed:
            self._is_suppressed = is_suppressed
            self.schedule_update()

    def schedule_update(self) -> None:
        self._update_timer.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, unit = theme.get_colors(), _get_band_unit()
        radius = theme.to_pixels(10)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for color, width in ((colors.ground, 4 * unit), (colors.focus, 2 * unit)):
                painter.setPen(QPen(QColor(color), width))
                painter.drawRoundedRect(QRectF(self.rect() - QMargins(*[2 * unit] * 4)), radius, radius)

    def _update_geometry(self) -> None:
        rect = self._compute_geometry()
        if rect.isValid() and rect != self.geometry():
            self.setGeometry(rect)
            # The mask spares the ring a repaint whenever the control repaints.
            interior = self.rect() - QMargins(*[4 * _get_band_unit() + theme.to_pixels(4)] * 4)
            self.setMask(QRegion(self.rect()) - QRegion(interior))
        if rect.isValid() and self.window().children()[-1] is not self:
            self.raise_()
        self.setVisible(rect.isValid())

    def _compute_geometry(self) -> QRect:
        control = self.window().focusWidget()
        if self._is_suppressed or not (control and control.isVisible() and controls.is_control(control)):
            return QRect()
        rect, ancestor = controls.get_cursor_rect(control), control.parentWidget()
        while ancestor:
            rect &= controls.get_window_rect(ancestor)
            ancestor = ancestor.parentWidget()
        return (rect + QMargins(*[3 * _get_band_unit()] * 4)) & self.window().rect() if rect.isValid() else QRect()


def _get_band_unit() -> int:
    """Return the width in pixels of an outer band. The middle band is twice as wide."""
    return max(theme.to_pixels(1.7), 1)

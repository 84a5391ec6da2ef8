"""`QRectF` and `QPainter` helpers for custom painting."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPen, QTransform


def get_subrect(rect: QRectF, left: float, top: float, width: float, height: float) -> QRectF:
    """Return the part of `rect` whose position and size are given as fractions of it."""
    return QRectF(
        rect.x() + left * rect.width(), rect.y() + top * rect.height(), width * rect.width(), height * rect.height()
    )


def mirror_rect(inner_rect: QRectF, rect: QRectF) -> QRectF:
    """Return `inner_rect` mirrored horizontally within `rect` in a right-to-left layout, otherwise unchanged."""
    return _create_flip_transform(rect).mapRect(inner_rect) if QGuiApplication.isRightToLeft() else inner_rect


def mirror_painter(painter: QPainter, rect: QRectF) -> None:
    """Mirror `painter` within `rect` in a right-to-left layout. Text and sprites are still drawn unmirrored."""
    if QGuiApplication.isRightToLeft():
        painter.setTransform(_create_flip_transform(rect), combine=True)


@contextmanager
def suspend_mirroring(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Undo `mirror_painter` within `rect` for the duration of the context."""
    previous_transform = painter.transform()
    if previous_transform.determinant() < 0 and QGuiApplication.isRightToLeft():
        painter.setTransform(_create_flip_transform(rect), combine=True)
        yield
        painter.setTransform(previous_transform)
    else:
        yield


def _create_flip_transform(rect: QRectF) -> QTransform:
    return QTransform(-1, 0, 0, 1, rect.left() + rect.right(), 0)


def draw_rounded_rect(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | QColor | None,
    border_color: str = "",
    border_width: float = 1,
) -> None:
    painter.setPen(QPen(QColor(border_color), border_width) if border_color else Qt.PenStyle.NoPen)
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    painter.drawRoundedRect(rect, radius, radius)

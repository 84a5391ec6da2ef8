"""Graphics item that caches a drawing as a pixmap at device resolution.

An animation frame then only copies pixmaps, and runs no Python paint code or SVG rendering.
"""

import math
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QGraphicsPixmapItem

from ...shared import theme

_MAX_CACHED_SIZE = 130  # scene units; larger drawings rarely recur and would fill the cache


class CachedPixmapItem(QGraphicsPixmapItem):
    """Pixmap item whose position is the center of its drawing and the painter's origin."""

    def __init__(self, layer: int, width: float, height: float | None = None) -> None:
        super().__init__()
        self.draw_call: tuple[Callable[..., None], tuple[object, ...]] | None = None
        self._size = (width, height or width)
        self._density = 0.0
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.hide()

    def set_drawing(self, draw_function: Callable[..., None], *draw_args: object) -> None:
        """Show the item, rendered by `draw_function(painter, *draw_args)`."""
        if self.draw_call != (draw_function, draw_args):
            self.draw_call = (draw_function, draw_args)
            self._render()
        self.show()

    def set_density(self, pixels_per_unit: float) -> None:
        self._density = pixels_per_unit
        if self.isVisible():
            self._render()
        else:
            self.draw_call = None

    def set_appearance(self, scale: float = 1, opacity: float = 1, rotation: float = 0) -> None:
        self.setScale(scale)
        self.setOpacity(opacity)
        self.setRotation(rotation)
        # Smoothing would blur an untransformed item at a fractional pixel position.
        mode = Qt.TransformationMode
        self.setTransformationMode(
            mode.FastTransformation if (scale, rotation) == (1, 0) else mode.SmoothTransformation
        )

    def _render(self) -> None:
        if not (self._density and self.draw_call):
            return
        draw_function, draw_args = self.draw_call
        width, height = (2 * math.ceil(length * self._density / 2) for length in self._size)
        key = f"{draw_function.__name__} {draw_args} {width} {height} {self._density} {theme.get_colors().name}"
        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = QPixmap(QSize(width, height))
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
                painter.translate(width / 2, height / 2)
                painter.scale(self._density, self._density)
                draw_function(painter, *draw_args)
            pixmap.setDevicePixelRatio(self._density)
            if max(self._size) <= _MAX_CACHED_SIZE:
                QPixmapCache.insert(key, pixmap)
        self.setPixmap(pixmap)
        self.setOffset(-width / 2 / self._density, -height / 2 / self._density)

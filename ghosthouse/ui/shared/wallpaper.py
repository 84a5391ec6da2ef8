"""The tiled background of all game pages."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QPixmapCache

from . import sprites, theme


def draw_wallpaper(painter: QPainter, rect: QRect, offset: QPoint | None = None) -> None:
    """Fill `rect` with the wallpaper. `offset` is the painter's origin in wallpaper coordinates, so that adjacent
    widgets align.
    """
    painter.drawTiledPixmap(
        rect, _render_tile(painter.device().devicePixelRatioF()), rect.topLeft() + (offset or QPoint())
    )


def _render_tile(pixel_ratio: float) -> QPixmap:
    colors = theme.get_colors()
    tile_size = round(theme.to_pixels(120) * pixel_ratio)
    key = f"wall {colors.name} {tile_size} {pixel_ratio}"
    tile = QPixmap()
    if not QPixmapCache.find(key, tile):
        image = QImage(tile_size, tile_size, QImage.Format.Format_RGB32)
        image.fill(QColor(colors.ground))
        with QPainter(image) as painter:
            painter.setOpacity(0.42)
            painter.drawPixmap(0, 0, sprites.render_pixmap("home/wallpaper", QSize(tile_size, tile_size), colors.glow))
        tile = QPixmap.fromImage(image)
        tile.setDevicePixelRatio(pixel_ratio)
        QPixmapCache.insert(key, tile)
    return tile

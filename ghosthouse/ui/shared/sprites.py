"""Rendering of SVG sprites, named by their path under `resources/art` and cached per pixel size."""

from collections.abc import Hashable
from functools import lru_cache, partial
from typing import Protocol

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtSvg import QSvgRenderer

from ... import paths
from . import sprite_disk_cache, theme
from .painting import suspend_mirroring
from .render_budget import render_or_defer

# Icons that follow the reading direction. Room movement and board rotation icons are not mirrored.
_MIRRORED_ICONS = frozenset({"back", "forward", "skip", "undo", "redo"})


class CompositeSprite(Hashable, Protocol):
    """A sprite assembled from several files. Its `repr` is its cache key.

    An optional `native_size` attribute, a (width, height) tuple, saves assembling the sprite only to measure it.
    """

    def to_svg(self) -> bytes: ...


@lru_cache(maxsize=8)
def load_svg(name: str | CompositeSprite) -> bytes:
    return paths.get_resource_path("art", f"{name}.svg").read_bytes() if isinstance(name, str) else name.to_svg()


@lru_cache(maxsize=256)
def get_renderer(name: str | CompositeSprite) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(load_svg(name)))


@lru_cache(maxsize=256)
def get_native_size(name: str | CompositeSprite) -> QSizeF:
    """Return the size of the sprite's `viewBox`, read from the text so that a disk-cached sprite need not be parsed."""
    if native_size := getattr(name, "native_size", None):
        return QSizeF(*native_size)
    _, _, width, height = map(float, load_svg(name).split(b'viewBox="')[1].partition(b'"')[0].split())
    return QSizeF(width, height)


def render_pixmap(name: str | CompositeSprite, size: QSize, tint: str | None = None) -> QPixmap:
    """Return the sprite stretched to `size` device pixels, filled with the color `tint` if given."""
    size = size.expandedTo(QSize(1, 1))
    key, result = _get_cache_key(name, size, tint), QPixmap()
    if QPixmapCache.find(key, result):
        return result
    if tint:
        result = render_pixmap(name, size).copy()
        with QPainter(result) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(result.rect(), QColor(tint))
    else:
        result = sprite_disk_cache.render_cached(
            partial(load_svg, name), size, lambda painter: get_renderer(name).render(painter)
        )
    QPixmapCache.insert(key, result)
    return result


def _get_cache_key(name: str | CompositeSprite, size: QSize, tint: str | None) -> str:
    return f"{name} {size.width()} {size.height()} {tint}"


def render_backdrop(name: str, size: QSize) -> QPixmap:
    """Return sprite `name` scaled to cover `size` device pixels, bottom-aligned.

    It uses the disk cache, because a 4K pixmap exceeds the `QPixmapCache` limit.
    """
    target_rect = get_fitted_rect(name, QRectF(QPointF(), size), cover=True)
    target_rect.moveBottom(size.height())
    return sprite_disk_cache.render_cached(
        partial(load_svg, name), size, lambda painter: get_renderer(name).render(painter, target_rect)
    )


def get_fitted_rect(name: str | CompositeSprite, rect: QRectF, cover: bool = False) -> QRectF:
    """Return the sprite's centered, aspect-preserving rectangle that fits inside `rect` or, with `cover`, covers it."""
    mode = Qt.AspectRatioMode.KeepAspectRatioByExpanding if cover else Qt.AspectRatioMode.KeepAspectRatio
    target_rect = QRectF(QPointF(), get_native_size(name).scaled(rect.size(), mode))
    target_rect.moveCenter(rect.center())
    return target_rect


def draw_sprite(painter: QPainter, name: str | CompositeSprite, rect: QRectF, tint: str | None = None) -> None:
    """Draw the sprite inside `rect`, snapped to device pixels. `painter` may be scaled but not rotated."""
    target_rect = get_fitted_rect(name, rect)
    with suspend_mirroring(painter, target_rect):
        transform = painter.deviceTransform()
        device_rect = transform.mapRect(target_rect)
        size = device_rect.size().toSize()
        snapped_rect = QRectF(QPointF(device_rect.topLeft().toPoint()), QSizeF(size))
        pixmap: QPixmap | None
        if not QPixmapCache.find(_get_cache_key(name, size, tint), pixmap := QPixmap()):
            pixmap = render_or_defer(partial(render_pixmap, name, size, tint), painter, target_rect)
        if pixmap:
            painter.drawPixmap(transform.inverted()[0].mapRect(snapped_rect), pixmap, QRectF(QPointF(), QSizeF(size)))


def create_icon(name: str, tint: str | None = None, before_text: bool = True) -> QIcon:
    """Return the icon `name` from `icons/`, colored with `tint` or else the theme's text color."""
    result, right_to_left = QIcon(), QGuiApplication.isRightToLeft()
    for mode, color in (
        (QIcon.Mode.Normal, tint or theme.get_colors().text),
        (QIcon.Mode.Disabled, theme.get_colors().faint),
    ):
        glyph = render_pixmap(f"icons/{name}", QSize(96, 96), color)
        if right_to_left and name in _MIRRORED_ICONS:
            glyph = glyph.transformed(QTransform.fromScale(-1, 1))
        # Style sheets cannot set the gap between a button's icon and text, so pad the icon.
        if before_text:
            glyph = QPixmap.fromImage(glyph.toImage().copy(-24 if right_to_left else 0, 0, 120, 96))
        result.addPixmap(glyph, mode)
    return result

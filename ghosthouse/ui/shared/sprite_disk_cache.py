"""Disk cache of the first frame's rasterized sprites. Later sprites are never cached, so it cannot hold a secret."""

import contextlib
import zlib
from collections.abc import Callable
from pathlib import Path

import msgspec
from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from ...storage.atomic import write_bytes

FILE_NAME = "first-frame.cache"
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_MAX_SPRITE_PIXELS = 2560 * 1600  # a 4K backdrop would make the file 33 MB

_active_cache: "StartupSpriteCache | None" = None


class StartupSpriteCache(QObject):
    """Cache that `render_cached` uses until the first paint. Read and write errors are ignored."""

    painted = Signal()

    def __init__(self, directory: Path) -> None:
        global _active_cache
        super().__init__()
        self._file = directory / FILE_NAME
        self.cached_pixels: dict[str, bytes] = {}
        self.used_pixels: dict[str, bytes] = {}
        with contextlib.suppress(OSError, ValueError, msgspec.DecodeError):
            data = memoryview(self._file.read_bytes())
            if data[:4] == _compute_checksum(data[4:]):
                self.cached_pixels = msgspec.msgpack.decode(data[4:], type=dict[str, bytes])
        _active_cache = self

    def finish_after_first_paint(self, window: QWidget) -> None:
        self.setParent(window)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._finish)
        return False

    def _finish(self) -> None:
        global _active_cache
        _active_cache = None
        self.painted.emit()
        if not self.used_pixels.items() <= self.cached_pixels.items():
            with contextlib.suppress(OSError):
                data = msgspec.msgpack.encode(self.used_pixels)
                write_bytes(self._file, _compute_checksum(data) + data)
        self.cached_pixels, self.used_pixels = {}, {}
        self.deleteLater()


def render_cached(get_svg: Callable[[], bytes], size: QSize, draw: Callable[[QPainter], None]) -> QPixmap:
    """Return a pixmap of `size` painted by `draw`, whose output must depend only on `get_svg()` and `size`."""
    width, height = size.width(), size.height()
    if not _active_cache or width * height > _MAX_SPRITE_PIXELS:
        return QPixmap.fromImage(_render_image(size, draw))
    key = f"{zlib.crc32(get_svg()):x} {width} {height}"
    pixels = _active_cache.cached_pixels.get(key, b"")
    if len(pixels) != 4 * width * height:
        image = _render_image(size, draw)
        pixels = bytes(image.constBits())
    _active_cache.used_pixels[key] = pixels
    return QPixmap.fromImage(QImage(pixels, width, height, _FORMAT).copy())


def _compute_checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def _render_image(size: QSize, draw: Callable[[QPainter], None]) -> QImage:
    image = QImage(size, _FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw(painter)
    return image

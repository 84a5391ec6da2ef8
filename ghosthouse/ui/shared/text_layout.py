"""Layout and painting of text within a rectangle: it is wrapped, then shrunk, and finally elided."""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter, QTextLayout, QTextOption

from . import theme
from .painting import suspend_mirroring
from .text import is_right_to_left, make_words_unbreakable

CENTERED = Qt.AlignmentFlag.AlignHCenter
_MIN_FONT_SCALE = 0.45  # fraction of the requested size
_MIN_FONT_PIXELS = 7
_MAX_UNBROKEN_ITEM_LENGTH = 18  # characters


class _LineSpacing(NamedTuple):
    """Line metrics, as multiples of the font size."""

    leading: float = 1.14  # distance between baselines
    vertical_offset: float = 0  # for scripts whose upper marks would overlap the content above


_DEFAULT_SPACING = _LineSpacing()
# Devanagari, Arabic and Vietnamese have stacked marks and need more leading.
_TALL_SCRIPTS = (
    ("\u0900", "\u097f", _LineSpacing(1.36, vertical_offset=0.14)),
    ("\u0600", "\u06ff", _LineSpacing(1.32)),
    ("\u1ea0", "\u1ef9", _LineSpacing(1.28)),
)


class FittedText(NamedTuple):
    pixel_size: int
    lines: tuple[str, ...]
    is_complete: bool

    @property
    def spacing(self) -> _LineSpacing:
        return _get_line_spacing("".join(self.lines))

    @property
    def line_height(self) -> float:
        return self.pixel_size * self.spacing.leading

    @property
    def height(self) -> float:
        return len(self.lines) * self.line_height


def fit_text(text: str, available_size: QSizeF, font: QFont) -> FittedText:
    """Return the layout of `text` at the largest font size, up to that of `font`, that fits `available_size`."""
    width, height, legible_size = available_size.width(), available_size.height(), theme.get_metrics().min_font_pixels
    return FittedText(*_compute_fit(text.replace("\n", " "), width, height, font.toString(), legible_size))


def make_items_unbreakable(list_text: str) -> str:
    """Return the comma-separated `list_text` with line breaks prevented inside short items. Japanese otherwise breaks
    anywhere.
    """

    def join_item(item: re.Match[str]) -> str:
        unbreakable = re.sub("(?<=[\u3040-\u9fff])(?=.)", "\N{WORD JOINER}", item[0].replace(" ", "\N{NO-BREAK SPACE}"))
        return unbreakable if len(item[0]) <= _MAX_UNBROKEN_ITEM_LENGTH else item[0]

    return re.sub("[^,、，، ][^,、，،]*", join_item, list_text) if re.search("[,、，،]", list_text) else list_text


def draw_fitted_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    color: str,
    bold: bool = True,
    display: bool = False,
    align: Qt.AlignmentFlag = CENTERED,
    italic: bool = False,
) -> FittedText:
    """Draw plain `text` fitted to `rect`, and return its layout. It is centered vertically unless `align` has
    `AlignTop`.

    As in Qt, `AlignLeft` means the leading side unless it is combined with `AlignAbsolute`.
    """
    font = theme.create_font(size, bold, display)
    font.setItalic(italic)
    fitted = fit_text(text, rect.size(), font)
    font.setPixelSize(fitted.pixel_size)
    painter.setFont(font)
    painter.setPen(QColor(color))
    direction = Qt.TextFlag.TextForceRightToLeft if is_right_to_left(text) else Qt.TextFlag.TextForceLeftToRight
    flags = _to_absolute_alignment(align) | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip | direction
    line_height = fitted.line_height
    top = rect.top() if align & Qt.AlignmentFlag.AlignTop else rect.center().y() - fitted.height / 2
    top += fitted.pixel_size * fitted.spacing.vertical_offset
    with suspend_mirroring(painter, rect):
        for index, line in enumerate(fitted.lines):
            painter.drawText(QRectF(rect.left(), top + index * line_height, rect.width(), line_height), flags, line)
    return fitted


def _to_absolute_alignment(align: Qt.AlignmentFlag) -> Qt.AlignmentFlag:
    horizontal = align & Qt.AlignmentFlag.AlignHorizontal_Mask
    sides = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignRight
    if horizontal & sides and not horizontal & Qt.AlignmentFlag.AlignAbsolute and QGuiApplication.isRightToLeft():
        horizontal ^= sides
    return horizontal | Qt.AlignmentFlag.AlignAbsolute


@lru_cache(maxsize=1024)
def _get_line_spacing(text: str) -> _LineSpacing:
    spacings = (
        spacing for first, last, spacing in _TALL_SCRIPTS if any(first <= character <= last for character in text)
    )
    return max(spacings, default=_DEFAULT_SPACING)


@lru_cache(maxsize=1024)
def _compute_fit(
    text: str, width: float, height: float, font_description: str, legible_size: int
) -> tuple[int, tuple[str, ...], bool]:
    """Return the fields of `FittedText`. The search never skips `legible_size`, the minimum for full screen."""
    font = QFont()
    font.fromString(font_description)
    pixel_size = font.pixelSize()
    min_pixel_size = min(pixel_size, max(round(pixel_size * _MIN_FONT_SCALE), _MIN_FONT_PIXELS))
    while True:
        font.setPixelSize(pixel_size)
        metrics, max_lines = QFontMetricsF(font), max(int(height / (pixel_size * _get_line_spacing(text).leading)), 1)
        lines = _wrap_lines(text, font, width, break_anywhere=pixel_size == min_pixel_size)
        if len(lines) <= max_lines and all(metrics.horizontalAdvance(line) <= width for line in lines):
            return pixel_size, tuple(lines), True
        if pixel_size == min_pixel_size:
            last_line = metrics.elidedText(" ".join(lines[max_lines - 1 :]), Qt.TextElideMode.ElideRight, width)
            return pixel_size, (*lines[: max_lines - 1], last_line), False
        pixel_size = max(int(pixel_size * 0.96), min_pixel_size, legible_size if pixel_size > legible_size else 0)


def _wrap_lines(text: str, font: QFont, width: float, break_anywhere: bool) -> list[str]:
    option = QTextOption()
    modes = QTextOption.WrapMode
    option.setWrapMode(modes.WrapAtWordBoundaryOrAnywhere if break_anywhere else modes.WordWrap)
    text = text if break_anywhere else make_words_unbreakable(text)
    layout = QTextLayout(text, font)
    layout.setTextOption(option)
    utf16_data = text.encode("utf-16-le", "surrogatepass")  # Qt's offsets are UTF-16 code units
    lines = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line_data = utf16_data[2 * line.textStart() : 2 * (line.textStart() + line.textLength())]
        lines.append(line_data.decode("utf-16-le", "surrogatepass").rstrip(" ").replace("\N{WORD JOINER}", ""))
    layout.endLayout()
    return lines

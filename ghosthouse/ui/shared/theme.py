"""The application's colors, spacing, font sizes and style sheet."""

import math
import sys
from typing import NamedTuple

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from ... import paths

# Artwork colors, identical in both themes.
INK = "#241A3D"
PARCHMENT = "#F4E7C9"
GOLD = "#F2C14E"
PUMPKIN = "#F08A2C"
TEAL = "#2EC4B6"
LAVENDER = "#B9A8E8"

GAP = 8
_BODY_FONT_PIXELS = 15
_FULL_SCREEN_LINE_COUNT = 35  # in full screen, a font is at least 1/35 of the height
MARGIN = 16
_FONT_SCALES = {
    "small": 0.87, "body": 1.0, "advice": 1.1, "lead": 1.25, "prompt": 1.4, "heading": 1.6, "title": 2.4, "logo": 4.2
}  # fmt: skip
# Families for Linux, Windows and macOS. Otherwise the system language would select the Han glyph variants, and
# Arabic would fall back to DejaVu.
_FONT_FAMILIES = {
    "ja": ("Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"),
    "ko": ("Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"),
    "zh": ("Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"),
    "zh_TW": ("Noto Sans CJK TC", "Microsoft JhengHei UI", "PingFang TC"),
    "ar": ("Noto Sans Arabic", "Segoe UI", "Geeza Pro"),
}
# The serif font lacks these languages' glyphs, so their headings use the body font.
_LANGUAGES_WITHOUT_SERIF = {"he", "hi", "vi", *_FONT_FAMILIES}
_LANGUAGES_WITH_HIGH_MARKS = {"ar", "hi"}  # labels would clip their marks above a heading's line


class ThemeColors(NamedTuple):
    """The colors of a theme. The field names are placeholders in `resources/style.qss`."""

    name: str
    ground: str
    glow: str  # center of the background gradient
    panel: str
    raised: str
    hover: str
    line: str
    text: str
    muted: str
    accent: str  # headings
    danger: str
    left: str
    right: str
    faint: str  # disabled text; 4.5:1 contrast on `ground` and `panel`
    focus: str  # middle band of the focus ring


class Metrics(NamedTuple):
    """The inputs of every size and layout decision. A page is rebuilt when they change."""

    zoom: float = 1.0
    text_scale: float = 1.0  # the user's text size
    min_font_pixels: int = 0
    is_portrait: bool = False


DARK = ThemeColors(
    "dark", "#171029", "#2B2054", "#251B47", "#382C69", "#483A84", "#5B4C9B",
    PARCHMENT, "#BDB0E0", GOLD, "#FFA3B5", "#FFA653", "#4FDCCD", "#9488C0", "#FFFFFF",
)  # fmt: skip
LIGHT = ThemeColors(
    "light", "#EBDBB8", "#FBF3DF", "#FFF9EA", "#F3E4C2", "#EAD5A4", "#AD9568",
    INK, "#5E517C", "#5B34A0", "#951539", "#9C4600", "#04675F", "#6E5D3C", INK,
)  # fmt: skip

_colors = DARK
_metrics = Metrics()
_language = "en"


def get_colors() -> ThemeColors:
    """Return the current theme's colors. Call it at paint time, so that the widget follows theme changes."""
    return _colors


def resolve_colors(theme_name: str) -> ThemeColors:
    """Return the colors for `theme_name`: "dark", "light" or "system". An unknown system scheme is dark."""
    if theme_name == "system":
        return LIGHT if QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light else DARK
    return LIGHT if theme_name == "light" else DARK


def compute_metrics(width: int, height: int, text_scale: float = 1.0, is_full_screen: bool = False) -> Metrics:
    """Return the metrics for a window size. The zoom is quantized, so that resizing rarely changes them."""
    is_portrait = height > width
    scale = min(width / 1080, height / 1280) * 1.25 if is_portrait else min(width / 1280, height / 680)
    zoom = 0.875 if scale < (1 if is_portrait else 0.8) else max(1.0, min(int(scale * 4) / 4, 3.0))
    if height < 480:
        zoom = 0.75
    # The height of a portrait or nearly square screen would give a font too large for its width.
    reference_height = min(height, width * 2 / 3)
    min_font_pixels = math.ceil(reference_height / _FULL_SCREEN_LINE_COUNT) if is_full_screen else 0
    return Metrics(zoom, text_scale, min_font_pixels, is_portrait)


def get_metrics() -> Metrics:
    return _metrics


def is_portrait() -> bool:
    return _metrics.is_portrait


def to_pixels(length: float) -> int:
    """Return `length` scaled by the current zoom. Widgets receive a `StyleChange` event when the zoom changes."""
    return round(length * _metrics.zoom)


def get_text_zoom() -> float:
    """Return the factor for lengths that hold text: the body font size relative to its size at zoom 1."""
    return get_font_pixels() / _BODY_FONT_PIXELS


def get_font_pixels(scale: float = 1.0) -> int:
    """Return the font size in pixels for `scale` times the body size, which is at least the system font size."""
    system_font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    dpi = QGuiApplication.primaryScreen().logicalDotsPerInch()
    system_size = system_font.pixelSize() if system_font.pixelSize() > 0 else system_font.pointSizeF() * dpi / 72
    base_size = _BODY_FONT_PIXELS * _metrics.zoom
    body_size = max(base_size, system_size)
    # Every size grows by as many pixels as the body size, so that headings, which are large already, still fit.
    default_size = base_size * scale + body_size - base_size
    scaled_size = default_size + min(default_size, body_size) * (_metrics.text_scale - 1)
    full_screen_size = default_size + max(_metrics.min_font_pixels - body_size, 0)
    return round(max(scaled_size, full_screen_size, _metrics.min_font_pixels))  # the enlargements do not multiply


def create_font(pixels: float, bold: bool = False, display: bool = False) -> QFont:
    """Return a font of size `pixels` for custom painting. `display` selects the serif heading family."""
    font = QFont(QApplication.font())
    if display and _language not in _LANGUAGES_WITHOUT_SERIF:
        font = QFont("Georgia")
        font.setStyleHint(QFont.StyleHint.Serif)
    elif _language in _FONT_FAMILIES:
        font.setFamily(_get_font_family())
    font.setPixelSize(max(round(pixels), 1))
    font.setBold(bold)
    return font


def get_heading_style() -> str:
    """Return the style sheet declarations for headings in the current language."""
    if _language in _LANGUAGES_WITH_HIGH_MARKS:
        return f"padding-top: {to_pixels(4)}px;"
    return "" if _language in _LANGUAGES_WITHOUT_SERIF else "font-family: Georgia, serif;"


def _get_font_family() -> str:
    return _FONT_FAMILIES[_language][{"win32": 1, "darwin": 2}.get(sys.platform, 0)]


def with_opacity(color: str, opacity: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(opacity)
    return result


def apply_theme(colors: ThemeColors, metrics: Metrics) -> None:
    """Apply `colors` and `metrics` to the application, unless they and the language are unchanged."""
    global _colors, _metrics, _language
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    is_traditional_chinese = QLocale().script() == QLocale.Script.TraditionalHanScript
    language = "zh_TW" if is_traditional_chinese else QLocale().name().partition("_")[0]
    if (colors, metrics, language) == (_colors, _metrics, _language) and app.styleSheet():
        return
    _colors, _metrics, _language = colors, metrics, language
    app.setPalette(_create_palette(colors))
    app.setStyleSheet(_build_style_sheet(colors))


def _create_palette(colors: ThemeColors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colors.raised), QColor(colors.panel))
    for color, roles in (
        (colors.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colors.ground if colors is DARK else colors.panel, (role.Base,)),
        (colors.raised, (role.AlternateBase, role.ToolTipBase)),
        (colors.muted, (role.PlaceholderText,)),
        (colors.accent, (role.Link, role.Accent)),
        (GOLD, (role.Highlight,)),
        (INK, (role.HighlightedText,)),
    ):
        for color_role in roles:
            palette.setColor(color_role, QColor(color))
    for color_role in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, color_role, QColor(colors.faint))
    return palette


def _build_style_sheet(colors: ThemeColors) -> str:
    # A `min-height` replaces a button's minimum size hint, so it must allow for tall fonts, such as the Arabic one.
    line_height = QFontMetrics(create_font(get_font_pixels())).height()
    values = {
        "button_height": f"{max(round(20 * get_text_zoom()), line_height - to_pixels(6))}px",
        **colors._asdict(),
        **{name: f"{get_font_pixels(scale)}px" for name, scale in _FONT_SCALES.items()},
        **{f"s{length}": f"{to_pixels(length)}px" for length in (4, 6, 8, 10, 14, 20, 24, 25, 30, 40)},
        **{f"t{length}": f"{round(length * get_text_zoom())}px" for length in (20, 24, 25, 30)},
        "face": f'font-family: "{_get_font_family()}";' if _language in _FONT_FAMILIES else "",
        "display": get_heading_style(),
        "gold": GOLD,
        "ink": INK,
        "art": paths.get_resource_path("art").as_posix(),
    }
    # Placeholders are delimited by @ signs, so odd-indexed pieces are names.
    pieces = paths.get_resource_path("style.qss").read_text(encoding="utf-8").split("@")
    return "".join(values[piece] if index % 2 else piece for index, piece in enumerate(pieces))

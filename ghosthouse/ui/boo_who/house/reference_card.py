"""Draws the hunter's reference card: the house, characters, years and sounds on page 1, and the rules on page 2."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from ....games.boo_who.house import House
from ....storage.atomic import write_bytes
from ...shared import sprites, theme
from ...shared.painting import draw_rounded_rect, get_subrect
from ...shared.text import translate
from ...shared.text_layout import draw_fitted_text
from .. import strings
from ..cards import faces
from ..cards.floor_plan import FloorPlan
from ..cards.house_text import get_translated_characters, translate_house_text
from ..cards.painting import draw_card
from .rules_sheet import draw_rules

PAGE_NUMBERS = (1, 2)
RESOLUTION_DPI = 300
_MARGIN_MM = 12  # Measured from the edge of the paper.
_ASPECT_RATIO = 0.72  # Width over height. Fits both A4 and Letter.
_COLORS = theme.LIGHT
# Countries that use Letter paper, from the Unicode CLDR. QLocale does not provide a paper size.
_LETTER_COUNTRIES = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")


def get_local_page_size() -> QPageSize:
    country = QLocale.territoryToCode(QLocale.system().territory())
    return QPageSize(QPageSize.PageSizeId.Letter if country in _LETTER_COUNTRIES else QPageSize.PageSizeId.A4)


def save_reference_pdf(path: Path, house: House) -> None:
    """Write the reference card for `house` to `path` as a PDF. Raise `OSError` if the write fails."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(translate_house_text(house.name, house))
    writer.setCreator("Ghosthouse")
    writer.setResolution(RESOLUTION_DPI)
    writer.setPageSize(get_local_page_size())
    draw_reference_card(writer, house)
    del writer  # The writer must not outlive its buffer.
    write_bytes(path, bytes(buffer.data().data()))


def draw_reference_card(device: QPagedPaintDevice, house: House, pages: Sequence[int] = PAGE_NUMBERS) -> bool:
    """Draw `pages` on `device` in the given order. Return False if `pages` is empty or the device fails."""
    painter = QPainter()
    if not pages or not painter.begin(device):
        return False
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    rect, pages_added = get_card_rect(device), True
    for index, page_number in enumerate(pages):
        if index:
            pages_added &= device.newPage()
        if page_number == PAGE_NUMBERS[0]:
            _draw_front(painter, rect, house)
        else:
            _draw_back(painter, rect)
    return painter.end() and pages_added


def get_card_rect(device: QPagedPaintDevice) -> QRectF:
    """Return the card's rectangle in painter pixels, inside both `_MARGIN_MM` and the printable area of `device`."""
    layout, resolution = device.pageLayout(), device.logicalDpiX()
    printable_rect, margin = QRectF(layout.paintRectPixels(resolution)), _MARGIN_MM / 25.4 * resolution
    content_rect = QRectF(layout.fullRectPixels(resolution)).adjusted(margin, margin, -margin, -margin) & printable_rect
    content_rect.translate(-printable_rect.topLeft())
    height = min(content_rect.height(), content_rect.width() / _ASPECT_RATIO)
    return QRectF(
        content_rect.center().x() - height * _ASPECT_RATIO / 2, content_rect.top(), height * _ASPECT_RATIO, height
    )


def _draw_front(painter: QPainter, page_rect: QRectF, house: House) -> None:
    _draw_title(painter, page_rect, translate_house_text(house.name, house))
    _draw_house(painter, get_subrect(page_rect, 0, 0.075, 1, 0.535), house)
    for index, character in enumerate(get_translated_characters(house)):
        draw_card(
            painter,
            get_subrect(page_rect, index / 5, 0.62, 0.2, 0.175),
            faces.create_character_face(character),
            _COLORS,
        )
    _draw_years(painter, get_subrect(page_rect, 0, 0.805, 1, 0.075), house.years)
    _draw_sounds(painter, get_subrect(page_rect, 0, 0.895, 1, 0.1))


def _draw_back(painter: QPainter, page_rect: QRectF) -> None:
    _draw_title(painter, page_rect, translate("BooHelp", "How to play"))
    draw_rules(painter, get_subrect(page_rect, 0.01, 0.09, 0.98, 0.88))
    draw_fitted_text(
        painter,
        get_subrect(page_rect, 0, 0.97, 1, 0.03),
        strings.get_credit_text(),
        page_rect.height() / 100,
        _COLORS.muted,
        bold=False,
    )


def _draw_title(painter: QPainter, page_rect: QRectF, subtitle: str) -> None:
    unit = page_rect.height() / 100
    draw_fitted_text(
        painter,
        get_subrect(page_rect, 0, 0, 1, 0.043),
        strings.get_game_name(),
        3.8 * unit,
        _COLORS.accent,
        display=True,
    )
    draw_fitted_text(
        painter, get_subrect(page_rect, 0, 0.043, 1, 0.028), subtitle, 2 * unit, _COLORS.text, display=True
    )


def _draw_house(painter: QPainter, rect: QRectF, house: House) -> None:
    plan = FloorPlan(house)
    plan.draw_structure(painter, rect, for_print=True)
    for cell, face in zip(plan.get_cell_rects(rect), faces.create_room_faces(house), strict=True):
        draw_card(painter, cell, face, _COLORS, plan.shows_location_on_cards)


def _draw_years(painter: QPainter, rect: QRectF, years: tuple[int, ...]) -> None:
    """Draw the five year boxes, offset so that none appears to belong to the character above it."""
    unit = rect.height() / 7.5
    caption = translate("BooCard", "The five years, earliest first")
    draw_fitted_text(painter, get_subrect(rect, 0.02, 0.15, 0.2, 0.7), caption, 1.6 * unit, _COLORS.muted)
    for index in range(5):
        cell = get_subrect(rect, 0.24 + index * 0.152, 0.12, 0.14, 0.76)
        draw_rounded_rect(painter, cell, unit, None, _COLORS.text, unit / 7)
        sprites.draw_sprite(painter, faces.get_emblem(index, range(5)).sprite, get_subrect(cell, 0.04, 0.15, 0.26, 0.7))
        if index < len(years):
            draw_fitted_text(painter, get_subrect(cell, 0.3, 0, 0.66, 1), str(years[index]), 2.4 * unit, _COLORS.text)


def _draw_sounds(painter: QPainter, rect: QRectF) -> None:
    unit = rect.height() / 10
    for index, sound in enumerate(strings.get_answer_signals()):
        cell = get_subrect(rect, index / 4 + 0.008, 0, 0.234, 1)
        draw_rounded_rect(painter, cell, unit, None, _COLORS.line, unit / 8)
        sprites.draw_sprite(painter, sound.sprite_name, get_subrect(cell, 0.03, 0.1, 0.38, 0.8))
        draw_fitted_text(
            painter, get_subrect(cell, 0.42, 0.12, 0.55, 0.32), sound.name, 1.35 * unit, _COLORS.muted, bold=False
        )
        draw_fitted_text(painter, get_subrect(cell, 0.42, 0.44, 0.55, 0.46), sound.meaning, 2 * unit, _COLORS.text)

"""Draws the back of the reference card: the rules for playing with five dimes and no computer."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from ...shared import sprites, theme
from ...shared.painting import draw_rounded_rect, get_subrect, mirror_painter
from ...shared.text_layout import draw_fitted_text, fit_text
from .. import rules
from ..rules import RuleSection

_LINE_SPACING = 1.36
_ALIGN_LEFT = Qt.AlignmentFlag.AlignLeft


def get_rule_sections() -> list[RuleSection]:
    secret_section, *play_sections = rules.get_rule_sections()
    return [secret_section, rules.get_tabletop_section(), *play_sections]


def draw_rules(painter: QPainter, page_rect: QRectF) -> None:
    """Draw all rule sections in one font size, the largest at which the current translation fits `page_rect`."""
    text_rect = get_subrect(page_rect, 0.15, 0, 0.85, 1)
    font_size, sections = page_rect.height() / 58, get_rule_sections()
    while (
        free_height := page_rect.height()
        - sum(_measure_section_height(section, text_rect.width(), font_size) for section in sections)
    ) < 0:
        font_size *= 0.97
    top = page_rect.top()
    painter.save()
    mirror_painter(painter, page_rect)
    for section in sections:
        icon_size = min(page_rect.width() * 0.125, font_size * 5.6)
        sprites.draw_sprite(painter, f"boo-who/{section.sprite_name}", QRectF(page_rect.x(), top, icon_size, icon_size))
        _draw_section(painter, QRectF(text_rect.x(), top, text_rect.width(), 0), section, font_size)
        top += _measure_section_height(section, text_rect.width(), font_size) + free_height / len(sections)
    painter.restore()


def _wrap_paragraphs(section: RuleSection, width: float, font_size: float) -> list[tuple[str, ...]]:
    available_size = QSizeF(width - font_size * 2 * section.is_numbered, font_size * 100)
    return [fit_text(paragraph, available_size, theme.create_font(font_size)).lines for paragraph in section.paragraphs]


def _measure_section_height(section: RuleSection, width: float, font_size: float) -> float:
    return font_size * (
        2.9 + sum(len(lines) * _LINE_SPACING + 0.35 for lines in _wrap_paragraphs(section, width, font_size))
    )


def _draw_section(painter: QPainter, rect: QRectF, section: RuleSection, font_size: float) -> None:
    accent, indent = theme.LIGHT.accent, font_size * 2 * section.is_numbered
    draw_fitted_text(
        painter,
        rect.adjusted(0, 0, 0, font_size * 1.8),
        section.heading,
        font_size * 1.4,
        accent,
        display=True,
        align=_ALIGN_LEFT,
    )
    line_rect = QRectF(rect.x() + indent, rect.y() + font_size * 2, rect.width() - indent, font_size * _LINE_SPACING)
    for paragraph_number, lines in enumerate(_wrap_paragraphs(section, rect.width(), font_size), 1):
        if section.is_numbered:
            bullet_rect = QRectF(rect.x(), line_rect.y(), line_rect.height(), line_rect.height())
            draw_rounded_rect(painter, bullet_rect, bullet_rect.width() / 2, accent)
            draw_fitted_text(painter, bullet_rect, str(paragraph_number), font_size * 0.85, "#FFFFFF")
        for line_text in lines:
            draw_fitted_text(painter, line_rect, line_text, font_size, theme.INK, bold=False, align=_ALIGN_LEFT)
            line_rect.translate(0, line_rect.height())
        line_rect.translate(0, font_size * 0.35)

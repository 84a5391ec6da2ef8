"""Draws cards for the screen and for printing. Each state has a distinct shape, so none depends on color alone."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from ....games.boo_who.view import Mark
from ...shared import sprites, theme
from ...shared.painting import draw_rounded_rect, get_subrect, mirror_painter
from ...shared.text_layout import CENTERED, draw_fitted_text, fit_text, make_items_unbreakable
from .faces import FACE_ROLE, CardFace, CardShape, Index
from .scenes import CROSS_COLOR

PLAQUE_HEIGHT_RATIO = 0.21  # Fraction of a standard room card's height.
_WIDE_ASPECT_RATIO = 1.7  # Above this width-to-height ratio, the plaque is beside the picture.
_TWO_LINES_EM = 2.32
_SELECTED_COLOR = "#9CEBDF"
_LABEL_COLOR = "#FFFCF4"
_CROSSED_COLOR = "#B3A9C9"
_CROSSED_PORTRAIT_OPACITY = 0.6


class _PlaqueText(NamedTuple):
    """One text on a room's plaque, with its rectangle and font size."""

    text: str
    rect: QRectF
    font_size: float
    is_name: bool = False
    has_background: bool = False


class CardDelegate(QStyledItemDelegate):
    show_location = False  # Whether room plaques include the wing and side.

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        draw_card(painter, QRectF(option.rect), index.data(FACE_ROLE), theme.get_colors(), self.show_location)


def draw_card(
    painter: QPainter, rect: QRectF, face: CardFace, colors: theme.ThemeColors, show_location: bool = False
) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if not face.enabled:
        painter.setOpacity(0.4)
    if face.shape is CardShape.SCORE:
        mirror_painter(painter, rect)
        _draw_score(painter, rect, face, colors)
    elif face.shape is CardShape.ROOM:
        picture_rect = _draw_room(painter, rect, face, show_location)
        _draw_state_frames(painter, picture_rect, face)
        _draw_badges(painter, rect, picture_rect, face)
    else:
        _draw_state_frames(painter, rect, face)  # Drawn first, so that it covers no text.
        picture_rect = (
            _draw_dime(painter, rect, face)
            if face.shape is CardShape.DIME
            else _draw_portrait(painter, rect, face, colors)
        )
        _draw_badges(painter, rect, picture_rect, face)
    painter.restore()


def apply_min_font_size(font_size: float, available_height: float) -> float:
    """Return `font_size` raised to the minimum for full screen, as far as `available_height` allows."""
    return max(font_size, min(theme.get_metrics().min_font_pixels, available_height))


def measure_legibility(rect: QRectF, face: CardFace, show_location: bool) -> float:
    """Return the smallest font size on a room card in `rect`, weighted by 1.25 for secondary text and 0.4 if elided."""
    sizes = []
    for line in _layout_plaque_texts(rect, face, show_location):
        fitted = fit_text(
            line.text,
            line.rect.size(),
            theme.create_font(line.font_size, line.is_name or line.has_background, line.is_name),
        )
        sizes.append(fitted.pixel_size * (1 if line.is_name else 1.25) * (1 if fitted.is_complete else 0.4))
    return min(sizes)


def _draw_room(painter: QPainter, rect: QRectF, face: CardFace, show_location: bool) -> QRectF:
    """Draw a room card into `rect`, and return the rectangle of its picture."""
    picture_rect, plaque_rect = _split_room_rect(rect)
    if face.scene:
        sprites.draw_sprite(painter, face.scene._replace(crossed=face.mark is Mark.CROSSED), picture_rect)
    background_color = {Mark.NONE: theme.PARCHMENT, Mark.CROSSED: _CROSSED_COLOR, Mark.STARRED: theme.GOLD}[face.mark]
    painter.fillRect(plaque_rect, QColor(_SELECTED_COLOR if face.selected else background_color))
    border_width = max(picture_rect.width() / 160, 1)
    for line in _layout_plaque_texts(rect, face, show_location):
        if line.has_background:
            draw_rounded_rect(
                painter,
                line.rect.adjusted(-2 * border_width, 0, 2 * border_width, 0),
                5 * border_width,
                _LABEL_COLOR,
                theme.INK,
                border_width * 0.7,
            )
        font_size = apply_min_font_size(line.font_size, line.rect.height())
        draw_fitted_text(
            painter, line.rect, line.text, font_size, theme.INK, line.is_name or line.has_background, line.is_name
        )
    draw_rounded_rect(painter, picture_rect | plaque_rect, 0, None, theme.INK, border_width)
    return picture_rect


def _split_room_rect(rect: QRectF) -> tuple[QRectF, QRectF]:
    if rect.width() > rect.height() * _WIDE_ASPECT_RATIO:
        fraction = rect.height() * 4 / 3 / rect.width()
        return get_subrect(rect, 0, 0, fraction, 1), get_subrect(rect, fraction, 0, 1 - fraction, 1)
    height = min(rect.width() * 3 / 4, rect.height() * (1 - PLAQUE_HEIGHT_RATIO))
    picture_rect = QRectF(rect.center().x() - height * 2 / 3, rect.y(), height * 4 / 3, height)
    return picture_rect, QRectF(picture_rect.x(), picture_rect.bottom(), picture_rect.width(), rect.height() - height)


def _layout_plaque_texts(rect: QRectF, face: CardFace, show_location: bool) -> list[_PlaqueText]:
    picture_rect, plaque_rect = _split_room_rect(rect)
    if plaque_rect.height() > picture_rect.height() / 2:
        plaque_rect = get_subrect(plaque_rect, 0, 0.03, 1, 0.94)
    font_size = picture_rect.height() * (0.25 if plaque_rect.left() > picture_rect.center().x() else 0.186)
    location = face.wing_and_side if show_location else ""
    weights = [
        1.0 + 0.4 * (len(face.title) > 14),
        (0.6 + 0.4 * (len(location) > 24)) * bool(location),
        (0.7 + min(len(face.feature_text) // 20, 3) * 0.45) * bool(face.feature_text),
    ]
    name_rect, location_rect, feature_rect = (
        get_subrect(plaque_rect, 0.04, sum(weights[:index]) / sum(weights), 0.92, weight / sum(weights))
        for index, weight in enumerate(weights)
    )
    feature_rect.setBottom(feature_rect.bottom() - picture_rect.height() * 0.025)  # Bottom margin of the label.
    lines = (
        _PlaqueText(face.title, name_rect, min(font_size, name_rect.height() * 0.8), is_name=True),
        _PlaqueText(
            make_items_unbreakable(location), location_rect, min(font_size * 0.75, location_rect.height() * 0.8)
        ),
        _PlaqueText(
            make_items_unbreakable(face.feature_text),
            feature_rect,
            min(font_size * 0.78, feature_rect.height() * 0.8),
            has_background=True,
        ),
    )
    return [line for line in lines if line.text or line.is_name]


def _draw_portrait(painter: QPainter, rect: QRectF, face: CardFace, colors: theme.ThemeColors) -> QRectF:
    """Draw a character card and return its picture's rectangle. Traits are large, because hunters ask about them."""
    height = min(rect.height(), rect.width() * 1.8)
    rect = QRectF(rect.x(), rect.center().y() - height / 2, rect.width(), height)
    if rect.width() > height * 1.45:
        frame = get_subrect(rect, 0.02, 0.03, 0.4, 0.94)
        name_rect, traits_rect = get_subrect(rect, 0.43, 0.1, 0.52, 0.3), get_subrect(rect, 0.43, 0.42, 0.52, 0.5)
    else:
        traits_height = min(0.28, rect.width() / height * 0.46) if face.detail else 0.02
        if face.detail:  # Reserve two lines at the minimum font size.
            min_traits_height = _TWO_LINES_EM * theme.get_metrics().min_font_pixels / max(height, 1)
            traits_height = max(traits_height, min(min_traits_height, 0.34))
        frame = get_subrect(rect, 0, 0.015, 1, 0.79 - traits_height)
        name_rect, traits_rect = (
            get_subrect(rect, 0.06, 0.79 - traits_height, 0.88, 0.165),
            get_subrect(rect, 0.08, 0.95 - traits_height, 0.84, traits_height),
        )
    picture_rect, is_crossed = sprites.get_fitted_rect(face.art, frame), face.mark is Mark.CROSSED
    painter.save()
    painter.setOpacity(painter.opacity() * (_CROSSED_PORTRAIT_OPACITY if is_crossed else 1))
    sprites.draw_sprite(painter, face.art, picture_rect)
    painter.restore()
    if is_crossed:  # The hat and the bow tie remain visible between the arms, and the text lists all traits.
        _draw_cross(painter, picture_rect, 0.44, 0.48)
    if face.player_avatar:
        side = picture_rect.width() * 0.46
        sprites.draw_sprite(
            painter,
            face.player_avatar,
            QRectF(picture_rect.left() - side * 0.2, picture_rect.bottom() - side, side, side),
        )
    draw_fitted_text(
        painter,
        name_rect,
        face.title,
        apply_min_font_size(name_rect.height() * 0.87, name_rect.height()),
        colors.muted if is_crossed else colors.accent,
        display=True,
    )
    detail = make_items_unbreakable(face.detail)
    draw_fitted_text(
        painter,
        traits_rect,
        detail,
        apply_min_font_size(traits_rect.height() * 0.43, traits_rect.height()),
        colors.text,
        align=CENTERED | Qt.AlignmentFlag.AlignTop,
    )
    return picture_rect


def _draw_dime(painter: QPainter, rect: QRectF, face: CardFace) -> QRectF:
    dime_rect = sprites.get_fitted_rect("boo-who/dime-face", rect)
    sprites.draw_sprite(painter, "boo-who/dime-face", dime_rect)
    year_rect = (
        get_subrect(dime_rect, 0.1, 0.45, 0.8, 0.32) if face.art else get_subrect(dime_rect, 0.06, 0.32, 0.88, 0.36)
    )
    if is_crossed := face.mark is Mark.CROSSED:  # Draw the cross behind the year and its emblem.
        draw_rounded_rect(
            painter,
            get_subrect(dime_rect, 0.02, 0.02, 0.96, 0.96),
            dime_rect.width() / 2,
            theme.with_opacity(theme.INK, 0.62),
        )
        _draw_cross(painter, dime_rect, 0.4, 0.4)
        draw_rounded_rect(painter, get_subrect(year_rect, -0.03, 0, 1.06, 1), dime_rect.height() * 0.1, theme.INK)
    if face.art:
        sprites.draw_sprite(painter, face.art, get_subrect(dime_rect, 0.29, 0.07, 0.42, 0.42))
    draw_fitted_text(
        painter,
        year_rect,
        face.title,
        apply_min_font_size(year_rect.height() * 0.86, year_rect.height()),
        theme.PARCHMENT if is_crossed else theme.INK,
    )
    return dime_rect


def _draw_score(painter: QPainter, rect: QRectF, face: CardFace, colors: theme.ThemeColors) -> None:
    is_winner = face.mark is Mark.STARRED
    height = rect.height()
    draw_rounded_rect(
        painter,
        rect.adjusted(1, 1, -1, -1),
        height * 0.25,
        colors.panel,
        colors.accent if is_winner else colors.line,
        2,
    )
    score_rect = QRectF(rect.right() - height, rect.y(), height, height)
    draw_rounded_rect(
        painter, get_subrect(score_rect, 0.1, 0.1, 0.8, 0.8), height * 0.2, theme.GOLD if is_winner else colors.raised
    )
    draw_fitted_text(
        painter,
        get_subrect(score_rect, 0.15, 0, 0.7, 1),
        face.score_text,
        height * 0.55,
        theme.INK if is_winner else colors.text,
    )
    if face.art:
        sprites.draw_sprite(
            painter, face.art, QRectF(rect.x() + height * 0.08, rect.y() + height * 0.08, height * 0.84, height * 0.84)
        )
    elif is_winner:
        sprites.draw_sprite(
            painter, "icons/star", QRectF(rect.x() + height * 0.15, rect.y(), height * 0.5, height), colors.accent
        )
    draw_fitted_text(painter, rect.adjusted(height * 0.95, 0, -height, 0), face.title, height * 0.44, colors.text)


def _draw_cross(painter: QPainter, picture_rect: QRectF, x_extent: float, y_extent: float) -> None:
    """Draw a cross that extends `x_extent` and `y_extent` from the center, in widths of `picture_rect`."""
    center, side = picture_rect.center(), picture_rect.width()
    for color, width in ((theme.INK, 0.15), (CROSS_COLOR, 0.095)):
        painter.setPen(QPen(QColor(color), side * width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        for arm in (QPointF(x_extent, y_extent) * side, QPointF(-x_extent, y_extent) * side):
            painter.drawLine(center - arm, center + arm)


def _draw_state_frames(painter: QPainter, rect: QRectF, face: CardFace) -> None:
    """Draw a solid frame if `face` is selected, and a dotted frame if it is highlighted."""
    width = max(min(rect.width(), rect.height()) * 0.04, 3)
    inner_rect = rect.adjusted(width * 0.8, width * 0.8, -width * 0.8, -width * 0.8)
    if face.selected or face.highlighted:
        glow = theme.with_opacity(theme.GOLD, 0.15) if face.highlighted else None
        draw_rounded_rect(painter, inner_rect, width * 2, glow, theme.INK, width * 1.6)
    if face.selected:
        draw_rounded_rect(painter, inner_rect, width * 2, None, theme.TEAL, width)
    if face.highlighted:
        dotted_pen = QPen(QColor("#FFF3B8"), width * 1.2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        dotted_pen.setDashPattern([0.01, 1.7])
        painter.setPen(dotted_pen)
        painter.drawRoundedRect(inner_rect, width * 2, width * 2)


def _draw_badges(painter: QPainter, rect: QRectF, picture_rect: QRectF, face: CardFace) -> None:
    """Draw the star, check mark and badge where they cover no features or traits."""
    side = min(picture_rect.width(), picture_rect.height())
    icon_size, icon_area = side * 0.36, picture_rect
    if face.shape is CardShape.PORTRAIT and picture_rect.right() > rect.center().x():  # The name is below the picture.
        icon_size, icon_area = side * 0.48, picture_rect.adjusted(-side * 0.28, 0, side * 0.28, 0) & rect
    elif face.shape is CardShape.ROOM:  # Features are at the sides, so use the top center.
        icon_size = side * 0.3
        half_width = icon_size if face.selected and face.mark is Mark.STARRED else icon_size / 2
        icon_area = QRectF(picture_rect.center().x() - half_width, picture_rect.top(), 2 * half_width, icon_size)
    if face.badge:
        badge = QRectF(0, 0, side * 0.52, side * 0.52)
        badge.moveBottomRight(picture_rect.bottomRight())
        if face.shape is CardShape.ROOM:
            badge = get_subrect(picture_rect, 0.35, 0.29, 0.3, 0.3)
            halo = sprites.get_fitted_rect(face.badge, badge).adjusted(*(side * 0.03 * sign for sign in (-1, -1, 1, 1)))
            draw_rounded_rect(painter, halo, side * 0.07, theme.GOLD, theme.INK, side * 0.015)
        sprites.draw_sprite(painter, face.badge, badge)
    elif face.selected:
        sprites.draw_sprite(
            painter, "boo-who/chosen", QRectF(icon_area.left(), icon_area.top(), icon_size * 0.9, icon_size * 0.9)
        )
    if face.mark is Mark.STARRED:
        sprites.draw_sprite(
            painter, "boo-who/starred", QRectF(icon_area.right() - icon_size, icon_area.top(), icon_size, icon_size)
        )

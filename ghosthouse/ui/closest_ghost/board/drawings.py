"""Draw functions for `CachedPixmapItem`. Each is centered on the painter's origin and uses scene units."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QRadialGradient

from ....games.closest_ghost.board import Side, Square
from ...shared import sprites, theme
from ...shared.text_layout import draw_fitted_text
from . import geometry
from .piece_sprite import DEFAULT_PIECE_SPRITES, Mood, PersonPiece, PieceSprite, get_player_sprite

SIDE_COLORS = (theme.PUMPKIN, theme.TEAL)
HINT_GREEN = "#B8F56A"
BLOCKED_COLOR = "#D7263D"
_ORIGIN = QPointF()
_BAG_CANDY_OFFSETS = (
    (-2, -10),
    (8, -10),
    (-9, -10),
    (3, -16),
    (-6, -17),
    (12, -16),
    (-14, -16),
    (-1, -23),
    (8, -22),
    (-10, -23),
)


def get_piece_sprite(side: Side, levels: tuple[int, int], mood: Mood = "") -> str:
    """Return the sprite name of a piece without a portrait. Two computers of equal level use the witch and the cat."""
    return get_player_sprite(side, 0 if levels[0] == levels[1] else levels[side], mood)


def get_candy_sprite(square: Square) -> str:
    return f"board/candy-{(square * 5 + square // 6 * 2) % 6 + 1}"


def draw_rounded_rect(
    painter: QPainter, rect: QRectF, radius: float, fill: str | QColor | None, pen: QPen | None = None
) -> None:
    painter.setPen(pen or Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, radius, radius)


def create_pen(color: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(color), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def draw_sprite(painter: QPainter, name: PieceSprite, size: float, angle: float = 0) -> None:
    if angle:
        painter.save()
        painter.rotate(angle)
        sprites.get_renderer(name).render(painter, geometry.get_centered_rect(_ORIGIN, size))
        painter.restore()
    else:
        sprites.draw_sprite(painter, name, geometry.get_centered_rect(_ORIGIN, size))


def draw_sprite_with_shadow(painter: QPainter, name: PieceSprite, size: float, angle: float = 0) -> None:
    """Draw sprite `name` above an elliptical shadow."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.with_opacity("black", 0.28))
    painter.drawEllipse(QPointF(0, size * 0.44), size * 0.3, size * 0.075)
    draw_sprite(painter, name, size, angle)


def draw_player(painter: QPainter, side: Side, name: PieceSprite) -> None:
    """Draw a player's piece. A computer's sprite lacks the side's color, so it gets a disc of that color."""
    is_person = isinstance(name, PersonPiece)
    if isinstance(name, str) and not name.startswith(DEFAULT_PIECE_SPRITES):
        painter.setPen(create_pen(theme.INK, 1.5))
        painter.setBrush(QColor(SIDE_COLORS[side]))
        painter.drawEllipse(QPointF(0, 29), 29, 8.5)
    draw_sprite_with_shadow(painter, name, 80 if is_person else 72)


def draw_glow(painter: QPainter, color: str) -> None:
    gradient = QRadialGradient(_ORIGIN, 68)
    gradient.setColorAt(0, theme.with_opacity(color, 0.5))
    gradient.setColorAt(0.6, theme.with_opacity(color, 0.27))
    gradient.setColorAt(1, theme.with_opacity(color, 0.42))
    painter.setBrush(gradient)
    painter.setPen(create_pen(color, 3.5))
    painter.drawRoundedRect(geometry.get_centered_rect(_ORIGIN, 95), 8, 8)


def draw_halo(painter: QPainter, color: str) -> None:
    gradient = QRadialGradient(_ORIGIN, 46)
    for stop, opacity in ((0, 0.55), (0.62, 0.4), (1, 0)):
        gradient.setColorAt(stop, theme.with_opacity(color, opacity))
    painter.fillRect(geometry.get_centered_rect(_ORIGIN, 92), gradient)


def draw_outline(painter: QPainter, color: str) -> None:
    draw_rounded_rect(
        painter, geometry.get_centered_rect(_ORIGIN, 92), 9, None, create_pen(color, 3.5, Qt.PenStyle.DotLine)
    )


def draw_dotted_segment(painter: QPainter, step: tuple[float, float], sixths: tuple[int, int]) -> None:
    """Draw dots along the vector `step`, at each sixth of its length in the inclusive range `sixths`."""
    painter.setPen(create_pen(theme.INK, 1.5))
    painter.setBrush(QColor(theme.PARCHMENT))
    for sixth in range(sixths[0], sixths[1] + 1):
        painter.drawEllipse(QPointF(*step) * (sixth / 6 - 0.5), 3.6, 3.6)


def draw_badge(painter: QPainter, text: str) -> None:
    draw_rounded_rect(painter, geometry.get_centered_rect(_ORIGIN, 25), 12.5, theme.PARCHMENT, create_pen(theme.INK, 2))
    draw_fitted_text(painter, geometry.get_centered_rect(_ORIGIN, 23), text, 16, theme.INK)


def draw_step_number(painter: QPainter, text: str, color: str, size: float) -> None:
    """Draw `text` on a disc of `color` and diameter `size`."""
    draw_rounded_rect(
        painter, geometry.get_centered_rect(_ORIGIN, size), size / 2, color, create_pen(theme.INK, size / 14)
    )
    draw_fitted_text(painter, geometry.get_centered_rect(_ORIGIN, size * 0.92), text, size * 0.7, theme.INK)


def draw_blocked_square(painter: QPainter) -> None:
    """Draw a frame and a no-entry sign, marking a square that a ghost blocks."""
    for pen in (create_pen("white", 7), create_pen(BLOCKED_COLOR, 4.5)):
        draw_rounded_rect(painter, geometry.get_centered_rect(_ORIGIN, 91), 9, None, pen)
    painter.translate(30, -30)
    draw_rounded_rect(painter, geometry.get_centered_rect(_ORIGIN, 32), 16, BLOCKED_COLOR, create_pen("white", 2))
    draw_rounded_rect(painter, QRectF(-10.5, -3.5, 21, 7), 1.5, "white")


def draw_dim_overlay(painter: QPainter) -> None:
    painter.fillRect(geometry.get_centered_rect(_ORIGIN, geometry.SQUARE_SIZE), theme.with_opacity(theme.INK, 0.55))


def draw_candy_ring(painter: QPainter, eaten_sprite: str) -> None:
    """Draw a ring around a candy. A non-empty `eaten_sprite` is drawn on the ring with a check mark."""
    for pen in (create_pen(theme.INK, 11), create_pen("white", 7)):
        draw_rounded_rect(painter, geometry.get_centered_rect(_ORIGIN, 84), 42, None, pen)
    if eaten_sprite:
        painter.translate(-33, -32)
        draw_rounded_rect(painter, geometry.get_centered_rect(_ORIGIN, 38), 19, "white", create_pen(theme.INK, 2))
        draw_sprite(painter, eaten_sprite, 30)
        for pen in (create_pen(theme.INK, 8), create_pen(HINT_GREEN, 4.5)):
            painter.setPen(pen)
            painter.drawPolyline(QPolygonF([QPointF(-14, 16), QPointF(-6, 24), QPointF(8, 8)]))


def draw_sunburst(painter: QPainter) -> None:
    """Draw the highlight behind the last candy that wins the game."""
    draw_halo(painter, theme.GOLD)
    rays = [QLineF.fromPolar(29 if step % 2 else 38, step * 15).p2() for step in range(24)]
    painter.setPen(create_pen(theme.INK, 1.5))
    painter.setBrush(QColor(theme.GOLD))
    painter.drawPolygon(QPolygonF(rays))


def draw_warning_triangle(painter: QPainter) -> None:
    """Draw the highlight behind the last candy that loses the game. Rings are reserved for candies to eat."""
    painter.setPen(create_pen("white", 2.5))
    painter.setBrush(QColor(BLOCKED_COLOR))
    painter.drawPolygon(QPolygonF([QPointF(0, -44), QPointF(42, 29), QPointF(-42, 29)]))


def draw_champion(painter: QPainter, side: Side, piece: PieceSprite) -> None:
    """Draw the winner of a match beside the trophy, on a plate of the color of `side`."""
    draw_rounded_rect(painter, QRectF(-140, -85, 280, 170), 22, theme.INK, create_pen(SIDE_COLORS[side], 6))
    for sprite, x in ((piece, -62), ("family/trophy", 66)):
        sprites.draw_sprite(painter, sprite, geometry.get_centered_rect(QPointF(x, 0), 140))


def draw_bag(painter: QPainter, side: Side, candy_count: int) -> None:
    draw_sprite(painter, f"board/bag-{side.name.lower()}", 52)
    painter.setClipRect(QRectF(-30, -32, 60, 27))  # clip at the bag's rim
    for index, (x, y) in reversed(list(enumerate(_BAG_CANDY_OFFSETS[:candy_count]))):
        painter.translate(x, y)
        draw_sprite(painter, f"board/candy-{(index + 3 * side) % 6 + 1}", 19, index * 70 % 100 - 50)
        painter.translate(-x, -y)


def draw_wrap_marker(painter: QPainter, angle: int) -> None:
    """Draw the marker on the frame where a wrapping piece exits or enters."""
    painter.save()
    painter.rotate(angle)
    draw_rounded_rect(painter, QRectF(-25, -12, 50, 24), 12, theme.INK, create_pen(theme.GOLD, 2.5))
    painter.restore()
    draw_sprite(painter, "board/arrow-wrap", 19, angle)


def draw_name_label(
    painter: QPainter, side: Side, name: str, candy_text: str, is_last_candy: bool, wins: int | None, is_active: bool
) -> None:
    """Draw a player's name and remaining candy. `wins` is the match score, or None to omit it."""
    colors = theme.get_colors()
    side_color = (colors.left, colors.right)[side]
    rect = QRectF(-geometry.NAME_LABEL_WIDTH / 2 + 2, -22, geometry.NAME_LABEL_WIDTH - 4, 44)
    draw_rounded_rect(painter, rect, 14, SIDE_COLORS[side] if is_active else colors.panel, create_pen(side_color, 1.5))

    def get_section_rect(start: float, width: float, height: float = 44) -> QRectF:
        """Return a section of the label, with `start` measured from the outer edge."""
        return QRectF(rect.right() - start - width if side else rect.left() + start, -height / 2, width, height)

    alignment = (Qt.AlignmentFlag.AlignRight if side else Qt.AlignmentFlag.AlignLeft) | Qt.AlignmentFlag.AlignAbsolute
    draw_fitted_text(
        painter,
        get_section_rect(58, 146 if wins is None else 106),
        name,
        20,
        theme.INK if is_active else side_color,
        align=alignment,
    )
    if wins is not None:
        score_rect = get_section_rect(166, 42)
        sprites.draw_sprite(painter, "board/sparkle", QRectF(score_rect.left(), -10, 20, 20))
        draw_fitted_text(
            painter, score_rect.adjusted(19, 0, 0, 0), str(wins), 16, theme.INK if is_active else colors.text
        )
    candy_rect = get_section_rect(212, 107, 30)
    draw_rounded_rect(
        painter,
        candy_rect,
        10,
        theme.GOLD if is_last_candy else theme.INK,
        create_pen(theme.INK, 2) if is_last_candy else None,
    )
    sprites.draw_sprite(painter, "board/candy-1", QRectF(candy_rect.left() + 4, -13, 26, 26))
    draw_fitted_text(
        painter, candy_rect.adjusted(30, 0, -5, 0), candy_text, 16, theme.INK if is_last_candy else theme.PARCHMENT
    )


def draw_banner(painter: QPainter, text: str) -> None:
    rect = QRectF(-140, -25, 280, 50)
    draw_rounded_rect(painter, rect.translated(0, 3), 16, theme.with_opacity("black", 0.35))
    draw_rounded_rect(painter, rect, 16, theme.GOLD, create_pen(theme.INK, 2.5))
    draw_fitted_text(painter, rect.adjusted(34, 0, -34, 0), text, 25, theme.INK)
    for x in (-120, 120):
        sprites.draw_sprite(painter, "icons/star", geometry.get_centered_rect(QPointF(x, 0), 20), theme.INK)

"""Item model of a reviewed game's turns, with a list view and an evaluation chart."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyleOptionViewItem, QWidget

from ....games.closest_ghost import Move
from ....games.closest_ghost.board import SQUARE_NAMES, Side
from ....games.closest_ghost.coaching.review import get_leading_side
from ...shared import sprites, text_layout, theme
from ...shared.text import escape_tooltip, translate
from .. import strings
from ..board import drawings, geometry
from ..board.piece_sprite import PieceSprite
from ..move_list import DISPLAYED_ROLE, Index, MoveDelegate, MoveList, MoveModel, Role
from .review import GameReview

# VALUE_ROLE is from Left's perspective, -1 to 1, or None if unknown. Only mistakes have MISTAKE_ROLE and the later
# roles. FOUND_MOVE_ROLE is the better move that the player found, in short notation.
VALUE_ROLE, PROVED_ROLE, MISTAKE_ROLE, MOVER_ROLE, HUMAN_ROLE, FOUND_MOVE_ROLE, MISTAKE_PROVED_ROLE = range(
    DISPLAYED_ROLE + 1, DISPLAYED_ROLE + 8
)
_PIECE_WIDTH = 44  # of the piece at each end of the chart
_BADGE_FONT_SCALE = 1.45  # fits one line of the body font


class TurnModel(MoveModel):
    def __init__(self, review: GameReview, found_moves: Mapping[int, Move], parent: QObject) -> None:
        super().__init__(review.game, parent)
        self.found_moves = found_moves
        self._review = review

    def refresh(self) -> None:
        self.dataChanged.emit(self.index(0), self.index(self.rowCount() - 1))

    def describe_assessment(self, turn_number: int) -> str:
        """Describe who leads after `turn_number`, hedged if unproved. Return an empty string if unknown."""
        assessment, names = self._review.assessments.get(turn_number), strings.get_display_names(self.game.setup)
        if assessment is None:
            return ""
        leading_side = get_leading_side(assessment.value)
        if leading_side is None:
            return (
                translate("Review", "A draw with best play")
                if assessment.proved
                else translate("Review", "It seems even")
            )
        if assessment.proved:
            return translate("Review", "{name} wins with best play").format(name=names[leading_side])
        return translate("Review", "{name} seems ahead").format(name=names[leading_side])

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        turn_number, review = index.row(), self._review
        if index.isValid() and role in (Role.AccessibleTextRole, Role.ToolTipRole):
            found_text = translate("Review", "You found a better move") if turn_number in self.found_moves else ""
            lines = (
                str(super().data(index)),
                self._describe_mistake(turn_number),
                self.describe_assessment(turn_number),
                found_text,
            )
            text = "\n".join(filter(None, lines))
            return escape_tooltip(text) if role == Role.ToolTipRole else text
        if role in (VALUE_ROLE, PROVED_ROLE):
            assessment = review.assessments.get(turn_number)
            return assessment and {VALUE_ROLE: float(assessment.value), PROVED_ROLE: assessment.proved}[role]
        if turn_number not in review.mistakes:
            return super().data(index, role)
        mistake_data = {
            MISTAKE_ROLE: True,
            MOVER_ROLE: int(self.game.positions[turn_number - 1].mover),
            HUMAN_ROLE: review.is_human_turn(turn_number),
            FOUND_MOVE_ROLE: _format_short_move(self.found_moves[turn_number])
            if turn_number in self.found_moves
            else "",
            MISTAKE_PROVED_ROLE: review.mistakes[turn_number].proved,
        }
        return mistake_data[role] if role in mistake_data else super().data(index, role)

    def _describe_mistake(self, turn_number: int) -> str:
        mistake = self._review.mistakes.get(turn_number)
        if not mistake:
            return ""
        if not mistake.proved:
            return translate("Review", "Probably a mistake")
        if self._review.is_turning_point(turn_number):
            return translate("Review", "This turn lost the game")
        if mistake.was_winning:
            return translate("Review", "This turn gave away a win")
        return translate("Review", "The other player could now win")


def _format_short_move(move: Move) -> str:
    if move.placed is not None:
        return SQUARE_NAMES[move.placed]
    return ",  ".join(f"{SQUARE_NAMES[step[0]]} › {SQUARE_NAMES[step[1]]}" for step in (move.walk, move.ghost) if step)


def _paint_mistake_badge(painter: QPainter, center: QPointF, index: Index) -> None:
    """Paint a badge that is filled for a human's mistake and hollow for the computer's."""
    size = theme.get_font_pixels(_BADGE_FONT_SCALE)
    colors, rect = theme.get_colors(), geometry.get_centered_rect(center, size)
    fill, text_color = (colors.danger, colors.panel) if index.data(HUMAN_ROLE) else (colors.panel, colors.danger)
    drawings.draw_rounded_rect(painter, rect, size / 2, fill, drawings.create_pen(text_color, 1.5))
    text_layout.draw_fitted_text(
        painter, rect, "!" if index.data(MISTAKE_PROVED_ROLE) else "?", theme.get_font_pixels(), text_color
    )


class _TurnDelegate(MoveDelegate):
    """Move delegate that adds a mistake badge, and a second line for a better move that the player found."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        size = super().sizeHint(option, index)
        return QSize(size.width(), size.height() * (2 if index.data(FOUND_MOVE_ROLE) else 1))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if not index.data(MISTAKE_ROLE):
            return
        em, corner = theme.get_font_pixels(), QRectF(option.rect).topLeft()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_mistake_badge(painter, QPointF(option.rect.right() - em, corner.y() + 0.95 * em), index)
        if found_text := index.data(FOUND_MOVE_ROLE):
            sprites.draw_sprite(
                painter, "board/star", geometry.get_centered_rect(corner + QPointF(2.78, 2.8) * em, 1.5 * em)
            )
            rect = QRectF(corner.x() + 3.8 * em, corner.y() + 1.9 * em, 10 * em, 1.9 * em)
            left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
            text_layout.draw_fitted_text(painter, rect, found_text, em, theme.get_colors().accent, align=left)
        painter.restore()


class TurnList(MoveList):
    def __init__(self, turn_model: TurnModel) -> None:
        super().__init__(turn_model.game, turn_model)
        self._turn_model = turn_model
        self.setItemDelegate(_TurnDelegate(self))

    def update_row_heights(self) -> None:
        """Disable uniform item sizes, which lay out fastest, once a found move needs a taller row."""
        if self._turn_model.found_moves:
            self.setUniformItemSizes(False)
            self.scheduleDelayedItemsLayout()


class TurnChart(QWidget):
    """Evaluation chart with one bar per turn: up for Left, down for Right, and a dash for a draw."""

    turn_selected = Signal(int)

    def __init__(self, turn_model: TurnModel, piece_sprites: Sequence[PieceSprite]) -> None:
        super().__init__()
        self._turn_model, self._piece_sprites = turn_model, piece_sprites
        self._turn_number = 0
        #: The key to a chart. Keep it short.
        legend = translate("Review", "Bar: who can win. Dash: a draw. !: a mistake.")
        self.setAccessibleName(translate("Review", "Who was winning"))
        self.setToolTip(escape_tooltip(legend))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        turn_model.dataChanged.connect(self._on_data_changed)

    def show_turn(self, turn_number: int) -> None:
        self._turn_number = turn_number
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.to_pixels(200), max(theme.to_pixels(58), theme.get_font_pixels(3.4)))

    def get_column_rect(self, turn_number: int) -> QRectF:
        chart_rect = self._get_chart_rect()
        width = chart_rect.width() / self._turn_model.rowCount()
        return QRectF(chart_rect.left() + turn_number * width, chart_rect.top(), width, chart_rect.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        chart_rect, count = self._get_chart_rect(), self._turn_model.rowCount()
        turn_number = min(
            max(int((event.position().x() - chart_rect.left()) / chart_rect.width() * count), 0), count - 1
        )
        if event.buttons() & Qt.MouseButton.LeftButton and turn_number != self._turn_number:
            self.turn_selected.emit(turn_number)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, chart_rect, count = theme.get_colors(), self._get_chart_rect(), self._turn_model.rowCount()
        # Subsample if the game has more turns than fit in the chart.
        visible_indexes = [
            self._turn_model.index(turn_number)
            for turn_number in range(0, count, max(int(2 * count / chart_rect.width()), 1))
        ]
        half_height = chart_rect.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for side in Side:
                self._paint_side_band(painter, side)
            cursor = self.get_column_rect(self._turn_number).adjusted(-1, -theme.to_pixels(3), 1, theme.to_pixels(3))
            drawings.draw_rounded_rect(
                painter, cursor, theme.to_pixels(5), colors.hover, drawings.create_pen(colors.accent, 2)
            )
            painter.setPen(drawings.create_pen(colors.line, 1))
            painter.drawLine(
                QPointF(chart_rect.left(), chart_rect.center().y()),
                QPointF(chart_rect.right(), chart_rect.center().y()),
            )
            for index in visible_indexes:
                self._paint_bar(painter, index)
            for index in visible_indexes:
                if index.data(MISTAKE_ROLE):
                    # The mover's half has no bar after a mistake, so the badge goes there.
                    column = self.get_column_rect(index.row())
                    center = column.center() + QPointF(0, half_height * (0.55 if index.data(MOVER_ROLE) else -0.55))
                    _paint_mistake_badge(painter, center, index)

    def get_piece_rect(self, side: Side) -> QRectF:
        """Return the rectangle for the piece of `side`, at the end of the chart below its tile."""
        chart_rect, width = self._get_chart_rect(), theme.to_pixels(_PIECE_WIDTH)
        return QRectF(
            chart_rect.right() + theme.to_pixels(4) if side else 0, chart_rect.top(), width, chart_rect.height()
        )

    def _paint_side_band(self, painter: QPainter, side: Side) -> None:
        """Paint the piece of `side` and a band of its color behind its half of the chart."""
        chart_rect, piece_rect, color = self._get_chart_rect(), self.get_piece_rect(side), drawings.SIDE_COLORS[side]
        band_rect = QRectF(
            chart_rect.left(),
            chart_rect.center().y() if side else chart_rect.top(),
            chart_rect.width(),
            chart_rect.height() / 2,
        )
        band_rect = band_rect.united(QRectF(piece_rect.left(), band_rect.top(), piece_rect.width(), band_rect.height()))
        drawings.draw_rounded_rect(painter, band_rect, theme.to_pixels(6), theme.with_opacity(color, 0.16))
        drawings.draw_rounded_rect(painter, piece_rect, theme.to_pixels(8), color)
        sprites.draw_sprite(painter, self._piece_sprites[side], piece_rect.adjusted(2, 2, -2, -2))

    def _paint_bar(self, painter: QPainter, index: Index) -> None:
        column, value = self.get_column_rect(index.row()), index.data(VALUE_ROLE)
        if value is None:
            return
        leading_side, middle, gap = (
            get_leading_side(value),
            column.center().y(),
            min(column.width() * 0.1, theme.to_pixels(2)),
        )
        color = theme.get_colors().muted if leading_side is None else drawings.SIDE_COLORS[leading_side]
        height = theme.to_pixels(6) if leading_side is None else abs(value) * (column.height() / 2 - theme.to_pixels(2))
        top = middle - height / 2 if leading_side is None else middle if leading_side else middle - height
        bar = QRectF(column.left() + gap, top, column.width() - 2 * gap, height)
        # Unproved values are hollow.
        fill, border_pen = (
            (color, None)
            if index.data(PROVED_ROLE)
            else (theme.with_opacity(color, 0.2), drawings.create_pen(color, 1.2))
        )
        drawings.draw_rounded_rect(painter, bar, min(theme.to_pixels(3), bar.width() / 2), fill, border_pen)

    def _get_chart_rect(self) -> QRectF:
        side_margin = theme.to_pixels(_PIECE_WIDTH) + theme.to_pixels(4)
        return QRectF(self.rect()).adjusted(side_margin, theme.to_pixels(5), -side_margin, -theme.to_pixels(5))

    def _on_data_changed(self) -> None:
        self.update()

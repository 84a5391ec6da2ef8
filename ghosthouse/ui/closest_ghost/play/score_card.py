"""Sidebar card with each player's piece and the match score."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from ....games.closest_ghost.board import Side
from ....games.closest_ghost.game import Game, Setup
from ...shared import sprites, text_layout, theme
from ...shared.animated import AnimatedWidget
from ...shared.painting import draw_rounded_rect, get_subrect
from .. import strings
from ..board.drawings import SIDE_COLORS
from ..board.view_state import BoardViewState


class ScoreCard(AnimatedWidget):
    """Score display. A finite match has a trophy and one star per required win."""

    def __init__(self, reduced_motion: bool) -> None:
        super().__init__(reduced_motion)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._game = Game.start(Setup())
        self._view_state = BoardViewState(self._game.position)

    def show_match(self, game: Game, view_state: BoardViewState) -> None:
        """Display the score of `game`, with the pieces and the active side of `view_state`."""
        has_new_win = self.isVisible() and sum(game.score) > sum(self._game.score)
        self._game, self._view_state = game, view_state
        self.setAccessibleName(strings.format_match_length(game.setup.first_to))
        self.setAccessibleDescription(self._format_score())
        if has_new_win:
            self.start_animation()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.get_font_pixels(15), theme.to_pixels(120))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.to_pixels(60))

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, game, rect = theme.get_colors(), self._game, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_rounded_rect(painter, rect, theme.to_pixels(14), colors.panel, colors.line)
            for side in Side:
                self._paint_player(painter, side, get_subrect(rect, 0.02 + 0.59 * side, 0.05, 0.37, 0.9))
            center_rect = get_subrect(rect, 0.4, 0.15, 0.2, 0.7)
            if not game.setup.first_to:
                text_layout.draw_fitted_text(
                    painter, center_rect, self._format_score(), theme.get_font_pixels(1.5), colors.text, display=True
                )
            else:
                painter.setOpacity(0.3 if game.champion is None else 0.3 + 0.7 * self.progress)
                sprites.draw_sprite(painter, "family/trophy", center_rect)

    def _format_score(self) -> str:
        return f"{self._game.score[Side.LEFT]}–{self._game.score[Side.RIGHT]}"

    def _paint_player(self, painter: QPainter, side: Side, rect: QRectF) -> None:
        game, colors = self._game, theme.get_colors()
        required_wins = game.setup.first_to
        star_size = min(rect.width() / required_wins, rect.height() * 0.2) if required_wins else 0
        tile_rect, side_color = rect.adjusted(0, 0, 0, -star_size), (colors.left, colors.right)[side]
        # Like the board's name label, the active side is filled with its color.
        is_active = side is self._view_state.active_side
        draw_rounded_rect(
            painter,
            tile_rect,
            theme.to_pixels(10),
            SIDE_COLORS[side] if is_active else theme.with_opacity(side_color, 0.15),
            side_color,
            theme.to_pixels(2),
        )
        sprites.draw_sprite(
            painter, self._view_state.get_piece_sprite(side), get_subrect(tile_rect, 0.04, 0.06, 0.92, 0.88)
        )
        for star_index in range(required_wins):
            star_rect = QRectF(
                rect.center().x() + (star_index - required_wins / 2) * star_size,
                rect.bottom() - star_size,
                star_size,
                star_size,
            )
            sprites.draw_sprite(painter, "board/star-empty", star_rect, colors.muted)
            if star_index < game.score[side]:
                is_newest = game.winner is side and star_index == game.score[side] - 1
                inset = star_size / 2 * (1 - self.progress) * is_newest
                sprites.draw_sprite(painter, "board/star", star_rect.adjusted(inset, inset, -inset, -inset))

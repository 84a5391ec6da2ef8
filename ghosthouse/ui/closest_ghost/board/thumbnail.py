"""Thumbnail of a game's last position, for lists and cards. It omits the printed arrows."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ....games.closest_ghost.board import SQUARES, Side
from ....games.closest_ghost.game import Game
from ...shared import sprites, theme
from . import drawings, geometry
from .overlays import create_move_path
from .piece_sprite import NO_PERSON_PIECES, PersonPieces
from .view_state import BoardViewState


def paint_thumbnail(
    painter: QPainter, rect: QRectF, game: Game, with_last_turn: bool = False, people: PersonPieces = NO_PERSON_PIECES
) -> None:
    position = game.position
    view_state = BoardViewState(position, winner=game.winner, levels=game.setup.levels, people=people)
    scale = min(rect.width() / geometry.TILES_RECT.width(), rect.height() / geometry.TILES_RECT.height())
    painter.save()
    painter.translate(rect.center())
    painter.scale(scale, scale)
    painter.translate(-geometry.TILES_RECT.center())
    for side in Side:
        drawings.draw_rounded_rect(painter, geometry.get_tile_rect(side), 28, drawings.SIDE_COLORS[side])
        drawings.draw_rounded_rect(painter, geometry.get_tile_rect(side).adjusted(13, 13, -13, -13), 16, theme.INK)
    for square in SQUARES:
        drawings.draw_rounded_rect(
            painter, geometry.get_centered_rect(geometry.get_square_center(square), 93), 10, theme.DARK.raised
        )
        if position.has_candy(square):
            sprites.draw_sprite(
                painter,
                drawings.get_candy_sprite(square),
                geometry.get_centered_rect(geometry.get_square_center(square), 64),
            )
    for square in position.ghosts:
        sprites.draw_sprite(painter, "board/ghost", geometry.get_square_rect(square))
    for side in Side:
        x_offset = (20 if side else -20) * (position.players[0] == position.players[1])
        sprites.draw_sprite(
            painter,
            view_state.get_piece_sprite(side),
            geometry.get_square_rect(position.players[side]).translated(x_offset, 0),
        )
    if with_last_turn:
        painter.setPen(drawings.create_pen(theme.INK, 3))
        painter.setBrush(QColor(drawings.HINT_GREEN))
        painter.drawPath(create_move_path(position, game.moves[-1], 13))
    painter.restore()

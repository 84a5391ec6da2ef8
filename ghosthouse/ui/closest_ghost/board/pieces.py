"""Scene items for the players, ghosts and candy, and their animation between positions."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF

from ....games.closest_ghost import Position
from ....games.closest_ghost.board import SQUARES, Side, Square
from . import drawings, geometry
from .animator import BoardAnimator, apply_easing
from .cached_item import CachedPixmapItem
from .view_state import BoardViewState

_CANDY_LAYER, _GHOST_LAYER, _PLAYER_LAYER, _BAG_LAYER, _FLYING_LAYER = 20, 30, 40, 60, 70
_HOP_MS, _WRAP_MS, _GLIDE_MS, _FLIGHT_MS, _DROP_MS = 260, 1000, 360, 350, 120
_VICTORY_HOP_MS = 380


class PieceTiming(NamedTuple):
    """Times in milliseconds from the start of a change of position, and the sound of its start."""

    walk_end_ms: int = 0
    ghost_start_ms: int = 0
    end_ms: int = 0
    sound: str = ""


def _get_candy_point(square: Square) -> QPointF:
    return geometry.get_square_center(square) + QPointF(0, 9)


def _get_ghost_point(square: Square) -> QPointF:
    return geometry.get_square_center(square) + QPointF(0, -3)


def _get_player_point(position: Position, side: Side) -> QPointF:
    shared = position.players[0] == position.players[1]
    return geometry.get_square_center(position.players[side]) + QPointF((16 if side else -16) * shared, 0)


def _get_wrap_vector(position: Position, start: Square, end: Square) -> QPointF | None:
    """Return the exit direction if a wrapping arrow joins `start` and `end`, reversed for an undo, otherwise None."""
    for source, target, sign in ((start, end, 1), (end, start, -1)):
        for arrow in position.rules.layout.arrows[source]:
            if arrow.wraps and arrow.target == target:
                return geometry.get_direction_vector(arrow.direction) * sign
    return None


class PieceLayer:
    def __init__(self, create_item: Callable[..., CachedPixmapItem], animator: BoardAnimator, with_bags: bool) -> None:
        self._create_item = create_item
        self._animator = animator
        self.players = [create_item(_PLAYER_LAYER, 86) for _ in Side]
        self.candy = [create_item(_CANDY_LAYER, 48) for _ in SQUARES]
        self.ghosts: dict[Square, CachedPixmapItem] = {}
        self._unused_ghosts = [create_item(_GHOST_LAYER, 74) for _ in range(3)]
        self.bags = [create_item(_BAG_LAYER, 64) for _ in Side]
        self._with_bags = with_bags
        self._eaten_counts = (0, 0)
        self._dragged_item: CachedPixmapItem | None = None
        self._displayed_position: Position | None = None
        for side in Side:
            self.bags[side].setPos(geometry.get_bag_position(side))

    def show_position(self, view_state: BoardViewState, ghost_pause_ms: int = 0) -> PieceTiming:
        """Move all pieces to the position of `view_state`. A ghost starts `ghost_pause_ms` after the walk has ended."""
        old_position, new_position = self._displayed_position or view_state.position, view_state.position
        is_first_state, self._displayed_position = self._displayed_position is None, new_position
        walk_ms = 0
        for side, item in zip(Side, self.players, strict=True):
            if is_first_state:
                item.setPos(_get_player_point(new_position, side))
            elif _get_player_point(old_position, side) != _get_player_point(new_position, side):
                walk_ms = max(walk_ms, self._animate_walk(side, old_position, new_position))
        ghost_start_ms = walk_ms + ghost_pause_ms
        has_ghost_moved = self._move_ghosts(new_position.ghosts, ghost_start_ms, animate=not is_first_state)
        self._eaten_counts = view_state.eaten_counts
        for square in SQUARES:
            if new_position.has_candy(square):
                self._show_candy(square)
            elif old_position.has_candy(square):
                self._animate_eaten_candy(square, new_position, delay_ms=max(walk_ms - 70, 0))
        # An animated bag is redrawn when the candy arrives.
        self._draw_bags(*(side for side in Side if not self._animator.has_tween(self.bags[side])))
        if is_first_state:
            return PieceTiming()
        if old_position.candy & ~new_position.candy:
            sound = "candy"
        elif walk_ms:
            sound = "wrap" if walk_ms == _WRAP_MS else "hop"
        else:
            sound = "ghost" if has_ghost_moved else ""
        return PieceTiming(walk_ms, ghost_start_ms, ghost_start_ms + _GLIDE_MS * has_ghost_moved, sound)

    def show_faces(self, view_state: BoardViewState) -> None:
        for side, item in zip(Side, self.players, strict=True):
            item.set_drawing(drawings.draw_player, side, view_state.get_piece_sprite(side))

    def animate_victory(self, side: Side, hop_count: int) -> None:
        assert self._displayed_position
        item, point = self.players[side], _get_player_point(self._displayed_position, side)
        self._animator.start_tween(
            item,
            hop_count * _VICTORY_HOP_MS,
            lambda progress: item.setPos(point - QPointF(0, 22 * math.sin(math.pi * (progress * hop_count % 1)))),
        )

    def highlight_ghosts(self, squares: list[Square]) -> None:
        for square, item in self.ghosts.items():
            item.set_drawing(drawings.draw_sprite, "board/ghost-awake" if square in squares else "board/ghost", 72)

    def drag(self, square: Square, point: QPointF) -> None:
        assert self._displayed_position
        self._dragged_item = (
            self._dragged_item or self.ghosts.get(square) or self.players[self._displayed_position.walker]
        )
        self._animator.finish_tween(self._dragged_item)
        self._dragged_item.setPos(point)

    def end_drag(self) -> None:
        """Animate the dragged piece back to its square, if no move consumed the drag."""
        if self._dragged_item and self._displayed_position:
            points = {item: _get_ghost_point(square) for square, item in self.ghosts.items()}
            points |= {
                item: _get_player_point(self._displayed_position, side)
                for side, item in zip(Side, self.players, strict=True)
            }
            self._animate_slide(self._dragged_item, points.get(self._dragged_item, self._dragged_item.pos()), 150)
        self._dragged_item = None

    def _animate_slide(
        self, item: CachedPixmapItem, end: QPointF, duration_ms: int, arc_height: float = 0, delay_ms: int = 0
    ) -> int:
        """Move `item` to `end` and return the duration in milliseconds, which is shorter for a dropped item."""
        start = item.pos()
        if item is self._dragged_item:
            self._dragged_item, duration_ms, arc_height = None, _DROP_MS, 0

        def apply_frame(progress: float) -> None:
            item.setPos(
                start + (end - start) * apply_easing(progress) - QPointF(0, arc_height * 4 * progress * (1 - progress))
            )

        self._animator.start_tween(item, duration_ms, apply_frame, delay_ms)
        return duration_ms

    def _animate_walk(self, side: Side, old_position: Position, new_position: Position) -> int:
        """Move the piece of `side`. Return the walk's duration in milliseconds, or 0 if it stays on its square."""
        item, start, end = (
            self.players[side],
            _get_player_point(old_position, side),
            _get_player_point(new_position, side),
        )
        if old_position.players[side] == new_position.players[side]:
            self._animate_slide(item, end, _HOP_MS)  # offset only: the rival entered or left this square
            return 0
        wrap_vector = _get_wrap_vector(new_position, old_position.players[side], new_position.players[side])
        if wrap_vector is None or item is self._dragged_item:
            return self._animate_slide(item, end, _HOP_MS, arc_height=24)

        def apply_frame(progress: float) -> None:
            exit_fraction = 1 - abs(2 * progress - 1)
            item.setPos(
                start + wrap_vector * 66 * exit_fraction if progress < 0.5 else end - wrap_vector * 66 * exit_fraction
            )
            item.set_appearance(scale=1 - 0.5 * exit_fraction**2, opacity=1 - exit_fraction**4)

        self._animator.start_tween(item, _WRAP_MS, apply_frame)
        return _WRAP_MS

    def _move_ghosts(self, squares: tuple[Square, ...], delay_ms: int, animate: bool) -> bool:
        leaving = [self.ghosts.pop(square) for square in list(self.ghosts) if square not in squares]
        arriving = [square for square in squares if square not in self.ghosts]
        for square in arriving:
            point = _get_ghost_point(square)
            if leaving:
                leaving.sort(key=lambda item: (item.pos() - point).manhattanLength())
                self.ghosts[square] = leaving.pop(0)
                self._animate_slide(self.ghosts[square], point, _GLIDE_MS, arc_height=5, delay_ms=delay_ms)
            else:
                self.ghosts[square] = self._unused_ghosts.pop()
                self.ghosts[square].setPos(point)
                if animate:
                    self._fade_in(self.ghosts[square])
        for item in leaving:
            self._animator.finish_tween(item)
            item.hide()
            self._unused_ghosts.append(item)
        return bool(arriving)

    def _fade_in(self, item: CachedPixmapItem) -> None:
        self._animator.start_tween(
            item, _GLIDE_MS, lambda progress: item.set_appearance(0.5 + apply_easing(progress) / 2, progress)
        )

    def _show_candy(self, square: Square) -> None:
        item = self.candy[square]
        self._animator.finish_tween(item)
        item.set_drawing(drawings.draw_sprite_with_shadow, drawings.get_candy_sprite(square), 43)
        item.setPos(_get_candy_point(square))

    def _animate_eaten_candy(self, square: Square, position: Position, delay_ms: int) -> None:
        item, start = self.candy[square], _get_candy_point(square)
        if square not in position.players:
            item.hide()  # the history position changed by more than one move
            return
        eater = Side(position.players.index(square))
        bag, end = self.bags[eater], geometry.get_bag_position(eater)

        def apply_flight_frame(progress: float) -> None:
            flying = 0 < progress < 1
            item.setVisible(progress < 1)
            item.setZValue(_FLYING_LAYER if flying else _CANDY_LAYER)
            item.setPos(start + (end - start) * progress**2 - QPointF(0, 45 * math.sin(math.pi * progress)))
            scale = 1 + 0.55 * math.sin(math.pi * min(progress * 1.6, 1)) - 0.5 * progress
            item.set_appearance(*((scale, 1, 200 * progress) if flying else ()))

        def apply_bag_frame(progress: float) -> None:
            bag.set_appearance(1 + 0.8 * progress * (1 - progress))
            if progress:
                self._draw_bags(*Side)

        self._animator.start_tween(item, _FLIGHT_MS, apply_flight_frame, delay_ms)
        self._animator.start_tween(bag, 160, apply_bag_frame, delay_ms + _FLIGHT_MS)

    def _draw_bags(self, *sides: Side) -> None:
        for side in sides if self._with_bags else ():
            self.bags[side].set_drawing(drawings.draw_bag, side, self._eaten_counts[side])

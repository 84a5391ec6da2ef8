"""Overlays on the board: selectable squares, routes to the closest ghost, wrap markers, hints and annotations."""

import itertools
import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from ....games.closest_ghost import Move, Position
from ....games.closest_ghost.board import Arrow, Square
from ...shared import theme
from . import drawings, geometry
from .cached_item import CachedPixmapItem
from .view_state import BoardViewState

if TYPE_CHECKING:
    from ....games.closest_ghost.coaching.explanation import BoardAnnotation, Route

_FLOOR_LAYER, _PATH_LAYER, _TOP_LAYER = 10, 25, 50
_WALK_GLOW, _GHOST_GLOW = "#FFD966", "#DCD0FF"
_TRAIL_COLOR = "#9FD8FF"
_TRAIL_OFFSET = 26  # avoids the printed arrows and the pieces
_ROUTE_COLORS = ("#FFC27D", "#9CF5E8")  # the side colors, lightened for contrast with the floors
_ROUTE_OFFSET = 14


class OverlayLayer:
    def __init__(self, scene: QGraphicsScene, create_item: Callable[..., CachedPixmapItem]) -> None:
        self._create_item = create_item
        self._pools: dict[tuple[int, float], list[CachedPixmapItem]] = {}
        self.visible_items: list[CachedPixmapItem] = []
        self._trail_item = _create_path_item(scene, _TOP_LAYER + 1, _TRAIL_COLOR)
        self._hint_item = _create_path_item(scene, _TOP_LAYER, drawings.HINT_GREEN)
        self._route_item = _create_path_item(scene, _TOP_LAYER - 1, _ROUTE_COLORS[0])
        self._blocked_walk_item = _create_path_item(scene, _TOP_LAYER + 1, drawings.BLOCKED_COLOR)
        self._blocked_walk_item.setPen(drawings.create_pen("white", 2))

    def show_state(self, view_state: BoardViewState, hovered_arrow: tuple[Square, Arrow] | None) -> None:
        """Display the overlays of `view_state` and the wrapping arrow under the mouse."""
        previous_items, self.visible_items = self.visible_items, []
        position = view_state.position
        color = (
            _GHOST_GLOW
            if position.is_placement_phase or (view_state.routes and not view_state.exit_arrows)
            else _WALK_GLOW
        )
        for square in view_state.selectable_squares:
            self._show_item(_FLOOR_LAYER, 100, geometry.get_square_center(square), drawings.draw_glow, color)
        if view_state.exit_arrows:
            walker_square = position.players[position.walker]
            self._show_item(_FLOOR_LAYER, 94, geometry.get_square_center(walker_square), drawings.draw_halo, "white")
            for arrow in view_state.exit_arrows:
                self._show_exit(walker_square, arrow)
        if hovered_arrow:
            self._show_exit(*hovered_arrow)
            self._show_item(
                _TOP_LAYER, 100, geometry.get_square_center(hovered_arrow[1].target), drawings.draw_outline, theme.GOLD
            )
        for route in view_state.routes:
            ghost_center = geometry.get_square_center(route[-1])
            for start, end in itertools.pairwise(route):
                step = geometry.get_square_center(end) - geometry.get_square_center(start)
                # Omit the dots that the pieces at the route's ends would cover.
                sixths = (2 if start == route[0] else 1, 4 if end == route[-1] else 6)
                self._show_item(
                    _PATH_LAYER,
                    144,
                    geometry.get_square_center(start) + step / 2,
                    drawings.draw_dotted_segment,
                    step.toTuple(),
                    sixths,
                )
            self._show_item(_FLOOR_LAYER, 94, ghost_center, drawings.draw_halo, theme.LAVENDER)
            self._show_item(_TOP_LAYER, 30, ghost_center + QPointF(31, -31), drawings.draw_badge, str(len(route) - 1))
        for square in sorted({*view_state.last_candy_squares} - {*view_state.dimmed_squares}):
            center = geometry.get_square_center(square)
            if view_state.is_winning_candy(square):
                self._show_item(_FLOOR_LAYER + 1, 94, center + QPointF(0, 5), drawings.draw_sunburst)
            else:
                self._show_item(_FLOOR_LAYER + 1, 94, center + QPointF(0, 5), drawings.draw_warning_triangle)
                self._show_item(_TOP_LAYER, 48, center + QPointF(-27, -27), drawings.draw_sprite, "board/warning", 40)
        self._show_annotation(position, view_state.annotation)
        for square in view_state.dimmed_squares:
            self._show_item(_TOP_LAYER - 3, 100, geometry.get_square_center(square), drawings.draw_dim_overlay)
        if (hint := view_state.hint) and hint.walk and hint.ghost:
            # The hint text may mention only the ghost, so the numbers show that the walk comes first.
            for step_number, square, x_offset in (("1", hint.walk[1], -31), ("2", hint.ghost[1], 31)):
                point = geometry.get_square_center(square) + QPointF(x_offset, -31)
                self._show_item(
                    _TOP_LAYER + 1, 42, point, drawings.draw_step_number, step_number, drawings.HINT_GREEN, 32
                )
        if starred_move := view_state.starred_move:
            starred_square = starred_move.walk[1] if starred_move.walk else starred_move.placed
            assert starred_square is not None
            self._show_item(
                _TOP_LAYER + 1,
                48,
                geometry.get_square_center(starred_square) + QPointF(29, -29),
                drawings.draw_sprite,
                "board/star",
                44,
            )
        if view_state.selected_square is not None:
            self._show_item(
                _TOP_LAYER, 100, geometry.get_square_center(view_state.selected_square), drawings.draw_outline, "white"
            )
        if view_state.hint and view_state.hint.placed is not None:
            self._show_item(
                _TOP_LAYER,
                60,
                geometry.get_square_center(view_state.hint.placed),
                drawings.draw_sprite,
                "board/ghost-awake",
                56,
            )
        for item in previous_items:
            item.setVisible(item in self.visible_items)
        self._trail_item.setPath(create_move_path(position, view_state.last_move, 7, _TRAIL_OFFSET))
        self._hint_item.setPath(create_move_path(position, view_state.hint or view_state.starred_move, 10))

    def _show_annotation(self, position: Position, annotation: "BoardAnnotation | None") -> None:
        route = annotation.route if annotation else None
        self._route_item.setPath(self._show_route(position, route) if route else QPainterPath())
        if route:
            self._route_item.setBrush(QColor(_ROUTE_COLORS[route.side]))
        blocked_walk_path = _create_winding_path()
        for walk in annotation.blocked_walks if annotation else ():
            for start, end in _get_walk_segments(position, walk):
                direction = _get_unit_vector(start, end)
                _add_arrow(blocked_walk_path, start + direction * 26, end - direction * 28, 10)
        self._blocked_walk_item.setPath(blocked_walk_path)
        if not annotation:
            return
        for square in annotation.candy:
            eaten_sprite = "" if position.has_candy(square) else drawings.get_candy_sprite(square)
            self._show_item(
                _TOP_LAYER - 2, 112, geometry.get_square_center(square), drawings.draw_candy_ring, eaten_sprite
            )
        for square in annotation.unblocked:
            self._show_item(_TOP_LAYER, 100, geometry.get_square_center(square), drawings.draw_outline, "white")
        for square in annotation.blocked:
            self._show_item(_TOP_LAYER, 100, geometry.get_square_center(square), drawings.draw_blocked_square)

    def _show_route(self, position: Position, route: "Route") -> QPainterPath:
        """Number the steps of `route` if it has several, and return the path of its arrows."""
        path, color = _create_winding_path(), _ROUTE_COLORS[route.side]
        for step_number, step in enumerate(itertools.pairwise(route.squares), 1):
            # Reversed, so that the number of a wrapping walk is on the square that it leaves.
            for start, end in reversed(_get_walk_segments(position, step, wrap_length=84)):
                direction = _get_unit_vector(start, end)
                # Offset each arrow to its right, so that arrows in opposite directions do not overlap.
                offset = QPointF(-direction.y(), direction.x()) * _ROUTE_OFFSET
                _add_arrow(path, start + offset + direction * 16, end + offset - direction * 22, 9)
            if route.turns > 1:
                point = start + offset + direction * 14
                self._show_item(_TOP_LAYER, 42, point, drawings.draw_step_number, str(step_number), color, 26)
        return path

    def _show_exit(self, square: Square, arrow: Arrow) -> None:
        direction_vector, angle = (
            geometry.get_direction_vector(arrow.direction),
            geometry.get_direction_angle(arrow.direction),
        )
        if arrow.wraps:
            for point in geometry.get_wrap_marker_positions(square, arrow):
                self._show_item(_PATH_LAYER, 56, point, drawings.draw_wrap_marker, angle)
        else:
            point = geometry.get_arrow_position(square, arrow.direction) + direction_vector * 2
            self._show_item(_PATH_LAYER, 30, point, drawings.draw_sprite, "board/arrow", 25, angle)

    def _show_item(
        self, layer: int, size: float, point: QPointF, draw_function: Callable[..., None], *draw_args: object
    ) -> None:
        pool = self._pools.setdefault((layer, size), [])
        item = next((item for item in pool if item not in self.visible_items), None)
        if item is None:
            pool.append(item := self._create_item(layer, size))
        self.visible_items.append(item)
        item.setPos(point)
        item.set_drawing(draw_function, *draw_args)


def _create_path_item(scene: QGraphicsScene, layer: int, color: str | QColor) -> QGraphicsPathItem:
    item = scene.addPath(QPainterPath(), drawings.create_pen(theme.INK, 1.5), QColor(color))
    item.setZValue(layer)
    return item


def _create_winding_path() -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


def create_move_path(position: Position, move: Move | None, width: float, lateral_offset: float = 0) -> QPainterPath:
    """Return the path of the arrows for a complete or partial `move`. The path is empty if `move` is None."""
    path = _create_winding_path()
    if move is None:
        return path
    segments = _get_walk_segments(position, move.walk) if move.walk else []
    if move.placed is not None:
        # A placed ghost has no origin square, so it gets a frame. An arrow would suggest a move from a neighbor.
        frame = QPainterPath()
        frame.addRoundedRect(geometry.get_centered_rect(geometry.get_square_center(move.placed), 96 - width), 12, 12)
        path.addPath(QPainterPathStroker(drawings.create_pen(theme.INK, width * 0.8)).createStroke(frame).simplified())
    if move.ghost:
        segments.append((geometry.get_square_center(move.ghost[0]), geometry.get_square_center(move.ghost[1])))
    for start, end in segments:
        direction = _get_unit_vector(start, end)
        offset = (
            QPointF(-abs(direction.y()), abs(direction.x())) * lateral_offset * (direction.x() * direction.y() == 0)
        )
        _add_arrow(
            path,
            start + offset + direction * (14 if lateral_offset else 24),
            end + offset - direction * (30 if lateral_offset else 22),
            width,
        )
    return path


def _get_walk_segments(
    position: Position, walk: tuple[Square, Square], wrap_length: float = 94
) -> list[tuple[QPointF, QPointF]]:
    """Return the line segments of `walk`: two for a wrapping arrow, one for any other, none if no arrow matches."""
    start, end = map(geometry.get_square_center, walk)
    for arrow in position.rules.layout.arrows[walk[0]]:
        if arrow.target == walk[1]:
            wrap_vector = geometry.get_direction_vector(arrow.direction) * wrap_length
            return [(start, start + wrap_vector), (end - wrap_vector, end)] if arrow.wraps else [(start, end)]
    return []


def _get_unit_vector(start: QPointF, end: QPointF) -> QPointF:
    return (end - start) / math.hypot((end - start).x(), (end - start).y())


def _add_arrow(path: QPainterPath, tail: QPointF, tip: QPointF, width: float) -> None:
    direction = _get_unit_vector(tail, tip)
    half_width, head_base = QPointF(-direction.y(), direction.x()) * width / 2, tip - direction * width * 2.2
    corners = (
        tail + half_width,
        head_base + half_width,
        head_base + half_width * 2.8,
        tip,
        head_base - half_width * 2.8,
        head_base - half_width,
    )
    path.addPolygon(QPolygonF([*corners, tail - half_width]))
    path.closeSubpath()

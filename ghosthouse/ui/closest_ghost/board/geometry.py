"""Scene coordinates of the board. A square is 100 units wide."""

from functools import cache

from PySide6.QtCore import QMarginsF, QPointF, QRectF

from ....games.closest_ghost.board import SQUARES, Arrow, Direction, Side, Square, get_file, get_rank, get_square_owner

SQUARE_SIZE = 100
FRAME_WIDTH = 15
_TILE_SIZE = 3 * SQUARE_SIZE + 2 * FRAME_WIDTH
_TILE_GAP = 4
_MARGIN = 12
NAME_LABEL_WIDTH, NAME_LABEL_HEIGHT = _TILE_SIZE, 52

TILES_RECT = QRectF(0, 0, 2 * _TILE_SIZE + _TILE_GAP, _TILE_SIZE).marginsAdded(QMarginsF(*[_MARGIN] * 4))
TILES_AND_LABELS_RECT = TILES_RECT.adjusted(0, -NAME_LABEL_HEIGHT, 0, 0)


def get_tile_rect(side: Side) -> QRectF:
    """Return the rectangle of the tile of `side`, including its frame."""
    return QRectF(side * (_TILE_SIZE + _TILE_GAP), 0, _TILE_SIZE, _TILE_SIZE)


@cache
def get_square_center(square: Square) -> QPointF:
    corner = get_tile_rect(get_square_owner(square)).topLeft() + QPointF(FRAME_WIDTH, FRAME_WIDTH)
    return corner + QPointF(get_file(square) % 3 + 0.5, 2.5 - get_rank(square)) * SQUARE_SIZE


def get_centered_rect(point: QPointF, size: float) -> QRectF:
    return QRectF(point.x() - size / 2, point.y() - size / 2, size, size)


def get_square_rect(square: Square) -> QRectF:
    return get_centered_rect(get_square_center(square), SQUARE_SIZE)


def get_square_at(point: QPointF) -> Square | None:
    return next((square for square in SQUARES if get_square_rect(square).contains(point)), None)


def get_direction_vector(direction: Direction) -> QPointF:
    return QPointF(direction.value[0], -direction.value[1])


def get_direction_angle(direction: Direction) -> int:
    return 90 * list(Direction).index(direction)


def get_arrow_position(square: Square, direction: Direction) -> QPointF:
    return get_square_center(square) + get_direction_vector(direction) * 40.5


def get_wrap_marker_positions(square: Square, arrow: Arrow) -> tuple[QPointF, QPointF]:
    """Return the points on the frame where the wrapping `arrow` of `square` exits and enters."""
    offset = get_direction_vector(arrow.direction) * 61
    return get_square_center(square) + offset, get_square_center(arrow.target) - offset


def get_name_label_center(side: Side) -> QPointF:
    return QPointF(get_tile_rect(side).center().x(), -NAME_LABEL_HEIGHT / 2 - 6)


def get_bag_position(side: Side) -> QPointF:
    return get_name_label_center(side) + QPointF((1 if side else -1) * (NAME_LABEL_WIDTH / 2 - 32), -1)

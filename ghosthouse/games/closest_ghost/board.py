"""Board primitives: squares, sides, and the arrows printed on the two tiles."""

from enum import Enum, IntEnum
from functools import cache
from typing import NamedTuple

FILES = "abcdef"
RANKS = "123"

# a1 is 0, a2 is 1 … f3 is 17, so numeric order is alphabetical order and each tile is nine bits of a mask.
Square = int
SQUARES = range(18)
SQUARE_NAMES = tuple(file + rank for file in FILES for rank in RANKS)
SQUARE_BY_NAME = {name: square for square, name in enumerate(SQUARE_NAMES)}


class Side(IntEnum):
    LEFT = 0
    RIGHT = 1

    @property
    def opponent(self) -> "Side":
        return Side.LEFT if self else Side.RIGHT

    @property
    def letter(self) -> str:
        return "LR"[self]


TILE_MASKS = (0o777, 0o777 << 9)
CENTER_SQUARES = (SQUARE_BY_NAME["b2"], SQUARE_BY_NAME["e2"])


class Direction(Enum):
    """Arrow direction, in clockwise order. The value is the `(file, rank)` offset."""

    U = (0, 1)
    R = (1, 0)
    D = (0, -1)
    L = (-1, 0)


class Arrow(NamedTuple):
    direction: Direction
    target: Square
    wraps: bool


class Layout(NamedTuple):
    """Arrows of every square of the two joined tiles, and the dot squares where the ghosts start."""

    arrows: tuple[tuple[Arrow, ...], ...]
    dots: tuple[Square, Square]


# Arrow directions of an unrotated tile, top row first. Its dot is at the top left.
_TILE_ARROWS = (("URD", "RDL", "URL"), ("URL", "URD", "URD"), ("RDL", "URDL", "URL"))
# (row, column) cells that a head start clears, in order: the dot square, then its neighbors. Scattered cells would not
# shorten the player's tour.
_HEAD_START_CELLS = ((0, 0), (1, 0), (0, 1), (2, 0))


def get_file(square: Square) -> int:
    return square // 3


def get_rank(square: Square) -> int:
    return square % 3


def get_square(file: int, rank: int) -> Square:
    return file * 3 + rank


def is_on_board(file: int, rank: int) -> bool:
    return 0 <= file < 6 and 0 <= rank < 3


def get_square_owner(square: Square) -> Side:
    return Side(square // 9)


def _get_rotated_square(side: Side, row: int, column: int, quarter_turns: int) -> Square:
    for _ in range(quarter_turns):
        row, column = column, 2 - row
    return get_square(3 * side + column, 2 - row)


def _create_arrow(square: Square, direction: Direction) -> Arrow:
    file, rank = get_file(square) + direction.value[0], get_rank(square) + direction.value[1]
    return Arrow(direction, get_square(file % 6, rank % 3), not is_on_board(file, rank))


def get_head_start_squares(side: Side, quarter_turns: int) -> list[Square]:
    """Return the squares of `side`'s tile that a head start clears. A head start of n candies clears the first n."""
    return [_get_rotated_square(side, row, column, quarter_turns) for row, column in _HEAD_START_CELLS]


@cache
def get_layout(boards: tuple[int, int]) -> Layout:
    """Return the layout with the left and right tiles rotated clockwise by the quarter turns in `boards`."""
    clockwise = list(Direction)
    arrows: dict[Square, tuple[Arrow, ...]] = {}
    for side, quarter_turns in zip(Side, boards, strict=True):
        for row, tile_row in enumerate(_TILE_ARROWS):
            for column, arrow_letters in enumerate(tile_row):
                square = _get_rotated_square(side, row, column, quarter_turns)
                direction_indices = sorted(("URDL".index(letter) + quarter_turns) % 4 for letter in arrow_letters)
                arrows[square] = tuple(_create_arrow(square, clockwise[index]) for index in direction_indices)
    dots = (_get_rotated_square(Side.LEFT, 0, 0, boards[0]), _get_rotated_square(Side.RIGHT, 0, 0, boards[1]))
    return Layout(tuple(arrows[square] for square in SQUARES), dots)

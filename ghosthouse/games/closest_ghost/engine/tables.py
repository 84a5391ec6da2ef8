"""NumPy move tables and vectorized move generation.

A *trio* is the index of one of the 816 placements of three ghosts. A *key* is a position packed into an integer, with
the walker as Left. From the high bits: candy (18 bits), trio (10), walker's square (5), opponent's square (5).
"""

from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ..board import SQUARES, TILE_MASKS, Side
from ..position import Position
from ..rules import Rules
from .symmetry import LAST_SQUARE, normalize_for_side
from .tours import get_walking_distances

IntArray = NDArray[np.int64]

TRIOS = list(combinations(SQUARES, 3))
TRIO_INDICES: dict[tuple[int, ...], int] = {trio: index for index, trio in enumerate(TRIOS)}
TRIO_SQUARES = np.array(TRIOS, dtype=np.int64)
NO_TRIO = len(TRIOS)
NO_SQUARE = len(SQUARES)

# Square mask of each trio. NO_TRIO covers every square, so padding is never a legal step.
TRIO_MASKS = np.append((1 << TRIO_SQUARES).sum(axis=1), (1 << NO_SQUARE) - 1)
_TRIO_BY_MASK = np.full(2 << NO_SQUARE, NO_TRIO, dtype=np.int16)
_TRIO_BY_MASK[TRIO_MASKS[:-1]] = np.arange(NO_TRIO)
_ROTATED_TRIO = _TRIO_BY_MASK[(1 << (LAST_SQUARE - TRIO_SQUARES)).sum(axis=1)].astype(np.int64)
_ROTATED_TILE = np.array([int(f"{tile:09b}"[::-1], 2) for tile in range(512)], dtype=np.int64)


def encode_position(position: Position) -> int:
    oriented = normalize_for_side(position.walker, position)
    return oriented.candy << 20 | TRIO_INDICES[oriented.ghosts] << 10 | oriented.players[0] << 5 | oriented.players[1]


def decode_position(key: int, rules: Rules) -> Position:
    return Position(rules, key >> 20, (key >> 5 & 31, key & 31), TRIOS[key >> 10 & 1023], Side.LEFT)


def unpack_keys(keys: IntArray) -> tuple[IntArray, IntArray, IntArray, IntArray]:
    """Return the candy, trio, walker and opponent fields of `keys`."""
    return keys >> 20, keys >> 10 & 1023, keys >> 5 & 31, keys & 31


def pack_flipped_keys(candy: IntArray, trio: IntArray, walker: IntArray, opponent: IntArray) -> IntArray:
    """Return the keys of these positions with the opponent as the walker."""
    candy = _ROTATED_TILE[candy & 511] << 9 | _ROTATED_TILE[candy >> 9]
    keys: IntArray = candy << 20 | _ROTATED_TRIO[trio] << 10 | (LAST_SQUARE - opponent) << 5 | (LAST_SQUARE - walker)
    return keys


def _pad_rows(rows: tuple[tuple[int, ...], ...]) -> IntArray:
    width = max(map(len, rows))
    return np.array([row + (NO_SQUARE,) * (width - len(row)) for row in rows], dtype=np.int64)


def _compute_tour_lengths(rules: Rules, side: Side) -> IntArray:
    """Return `tours.get_tour_length` values, indexed [candy subset of `side`'s tile][start square]."""
    distances = np.array(get_walking_distances(rules.boards))[:, 9 * side : 9 * side + 9]
    tours = np.zeros((512, NO_SQUARE), dtype=np.int64)
    subsets, tile_squares = np.arange(512), np.arange(9)
    for count in range(1, 10):
        layer = subsets[np.bitwise_count(subsets) == count, None]
        remaining_lengths = np.where(
            layer >> tile_squares & 1, tours[layer & ~(1 << tile_squares), 9 * side + tile_squares], 99
        )
        tours[layer[:, 0]] = (remaining_lengths[:, None] + distances).min(axis=2)
    return tours


class MoveTables:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        geometry = rules.geometry
        self.tours = [_compute_tour_lengths(rules, side) for side in Side]
        self.walks = _pad_rows(geometry.walks)
        self.exits = np.array([sum(1 << target for target in targets) for targets in geometry.walks], dtype=np.int64)

        distances = np.array(geometry.distances)[:, TRIO_SQUARES]
        closest = distances == distances.min(axis=2, keepdims=True)
        self.closest: IntArray = (closest << TRIO_SQUARES).sum(axis=2)  # [player][trio], as a mask of squares

        targets = _pad_rows(geometry.ghost_steps)[TRIO_SQUARES]
        moved = _TRIO_BY_MASK[TRIO_MASKS[:-1, None, None] & ~(1 << TRIO_SQUARES[..., None]) | 1 << targets]
        landing = np.arange(NO_SQUARE)[:, None, None, None]
        allowed = closest[..., None] & (targets != landing) & (distances.min(axis=2) > 0)[..., None, None]
        steps = np.sort(np.where(allowed, moved, NO_TRIO).reshape(NO_SQUARE, NO_TRIO, -1).astype(np.int32))
        # [landing][trio]: trios reachable by one ghost step, ignoring the opponent, padded with NO_TRIO.
        self.step_counts: IntArray = (steps != NO_TRIO).sum(axis=2)
        self.steps = np.ascontiguousarray(steps[..., : self.step_counts.max()])
        self._step_masks = TRIO_MASKS.astype(np.int32)[self.steps]

    def get_open_exits(self, trio: IntArray, player: IntArray, other: IntArray) -> IntArray:
        blocked = TRIO_MASKS[trio] | 1 << other if self.rules.no_sharing else TRIO_MASKS[trio]
        exits: IntArray = self.exits[player] & ~blocked
        return exits

    def get_successors(self, keys: IntArray) -> tuple[IntArray, IntArray]:
        """Return `(parent indices, successor keys)` for every move from the unfinished `keys`, in input order."""
        candy, trio, walker, opponent = unpack_keys(keys)
        exits = self.get_open_exits(trio, walker, opponent)
        landings = self.walks[walker]
        legal = (exits[:, None] >> landings & 1).astype(bool)
        trapped = exits == 0
        legal[trapped, 0] = True
        landings[trapped, 0] = walker[trapped]

        parent_indices, landing = legal.nonzero()[0], landings[legal]
        candy, trio, opponent = candy[parent_indices] & ~(1 << landing), trio[parent_indices], opponent[parent_indices]
        steps = self.steps[landing, trio]
        legal = self._step_masks[landing, trio] & (1 << opponent).astype(np.int32)[:, None] == 0
        legal[(candy & TILE_MASKS[0] == 0) | (candy & TILE_MASKS[1] == 0)] = False
        is_ghost_stationary = ~legal.any(axis=1)
        legal[is_ghost_stationary, 0] = True
        steps[is_ghost_stationary, 0] = trio[is_ghost_stationary]

        walk = legal.nonzero()[0]
        return parent_indices[walk], pack_flipped_keys(
            candy[walk], steps[legal].astype(np.int64), landing[walk], opponent[walk]
        )


@lru_cache(maxsize=4)
def get_move_tables(rules: Rules) -> MoveTables:
    return MoveTables(rules)

"""Solver for one side's forced wins, without their lengths, over all subsets of up to twelve candies.

Moves do not depend on the candy, so an extra candy on Left's tile never adds a win for Left, and one on Right's tile
never removes a win. A solved block therefore bounds the results of larger ones.
"""

from collections.abc import Iterator

import numpy as np

from ..board import SQUARES, TILE_MASKS, Side
from ..position import Position
from .blocks import BlockSolver, Landings
from .sweep import BoolArray, SparseRows, Sweep, TurnResult
from .tables import IntArray, get_move_tables

MAX_CANDIES = 12  # each extra candy doubles time and memory

# Costs in turns of a tour, chosen so that few candies suffice to refute Left's wins in random positions.
_GHOST_DISTANCE_WEIGHT = 0.6
_CORNER_BONUS = 0.5


def sort_candy_squares(position: Position) -> list[int]:
    """Return Right's candy squares, then Left's by descending difficulty, as the order for a `MidgameSolver`.

    Where Left cannot win, its three or four hardest candies usually prove that, in a fifth of the time of all blocks.
    """
    squares = [square for square in SQUARES if (position.candy & TILE_MASKS[Side.RIGHT]) >> square & 1]
    tours = get_move_tables(position.rules).tours[Side.LEFT][:, position.players[Side.LEFT]]
    left_candy, selected_candy = position.candy & TILE_MASKS[Side.LEFT], 0

    def estimate_difficulty(square: int) -> float:
        ghost_distance = min(position.rules.geometry.distances[square][ghost] for ghost in position.ghosts)
        corner_bonus = 0 if square % 2 else _CORNER_BONUS
        return int(tours[selected_candy | 1 << square]) - _GHOST_DISTANCE_WEIGHT * ghost_distance + corner_bonus

    while remaining_candy := left_candy & ~selected_candy:
        squares.append(max((square for square in SQUARES if remaining_candy >> square & 1), key=estimate_difficulty))
        selected_candy |= 1 << squares[-1]
    return squares


class MidgameSolver(BlockSolver[SparseRows]):
    def get_win_bounds(self, keys: IntArray) -> tuple[BoolArray, BoolArray]:
        """Return whether the side that has just moved is proved to win each key, and whether it may win.

        The two are equal for a key whose block is solved. The solver must cover the candy of all `keys`.
        """
        blocks, rows, columns, bits = self._get_locations(keys)
        is_win, may_win = np.zeros(len(keys), np.bool_), np.ones(len(keys), np.bool_)
        for block in set(blocks.tolist()):
            indices = np.flatnonzero(blocks == block)
            for bounds, combine, tile in (is_win, np.logical_or, Side.RIGHT), (may_win, np.logical_and, Side.LEFT):
                for subset in self._find_largest_solved_subsets(block, tile):
                    words = self._solutions[subset].get_words(rows[indices], columns[indices])
                    bounds[indices] = combine(bounds[indices], words >> bits[indices] & 1)
        return is_win, may_win

    def _find_largest_solved_subsets(self, block: int, tile: Side) -> list[int]:
        """Return the maximal solved blocks among `block` and those that differ by having fewer candies on `tile`."""
        if block in self._solutions:
            return [block]
        subsets: list[int] = []
        fixed_squares = ~(block & TILE_MASKS[tile])
        for subset in reversed(self._blocks):
            is_comparable = not (block ^ subset) & fixed_squares
            if is_comparable and subset in self._solutions and all(subset & ~larger for larger in subsets):
                subsets.append(subset)
        return subsets

    def _get_known_wins(self, block: int) -> list[SparseRows]:
        return [self._solutions[block ^ 1 << square] for square in self._get_squares(block & TILE_MASKS[Side.RIGHT])]

    def _run_sweep(self, sweep: Sweep, turns: Iterator[TurnResult], squares: list[int]) -> tuple[SparseRows, Landings]:
        for _ in turns:
            pass
        return sweep.get_wins(), {square: [sweep.get_landing(side, square) for side in Side] for square in squares}

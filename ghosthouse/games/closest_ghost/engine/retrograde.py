"""Solver for the lengths of one side's forced wins, over all subsets of a few candies.

A sweep finds wins in order of length, provided that it receives each smaller block's results in the turn that found
them. So this solver keeps the landings of every turn, where `MidgameSolver` keeps only the last.
"""

from collections.abc import Iterator

import numpy as np

from ..board import SQUARES, Side
from ..rules import Rules
from .blocks import BlockSolver, Landings
from .sweep import ROW_COUNT, Sweep, TurnResult, WordArray
from .tables import NO_SQUARE, IntArray

BitPlanes = list[WordArray]  # one array per binary digit of the length


class WinLengthSolver(BlockSolver[BitPlanes]):
    def __init__(self, rules: Rules, candy: int) -> None:
        super().__init__(rules, [square for square in reversed(SQUARES) if candy >> square & 1])

    def get_win_lengths(self, keys: IntArray) -> IntArray:
        """Return the win length of each key with Right to walk: 1 if Left has won, 2 for a win within one turn per
        player, and so on; 0 if Left does not win. The blocks of `keys` must be solved.
        """
        blocks, rows, columns, bits = self._get_locations(keys)
        word_indices = rows * NO_SQUARE + columns
        lengths: IntArray = (keys >> 29 == 0).astype(np.int64)
        for block in set(blocks.tolist()):
            indices = np.flatnonzero(blocks == block)
            for digit, plane in enumerate(self._solutions[block]):
                lengths[indices] |= (plane[word_indices[indices]] >> bits[indices] & 1).astype(np.int64) << digit
        return lengths

    def _run_sweep(self, sweep: Sweep, turns: Iterator[TurnResult], squares: list[int]) -> tuple[BitPlanes, Landings]:
        planes: BitPlanes = []
        landings: Landings = {square: [] for square in squares}
        length = 1
        for walker, word_indices, new_wins in turns:
            for square in squares:
                landings[square].append(sweep.get_landing_changes(walker, square))
            if walker is Side.RIGHT:
                length += 1
                while len(planes) < length.bit_length():
                    planes.append(np.zeros(ROW_COUNT * NO_SQUARE, np.uint64))
                for digit, plane in enumerate(planes):
                    if length >> digit & 1:
                        np.add.at(plane, word_indices, new_wins)
        return planes, landings

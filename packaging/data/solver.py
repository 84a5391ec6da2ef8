"""Wrapper of `solver.c`, which solves a complete rule set. Needs a C compiler, and 4.3 GB per distinct orientation."""

import ctypes
import mmap
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from ghosthouse.games.closest_ghost import Position
from ghosthouse.games.closest_ghost.engine.symmetry import rotate_rules
from ghosthouse.games.closest_ghost.engine.tables import (
    TRIO_MASKS,
    encode_position,
    get_move_tables,
    pack_flipped_keys,
    unpack_keys,
)

SHAPE = (256, 2, 816, 18, 18, 32)
GAMES_PER_BATCH = 10_000
MAX_GAME_LENGTH = 40


class Oracle:
    """Exact results of every position under one rule set, in both orientations."""

    def __init__(self):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as directory:
            library, source = Path(directory, "solver.so"), Path(__file__).with_suffix(".c")
            subprocess.run(["cc", "-O3", "-march=native", "-shared", "-fPIC", source, "-o", library], check=True)
            self._solve = ctypes.CDLL(str(library)).solve
        self._memory = [self._allocate_aligned(), self._allocate_aligned()]
        self._left_wins = {}

    @staticmethod
    def _allocate_aligned():
        raw = np.empty(np.prod(SHAPE) + mmap.PAGESIZE, dtype=np.uint8)
        return raw[-raw.ctypes.data % mmap.PAGESIZE :][: np.prod(SHAPE)].reshape(SHAPE)

    def solve(self, rules):
        self._left_wins = dict(zip(dict.fromkeys([rules, rotate_rules(rules)]), self._memory, strict=False))
        for oriented_rules, memory in self._left_wins.items():
            table = get_move_tables(oriented_rules)
            arrays = [array.ctypes.data for array in (TRIO_MASKS, table.exits, table.step_counts, table.steps)]
            fields = (ctypes.c_int64 * 6)(*arrays, table.steps.shape[2], oriented_rules.no_sharing)
            self._solve(fields, ctypes.c_void_p(memory.ctypes.data))

    def get_results(self, rules, keys):
        """Return the walker's result for each key: 1 win, -1 loss, 0 draw."""
        candy, trio, walker, opponent = unpack_keys(keys)
        wins = self._get_left_wins(rules, candy, 1, opponent, trio, walker)
        candy, trio, opponent, walker = unpack_keys(pack_flipped_keys(candy, trio, walker, opponent))
        return wins - self._get_left_wins(rotate_rules(rules), candy, 0, opponent, trio, walker)

    def _get_left_wins(self, rules, candy, moved_side, moved, trio, walker):
        left, right = (tile & 15 | tile >> 5 << 4 for tile in (candy & 511, candy >> 9))
        return self._left_wins[rules][right, moved_side, trio, moved, walker, left >> 3] >> (left & 7) & 1


def play_games(oracle, rules, rng):
    """Simulate a batch of games between players of mixed skill and greediness.

    Yield `(rules, keys, parent indices, successor keys, move results)` for each turn.
    """
    start = Position.start(rules)
    keys = rng.choice([encode_position(start.play(move)) for move in start.legal_moves()], GAMES_PER_BATCH)
    skill, tour_weight = rng.choice([0, 2, 4, 8], len(keys)), rng.choice([0.5, 1.5, 3, 6], len(keys))
    for _ in range(MAX_GAME_LENGTH):
        parent_indices, children = get_move_tables(rules).get_successors(keys)
        move_results = -oracle.get_results(rotate_rules(rules), children)
        yield rules, keys, parent_indices, children, move_results
        rules = rotate_rules(rules)
        candy, _, _, mover = unpack_keys(children)
        tour = get_move_tables(rules).tours[1][candy >> 9, mover]
        scores = (
            skill[parent_indices] * move_results
            - tour_weight[parent_indices] * tour
            + rng.gumbel(size=len(parent_indices))
        )
        selected = (
            scores == np.maximum.reduceat(scores, np.flatnonzero(np.diff(parent_indices, prepend=-1)))[parent_indices]
        )
        selected &= (candy & 511 != 0) & (candy >> 9 != 0)
        keys, skill, tour_weight = (
            children[selected],
            skill[parent_indices[selected]],
            tour_weight[parent_indices[selected]],
        )

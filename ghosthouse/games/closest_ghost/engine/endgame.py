"""Exact solver for a position with few candies and every position reachable from it."""

import numpy as np

from ..board import Side
from ..position import Position
from .blocks import BlockTask, interleave_tasks, solve_blocks
from .budget import TimeBudget
from .retrograde import WinLengthSolver
from .scores import TOUR_WEIGHT, TRAP_WEIGHT, TURN_PENALTY, WIN_SCORE, Scores
from .symmetry import normalize_for_side
from .tables import IntArray, encode_position, get_move_tables, unpack_keys


class EndgameSolver:
    def __init__(self, position: Position) -> None:
        self._rules, self._candy = position.rules, position.candy
        self._win_lengths = [
            WinLengthSolver(oriented.rules, oriented.candy)
            for oriented in (normalize_for_side(side, position) for side in Side)
        ]

    def can_cover(self, position: Position) -> bool:
        return position.rules == self._rules and not position.candy & ~self._candy

    def is_reusable_for(self, position: Position) -> bool:
        oriented_positions = (normalize_for_side(side, position) for side in Side)
        return all(
            solver.is_reusable_for(oriented.rules, oriented.candy)
            for solver, oriented in zip(self._win_lengths, oriented_positions, strict=True)
        )

    def _get_missing_tasks(self, position: Position) -> list[BlockTask]:
        """Return both sides' unsolved blocks for `position`, which the solver must cover."""
        return interleave_tasks(
            self._win_lengths[side].get_missing_tasks(normalize_for_side(side, position).candy) for side in Side
        )

    def is_solved_for(self, position: Position) -> bool:
        return self.can_cover(position) and not self._get_missing_tasks(position)

    def solve(self, position: Position, budget: TimeBudget) -> None:
        """Resume solving until `position` is solved or `budget` is exhausted."""
        solve_blocks(lambda: self._get_missing_tasks(position), budget)

    def get_scores(self, position: Position) -> Scores:
        """Return move scores, with wins and losses ranked by length. `position` must be solved."""
        mover, scores = position.mover, {}
        table = get_move_tables(normalize_for_side(mover.opponent, position).rules)
        for move in position.legal_moves():
            after = position.play(move)
            keys = np.array([encode_position(after)])
            if after.winner is not None:
                scores[move] = (WIN_SCORE - TURN_PENALTY) * (1 if after.winner is mover else -1)
            elif length := int(self._win_lengths[mover].get_win_lengths(keys)[0]):
                scores[move] = WIN_SCORE - (2 * length - 1) * TURN_PENALTY
            else:
                _, replies = table.get_successors(keys)
                lengths = self._win_lengths[mover.opponent].get_win_lengths(replies)
                if lengths.any():
                    scores[move] = -WIN_SCORE + (2 * int(lengths[lengths > 0].min())) * TURN_PENALTY
                else:
                    candy, _, _, square = unpack_keys(keys)
                    tour = int(table.tours[Side.RIGHT][candy >> 9, square][0])
                    scores[move] = TRAP_WEIGHT * self._get_losing_reply_fraction(position, replies) - TOUR_WEIGHT * tour
        return scores

    def _get_losing_reply_fraction(self, position: Position, replies: IntArray) -> float:
        """Return the fraction of the opponent's `replies` after which the mover wins."""
        replies = replies[(replies >> 20 & 511 != 0) & (replies >> 29 != 0)]
        parent_indices, successor_keys = get_move_tables(
            normalize_for_side(position.mover, position).rules
        ).get_successors(replies)
        winning = parent_indices[self._win_lengths[position.mover].get_win_lengths(successor_keys) > 0]
        return len(set(winning.tolist())) / max(len(replies), 1)

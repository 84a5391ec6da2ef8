"""Proves move results, solving only what is needed, and ranks moves of equal result."""

import math
from contextlib import suppress
from functools import partial
from itertools import compress, count

import numpy as np

from ..board import Side
from ..move import Move
from ..position import Position
from ..rules import Rules
from .blocks import BlockTask, interleave_tasks, solve_blocks
from .book import MIN_CANDIES
from .budget import SearchTimeoutError, TimeBudget
from .evaluation_network import FloatArray, get_evaluator
from .progress_metric import compute_progress_costs
from .scores import TOUR_WEIGHT, TRAP_WEIGHT, TURN_PENALTY, WIN_SCORE, ScoredMoves, Scores, is_decisive
from .solved_positions import SolvedPositions
from .symmetry import normalize_rules
from .tables import IntArray, encode_position, get_move_tables, unpack_keys

_UNRANKED_TURNS = 500  # assumed length of a win or loss whose cost is unknown
_SUPERSET_CANDY_COUNTS = range(9, MIN_CANDIES + 1)  # with fewer, solving is fast and the book bounds are weak
_SEARCH_TO_PROOF_RATIO = 0.6  # how the time is divided when a proof is predicted to exceed its budget


class Proof:
    def __init__(self, position: Position, solved_positions: SolvedPositions) -> None:
        self._position, self._mover, self._solved_positions = position, position.mover, solved_positions
        self._moves = position.legal_moves()
        successors = [position.play(move) for move in self._moves]
        self._keys = np.array([encode_position(successor) for successor in successors])
        self._candy_sets = [successor.candy for successor in successors]
        # Bounds on the mover's result after each move, and then for the position itself.
        self._lower_bounds, self._upper_bounds = np.full(len(self._moves), -1), np.full(len(self._moves), 1)
        result = solved_positions.get_result(position)
        self._min_result, self._max_result = (-1, 1) if result is None else (result, result)
        self._refresh_bounds()

    def _get_rules_for(self, walker: Side) -> Rules:
        """Return the rules of the keys in which `walker` is to walk."""
        return normalize_rules(walker, self._position.rules)

    def _refresh_bounds(self) -> None:
        lower, upper = self._lower_bounds.copy(), self._upper_bounds.copy()
        if (is_unproved := lower < upper).any():
            lower[is_unproved], upper[is_unproved] = self._solved_positions.get_bounds(
                self._position.rules, self._mover, self._keys[is_unproved]
            )
            self._update_bounds(lower, upper)

    def _update_bounds(self, lower: IntArray, upper: IntArray) -> None:
        self._lower_bounds, self._upper_bounds = (
            np.maximum(self._lower_bounds, lower),
            np.minimum(self._upper_bounds, upper).clip(max=self._max_result),
        )
        self._min_result, self._max_result = (
            max(self._min_result, int(self._lower_bounds.max())),
            int(self._upper_bounds.max()),
        )
        if np.count_nonzero(is_candidate := self._upper_bounds >= self._min_result) == 1:
            self._lower_bounds[is_candidate] = self._min_result
        self.result = self._min_result if self._min_result == self._max_result else None  # for the mover

    def _apply_superset_bounds(self, budget: TimeBudget) -> None:
        """Tighten the bounds from book supersets. This fast step proves half of the midgame positions, and often makes
        solving one side unnecessary.
        """
        position = self._position
        if (
            position.rules != Rules()
            or position.is_placement_phase
            or position.candy.bit_count() not in _SUPERSET_CANDY_COUNTS
        ):
            return
        keys = np.append(self._keys, encode_position(position))
        lower, upper = self._solved_positions.get_superset_bounds(keys, budget)
        self._min_result, self._max_result = (
            max(self._min_result, -int(upper[-1])),
            min(self._max_result, -int(lower[-1])),
        )
        self._update_bounds(lower[:-1], upper[:-1])

    @property
    def has_proved_move(self) -> bool:
        """Whether at least one move is proved to preserve `result`."""
        return bool(self._lower_bounds.max() == self.result)

    def _get_tasks(self, exhaustive: bool, ranks_draws: bool) -> tuple[list[BlockTask], list[BlockTask]]:
        """Return the unsolved blocks needed to choose a move, and those that only prove or rank the other moves."""
        mover, opponent, lower, upper = self._mover, self._mover.opponent, self._lower_bounds, self._upper_bounds
        unproved_by_side = {mover: (lower < upper) & (upper == 1), opponent: (lower < upper) & (lower == -1)}
        if self.result == 1 and not exhaustive:
            del unproved_by_side[opponent]
        tasks_by_side = {
            side: self._solved_positions.prepare_tasks(side, self._position, compress(self._candy_sets, is_unproved))
            for side, is_unproved in unproved_by_side.items()
            if is_unproved.any()
        }
        # The opponent's wins matter to the choice only until one move is proved not to lose.
        deciding_sides = [] if self.has_proved_move else [mover] if lower.max() > -1 else [mover, opponent]
        deciding_tasks = interleave_tasks(tasks_by_side.pop(side, []) for side in deciding_sides)
        other_tasks = interleave_tasks(tasks_by_side.values())
        # The progress metric needs all of the winner's wins, and the ranking of draws uses the mover's.
        if self.result or (self.result == 0 and ranks_draws):
            side = opponent if self.result == -1 else mover
            other_tasks += self._solved_positions.prepare_tasks(side, self._position, [self._position.candy])
        return deciding_tasks, other_tasks

    def solve(self, budget: TimeBudget, exhaustive: bool) -> None:
        """Prove the best move, or every move if `exhaustive`.

        Return early if the proof is predicted to exceed `budget`, leaving the rest for a search.
        """
        if budget.is_exhausted():
            return
        position, is_unlimited = self._position, budget.deadline == math.inf
        if not (is_unlimited or self.has_proved_move):
            self._apply_superset_bounds(budget)
        ranks_draws = is_unlimited and not self._solved_positions.has_book_page(position.rules, position.candy)
        start_time, solved_counts = budget.clock(), count()

        def get_tasks() -> list[BlockTask]:
            self._refresh_bounds()
            deciding_tasks, other_tasks = self._get_tasks(exhaustive, ranks_draws)
            elapsed_seconds, remaining_seconds = budget.clock() - start_time, budget.get_remaining_seconds()
            # The estimate is an upper bound, since any block may settle the proof, so it is ignored at first.
            estimated_seconds = elapsed_seconds / max(next(solved_counts), 1) * len(deciding_tasks)
            if min(estimated_seconds, elapsed_seconds * _SEARCH_TO_PROOF_RATIO) > remaining_seconds:
                return []
            return list(dict.fromkeys(deciding_tasks + other_tasks))

        solve_blocks(get_tasks, budget)
        self._refresh_bounds()

    def score_moves(self, budget: TimeBudget) -> ScoredMoves:
        """Return the scores of all moves. An unproved move gets the network's estimate."""
        proved = self._lower_bounds == self._upper_bounds
        drawn = proved & (self._upper_bounds == 0)
        scores = -get_evaluator(self._get_rules_for(self._mover.opponent)).evaluate(self._keys).astype(np.float64)
        if drawn.any():
            scores[drawn] = self._score_draws(self._keys[drawn])
        for result in 1, -1:
            selected = proved & (self._upper_bounds == result)
            turns = _UNRANKED_TURNS - result * scores[selected]
            if result == self.result and selected.any():
                with suppress(SearchTimeoutError):  # the estimate only breaks ties
                    turns = self._compute_costs(self._keys[selected], budget) - result * scores[selected] / 4
            scores[selected] = result * (WIN_SCORE - TURN_PENALTY * (1 + turns))
        scores[self._keys >> 29 == 0], scores[self._keys >> 20 & 511 == 0] = (
            WIN_SCORE - TURN_PENALTY,
            TURN_PENALTY - WIN_SCORE,
        )
        draws = frozenset(move for move, is_drawn in zip(self._moves, drawn, strict=True) if is_drawn)
        return ScoredMoves(
            dict(zip(self._moves, scores.tolist(), strict=True)), self.result, draws, self._find_dominated_moves()
        )

    def clamp_scores(self, scores: Scores) -> Scores:
        """Return `scores` with estimates clamped to each move's proved bounds."""
        bounded = dict(scores)
        for move, lower, upper in zip(self._moves, self._lower_bounds, self._upper_bounds, strict=True):
            if move in scores and not is_decisive(scores[move]):
                bounded[move] = float(min(max(scores[move], lower), upper))
        return bounded

    def _find_dominated_moves(self) -> frozenset[Move]:
        """Return the moves that worsen the result, or that another move provably equals and may exceed."""
        lower, upper = self._lower_bounds[:, None], self._upper_bounds[:, None]
        dominated = (self._upper_bounds < self._min_result) | (
            (lower >= self._upper_bounds) & (upper > self._lower_bounds)
        ).any(axis=0)
        return frozenset(move for move, is_dominated in zip(self._moves, dominated, strict=True) if is_dominated)

    def _compute_costs(self, keys: IntArray, budget: TimeBudget) -> IntArray:
        winner = self._mover if self.result == 1 else self._mover.opponent
        if not self._solved_positions.has_solved(winner, self._position):
            raise SearchTimeoutError  # `solve` timed out before finishing the winner's midgame
        wins = partial(self._solved_positions.get_wins, self._position.rules, winner)
        return compute_progress_costs(
            self._get_rules_for(winner), keys, winner is not self._mover, self._position.candy.bit_count(), wins, budget
        )

    def _score_draws(self, keys: IntArray) -> FloatArray:
        """Score drawn moves as `EndgameSolver` does: fraction of losing replies, minus remaining tour length."""
        table, (candy, _, _, square) = get_move_tables(self._get_rules_for(self._mover.opponent)), unpack_keys(keys)
        parent_indices, replies = table.get_successors(keys)
        lower, upper = self._solved_positions.get_bounds(self._position.rules, self._mover.opponent, replies)
        estimates = get_evaluator(self._get_rules_for(self._mover)).evaluate(replies)
        loses = np.clip(estimates.clip(0), upper == -1, lower == -1)
        losing_fraction = np.bincount(parent_indices, loses) / np.bincount(parent_indices)
        draw_scores: FloatArray = (
            TRAP_WEIGHT * losing_fraction - TOUR_WEIGHT * table.tours[Side.RIGHT][candy >> 9, square]
        )
        return draw_scores

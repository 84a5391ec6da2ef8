"""Full-strength analysis: selects the book, a solver or a search for a position and budget, and caches solutions."""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from ..board import Side
from ..evaluation import Evaluation, PositionAnalysis
from ..move import Move
from ..position import Position
from . import numpy_loader
from .alpha_beta import score_immediate_results, search_alpha_beta
from .budget import TimeBudget
from .scores import TURN_PENALTY, WIN_SCORE, ScoredMoves, is_decisive

if TYPE_CHECKING:
    from .endgame import EndgameSolver
    from .solved_positions import SolvedPositions

MAX_ENDGAME_CANDIES = 8  # solvable with win lengths
MAX_FAST_ENDGAME_CANDIES = 5  # solvable with win lengths almost instantly
MAX_MIDGAME_CANDIES = 12  # solvable without win lengths; also the book's minimum

_MIN_TABLE_BUILD_SECONDS = 0.04  # building the move tables cannot be interrupted
_MIN_LOAD_SECONDS = 0.15
_ENDGAME_BUDGET_FRACTION = 0.85  # the remainder is for a search if the solver times out
_MIDGAME_BUDGET_FRACTION = 0.95  # higher, because a proof predicts its timeout and stops early
_REPETITION_PENALTY = 0.04  # per earlier occurrence of the position after an undecided move
_STALL_TURN_COUNT = 24  # after this many turns with no candy eaten, allow repetition and so a draw
_MAX_SCORE_NOISE = 0.01


def create_position_analysis(position: Position, scored_moves: ScoredMoves) -> PositionAnalysis:
    scores, candidates = scored_moves.scores, scored_moves.get_candidates()

    def to_evaluation(score: float, is_draw: bool, turns_played: int) -> Evaluation:
        if is_decisive(score):
            turns = (
                round((WIN_SCORE - abs(score)) / TURN_PENALTY) - turns_played
                if scored_moves.has_exact_lengths
                else None
            )
            return Evaluation.from_winner(position.mover if score > 0 else position.mover.opponent, turns)
        return Evaluation(0.0 if is_draw else score if position.mover is Side.LEFT else -score, is_draw)

    ranked = sorted(scores, key=lambda move: (move in candidates, scores[move]), reverse=True)
    best = (
        scores[ranked[0]]
        if scored_moves.has_exact_lengths or not scored_moves.result
        else scored_moves.result * WIN_SCORE
    )
    moves = {move: to_evaluation(scores[move], move in scored_moves.draws, 1) for move in ranked}
    return PositionAnalysis(to_evaluation(best, scored_moves.result == 0, 0), moves)


class PositionAnalyzer:
    def __init__(self) -> None:
        self._endgame: EndgameSolver | None = None

    @cached_property
    def solved_positions(self) -> "SolvedPositions":
        from .solved_positions import SolvedPositions

        return SolvedPositions()

    @property
    def book_error(self) -> str | None:
        """The error from loading the book, or None if it loaded or was never needed."""
        return self.solved_positions.book_error if "solved_positions" in vars(self) else None

    def can_prove(self, position: Position) -> bool:
        """Return whether the book or the midgame solver can prove every move, given unlimited time."""
        return self.solved_positions.can_prove(position)

    def get_time_limit(self, position: Position, search_seconds: float) -> float:
        """Return infinity if `position` can be proved, since proofs terminate, otherwise `search_seconds`."""
        return math.inf if self.can_prove(position) else search_seconds

    def choose_move(self, history: Sequence[Position], budget: TimeBudget, rng: Random | None = None) -> Move:
        """Return the best move in the last position of `history`. `rng` randomizes among near-equal moves.

        Raise `ValueError` if the game is over.
        """
        position = history[-1]
        moves = position.legal_moves()
        if not moves:
            raise ValueError("The game is over.")
        if len(moves) == 1:
            return moves[0]
        scored_moves = self.score_moves(position, budget, exhaustive=False)
        is_stalled = len(history) > _STALL_TURN_COUNT and history[-_STALL_TURN_COUNT].candy == position.candy
        allows_repetition = scored_moves.result == 0 and is_stalled

        def get_adjusted_score(move: Move) -> float:
            score = scored_moves.scores[move]
            if is_decisive(score) or allows_repetition:
                return score
            score -= _REPETITION_PENALTY * min(history.count(position.play(move)), 3)
            return min(max(score + (rng.uniform(0, _MAX_SCORE_NOISE) if rng else 0), -1), 1)

        return max(scored_moves.get_candidates(), key=get_adjusted_score)

    def analyze_position(self, position: Position, budget: TimeBudget, exhaustive: bool = True) -> PositionAnalysis:
        if position.winner is not None:
            return PositionAnalysis(Evaluation.from_winner(position.winner, 0), {})
        return create_position_analysis(position, self.score_moves(position, budget, exhaustive))

    def evaluate_position(
        self, position: Position, budget: TimeBudget, previous_evaluation: Evaluation | None = None
    ) -> Evaluation:
        """Return the evaluation of `position`. Cheaper than `analyze_position`, since no move has to be proved.

        `previous_evaluation`, from one turn earlier, supplies a lower bound: no move improves its player's result.
        """
        if position.winner is None and not position.is_placement_phase and self.can_prove(position):
            min_result = (
                round(previous_evaluation.get_value_for(position.walker))
                if previous_evaluation and previous_evaluation.proved
                else -1
            )
            if (result := self.solved_positions.prove(position, budget, min_result)) is not None:
                return Evaluation(float(result if position.walker is Side.LEFT else -result), proved=True)
        return self.analyze_position(position, budget, exhaustive=False).evaluation

    def find_sound_moves(self, position: Position, evaluation: Evaluation, budget: TimeBudget) -> list[Move]:
        """Return, unranked, the moves that preserve the proved `evaluation`, plus any left unproved by `budget`."""
        if self.can_prove(position):
            return self.solved_positions.find_sound_moves(
                position, round(evaluation.get_value_for(position.mover)), budget
            )
        return self.analyze_position(position, budget).sound_moves

    def score_moves(self, position: Position, budget: TimeBudget, exhaustive: bool = True) -> ScoredMoves:
        """Return move scores. If `exhaustive`, continue after the best move is proved, for other moves and lengths."""
        if exact_moves := self._get_exact_scores(position):
            return exact_moves
        if not numpy_loader.is_loaded():
            is_budget_short = budget.get_remaining_seconds() < _MIN_LOAD_SECONDS
            scores = (
                search_alpha_beta(position, budget.with_fraction(0.8))
                if is_budget_short
                else search_alpha_beta(position, budget.with_fraction(0.2), 3)
            )
            if (
                not numpy_loader.wait_until_loaded(budget.with_fraction(0.8))
                or budget.get_remaining_seconds() < _MIN_TABLE_BUILD_SECONDS
            ):
                return ScoredMoves(scores)
        if budget.get_remaining_seconds() < _MIN_TABLE_BUILD_SECONDS and "solved_positions" not in vars(self):
            return ScoredMoves(search_alpha_beta(position, budget))
        return self._score_moves_with_numpy(position, budget, exhaustive)

    def _score_moves_with_numpy(self, position: Position, budget: TimeBudget, exhaustive: bool) -> ScoredMoves:
        from .proof import Proof
        from .search import search_selectively

        candy_count, proof = position.candy.bit_count(), None
        needs_lengths = candy_count <= (MAX_ENDGAME_CANDIES if exhaustive else MAX_FAST_ENDGAME_CANDIES)
        if needs_lengths and (exact_moves := self._solve_endgame(position, budget)):
            return exact_moves
        if self.can_prove(position):
            proof = Proof(position, self.solved_positions)
            proof.solve(budget.with_fraction(_MIDGAME_BUDGET_FRACTION), exhaustive)
            # With this few candies, solving exact lengths is no slower than ranking by the progress metric.
            needs_lengths = bool(proof.result) and candy_count <= MAX_ENDGAME_CANDIES
            if needs_lengths and (exact_moves := self._solve_endgame(position, budget)):
                return exact_moves
            scored_moves = proof.score_moves(budget)
            if proof.has_proved_move:
                return scored_moves
        else:
            scored_moves = ScoredMoves(score_immediate_results(position))
        undecided_moves = [move for move in scored_moves.get_candidates() if not is_decisive(scored_moves.scores[move])]
        if is_decisive(max(scored_moves.scores.values())) or (len(undecided_moves) == 1 and not exhaustive):
            return scored_moves
        search_scores = search_selectively(position, undecided_moves, budget)
        return scored_moves._replace(
            scores=scored_moves.scores | (proof.clamp_scores(search_scores) if proof else search_scores)
        )

    def _solve_endgame(self, position: Position, budget: TimeBudget) -> ScoredMoves | None:
        """Return scores with exact lengths, or None if solving takes most of `budget`."""
        from .endgame import EndgameSolver

        if budget.is_exhausted():
            return None
        if not self._endgame or not self._endgame.is_reusable_for(position):
            self._endgame = EndgameSolver(position)
        self._endgame.solve(position, budget.with_fraction(_ENDGAME_BUDGET_FRACTION))
        return self._get_exact_scores(position)

    def _get_exact_scores(self, position: Position) -> ScoredMoves | None:
        if self._endgame and self._endgame.is_solved_for(position):
            return ScoredMoves.from_exact_scores(self._endgame.get_scores(position))
        return None

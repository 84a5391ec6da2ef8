"""Alpha-beta search without NumPy, for the lower levels and for budgets too short to import NumPy."""

from collections.abc import Iterator
from contextlib import suppress

from ..board import TILE_MASKS, Side
from ..position import Position
from .budget import SearchTimeoutError, TimeBudget
from .scores import TURN_PENALTY, WIN_SCORE, Scores, is_decisive
from .tours import get_tour_length

_TOUR_WEIGHT = 0.05  # score per walk of lead in tour length
_CANDY_WEIGHT = 0.01
_MAX_DEPTH = 40


def iter_successors(position: Position) -> Iterator[Position]:
    """Yield the position after each legal move, skipping the validation of `Position.play`."""
    rules, opponent = position.rules, position.walker.opponent
    for landing in position.get_walk_targets() or [position.players[position.walker]]:
        position_after_walk = position.with_walk(landing)
        trios = [
            tuple(sorted(target if ghost == start else ghost for ghost in position.ghosts))
            for start, target in position.get_ghost_steps(landing)
        ]
        for ghosts in trios or [position.ghosts]:
            yield Position(rules, position_after_walk.candy, position_after_walk.players, ghosts, opponent)


def _estimate_remaining_cost(position: Position, side: Side) -> float:
    candy = position.candy & TILE_MASKS[side]
    return (
        _TOUR_WEIGHT * get_tour_length(position.rules.boards, candy, position.players[side])
        + _CANDY_WEIGHT * candy.bit_count()
    )


def _search_negamax(
    position: Position, depth: int, depth_limit: int, alpha: float, beta: float, budget: TimeBudget
) -> float:
    if (winner := position.winner) is not None:
        return (WIN_SCORE - depth * TURN_PENALTY) * (1 if winner is position.walker else -1)
    if depth >= depth_limit:
        return _estimate_remaining_cost(position, position.walker.opponent) - _estimate_remaining_cost(
            position, position.walker
        )
    budget.raise_if_exhausted()
    best_score = -WIN_SCORE
    for successor in iter_successors(position):
        best_score = max(
            best_score, -_search_negamax(successor, depth + 1, depth_limit, -beta, -max(alpha, best_score), budget)
        )
        if best_score >= beta:
            break
    return best_score


def score_immediate_results(position: Position) -> Scores:
    """Return a win or loss score for each move that ends the game, and 0 for every other move."""
    winners = {move: position.play(move).winner for move in position.legal_moves()}
    return {
        move: 0.0 if winner is None else (WIN_SCORE - TURN_PENALTY) * (1 if winner is position.mover else -1)
        for move, winner in winners.items()
    }


def search_alpha_beta(position: Position, budget: TimeBudget, max_depth: int = _MAX_DEPTH) -> Scores:
    """Return move scores from iterative deepening to `max_depth` turns, or until `budget` is exhausted."""
    scores = score_immediate_results(position)
    with suppress(SearchTimeoutError):
        for depth_limit in range(1, max_depth + 1):
            budget.raise_if_exhausted()
            scores = {
                move: -_search_negamax(position.play(move), 1, depth_limit, -WIN_SCORE, WIN_SCORE, budget)
                for move in scores
            }
            if is_decisive(max(scores.values())):
                break
    return scores

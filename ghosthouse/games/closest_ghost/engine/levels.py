"""Move selection for computer levels 1 to 4. Levels 1 to 3 use a fixed depth, so they are machine-independent."""

from collections.abc import Sequence
from random import Random

from ..board import SQUARES
from ..move import Move
from ..position import Position
from .alpha_beta import score_immediate_results, search_alpha_beta
from .analyzer import PositionAnalyzer
from .budget import TimeBudget
from .scores import is_decisive
from .tours import get_walking_distances

BANSHEE_LEVEL = 4

_RANDOM_MOVE_PROBABILITY = 0.4  # for level 1
_DEPTH_AND_NOISE = {2: (1, 0.02), 3: (4, 0.002)}  # by level: search depth in turns, standard deviation of score noise
_REPETITION_PENALTY = 0.03


def choose_move_toward_candy(position: Position, candy: int, moves: list[Move], rng: Random) -> Move:
    """Return a random one of the `moves` that land nearest to a square in the mask `candy`."""
    distances = get_walking_distances(position.rules.boards)

    def get_candy_distance(move: Move) -> int:
        return min(distances[move.walk[1]][square] for square in SQUARES if candy >> square & 1) if move.walk else 0

    min_distance = min(map(get_candy_distance, moves))
    return rng.choice([move for move in moves if get_candy_distance(move) == min_distance])


def _choose_beginner_move(position: Position, rng: Random) -> Move:
    """Return a level 1 move: take an immediate win, avoid an immediate loss, else move randomly or toward any candy."""
    scores = score_immediate_results(position)
    moves = [move for move, score in scores.items() if score == max(scores.values())]
    if rng.random() < _RANDOM_MOVE_PROBABILITY:
        return rng.choice(moves)
    return choose_move_toward_candy(position, position.candy, moves, rng)


def choose_level_move(
    level: int, history: Sequence[Position], analyzer: PositionAnalyzer, budget: TimeBudget, rng: Random
) -> Move:
    """Return the move of `level` (1 to 4) in the last position of `history`. Raise `ValueError` if the game is over."""
    position = history[-1]
    if position.winner is not None:
        raise ValueError("The game is over.")
    if level == 1:
        return _choose_beginner_move(position, rng)
    if level == BANSHEE_LEVEL:
        return analyzer.choose_move(history, budget, rng)
    depth, noise = _DEPTH_AND_NOISE[level]
    scores = search_alpha_beta(position, budget, depth)

    def get_adjusted_score(move: Move) -> float:
        if is_decisive(scores[move]):
            return scores[move]
        return scores[move] + rng.gauss(0, noise) - min(_REPETITION_PENALTY * history.count(position.play(move)), 0.5)

    return max(scores, key=get_adjusted_score)

"""Short-term goals of one player, and a minimax search that decides whether that player can force them."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

from ..board import SQUARES, TILE_MASKS, Side, Square
from ..engine.alpha_beta import iter_successors
from ..engine.tours import get_tour_length, get_walking_distances
from ..move import Move
from ..position import Position

SoundMoveFinder = Callable[[Position], Collection[Move]]  # returns the moves not proved to worsen a position's result


@lru_cache(maxsize=4096)
def _count_walks_to_reduce(boards: tuple[int, int], candy: int, start: Square, max_candy_count: int) -> int:
    """Return the minimum number of walks from `start` that leave at most `max_candy_count` of the mask `candy`."""
    if candy.bit_count() <= max_candy_count:
        return 0
    distances = get_walking_distances(boards)[start]
    return min(
        distances[target] + _count_walks_to_reduce(boards, candy & ~(1 << target), target, max_candy_count)
        for target in SQUARES
        if candy >> target & 1
    )


@dataclass(frozen=True, slots=True)
class CandyGoal:
    """Goal that at most `max_candy_count` of the candies in `mask`, which belong to `side`, remain."""

    side: Side
    mask: int
    max_candy_count: int

    def count_walks_needed(self, position: Position) -> int:
        return _count_walks_to_reduce(
            position.rules.boards, position.candy & self.mask, position.players[self.side], self.max_candy_count
        )


@dataclass(frozen=True, slots=True)
class TourGoal:
    """Goal that the shortest tour of the candies of `side` has at most `max_tour_length` walks."""

    side: Side
    max_tour_length: int

    def count_walks_needed(self, position: Position) -> int:
        candy = position.candy & TILE_MASKS[self.side]
        return max(get_tour_length(position.rules.boards, candy, position.players[self.side]) - self.max_tour_length, 0)


@dataclass(frozen=True, slots=True)
class UncoveredGoal:
    """Goal that no ghost is on `square`, a candy of `side`, after the last turn of the search."""

    side: Side
    square: Square


@dataclass(frozen=True, slots=True)
class MobilityGoal:
    """Goal that `side`, which is to move after the last turn of the search, is not trapped."""

    side: Side


WalkGoal = CandyGoal | TourGoal
Goal = WalkGoal | UncoveredGoal | MobilityGoal


def count_walks_available(side: Side, position: Position, turn_count: int) -> int:
    """Return how many of the next `turn_count` turns belong to `side`."""
    return (turn_count + (position.mover is side)) // 2


def get_outcome(goal: Goal, position: Position, turn_count: int) -> bool | None:
    """Return whether `goal` is met in `position` with `turn_count` turns remaining, or None if it is undecided."""
    if (winner := position.winner) is not None:
        return winner is goal.side
    if isinstance(goal, UncoveredGoal):
        return None if turn_count else goal.square not in position.ghosts
    if isinstance(goal, MobilityGoal):
        return None if turn_count else bool(position.get_walk_targets())
    walk_count = goal.count_walks_needed(position)
    if walk_count > count_walks_available(goal.side, position, turn_count):
        return False
    return None if walk_count else True


@lru_cache(maxsize=4096)
def _get_successors(position: Position) -> tuple[Position, ...]:
    """Return the successors in the order of `legal_moves`. Cached, because all goals search the same positions."""
    return tuple(iter_successors(position))


class GoalSearch:
    """Minimax search for one goal. Without `find_sound_moves` the players may make any legal move."""

    def __init__(self, goal: Goal, find_sound_moves: SoundMoveFinder | None = None) -> None:
        self.goal, self._find_sound_moves = goal, find_sound_moves
        self._results: dict[tuple[Position, int], bool] = {}

    def can_force(self, position: Position, turn_count: int) -> bool:
        """Return whether the goal's side can force the goal within `turn_count` turns of both players."""
        if (outcome := get_outcome(self.goal, position, turn_count)) is not None:
            return outcome
        if (result := self._results.get((position, turn_count))) is None:
            is_own_turn = position.walker is self.goal.side
            successors = _get_successors(position)
            outcomes = (get_outcome(self.goal, successor, turn_count - 1) for successor in successors)
            # If every move has the same decided outcome, the slow lookup of sound moves cannot change it.
            if self._find_sound_moves and set(outcomes) not in ({True}, {False}):
                successors = tuple(successor for _, successor in self.iter_sound_turns(position))
            result = self._results[position, turn_count] = (any if is_own_turn else all)(
                self.can_force(successor, turn_count - 1) for successor in successors
            )
        return result

    def iter_sound_turns(self, position: Position) -> Iterator[tuple[Move, Position]]:
        """Yield each allowed move in `position` with its successor."""
        turns = zip(position.legal_moves(), _get_successors(position), strict=True)
        sound_moves = self._find_sound_moves(position) if self._find_sound_moves else None
        return (turn for turn in turns if sound_moves is None or turn[0] in sound_moves)

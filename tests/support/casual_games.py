"""Generators of seeded casual games, with oracles that prove every turn."""

import math
import time
from collections import defaultdict
from functools import cache
from random import Random

from ghosthouse.games.closest_ghost import Position
from ghosthouse.games.closest_ghost.board import SQUARES, TILE_MASKS, Side
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer, create_position_analysis
from ghosthouse.games.closest_ghost.engine.budget import TimeBudget
from ghosthouse.games.closest_ghost.engine.levels import choose_move_toward_candy
from ghosthouse.games.closest_ghost.engine.proof import Proof

_UNLIMITED_BUDGET = TimeBudget.from_seconds(math.inf, time.perf_counter)


def create_unlimited_budget(position):
    return _UNLIMITED_BUDGET


class Oracle:
    def __init__(self):
        self.analyzer = PositionAnalyzer()
        self.analyze_position = cache(self._analyze_uncached)

    def _analyze_uncached(self, position):
        analysis = self.analyzer.analyze_position(position, _UNLIMITED_BUDGET)
        assert analysis.evaluation.proved
        return analysis


class MidgameOracle(Oracle):
    """Oracle that solves one twelve-candy set. With the book, it covers every game that reaches that set."""

    def __init__(self, position):
        super().__init__()
        self.analyzer.solved_positions.solve_all(position, _UNLIMITED_BUDGET)

    def _analyze_uncached(self, position):
        if position.winner is not None:
            return super()._analyze_uncached(position)
        # A zero budget leaves the results exact, but ranks moves of equal result by estimate.
        return create_position_analysis(
            position,
            Proof(position, self.analyzer.solved_positions).score_moves(_UNLIMITED_BUDGET.with_max_seconds(0)),
        )


def choose_casual_move(position, rng):
    moves = position.legal_moves()
    own_candy = position.candy & TILE_MASKS[position.mover]
    return rng.choice(moves) if rng.random() < 0.25 else choose_move_toward_candy(position, own_candy, moves, rng)


def _play_to_candy_count(candy_count, rng):
    """Return a balanced position with `candy_count` candies, reached by casual play."""
    while True:
        position = Position.start()
        while position.winner is None and position.candy.bit_count() > candy_count:
            position = position.play(choose_casual_move(position, rng))
        if min(map(position.count_remaining_candies, Side)) >= candy_count // 2 - 1:
            return position


def _shuffle_pieces(position, rng):
    players = tuple(rng.choice([square for square in SQUARES if not position.has_candy(square)]) for _ in Side)
    ghosts = tuple(sorted(rng.sample([square for square in SQUARES if square not in players], 3)))
    return Position(position.rules, position.candy, players, ghosts, rng.choice(list(Side)))


def generate_turns(candy_count, candy_set_count, games_per_set):
    """Yield `(oracle, position, move)`. Games with the same candy set share one solution, for speed."""
    rng = Random(candy_count)
    for _ in range(candy_set_count):
        oracle, reached_position = Oracle(), _play_to_candy_count(candy_count, rng)
        starts = [reached_position] + [_shuffle_pieces(reached_position, rng) for _ in range(games_per_set - 1)]
        for start in starts:
            oracle.analyze_position(start)
        for position in starts:
            for _ in range(40):
                if position.winner is not None:
                    break
                move = choose_casual_move(position, rng)
                yield oracle, position, move
                position = position.play(move)


def play_casual_turns(position, rng, min_candies=0):
    """Play casual moves from `position`. Return the `(position, move)` list and the final position."""
    played = []
    while position.winner is None and position.candy.bit_count() > min_candies and len(played) < 100:
        played.append((position, move := choose_casual_move(position, rng)))
        position = position.play(move)
    return played, position


def generate_full_games(candy_set_count, games_per_set):
    """Yield `(oracle, turns)` for full games through the first twelve-candy sets that `games_per_set` games reach."""
    rng, openings = Random(0), defaultdict(list)
    while candy_set_count:
        opening, reached_position = play_casual_turns(Position.start(first=rng.choice(list(Side))), rng, 12)
        openings[reached_position.candy].append((opening, reached_position))
        if len(openings[reached_position.candy]) == games_per_set:
            oracle, candy_set_count = MidgameOracle(reached_position), candy_set_count - 1
            for opening, position in openings[reached_position.candy]:
                yield oracle, opening + play_casual_turns(position, rng)[0]

"""Simulated children play the campaign's games: `python -m tests.benchmarks.campaign`.

A child's level starts at Wisp and increases after each game, but not after puzzles. It accepts every head start.
"""

import argparse
import math
import statistics
import sys
import time
from collections import defaultdict
from dataclasses import replace
from random import Random

from ghosthouse.games.closest_ghost.campaign import rooms
from ghosthouse.games.closest_ghost.engine import numpy_loader
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer
from ghosthouse.games.closest_ghost.engine.budget import TimeBudget
from ghosthouse.games.closest_ghost.engine.levels import BANSHEE_LEVEL, choose_level_move
from ghosthouse.games.closest_ghost.game import Ending, Game, GameIdentity
from tests.benchmarks.runner import run_benchmarks

MAX_GAME_MOVES = 150  # the child then resigns
MAX_CHILD_LEVEL = 3
MAX_GAMES_PER_ROOM = 30
BANSHEE_SECONDS = 0.05  # CPU time for a move; its proofs would take several seconds a game
MAX_MEDIAN_GAME_COUNT, MAX_90TH_PERCENTILE_GAME_COUNT = 7, 12  # above these, a room is too hard


def play_room_game(room, head_start, child_level, analyzer, rng):
    """Simulate one room game. A `child_level` of 1.25 plays 25% of the moves as Spook and 75% as Wisp."""
    game = Game.start(rooms.create_room_setup(room, "", "", head_start))
    game = replace(game, identity=GameIdentity(room_id=room.id))
    while not game.is_over:
        if game.is_draw_claimable or len(game.moves) >= MAX_GAME_MOVES:
            return game.end(Ending.DRAW if game.is_draw_claimable else Ending.LEFT_RESIGNS)
        if game.setup.levels[game.position.mover]:
            level = rooms.choose_move_level(game, room.level, rng)
        else:
            level = int(child_level) + (rng.random() < child_level % 1)
        budget = TimeBudget.from_seconds(BANSHEE_SECONDS if level == BANSHEE_LEVEL else math.inf, time.process_time)
        game = game.play(choose_level_move(level, game.positions, analyzer, budget, rng))
    return game


def simulate_child(seed, level_gain, analyzer):
    """Yield each room with the number of games that it took, and the outcome of the last one."""
    rng, child_level = Random(seed), 1
    for room in rooms.ROOMS:
        game_count, outcome = 0, rooms.RoomOutcome.FAILED
        while outcome is rooms.RoomOutcome.FAILED and game_count < MAX_GAMES_PER_ROOM:
            game = play_room_game(room, rooms.get_head_start_offer(game_count), child_level, analyzer, rng)
            game_count, outcome = game_count + 1, rooms.get_room_outcome(game)
            child_level = min(child_level + level_gain, MAX_CHILD_LEVEL)
        yield room, game_count, outcome


def benchmark_rooms(options):
    numpy_loader.limit_blas_threads()
    numpy_loader.load_modules()
    analyzer, game_counts, full_star_counts = PositionAnalyzer(), defaultdict(list), defaultdict(int)
    for seed in range(options.seed, options.seed + options.children):
        for room, game_count, outcome in simulate_child(seed, options.gain, analyzer):
            game_counts[room].append(game_count)
            full_star_counts[room] += outcome is rooms.RoomOutcome.PASSED
    for room, counts in game_counts.items():
        median, percentile = statistics.median(counts), statistics.quantiles(counts, n=10, method="inclusive")[-1]
        text = (
            f"{room.id}: games median {median:g}, 90th percentile {percentile:.0f}, maximum {max(counts)}; "
            f"full star {full_star_counts[room]} of {len(counts)}"
        )
        yield text, median <= MAX_MEDIAN_GAME_COUNT and percentile <= MAX_90TH_PERCENTILE_GAME_COUNT
    totals = [sum(counts) for counts in zip(*game_counts.values(), strict=True)]
    yield f"all rooms: games median {statistics.median(totals):g}, from {min(totals)} to {max(totals)}", None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the first child")
    parser.add_argument("--gain", type=float, default=0.02, help="the fraction of a level that a child gains in a game")
    sys.exit(run_benchmarks(parser, benchmark_rooms))

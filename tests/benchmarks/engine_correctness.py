"""The `book`, `proofs`, `variants`, `reviews` and `banshee` parts of the engine benchmark.

The last two use the C solver in packaging/data as their oracle, and need a C compiler and 4.5 GB of memory.
"""

import json
import math
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from ghosthouse.games.closest_ghost import Position, Rules
from ghosthouse.games.closest_ghost.board import CENTER_SQUARES, SQUARES, Side
from ghosthouse.games.closest_ghost.engine import book as shipped
from ghosthouse.games.closest_ghost.engine import numpy_loader
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer
from ghosthouse.games.closest_ghost.engine.budget import TimeBudget
from ghosthouse.games.closest_ghost.engine.levels import BANSHEE_LEVEL, choose_level_move
from ghosthouse.games.closest_ghost.engine.tables import encode_position
from ghosthouse.games.closest_ghost.game import Game, Setup
from tests.benchmarks.engine_comparison import MAX_MEMORY_MB
from tests.benchmarks.engine_levels import MAX_GAME_MOVES, choose_move_toward_own_candy, create_level_player
from tests.support.engine import (
    compute_checksum_row,
    find_book_mismatches,
    get_preserving_moves,
    load_checksum_rows,
    load_solved_positions,
    load_solved_variants,
)

PROJECT_ROOT = Path(__file__).parents[2]
UNLIMITED_BUDGET = TimeBudget.from_seconds(math.inf, time.perf_counter)

# Runs in an intermediate process, so that RUSAGE_CHILDREN reports only the peak memory of the review command.
MEASURE_REVIEW_SCRIPT = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
lines = subprocess.check_output([sys.executable, "-m", "ghosthouse", "review", sys.argv[1]], text=True).splitlines()
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps([lines, time.perf_counter() - began, peak / 1e6]))
"""


@cache
def load_oracle():
    sys.path.append(str(PROJECT_ROOT / "packaging" / "data"))
    from solver import Oracle

    solver = Oracle()
    solver.solve(Rules())
    return solver


def get_exact_result(position, side):
    """Return 1 if `side` wins `position` with perfect play, -1 if it loses, and 0 for a draw."""
    if position.winner is not None:
        return 1 if position.winner is side else -1
    if position.is_placement_phase:
        best = max(get_move_results(position).values())
    else:
        best = int(load_oracle().get_results(Rules(), np.array([encode_position(position)]))[0])
    return best if side is position.mover else -best


def get_move_results(position):
    return {move: get_exact_result(position.play(move), position.mover) for move in position.legal_moves()}


def generate_test_positions(candy_counts, seed):
    """Return a random `(position, result-preserving moves)` pair for each of `candy_counts`, in which at least half of
    the moves are mistakes.
    """
    rng, candy_squares, positions = Random(seed), [square for square in SQUARES if square not in CENTER_SQUARES], []
    while len(positions) < len(candy_counts):
        candy = rng.sample(candy_squares, candy_counts[len(positions)])
        players = tuple(rng.choice([square for square in SQUARES if square not in candy]) for _ in Side)
        ghosts = tuple(sorted(rng.sample([square for square in SQUARES if square not in players], 3)))
        position = Position(Rules(), sum(1 << square for square in candy), players, ghosts, rng.choice(list(Side)))
        results = get_move_results(position)
        best = [str(move) for move, move_result in results.items() if move_result == max(results.values())]
        if results and 2 * len(best) <= len(results):
            positions.append((position, best))
    return positions


def compute_losing_move_fraction(position):
    return statistics.fmean([move_result < 0 for move_result in get_move_results(position).values()] or [0])


def choose_random_move(game, rng):
    return rng.choice(game.position.legal_moves())


def choose_perfect_move(game, rng):
    """Return an optimal move, preferring one that eats a candy so that the game leaves the opening book."""
    results, position = get_move_results(game.position), game.position
    return max(results, key=lambda move: (results[move], position.play(move).candy != position.candy, rng.random()))


def play_seeded_game(seed, players):
    rng, game = Random(seed), Game.start(Setup(first=Side(seed // 2 % 2)))
    while not (game.is_over or game.is_draw_claimable) and len(game.moves) < MAX_GAME_MOVES:
        game = game.play(players[game.position.mover](game, rng))
    return game


def benchmark_book(_):
    size_mb = Path(shipped.__file__).with_name(shipped.FILE_NAME).stat().st_size / 1e6
    yield f"size: {size_mb:.2f} MB (target 6)", size_mb <= 6
    candy_sets = Random(0).sample(
        [candy for candy in shipped.CANDY_SETS if candy.bit_count() == shipped.MIN_CANDIES], 5
    )
    differing = np.concatenate([find_book_mismatches(candy) for candy in candy_sets])
    yield f"differ from the NumPy analysis: {differing.sum()} of {len(differing)} positions", not differing.any()


def benchmark_proofs(options):
    """Compare the analyzer with solved.tsv, reusing each solution for all the positions that it covers."""
    numpy_loader.load_modules()
    pending_rows, matches = (
        sorted(load_solved_positions(*range(17))[:: options.every], key=lambda row: -row[0].candy.bit_count()),
        [],
    )
    analyzer = PositionAnalyzer()
    while pending_rows:
        candy = pending_rows[0][0].candy
        covered_rows = (
            [row for row in pending_rows if not row[0].candy & ~candy] if candy.bit_count() <= 12 else pending_rows[:1]
        )
        for position, result, best in covered_rows:
            analysis = analyzer.analyze_position(position, UNLIMITED_BUDGET)
            matches.append((analysis.evaluation.letter, get_preserving_moves(analysis)) == (result, best))
        pending_rows = [row for row in pending_rows if row not in covered_rows]
    yield f"the result and all the moves that keep it, as in solved.tsv: {sum(matches)} of {len(matches)}", all(matches)


def benchmark_variants(_):
    """Compare the midgame solver with the C solver's stored results under other layouts and house rules."""
    numpy_loader.load_modules()
    rows = load_checksum_rows(*range(13))
    matching_rows = [row for row in rows if compute_checksum_row(row["rules"], row["candy"]) == row]
    placement_count = sum(int(row["placements"]) for row in rows)
    yield (
        f"candy sets that match: {len(matching_rows)} of {len(rows)}, {placement_count} positions",
        matching_rows == rows,
    )
    matches, times = [], []
    for position, result, best in load_solved_variants(*range(13)):
        start_time = time.perf_counter()
        analysis = PositionAnalyzer().analyze_position(position, UNLIMITED_BUDGET)
        times.append(time.perf_counter() - start_time)
        is_correct = (analysis.evaluation.letter, get_preserving_moves(analysis)) == (result, best)
        matches.append(analysis.is_fully_proved and is_correct)
    yield f"every move proved and right: {sum(matches)} of {len(matches)}; longest {max(times):.1f} s", all(matches)


def benchmark_reviews(options):
    matches, times, peaks_mb = [], [], []
    for seed in range(options.reviews):
        game = play_seeded_game(
            seed,
            [
                [choose_move_toward_own_candy, create_level_player(2), create_level_player(3), choose_perfect_move][
                    (seed + seat) % 4
                ]
                for seat in Side
            ],
        )
        with tempfile.TemporaryDirectory() as directory:
            record_path = Path(directory, "game.ghost")
            record_path.write_text(
                f"first: {game.setup.first.name}\n{' '.join(map(str, game.moves))}\n", encoding="utf-8"
            )
            lines, elapsed_seconds, peak_mb = json.loads(
                subprocess.check_output([sys.executable, "-c", MEASURE_REVIEW_SCRIPT, record_path], cwd=PROJECT_ROOT)
            )
        results = ["DLR"[get_exact_result(position, Side.LEFT)] for position in game.positions[1:]]
        matches += [line.split("\t")[2] == result for line, result in zip(lines, results, strict=True)]
        times.append(elapsed_seconds)
        peaks_mb.append(peak_mb)
    yield f"proved and right: {sum(matches)} of {len(matches)} positions in {len(times)} games", all(matches)
    yield f"a game: median {statistics.median(times):.1f} s, longest {max(times):.1f} s (target 30)", max(times) <= 30
    yield f"peak memory: {max(peaks_mb):.0f} MB (target {MAX_MEMORY_MB})", max(peaks_mb) <= MAX_MEMORY_MB


def benchmark_banshee(options):
    """Play the Banshee level against three opponents. Each game starts with an empty cache, and there is no
    pondering.
    """
    numpy_loader.load_modules()
    opponents = {"random": choose_random_move, "greedy": choose_move_toward_own_candy, "perfect": choose_perfect_move}
    outcomes, times, mistake_count, repetition_count, losing_reply_fractions = (
        {name: Counter() for name in opponents},
        [],
        0,
        0,
        [],
    )
    for seed in range(options.banshee_games):
        name, seat, analyzer = list(opponents)[seed % len(opponents)], Side(seed % 2), PositionAnalyzer()

        def choose_move(game, rng, analyzer=analyzer):
            start_time = time.process_time()
            move = choose_level_move(BANSHEE_LEVEL, game.positions, analyzer, UNLIMITED_BUDGET, rng)
            times.append(time.process_time() - start_time)
            return move

        game = play_seeded_game(seed, {seat: choose_move, seat.opponent: opponents[name]})
        outcomes[name]["drawn" if game.winner is None else "won" if game.winner is seat else "lost"] += 1
        won_positions = [position for position in game.positions if get_exact_result(position, seat) == 1]
        repetition_count += len(won_positions) - len(set(won_positions))
        for position, move in zip(game.positions, game.moves, strict=False):
            if position.mover is seat:
                results = get_move_results(position)
                mistake_count += results[move] < max(results.values())
                draws = [
                    compute_losing_move_fraction(position.play(other))
                    for other, move_result in results.items()
                    if move_result == 0
                ]
                if results[move] == 0 and len(draws) > 1:
                    losing_reply_fractions.append(
                        (compute_losing_move_fraction(position.play(move)), statistics.fmean(draws))
                    )
    for name, counts in outcomes.items():
        yield (
            f"against {name} play: won {counts['won']}, drew {counts['drawn']}, lost {counts['lost']}",
            not counts["lost"],
        )
    yield f"turns that gave a result away: {mistake_count} of {len(times)}", not mistake_count
    yield f"positions repeated in a won game: {repetition_count}", not repetition_count
    selected_fraction, mean_fraction = map(statistics.fmean, zip(*losing_reply_fractions, strict=True))
    yield (
        f"replies that lose, in a draw: {selected_fraction:.0%} after its move, "
        f"{mean_fraction:.0%} after any drawing move",
        selected_fraction > mean_fraction,
    )
    fast_fraction = statistics.fmean(elapsed_seconds < 2 for elapsed_seconds in times)
    timing_summary = f"median {statistics.median(times):.2f} s, longest {max(times):.1f} s"
    yield (
        f"turns under 2 s of processor time: {fast_fraction:.0%}; {timing_summary} (target: most)",
        fast_fraction > 0.5,
    )

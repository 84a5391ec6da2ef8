"""Engine benchmark: `python -m tests.benchmarks.engine [PART ...]`. Exits with status 1 if a target is missed."""

import argparse
import csv
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

from ghosthouse.games.closest_ghost import Position, Rules
from tests.benchmarks.engine_client import benchmark_client
from tests.benchmarks.engine_comparison import MAX_MEMORY_MB, benchmark_comparison
from tests.benchmarks.engine_correctness import (
    benchmark_banshee,
    benchmark_book,
    benchmark_proofs,
    benchmark_reviews,
    benchmark_variants,
    generate_test_positions,
)
from tests.benchmarks.engine_levels import benchmark_levels
from tests.benchmarks.runner import run_benchmarks
from tests.support.engine import load_solved_positions

PROJECT_ROOT = Path(__file__).parents[2]

# Timing starts before the engine is imported. Prints the first answer and the following answers in the same game.
COLD_START_SCRIPT = """
import json, random, sys, time
from ghosthouse.games.closest_ghost import Position, Rules
position, seconds, more = Position.parse(sys.argv[1], Rules.parse(sys.argv[2])), float(sys.argv[3]), int(sys.argv[4])
if sys.argv[5] == "True":
    time.perf_counter = time.process_time
chance, answers, start_time = random.Random(0), [], time.perf_counter()
from ghosthouse.games.closest_ghost.engine import best_move
while position.winner is None and len(answers) <= more:
    move = best_move(position, seconds)
    answers.append((str(move), time.perf_counter() - start_time))
    position = position.play(move)
    if position.winner is None:
        position = position.play(chance.choice(position.legal_moves()))
    start_time = time.perf_counter()
import psutil
if sys.platform == "win32":
    peak_mb = psutil.Process().memory_info().peak_wset
else:
    import resource
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps([answers, peak_mb / 1e6]))
"""


def write_fresh_positions(options, path):
    """Write `options.fresh` random positions, with the candy counts of solved.tsv that are within `options.candies`."""
    min_count, max_count = options.candies
    counts = [position.candy.bit_count() for position, _, _ in load_solved_positions(*range(min_count, max_count + 1))]
    counts = [counts[index * len(counts) // options.fresh] for index in range(options.fresh)]
    lines = [f"{position}\t{' '.join(best)}\n" for position, best in generate_test_positions(counts, options.seed)]
    path.write_text("".join(["position\tbest\n", *lines]), encoding="utf-8")


def load_positions(options):
    path = options.positions
    if options.fresh:
        path = options.cache / "fresh-{}-{}-{}-{}.tsv".format(options.fresh, *options.candies, options.seed)
        if not path.exists():
            options.cache.mkdir(parents=True, exist_ok=True)
            write_fresh_positions(options, path)
    with path.open(encoding="utf-8") as tsv_file:
        rows = list(csv.DictReader(tsv_file, delimiter="\t"))[:: options.every]
    return [(Position.parse(row["position"], Rules.parse(row.get("rules", ""))), row["best"].split()) for row in rows]


def run_cold_start(options, position, seconds, extra_move_count=0):
    """Run `COLD_START_SCRIPT` in a new process. Return its `(move, elapsed seconds)` pairs and its peak memory in
    MB.
    """
    arguments = [str(value) for value in (position, position.rules, seconds, extra_move_count, options.busy)]
    return json.loads(subprocess.check_output([sys.executable, "-c", COLD_START_SCRIPT, *arguments], cwd=PROJECT_ROOT))


def benchmark_accuracy(options):
    results_by_candy_range, times, peaks_mb = {"2-8": [], "9-12": [], "13-16": []}, [], []
    for position, best_moves in load_positions(options):
        [(move, elapsed_seconds)], peak_mb = run_cold_start(options, position, options.seconds)
        candies = position.candy.bit_count()
        results_by_candy_range["2-8" if candies <= 8 else "9-12" if candies <= 12 else "13-16"].append(
            move in best_moves
        )
        times.append(elapsed_seconds)
        peaks_mb.append(peak_mb)
    for candies, results in results_by_candy_range.items():
        yield f"kept the result with {candies} candies: {sum(results)} of {len(results)}", None
    optimal_fraction = sum(map(sum, results_by_candy_range.values())) / len(times)
    target = 0.85 if position.rules != Rules() else 1 if options.seconds >= 30 else 299 / 300
    yield (
        f"kept the result at {options.seconds} s: {optimal_fraction:.1%} of {len(times)} (target {target:.1%})",
        optimal_fraction >= target,
    )
    yield (
        f"answers: median {statistics.median(times):.2f} s, longest {max(times):.3f} s",
        max(times) <= options.seconds + 0.05,
    )
    yield f"peak memory: {max(peaks_mb):.0f} MB (target {MAX_MEMORY_MB})", max(peaks_mb) <= MAX_MEMORY_MB


def benchmark_opening(options):
    selected_positions = [
        (position, best_moves) for position, best_moves in load_positions(options) if position.candy.bit_count() >= 13
    ]
    answers = [run_cold_start(options, position, 1)[0][0] for position, _ in selected_positions]
    optimal_count = sum(
        move in best_moves for (move, _), (_, best_moves) in zip(answers, selected_positions, strict=True)
    )
    max_seconds = max(elapsed_seconds for _, elapsed_seconds in answers)
    yield (
        f"kept the result with 13 candies or more, given 1 s: {optimal_count} of {len(selected_positions)}",
        optimal_count == len(selected_positions),
    )
    yield f"longest answer: {max_seconds:.2f} s (target 1)", max_seconds <= 1


def benchmark_endgame(options):
    selected_positions = [
        (position, best_moves) for position, best_moves in load_positions(options) if position.candy.bit_count() == 8
    ]
    runs = [run_cold_start(options, position, 10, extra_move_count=10) for position, _ in selected_positions]
    exact_count = sum(
        answers[0][0] in best_moves for (answers, _), (_, best_moves) in zip(runs, selected_positions, strict=True)
    )
    first_answer_seconds = [answers[0][1] for answers, _ in runs]
    later_answer_seconds = [elapsed_seconds for answers, _ in runs for _, elapsed_seconds in answers[1:]]
    peak_mb = max(peak_mb for _, peak_mb in runs)
    yield f"exact with 8 candies: {exact_count} of {len(runs)}", exact_count == len(runs)
    yield (
        f"solved in: median {statistics.median(first_answer_seconds):.2f} s, "
        f"longest {max(first_answer_seconds):.2f} s (target 10)",
        max(first_answer_seconds) < 8,
    )
    # Game lengths are solved only once a game is decided, so the reply to a mistake in a drawn position may be slow.
    fast_fraction = statistics.fmean(elapsed_seconds < 0.1 for elapsed_seconds in later_answer_seconds)
    yield (
        f"later answers within 100 ms: {fast_fraction:.0%} (target 90%); longest {max(later_answer_seconds):.2f} s",
        fast_fraction >= 0.9,
    )
    yield f"peak memory: {peak_mb:.0f} MB (target {MAX_MEMORY_MB})", peak_mb <= MAX_MEMORY_MB


def benchmark_limits(options):
    texts = [
        "oooooo/o.oo.o/oooooo b2,e2 a3,f1 L",
        "oo..../o....o/oo..oo c3,e3 a1,a3,f3 L",
        "o.oo../o..oo./oooooo c2,f2 b3,d2,e3 L",
    ]
    positions = [Position.parse(text, Rules.parse(rules)) for text in texts for rules in ("", "ghosts=diagonal")]
    for seconds in (0, 0.01, 0.05, 0.1, 0.2, 0.5):
        max_seconds = max(
            elapsed_seconds
            for position in positions
            for _, elapsed_seconds in run_cold_start(options, position, seconds, extra_move_count=3)[0]
        )
        yield f"longest answer given {seconds} s: {max_seconds:.3f} s", max_seconds <= seconds + 0.05
    [(_, elapsed_seconds)], peak_mb = run_cold_start(options, positions[1], 30)
    yield (
        f"the opening with diagonal ghosts, given 30 s: {elapsed_seconds:.1f} s "
        f"and {peak_mb:.0f} MB (target {MAX_MEMORY_MB})",
        elapsed_seconds <= 30.05 and peak_mb <= MAX_MEMORY_MB,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=Path, default=PROJECT_ROOT / "tests/data/solved.tsv")
    parser.add_argument("--fresh", type=int, metavar="N", help="use N random positions instead")
    parser.add_argument("--candies", type=int, nargs=2, default=(2, 16), metavar=("MIN", "MAX"), help="for --fresh")
    parser.add_argument("--cache", type=Path, default=PROJECT_ROOT / "build", help="directory of --fresh tables")
    parser.add_argument("--baseline", type=Path, metavar="DIRECTORY", help="source of another release, for comparison")
    parser.add_argument("--seed", type=int, default=2024, help="for --fresh and comparison")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use only every Nth position")
    parser.add_argument("--seconds", type=float, default=2.0, help="for accuracy")
    parser.add_argument("--busy", action="store_true", help="on a busy machine: cold starts go by processor time")
    parser.add_argument("--games", type=int, default=40, help="in each match between levels")
    parser.add_argument("--banshee-games", type=int, default=100)
    parser.add_argument("--reviews", type=int, default=8, help="games to review")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return run_benchmarks(
        parser,
        benchmark_accuracy,
        benchmark_opening,
        benchmark_endgame,
        benchmark_limits,
        benchmark_book,
        benchmark_proofs,
        benchmark_variants,
        benchmark_reviews,
        benchmark_comparison,
        benchmark_banshee,
        benchmark_levels,
        benchmark_client,
    )


if __name__ == "__main__":
    sys.exit(main())

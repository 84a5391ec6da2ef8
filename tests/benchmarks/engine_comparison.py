"""The `comparison` part of the engine benchmark: the slowest reviews and turns, side by side with another release."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from ghosthouse.games.closest_ghost import Position
from tests.support.casual_games import play_casual_turns

PROJECT_ROOT = Path(__file__).parents[2]
GAME_COUNT = 20
MAX_MEMORY_MB = 400

# With no time limit, `best_move` is Banshee. The first call loads NumPy, as the worker does before any turn.
TURN_SCRIPT = """
import math, sys, time
from ghosthouse.games.closest_ghost import Position
from ghosthouse.games.closest_ghost.engine import best_move
best_move(Position.start(), math.inf)
clock = getattr(time, sys.argv[2])
start_time = clock()
best_move(Position.parse(sys.argv[1]), math.inf)
print(clock() - start_time)
"""


class Measurement(NamedTuple):
    seconds: float
    peak_mb: float


def measure_process(options, root, arguments, interact):
    """Run Python with `arguments` in `root` and call `interact(process)`. Return its result and a `Measurement`."""
    start_time = time.perf_counter()
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, *arguments], cwd=root, text=True, **pipes) as process:
        result = interact(process)
        process.stdin.close()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), arguments)
    seconds = usage.ru_utime + usage.ru_stime if options.busy else time.perf_counter() - start_time
    return result, Measurement(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def measure_review_command(options, root, turns):
    with tempfile.TemporaryDirectory() as directory:
        record_path = Path(directory, "game.ghost")
        record_path.write_text(" ".join(str(move) for _, move in turns), encoding="utf-8")
        arguments = ["-m", "ghosthouse", "review", record_path]
        return measure_process(options, root, arguments, lambda process: process.stdout.read())[1]


def measure_worker_review(options, root, turns):
    """Measure the review that the window requests, including the start of the worker."""
    request = {"type": "ReviewRequest", "request_id": 1, "rules": "", "positions": [str(p) for p, _ in turns]}
    request |= {"ask": "review", "id": 1}  # the same request in the protocol of 1.2.0

    def request_review(process):
        print(json.dumps(request), file=process.stdin, flush=True)
        for reply in map(json.loads, process.stdout):
            if reply.get("type") == "ReviewFinishedReply" or reply == {"id": 1}:
                return
            assert not {"cause", "error"} & reply.keys(), reply

    return measure_process(options, root, ["-m", "ghosthouse.engine_worker"], request_review)[1]


def measure_turn(options, root, position):
    arguments = ["-c", TURN_SCRIPT, str(position), "process_time" if options.busy else "perf_counter"]
    seconds, measurement = measure_process(options, root, arguments, lambda process: float(process.stdout.read()))
    return measurement._replace(seconds=seconds)


def compare_slowest_cases(options, label, measure, cases):
    """Yield the results for the slowest of `cases`. Return the cases, slowest first.

    The baseline release runs only the current tree's two slowest cases, which gives a lower bound of its worst case.
    """
    results = sorted(((measure(options, PROJECT_ROOT, case), case) for case in cases), key=lambda r: -r[0].seconds)
    seconds, peak_mb = results[0][0].seconds, max(measurement.peak_mb for measurement, _ in results)
    median_seconds = results[len(results) // 2][0].seconds
    yield (
        f"{label}: slowest of {len(cases)} {seconds:.2f} s, median {median_seconds:.2f} s; "
        f"{peak_mb:.0f} MB (target {MAX_MEMORY_MB})",
        peak_mb <= MAX_MEMORY_MB,
    )
    if options.baseline:
        baseline_seconds = max(measure(options, options.baseline, case).seconds for _, case in results[:2])
        ratio = baseline_seconds / seconds
        yield f"  baseline: {baseline_seconds:.2f} s, {ratio:.1f} times as long (target 2)", ratio >= 2
    return [case for _, case in results]


def benchmark_comparison(options):
    games = [play_casual_turns(Position.start(), Random(options.seed + index))[0] for index in range(GAME_COUNT)]
    games = yield from compare_slowest_cases(options, "ghosthouse review", measure_review_command, games)
    yield from compare_slowest_cases(options, "the window's review", measure_worker_review, games[:3])
    # A turn is longest with 12 or 11 candies and an empty cache. The slowest reviews have decided positions there.
    positions = [
        [position for position, _ in turns if position.candy.bit_count() == candy_count][-1]
        for turns in games[:5]
        for candy_count in (12, 11)
    ]
    yield from compare_slowest_cases(options, "Banshee's turn", measure_turn, positions)

"""Benchmark of the difficulty and response time of the computer's ghosts: `python -m tests.benchmarks.solo_hunt`."""

import argparse
import statistics
import sys
import time
from random import Random

from ghosthouse.games.boo_who.house import MAX_ROOMS
from ghosthouse.games.boo_who.notebook.commands import AskQuestion
from ghosthouse.games.boo_who.solo.hunt import SoloHunt
from ghosthouse.games.boo_who.solo.levels import LEVELS
from ghosthouse.storage.boo_who.solo import format_hunts
from tests.benchmarks.hunters import BaitingHunter, BayesianHunter, CheckingHunter, TrustingHunter, simulate_hunt
from tests.benchmarks.runner import run_benchmarks
from tests.support.boo_who import create_house_with_rooms, create_random_question


def _simulate_levels(hunter_type, options):
    """Yield each level, the win fraction of `hunter_type`, and the question counts of the hunts in which it was ready
    to declare.
    """
    for level in range(len(LEVELS)):
        hunts = [
            simulate_hunt(hunter_type, create_house_with_rooms(options.rooms), level, seed)
            for seed in range(options.hunts)
        ]
        win_fraction = sum(solo_hunt.round.get_verdict().won for solo_hunt, _ in hunts) / len(hunts)
        yield level, win_fraction, [len(solo_hunt.view.notes.entries) for solo_hunt, was_ready in hunts if was_ready]


def benchmark_careful(options):
    for level, win_fraction, question_counts in _simulate_levels(BayesianHunter, options):
        certainty_text = (
            f"sure in {len(question_counts) / options.hunts:.1%}, "
            f"after a median of {statistics.median(question_counts or [0]):g} questions"
        )
        yield f"level {level + 1}: wins {win_fraction:.1%}; {certainty_text}", win_fraction >= 0.95


def benchmark_trusting(options):
    previous_win_fraction = 0.95
    for level, win_fraction, _ in _simulate_levels(TrustingHunter, options):
        yield (
            f"level {level + 1}: wins {win_fraction:.1%}",
            win_fraction < previous_win_fraction and (level < len(LEVELS) - 1 or win_fraction <= 0.15),
        )
        previous_win_fraction = win_fraction


def benchmark_baiting(options):
    """Measure the win rate of the scripted hunter. Level 1 has no target: it has no cut-ins, so the script always
    wins.
    """
    for level, win_fraction, _ in _simulate_levels(BaitingHunter, options):
        yield f"level {level + 1}: wins {win_fraction:.1%}", win_fraction < 0.5 if LEVELS[level].max_cut_ins else None


def benchmark_checking(options):
    for level, win_fraction, _ in _simulate_levels(CheckingHunter, options):
        yield f"level {level + 1}: wins {win_fraction:.1%}", None


def benchmark_answer(options):
    """Measure the time from a question to the serialized save."""
    rng, durations_ms = Random(0), []
    for _ in range(20):
        solo_hunt = SoloHunt.start(create_house_with_rooms(MAX_ROOMS), len(LEVELS) - 1, rng)
        format_hunts({"": solo_hunt})  # the app also saves when a hunt begins
        while solo_hunt.remaining_questions:
            command, start_time = AskQuestion(create_random_question(solo_hunt.view, rng)), time.perf_counter()
            solo_hunt = solo_hunt.apply_command(command, rng)
            format_hunts({"": solo_hunt})
            durations_ms.append((time.perf_counter() - start_time) * 1000)
    result_text = (
        f"{MAX_ROOMS} rooms: median {statistics.median(durations_ms):.1f} ms, "
        f"slowest of {len(durations_ms)} {max(durations_ms):.1f} ms"
    )
    yield result_text, max(durations_ms) < 50


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hunts", type=int, default=1000, help="at each level")
    parser.add_argument("--rooms", type=int, default=8)
    sys.exit(
        run_benchmarks(
            parser, benchmark_careful, benchmark_trusting, benchmark_baiting, benchmark_checking, benchmark_answer
        )
    )

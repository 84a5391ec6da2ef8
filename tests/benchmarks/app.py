"""Speed and memory benchmark: `python -m tests.benchmarks.app [PART ...]`. Exits with status 1 if a target is missed.

Needs Linux with Xvfb, Openbox and xdotool. Debian's kreversi and gnome-chess are measured if they are installed.
"""

import argparse
import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import psutil

from ghosthouse.games.closest_ghost import Move
from tests.benchmarks.framebuffer_display import FramebufferDisplay
from tests.benchmarks.runner import run_benchmarks
from tests.e2e.board_driver import BoardDriver
from tests.e2e.boo_who_driver import complete_deal, start_first_round
from tests.e2e.driver import (
    PROJECT_ROOT,
    AppProcess,
    VirtualDisplay,
    build_environment,
    get_program_command,
    start_session_bus,
)
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves, get_click_squares

BASELINE_COMMAND = [sys.executable, str(Path(__file__).with_name("baseline_app.py"))]
MIB = 2**20


def compute_p95(times):
    return quantiles(times, n=20)[-1]


def _start_process(display, command, data_directory, **bus_variables):
    xdg_variables = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), data_directory)
    variables = build_environment(data_directory, DISPLAY=display.name, **bus_variables, **xdg_variables)
    return subprocess.Popen(
        command, env=variables, cwd=data_directory, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


@contextmanager
def _run_app(display, *arguments):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data_directory:
        app = AppProcess(display, data_directory, *arguments)
        try:
            yield app
        finally:
            app.kill()


@contextmanager
def _run_baseline_app(display):
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data_directory,
        _start_process(display, BASELINE_COMMAND, data_directory) as process,
    ):
        time.sleep(2)
        yield process
        process.kill()


def _run_in_process_measurement(size, *arguments):
    with VirtualDisplay(*size) as display, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data_directory:
        command = [sys.executable, "-m", "tests.benchmarks.in_process", *map(str, arguments)]
        return json.loads(
            subprocess.check_output(
                command, env=build_environment(data_directory, DISPLAY=display.name), cwd=PROJECT_ROOT
            )
        )


def _measure_launches(commands, launch_count):
    """Launch `commands` in turn. Return the seconds to the painted window and the resident MiB, as lists by name."""
    seconds, resident_mib = ({name: [] for name in commands} for _ in range(2))
    with (
        FramebufferDisplay(1400, 900) as display,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data_directory,
        start_session_bus(display, data_directory) as bus_variables,
    ):
        for _ in range(launch_count + 1):
            for name, command in commands.items():
                process, elapsed_seconds = display.measure_paint_time(
                    partial(_start_process, display, command, data_directory, **bus_variables)
                )
                seconds[name].append(elapsed_seconds)
                resident_mib[name].append(psutil.Process(process.pid).memory_info().rss / MIB)
                process.kill()
                process.wait()
                time.sleep(0.2)
    # The first launch only warms the caches.
    return ({name: values[1:] for name, values in samples.items()} for samples in (seconds, resident_mib))


def benchmark_launch(options):
    commands = {"ghosthouse": [*get_program_command(), "closest-ghost"], "empty shell": BASELINE_COMMAND}
    if os.environ.get("GHOSTHOUSE_PROGRAM"):
        commands["from source"] = [
            "env",
            f"PYTHONPATH={PROJECT_ROOT}",
            sys.executable,
            "-m",
            "ghosthouse",
            "closest-ghost",
        ]
    for name in ("kreversi", "gnome-chess"):
        if executable := shutil.which(name, path=os.environ["PATH"] + ":/usr/games"):
            commands[name] = [executable]
        else:
            yield f"{name} is not installed", None
    seconds, resident_mib = _measure_launches(commands, options.launches)
    with VirtualDisplay(1400, 900) as display:
        resident_mib_after_game = resident_mib | {"ghosthouse": [_measure_memory_after_game(display) for _ in range(3)]}
    for metric, samples, unit, targets in (
        ("to paint", seconds, "{:.3f} s", {"empty shell": 1.4, "kreversi": 1, "from source": 1.2}),
        ("resident at launch", resident_mib, "{:.0f} MiB", {}),
        (
            "resident after a game, others at launch",
            resident_mib_after_game,
            "{:.0f} MiB",
            {"empty shell": 1.45, "kreversi": 0.6, "gnome-chess": 1},
        ),
    ):
        app_result = median(samples.pop("ghosthouse"))
        for name, values in samples.items():
            reference_result, limit = median(values), targets.get(name)
            result_text = (
                f"{metric}: {unit.format(app_result)}; "
                f"{name} {unit.format(reference_result)}: {app_result / reference_result:.2f}x"
            )
            yield (
                (f"{result_text} (target {limit})", app_result <= limit * reference_result)
                if limit
                else (result_text, None)
            )


def benchmark_languages(options):
    commands = {
        language: ["env", f"LANGUAGE={language}", *get_program_command(), "closest-ghost"]
        for language in ("en", "de", "ar", "hi", "ja", "zh_TW")
    }
    seconds, _ = _measure_launches(commands, options.launches)
    english_seconds = median(seconds.pop("en"))
    for language, values in seconds.items():
        ratio = median(values) / english_seconds
        yield f"{language}: {median(values):.3f} s; English {english_seconds:.3f} s: {ratio:.2f}x", None


def _measure_memory_after_game(display):
    with _run_app(display, "closest-ghost") as app:
        board = BoardDriver(app)
        for move in SAMPLE_MOVES:
            board.play_move(move)
            time.sleep(0.3)
        time.sleep(2)
        return psutil.Process(app.process.pid).memory_info().rss / MIB


def benchmark_click(_):
    app_result, reference_result, game = [], [], create_game_from_moves(SAMPLE_MOVES)
    with FramebufferDisplay(1920, 1080) as display:
        for _ in range(3):
            with _run_app(display, "closest-ghost") as app:
                app.press_keys("F11")
                time.sleep(1)
                board = BoardDriver(app)
                for position, move in zip(game.positions, SAMPLE_MOVES, strict=False):
                    for name in get_click_squares(position, Move.parse(move)):
                        app.move_pointer(*board.get_square_point(name))
                        time.sleep(0.9)
                        app_result.append(1000 * display.measure_click_latency())
        with _run_baseline_app(display):
            display.run_xdotool("mousemove", 960, 540)
            for _ in range(40):
                time.sleep(0.2)
                reference_result.append(1000 * display.measure_click_latency())
    result_text = (
        f"click to first change at 1920x1080: median {median(app_result):.1f} ms, "
        f"95% {compute_p95(app_result):.1f} ms (target 16)"
    )
    yield (
        f"{result_text}; empty shell {median(reference_result):.1f} and {compute_p95(reference_result):.1f}",
        compute_p95(app_result) <= 16,
    )


def benchmark_frames(_):
    for size, max_ms in (((1920, 1080), 8), ((3840, 2160), 16)):
        app_result, reference_result = (
            [1000 * value for value in times] for times in _run_in_process_measurement(size, "frame_times", *size)
        )
        result_text = (
            f"{size[0]}x{size[1]}, {len(app_result)} frames: "
            f"median {median(app_result):.1f} ms, 95% {compute_p95(app_result):.1f} ms"
        )
        yield (
            f"{result_text} (target {max_ms}); "
            f"empty shell {median(reference_result):.1f} and {compute_p95(reference_result):.1f}",
            compute_p95(app_result) <= max_ms,
        )


def _measure_cpu_use(pid, seconds):
    """Return the fraction of one core that process `pid` uses over `seconds`, and the wakeup count of all its
    threads.
    """

    def read_counters():
        rows = [path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/schedstat")]
        return sum(int(row[0]) for row in rows), sum(int(row[2]) for row in rows)

    before = read_counters()
    time.sleep(seconds)
    after = read_counters()
    return (after[0] - before[0]) / 1e9 / seconds, after[1] - before[1]


def benchmark_idle(_):
    with VirtualDisplay(1920, 1080) as display:
        with _run_baseline_app(display) as baseline_process:
            _, baseline_wakeups = _measure_cpu_use(baseline_process.pid, 10)
        with _run_app(display, "closest-ghost") as app:
            board = BoardDriver(app)
            for move in SAMPLE_MOVES[:4]:
                board.play_move(move)
            time.sleep(3)
            cpu_fraction, wakeup_count = _measure_cpu_use(app.process.pid, 10)
            yield (
                f"the board at rest for 10 s: {cpu_fraction:.3%} of a core, "
                f"{wakeup_count} wakes; empty shell {baseline_wakeups}",
                wakeup_count == 0,
            )
        for name, arguments in (("timer", ["--timer", "20"]), ("hunt", [])):
            with _run_app(display, "boo-who", *arguments) as app:
                if not arguments:
                    start_first_round(app)
                    complete_deal(app)
                app.press_keys("F11")
                time.sleep(4)
                cpu_fraction = median(_measure_cpu_use(app.process.pid, 9)[0] for _ in range(3))
                yield (
                    f"the {name}'s countdown at 1920x1080: {cpu_fraction:.2%} of a core (target 1%)",
                    cpu_fraction < 0.01,
                )


def benchmark_growth(_):
    early_mib, late_mib = (value / MIB for value in _run_in_process_measurement((1400, 900), "memory_growth"))
    result_text = f"after 200 games and 50 rounds: {late_mib:.1f} MiB; after 20 and 5: {early_mib:.1f} MiB"
    yield f"{result_text}: {late_mib / early_mib - 1:+.1%} (target 5%)", late_mib <= 1.05 * early_mib


def benchmark_opening(_):
    seconds_1k, seconds_10k, seconds_100k = _run_in_process_measurement(
        (1400, 900), "record_opening", 1000, 10_000, 100_000
    )
    yield f"a record of 10,000 moves: {seconds_10k:.3f} s (target 1); 1,000 moves: {seconds_1k:.3f} s", seconds_10k < 1
    yield (
        f"100,000 moves: {seconds_100k:.2f} s, {seconds_100k / seconds_10k:.1f} times as long (linear is 10)",
        seconds_100k < 15 * seconds_10k,
    )


def benchmark_campaign(_):
    for size in ((1280, 720), (1920, 1080)):
        seconds = median(_run_in_process_measurement(size, "house_page_opening") for _ in range(5))
        yield f"Home to the campaign at {size[0]}x{size[1]}: {1000 * seconds:.0f} ms (target 100)", seconds < 0.1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--launches", type=int, default=21, help="of each program")
    compileall.compile_dir(PROJECT_ROOT / "ghosthouse", quiet=1)  # an installed package has bytecode too
    sys.exit(
        run_benchmarks(
            parser,
            benchmark_launch,
            benchmark_languages,
            benchmark_click,
            benchmark_frames,
            benchmark_idle,
            benchmark_growth,
            benchmark_opening,
            benchmark_campaign,
        )
    )

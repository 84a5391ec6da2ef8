"""Benchmark of a large archive and of a record over the move limit: `python -m tests.benchmarks.archive`."""

import argparse
import asyncio
import contextlib
import io
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from unittest.mock import AsyncMock, patch

import qasync

from ghosthouse.app import create_application
from ghosthouse.cli.parser import run_command
from ghosthouse.games.closest_ghost import Rules
from ghosthouse.games.closest_ghost.game import MAX_MOVES, GameIdentity
from ghosthouse.games.closest_ghost.record import GameSummary, format_record, parse_record
from ghosthouse.games.family import MAX_PEOPLE
from ghosthouse.games.messages import InputError
from ghosthouse.storage.closest_ghost.archive import create_rows
from ghosthouse.storage.database import FILE_NAME
from ghosthouse.storage.ids import create_id
from ghosthouse.storage.merge import Snapshot, build_merge_statements
from ghosthouse.storage.tables import ResultRow
from ghosthouse.ui.shared import dialogs
from ghosthouse.ui.shared.app_context import AppContext
from ghosthouse.ui.window.backup_dialogs import run_restore_dialog
from ghosthouse.ui.window.main_window import MainWindow
from tests.benchmarks.runner import run_benchmarks
from tests.support.closest_ghost import REPEATABLE_MOVES, SAMPLE_MOVES, create_game_from_moves, create_random_game
from tests.support.saved_data import SavedDataLauncher, get_player_arguments, play_game
from tests.support.widgets import find_top_dialog

LEGACY_GAME_COUNT = 5000
LAUNCH_COUNT = 5
# Process time from the start of the interpreter to the painted Home page.
LAUNCH_SCRIPT = """
import os, time
from ghosthouse.__main__ import main
from ghosthouse.ui.window.main_window import MainWindow

def show_and_exit(window):
    window.grab()
    print(time.process_time(), flush=True)
    os._exit(0)

MainWindow.show = show_and_exit
main()
"""


def iter_games(people, game_count):
    """Yield games between random pairs of `people`, each with its time. They span about six years."""
    templates = [create_random_game(Rules(), seed, max_moves=30) for seed in range(100)] + [
        create_game_from_moves(SAMPLE_MOVES)
    ] * 100
    rng = random.Random(0)
    for index in range(game_count):
        game = templates[index % len(templates)]
        setup = replace(game.setup, score=(index % 7, index // 7), **get_player_arguments(*rng.sample(people, 2)))
        yield replace(game, setup=setup), time.time() - index * 2e8 / game_count


def populate_database(saved_data, game_count):
    people = saved_data.family.add_people(
        ",".join(f"{name} {index}" for index in range(MAX_PEOPLE // 4) for name in ("Maya", "Joe", "Zoë", "Sam"))
    )
    snapshot = Snapshot()
    for game, played_at in iter_games(people, game_count):
        summary = GameSummary(game.setup, game.is_over, game.winner, game.positions[0], ())
        row, players = create_rows(format_record(game), summary, GameIdentity(id=create_id()), played_at)
        snapshot.games.append(row)
        snapshot.players += players
        if (winner := game.winner) is not None:
            snapshot.results.append(
                ResultRow(row.id, game.setup.people[winner], "win", game.setup.people[winner.opponent])
            )
    saved_data.database.write(*build_merge_statements(saved_data.database, snapshot))
    saved_data.family.set_active_person(people[0].id)


def measure_step(clock, name, step, max_seconds):
    start_time = clock()
    step()
    seconds = clock() - start_time
    return f"{name}: {seconds * 1000:.0f} ms", seconds <= max_seconds


async def measure_window(data_directory, clock):
    context = AppContext(data_directory)
    context.load_settings()
    window = MainWindow(context)
    window.closest_ghost.show_unfinished_or_new()
    window.show()
    await asyncio.sleep(1)
    start_time = clock()
    window.closest_ghost.show_recent_games()
    await asyncio.sleep(0)
    dialog = find_top_dialog(window)
    dialog.grab()
    seconds = clock() - start_time
    collect_results = [(f"opening Recent games, to the painted list: {seconds * 1000:.0f} ms", seconds <= 0.1)]
    steps = {
        "the first key of a search": lambda: dialog.search_field.setText("z"),
        "searching for a person": lambda: dialog.search_field.setText("zoe 17"),
        "searching without a match": lambda: dialog.search_field.setText("zoe 17 x"),
        "clearing the search": dialog.search_field.clear,
        "the wins of every pair": dialog.game_model.calculate_rivalries,
        "scrolling to the next page": dialog.game_list.scrollToBottom,
        "removing a game": dialog.remove_button.click,
    }
    for name, step in steps.items():
        collect_results.append(measure_step(clock, name, lambda step=step: (step(), dialog.grab()), 0.1))
    dialog.reject()
    collect_results.append(
        measure_step(clock, "playing and saving a game", lambda: play_game(context.saved_data.games), 0.1)
    )
    collect_results.append(measure_step(clock, "the Family page", lambda: (window.show_progress(), window.grab()), 0.5))
    window.shut_down()
    context.saved_data.database.close()
    context.store.release_lock()
    return collect_results


async def measure_restore(data_directory, backup_path, clock):
    """Run File > Restore, and report the longest interval in which the event loop did not run."""
    context = AppContext(data_directory)
    context.load_settings()
    window = MainWindow(context)
    window.show()
    await asyncio.sleep(1)
    with patch.multiple(dialogs, choose_file=AsyncMock(return_value=backup_path), show_message=AsyncMock()):
        start_time, max_interval = clock(), 0
        task = asyncio.ensure_future(run_restore_dialog(window, context, window.show_home, window.show_home))
        while not task.done():
            tick_time = clock()
            await asyncio.sleep(0.001)
            max_interval = max(max_interval, clock() - tick_time)
        task.result()
    text = f"Restore in the window: {clock() - start_time:.1f} s, longest stall {max_interval * 1000:.0f} ms"
    window.shut_down()
    context.saved_data.database.close()
    context.store.release_lock()
    return text, max_interval <= 0.25


def measure_launch(data_directory):
    command, variables = [sys.executable, "-c", LAUNCH_SCRIPT], {**os.environ, "GHOSTHOUSE_HOME": str(data_directory)}
    return float(subprocess.run(command, env=variables, capture_output=True, check=True).stdout)


def measure_command(clock, data_directory, command, *operands):
    def run_quiet_command():
        with contextlib.redirect_stdout(io.StringIO()):
            assert run_command([command, *map(str, operands)], (), None) == 0

    os.environ["GHOSTHOUSE_HOME"] = str(data_directory)
    return measure_step(clock, f"{command} in {data_directory.name}", run_quiet_command, 10)


def benchmark_dialog(options):
    clock = time.process_time if options.cpu else time.perf_counter
    with tempfile.TemporaryDirectory() as directory, qasync.QEventLoop(create_application()) as loop:
        asyncio.set_event_loop(loop)
        root = Path(directory)
        data_directory, baseline_home, legacy_home = root / f"{options.games} games", root / "no games", root / "legacy"
        with contextlib.closing(SavedDataLauncher(data_directory)) as launch:
            populate_database(launch(), options.games)
            populate_database(baseline := launch(baseline_home), 0)
            people = baseline.family.people
        yield f"database size: {(data_directory / FILE_NAME).stat().st_size / 1e6:.0f} MB", True
        timings = [(measure_launch(data_directory), measure_launch(baseline_home)) for _ in range(LAUNCH_COUNT)]
        full_seconds, baseline_seconds = map(min, zip(*timings, strict=True))
        text = f"launch: {full_seconds * 1000:.0f} ms, and {baseline_seconds * 1000:.0f} ms with no games"
        yield text, full_seconds <= baseline_seconds * 1.1
        yield from loop.run_until_complete(measure_window(data_directory, clock))
        yield measure_command(clock, data_directory, "stats")
        yield measure_command(clock, data_directory, "backup", root / "backup.zip")
        yield measure_command(clock, root / "a new directory", "restore", root / "backup.zip")
        for _ in range(2):  # the second restore finds every game stored
            yield loop.run_until_complete(measure_restore(root / "restored", root / "backup.zip", clock))
        (legacy_home / "games").mkdir(parents=True)
        for index, (game, _) in enumerate(iter_games(people, LEGACY_GAME_COUNT)):
            (legacy_home / "games" / f"{index}.ghost").write_text(format_record(game), encoding="utf-8")
        with contextlib.closing(SavedDataLauncher(legacy_home)) as launch:
            yield measure_step(clock, f"importing {LEGACY_GAME_COUNT} games of 1.2.0", launch, 5)


def benchmark_rejection(options):
    clock = time.process_time if options.cpu else time.perf_counter
    for name, separator in (("on one line", " "), ("a move to a line", "\n")):
        text, start_time = separator.join(["@c2", *REPEATABLE_MOVES * (MAX_MOVES // 4)]), clock()
        with contextlib.suppress(InputError):
            parse_record(text)
        yield (
            f"refusing {MAX_MOVES + 1} moves, {name}: {(clock() - start_time) * 1000:.0f} ms",
            clock() - start_time <= 0.5,
        )


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--cpu", action="store_true", help="count processor time, on a busy machine")
    sys.exit(run_benchmarks(parser, benchmark_dialog, benchmark_rejection))

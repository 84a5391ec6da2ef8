"""Longest blocking interval of the event loop in each step of the screen walk, in full screen at 1920x1080.

An interval is the CPU time of the GUI thread between two ticks of a zero-interval timer, on the offscreen platform. It
includes painting. Each Boo Who? command with which the walk prepares a screen starts a new interval, as a click would.
"""

import argparse
import asyncio
import gc
import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import qasync
from PySide6.QtCore import QTimer

from ghosthouse import paths
from ghosthouse.app import create_application
from ghosthouse.ui.boo_who.navigator import Navigator
from ghosthouse.ui.shared.app_context import AppContext
from ghosthouse.ui.window.main_window import MainWindow
from tests.benchmarks.runner import run_benchmarks
from tests.support.speech import capture_speech
from tests.support.walk.all_screens import walk_all_screens
from tests.support.widgets import process_pending_events

TARGET_MS = 100
SCREEN = {"name": "tv", "width": 1920, "height": 1080}


class EventLoopBlockMonitor:
    def __init__(self):
        self._last_tick_time, self._max_seconds = time.thread_time(), 0
        self._timer = QTimer(interval=0, timeout=self.record_tick)
        self._timer.start()

    def pop_max_ms(self):
        """Return the longest blocking interval in milliseconds since the previous call."""
        self.record_tick()
        max_seconds, self._max_seconds = self._max_seconds, 0
        return max_seconds * 1000

    def record_tick(self):
        now = time.thread_time()
        self._max_seconds, self._last_tick_time = max(self._max_seconds, now - self._last_tick_time), now


def split_intervals_at_commands(monitor):
    send_command, is_nested = Navigator.send_command, False

    def send_in_new_interval(*arguments):
        nonlocal is_nested
        was_nested, is_nested = is_nested, True
        if not was_nested:
            monitor.record_tick()
        send_command(*arguments)
        is_nested = was_nested

    Navigator.send_command = send_in_new_interval


async def measure_blocking_times(name_pattern):
    """Return `(milliseconds, screen name)` for each step."""
    context = AppContext(paths.get_data_directory())
    context.change_settings(muted=True, language="en")
    capture_speech(context)
    window = MainWindow(context)
    window.showFullScreen()
    window.show_home()
    gc.freeze()  # as `ghosthouse.startup` does after the first page
    await asyncio.sleep(0.5)
    assert window.size().toTuple() == (SCREEN["width"], SCREEN["height"])
    monitor, holds = EventLoopBlockMonitor(), []
    split_intervals_at_commands(monitor)
    async for name, _ in walk_all_screens(context, window, name_pattern):
        await process_pending_events()
        holds.append((monitor.pop_max_ms(), name))
    window.shut_down()
    await process_pending_events()
    return holds


def benchmark_steps(options):
    with tempfile.TemporaryDirectory() as directory:
        configuration_path = Path(directory, "screens.json")
        configuration_path.write_text(json.dumps({"screens": [SCREEN]}))
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={configuration_path}"
        os.environ["GHOSTHOUSE_HOME"] = str(Path(directory, "data"))
        with qasync.QEventLoop(create_application()) as loop:
            holds = sorted(loop.run_until_complete(measure_blocking_times(options.walk)), reverse=True)
    slow_holds = [hold for hold in holds if hold[0] >= TARGET_MS]
    for milliseconds, name in slow_holds or holds[:1]:
        yield f"{name}: {milliseconds:.0f} ms", milliseconds < TARGET_MS
    median_ms = statistics.median(milliseconds for milliseconds, _ in holds)
    yield f"{len(slow_holds)} of {len(holds)} steps reach {TARGET_MS} ms; median {median_ms:.0f} ms", not slow_holds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--walk", default="", help="regular expression for the start of the screen names")
    sys.exit(run_benchmarks(parser, benchmark_steps))

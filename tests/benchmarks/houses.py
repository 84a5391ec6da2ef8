"""Benchmark of a long house list and of the editor with the largest house: `python -m tests.benchmarks.houses`."""

import argparse
import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path

import qasync

from ghosthouse.app import create_application
from ghosthouse.games.boo_who.house.furnishing import furnish_draft
from ghosthouse.games.boo_who.house.room_list import apply_listing
from ghosthouse.games.boo_who.house.validation import DraftField
from ghosthouse.storage.boo_who.built_in import read_built_in_text
from ghosthouse.ui.shared.app_context import AppContext
from ghosthouse.ui.window.main_window import MainWindow
from tests.benchmarks.runner import run_benchmarks
from tests.support.widgets import find_top_dialog, process_pending_events, wait_until


async def _measure_house_dialogs(window, clock):
    window.show_boo_who()
    window.show()
    await asyncio.sleep(1)
    for ordinal in ("first", "second"):
        start_time = clock()
        dialog_task = asyncio.ensure_future(window.boo_who.navigator.houses.show_repository_dialog())
        await wait_until(lambda: find_top_dialog(window))
        (list_dialog := find_top_dialog(window)).grab()
        yield f"the {ordinal} opening, to the painted list", clock() - start_time, 0.4
        list_dialog.start_job(list_dialog.play_selected_house)  # waits until every house is loaded
        max_block_seconds = 0
        while not dialog_task.done():
            iteration_start_time = clock()
            await asyncio.sleep(0)
            max_block_seconds = max(max_block_seconds, clock() - iteration_start_time)
        yield "until every house is read", clock() - start_time, 3
        yield "the longest wait for input meanwhile", max_block_seconds, 0.1
    dialog_task = asyncio.ensure_future(window.boo_who.navigator.houses.show_repository_dialog())
    await process_pending_events()
    (list_dialog := find_top_dialog(window)).start_job(list_dialog.create_house_from_list)
    while (editor := find_top_dialog(window)) is list_dialog:
        await process_pending_events()
    room_list_text = "\n\n".join(",".join(f"Room {floor}{room}" for room in range(6)) for floor in range(4))
    draft = apply_listing(editor.session.draft, room_list_text, lambda count: "ABCD")
    editor.session.apply_change(furnish_draft(draft, ["cat", "clock", "plant", "ball", "dog"]))
    editor.grab()
    for name, description, max_seconds in (
        ("Den", "a key that changes all 24 pictures", 0.25),
        ("Den 2", "any other key", 0.1),
    ):
        start_time = clock()
        editor.session.set_text(DraftField.ROOM, 0, name)
        editor.grab()
        yield f"in the editor, {description}", clock() - start_time, max_seconds
    dialog_task.cancel()
    await process_pending_events()


def benchmark_dialogs(options):
    async def collect_results(window):
        results = [
            result
            async for result in _measure_house_dialogs(window, time.process_time if options.cpu else time.perf_counter)
        ]
        window.shut_down()
        return results

    with tempfile.TemporaryDirectory() as data_directory, qasync.QEventLoop(create_application()) as loop:
        asyncio.set_event_loop(loop)
        (houses_directory := Path(data_directory) / "houses").mkdir()
        for index in range(options.houses):
            text = read_built_in_text().replace('"Hollow Manor"', f'"House {index}"')
            (houses_directory / f"house-{index}.toml").write_text(text, encoding="utf-8")
        context = AppContext(Path(data_directory))
        for name, seconds, max_seconds in loop.run_until_complete(collect_results(MainWindow(context))):
            yield f"{options.houses} houses, {name}: {seconds * 1000:.0f} ms", seconds <= max_seconds
        context.store.release_lock()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--houses", type=int, default=500)
    parser.add_argument("--cpu", action="store_true", help="count processor time, on a busy machine")
    sys.exit(run_benchmarks(parser, benchmark_dialogs))

"""Runs the real program offscreen, produces a result, and sends itself SIGKILL at one of the writes that follow.

Usage: `python -m tests.e2e.kill_at_write SCENARIO KILL_POINT`. The kill points, from 0, lie before, inside and after
each transaction, and after each file replacement. A process that passes all of them exits with status 0.
"""

import asyncio
import itertools
import os
import signal
import sys
import traceback

from PySide6.QtWidgets import QApplication

from ghosthouse.__main__ import main
from ghosthouse.games.boo_who.commands import SimpleCommand
from ghosthouse.storage import atomic, database
from ghosthouse.ui.boo_who.requests import DialogRequest, NavigationTarget
from ghosthouse.ui.window.main_window import MainWindow
from tests.support.widgets import click_named_button, click_squares, find_top_dialog, process_pending_events


async def win_game(window, arm_kill):
    window.closest_ghost.show_unfinished_or_new()
    await process_pending_events()
    arm_kill()
    await click_squares(window, "d3")


async def reveal_solo_verdict(window, arm_kill):
    window.show_boo_who()
    window.boo_who.navigator.send_command(NavigationTarget.SOLO)
    await process_pending_events()
    arm_kill()
    window.boo_who.navigator.send_command(SimpleCommand.REVEAL)


async def record_champion(window, arm_kill):
    window.show_boo_who()
    window.boo_who.navigator.send_command(NavigationTarget.HOSTED)
    await process_pending_events()
    arm_kill()
    window.boo_who.navigator.send_command(DialogRequest.END_EVENING)
    await process_pending_events()
    if dialog := find_top_dialog(window):
        await click_named_button(dialog, "Crown the champion")


SCENARIOS = {"game": win_game, "hunt": reveal_solo_verdict, "crowning": record_champion}


def install_kill_points(kill_point):
    point_indexes = itertools.count()

    def check_kill_point():
        if next(point_indexes) == kill_point:
            os.kill(os.getpid(), signal.SIGKILL)

    def execute_statements(connection, statements, original=database.execute_statements):
        check_kill_point()
        connection.set_trace_callback(lambda sql: sql == "COMMIT" and check_kill_point())
        original(connection, statements)
        check_kill_point()

    def write_bytes(path, data, original=atomic.write_bytes):
        original(path, data)
        check_kill_point()

    database.execute_statements, atomic.write_bytes = execute_statements, write_bytes


async def run_scenario(scenario, kill_point):
    await process_pending_events()
    (window,) = (widget for widget in QApplication.topLevelWidgets() if isinstance(widget, MainWindow))
    try:
        await SCENARIOS[scenario](window, lambda: install_kill_points(kill_point))
        await process_pending_events()
    except Exception:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


if __name__ == "__main__":
    _, scenario_name, kill_point_text = sys.argv
    del sys.argv[1:]

    def show_window(window, original=MainWindow.show):
        original(window)
        window.scenario_task = asyncio.ensure_future(run_scenario(scenario_name, int(kill_point_text)))

    MainWindow.show = show_window
    main()

"""Measurements taken in the app's process. `in_process NAME [INTEGER ...]` prints the result of `measure_NAME` as
JSON.
"""

import asyncio
import json
import statistics
import sys
import time

import psutil
import qasync
from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from ghosthouse import paths
from ghosthouse.app import create_application
from ghosthouse.games.boo_who.commands import SimpleCommand
from ghosthouse.games.closest_ghost import Move, Rules
from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME
from ghosthouse.games.closest_ghost.game import Game
from ghosthouse.ui.boo_who.cards.views import HouseView
from ghosthouse.ui.boo_who.requests import NavigationTarget, UiCommand
from ghosthouse.ui.shared import sprites
from ghosthouse.ui.shared.app_context import AppContext
from ghosthouse.ui.window.main_window import MainWindow
from tests.benchmarks.baseline_app import create_baseline_window
from tests.support.boo_who import PLAYER_NAMES, create_seated_players
from tests.support.closest_ghost import (
    REPEATABLE_MOVES,
    SAMPLE_MOVES,
    create_game_from_moves,
    create_random_game,
    get_click_squares,
)
from tests.support.walk.boo_who import click_card, click_primary_button, finish_slides, set_up_evening
from tests.support.walk.boo_who_notebook import send_declaration
from tests.support.widgets import find_top_dialog, find_visible_children, process_pending_events


def _measure_repaint(apply_change):
    """Return the seconds taken by `apply_change()`, the resulting repaint and the round trip to the X server."""
    start_time = time.perf_counter()
    apply_change()
    for _ in range(3):
        QApplication.sendPostedEvents()
    QCursor.pos()  # a round trip; QApplication.sync() would also run other tasks inside this one
    return time.perf_counter() - start_time


async def measure_frame_times(window, width, height):
    """Return the frame times of the sample game and its celebration in 16 ms steps, and of one moving sprite in the
    baseline app.
    """
    window.closest_ghost.show_game(create_game_from_moves([]))
    window.showFullScreen()
    await asyncio.sleep(1)
    assert window.size().toTuple() == (width, height)
    controller, animator, frame_seconds = window.closest_ghost.controller, window.page.view.board_scene.animator, []
    for move in SAMPLE_MOVES:
        for name in get_click_squares(controller.game.position, Move.parse(move)):
            _measure_repaint(lambda: controller.select_square(SQUARE_BY_NAME[name]))  # noqa: B023
            if animator.state() == animator.State.Running:
                animator.pause()
            while animator.state() != animator.State.Stopped:
                frame_seconds.append(_measure_repaint(lambda: animator.setCurrentTime(animator.currentTime() + 16)))
    window.hide()
    baseline_window = create_baseline_window()
    baseline_window.showFullScreen()
    scene = baseline_window.centralWidget().scene()
    scene.setSceneRect(0, 0, width - 50, height - 50)
    ghost = scene.addPixmap(sprites.render_pixmap("board/ghost", QSize(height, height) / 5))
    await asyncio.sleep(1)
    return frame_seconds, [_measure_repaint(lambda: ghost.moveBy(4, 0)) for _ in range(200)]


async def measure_memory_growth(window):
    """Return the resident memory in bytes after 20 games and 5 rounds, and after 200 games and 50 rounds."""
    rss_samples = []
    for game_number in range(1, 201):
        complete_game = create_random_game(Rules((game_number % 4, game_number // 4 % 4)), game_number, max_moves=400)
        window.closest_ghost.show_game(Game.start(complete_game.setup))
        controller = window.closest_ghost.controller
        for move in complete_game.moves:
            controller.play_move(controller.turn, move)
            await asyncio.sleep(0)
        await process_pending_events()
        if game_number % 4 == 0:
            await _play_hosted_round(window)
        if game_number in (20, 200):
            await asyncio.sleep(1)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            rss_samples.append(psutil.Process().memory_info().rss)
    return rss_samples


async def _play_hosted_round(window):
    window.show_boo_who()
    navigator = window.boo_who.navigator
    send = navigator.send_command
    send(NavigationTarget.HOSTED)
    set_up_evening(navigator, players=create_seated_players(4, 1, PLAYER_NAMES), briefed=True)
    for command in (SimpleCommand.DEAL, UiCommand.SKIP_SLIDESHOW):
        send(command)
    await click_primary_button(window.page)
    dialog = find_top_dialog(window)
    while not find_visible_children(dialog, HouseView):
        await click_primary_button(dialog)
    await click_card(find_visible_children(dialog, HouseView)[0], 2)
    while find_top_dialog(window):
        await click_primary_button(dialog)
    finish_slides(navigator)
    send(SimpleCommand.START_HUNT)
    send_declaration(send, (0, 2, 0))
    await process_pending_events()
    send(SimpleCommand.REVEAL)
    send(UiCommand.SKIP_SLIDESHOW)
    await process_pending_events()
    assert navigator.hosted_mode.get_verdict()


async def measure_record_opening(window, *move_counts):
    """Return the median seconds from opening a record to the painted board, for each of `move_counts`."""
    medians = []
    for move_count in move_counts:
        path = paths.get_data_directory() / "long.ghost"
        path.write_text(" ".join(["@c2", *REPEATABLE_MOVES * move_count][:move_count]))
        durations = []
        for _ in range(5):
            window.closest_ghost.show_game(create_game_from_moves([]))
            await asyncio.sleep(0.2)
            durations.append(_measure_repaint(lambda: window.open_file(path)))  # noqa: B023
            assert len(window.closest_ghost.controller.game.moves) == move_count
        medians.append(statistics.median(durations))
    return medians


async def measure_house_page_opening(window):
    """Return the seconds from leaving Home to the first paint of the house page in this process."""
    window.show_home()
    window.showFullScreen()
    await asyncio.sleep(1)
    seconds = _measure_repaint(window.closest_ghost.show_campaign)
    window.show_home()
    await process_pending_events()  # lets the cancelled tasks of the campaign finish
    return seconds


async def _run_measurement(name, *arguments):
    context = AppContext(paths.get_data_directory())
    context.change_settings(muted=True)
    window = MainWindow(context)
    window.show()
    print(json.dumps(await globals()[f"measure_{name}"](window, *map(int, arguments))))
    window.shut_down()
    await process_pending_events()


if __name__ == "__main__":
    with qasync.QEventLoop(create_application()) as loop:
        loop.run_until_complete(_run_measurement(*sys.argv[1:]))

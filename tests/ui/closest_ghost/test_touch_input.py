"""Tests of touch input on the widgets and dialogs around the board."""

import asyncio

import pytest
import shiboken6
from PySide6.QtCore import QPoint
from PySide6.QtGui import QInputDevice
from PySide6.QtTest import QTest

from ghosthouse.ui.closest_ghost.new_game.players import COMPUTER_KEYS
from ghosthouse.ui.shared.input.dispatcher import InputDispatcher
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.closest_ghost_ui import (
    archive_game,
)
from tests.support.profiles import click_more_menu_action
from tests.support.widgets import click_named_button, find_top_dialog, process_pending_events, wait_until


@pytest.fixture
def touch(qapp):
    input_filter = InputDispatcher(qapp)
    touch_device = QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)

    async def tap_or_swipe(widget, position=None, y_distance=0):
        top_level = widget.window()
        start, window = widget.mapTo(top_level, position or widget.rect().center()), top_level.windowHandle()

        def send_touch_event(method_name, distance):
            getattr(QTest.touchEvent(window, touch_device), method_name)(0, start + QPoint(0, distance)).commit()

        moves = [("move", y_distance * tenth // 10) for tenth in range(1, 11) if y_distance]
        for step in [("press", 0), *moves, ("release", y_distance)]:
            # commit() processes Qt events, which is not allowed inside a task.
            asyncio.get_running_loop().call_soon(send_touch_event, *step)
            await asyncio.sleep(0.02)
        await process_pending_events()

    yield tap_or_swipe
    shiboken6.delete(input_filter)


async def test_new_game_dialog_by_touch_applies_selected_options(window, controller, touch):
    await click_named_button(window, "New game")
    dialog = find_top_dialog(window)
    faces = dialog.pickers[1].avatar_list
    await touch(faces.viewport(), faces.visualRect(faces.find_index(COMPUTER_KEYS[2])).center())
    await touch(dialog.page_toggle_button)
    await touch(dialog.rule_options.house_rule_switches[1], QPoint(15, 15))
    await touch(dialog.start_button)
    assert (controller.game.setup.levels, controller.game.setup.rules.diagonal_ghosts) == ((0, 2), True)


async def test_recent_games_dialog_is_operable_by_touch(window, controller, context, touch):
    for move_count in range(1, 15):
        archive_game(context, create_game_from_moves(SAMPLE_MOVES[:move_count]))
    await click_more_menu_action(window, "Recent games")
    dialog = find_top_dialog(window)
    await touch(dialog.game_list.viewport(), dialog.game_list.visualRect(dialog.game_model.index(1)).center())
    assert dialog.game_list.currentIndex().row() == 1
    await touch(dialog.remove_button)
    assert len(dialog.game_model.rows) == 13
    await touch(dialog.game_list.viewport(), y_distance=-100)
    await wait_until(lambda: dialog.game_list.verticalScrollBar().value() > 50)
    selected_game = dialog.get_selection()
    await touch(dialog.open_button)
    assert controller.game == selected_game


async def test_history_position_selected_by_touch_can_be_resumed(window, controller, touch):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:5]))
    await process_pending_events()
    await touch(window.page.moves_button)
    moves = window.page.move_list
    await touch(moves.viewport(), moves.visualRect(moves.move_model.index(2)).center())
    await touch(window.page.prompt_bar.buttons[1])
    assert controller.game == create_game_from_moves(SAMPLE_MOVES[:5]).rewind(2)

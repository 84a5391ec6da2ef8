"""Tests of debouncing slow double clicks on the board."""

import pytest
from PySide6.QtCore import QPoint

from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME
from tests.support.input_simulator import InputSimulator
from tests.support.walk.closest_ghost_coach import create_endgame
from tests.support.widgets import process_pending_events


@pytest.fixture
def click_square(window):
    window.setGeometry(0, 0, 800, 500)  # the input filter finds no widget outside the offscreen display
    input_simulator = InputSimulator(window)

    async def click_square(name, pause_ms, x_offset=0):
        view = window.page.view
        point = view.square_buttons[SQUARE_BY_NAME[name]].geometry().center() + QPoint(x_offset, 0)
        await input_simulator.click(view.viewport(), point, pause_ms=pause_ms)

    yield click_square
    input_simulator.close()


@pytest.mark.parametrize("x_offset", [0, 30])
async def test_second_click_on_square_just_played_is_ignored(window, controller, click_square, x_offset):
    window.closest_ghost.show_game(create_endgame(4))
    await process_pending_events()
    for name in ("d1", "f1"):
        await click_square(name, 100)
        turn = controller.turn
        await click_square(name, 600, x_offset)
        assert (controller.turn, controller.refusal) == (turn, None)
    assert len(controller.game.moves) == 5
    await click_square("f1", 700)
    assert controller.refusal


async def test_second_click_on_selected_ghost_is_accepted(window, controller, click_square):
    window.closest_ghost.show_game(create_endgame(4))
    await process_pending_events()
    await click_square("d1", 1000)
    selected_squares = []
    window.page.view.square_selected.connect(selected_squares.append)
    for _ in range(2):
        await click_square("e1", 600)
    assert selected_squares == [SQUARE_BY_NAME["e1"]] * 2

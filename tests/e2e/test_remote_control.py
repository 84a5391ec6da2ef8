"""The Closest Ghost with the keys of a remote control: four arrows, Enter and Escape."""

import pytest

from tests.e2e.board_driver import BoardDriver, load_saved_game
from tests.e2e.driver import wait_for
from tests.support.closest_ghost import SAMPLE_MOVES

pytestmark = pytest.mark.slow


def test_remote_control_keys_complete_game_rematch_and_return_home(launch_app, data_directory):
    app = launch_app()
    app.press_keys("Return")
    app.wait_for_title("New game")
    app.press_keys("Return")
    app.wait_for_title("Cat, place the third ghost")
    board = BoardDriver(app)
    for move in SAMPLE_MOVES:
        board.play_move(move, "arrows")
    app.wait_for_title("Cat wins!")
    app.press_keys("Return")
    app.wait_for_title("Witch, place the third ghost")
    assert load_saved_game(data_directory).score == (0, 1)
    app.press_keys("Escape", "Escape", "Return")
    wait_for(lambda: app.get_title() == "Ghosthouse", "the home page")

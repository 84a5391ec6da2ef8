import pytest

from tests.e2e.board_driver import load_saved_game
from tests.e2e.tutorial_steps import TUTORIAL_STEPS

pytestmark = pytest.mark.slow


def test_tutorial_from_porch_ends_in_game_against_wisp(launch_app, data_directory):
    app = launch_app()
    app.press_keys("ctrl+u")
    app.wait_for_title("Haunted house")
    app.press_keys("Return")
    for title, squares in TUTORIAL_STEPS.items():
        app.wait_for_title(title)
        app.type_text(squares)
        app.press_keys("Return")
    app.wait_for_title("walk to a glowing square")
    assert load_saved_game(data_directory).identity.room_id == "porch"


def test_dialog_opened_by_shortcut_closes_back_to_board(launch_app):
    app = launch_app("closest-ghost")
    app.press_keys("F1")
    app.wait_for_title("Rules")
    app.press_keys(*["Return"] * 6)
    for key, title in (("ctrl+k", "Keyboard shortcuts"), ("ctrl+comma", "Settings")):
        app.wait_for_title("place the third ghost")
        app.press_keys(key)
        app.wait_for_title(title)
        app.press_keys("Escape")
    app.wait_for_title("place the third ghost")

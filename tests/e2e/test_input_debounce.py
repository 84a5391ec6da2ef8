"""Doubled and held input, with the double clicks, auto-repeat and keyboard layouts of a real X server."""

import shutil
import signal
import time

import pytest

from ghosthouse.games.boo_who.durations import parse_duration
from ghosthouse.games.boo_who.view import Mark, Step
from tests.e2e.board_driver import BoardDriver, load_saved_moves
from tests.e2e.boo_who_driver import load_saved_evening, skip_changeover
from tests.e2e.driver import wait_for

pytestmark = pytest.mark.slow

# X key codes identify physical keys, independently of the layout.
KEY_CODES = {"1": 10, "c": 54, "p": 33, "z": 52, "ctrl": 37}


def press_key_twice(app, key):
    time.sleep(0.5)
    app.display.run_xdotool("key", key, "sleep", 0.15, "key", key, "sleep", 0.5)


def press_and_hold_key(app, key):
    time.sleep(0.5)
    app.display.run_xdotool("keydown", key, "sleep", 1.5, "keyup", key, "sleep", 0.5)


def get_displayed_seconds(app):
    return parse_duration(app.get_title().split()[0])


def press_key_codes(app, *names):
    app.press_keys(*("+".join(str(KEY_CODES[part]) for part in name.split("+")) for name in names))


def launch_paused_timer(launch):
    app = launch("boo-who", "--timer", "20:00")
    app.press_keys("p")
    return app


@pytest.fixture
def russian_layout(display):
    """Make Russian the only keyboard layout, so that Qt has no Latin fallback."""
    if not shutil.which("setxkbmap"):
        pytest.skip("needs setxkbmap")
    with display.use_keyboard_layout("ru"):
        yield


def test_timer_adjustment_counts_held_key_once_but_each_separate_press(launch_app):
    app = launch_paused_timer(launch_app)
    initial_seconds = get_displayed_seconds(app)
    press_and_hold_key(app, "minus")
    wait_for(lambda: get_displayed_seconds(app) < initial_seconds)
    app.press_keys("plus", "plus", "plus")
    wait_for(lambda: initial_seconds + 110 < get_displayed_seconds(app) <= initial_seconds + 120, app.get_title)


def test_timer_after_process_suspension_is_paused_with_same_time(launch_app):
    app = launch_app("boo-who", "--timer", "20:00")
    wait_for(lambda: get_displayed_seconds(app) < 1200)
    app.process.send_signal(signal.SIGSTOP)
    initial_seconds = get_displayed_seconds(app)
    time.sleep(11)
    app.process.send_signal(signal.SIGCONT)
    app.wait_for_stable_screenshot()
    assert initial_seconds - get_displayed_seconds(app) <= 1


def test_board_double_click_equals_single_click(launch_app, data_directory):
    app = launch_app("closest-ghost")
    board = BoardDriver(app)
    board.play_move("@c1")
    single_click_screenshot = app.wait_for_stable_screenshot()
    app.press_keys("ctrl+z")
    wait_for(lambda: not load_saved_moves(data_directory))
    app.move_pointer(*board.get_square_point("c1"), "click", "--repeat", 2, "--delay", 150, 1)
    wait_for(lambda: load_saved_moves(data_directory) == ["@c1"])
    assert app.wait_for_stable_screenshot() == single_click_screenshot


def test_board_keys_under_russian_layout_use_key_positions(russian_layout, launch_app, data_directory):
    app = launch_app("closest-ghost")
    press_key_codes(app, "c", "1")
    wait_for(lambda: load_saved_moves(data_directory) == ["@c1"], "the typed square")
    press_key_codes(app, "ctrl+z")
    wait_for(lambda: not load_saved_moves(data_directory), "the undo")


def test_timer_pause_key_under_russian_layout_stops_countdown(russian_layout, launch_app):
    app = launch_app("boo-who", "--timer", "20:00")
    press_key_codes(app, "p")
    app.wait_for_stable_screenshot()


def test_hosted_round_with_doubled_or_held_keys_skips_no_step(launch_app, data_directory):
    app = launch_app("boo-who")
    app.wait_for_title("Ways to play")
    press_and_hold_key(app, "Return")
    app.wait_for_title("Who is playing?")
    press_key_twice(app, "3")
    press_key_twice(app, "Return")
    app.wait_for_title("How to play")
    press_key_twice(app, "End")
    skip_changeover(app)
    app.wait_for_title("Hunter, shut your eyes!")
    app.press_keys("Tab")
    press_and_hold_key(app, "Return")
    app.wait_for_title("For ghosts only")
    press_and_hold_key(app, "Return")
    press_key_twice(app, "Return")
    # If a page had been skipped, the deal would already have ended.
    assert load_saved_evening(data_directory).round.view.step is Step.DEAL
    press_key_twice(app, "Return")
    app.wait_for_title("Hunter, you may look again.")
    assert load_saved_evening(data_directory).round.view.step is Step.READY
    press_and_hold_key(app, "Return")
    app.wait_for_title("The hunt")

    app.move_pointer(140, 240, "click", "--repeat", 2, "--delay", 150, 1, "sleep", 0.5)
    marks = wait_for(
        lambda: [mark for kind in load_saved_evening(data_directory).round.view.notes.marks for mark in kind if mark],
        "a mark",
    )
    assert marks == [Mark.CROSSED]
    press_and_hold_key(app, "d")
    app.wait_for_title("Your answer")
    app.press_keys("space", "Tab", "space", "Tab", "space")
    press_key_twice(app, "Return")  # moves the focus from the card to the submit button
    assert "Your answer" in app.get_title()
    press_key_twice(app, "Return")
    app.wait_for_title("Hush!")
    app.press_keys("Tab")
    press_key_twice(app, "Return")
    wait_for(lambda: load_saved_evening(data_directory).evening.rounds == 1, "the verdict")
    assert load_saved_evening(data_directory).round.view.step is Step.VERDICT
    press_key_twice(app, "End")
    press_key_twice(app, "Return")
    app.wait_for_title("Round 2 of 3")

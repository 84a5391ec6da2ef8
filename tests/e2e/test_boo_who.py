import time

import pytest

from ghosthouse.games.boo_who.durations import parse_duration
from ghosthouse.games.boo_who.view import CardKind, Mark, Step
from ghosthouse.storage.boo_who.evening import SavedEvening
from tests.e2e.boo_who_driver import (
    complete_deal,
    enter_declaration,
    load_saved_evening,
    reveal_verdict,
    start_first_round,
)
from tests.e2e.driver import wait_for

pytestmark = pytest.mark.slow


def test_evening_scores_won_misdeclared_and_timed_out_rounds(launch_app, data_directory):
    app = launch_app("boo-who")
    start_first_round(app)
    complete_deal(app)
    enter_declaration(app, load_saved_evening(data_directory).round.get_answer().choice)
    reveal_verdict(app, "The safe opens!")
    assert sorted(player.points for player in load_saved_evening(data_directory).evening.players) == [0, 1, 1, 1, 1, 2]

    app.press_keys("Return")
    complete_deal(app)
    assert [hunter.number for hunter in load_saved_evening(data_directory).round.view.hunters] == [2]
    character, room, year = load_saved_evening(data_directory).round.get_answer().choice
    enter_declaration(app, (character, room, (year + 1) % 5))
    reveal_verdict(app, "BOO!")

    # Shorten the last round to 64 seconds, so that subtracting one minute leaves only a few.
    saved_evening = load_saved_evening(data_directory)
    app.kill()
    (data_directory / "boo-who.json").write_text(
        SavedEvening(saved_evening.evening._replace(seconds=64), saved_evening.round).serialize()
    )
    app = launch_app("boo-who")
    app.wait_for_title("Ways to play")
    app.press_keys("Return")
    app.wait_for_title("BOO!")
    app.press_keys("Return")
    complete_deal(app)
    app.press_keys("minus")
    app.wait_for_title("Time is up!")
    reveal_verdict(app, "BOO!")
    evening = load_saved_evening(data_directory).evening
    assert (evening.rounds, sum(player.points for player in evening.players)) == (3, 12)


def test_hosted_round_by_arrows_enter_and_escape_is_won(launch_app, data_directory):
    def load_round():
        return load_saved_evening(data_directory).round

    app = launch_app("boo-who")
    app.wait_for_title("Ways to play")
    app.press_keys("Return")
    app.wait_for_title("Who is playing?")
    app.press_keys("Return")  # four players; the focus moves to Start
    app.press_keys("Return")
    app.wait_for_title("How to play")
    app.press_keys("Left", "Left", "Left", "Return")  # We know the game
    complete_deal(app)

    app.press_keys("Down", "Right", "Right", "Return")  # I know!
    app.wait_for_title("Your answer")
    app.press_keys("Escape")
    app.wait_for_title("The hunt")
    app.press_keys("Down", "Right", "Right", "Return")
    app.wait_for_title("Your answer")
    answer = load_round().get_answer().choice
    character, room, year = answer
    for arrows in (
        ["Right"] * character,
        ["Down"] * (room // 4) + ["Right"] * (room % 4),
        ["Down"] * (year // 3) + ["Right"] * (year % 3),
    ):
        app.press_keys(*arrows, "Return")
    app.press_keys("Return")  # That is it!
    app.wait_for_title("Hush!")
    assert load_round().view.notes.choice == answer

    app.press_keys("Down", "Return")
    app.wait_for_title("The truth")
    app.press_keys(*["Return"] * 4)
    app.wait_for_title("The safe opens!")
    assert sorted(player.points for player in load_saved_evening(data_directory).evening.players) == [0, 1, 1, 2]


def test_killed_hunt_is_restored_paused_with_its_marks(launch_app, data_directory):
    app = launch_app("boo-who")
    start_first_round(app)
    complete_deal(app)
    start_time = time.monotonic()
    app.click(140, 240)
    wait_for(
        lambda: Mark.CROSSED in load_saved_evening(data_directory).round.view.notes.marks[CardKind.ROOM], "the mark"
    )
    app.display.run_xdotool("mousemove", 0, 0)  # prevents a tooltip
    time.sleep(6)
    round_before_kill, expected_seconds = (
        load_saved_evening(data_directory).round,
        1200 - (time.monotonic() - start_time),
    )
    app.kill()

    app = launch_app("boo-who")
    app.wait_for_title("The hunt")
    app.wait_for_stable_screenshot()
    assert (load_saved_evening(data_directory).round, round_before_kill.view.step) == (round_before_kill, Step.HUNT)
    assert abs(load_saved_evening(data_directory).remaining_seconds - expected_seconds) <= 5
    restored_seconds = load_saved_evening(data_directory).remaining_seconds
    app.press_keys("p")
    wait_for(
        lambda: load_saved_evening(data_directory).remaining_seconds < restored_seconds - 1, "the clock to run again"
    )


def test_timer_option_starts_countdown_in_window_title(launch_app):
    app = launch_app("boo-who", "--timer", "20m")
    wait_for(lambda: 1170 < parse_duration(app.get_title().split()[0]) < 1200, lambda: app.get_title())


def test_timer_in_full_screen_returns_to_window_on_escape(launch_app):
    app = launch_app("boo-who", "--timer", "20m")
    app.wait_for_title("19:")
    app.press_keys("F11")
    wait_for(lambda: app.get_window_rect() == (0, 0, 1400, 900), "full screen")
    app.press_keys("Escape")
    wait_for(lambda: app.get_window_rect()[2:] == (1280, 720), "the window")

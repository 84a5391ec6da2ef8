"""Tests of the timer mode, and of loading timer saves from earlier releases."""

import json

import pytest

from ghosthouse.games.boo_who.view import CardKind, Mark, Step
from ghosthouse.storage.boo_who.timer import TIMER_FILE
from ghosthouse.ui.boo_who.requests import NavigationTarget, SetClock
from tests.support.saved_data import SAMPLES_DIRECTORY
from tests.support.widgets import click_named_button, get_accessible_text, process_pending_events


def install_timer_save(data_directory, version, **changes):
    fields = json.loads((SAMPLES_DIRECTORY / f"boo-who-timer-v{version}.json").read_text(encoding="utf-8"))
    (data_directory / TIMER_FILE).write_text(json.dumps(fields | changes), encoding="utf-8")


async def test_timer_started_by_one_press_speaks_only_warnings_and_expiry(driver):
    driver.window.show_timer()
    await driver.press_keys("Return")
    for seconds in (600, 300, 240, 55, 5):
        await driver.advance_time(seconds)
    assert driver.context.spoken_lines == ["Less than five minutes left!", "Less than one minute left!", "Time is up!"]
    await driver.press_keys("Return")
    await click_named_button(driver.window, "Reset")
    assert (driver.dialog, driver.screen.digits.text) == (None, "20:00")


async def test_reset_of_started_timer_requires_confirmation(driver):
    driver.window.show_timer(90)
    await driver.advance_time(5)
    for answer, expected_text in (("Cancel", "1:25"), ("Reset", "1:30")):
        await click_named_button(driver.window, "Reset")
        await click_named_button(driver.dialog, answer)
        assert driver.screen.digits.text == expected_text


@pytest.mark.parametrize("size", [(1280, 720), (800, 500), (800, 1280)])
async def test_digits_at_any_window_shape_keep_aspect_ratio(driver, size):
    driver.window.resize(*size)
    driver.window.show_timer()
    await process_pending_events()
    cell = driver.screen.digits.get_cell_rects()[0]
    assert cell.width() / cell.height() == pytest.approx(0.72)


async def test_version_1_save_keeps_clock_and_score(launch_driver, data_directory):
    install_timer_save(data_directory, 1)
    driver = launch_driver()
    driver.window.show_timer()
    assert (driver.screen.digits.text, driver.context.notices) == ("12:35", [])
    await click_named_button(driver.window, "Hunters 2 : 1 Spirit")
    evening = driver.hosted_mode.evening
    assert (evening.uses_card, evening.hunter_wins, evening.spirit_wins) == (True, 2, 1)


@pytest.mark.parametrize("version", [2, 3])
async def test_unfinished_timer_round_continues_as_card_round(launch_driver, data_directory, version):
    install_timer_save(data_directory, version, result=None)
    first_driver = launch_driver()
    first_driver.window.show_timer()
    first_driver.send_command(SetClock(60))  # rewrites the file in the current format
    driver = launch_driver()
    driver.window.show_boo_who()
    await click_named_button(driver.window, "With the real card")
    view = driver.hosted_mode.view
    assert (view.step, view.house.name, driver.screen.digits.text) == (Step.HUNT, "The Old Mill", "12:35")
    assert (view.notes.marks[CardKind.ROOM][0], len(view.notes.entries)) == (Mark.CROSSED, 1)
    relaunched = launch_driver()
    assert (relaunched.timer_mode.card_evening, relaunched.hosted_mode.view) == (None, view)


async def test_timer_evening_replaces_evening_in_progress_only_after_confirmation(launch_driver, data_directory):
    install_timer_save(data_directory, 3)
    driver = launch_driver()
    await driver.set_up_players(rounds=2)
    for answer, is_adopted in (("Cancel", False), ("Continue", True)):
        driver.send_command(NavigationTarget.CARD)
        await process_pending_events()
        await click_named_button(driver.dialog, answer)
        assert (driver.timer_mode.card_evening is None) == is_adopted
    assert "Zoë was the evil spirit." in get_accessible_text(driver.screen)

"""Tests of the countdown and its widgets, with an injected time source."""

import sys
import threading
import time
from types import SimpleNamespace
from unittest import mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from ghosthouse.games.boo_who.clock import Clock
from ghosthouse.games.boo_who.commands import SimpleCommand
from ghosthouse.games.boo_who.view import CardKind, Mark, Step
from ghosthouse.storage.boo_who.evening import EVENING_FILE, SavedEvening
from ghosthouse.ui.boo_who.clock import clock_widgets, countdown, system_time, wake_lock
from ghosthouse.ui.boo_who.clock.clock_widgets import DurationField
from ghosthouse.ui.boo_who.requests import UiCommand
from ghosthouse.ui.shared import theme
from tests.support.boo_who import FakeTimeSource
from tests.support.walk.boo_who import click_card
from tests.support.widgets import (
    click_named_button,
    find_button,
    find_visible_children,
    get_accessible_text,
    process_pending_events,
)


async def test_countdown_continues_while_window_is_minimized(driver):
    await driver.start_hunt()
    driver.window.showMinimized()
    await driver.advance_time(427)
    driver.window.showNormal()
    assert driver.screen.digits.text == "12:53"


async def test_tick_task_wakes_once_per_displayed_second(driver, monkeypatch):
    seconds_at_sleep = []

    async def sleep(seconds):
        seconds_at_sleep.append(driver.timer_mode.countdown.clock.displayed_seconds)
        driver.time.awake += seconds + 0.05

    monkeypatch.setattr(countdown, "asyncio", SimpleNamespace(sleep=sleep))
    driver.window.show_timer(5)
    await process_pending_events()
    assert seconds_at_sleep == [5, 4, 3, 2, 1]
    assert driver.window.windowTitle().startswith("0:00")


def test_clock_ignores_wall_clock_time(monkeypatch):
    clock = Clock(system_time.get_current_instant, 1200)
    clock.start()
    monkeypatch.setattr(time, "time", lambda: 0.0)
    monkeypatch.setattr(time, "time_ns", lambda: 0)
    clock.poll()
    assert clock.running
    assert 1100 < clock.remaining_seconds <= 1200


async def test_suspend_pauses_countdown_without_losing_time(driver):
    await driver.start_hunt()
    await driver.advance_time(100)
    driver.time.asleep += 8 * 3600
    await driver.advance_time(0)
    await driver.advance_time(50)
    assert driver.screen.digits.text == "18:20"
    assert "Paused while the computer slept" in get_accessible_text(driver.screen)
    await click_named_button(driver.window, "Continue")
    await driver.advance_time(20)
    assert driver.screen.digits.text == "18:00"


async def test_wake_lock_is_held_only_while_countdown_runs(driver):
    lock, held_states = driver.hosted_mode.countdown.wake_lock, []
    await driver.start_hunt()
    for action in (
        lambda: driver.press_keys("P"),
        lambda: driver.press_keys("P"),
        lambda: driver.advance_time(1200),
        driver.start_hunt,
    ):
        held_states.append(lock.is_held)
        await action()
    held_states.append(lock.is_held)
    driver.game.close()
    assert [*held_states, lock.is_held] == [True, False, True, False, True, False]


@pytest.mark.parametrize("failure", [None, RuntimeError])
def test_wake_lock_requests_display_ignoring_failure(monkeypatch, failure):
    wakepy, release_event = mock.MagicMock(), threading.Event()
    mode = wakepy.keep.presenting.return_value
    mode.__enter__.side_effect = failure
    monkeypatch.setitem(sys.modules, "wakepy", wakepy)
    monkeypatch.setattr(wake_lock, "_create_dbus_adapter_class", lambda reason: None)
    release_event.set()
    wake_lock.block_sleep_until(release_event)
    assert (mode.__enter__.call_count, mode.__exit__.call_count) == (1, 0 if failure else 1)


@pytest.mark.skipif(sys.platform != "linux", reason="D-Bus")
def test_wake_lock_sends_application_name_with_reason_over_dbus(monkeypatch):
    calls, release_event = [], threading.Event()
    adapter = "wakepy.dbus_adapters.jeepney.JeepneyDBusAdapter.process"
    monkeypatch.setattr(adapter, lambda _, call: calls.append(call.args) or (7,))
    release_event.set()
    wake_lock.block_sleep_until(release_event)
    inhibit_arguments, release_arguments = calls
    assert [argument for argument in inhibit_arguments if isinstance(argument, str)] == [
        "Ghosthouse",
        "The clock is running",
    ]
    assert release_arguments == (7,)


def test_wake_lock_on_macos_prevents_app_nap_until_released(monkeypatch):
    appnope, release = mock.MagicMock(), mock.Mock()
    scope = appnope.nope_scope.return_value
    release.wait.side_effect = lambda: counts_during_wait.append(
        (scope.__enter__.call_count, scope.__exit__.call_count)
    )
    counts_during_wait = []
    monkeypatch.setattr(wake_lock, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "appnope", appnope)
    monkeypatch.setitem(sys.modules, "wakepy", None)  # A wakepy failure must not end the App Nap request.
    wake_lock.block_sleep_until(release)
    assert (counts_during_wait, scope.__exit__.call_count) == ([(1, 0)], 1)


async def test_time_field_commits_only_complete_valid_duration(driver):
    driver.window.show_timer()
    await click_named_button(driver.window, "Set the time")
    (field,) = find_visible_children(driver.dialog, DurationField)
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "500")
    await driver.press_keys("Tab")
    assert "between 1 second and 180 minutes" in get_accessible_text(driver.dialog)
    assert field.seconds == 1200
    field.setFocus()
    field.setText("٥")
    await click_named_button(driver.dialog, "Set and reset")
    assert driver.timer_mode.countdown.clock.duration_seconds == 300


async def test_each_time_warning_is_reported_once(driver, monkeypatch):
    announcements = []
    await driver.start_hunt()
    monkeypatch.setattr(clock_widgets, "announce", lambda _, text, urgent=False: announcements.append(text))
    for seconds in (899, 1, 1):
        await driver.advance_time(seconds)
    assert "Less than five minutes left!" in get_accessible_text(driver.screen)
    for seconds in (240, 1):
        await driver.advance_time(seconds)
    assert "Less than one minute left!" in get_accessible_text(driver.screen)
    assert (announcements, driver.context.played_sounds) == (
        ["Less than five minutes left!", "Less than one minute left!"],
        ["bell", "warning", "warning"],
    )
    assert driver.context.spoken_lines == ["Half the time is gone!", *announcements]


async def test_stopping_alarm_keeps_round_timed_out(driver):
    await driver.start_hunt()
    await driver.advance_time(1200)
    assert (driver.screen.accessibleName(), driver.context.played_sounds) == ("Time is up!", ["alarm"])
    with mock.patch.object(driver.context.sounds, "stop") as stop:
        await click_named_button(driver.window, "Stop the alarm")
    assert (stop.call_count, driver.hosted_mode.step) == (1, Step.SUSPENSE)
    await click_named_button(driver.window, "Show the truth")
    await driver.wait_for_slideshow()
    assert driver.screen.accessibleName() == "BOO!"


async def test_declaration_after_expiry_times_out(driver):
    await driver.start_hunt()
    driver.time.awake += 1200
    await driver.press_keys("D")
    assert driver.hosted_mode.view.timed_out


@pytest.mark.parametrize("running", [True, False])
async def test_canceling_declaration_restores_clock_state(driver, running):
    await driver.start_hunt()
    if not running:
        await driver.press_keys("P")
    await click_named_button(driver.window, "I know!")
    await driver.advance_time(500)
    await click_named_button(driver.window, "Back to the hunt")
    await driver.advance_time(10)
    assert driver.screen.digits.text == ("19:50" if running else "20:00")


@pytest.mark.slow
@pytest.mark.parametrize("timer_only", [False, True])
async def test_no_single_key_or_click_resets_clock_or_ends_round(driver, timer_only):
    await driver.start_hunt()
    if timer_only:
        driver.window.show_timer(1200)
    await driver.advance_time(400)
    active_countdown = driver.timer_mode.countdown if timer_only else driver.hosted_mode.countdown
    deal = driver.round.deal

    async def assert_round_intact():
        await process_pending_events()
        assert 740 <= active_countdown.clock.remaining_seconds <= 860
        assert driver.round.deal == deal
        assert driver.hosted_mode.step in (Step.HUNT, Step.DECLARE)
        driver.navigator.dialog_runner.cancel_dialog()
        driver.send_command(SimpleCommand.CANCEL_DECLARING)
        active_countdown.reset(1200, 800)
        active_countdown.start()

    for index in range(len(find_visible_children(driver.screen, QAbstractButton))):
        find_visible_children(driver.screen, QAbstractButton)[index].click()
        if menu := QApplication.activePopupWidget():
            menu.close()
        await assert_round_intact()
        driver.window.show_boo_who()
        if timer_only:
            driver.window.show_timer()
        driver.send_command(UiCommand.CLOSE_NOTEBOOK)
        active_countdown.start()
        await process_pending_events()
    for key in (*range(0x20, 0x7F), Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
        QTest.keyClick(driver.screen.initial_focus_widget, chr(key) if key < 0x7F else key)
        await assert_round_intact()


async def test_escape_in_full_screen_only_restores_window_state(driver):
    await driver.start_hunt()
    driver.window.showMaximized()
    await click_named_button(driver.window, "Full screen")
    assert driver.window.isFullScreen()
    await driver.press_keys("Escape", "Escape")
    assert driver.window.windowState() == Qt.WindowState.WindowMaximized
    assert (driver.hosted_mode.step, driver.hosted_mode.countdown.clock.running) == (Step.HUNT, True)


async def test_autosave_during_hunt_is_under_five_seconds_old(driver, data_directory):
    await driver.start_hunt()
    for second in range(1, 12):
        if second == 5:
            await click_card(driver.screen.clue_cards.card_views[CardKind.ROOM], 0)
        await driver.advance_time(1)
        _, saved_round, remaining_seconds = SavedEvening.parse(
            (data_directory / EVENING_FILE).read_text(encoding="utf-8")
        )
        assert 0 <= remaining_seconds - (1200 - second) <= 4  # A kill may occur up to one second after this tick.
        assert saved_round.view.notes.marks[CardKind.ROOM][0] == (Mark.CROSSED if second >= 5 else Mark.NONE)


@pytest.mark.parametrize("size", [(800, 500), (1280, 720), (1024, 768), (1920, 1080)])
async def test_digit_cells_are_large_with_constant_width(driver, size):
    driver.window.resize(*size)
    await driver.start_hunt()
    assert driver.screen.digits.get_cell_rects()[0].height() >= size[1] / 6
    driver.window.show_timer(671)
    await process_pending_events()
    assert driver.window.size().toTuple() == size
    cells = driver.screen.digits.get_cell_rects()
    assert cells[0].height() >= size[1] / 3
    await driver.advance_time(63)
    assert (driver.screen.digits.text, driver.screen.digits.get_cell_rects()) == ("10:08", cells)


@pytest.mark.parametrize("colors", [theme.DARK, theme.LIGHT])
@pytest.mark.parametrize("remaining_seconds", [1200, 200, 30, 0])
def test_digit_color_has_contrast_ratio_of_at_least_seven(colors, remaining_seconds):
    def compute_luminance(name):
        linear = [
            channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
            for channel in QColor(name).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    state = countdown.CountdownState.from_clock(Clock(FakeTimeSource(), 1200, remaining_seconds), False)
    dark, light = sorted(map(compute_luminance, (clock_widgets.get_digit_color(state, colors), colors.panel)))
    assert light / dark >= 7


async def test_time_dialog_with_invalid_text_disables_confirm_button(driver):
    driver.window.show_timer()
    await click_named_button(driver.window, "Set the time")
    QTest.keyClicks(driver.dialog.duration_field, "soon")
    assert "“soon” is not a time" in get_accessible_text(driver.dialog)
    assert not find_button(driver.dialog, "Set and reset").isEnabled()


async def test_timer_with_typed_duration_keeps_length_across_launches(driver, launch_driver):
    driver.window.show_timer()
    await click_named_button(driver.window, "Set the time")
    driver.dialog.duration_field.setText("90s")
    await driver.press_keys("Return", "Space", "Plus")
    await driver.advance_time(20)
    assert driver.window.windowTitle().startswith("2:10")
    await click_named_button(driver.window, "Reset")
    await driver.press_keys("Return")
    assert driver.screen.digits.text == "2:10"
    await click_named_button(driver.window, "Reset")
    await click_named_button(driver.dialog, "Reset")
    relaunched = launch_driver()
    relaunched.window.show_timer()
    assert relaunched.screen.digits.text == "1:30"

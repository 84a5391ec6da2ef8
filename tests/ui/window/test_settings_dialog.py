"""Tests of the Settings dialog's picture switches."""

import pytest

from ghosthouse.ui.shared import dialogs
from ghosthouse.ui.window.settings_dialog import SettingsDialog
from tests.support.widgets import click_named_button, find_top_dialog, press_named_keys, process_pending_events


async def open_settings(window):
    window.show_home()
    window.tasks.start(dialogs.run_dialog(dialog := SettingsDialog(window, window.context)))
    await process_pending_events()
    return dialog


@pytest.mark.parametrize(
    ("button_name", "setting_name", "expected_value"),
    [
        ("Sound", "muted", True),
        ("Animation", "reduced_motion", True),
        ("Light", "theme", "light"),
        ("150%", "text_size", 150),
        ("Quieter", "volume", 60),
        ("Louder", "volume", 80),
    ],
)
async def test_settings_button_click_updates_matching_setting(
    window, context, button_name, setting_name, expected_value
):
    context.change_settings(muted=False, reduced_motion=False, volume=70)
    await click_named_button(await open_settings(window), button_name)
    assert getattr(context.settings, setting_name) == expected_value


@pytest.mark.parametrize(("volume", "button_name", "expected_volume"), [(95, "Louder", 100), (5, "Quieter", 0)])
async def test_volume_step_beyond_range_is_clamped(window, context, volume, button_name, expected_volume):
    context.change_settings(volume=volume)
    await click_named_button(await open_settings(window), button_name)
    assert context.settings.volume == expected_volume


async def test_arrows_over_every_row_change_no_setting(window, context):
    await open_settings(window)
    initial_settings = context.settings
    for _ in range(3):
        await press_named_keys(window, "Down", *["Left"] * 7, *["Right"] * 7)
    assert context.settings == initial_settings


async def test_language_selected_from_settings_retranslates_open_dialog(window, context):
    dialog = await open_settings(window)
    await click_named_button(dialog, "English")
    await click_named_button(find_top_dialog(window), "Deutsch")
    assert (dialog.windowTitle(), dialog.language_button.accessibleName()) == ("Einstellungen", "Deutsch")
    await click_named_button(dialog, "Deutsch")
    find_top_dialog(window).system_button.click()
    assert context.settings.language == ""

"""Tests of the warning, the Quit dialog and the recovery backup while the disk refuses writes."""

import asyncio
from unittest import mock

import pytest
from PySide6.QtWidgets import QDialog, QLabel

from ghosthouse import app, paths
from ghosthouse.games.closest_ghost.game import Ending, Setup
from ghosthouse.games.closest_ghost.record import parse_record
from ghosthouse.storage.backup_file import read_backup
from ghosthouse.ui.shared import dialogs
from ghosthouse.ui.shared.widgets import create_column, create_label
from tests.support.closest_ghost import create_game_from_moves
from tests.support.closest_ghost_ui import (
    get_win_counts,
    play_one_move_then_end,
    read_rivalries,
)
from tests.support.saved_data import limit_file_size
from tests.support.widgets import (
    click_named_button,
    click_squares,
    find_button,
    find_top_dialog,
    find_visible_children,
    get_accessible_text,
    process_pending_events,
    wait_until,
)

UNSAVED_GAME = create_game_from_moves(["@c2", "b2b3/a3a2"])


@pytest.fixture
def closed_signals(window):
    closed_signals = []
    window.closed.connect(lambda: closed_signals.append(True))
    return closed_signals


def read_running_game(data_directory):
    return parse_record((data_directory / "closest-ghost.ghost").read_text())


def is_warning_visible(window):
    return any("cannot save just now" in text_label.text() for text_label in find_visible_children(window, QLabel))


async def play_turn_on_full_disk(window, disk):
    window.closest_ghost.show_game(create_game_from_moves(["@c2"]))
    disk.is_full = True
    await click_squares(window, "b3", "a2")


async def test_warning_is_visible_during_each_write_failure_until_retry_succeeds(window, disk, data_directory):
    disk.is_full = True
    window.context.change_settings(volume=5)
    assert is_warning_visible(window)
    disk.is_full = False
    await wait_until(lambda: not is_warning_visible(window))
    await play_turn_on_full_disk(window, disk)
    window.show_home()
    assert is_warning_visible(window)
    disk.is_full = False
    await wait_until(lambda: not is_warning_visible(window))
    assert read_running_game(data_directory) == UNSAVED_GAME


async def test_quit_with_full_disk_offers_backup_until_one_is_written(
    window, disk, closed_signals, tmp_path, monkeypatch
):
    (tmp_path / "file").touch()
    directories = [None, tmp_path / "file", tmp_path]

    async def choose_directory(*_):
        return directories.pop(0)

    monkeypatch.setattr(dialogs, "choose_directory", choose_directory)
    await play_turn_on_full_disk(window, disk)
    window.close()
    await process_pending_events()
    for expected_text in ("The disk is full", "The disk is full", "The copy was not saved"):
        assert (expected_text in get_accessible_text(find_top_dialog(window)), closed_signals) == (True, [])
        await click_named_button(find_top_dialog(window), "Save a copy…")
    await click_named_button(find_top_dialog(window), "Quit")
    (backup_path,) = tmp_path.glob("Ghosthouse 2*.zip")
    assert (parse_record(read_backup(backup_path).files["closest-ghost.ghost"].text), closed_signals) == (
        UNSAVED_GAME,
        [True],
    )


async def test_failed_recovery_backup_leaves_no_file(window, disk, tmp_path, monkeypatch):
    monkeypatch.setattr(dialogs, "choose_directory", mock.AsyncMock(return_value=tmp_path))
    await play_turn_on_full_disk(window, disk)
    window.close()
    await process_pending_events()
    with limit_file_size(100):
        await click_named_button(find_top_dialog(window), "Save a copy…")
    assert "The copy was not saved" in get_accessible_text(find_top_dialog(window))
    assert list(tmp_path.glob("*Ghosthouse 2*")) == []


@pytest.mark.parametrize("is_choosing_directory", [False, True])
@pytest.mark.parametrize(("answer", "expected_signals"), [("Cancel", []), ("Quit", [True])])
async def test_quit_dialog_after_disk_recovers_reports_saved_game(
    window, disk, closed_signals, data_directory, is_choosing_directory, answer, expected_signals
):
    await play_turn_on_full_disk(window, disk)
    window.close()
    await process_pending_events()
    if is_choosing_directory:
        await click_named_button(find_top_dialog(window), "Save a copy…")
    disk.is_full = False
    await wait_until(lambda: not is_warning_visible(window))
    if is_choosing_directory:
        find_top_dialog(window).accept()
    await process_pending_events()
    assert (find_top_dialog(window).windowTitle(), closed_signals) == ("Your game is saved now", [])
    await click_named_button(find_top_dialog(window), answer)
    assert (read_running_game(data_directory), closed_signals) == (UNSAVED_GAME, expected_signals)


async def test_quit_with_full_disk_after_only_viewing_game_shows_no_dialog(window, disk, closed_signals):
    window.closest_ghost.show_game(UNSAVED_GAME)
    disk.is_full = True
    window.closest_ghost.show_unfinished_or_new()
    window.close()
    assert closed_signals == [True]


@pytest.mark.parametrize(("answer", "expected_signals"), [("Cancel", []), ("Quit anyway", [True])])
async def test_quit_dialog_answer_decides_whether_window_closes(window, disk, closed_signals, answer, expected_signals):
    await play_turn_on_full_disk(window, disk)
    window.close()
    await process_pending_events()
    await click_named_button(find_top_dialog(window), answer)
    assert (closed_signals, window.isVisible()) == (expected_signals, True)


async def test_quit_with_only_unsaved_settings_shows_no_dialog(window, disk, closed_signals):
    window.show_home()
    disk.is_full = True
    window.close()
    assert (closed_signals, bool(window.context.saver.failure)) == ([True], True)


async def test_dismissed_warning_becomes_tag_without_moving_page(window, disk):
    def is_tag_visible():
        return any(
            text_label.text() == "Your game is not saved" for text_label in find_visible_children(window, QLabel)
        )

    window.closest_ghost.show_game(create_game_from_moves(["@c2"]))
    await process_pending_events()
    original_geometry = window.page.geometry()
    await play_turn_on_full_disk(window, disk)
    assert (is_warning_visible(window), window.page.geometry()) == (True, original_geometry)
    await click_named_button(window, "OK")
    assert (is_warning_visible(window), is_tag_visible(), window.page.geometry()) == (False, True, original_geometry)
    disk.is_full = False
    await wait_until(lambda: not is_tag_visible())


async def test_warning_stays_enabled_above_open_panel_and_after_it_closes(window, disk):
    dialog = QDialog(window)
    dialog.setLayout(create_column(create_label("An editor")))
    dialogs.fill_window(dialog)
    window.show_home()
    window.tasks.start(dialogs.run_dialog(dialog))
    await process_pending_events()
    disk.is_full = True
    window.context.change_settings(volume=5)
    ok_button = find_button(window, "OK")
    assert ok_button.isEnabled()
    assert window.childAt(ok_button.mapTo(window, ok_button.rect().center())) is ok_button
    dialog.reject()
    await process_pending_events()
    assert is_warning_visible(window)


async def test_quit_with_only_uncommitted_person_asks_for_backup(window, disk, closed_signals):
    window.show_home()
    disk.is_full = True
    window.context.family.add_people("Mia")
    window.close()
    await process_pending_events()
    assert (find_top_dialog(window).windowTitle(), closed_signals) == ("Your game is not saved", [])


@pytest.fixture
def quit_with_backup(disk, tmp_path_factory, monkeypatch):
    """Coroutine function that quits a window through "Save a copy…", and returns the backup's path."""

    async def quit_window(window):
        directory = tmp_path_factory.mktemp("usb")
        monkeypatch.setattr(dialogs, "choose_directory", mock.AsyncMock(return_value=directory))
        window.close()
        await process_pending_events()
        await click_named_button(find_top_dialog(window), "Save a copy…")
        assert "will offer it back" in get_accessible_text(find_top_dialog(window))
        await click_named_button(find_top_dialog(window), "Quit")
        window.context.saver._timer.stop()
        disk.is_full = False
        return next(directory.glob("Ghosthouse 2*.zip"))

    return quit_window


async def run_launch_offers(window, *answers):
    """Show the startup prompts for recovery backups, press `answers` in order, and return the dialogs' titles."""
    marker_paths, titles = paths.list_recovery_markers(window.context.store.directory), []
    task = asyncio.ensure_future(app._offer_recovery_backup(window, marker_paths, window.show_home))
    await process_pending_events()
    for answer in answers:
        titles.append(find_top_dialog(window).windowTitle())
        await click_named_button(find_top_dialog(window), answer)
    assert task.done()
    return titles


def play_game_between_new_people(window, loser_name, winner_name):
    loser, winner = window.context.family.add_people(f"{loser_name}, {winner_name}")
    controller = window.closest_ghost.controller
    controller.start_game(Setup(names=(loser.name, winner.name), people=(loser.id, winner.id)))
    window.closest_ghost.show_unfinished_or_new()
    play_one_move_then_end(controller, Ending.LEFT_RESIGNS)


async def test_recovery_backup_is_offered_at_each_launch_until_restored(launch, disk, data_directory, quit_with_backup):
    await play_turn_on_full_disk(window := launch(), disk)
    await quit_with_backup(window)
    await run_launch_offers(launch(), "Not now")
    assert read_running_game(data_directory) == create_game_from_moves(["@c2"])
    await run_launch_offers(window := launch(), "Bring it back")
    assert (read_running_game(data_directory), paths.list_recovery_markers(data_directory)) == (UNSAVED_GAME, [])
    assert window.closest_ghost.controller.game == UNSAVED_GAME


async def test_missing_recovery_backup_reports_error_without_changing_saves(
    launch, disk, data_directory, quit_with_backup
):
    await play_turn_on_full_disk(window := launch(), disk)
    (await quit_with_backup(window)).unlink()
    assert (await run_launch_offers(launch(), "Bring it back", "Forget it"))[1] == "The copy was not brought back"
    assert (read_running_game(data_directory), paths.list_recovery_markers(data_directory)) == (
        create_game_from_moves(["@c2"]),
        [],
    )


async def test_recovery_backup_of_result_that_disk_accepted_later_counts_once(launch, disk, quit_with_backup):
    window = launch()
    disk.is_full = True
    play_game_between_new_people(window, "Mia", "Leo")
    await quit_with_backup(window)
    assert window.context.saver.flush()
    await run_launch_offers(window := launch(), "Bring it back")
    assert get_win_counts(window) == {"Mia": 0, "Leo": 1}


async def test_postponed_recovery_backup_merges_with_newer_progress(launch, disk, quit_with_backup):
    window = launch()
    disk.is_full = True
    play_game_between_new_people(window, "Mia", "Leo")
    await quit_with_backup(window)
    await run_launch_offers(window := launch(), "Not now")
    play_game_between_new_people(window, "Ines", "Omar")
    assert get_win_counts(window) == {"Ines": 0, "Omar": 1}
    await run_launch_offers(launch(), "Bring it back")
    window = launch()
    assert get_win_counts(window) == {"Mia": 0, "Leo": 1, "Ines": 0, "Omar": 1}
    assert await read_rivalries(window) == ["Leo\t1\nMia\t0", "Omar\t1\nInes\t0"]


async def test_two_recovery_backups_are_both_offered(launch, disk, data_directory, quit_with_backup):
    for names in (("Mia", "Leo"), ("Ines", "Omar")):
        window = launch()
        disk.is_full = True
        play_game_between_new_people(window, *names)
        await quit_with_backup(window)
    await run_launch_offers(launch(), "Bring it back", "Bring it back")
    assert get_win_counts(launch()) == {"Mia": 0, "Leo": 1, "Ines": 0, "Omar": 1}
    assert paths.list_recovery_markers(data_directory) == []

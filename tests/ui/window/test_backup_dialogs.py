"""Tests of Back up and Restore in the File menu."""

from unittest import mock

import pytest
from PySide6.QtWidgets import QMenu

from ghosthouse.games.boo_who.commands import HideSafe, SimpleCommand
from ghosthouse.games.closest_ghost.game import Ending, Setup
from ghosthouse.storage.single_instance import LaunchRequest
from ghosthouse.ui.boo_who.requests import NavigationTarget
from ghosthouse.ui.shared import dialogs
from tests.support.boo_who import create_seated_players
from tests.support.closest_ghost_ui import play_moves, play_one_move_then_end, read_rivalries
from tests.support.saved_data import get_totals, read_files
from tests.support.walk.boo_who import load_saved_round, set_up_evening
from tests.support.widgets import (
    click_named_button,
    find_top_dialog,
    get_accessible_text,
    process_pending_events,
    wait_until,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def backup_path(tmp_path):
    return tmp_path / "Sauvegarde de Zoë.zip"


async def run_file_command(window, text, path):
    """Trigger the File menu's entry `text`, choose `path`, close the report, and return its title and its text."""
    if not window.page:
        window.show_home()
    menus = window.menuBar().findChildren(QMenu)
    (action,) = (action for menu in menus for action in menu.actions() if action.text() == text)
    with mock.patch.object(dialogs, "choose_file", mock.AsyncMock(return_value=path)):
        action.trigger()
        await wait_until(lambda: find_top_dialog(window))
    report = find_top_dialog(window).windowTitle(), get_accessible_text(find_top_dialog(window))
    find_top_dialog(window).accept()
    await process_pending_events()
    return report


async def write_backup_from_menu(window, path):
    assert (await run_file_command(window, "Back up…", path))[0] == "The backup is saved"


async def restore_backup_from_menu(window, path):
    assert (await run_file_command(window, "Restore…", path))[0] == "The backup is restored"


def play_won_game_then_rematch(window, names):
    left, right = window.context.family.add_people(names)
    controller = window.closest_ghost.controller
    controller.start_game(Setup(names=(left.name, right.name), people=(left.id, right.id)))
    play_one_move_then_end(controller, Ending.LEFT_RESIGNS)
    controller.start_rematch()
    play_moves(controller, ["@c2"])
    return controller.game


async def test_restore_on_new_computer_imports_totals_and_unfinished_game(launch, tmp_path, backup_path):
    window = launch()
    unfinished_game = play_won_game_then_rematch(window, "Mia, Leo")
    expected_totals = get_totals(window.context.family)
    await write_backup_from_menu(window, backup_path)
    window = launch(tmp_path / "new")
    await restore_backup_from_menu(window, backup_path)
    assert (get_totals(window.context.family), "Mia against Leo" in get_accessible_text(window.page)) == (
        expected_totals,
        True,
    )
    await click_named_button(window, "Continue")
    controller = window.closest_ghost.controller
    assert controller.game == unfinished_game
    controller.end_game(controller.game, Ending.LEFT_RESIGNS)
    assert controller.match.setup.score == (0, 2)


async def test_restore_twice_merges_once_with_local_games(launch, tmp_path, backup_path):
    play_won_game_then_rematch(window := launch(), "Mia, Leo")
    await write_backup_from_menu(window, backup_path)
    window = launch(tmp_path / "new")
    local_game = play_won_game_then_rematch(window, "Ines, Omar")
    for _ in range(2):
        await restore_backup_from_menu(window, backup_path)
        assert await read_rivalries(window) == ["Leo\t1\nMia\t0", "Omar\t1\nInes\t0"]
        assert [person.name for person in window.context.family.people] == ["Ines", "Omar", "Mia", "Leo"]
        assert (window.closest_ghost.controller.game, window.closest_ghost.controller.is_in_match) == (local_game, True)


@pytest.mark.parametrize(
    ("is_truncated", "expected_cause"), [(True, "damaged or incomplete"), (False, "not a Ghosthouse backup")]
)
async def test_restore_of_invalid_file_reports_cause_without_change(
    window, data_directory, backup_path, is_truncated, expected_cause
):
    play_won_game_then_rematch(window, "Mia, Leo")
    await write_backup_from_menu(window, backup_path)
    backup_path.write_bytes(backup_path.read_bytes()[:-100] if is_truncated else b"Shopping list")
    original_files = read_files(data_directory)
    title, text = await run_file_command(window, "Restore…", backup_path)
    assert (title, expected_cause in text, read_files(data_directory)) == ("Nothing was changed", True, original_files)


async def test_backup_to_unwritable_path_reports_error(window, tmp_path):
    (tmp_path / "file").touch()
    _, text = await run_file_command(window, "Back up…", tmp_path / "file" / "backup.zip")
    assert "“backup.zip” could not be saved." in text


async def test_boo_who_loaded_before_restore_does_not_overwrite_restored_files(launch, tmp_path, backup_path):
    window = launch()
    (mia,) = window.context.family.add_people("Mia")
    window.context.family.set_active_person(mia.id)
    window.handle_launch_request(LaunchRequest(solo=True))
    navigator = window.boo_who.navigator
    expected_hunt = navigator.solo_mode.hunt
    navigator.send_command(NavigationTarget.HOSTED)
    set_up_evening(navigator, players=create_seated_players(), counted=True, briefed=True)
    for command in (SimpleCommand.DEAL, HideSafe(2), SimpleCommand.HAND_OVER, SimpleCommand.START_HUNT):
        navigator.send_command(command)
    expected_round = load_saved_round(window.context)
    await write_backup_from_menu(window, backup_path)

    window = launch(tmp_path / "new")
    window.show_boo_who()
    for destination in (NavigationTarget.SOLO, NavigationTarget.TIMER, NavigationTarget.HOSTED):
        window.boo_who.navigator.send_command(destination)
    await restore_backup_from_menu(window, backup_path)
    assert "Your round is waiting." in get_accessible_text(window.page)
    window.context.family.update_person(mia._replace(name="Maria"))
    window.context.family.set_active_person(mia.id)
    window.shut_down()

    window = launch(tmp_path / "new")
    assert (load_saved_round(window.context), window.boo_who.navigator.solo_mode.hunt) == (
        expected_round,
        expected_hunt,
    )

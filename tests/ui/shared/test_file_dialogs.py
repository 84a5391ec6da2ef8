import asyncio

import pytest
from PySide6.QtWidgets import QLineEdit

from ghosthouse.storage.atomic import write_text
from ghosthouse.ui.shared import dialogs
from tests.support.widgets import click_named_button, find_top_dialog, process_pending_events, wait_until


async def submit_file_dialog(window, typed_path, suggested_name=""):
    """Enter `typed_path` in a file dialog and accept it. Return the initial directory and the selected path."""
    dialog_task = asyncio.ensure_future(dialogs.choose_file(window, "", "*", suggested_name))
    await process_pending_events()
    dialog = find_top_dialog(window)
    directory = dialog.directory().path()
    dialog.findChild(QLineEdit).setText(str(typed_path))
    dialog.accept()
    return directory, await dialog_task


async def test_choose_file_opens_in_last_directory_while_it_exists(window, tmp_path):
    directory = tmp_path / "Zoë’s games"
    directory.mkdir()
    (tmp_path / "a.toml").touch()
    default_directory, selected_path = await submit_file_dialog(window, directory / "copy", "game.ghost")
    assert selected_path == directory / "copy.ghost"
    window.context.load_settings()  # simulates a relaunch
    assert (await submit_file_dialog(window, directory / "b", "house.toml"))[0] == directory.as_posix()
    directory.rmdir()
    assert await submit_file_dialog(window, tmp_path / "a.toml") == (default_directory, tmp_path / "a.toml")


def test_write_text_with_missing_parent_raises_without_creating_it(tmp_path):
    with pytest.raises(FileNotFoundError):
        write_text(tmp_path / "24" / "12.ghost", "@c2")
    assert not (tmp_path / "24").exists()


@pytest.mark.parametrize(
    ("typed_path", "expected_name"),
    [("Maya vs. Dad", "Maya vs. Dad.ghost"), ("Mr.", "Mr.ghost"), ("a.GHOST", "a.GHOST"), ("v1.2", "v1.2.ghost")],
)
async def test_choose_file_with_dot_in_name_ensures_suffix(window, tmp_path, typed_path, expected_name):
    assert (await submit_file_dialog(window, tmp_path / typed_path, "game.ghost"))[1] == tmp_path / expected_name


@pytest.mark.parametrize(("button_name", "is_replaced"), [("Cancel", False), ("Replace", True)])
async def test_choose_file_with_added_suffix_confirms_before_overwriting(window, tmp_path, button_name, is_replaced):
    (existing_path := tmp_path / "St. Mary Street.pdf").touch()
    dialog_task = asyncio.ensure_future(submit_file_dialog(window, tmp_path / "St. Mary Street", "card.pdf"))
    await wait_until(lambda: isinstance(find_top_dialog(window), dialogs.MessageDialog))
    await click_named_button(find_top_dialog(window), button_name)
    assert (await dialog_task)[1] == (existing_path if is_replaced else None)

"""Tests of the house repository dialog."""

import asyncio
import json
from pathlib import Path
from unittest import mock

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from ghosthouse.games.boo_who.commands import SetHouse
from ghosthouse.games.boo_who.house.parser import parse_house
from ghosthouse.games.messages import InputError
from ghosthouse.storage.boo_who import house_repository
from ghosthouse.storage.boo_who.built_in import BUILT_IN_HOUSES, load_built_in_house
from ghosthouse.storage.boo_who.house_draft import DRAFT_FILE, parse_draft_state
from ghosthouse.ui.boo_who.house import reference_card
from ghosthouse.ui.shared import dialogs
from tests.support.house_editor import choose_action, find_by_accessible_name, open_repository_dialog, type_text
from tests.support.walk.boo_who import click_card
from tests.support.widgets import click_named_button, press_named_keys, process_pending_events

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[3] / "samples"
HUT_TOML = '# By Granny\nname = "Hut"\n\n[[room]]\nname = "Loft"  # low\n\n[[room]]\nname = "Den"\n'


def get_custom_house_names(dialog):
    """Return the names of the listed houses that are not built in."""
    return [entry.house.name for entry in find_by_accessible_name(dialog, "Houses").model().stored_houses if entry.file]


@pytest.fixture
def mock_file_choice(monkeypatch, tmp_path):
    def mock_file_choice(name, text=None):
        if text is not None:
            (tmp_path / name).write_text(text, encoding="utf-8")
        monkeypatch.setattr(dialogs, "choose_file", mock.AsyncMock(return_value=tmp_path / name))
        return tmp_path / name

    return mock_file_choice


async def test_export_of_edited_imported_house_preserves_comments(driver, mock_file_choice, qtmodeltester):
    dialog = await open_repository_dialog(driver)
    qtmodeltester.check(find_by_accessible_name(dialog, "Houses").model())
    for _ in range(2):
        mock_file_choice("hut.toml", HUT_TOML)
        await choose_action(dialog, "New house…", "From a file…")
    await click_named_button(dialog, "Edit")
    driver.dialog.activateWindow()
    await process_pending_events()
    await type_text("Attic")
    await click_named_button(driver.dialog, "Done")
    exported = mock_file_choice("out.toml")
    await choose_action(dialog, "More", "Export the house…")
    assert exported.read_text(encoding="utf-8") == HUT_TOML.replace("Loft", "Attic")
    assert any("Saved as" in label.text() and "out.toml" in label.text() for label in dialog.findChildren(QLabel))
    assert (get_custom_house_names(dialog), driver.hosted_mode.evening.house.rooms[0].name) == (["Hut"], "Attic")


async def test_enter_on_stored_house_selects_it_for_next_round(launch_driver, mock_file_choice):
    table = launch_driver()
    for name in ("Hut", "Shed"):
        table.game.open_house(mock_file_choice("a.toml", HUT_TOML.replace("Hut", name)))
    table.context.saver.flush()
    table = launch_driver()
    dialog = await open_repository_dialog(table)
    await click_card(find_by_accessible_name(dialog, "Houses"), len(BUILT_IN_HOUSES) + 1)
    assert table.hosted_mode.evening.house.name == "Shed"
    await press_named_keys(table.window, "Return")
    await process_pending_events()
    assert (table.dialog, table.hosted_mode.evening.house.name) == (None, "Hut")


async def test_removing_next_house_falls_back_to_built_in_house(driver, mock_file_choice):
    for name in ("Shed", "Hut"):
        driver.game.open_house(mock_file_choice("a.toml", HUT_TOML.replace("Hut", name)))
    dialog = await open_repository_dialog(driver)
    await choose_action(dialog, "New house…", "From a copy of “Hut”")
    await click_named_button(driver.dialog, "Done")
    await choose_action(dialog, "More", "Remove…")
    assert (get_custom_house_names(dialog)[0], driver.dialog.windowTitle()) == ("Hut 2", "Remove this house?")
    await click_named_button(driver.dialog, "Remove")
    assert get_custom_house_names(dialog) == ["Hut", "Shed"]
    assert driver.hosted_mode.evening.house == load_built_in_house()


@pytest.mark.parametrize(
    ("text", "expected_prefix"), [(HUT_TOML, HUT_TOML), (HUT_TOML.replace("Den", "\u200b"), "# By Granny\n# low\n")]
)
async def test_house_in_version_1_save_is_stored_with_its_comments(
    launch_driver, data_directory, text, expected_prefix
):
    save_data = json.loads((SAMPLES / "boo-who-v1.json").read_text(encoding="utf-8")) | {"house": text}
    data_directory.mkdir(exist_ok=True)
    (data_directory / "boo-who.json").write_text(json.dumps(save_data), encoding="utf-8")
    for _ in range(2):
        table = launch_driver()
    table.send_command(SetHouse(load_built_in_house()))
    (file,) = (data_directory / "houses").iterdir()
    assert file.read_text(encoding="utf-8").startswith(expected_prefix)
    assert (get_custom_house_names(await open_repository_dialog(launch_driver())), table.context.notices) == (
        ["Hut"],
        [],
    )


async def test_import_does_not_overwrite_damaged_house_file(driver, data_directory, mock_file_choice):
    (data_directory / "houses").mkdir(parents=True)
    (data_directory / "houses" / "house-1.toml").write_text("name = ")
    driver.navigator.houses.import_file(mock_file_choice("a.toml", HUT_TOML))
    assert get_custom_house_names(await open_repository_dialog(driver)) == ["Hut"]
    assert ["house-1.toml” cannot be opened" in str(notice) for notice in driver.context.notices] == [True]
    assert (data_directory / "houses" / "house-1.toml").read_text() == "name = "


async def test_house_stays_listed_while_its_write_fails(driver, data_directory, mock_file_choice):
    with mock.patch.object(driver.context.store, "write", side_effect=OSError):
        driver.navigator.houses.import_file(mock_file_choice("a.toml", HUT_TOML))
        assert get_custom_house_names(await open_repository_dialog(driver)) == ["Hut"]
    assert driver.context.saver.flush()
    assert (data_directory / "houses" / "house-1.toml").read_text(encoding="utf-8") == HUT_TOML


async def test_import_during_round_changes_only_next_house(driver, mock_file_choice):
    await driver.start_hunt()
    driver.navigator.houses.import_file(mock_file_choice("a.toml", HUT_TOML))
    assert (driver.hosted_mode.view.house, driver.hosted_mode.evening.house) == (
        load_built_in_house(),
        parse_house(HUT_TOML),
    )
    assert find_by_accessible_name(await open_repository_dialog(driver), "Houses").currentIndex().data() == "Hut"


async def test_selecting_house_during_round_reports_next_round(driver):
    await driver.start_hunt()
    dialog = await open_repository_dialog(driver)
    await click_card(find_by_accessible_name(dialog, "Houses"), 1)
    await click_named_button(dialog, "Play here next round")
    await process_pending_events()
    assert list(map(str, driver.context.notices)) == ["The next round is in “Pumpkin Cottage”."]
    houses = find_by_accessible_name(dialog := await open_repository_dialog(driver), "Houses").model()
    accessible_texts = [houses.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(3)]
    assert [text.split(", ")[2:] for text in accessible_texts] == [["in play"], ["next round"], []]


async def test_save_card_during_round_asks_which_house(driver, mock_file_choice, monkeypatch):
    await driver.start_hunt()
    driver.send_command(SetHouse(load_built_in_house(BUILT_IN_HOUSES[1])))
    saved_house_names = []
    monkeypatch.setattr(reference_card, "save_reference_pdf", lambda path, house: saved_house_names.append(house.name))
    mock_file_choice("card.pdf")
    for answer in ("Next round", "Cancel", "This round"):
        job = asyncio.ensure_future(driver.navigator.houses.save_card())
        await process_pending_events()
        await click_named_button(driver.dialog, answer)
        await job
    assert saved_house_names == ["Pumpkin Cottage", "Hollow Manor"]


@pytest.mark.parametrize("row", range(len(BUILT_IN_HOUSES)))
async def test_built_in_house_is_playable_but_read_only(driver, data_directory, row):
    dialog = await open_repository_dialog(driver)
    await click_card(find_by_accessible_name(dialog, "Houses"), row)
    QTest.keyClick(find_by_accessible_name(dialog, "Houses"), Qt.Key.Key_Delete)
    await process_pending_events()
    await press_named_keys(driver.window, "Return")
    assert driver.hosted_mode.evening.house == load_built_in_house(BUILT_IN_HOUSES[row])
    dialog = await open_repository_dialog(driver)
    await click_named_button(dialog, "Edit")
    await click_named_button(driver.dialog, "Remove the room")
    await click_named_button(driver.dialog, "Done")
    stored_houses = find_by_accessible_name(dialog, "Houses").model().stored_houses
    assert [entry.house for entry in stored_houses] == [
        *map(load_built_in_house, BUILT_IN_HOUSES),
        driver.hosted_mode.evening.house,
    ]
    assert len({entry.house.name for entry in stored_houses}) == len(stored_houses)


async def test_large_repository_is_read_once_in_background(driver, data_directory, mock_file_choice, monkeypatch):
    driver.navigator.houses.import_file(mock_file_choice("a.toml", HUT_TOML))
    for index in range(2, 101):
        (data_directory / "houses" / f"house-{index}.toml").write_text(
            HUT_TOML.replace("Hut", f"Hut {index}"), encoding="utf-8"
        )
    with mock.patch.object(house_repository, "read_utf8_text", wraps=house_repository.read_utf8_text) as read_mock:
        for _ in range(2):
            job = asyncio.ensure_future(driver.navigator.houses.show_repository_dialog())
            while not (dialog := driver.dialog):  # noqa: ASYNC110
                await asyncio.sleep(0)
            assert (
                len(get_custom_house_names(dialog)) < 20,
                find_by_accessible_name(dialog, "Rooms").card_model.faces[0].title,
            ) == (
                True,
                "Loft",
            )
            dialog.start_job(dialog.play_selected_house)  # The previewed house has not been loaded into the list yet.
            await job
            assert driver.hosted_mode.evening.house.name == "Hut"
        assert read_mock.call_count == 100
    (data_directory / "houses" / "house-100.toml").write_text(
        HUT_TOML.replace("Hut", "Changed outside"), encoding="utf-8"
    )
    assert get_custom_house_names(await open_repository_dialog(driver))[0] == "Changed outside"


async def test_show_home_closes_open_house_dialogs(driver):
    await click_named_button(await open_repository_dialog(driver), "Edit")
    driver.window.show_home()
    await process_pending_events()
    await process_pending_events()
    assert driver.dialog is None


def test_parse_draft_reads_version_1_sample():
    text = (SAMPLES / DRAFT_FILE.replace(".", "-v1.")).read_text(encoding="utf-8")
    unfinished_house = parse_draft_state(text)
    assert (
        [room.name for room in unfinished_house.draft.rooms],
        unfinished_house.draft.years[0],
        unfinished_house.source,
    ) == (
        ["Loft", "", "Den"],
        "19",
        HUT_TOML,
    )


def test_parse_draft_with_damaged_field_raises_input_error():
    text = (SAMPLES / DRAFT_FILE.replace(".", "-v1.")).read_text(encoding="utf-8")
    for valid, damaged in (('"ivan"', '"../ivan"'), ('"19",', ""), ("   0,", "   7,")):
        with pytest.raises(InputError):
            parse_draft_state(text.replace(valid, damaged))


@pytest.mark.parametrize("loop_iterations", range(4))
@pytest.mark.parametrize("job_index", range(4), ids=["print", "edit", "import", "save_pdf"])
async def test_closing_dialog_cancels_running_job(driver, job_index, loop_iterations):
    dialog = await open_repository_dialog(driver)
    dialog.start_job((dialog.print_card, dialog.edit_house, dialog.import_from_file, dialog.save_card)[job_index])
    for _ in range(loop_iterations):
        await asyncio.sleep(0)
    dialog.reject()
    await process_pending_events()
    await process_pending_events()
    assert driver.dialog is None
    assert await open_repository_dialog(driver)


async def test_print_result_after_dialog_closes_leaves_no_dialog(driver):
    dialog = await open_repository_dialog(driver)
    await click_named_button(dialog, "Print the card…")
    print_dialog = driver.dialog
    dialog.reject()
    await asyncio.sleep(0)
    print_dialog.reject()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    await process_pending_events()
    assert driver.dialog is None


async def test_arrow_in_house_list_keeps_selection_until_enter(driver):
    dialog = await open_repository_dialog(driver)
    room_model = find_by_accessible_name(dialog, "Rooms").card_model
    await driver.press_keys("Down")
    assert room_model.rowCount() == 8
    await driver.press_keys("Return")
    assert (room_model.rowCount(), driver.hosted_mode.evening.house.name) == (4, "Hollow Manor")
    await driver.press_keys("Return")
    assert driver.hosted_mode.evening.house.name == "Pumpkin Cottage"

"""Tests of the house editor, driven through its widgets."""

from random import Random

import pytest
from PySide6.QtCore import QAbstractItemModel, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QLabel, QLineEdit

from ghosthouse.games.boo_who.house.parser import parse_house
from ghosthouse.games.boo_who.house.serializer import update_house_text
from ghosthouse.games.boo_who.house.validation import validate_draft
from ghosthouse.games.boo_who.vocabulary import PICTURE_NAMES
from ghosthouse.storage.boo_who.built_in import load_built_in_house, read_built_in_text
from ghosthouse.storage.boo_who.house_draft import DRAFT_FILE, parse_draft_state
from ghosthouse.ui.boo_who.cards.faces import create_room_faces
from tests.support.house_editor import (
    click_chip,
    find_by_accessible_name,
    get_displayed_room_names,
    get_draft,
    open_editor,
    open_repository_dialog,
    type_text,
)
from tests.support.input_simulator import InputSimulator
from tests.support.walk.boo_who import click_card
from tests.support.widgets import (
    click_named_button,
    find_button,
    find_visible_children,
    focus_by_tab,
    get_accessible_text,
    press_named_keys,
    process_pending_events,
    wait_until,
)

pytestmark = pytest.mark.slow

LEFT_BUTTON = Qt.MouseButton.LeftButton
MANOR_ROOM_NAMES = [room.name for room in load_built_in_house().rooms]


def get_error_messages(editor):
    return [
        widget.text()
        for widget in find_visible_children(editor, QLabel)
        if widget.property("role") == "error" and widget.text()
    ]


async def press_undo_shortcut(key=Qt.Key.Key_Z):
    QTest.keyClick(QApplication.focusWidget(), key, Qt.KeyboardModifier.ControlModifier)
    await process_pending_events()


@pytest.mark.parametrize(
    "typed_text", ["19841965200119721993\n", "1984\n1965\n2001\n1972\n1993\n", "1984, 1965, 2007x\b\b1 1972 1993\n"]
)
async def test_typing_five_years_saves_house_with_those_years(driver, typed_text):
    await open_editor(driver, "Your own years")
    await type_text(typed_text)
    house = driver.hosted_mode.evening.house
    assert (house.years, house.rooms) == ((1965, 1972, 1984, 1993, 2001), load_built_in_house().rooms)
    assert driver.dialog.windowTitle() == "Houses and cards"
    await click_named_button(driver.dialog, "Your own rooms")
    assert get_draft(driver.dialog).to_house().years == house.years


@pytest.mark.parametrize("separator", ["\t", "\n", " ", ",", ", ", ",\t"])
async def test_separator_between_typed_years_fills_one_dime_per_year(driver, separator):
    # The first pass fills empty dimes, and the second overwrites them.
    for years in ((1956, 1960, 1972, 1998, 2012), (1901, 1902, 1903, 1904, 1905)):
        if driver.dialog:
            await click_named_button(driver.dialog, "Your own years")
            driver.dialog.activateWindow()
            await process_pending_events()
        else:
            await open_editor(driver, "Your own years")
        await type_text("".join(f"{year}{separator}" for year in years).removesuffix("\n") + "\n")
        assert driver.hosted_mode.evening.house.years == years


async def test_second_tab_after_year_skips_one_dime(driver):
    editor = await open_editor(driver, "Your own years")
    await type_text("1998\t\t1972")
    assert get_draft(editor).years == ("1998", "", "1972", "", "")


async def test_editing_built_in_house_shows_copy_status_until_next_edit(driver):
    await open_editor(driver, "Your own years")
    await type_text("19841965200119721993\n")
    (status_label,) = (
        widget for widget in find_visible_children(driver.dialog, QLabel) if "in its copy" in widget.text()
    )
    assert "Hollow Manor" in status_label.text() and "Our manor" in status_label.text()
    await click_named_button(driver.dialog, "Edit")
    await click_named_button(driver.dialog, "Done")
    assert status_label.text() == ""


@pytest.mark.parametrize("button_text", ["Your own years", "Your own rooms"])
async def test_fast_repeated_keys_in_editor_are_not_debounced(driver, button_text):
    is_years_tab = button_text.endswith("years")
    editor, input_simulator = await open_editor(driver, button_text), InputSimulator(driver.window)
    try:
        for key in "19811993" if is_years_tab else ("A", "Return", "Return", "B"):
            await input_simulator.press_key(key, pause_ms=100)
    finally:
        input_simulator.close()
    draft = get_draft(editor)
    assert (draft.years[:2], draft.listing) == ((("1981", "1993"), None) if is_years_tab else (("", ""), "a\n\nb"))


async def test_pasted_duplicate_year_shows_error_at_its_dime(driver):
    editor = await open_editor(driver, "Your own years")
    find_by_accessible_name(editor, "Dime 3").insert("1965, 1972, 1984, 1965, 2001")
    await click_named_button(editor, "Done")
    assert get_error_messages(editor) == ["Two dimes are from 1965. Change one."]
    assert QApplication.focusWidget().accessibleName() == "Dime 4"
    await click_named_button(editor, "New years every round")
    await click_named_button(editor, "Done")
    assert driver.hosted_mode.evening.house == load_built_in_house()  # An unchanged draft creates no copy.


async def test_typed_room_list_creates_stored_house(driver, data_directory):
    editor = await open_editor(driver, "Your own rooms")
    await type_text("Attic\nBathroom\n\nKitchen\nHall")
    assert get_displayed_room_names(editor) == ["Attic", "Bathroom", "Kitchen", "Hall"]
    await click_named_button(editor, "Done")
    house = driver.hosted_mode.evening.house
    assert [room.floor for room in house.rooms] == ["Upstairs"] * 2 + ["Downstairs"] * 2
    assert parse_house((data_directory / "houses" / "house-1.toml").read_text(encoding="utf-8")) == house
    assert parse_draft_state((data_directory / DRAFT_FILE).read_text(encoding="utf-8")) is None


async def test_undo_after_renaming_rooms_reverts_one_name_per_step(driver):
    editor = await open_editor(driver)
    await type_text("Garage\nCellar\n")
    assert get_displayed_room_names(editor)[:3] == ["Garage", "Cellar", "Library"]
    await press_undo_shortcut()
    assert (get_displayed_room_names(editor)[:2], find_by_accessible_name(editor, "Room name").text()) == (
        ["Garage", "Nursery"],
        "Nursery",
    )
    await click_named_button(editor, "Years")
    await click_named_button(editor, "Undo")
    assert get_displayed_room_names(editor) == MANOR_ROOM_NAMES
    await click_named_button(editor, "Redo")
    assert get_displayed_room_names(editor)[0] == "Garage"


async def test_reselecting_room_starts_new_undo_step(driver):
    editor = await open_editor(driver)
    await type_text("Garage")
    for room in (1, 0):
        await click_card(find_by_accessible_name(editor, "Rooms"), room)
    await type_text("x")
    await press_undo_shortcut()
    assert get_displayed_room_names(editor)[0] == "Garage"
    await press_undo_shortcut(Qt.Key.Key_Y)
    assert get_displayed_room_names(editor)[0] == "x"


async def test_escape_in_field_does_not_close_editor(driver):
    editor = await open_editor(driver)
    await click_named_button(editor, "Remove the room")
    await press_named_keys(driver.window, "Escape")
    assert driver.dialog is editor


async def test_undo_history_after_reopening_editor_is_preserved(driver):
    await click_named_button(await open_editor(driver), "Remove the room")
    await press_named_keys(driver.window, "Escape")
    await press_named_keys(driver.window, "Escape")
    await click_named_button(driver.dialog, "Continue")
    await click_named_button(driver.dialog, "Undo")
    assert get_displayed_room_names(driver.dialog) == MANOR_ROOM_NAMES


async def test_auto_furnish_distinguishes_all_rooms_in_one_undo_step(driver):
    editor = await open_editor(driver, "Your own rooms")
    await type_text("Attic, Bathroom, Den\n\nKitchen, Hall, Garage, Study")
    await click_named_button(editor, "Furnish the rooms")
    await click_chip(find_by_accessible_name(editor, "What is in it?"), "fridge")
    draft_before = get_draft(editor)
    assert find_by_accessible_name(
        editor, "Stars: 1 of 3"
    ) and "Put each thing in half the rooms." in get_accessible_text(editor)
    sprites_before = [chip.sprite for chip in find_by_accessible_name(editor, "What is in it?").chips]
    await click_named_button(editor, "Furnish it for me")
    assert [chip.sprite for chip in find_by_accessible_name(editor, "What is in it?").chips] == sprites_before
    assert find_by_accessible_name(
        editor, "Stars: 3 of 3"
    ) and "Any room is found in 3 question" in get_accessible_text(editor)
    rooms = get_draft(editor).rooms
    assert len({frozenset(room.features) - {"fridge"} for room in rooms}) == 7
    assert [room.name for room in rooms if "fridge" in room.features] == ["Attic"]
    assert not find_button(editor, "Furnish it for me").isEnabled()
    await press_undo_shortcut()
    assert get_draft(editor) == draft_before


async def test_typed_synonym_becomes_house_word_for_its_feature_chip(driver):
    editor = await open_editor(driver)
    feature_chips = find_by_accessible_name(editor, "What is in it?")
    find_by_accessible_name(editor, "Type something else").setFocus()
    await type_text("television, TV\n")
    assert [chip.sprite for chip in feature_chips.chips if chip.text == "television"] == ["boo-who/feature-tv"]
    await click_card(find_by_accessible_name(editor, "Rooms"), 3)
    await click_chip(feature_chips, "television")
    rooms = get_draft(editor).rooms
    assert (rooms[0].features, rooms[3].features) == (("fireplace", "clock", "television"), ("television",))


async def test_editor_in_german_stores_text_as_displayed_or_typed(driver):
    driver.context.change_settings(language="de")
    await process_pending_events()
    dialog = await open_repository_dialog(driver)
    dialog.start_job(dialog.edit_house)
    await process_pending_events()
    driver.dialog.activateWindow()
    await process_pending_events()
    QApplication.focusWidget().insert("Küche")
    assert [error.row for error in validate_draft(get_draft(driver.dialog))] == [0, 5]
    QApplication.focusWidget().selectAll()
    await type_text("Kitchen")
    assert [room.name for room in get_draft(driver.dialog).rooms][::5] == ["Kitchen", "Küche"]
    driver.dialog.accept()
    await process_pending_events()
    titles = [face.title for face in create_room_faces(driver.hosted_mode.evening.house)]
    assert titles[::5] == ["Kitchen", "Küche"]


async def test_picture_gallery_scrolls_to_selected_picture(driver):
    editor = await open_editor(driver)
    await type_text("Playground")
    await click_named_button(editor, "Picture")
    await process_pending_events()
    pictures = find_by_accessible_name(editor, "Picture")
    selected_rect = pictures.get_cell_rects()[list(PICTURE_NAMES).index("playground")]
    assert pictures.viewport().visibleRegion().contains(selected_rect.center().toPoint())


async def test_done_with_invalid_wing_expands_location_fields(driver):
    editor = await open_editor(driver)
    assert "Wing" not in [widget.accessibleName() for widget in find_visible_children(editor, QLineEdit)]
    await click_named_button(editor, "Wing and side")
    find_by_accessible_name(editor, "Wing").insert("w" * 40)
    await click_named_button(editor, "Wing and side")
    await click_named_button(editor, "Done")
    assert QApplication.focusWidget() is find_by_accessible_name(editor, "Wing")
    assert ["longer than 40" in message for message in get_error_messages(editor)] == [True]


async def test_done_with_invalid_room_name_focuses_field_with_error(driver):
    editor = await open_editor(driver)
    await click_named_button(editor, "Add a room")
    assert get_error_messages(editor) == []
    await click_named_button(editor, "Characters")
    await click_named_button(editor, "Done")
    field = QApplication.focusWidget()
    assert (field.accessibleName(), field.accessibleDescription()) == ("Room name", "Give this room a name.")
    await type_text("kitchen")
    assert get_error_messages(editor) == ["The name “kitchen” is used twice."]
    assert [
        row for row, face in enumerate(find_by_accessible_name(editor, "Rooms").card_model.faces) if face.badge
    ] == [1, 6]
    await type_text("s")
    assert (
        get_error_messages(editor),
        "“kitchens” and “Kitchen” are nearly the same" in get_accessible_text(editor),
    ) == ([], True)
    await click_named_button(editor, "Done")
    assert len(driver.hosted_mode.evening.house.rooms) == 9


async def test_move_button_click_changes_index_of_selected_room(driver):
    editor = await open_editor(driver)
    assert not find_button(editor, "Move left").isEnabled()
    await click_named_button(editor, "Move right")
    await click_named_button(editor, "Move down")
    assert get_displayed_room_names(editor)[2:5] == ["Studio", "Ballroom", "Bedroom"]


async def test_dragging_room_onto_another_swaps_them(driver):
    editor = await open_editor(driver)
    house_view = find_by_accessible_name(editor, "Rooms")
    start, end = (house_view.get_cell_rects()[row].center().toPoint() for row in (7, 0))
    QTest.mousePress(house_view.viewport(), LEFT_BUTTON, pos=start)
    QTest.mouseMove(house_view.viewport(), end)
    QTest.mouseRelease(house_view.viewport(), LEFT_BUTTON, pos=end)
    assert get_draft(editor).to_house().rooms[0][:2] == ("Workshop", "Upstairs")
    assert get_displayed_room_names(editor)[7] == MANOR_ROOM_NAMES[0]


async def test_remove_button_removes_selected_room(driver):
    editor = await open_editor(driver)
    await click_card(find_by_accessible_name(editor, "Rooms"), MANOR_ROOM_NAMES.index("Workshop"))
    await click_named_button(editor, "Remove the room")
    assert "Workshop" not in get_displayed_room_names(editor)


async def test_adding_moving_and_removing_floors_updates_draft(driver):
    editor = await open_editor(driver)
    await click_named_button(editor, "Floors")
    await click_named_button(editor, "Add a floor")
    assert get_draft(editor).floors == ("Top floor", "Upstairs", "Downstairs")
    await type_text("Loft")
    await click_named_button(editor, "Move down")
    await click_card(find_by_accessible_name(editor, "Rooms"), 0)
    await click_named_button(editor, "Remove floor and rooms")
    assert (get_draft(editor).floors, get_displayed_room_names(editor)) == (
        ("Loft", "Downstairs"),
        ["…", *MANOR_ROOM_NAMES[4:]],
    )


async def test_feature_picker_limits_room_to_six_features(driver):
    editor = await open_editor(driver)
    await click_chip(find_by_accessible_name(editor, "What is in it?"), "fireplace")
    await click_named_button(editor, "Picture")
    await click_card(find_by_accessible_name(editor, "Picture"), list(PICTURE_NAMES).index("attic"))
    await click_named_button(editor, "Things")
    find_by_accessible_name(editor, "Type something else").setFocus()
    await type_text("cattle\na,b,c,d,e")
    assert get_draft(editor).rooms[0][4:6] == (("clock", "cattle", "a", "b", "c", "d"), "attic")
    assert get_error_messages(editor) == ["Only 6 fit. Untick one first."]
    await click_card(find_by_accessible_name(editor, "Rooms"), 3)
    await click_chip(find_by_accessible_name(editor, "What is in it?"), "cattle")
    assert (get_draft(editor).rooms[3].features, find_by_accessible_name(editor, "Type something else").text()) == (
        ("cattle",),
        "",
    )


async def test_character_can_be_edited_with_keyboard_only(driver):
    editor = await open_editor(driver)
    await focus_by_tab(driver.window, "Characters")
    await press_named_keys(driver.window, "Space")
    await type_text("Arthur\n")
    await focus_by_tab(driver.window, "What do they wear?")
    await press_named_keys(driver.window, "Space")
    assert "only if it matches the ticks" in "".join(widget.text() for widget in find_visible_children(editor, QLabel))
    await focus_by_tab(driver.window, "Done")
    await press_named_keys(driver.window, "Return")
    assert driver.hosted_mode.evening.house.characters[:2] == (
        ("Arthur", ("hat", "bow tie"), "art"),
        ("Cora", ("flower",), ""),
    )


async def test_draft_is_restored_after_process_kill(launch_driver, data_directory):
    editor = await open_editor(launch_driver(), "Your own rooms")
    await type_text("Attic\nAttic\nHa")
    await wait_until(
        lambda: (
            (data_directory / DRAFT_FILE).exists() and "Ha" in (data_directory / DRAFT_FILE).read_text(encoding="utf-8")
        )
    )
    table = launch_driver()  # The first instance is never closed, as after a kill.
    dialog = await open_repository_dialog(table)
    await click_named_button(dialog, "Continue")
    assert get_draft(table.dialog) == get_draft(editor)
    assert get_displayed_room_names(table.dialog) == ["Attic", "Attic", "Ha"]


async def test_closing_unchanged_editor_leaves_no_draft(driver):
    await click_named_button(await open_editor(driver), "Close")
    dialog = driver.dialog
    assert "Continue" not in [widget.text() for widget in find_visible_children(dialog, QAbstractButton)]


async def test_canceling_discard_prompt_keeps_draft(driver):
    dialog = await open_repository_dialog(driver)
    await click_named_button(dialog, "Edit")
    find_by_accessible_name(driver.dialog, "Room name").insert("Den")
    await click_named_button(driver.dialog, "Close")
    await click_named_button(dialog, "Your own rooms")
    await click_named_button(driver.dialog, "Cancel")
    await click_named_button(dialog, "Edit")
    assert (get_displayed_room_names(driver.dialog)[0], driver.hosted_mode.evening.house) == (
        "Den",
        load_built_in_house(),
    )


async def test_random_edits_keep_valid_undoable_state(driver, qtmodeltester, is_full_run):
    editor, rng = await open_editor(driver), Random(2)
    session, initial_draft = editor.session, get_draft(editor)
    for model in editor.findChildren(QAbstractItemModel):
        qtmodeltester.check(model)
    for step in range(20_000 if is_full_run else 250):
        buttons = [
            button
            for button in find_visible_children(editor, QAbstractButton)
            if button.text() not in ("Done", "Close")
        ]
        widget = rng.choice(
            buttons + find_visible_children(editor, QLineEdit) + find_visible_children(editor, QAbstractItemView) * 2
        )
        if isinstance(widget, QLineEdit):
            widget.setFocus()
            QTest.keyClicks(widget, rng.choice(["cat", "1990", 'a"\\', ",", " "]))
        else:
            target = widget.viewport() if isinstance(widget, QAbstractItemView) else widget
            QTest.mouseClick(
                target, LEFT_BUTTON, pos=QPoint(rng.randrange(target.width()), rng.randrange(target.height()))
            )
        if step % 10 == 0:
            await process_pending_events()
            if not validate_draft(session.draft):
                house, origins = session.draft.to_house(), [room.origin for room in session.draft.rooms]
                assert parse_house(update_house_text(house, read_built_in_text(), origins)) == house
    assert session.history.index() > 20
    session.history.setIndex(0)
    assert session.draft == initial_draft


async def test_arrows_over_rooms_keep_selection_until_enter(driver):
    editor = await open_editor(driver)
    find_by_accessible_name(editor, "Rooms").setFocus()
    await driver.press_keys("Right", "Down")
    assert editor.session.row == 0
    await driver.press_keys("Return")
    assert editor.session.row == 5


async def test_move_button_when_disabled_moves_focus_to_house_view(driver):
    editor = await open_editor(driver)
    editor.session.select_row(2)
    find_by_accessible_name(editor, "Move right").setFocus()
    await driver.press_keys("Return")
    assert (editor.session.row, editor.focusWidget().accessibleName()) == (3, "Rooms")


async def test_tab_key_reaches_lazily_built_tab_before_footer(driver):
    editor = await open_editor(driver)
    await click_named_button(editor, "Years")
    await driver.press_keys("Backtab")
    assert editor.focusWidget().text() == "Years"

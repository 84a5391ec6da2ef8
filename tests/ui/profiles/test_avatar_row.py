"""Tests of the avatar row, the person editor and the "Who is playing?" button."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from ghosthouse.games.family import EVERYONE, GUEST, MAX_PEOPLE, PORTRAITS
from ghosthouse.ui.profiles.avatar_row import AvatarRow
from ghosthouse.ui.profiles.solo_person import SoloPersonButton
from ghosthouse.ui.shared import sprites
from tests.support.profiles import click_avatar, get_checked_names
from tests.support.widgets import (
    click_named_button,
    find_button,
    find_top_dialog,
    get_accessible_text,
    process_pending_events,
)


async def show_on_home_page(window, widget):
    window.show_home()
    window.page.layout().addWidget(widget)
    await process_pending_events()
    return widget


def test_portraits_render_as_distinct_images(context):
    pixmaps = [
        sprites.render_pixmap(f"family/{name}", sprites.get_native_size("family/fox").toSize()) for name in PORTRAITS
    ]
    assert len({bytes(pixmap.toImage().constBits()) for pixmap in pixmaps}) == len(PORTRAITS) >= 12


async def test_avatar_row_with_pasted_list_adds_each_name(context, window):
    row, added_ids = await show_on_home_page(window, AvatarRow(context, (GUEST,))), []
    row.people_added.connect(added_ids.extend)
    QGuiApplication.clipboard().setText("Tom, Richard\r\n<b>Harry\n\n")
    row.name_field.paste()
    QTest.keyClick(row.name_field, Qt.Key.Key_Return)
    await process_pending_events()
    assert [person.name for person in context.family.people] == ["Tom", "Richard", "<b>Harry"]
    assert added_ids == [person.id for person in context.family.people]


async def test_avatar_row_on_click_or_space_emits_picked_without_checking_item(context, window):
    added_ids = [person.id for person in context.family.add_people("Tom, Richard, Harry")]
    row, picked_ids = await show_on_home_page(window, AvatarRow(context, (GUEST,))), []
    row.person_selected.connect(picked_ids.append)
    await click_avatar(row.avatar_list, added_ids[1])
    QTest.keyClick(row.avatar_list, Qt.Key.Key_Right)
    QTest.keyClick(row.avatar_list, Qt.Key.Key_Space)
    await click_avatar(row.avatar_list, GUEST)
    assert picked_ids == [added_ids[1], added_ids[2], GUEST]
    assert get_checked_names(row.avatar_list) == []
    row.set_selected_ids(added_ids[:2])
    assert get_checked_names(row.avatar_list) == ["Tom", "Richard"]


async def test_avatar_row_with_name_beyond_limit_rejects_it_and_keeps_text(context, window):
    context.family.add_people("Tom," * MAX_PEOPLE)
    row = await show_on_home_page(window, AvatarRow(context))
    row.name_field.setText("One more")
    assert not row.add_typed_names()
    await process_pending_events()
    assert "200 people at most" in get_accessible_text(window)
    assert row.name_field.text() == "One more"


async def test_person_editor_restores_removed_person_with_edits_and_progress(context, window):
    family = context.family
    _, leo = family.add_people("Mia, Leo")
    family.record_lesson(leo.id)
    row = await show_on_home_page(window, AvatarRow(context))
    await click_avatar(row.avatar_list, leo.id)
    await click_named_button(row, "Change names and pictures")
    editor = find_top_dialog(window)
    editor.name_field.setText("Leon")
    await click_avatar(editor.portrait_list, "robot")
    editor.young_switch.click()
    assert family.get_person(leo.id) == (leo.id, "Leon", "robot", True, "Leo")
    await click_named_button(editor, "Remove")
    assert [person.name for person in family.people] == ["Mia"]
    await click_named_button(editor, "Bring back Leon")
    editor.name_field.setText("  ")
    await click_named_button(editor, "Done")
    assert family.get_person(leo.id) == (leo.id, "Leon", "robot", True, "Leo")
    assert family.get_progress(leo.id).lesson


async def test_who_button_activates_typed_name_or_clicked_avatar(context, window):
    context.family.record_lesson(EVERYONE)
    who_button = await show_on_home_page(window, SoloPersonButton(context))
    await click_named_button(window, "Everyone")
    find_top_dialog(window).avatar_row.name_field.setText("Mia & Co")
    await click_named_button(find_top_dialog(window), "Done")
    assert (context.family.active_person_id, who_button.text()) == (context.family.people[0].id, "Mia && Co")
    await click_named_button(window, "Mia & Co")
    await click_avatar(find_top_dialog(window).avatar_row.avatar_list, EVERYONE)
    assert context.family.active_person_id == EVERYONE
    assert not find_top_dialog(window)


async def open_person_editor(shell, window, names):
    shell.family.add_people(names)
    await click_named_button(await show_on_home_page(window, AvatarRow(shell)), "Change names and pictures")
    editor = find_top_dialog(window)
    editor.activateWindow()
    await process_pending_events()
    return editor


async def test_person_editor_repeated_remove_click_removes_one_person(context, window):
    editor = await open_person_editor(context, window, "Mia, Leo, Papa")
    original_people, remove_button = context.family.people, find_button(editor, "Remove")
    remove_button.click()
    remove_button.click()
    assert context.family.people == original_people[1:]


async def test_person_editor_undo_of_removals_restores_order(context, window):
    editor = await open_person_editor(context, window, "Mia, Leo, Papa")
    original_people = context.family.people
    for person in original_people[:2]:
        await click_avatar(editor.people_list, person.id)
        await click_named_button(editor, "Remove")
    assert context.family.people == original_people[2:]
    for _ in range(3):
        QTest.keyClick(editor.people_list, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert context.family.people == original_people


async def test_person_editor_escape_discards_typed_name(context, window):
    editor = await open_person_editor(context, window, "Mia")
    editor.name_field.setFocus()
    QTest.keyClicks(editor.name_field, "xx")
    QTest.keyClick(editor.name_field, Qt.Key.Key_Escape)
    await process_pending_events()
    assert (context.family.people[0].name, bool(find_top_dialog(window))) == ("Mia", False)


async def test_person_editor_shows_read_aloud_note_only_for_young_child(context, window):
    editor = await open_person_editor(context, window, "Mia")
    (note_label,) = (label for label in editor.findChildren(QLabel) if "read aloud" in label.text())
    assert not note_label.isVisible()
    editor.young_switch.click()
    assert note_label.isVisible()

"""Helpers that drive the house repository dialog and the house editor with simulated input."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from ghosthouse.ui.boo_who.requests import DialogRequest
from tests.support.widgets import click_named_button, find_top_dialog, find_visible_children, process_pending_events


async def open_repository_dialog(table):
    table.window.show_boo_who()
    table.send_command(DialogRequest.HOUSES)
    await process_pending_events()
    return table.dialog


async def open_editor(table, button_text="Edit"):
    await click_named_button(await open_repository_dialog(table), button_text)
    table.dialog.activateWindow()
    await process_pending_events()
    return table.dialog


async def choose_action(dialog, button_text, action_text):
    await click_named_button(dialog, button_text)
    await click_named_button(find_top_dialog(dialog.window()), action_text)
    await process_pending_events()


async def type_text(text):
    for character in text:
        key = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab, "\b": Qt.Key.Key_Backspace}.get(character, character)
        QTest.keyClick(QApplication.focusWidget(), key)
    await process_pending_events()


def find_by_accessible_name(parent, name):
    (match,) = (widget for widget in find_visible_children(parent, QWidget) if widget.accessibleName() == name)
    return match


def get_displayed_room_names(editor):
    return [face.title for face in find_by_accessible_name(editor, "Rooms").card_model.faces]


def get_draft(editor):
    return editor.session.draft


async def click_chip(chips, text):
    point = chips.visualRect(chips.model().index([chip.text for chip in chips.chips].index(text), 0)).center()
    QTest.mouseClick(chips.viewport(), Qt.MouseButton.LeftButton, pos=point)
    await process_pending_events()

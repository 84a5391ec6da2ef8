"""Helpers that click avatars in an avatar list and actions in the board's More menu."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from tests.support.widgets import click_named_button, find_visible_children, process_pending_events


async def click_avatar(avatar_list, key):
    index = avatar_list.find_index(key)
    avatar_list.scrollTo(index)
    QTest.mouseClick(avatar_list.viewport(), Qt.MouseButton.LeftButton, pos=avatar_list.visualRect(index).center())
    await process_pending_events()


def get_checked_names(avatar_list):
    items = map(avatar_list.model().item, range(avatar_list.model().rowCount()))
    return [item.text() for item in items if item.checkState() == Qt.CheckState.Checked]


async def click_more_menu_action(window, name):
    """Open the More menu beside the board and click the action whose text, without a trailing ellipsis, is `name`."""
    await click_named_button(window, "More")
    (menu,) = find_visible_children(window.page, QMenu)
    (action,) = (candidate for candidate in menu.actions() if candidate.text().rstrip("…") == name)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    await process_pending_events()

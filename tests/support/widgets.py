"""In-process helpers that find widgets and send input to them."""

import asyncio
import gc

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME
from ghosthouse.ui.closest_ghost.board import geometry


async def process_pending_events():
    """Run the event loop until pending tasks, layout requests and deferred deletions are processed."""
    for _ in range(3):
        await asyncio.sleep(0.001)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def find_top_dialog(window):
    """Return the topmost visible dialog in the window of the widget `window`, other than itself, or None."""
    dialogs = window.window().findChildren(QDialog)
    top_dialog = next((dialog for dialog in reversed(dialogs) if dialog.isVisible()), None)
    return None if top_dialog is window else top_dialog


def find_visible_children(widget, widget_type):
    return [child for child in widget.findChildren(widget_type) if child.isVisible()]


def get_accessible_text(widget):
    """Return the text of the accessibility tree of `widget` and its dialogs, including hidden nodes, one line per
    node.
    """

    def describe_node(node):
        texts = [
            node.text(kind) for kind in (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
        ]
        descendant_lines = (
            line for index in range(node.childCount()) if (child := node.child(index)) for line in describe_node(child)
        )
        return [" ".join(filter(None, [node.role().name, *texts])), *descendant_lines]

    windows = (widget, *filter(QDialog.isWindow, widget.findChildren(QDialog)))
    return "\n".join(line for window in windows for line in describe_node(QAccessible.queryAccessibleInterface(window)))


def find_button(widget, name):
    """Return the only visible button in `widget` whose text or accessible name is `name`."""
    (button,) = (
        candidate
        for candidate in find_visible_children(widget, QAbstractButton)
        if name in (candidate.text(), candidate.accessibleName())
    )
    return button


async def click_named_button(widget, name):
    QTest.mouseClick(find_button(widget, name), Qt.MouseButton.LeftButton)
    await process_pending_events()


async def wait_until(condition, timeout_seconds=30):
    """Poll until `condition()` is true. Raise `TimeoutError` after `timeout_seconds`."""
    async with asyncio.timeout(timeout_seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def press_named_keys(window, *names):
    """Send each key in `names`, a `Qt.Key` name without its prefix, to the focus widget of the top dialog or
    `window`.
    """
    for name in names:
        if QApplication.activeWindow() is not (target_window := (find_top_dialog(window) or window).window()):
            target_window.activateWindow()  # the offscreen platform has no window manager
            await process_pending_events()
        QTest.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{name}"))
        await process_pending_events()


async def focus_by_tab(window, name):
    """Press Tab until the focus widget's text or accessible name is `name`. Raise `AssertionError` after 60 presses."""
    for _ in range(60):
        focused = QApplication.focusWidget()
        if focused and name in (focused.accessibleName(), getattr(focused, "text", str)()):
            return
        await press_named_keys(window, "Tab")
    raise AssertionError(f"widget {name!r} is not in the tab order")


def count_live_objects(window):
    """Return the counts of live widgets, child objects of `window`, and instances of `ghosthouse.ui` classes."""
    gc.collect()
    ui_instance_count = sum(str(type(instance).__module__).startswith("ghosthouse.ui") for instance in gc.get_objects())
    return len(QApplication.allWidgets()), len(window.findChildren(QObject)), ui_instance_count


def get_square_point(view, square):
    return view.mapFromScene(geometry.get_square_center(SQUARE_BY_NAME.get(square, square)))


async def click_squares(window, *squares):
    for square in squares:
        view = window.page.view
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=get_square_point(view, square))
        await process_pending_events()

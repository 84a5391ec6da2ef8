"""Dialogs as modal panels in the main window."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from ghosthouse.ui.shared import dialogs
from tests.support.input_simulator import InputSimulator
from tests.support.widgets import find_top_dialog, press_named_keys, process_pending_events


async def open_question(window, title="Sure?", text="Think."):
    dialog = dialogs.MessageDialog(window, title, text, "Yes", "No")
    task = window.tasks.start(dialogs.run_dialog(dialog))
    await process_pending_events()
    return dialog, task


@pytest.fixture
def simulator(window):
    window.show_home()
    simulator = InputSimulator(window)
    yield simulator
    simulator.close()


async def test_dialog_opens_inside_window_with_accessible_role_and_name(window, simulator):
    dialog, _ = await open_question(window)
    interface = QAccessible.queryAccessibleInterface(dialog)
    assert (interface.role(), interface.text(QAccessible.Text.Name)) == (QAccessible.Role.Dialog, "Sure?")
    assert [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()] == [window]
    assert window.windowTitle() == "Sure? — Ghosthouse"


async def test_panel_blocks_shortcuts_clicks_and_tab_until_closed(window, simulator):
    dialog, _ = await open_question(window)
    for key_name in ("Ctrl+,", "Ctrl+K", "Alt+F", "Up", "PgDown", "Tab", "Tab", "Tab"):
        await simulator.press_key(key_name)
        assert (dialogs.open_dialogs.stack, QApplication.activePopupWidget()) == ([dialog], None)
        assert dialog.isAncestorOf(window.focusWidget())
    await simulator.click(window, window.rect().bottomLeft() * 0.9)
    assert find_top_dialog(window) is dialog
    await simulator.press_key("Esc")
    await simulator.press_key("Ctrl+,")
    await process_pending_events()
    assert find_top_dialog(window).windowTitle() == "Settings"


async def test_nested_panels_return_focus_in_reverse_order(window, simulator):
    await press_named_keys(window, "Down")
    page_control = window.focusWidget()
    lower_dialog, lower_task = await open_question(window)
    await press_named_keys(window, "Right")
    await open_question(window)
    assert not lower_dialog.isEnabled()
    await press_named_keys(window, "Escape", "Return")
    assert (await lower_task, window.focusWidget(), window.page.isEnabled()) == (1, page_control, True)


async def test_cancelling_lower_panel_keeps_page_blocked(window, simulator):
    _, lower_task = await open_question(window)
    upper_dialog, _ = await open_question(window)
    lower_task.cancel()
    await process_pending_events()
    assert (upper_dialog.isAncestorOf(window.focusWidget()), window.page.isEnabled()) == (True, False)
    await press_named_keys(window, "Escape")
    assert window.page.isAncestorOf(window.focusWidget())


async def test_panel_stays_centered_and_scrolls_when_window_shrinks(window, simulator):
    dialog, _ = await open_question(window, text="Line\n" * 22)
    area = dialog.parentWidget().parentWidget()
    assert area.verticalScrollBar().maximum() == 0
    window.resize(800, 500)
    await process_pending_events()
    assert (area.geometry().center() - window.rect().center()).manhattanLength() <= 2
    assert window.rect().contains(area.geometry())
    assert area.verticalScrollBar().maximum() > 0
    assert not window.focusWidget().visibleRegion().isEmpty()


async def test_text_size_keys_step_within_limits_while_panel_is_open(window, simulator):
    dialog, _ = await open_question(window)
    font_sizes = []
    for key_name in ("Ctrl+-", *["Ctrl++"] * 5, "Ctrl+-", "Ctrl+0"):
        await simulator.press_key(key_name)
        font_sizes.append(dialog.font().pixelSize())
    assert font_sizes == [15, 19, 22, 26, 30, 30, 26, 15]


@pytest.mark.parametrize("is_part_of_step", [False, True])
async def test_open_panel_suspends_narrator_unless_part_of_step(window, is_part_of_step):
    dialog = dialogs.MessageDialog(window, "Title", "Text", "OK")
    if is_part_of_step:
        dialogs.mark_non_interrupting(dialog)
    window.tasks.start(dialogs.run_dialog(dialog))
    await process_pending_events()
    assert window.context.narrator.is_held != is_part_of_step
    dialog.accept()
    await process_pending_events()
    assert not window.context.narrator.is_held

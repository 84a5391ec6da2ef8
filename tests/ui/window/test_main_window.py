import sys
import threading
from unittest import mock

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QMenu

from ghosthouse.games.closest_ghost.record import parse_record
from ghosthouse.storage.single_instance import LaunchRequest
from ghosthouse.ui.shared import dialogs, theme
from ghosthouse.ui.window import errors
from ghosthouse.ui.window import home as home_module
from tests.support.closest_ghost import SAMPLE_MOVES, SAMPLE_RECORD, create_game_from_moves
from tests.support.widgets import (
    click_named_button,
    click_squares,
    find_top_dialog,
    get_accessible_text,
    process_pending_events,
)


def patch_file_dialog(monkeypatch, path):
    async def choose_file(*_):
        return path

    monkeypatch.setattr(dialogs, "choose_file", choose_file)


async def test_dropped_record_saved_as_copy_round_trips(window, tmp_path, monkeypatch):
    window.show_home()
    (tmp_path / "é a.ghost").write_text(SAMPLE_RECORD)
    mime_data = QMimeData()
    mime_data.setUrls([QUrl.fromLocalFile(tmp_path / "é a.ghost")])
    drop_arguments = (Qt.DropAction.CopyAction, mime_data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    window.dropEvent(QDropEvent(QPointF(9, 9), *drop_arguments))
    patch_file_dialog(monkeypatch, tmp_path / "copy.ghost")
    window.page.save_copy_action.trigger()
    await process_pending_events()
    assert parse_record((tmp_path / "copy.ghost").read_text()) == create_game_from_moves(SAMPLE_MOVES)


async def test_save_as_with_unwritable_path_shows_error(window, tmp_path, monkeypatch):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES))
    (tmp_path / "copy.ghost").touch()
    patch_file_dialog(monkeypatch, tmp_path / "copy.ghost" / "inside.ghost")
    window.page.save_copy_action.trigger()
    await process_pending_events()
    assert "could not be saved" in get_accessible_text(find_top_dialog(window))


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [("@d2\nb2a2/a3b3", "Line 2, move 2 (b2a2/a3b3): No arrow"), ("format: 3", "newer Ghosthouse")],
)
async def test_open_file_with_invalid_record_leaves_game_and_file_unchanged(window, tmp_path, text, expected_message):
    window.closest_ghost.show_game(create_game_from_moves(["@c2"]))
    (tmp_path / "bad.ghost").write_text(text)
    window.open_file(tmp_path / "bad.ghost")
    await process_pending_events()
    assert expected_message in get_accessible_text(find_top_dialog(window))
    assert (window.closest_ghost.controller.game, (tmp_path / "bad.ghost").read_text()) == (
        create_game_from_moves(["@c2"]),
        text,
    )


async def test_partial_turn_after_game_language_or_theme_change_is_preserved(window):
    window.closest_ghost.show_game(create_game_from_moves(["@c2"]))
    await click_squares(window, "b3")
    window.show_timer(60)
    window.handle_launch_request(LaunchRequest("closest-ghost"))
    window.context.change_settings(language="de", theme="light")
    await process_pending_events()
    assert (theme.get_colors(), window.menuBar().actions()[0].text()) == (theme.LIGHT, "&Datei")
    await click_squares(window, "a2")
    assert window.closest_ghost.controller.game == create_game_from_moves(["@c2", "b2b3/a3a2"])


async def test_damaged_save_shows_dismissible_notice(open_window, data_directory):
    (data_directory / "closest-ghost.ghost").write_text("@d2 b2")
    window = open_window()
    window.handle_launch_request(LaunchRequest("closest-ghost"))
    await process_pending_events()
    assert "was damaged, and is kept as" in get_accessible_text(window)
    await click_named_button(window, "OK")
    assert not window.context.notices


async def test_window_geometry_is_restored_within_screen_bounds(open_window):
    for position in ((0, 120), (9000, 9000)):
        window = open_window()
        window.setGeometry(*position, 800, 500)
        window.save_state()
        reopened_window = open_window(size=None)
        assert reopened_window.screen().availableGeometry().contains(reopened_window.geometry().center())
        assert position[0] or reopened_window.y() == window.y()


@pytest.mark.parametrize("name", ["<b>Ann & Bo</b>", "%1 %n [*]", "{0} {rival}", "\"Jo\" 'D' 👻", "Two\nlines"])
async def test_player_name_with_markup_is_displayed_as_plain_text(window, name):
    displayed_name = name.replace("\n", " ")
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:3], names=(name, name)))
    window.page.menu_actions.resign.trigger()
    await process_pending_events()
    assert f"{displayed_name} (Witch) gives up, and {displayed_name} (Cat) wins." in get_accessible_text(
        find_top_dialog(window)
    )
    assert {label.textFormat() for label in window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    find_top_dialog(window).reject()
    await process_pending_events()
    assert window.windowHandle().title().startswith(f"{displayed_name} (Witch), walk")
    window.page.moves_button.click()
    tooltip = QTextDocumentFragment.fromHtml(
        window.page.move_list.move_model.index(2).data(Qt.ItemDataRole.ToolTipRole)
    )
    assert tooltip.toPlainText().startswith(f"2. {displayed_name} (Witch) walks")


async def test_menu_shortcuts_on_each_page_are_unique(window):
    for show_page in (window.show_home, window.closest_ghost.show_unfinished_or_new, window.show_boo_who):
        show_page()
        actions = [action for menu in window.menuBar().findChildren(QMenu) for action in menu.actions()]
        shortcuts = [key.toString() for action in actions for key in action.shortcuts()]
        assert len(shortcuts) == len(set(shortcuts)) > 6


async def test_repeated_exception_is_reported_once_and_logged_without_values(
    window, qt_event_loop, data_directory, monkeypatch
):
    window.closest_ghost.show_game(create_game_from_moves(["@c2"]))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr("ghosthouse.log._is_redaction_enabled", True)
    errors.ErrorReporter(window, data_directory).install_hooks(qt_event_loop)

    async def fail(secret):
        raise ValueError(f"the spirit is {secret}")

    for expects_dialog in (True, False):
        window.tasks.start(fail("Cora"))
        await process_pending_events()
        await process_pending_events()
        assert bool(find_top_dialog(window)) == expects_dialog
        if expects_dialog:
            assert "your game is still here" in get_accessible_text(find_top_dialog(window))
            await click_named_button(find_top_dialog(window), "OK")
    log = (data_directory / "ghosthouse.log").read_text()
    assert (log.count("ValueError"), "in fail" in log, "Cora" in log) == (2, True, False)
    await click_squares(window, "b3", "a2")
    assert len(window.closest_ghost.controller.game.moves) == 2


async def test_page_construction_error_keeps_previous_page_usable(window, qtbot):
    window.closest_ghost.show_game(create_game_from_moves(["@c2"]))
    with mock.patch.object(home_module, "HomePage", side_effect=OverflowError), pytest.raises(OverflowError):
        window.show_home()
    with (
        mock.patch.object(window.closest_ghost, "create_page", side_effect=OSError),
        qtbot.captureExceptions() as exceptions,
    ):
        window.closest_ghost.show_board()
    await process_pending_events()
    assert (window.page.view.isVisible(), len(exceptions)) == (True, 1)
    await click_squares(window, "b3", "a2")
    assert window.closest_ghost.controller.game == create_game_from_moves(["@c2", "b2b3/a3a2"])
    window.show_home()
    assert isinstance(window.page, home_module.HomePage)


def compute_contrast_ratio(*colors):
    def compute_luminance(color):
        channels = QColor(color).getRgbF()[:3]
        linear = [channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4 for channel in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(map(compute_luminance, colors)) / min(map(compute_luminance, colors))


@pytest.mark.parametrize("colors", [theme.DARK, theme.LIGHT], ids=["dark", "light"])
def test_disabled_text_color_has_sufficient_contrast(colors):
    assert min(compute_contrast_ratio(colors.faint, background) for background in (colors.ground, colors.panel)) >= 4.5

"""Tests of the main window after changes of size, zoom and window state."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QLineEdit

from ghosthouse.ui.shared import theme
from ghosthouse.ui.shared.app_context import Page
from ghosthouse.ui.shared.widgets import create_button, create_column
from tests.support.widgets import process_pending_events


async def test_zoom_change_rebuilds_page_with_same_focus_and_typed_text(window, monkeypatch):
    def create_page():
        page = Page()
        page.setLayout(create_column(create_button("Go", role="primary"), QLineEdit()))
        return page

    monkeypatch.setattr(window, "_create_page", create_page)
    window.show_home()
    old_page = window.page
    old_page.findChild(QLineEdit).setFocus()
    old_page.findChild(QLineEdit).insert("Ma")
    window.resize(1920, 1080)
    await process_pending_events()
    assert (window.page is old_page, window.focusWidget().text()) == (False, "Ma")


async def test_window_on_768_pixel_screen_at_150_percent_fits_above_taskbar(open_window, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(910, 512 - 48))
    window = open_window(size=None)
    window.show_home()
    await process_pending_events()
    assert (window.width() <= 910, window.height() + 32 <= 512 - 48) == (True, True)


async def test_minimized_window_suspends_narrator_until_restored(window):
    window.show_home()
    window.showMinimized()
    assert window.context.narrator.is_held
    window.showNormal()
    assert not window.context.narrator.is_held


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1366, 768), (1920, 1080), (3840, 2160)])
def test_smallest_font_in_full_screen_is_one_35th_of_height(context, width, height):
    theme.apply_theme(theme.DARK, theme.compute_metrics(width, height, is_full_screen=True))
    assert theme.get_font_pixels(0.5) >= height / 35


@pytest.mark.parametrize("text_scale", [1.25, 2.0])
def test_font_size_in_full_screen_with_text_scale_is_larger_of_both(window, text_scale):
    def get_font_sizes(text_scale, is_full_screen):
        theme.apply_theme(theme.DARK, theme.compute_metrics(1280, 760, text_scale, is_full_screen))
        return [theme.get_font_pixels(scale) for scale in (0.87, 1, 1.6)]

    expected = list(map(max, get_font_sizes(text_scale, False), get_font_sizes(1, True)))
    assert get_font_sizes(text_scale, True) == expected

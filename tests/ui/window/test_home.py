"""Tests of Home's layout, subtitles and shortcuts."""

from itertools import combinations

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from ghosthouse.ui.shared.focus import controls
from ghosthouse.ui.shared.text import translate
from ghosthouse.ui.shared.widgets import flush_layouts
from ghosthouse.ui.window import home
from tests.support import screen_checks
from tests.support.widgets import find_visible_children, process_pending_events


@pytest.fixture
def translated_subtitle(monkeypatch):
    """Give The Closest Ghost, but not Boo Who?, a subtitle that differs from its title."""

    def translate_subtitle(context, text):
        is_subtitle = (context, text) == ("Subtitles", "The Closest Ghost")
        return "Der nächste Geist" if is_subtitle else translate(context, text)

    monkeypatch.setattr(home, "translate", translate_subtitle)


def get_label_texts(window):
    return [label.text() for label in find_visible_children(window.page, QLabel)]


@pytest.mark.parametrize(
    ("size", "text_size"),
    [((800, 500), 100), ((800, 500), 200), ((1280, 720), 200), ((800, 1280), 200), ((1920, 1080), 100)],
)
async def test_home_with_avatars_has_no_clipped_or_overlapping_widget(
    window, context, translated_subtitle, size, text_size
):
    context.family.add_people("Mia, Leo, Grandpa Joe")
    context.change_settings(text_size=text_size)
    window.resize(*size)
    window.show_home()
    await process_pending_events()
    flush_layouts()
    widget_types = (QAbstractButton, QLabel, home.CoverImage)
    widgets = [widget for widget_type in widget_types for widget in find_visible_children(window.page, widget_type)]
    rects = map(controls.get_window_rect, widgets)
    assert [(first, second) for first, second in combinations(rects, 2) if first.intersects(second)] == []
    assert list(screen_checks.find_clipped_texts(window, screen_checks.collect_painted_texts(window))) == []
    for cover in find_visible_children(window.page, home.CoverImage):
        image_rect = cover.get_image_rect()
        assert image_rect.width() / image_rect.height() == pytest.approx(16 / 9, abs=0.05)


async def test_english_home_shows_each_title_once(window):
    window.show_home()
    assert [get_label_texts(window).count(title) for title in ("The Closest Ghost", "Boo Who?")] == [1, 1]


async def test_subtitle_is_shown_only_if_it_differs_from_title(window, translated_subtitle):
    window.show_home()
    assert [get_label_texts(window).count(text) for text in ("Der nächste Geist", "Boo Who?")] == [1, 1]


async def test_campaign_shortcuts_on_home_open_house(window):
    window.show_home()
    (action,) = window.page.get_game_actions()
    assert [shortcut.toString() for shortcut in action.shortcuts()] == ["Ctrl+U", "Ctrl+L"]
    action.trigger()
    assert type(window.page).__name__ == "HousePage"

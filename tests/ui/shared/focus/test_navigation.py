"""Tests of focus navigation by arrow keys, Escape and the page keys on standard widgets."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QListWidget, QPlainTextEdit, QSlider

from ghosthouse.ui.shared import theme
from ghosthouse.ui.shared.app_context import Page
from ghosthouse.ui.shared.focus import controls
from ghosthouse.ui.shared.toolbar import create_home_button
from ghosthouse.ui.shared.widgets import STRETCH, create_button, create_column, create_row, create_scroll_area
from tests.support.input_simulator import InputSimulator
from tests.support.screen_checks import compute_contrast, find_arrow_errors, find_focus_errors
from tests.support.widgets import press_named_keys, process_pending_events


@pytest.fixture
def show_layout(window, monkeypatch):
    """Function that shows a page with the given layout in `window`."""

    async def show_layout(layout):
        page = Page()
        page.setLayout(layout)
        monkeypatch.setattr(window, "_create_page", lambda: page)
        window.show_home()
        window.activateWindow()
        await process_pending_events()

    return show_layout


def create_cross_layout(center):
    """Return a layout with a button on each side of `center`, and the buttons by arrow name."""
    buttons = {name: create_button(name) for name in ("Up", "Left", "Right", "Down")}
    row = create_row(buttons["Left"], center, buttons["Right"])
    return create_column(buttons["Up"], row, buttons["Down"], STRETCH, margin=20), buttons


def create_list():
    list_widget = QListWidget()
    list_widget.addItems(["a", "b", "c"])
    return list_widget


@pytest.mark.parametrize("is_mirrored", [False, True])
@pytest.mark.parametrize(
    "create_center",
    [
        lambda: create_button("center"),
        lambda: QLineEdit("Ann"),
        lambda: QPlainTextEdit("a\nb"),
        lambda: QSlider(Qt.Orientation.Horizontal, maximum=3),
        create_list,
    ],
)
async def test_arrow_at_edge_of_control_focuses_neighbor_on_that_side(window, show_layout, create_center, is_mirrored):
    center = create_center()
    layout, buttons = create_cross_layout(center)
    if is_mirrored:
        QApplication.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        buttons["Left"], buttons["Right"] = buttons["Right"], buttons["Left"]
    await show_layout(layout)
    for key_name, expected_button in buttons.items():
        center.setFocus()
        for _ in range(5):
            await press_named_keys(window, *[key_name] * center.hasFocus())
        assert window.focusWidget() is expected_button


async def test_arrows_passing_slider_and_combo_box_keep_their_values(window, show_layout):
    slider, combo_box = QSlider(Qt.Orientation.Horizontal, value=40), QComboBox()
    combo_box.addItems(["a", "b"])
    layout, buttons = create_cross_layout(slider)
    layout.insertWidget(2, combo_box)
    await show_layout(layout)
    await press_named_keys(window, "Down", "Down", "Down")
    assert window.focusWidget() is buttons["Down"]
    buttons["Left"].setFocus()
    await press_named_keys(window, "Right")
    assert (window.focusWidget(), slider.value(), combo_box.currentIndex()) == (buttons["Right"], 40, 0)


async def test_down_in_scroll_area_visits_and_reveals_every_row(window, show_layout):
    rows, last_button = [create_button(str(index)) for index in range(30)], create_button("last")
    await show_layout(create_column(create_scroll_area(create_column(*rows)), last_button))
    for expected_button in (*rows[1:], last_button):
        await press_named_keys(window, "Down")
        assert window.focusWidget() is expected_button
        assert not expected_button.visibleRegion().isEmpty()


async def test_secret_button_ignores_enter_until_focused_by_arrow_key(window, show_layout):
    clicks = []
    secret_button = controls.mark_reveals_secret(create_button("Show", lambda: clicks.append(1), "big"))
    await show_layout(create_column(secret_button))
    await press_named_keys(window, "Return", "PageDown", "Escape", "Return")
    assert clicks == []
    await press_named_keys(window, "Down", "Return")
    assert clicks == [1]


@pytest.mark.parametrize("repeat_pattern", ["", "double", "held", "held on X11"])
async def test_page_keys_click_their_buttons_once_per_gesture(window, show_layout, repeat_pattern):
    clicks = []
    back_button = controls.mark_previous_button(create_button("Back", lambda: clicks.append("back")))
    await show_layout(create_row(back_button, create_button("Next", lambda: clicks.append("next"), "primary")))
    simulator = InputSimulator(window)
    await simulator.press_key("PgDown", repeat_pattern)
    await simulator.press_key("PgUp", repeat_pattern)
    simulator.close()
    assert clicks == ["next", "back"]


async def test_escape_moves_from_field_to_primary_button_then_to_home(window, show_layout):
    field, home_button = QLineEdit(), create_home_button(window.context)
    primary_button = create_button("Go", role="primary")
    await show_layout(create_column(home_button, field, primary_button))
    field.setFocus()
    for expected_button in (primary_button, home_button):
        await press_named_keys(window, "Escape")
        assert window.focusWidget() is expected_button


async def test_up_at_top_of_page_opens_menus(window, show_layout):
    await show_layout(create_column(create_button("only")))
    await press_named_keys(window, "Up")
    popup = QApplication.activePopupWidget()
    assert [action.text() for action in popup.actions()] == ["&File", "&Game", "&View", "&Help"]
    popup.close()


async def test_focus_ring_is_centered_on_focus_rect_and_hidden_after_click(window, show_layout):
    field = QLineEdit()
    field.get_focus_rect = lambda: QRect(100, 2, 20, 20)
    await show_layout(create_column(field, margin=30))
    ring, simulator = window.focus_navigator.ring, InputSimulator(window)
    assert ring.geometry().center() == controls.get_cursor_rect(field).center()
    await simulator.click(field)
    await process_pending_events()
    was_visible_after_click = ring.isVisible()
    await simulator.press_key("A")
    await process_pending_events()
    simulator.close()
    assert (was_visible_after_click, ring.isVisible()) == (False, True)


@pytest.mark.parametrize("colors", [theme.DARK, theme.LIGHT])
def test_focus_ring_on_any_luminance_has_contrast_ratio_of_at_least_three(colors):
    tones = QColor(colors.ground), QColor(colors.focus)
    grays = (QColor(level, level, level) for level in range(256))
    assert min(max(compute_contrast(tone, gray) for tone in tones) for gray in grays) >= 3


async def test_screen_checks_report_trapped_focus_and_missing_ring(window, show_layout):
    class TrappingPage(Page):
        def keyPressEvent(self, event):
            event.accept()

    container = TrappingPage()
    container.setLayout(create_row(create_button("a"), create_button("b")))
    await show_layout(create_column(container))
    window.focus_navigator.ring.hide()
    assert [*find_focus_errors(window), *find_arrow_errors(window)] == [
        "opens with no focus ring on Button 'a'",
        "no arrow leaves Button 'a'",
        "no arrow reaches 1 controls: Button 'b'",
    ]

"""Debouncing, key remapping and scrolling, on widgets that have no input handling of their own."""

import asyncio
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QListView,
    QPushButton,
    QSlider,
    QSpinBox,
    QWidget,
)

from ghosthouse.ui.shared.input import keys
from ghosthouse.ui.shared.input.debounce_exemptions import mark_repeatable, set_letter_repeat_enabled
from ghosthouse.ui.shared.input.input_filter import KeyPressClassifier, PressKind
from ghosthouse.ui.shared.widgets import create_action, create_button, create_column, create_scroll_area
from tests.support.input_simulator import CLICK_REPEAT_PATTERNS, KEY_REPEAT_PATTERNS, InputSimulator
from tests.support.widgets import process_pending_events


class HostWindow(QWidget):
    """Displays one widget at a time, and appends the keys that it receives to `events`."""

    def __init__(self):
        super().__init__()
        self.events = []
        self.current_widget = None
        self.setLayout(create_column())
        self.resize(300, 200)

    def show_widget(self, widget):
        if self.current_widget:
            self.current_widget.hide()
        self.current_widget = widget
        self.layout().addWidget(widget)
        self.layout().activate()
        widget.show()
        widget.setFocus()
        return widget

    def show_next_button(self):
        """Display and return a button that replaces itself with a new one when activated."""
        return self.show_widget(create_button("Next", lambda: (self.events.append("next"), self.show_next_button())))

    def keyPressEvent(self, event):
        self.events.append(keys.get_command_character(event))


@pytest.fixture
def host(run_async):
    host = HostWindow()
    host.show()
    host.activateWindow()
    run_async(process_pending_events())
    yield host
    host.deleteLater()


@pytest.fixture
def input_simulator(host, run_async):
    input_simulator = InputSimulator(host)
    yield input_simulator
    input_simulator.close()


@pytest.mark.parametrize("pattern", KEY_REPEAT_PATTERNS)
@pytest.mark.parametrize("key", ["Return", "Enter", "Space"])
async def test_repeated_confirm_key_activates_once_per_gesture(host, input_simulator, key, pattern):
    host.show_next_button()
    await input_simulator.press_key(key, pattern)
    assert host.events == ["next"]
    await input_simulator.press_key(key, pause_ms=400)
    assert host.events == ["next"] * 2


@pytest.mark.parametrize("pattern", CLICK_REPEAT_PATTERNS)
async def test_repeated_click_activates_once_per_gesture(host, input_simulator, pattern):
    await input_simulator.click(host.show_next_button(), repeat_pattern=pattern)
    assert host.events == ["next"]
    await input_simulator.click(host.current_widget, pause_ms=700)
    assert host.events == ["next"] * 2


async def test_slow_double_click_on_replaced_button_is_dropped(host, input_simulator):
    host.show_next_button()
    for pause in (1000, 600, 600):  # continued clicking at this rate must not be dropped indefinitely
        await input_simulator.click(host.current_widget, pause_ms=pause)
    assert host.events == ["next"] * 2


async def test_slow_double_click_on_unchanged_button_activates_twice(host, input_simulator):
    unchanged_button = host.show_widget(create_button("Stay", lambda: host.events.append("stay")))
    for pause in (1000, 600):
        await input_simulator.click(unchanged_button, pause_ms=pause)
    assert host.events == ["stay"] * 2


@pytest.mark.parametrize(("is_repeatable", "steps"), [(False, 1), (True, 2)])
async def test_slow_double_click_on_button_with_changed_action_is_dropped_unless_repeatable(
    host, input_simulator, is_repeatable, steps
):
    changing_button = host.show_widget(
        create_button("0", lambda: changing_button.setText(str(int(changing_button.text()) + 1)))
    )
    if is_repeatable:
        mark_repeatable(changing_button)
    for pause in (1000, 600):
        await input_simulator.click(changing_button, pause_ms=pause)
    assert changing_button.text() == str(steps)
    await input_simulator.click(changing_button, pause_ms=700)
    assert changing_button.text() == str(steps + 1)


async def test_double_tap_with_offset_activates_once(host, input_simulator):
    point, touch_device = host.show_next_button().geometry().center(), QTest.createTouchDevice()
    for pause, offset in ((1000, 0), (200, 30), (1000, 0)):
        input_simulator.now_ms += pause
        for touch_action in ("press", "release"):
            touch = QTest.touchEvent(host.windowHandle(), touch_device, False)
            getattr(touch, touch_action)(0, point + QPoint(offset, 0), host.windowHandle()).commit()
            await process_pending_events()
    assert host.events == ["next"] * 2


@pytest.mark.parametrize("pattern", KEY_REPEAT_PATTERNS)
async def test_repeated_shortcut_or_letter_triggers_once(host, input_simulator, pattern):
    create_action(host, "", lambda: host.events.append("shortcut"), "Ctrl+N")
    await input_simulator.press_key("Ctrl+N", pattern)
    await input_simulator.press_key("P", pattern)
    assert host.events == ["shortcut", "p"]


@pytest.mark.parametrize("pattern", KEY_REPEAT_PATTERNS)
async def test_undo_or_plus_key_counts_presses_but_not_auto_repeats(host, input_simulator, pattern):
    create_action(host, "", lambda: host.events.append("undo"), "Ctrl+Z")
    await input_simulator.press_key("Ctrl+Z", pattern)
    await input_simulator.press_key("+", pattern)
    press_count = {"double": 2, "triple": 3}.get(pattern, 1)
    assert host.events == ["undo"] * press_count + ["+"] * press_count


async def test_repeatable_button_counts_only_gestures_that_began_on_it(host, input_simulator):
    more = mark_repeatable(create_button("More", lambda: host.events.append("more")))
    await input_simulator.click(
        host.show_widget(create_button("Next", lambda: host.show_widget(more))), repeat_pattern="double"
    )
    assert host.events == []
    await input_simulator.click(more, repeat_pattern="triple")
    await input_simulator.press_key("Return", "double")
    await input_simulator.press_key("Return", "held on X11")
    assert host.events == ["more"] * 6


async def test_repeatable_button_rebuilt_with_other_text_counts_every_press(host, input_simulator):
    def rebuild():
        host.events.append("more")
        host.show_widget(mark_repeatable(create_button(str(len(host.events)), rebuild)))

    await input_simulator.click(host.show_widget(mark_repeatable(create_button("0", rebuild))), repeat_pattern="triple")
    await input_simulator.press_key("Return", "double")
    assert host.events == ["more"] * 5


async def test_double_click_reaching_repeatable_button_with_same_text_is_dropped(host, input_simulator):
    other_button = mark_repeatable(create_button("Next", lambda: host.events.append("other")))
    await input_simulator.click(
        host.show_widget(create_button("Next", lambda: host.show_widget(other_button))), repeat_pattern="double"
    )
    assert (other_button.isVisible(), host.events) == (True, [])


async def test_double_letter_counts_twice_only_with_count_letters(host, input_simulator):
    for is_enabled in (True, False):
        set_letter_repeat_enabled(host.show_next_button(), is_enabled)
        await input_simulator.press_key("B", "double")
        await input_simulator.press_key("C", "held")
    assert host.events == [*"bbcbc"]


async def test_rapid_input_on_different_keys_or_points_is_not_dropped(host, input_simulator):
    for key in "C2C2":
        await input_simulator.press_key(key, pause_ms=0)
    wide = host.show_widget(create_button("Wide", lambda: host.events.append("click")))
    for x in (10, 60, 10):
        await input_simulator.click(wide, QPoint(x, 5), pause_ms=20)
    for _ in range(2):
        await input_simulator.press_key("Return", pause_ms=20)
        await input_simulator.click(wide, QPoint(10, 5), pause_ms=20)
    assert host.events == [*"c2c2", *["click"] * 7]


async def test_plus_key_released_as_equals_counts_every_press(host, input_simulator):
    for _ in range(3):
        input_simulator.now_ms += 100
        QTest.keyPress(host.windowHandle(), "+")
        QTest.keyRelease(host.windowHandle(), "=")
        input_simulator.now_ms += 50
    assert host.events == ["+"] * 3


async def test_enter_soon_after_click_that_replaced_screen_is_dropped(host, input_simulator):
    await input_simulator.click(host.show_next_button())
    await input_simulator.press_key("Return", "held", pause_ms=200)
    assert host.events == ["next"]


async def test_text_field_receives_repeated_input(host, input_simulator):
    field = host.show_widget(QLineEdit())
    field.returnPressed.connect(lambda: host.events.append("entered"))
    for key, pattern in (("B", ""), ("O", "held"), ("Backspace", "triple"), ("Left", "double"), ("Return", "double")):
        await input_simulator.press_key(key, pattern)
    assert (field.text(), field.cursorPosition(), host.events.count("entered")) == ("boo", 1, 1)
    await input_simulator.click(field, QPoint(10, 10), "double")
    assert field.selectedText() == "boo"


@pytest.mark.parametrize(("pattern", "expected_text"), [("double", "1"), ("held", "")])
async def test_repeated_key_reaches_next_field_unless_held(host, input_simulator, pattern, expected_text):
    second = QLineEdit()
    host.show_widget(QLineEdit()).textEdited.connect(lambda: host.show_widget(second))
    await input_simulator.press_key("1", pattern)
    assert second.text() == expected_text


@pytest.mark.parametrize(("pattern", "expected_count"), [("held", 5), ("held on X11", 5), ("held with gaps", 3)])
async def test_held_arrow_drops_only_unflagged_repeats_among_flagged_ones(
    host, input_simulator, pattern, expected_count
):
    await input_simulator.press_key("Right", pattern)
    assert len(host.events) == expected_count


async def test_held_key_that_opened_dialog_types_nothing_into_it(host, input_simulator):
    dialog, field = QDialog(host), QLineEdit()
    dialog.setLayout(create_column(field))
    create_action(host, "", dialog.open, "N")
    await input_simulator.press_key("N", "held on X11")
    await input_simulator.press_key("O", "double")
    assert field.text() == "oo"


async def test_double_click_that_opened_dialog_does_not_accept_it(host, input_simulator):
    dialog = QDialog(host)
    dialog.setLayout(create_column(create_button("Yes", dialog.accept)))
    dialog.setGeometry(host.geometry())
    await input_simulator.click(host.show_widget(create_button("Ask", dialog.open)), repeat_pattern="double")
    assert dialog.isVisible()
    await input_simulator.click(dialog.findChild(QPushButton))
    assert not dialog.isVisible()


async def test_double_click_on_combo_box_leaves_popup_open(host, input_simulator):
    widget = host.show_widget(QComboBox())
    widget.addItems(["one", "two"])
    await input_simulator.click(widget, repeat_pattern="double")
    assert widget.view().isVisible()
    await input_simulator.press_key("Down")
    await input_simulator.press_key("Return", "double")
    assert (widget.currentText(), widget.view().isVisible()) == ("two", False)


async def test_spin_box_counts_every_click(host, input_simulator):
    widget = host.show_widget(QSpinBox())
    await input_simulator.click(widget, QPoint(widget.width() - 5, 5), "triple")
    assert widget.value() == 3


@pytest.mark.parametrize("is_activatable", [False, True])
async def test_list_receives_double_click_only_if_activated_is_connected(host, input_simulator, is_activatable):
    class RecordingListView(QListView):
        def mouseDoubleClickEvent(self, event):
            host.events.append("double")

    class ReadOnlyModel(QStringListModel):
        def flags(self, index):
            return Qt.ItemFlag.ItemIsEnabled

    list_view = host.show_widget(RecordingListView())
    list_view.setModel(ReadOnlyModel(["one"], list_view))
    if is_activatable:
        list_view.activated.connect(print)
    await input_simulator.click(list_view.viewport(), QPoint(5, 5), "double")
    assert host.events == ["double"] * is_activatable


def test_keystrokes_with_lost_release_accept_key_after_interval():
    strokes = KeyPressClassifier(400)
    assert [strokes.classify_press(1, time) for time in (0, 300, 800)] == [
        PressKind.FIRST,
        PressKind.HELD,
        PressKind.FIRST,
    ]


def create_key_press(character, cap, modifiers=Qt.KeyboardModifier.NoModifier):
    """Return a press of the key labelled `cap` on a US keyboard, with the native codes of `sys.platform`."""
    xkb, mac = {"P": (33, 35), "Z": (52, 6), "K": (45, 40), "2": (11, 19), "6": (15, 22), ";": (47, 41)}[cap]
    virtual = {"darwin": mac, "win32": 0xBA if cap == ";" else ord(cap)}.get(sys.platform, 0)
    return QKeyEvent(QEvent.Type.KeyPress, ord(character.upper()), modifiers, xkb, virtual, 0, character)


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_letter_in_any_keyboard_layout_returns_latin_key(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    expected = {
        ("з", "P"): "p",  # Russian
        ("κ", "K"): "k",  # Greek
        ("٢", "2"): "2",  # Arabic
        ("é", "2"): "2",  # French
        ("-", "6"): "-",
        ("y", "Z"): "y",  # German: a Latin letter is not remapped, whatever its position
        ("ö", ";"): "",
    }
    assert {key: keys.get_command_character(create_key_press(*key)) for key in expected} == expected
    assert keys.get_command_character(create_key_press("p", "P", Qt.KeyboardModifier.ControlModifier)) == ""


async def test_non_latin_key_is_remapped_except_in_text_field(host, input_simulator):
    create_action(host, "", lambda: host.events.append("undo"), "Ctrl+Z")
    create_action(host, "", lambda: host.events.append("pause"), "P")

    def press(event):
        input_simulator.now_ms += 2000
        QApplication.sendEvent(host.windowHandle(), event)

    press(create_key_press("я", "Z", Qt.KeyboardModifier.ControlModifier))
    press(create_key_press("з", "P"))
    field = host.show_widget(QLineEdit())
    press(create_key_press("з", "P"))
    assert (host.events, field.text()) == (["undo", "pause"], "з")


async def test_long_system_double_click_interval_is_clamped(host, qapp, request):
    hints = qapp.styleHints()
    default_interval = hints.mouseDoubleClickInterval()
    request.addfinalizer(lambda: hints.setMouseDoubleClickInterval(default_interval))
    hints.setMouseDoubleClickInterval(5000)
    input_simulator = InputSimulator(host)
    request.addfinalizer(input_simulator.close)
    for pause in (1000, 600, 750):
        await input_simulator.press_key("Space", pause_ms=pause)
    assert host.events == [" ", " "]


async def test_ctrl_y_in_text_field_triggers_redo(host, input_simulator):
    field = host.show_widget(QLineEdit())
    await input_simulator.press_key("B")
    await input_simulator.press_key("Ctrl+Z")
    assert field.text() == ""
    await input_simulator.press_key("Ctrl+Y")
    assert field.text() == "b"


def show_long_page(host, first):
    page = host.show_widget(
        create_scroll_area(
            create_column(first, *(create_button("More", lambda: host.events.append("more")) for _ in range(30)))
        )
    )
    return page.verticalScrollBar()


@pytest.mark.parametrize("widget_type", [QComboBox, QSpinBox, QSlider])
async def test_wheel_over_input_widget_scrolls_page_instead(host, input_simulator, widget_type):
    widget = widget_type()
    if widget_type is QComboBox:
        widget.addItems(["one", "two"])
    else:
        widget.setRange(-5, 5)
    bar = show_long_page(host, widget)
    await process_pending_events()
    host.setFocus()
    QTest.wheelEvent(host.windowHandle(), QPointF(widget.mapTo(host, QPoint(8, 8))), QPoint(0, -120))
    await process_pending_events()
    assert (widget.currentIndex() if widget_type is QComboBox else widget.value(), widget.hasFocus()) == (0, False)
    assert bar.value() > 0


@pytest.mark.parametrize("is_list", [False, True])
async def test_touch_drag_scrolls_without_clicking(host, input_simulator, is_list):
    if is_list:
        list_view = host.show_widget(QListView())
        list_view.setModel(QStringListModel(list(map(str, range(90))), list_view))
        list_view.clicked.connect(lambda: host.events.append("more"))
        bar = list_view.verticalScrollBar()
    else:
        bar = show_long_page(host, QLineEdit())
    await process_pending_events()
    touch_device, window = QTest.createTouchDevice(), host.windowHandle()
    start = QPoint(60, 150) if is_list else host.findChildren(QPushButton)[2].mapTo(host, QPoint(40, 10))

    async def send_touches(*steps):
        input_simulator.now_ms += 1000
        for touch_action, distance in steps:
            getattr(QTest.touchEvent(window, touch_device, False), touch_action)(
                0, start - QPoint(0, distance), window
            ).commit()
            await asyncio.sleep(0.02)

    await send_touches(("press", 0), ("release", 0))
    assert host.events == ["more"]
    await send_touches(("press", 0), *(("move", distance) for distance in range(10, 90, 10)), ("release", 80))
    assert (bar.value() > 0, host.events) == (True, ["more"])
    assert not any(child.isDown() for child in host.findChildren(QPushButton))

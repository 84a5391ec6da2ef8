"""Checks that apply to every screen of the walk. Each `find_*` function yields descriptions of violations."""

from collections import Counter
from contextlib import contextmanager
from unittest import mock

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QDialog, QLabel, QScrollArea, QWidget

from ghosthouse.ui.shared import text_layout, theme
from ghosthouse.ui.shared.focus import controls, navigation
from ghosthouse.ui.shared.overflow_area import OverflowArea
from tests.support.widgets import find_visible_children

_MAX_PRESSES_TO_LEAVE = 60


def describe_widget(widget):
    text = widget.property("text") or widget.accessibleName()
    return f"{type(widget).__name__} {text[:30]!r}"


def list_text_widgets(screen):
    """Return the visible labels and buttons with text in `screen`, except those of other windows."""
    widgets = find_visible_children(screen, QLabel) + find_visible_children(screen, QAbstractButton)
    return [widget for widget in widgets if widget.text() and widget.window() is screen.window()]


def collect_painted_texts(screen):
    """Paint `screen` and return `(text, FittedText)` for each text that `draw_fitted_text` drew."""
    painted_texts, fit_text = [], text_layout.fit_text

    def record_text(text, *arguments):
        painted_texts.append((text, fit_text(text, *arguments)))
        return painted_texts[-1][1]

    with mock.patch.object(text_layout, "fit_text", record_text):
        screen.grab()
    return painted_texts


def find_clipped_texts(screen, painted_texts=()):
    """Check for text that is elided, clipped or outside an ancestor, and for content that scrolls sideways."""
    yield from (f"{text!r} is elided" for text, fitted in dict(painted_texts).items() if not fitted.is_complete)
    for widget in list_text_widgets(screen):
        required_size = widget.minimumSizeHint()
        if isinstance(widget, QLabel) and widget.wordWrap():
            required_size.setHeight(widget.heightForWidth(widget.width()))
        elif isinstance(widget, QAbstractButton):
            required_size.setHeight(widget.fontMetrics().height() + 8)  # a button may lose its padding
        if required_size.width() > widget.width() + 1 or required_size.height() > widget.height() + 2:
            yield f"{widget.text()!r} needs {required_size.toTuple()} and has {widget.size().toTuple()}"
        elif _is_outside_ancestor(widget):
            yield f"{widget.text()!r} extends outside an ancestor"
    for area in find_visible_children(screen, QScrollArea):
        if area.horizontalScrollBar().maximum() and not isinstance(area, OverflowArea):
            yield f"a scroll area is {area.horizontalScrollBar().maximum()} px too narrow"


def _is_outside_ancestor(widget):
    ancestor = widget.parentWidget()
    while ancestor and not isinstance(ancestor.parentWidget(), QScrollArea):  # a viewport may hide its content
        if not ancestor.rect().contains(QRect(widget.mapTo(ancestor, QPoint()), widget.size())):
            return True
        ancestor = None if ancestor.isWindow() else ancestor.parentWidget()
    return False


def find_overflow(screen):
    """Check that the page or panel fits its window without scrolling."""
    area = screen.parentWidget().parentWidget() if isinstance(screen, QDialog) else screen.findChild(OverflowArea)
    if isinstance(area, OverflowArea) and not area.rect().contains(area.widget().rect()):
        yield f"needs {area.widget().size().toTuple()} and scrolls in {area.size().toTuple()}"


def find_small_texts(screen, painted_texts, min_pixels):
    sizes = {widget.text(): widget.fontInfo().pixelSize() for widget in list_text_widgets(screen)}
    sizes |= {text: fitted.pixel_size for text, fitted in painted_texts if text.strip()}
    if small_texts := [f"{text[:24]!r} {size}" for text, size in sizes.items() if size < min_pixels]:
        yield f"{len(small_texts)} texts under {min_pixels:.0f} px: {', '.join(small_texts[:5])}"


def get_layout_snapshot(screen):
    """Return the class, geometry and font size of each visible widget in `screen` that has no child widget."""
    return Counter(
        (type(widget).__name__, controls.get_window_rect(widget).getRect(), widget.font().pixelSize())
        for widget in find_visible_children(screen, QWidget)
        if widget.property("role") != "overlay" and not widget.findChild(QWidget)
    )


def find_layout_differences(resized_snapshot, built_snapshot):
    if resized_snapshot != built_snapshot:
        resized_only, built_only = list(resized_snapshot - built_snapshot), list(built_snapshot - resized_snapshot)
        yield f"{len(resized_only)} widgets differ: resized {resized_only[:2]}, built {built_only[:2]}"


def compute_contrast(first_color, second_color):
    """Return the WCAG contrast ratio of two `QColor`s."""

    def compute_luminance(color):
        channels = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in color.getRgbF()[:3])
        return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), channels, strict=True))

    darker, lighter = sorted(map(compute_luminance, (first_color, second_color)))
    return (lighter + 0.05) / (darker + 0.05)


def find_focus_errors(screen, is_unfocused=False):
    """Check that the rendered ring has a contrast of 3:1 with the pixels on both sides, and that a control has the
    initial focus unless `is_unfocused`.
    """
    window = screen.window()
    focus_widget, ring = window.focusWidget(), window.focus_navigator.ring
    screen_controls = controls.list_controls(screen)
    if focus_widget is None or not (focus_widget is screen or screen.isAncestorOf(focus_widget)):
        yield "opens with the focus outside the screen"
    elif controls.is_reveal_button(focus_widget):
        yield "opens with the focus on a button that reveals a secret"
    elif not controls.is_control(focus_widget):
        if not is_unfocused and screen_controls and not any(map(controls.is_reveal_button, screen_controls)):
            yield f"opens with the focus on {describe_widget(focus_widget)}, which is not a control"
    elif not ring.isVisible():
        if controls.get_cursor_rect(focus_widget).isValid():
            yield f"opens with no focus ring on {describe_widget(focus_widget)}"
    else:
        thickness = 4 * theme.to_pixels(1.7)
        x = ring.x() if ring.x() > 2 else ring.geometry().right() + 1 - thickness
        row = window.grab(QRect(x - 2, ring.geometry().center().y(), thickness + 4, 1)).toImage()
        outer_color, *ring_colors, inner_color = (row.pixelColor(x, 0) for x in range(row.width()))
        contrast = min(max(compute_contrast(a, b) for a in ring_colors[1:-1]) for b in (outer_color, inner_color))
        if contrast < 3:
            yield f"the focus ring on {describe_widget(focus_widget)} has a contrast of {contrast:.1f}"


def find_arrow_errors(screen):
    """Check with key events that the arrows reach and leave every control, and change no button's state."""
    window = screen.window()
    initial_node = _get_node(window.focusWidget() or screen)
    nodes = [_get_node(control) for control in controls.list_controls(screen)]
    checked_states = {button: button.isChecked() for button in find_visible_children(screen, QAbstractButton)}
    reached, pending = {initial_node}, [initial_node]
    with (
        mock.patch.object(navigation, "handle_key", wraps=navigation.handle_key),
        mock.patch.object(window._menus, "show_popup"),
        _restore_list_cursors(screen),
    ):
        while pending:
            origin, was_left = pending.pop(), False
            for key in controls.ARROW_KEYS:
                if was_left and reached.issuperset(nodes):
                    break
                target = _press_until_released(origin, key)
                if not origin.isVisible():
                    yield f"{key.name} on {describe_widget(origin)} changes the screen"
                    return
                was_left |= target is not origin
                if target not in reached:
                    reached.add(target)
                    pending.append(target)
            if not was_left and set(nodes) - {origin}:
                yield f"no arrow leaves {describe_widget(origin)}"
    if unreached := [describe_widget(node) for node in nodes if node not in reached and node.isEnabled()]:
        yield f"no arrow reaches {len(unreached)} controls: {', '.join(unreached[:4])}"
    yield from (
        f"an arrow toggles {describe_widget(button)}"
        for button, was_checked in checked_states.items()
        if button.isChecked() != was_checked
    )
    _focus_node(initial_node)


@contextmanager
def _restore_list_cursors(screen):
    """Restore the current row of each list. In a list of turns or games, that row selects what the screen shows."""
    models = [view.selectionModel() for view in find_visible_children(screen, QAbstractItemView)]
    states = [(model, model.currentIndex(), model.selection()) for model in models]
    for model in models:
        model.blockSignals(True)
    yield
    for model, index, selection in states:
        model.setCurrentIndex(index, model.SelectionFlag.NoUpdate)
        model.select(selection, model.SelectionFlag.ClearAndSelect)
        model.blockSignals(False)


def _get_node(control):
    """Return `control` or, for a square of the board, whose Tab stop moves, its parent."""
    return control.parentWidget() if hasattr(control, "get_control_rect") else control


def _focus_node(node):
    tab_stops = (
        child for child in node.children() if hasattr(child, "get_control_rect") and controls.is_control(child)
    )
    next(tab_stops, node).setFocus()


def _press_until_released(node, key):
    """Focus `node`, press `key` until `node` no longer accepts it, and return the node that then has the focus."""
    window = node.window()
    _focus_node(node)
    navigation.handle_key.reset_mock()
    for _ in range(1 if isinstance(node, QAbstractButton) else _MAX_PRESSES_TO_LEAVE):
        QApplication.sendEvent(
            window.focusWidget(), QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
        )
        if navigation.handle_key.called or _get_node(window.focusWidget()) is not node:
            break
    return _get_node(window.focusWidget())

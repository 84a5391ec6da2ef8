"""Finds the focusable controls of a screen, and the neighbor of a control in a direction."""

import math
from itertools import filterfalse
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QWidget

_Widget = TypeVar("_Widget", bound=QWidget)
_PURPOSE_PROPERTY = "purpose"
NEXT, PREVIOUS, HOME, _REVEALS_SECRET = "next", "previous", "home", "revealsSecret"
ARROW_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Down)


def mark_next_button(button: _Widget) -> _Widget:
    """Make Page Down click `button`, and return it."""
    return _set_purpose(button, NEXT)


def mark_previous_button(button: _Widget) -> _Widget:
    """Make Page Up click `button`, and return it."""
    return _set_purpose(button, PREVIOUS)


def mark_home_button(button: _Widget) -> _Widget:
    """Mark `button` as the focus target when Escape is pressed on another button. Return `button`."""
    return _set_purpose(button, HOME)


def mark_reveals_secret(button: _Widget) -> _Widget:
    """Exclude `button` from the initial focus, Escape and Page Down, and return it."""
    return _set_purpose(button, _REVEALS_SECRET)


def is_reveal_button(control: QWidget) -> bool:
    return bool(control.property(_PURPOSE_PROPERTY) == _REVEALS_SECRET)


def _set_purpose(button: _Widget, purpose: str) -> _Widget:
    button.setProperty(_PURPOSE_PROPERTY, purpose)
    return button


def is_control(widget: QWidget) -> bool:
    """Return whether `widget` is an enabled Tab stop."""
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and widget.isEnabled() and not widget.focusProxy()


def list_controls(scope: QWidget) -> list[QWidget]:
    """Return the visible controls in `scope`. A control that contains other controls is represented by them, unless it
    is an item view.
    """
    controls: list[QWidget] = []
    for child in scope.children():
        if isinstance(child, QWidget) and not child.isHidden() and not child.isWindow():
            descendants = list_controls(child)
            if is_control(child) and (not descendants or child.inherits("QAbstractItemView")):
                controls.append(child)
            controls += descendants
    return controls


def find_button(scope: QWidget, purpose: str) -> QAbstractButton | None:
    """Return the button in `scope` that is marked with `purpose`: `NEXT`, `PREVIOUS` or `HOME`."""
    return next((button for button in list_buttons(scope) if button.property(_PURPOSE_PROPERTY) == purpose), None)


def list_buttons(scope: QWidget) -> list[QAbstractButton]:
    """Return the buttons among the controls of `scope`, except those that reveal a secret."""
    buttons = [control for control in list_controls(scope) if isinstance(control, QAbstractButton)]
    return [button for button in buttons if not is_reveal_button(button)]


def list_primary_buttons(scope: QWidget) -> list[QAbstractButton]:
    return [button for button in list_buttons(scope) if button.property("role") in ("primary", "big")]


def focus_default(scope: QWidget) -> None:
    """Focus the primary button of `scope`, or else its first control, or else `scope` itself."""
    candidates = [*list_primary_buttons(scope), *filterfalse(is_reveal_button, list_controls(scope))]
    # Toolbar buttons leave the screen, so they come last.
    min(candidates, key=lambda control: control.property("role") == "icon", default=scope).setFocus()


def get_window_rect(widget: QWidget) -> QRect:
    """Return the result of `widget.get_control_rect`, if defined, or else the widget's geometry, in window
    coordinates. A widget that is one cell of a larger control defines it as the extent of that control.
    """
    rect: QRect = getattr(widget, "get_control_rect", widget.rect)()
    return rect.translated(widget.mapTo(widget.window(), QPoint()))


def get_cursor_rect(widget: QWidget) -> QRect:
    """Return the result of `widget.get_focus_rect`, if defined, or else the widget's geometry, in window
    coordinates.
    """
    rect: QRect = getattr(widget, "get_focus_rect", widget.rect)()
    return rect.translated(widget.mapTo(widget.window(), QPoint()))


class _Projection(NamedTuple):
    """A rectangle's interval along a direction, and its interval across that direction."""

    start: int
    end: int
    low: int
    high: int


def find_neighbor(scope: QWidget, origin: QWidget, key: int) -> QWidget | None:
    """Return the control of `scope` nearest to `origin` in the direction of the arrow `key`.

    Controls in the same scroll area as `origin` take precedence, so that its hidden part is not skipped.
    """
    quarter_turns = ARROW_KEYS.index(Qt.Key(key))
    is_vertical, scroll_area = quarter_turns % 2 == 1, _find_scroll_area(origin)
    origin_rect, cursor_rect = get_window_rect(origin), get_cursor_rect(origin)
    source = _compute_projection(origin_rect, quarter_turns)
    cursor = _compute_projection(cursor_rect if cursor_rect.isValid() else origin_rect, quarter_turns)
    aligned: dict[QWidget, _Projection] = {}
    diagonal: dict[QWidget, _Projection] = {}
    for control in list_controls(scope):
        target = _compute_projection(_clamp_to_scroll_area(control, origin), quarter_turns)
        # A slider is not entered along its axis, where the next press would change its value.
        if control is origin or (not is_vertical and control.inherits("QSlider")):
            continue
        if target.low < source.high and target.high > source.low:
            if target.start > source.start and target.start + target.end > source.start + source.end:
                aligned[control] = target
        elif target.start >= source.end - min(source.end - source.start, target.end - target.start) / 4:
            diagonal[control] = target
    # A diagonal control competes with an aligned one only if it is in a row between the two.
    limit = min((target.start if is_vertical else -math.inf for target in aligned.values()), default=math.inf)
    # It must also be in the widget that contains both, so that an arrow stays in a sidebar.
    container = _find_common_ancestor(origin, min(aligned, key=lambda control: aligned[control].start, default=scope))
    candidates = aligned | {
        control: target
        for control, target in diagonal.items()
        if target.end <= limit and container.isAncestorOf(control)
    }

    def compute_rank(control: QWidget) -> tuple[bool, float]:
        target = candidates[control]
        lateral_gap = max(target.low - cursor.high, cursor.low - target.high, 0)
        center_offset = abs(target.low + target.high - cursor.low - cursor.high) / 2
        distance = max(target.start - source.end, 0) + lateral_gap * (0.25 if is_vertical else 2) + center_offset / 100
        return scroll_area is not None and not scroll_area.isAncestorOf(control), distance

    return min(candidates, key=compute_rank, default=None)


def _compute_projection(rect: QRect, quarter_turns: int) -> _Projection:
    """Project `rect` on the direction that is `quarter_turns` clockwise from left."""
    horizontal, vertical = (rect.left(), rect.right() + 1), (rect.top(), rect.bottom() + 1)
    (start, end), across = (vertical, horizontal) if quarter_turns % 2 else (horizontal, vertical)
    return _Projection(-end, -start, *across) if quarter_turns < 2 else _Projection(start, end, *across)


def _find_common_ancestor(widget: QWidget, other_widget: QWidget) -> QWidget:
    while not widget.isAncestorOf(other_widget) and (parent := widget.parentWidget()):
        widget = parent
    return widget


def _find_scroll_area(widget: QWidget) -> QWidget | None:
    ancestor = widget.parentWidget()
    while ancestor and not ancestor.inherits("QScrollArea"):
        ancestor = ancestor.parentWidget()
    return ancestor


def _clamp_to_scroll_area(control: QWidget, origin: QWidget) -> QRect:
    """Return the window geometry of `control`, moved into its scroll area if `origin` is outside that area."""
    rect, scroll_area = get_window_rect(control), _find_scroll_area(control)
    if scroll_area and not scroll_area.isAncestorOf(origin):
        bounds = get_window_rect(scroll_area)
        rect.moveBottom(min(rect.bottom(), bounds.bottom()))
        rect.moveTop(max(rect.top(), bounds.top()))
    return rect

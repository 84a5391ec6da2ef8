"""Input debouncing: drops the repeats of a double click, a double press or a held key before they reach a widget.

`InputDispatcher` calls the handlers. Times are in milliseconds.
"""

import math
from collections.abc import Callable
from enum import Enum, auto

import shiboken6
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent, QInputDevice, QInputEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from ..dialog_stack import open_dialogs
from . import debounce_exemptions, keys

# Bounds on the system's double-click interval, which can be set as high as five seconds.
_MIN_DOUBLE_CLICK_MS, _MAX_DOUBLE_CLICK_MS = 400, 700
_MOUSE_TOLERANCE_PIXELS = 16
_TOUCH_TOLERANCE_PIXELS = 40
_CONFIRM_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Space)
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Meta, Qt.Key.Key_Alt, Qt.Key.Key_AltGr)
_MIN_AUTO_REPEAT_DELAY_MS = 150  # at the fastest keyboard setting
_MAX_AUTO_REPEAT_GAP_MS = 20  # between the synthetic release and press of an X11 auto-repeat


class PressKind(Enum):
    FIRST = auto()
    REPEATED = auto()  # a new press, too early to be a response to the previous one's result
    HELD = auto()


class KeyPressClassifier:
    """Classifies key presses. A rapid series of presses of one key is one gesture, regardless of its length."""

    def __init__(self, interval_ms: float) -> None:
        self._interval_ms = interval_ms
        self._key: int | None = None
        self._gesture_start_time = self._press_time = -math.inf
        self._release_time: float | None = None

    def classify_press(self, key: int, time: float, is_auto_repeat: bool = False) -> PressKind:
        """Record a press of `key` and return its kind. `is_auto_repeat` is Qt's flag, which misses some repeats on a
        busy X server.
        """
        if is_auto_repeat or (key == self._key and self._is_key_held(time)):
            press_kind = PressKind.HELD
        else:
            press_kind = (
                PressKind.REPEATED
                if key == self._key and 0 <= time - self._press_time < self._interval_ms
                else PressKind.FIRST
            )
            self._gesture_start_time = time
        self._key, self._press_time, self._release_time = key, time, None
        return press_kind

    def record_release(self, time: float) -> None:
        """Record the release of any key: a key pressed as "+" is released as "=" if Shift is released first."""
        self._release_time = time

    def end_gesture(self) -> None:
        """End the current gesture, so that the next press is not classified as a repeat."""
        self._press_time = -math.inf

    def _is_key_held(self, time: float) -> bool:
        if self._release_time is None:
            # Time out, because Qt drops a release sent to a window that a dialog has just blocked.
            return 0 <= time - self._press_time < self._interval_ms
        return (
            0 <= time - self._release_time <= _MAX_AUTO_REPEAT_GAP_MS
            and time - self._gesture_start_time >= _MIN_AUTO_REPEAT_DELAY_MS
        )


class ClickClassifier:
    """Classifies clicks and taps. A rapid series at one point is one gesture, regardless of its length."""

    def __init__(self, interval_ms: float) -> None:
        self._interval_ms = interval_ms
        self.end_gesture()

    def end_gesture(self) -> None:
        self._last_click = (0, -math.inf, (0.0, 0.0))

    def classify_press(
        self, button: int, time: float, point: tuple[float, float], tolerance: float, ignore_interval: bool
    ) -> PressKind:
        """Record a click and return its kind. With `ignore_interval`, a click within `tolerance` is a repeat after any
        delay.
        """
        (last_button, last_time, last_point), self._last_click = self._last_click, (button, time, point)
        is_within_interval = ignore_interval or 0 <= time - last_time < self._interval_ms
        is_repeated = is_within_interval and button == last_button and math.dist(point, last_point) <= tolerance
        return PressKind.REPEATED if is_repeated else PressKind.FIRST


class _GestureStart:
    """The widget, modal dialog and time at which a gesture began."""

    def __init__(self, widget: QWidget | None, time: float, is_typing: bool = False) -> None:
        self.time = time
        self.is_typing = is_typing
        self.widget = widget
        self._action_revision = debounce_exemptions.get_action_revision(widget) if widget else 0
        self._button_rect = _get_repeatable_button_rect(widget)
        self._dialog = open_dialogs.get_topmost_dialog()

    def is_same_dialog(self) -> bool:
        return open_dialogs.get_topmost_dialog() is self._dialog

    def is_target_unchanged(self) -> bool:
        """Return whether the widget where the gesture began is still valid, visible and under the same modal dialog.

        A button whose text changed returns False unless it is marked repeatable.
        """
        widget = self.widget
        if widget is None:
            return self.is_same_dialog()
        if not (self.is_same_dialog() and shiboken6.isValid(widget) and widget.isVisible()):
            return False
        return debounce_exemptions.get_action_revision(
            widget
        ) == self._action_revision or debounce_exemptions.is_repeatable(widget)

    def is_same_target(self, widget: QWidget | None) -> bool:
        """Return whether the gesture began on `widget`, or on a repeatable button that a rebuild replaced with it."""
        is_rebuilt = self._button_rect is not None and _get_repeatable_button_rect(widget) == self._button_rect
        return self.is_same_dialog() and (widget is self.widget or is_rebuilt)


def _get_repeatable_button_rect(widget: QWidget | None) -> QRect | None:
    """Return the geometry of `widget` in its window, or None unless it is a repeatable button."""
    if widget and widget.inherits("QAbstractButton") and debounce_exemptions.is_repeatable(widget):
        return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())
    return None


class InputDebounceFilter:
    """Drops repeated clicks and key presses.

    Each of its `handlers` takes a window and an event, and returns whether to drop that event as a repeat.
    """

    def __init__(self, double_click_interval_ms: int, get_timestamp: Callable[[QInputEvent], float]) -> None:
        self._get_timestamp = get_timestamp
        self._interval_ms = min(max(_MIN_DOUBLE_CLICK_MS, double_click_interval_ms), _MAX_DOUBLE_CLICK_MS)
        self._key_classifier, self._click_classifier = (
            KeyPressClassifier(self._interval_ms),
            ClickClassifier(self._interval_ms),
        )
        self._key_start = self._click_start = self._last_confirmation = _GestureStart(None, -math.inf)
        # Qt delivers one press several times: as a shortcut override, as a double click, to a menu and to its window.
        self._last_key_event: tuple[int, float] | None = None
        self._last_click_time: float | None = None
        self._key_dropped = self._click_dropped = False
        self._has_flagged_repeat = False  # whether Qt has flagged an auto-repeat of the key that is held
        self._clicked_window: QObject | None = None
        self.handlers: dict[QEvent.Type, Callable[..., bool]] = {
            QEvent.Type.ShortcutOverride: self._should_drop_key,
            QEvent.Type.KeyPress: self._should_drop_key,
            QEvent.Type.KeyRelease: self._on_key_release,
            QEvent.Type.MouseButtonPress: self._should_drop_click,
            QEvent.Type.MouseButtonDblClick: self._should_drop_click,
            QEvent.Type.MouseMove: self._should_drop_drag,
            QEvent.Type.MouseButtonRelease: self._on_button_release,
            QEvent.Type.ContextMenu: self._should_drop_context_menu,
        }

    def _should_drop_key(self, _: QObject, event: QKeyEvent) -> bool:
        if event.key() in _MODIFIERS:
            return False
        key_event = key, time = _get_normalized_key(event), self._get_timestamp(event)
        if key_event != self._last_key_event:
            self._last_key_event, self._key_dropped = key_event, not self._is_key_intended(event, key, time)
        return self._key_dropped

    def _is_key_intended(self, event: QKeyEvent, key: int, time: float) -> bool:
        press_kind, focus = (
            self._key_classifier.classify_press(key, time, event.isAutoRepeat()),
            QApplication.focusWidget(),
        )
        self._has_flagged_repeat = press_kind is PressKind.HELD and (self._has_flagged_repeat or event.isAutoRepeat())
        if press_kind is PressKind.FIRST:
            # Drop a confirm key that follows a click too quickly to be a response to the resulting screen.
            last_confirmation = self._last_confirmation
            if (
                key in _CONFIRM_KEYS
                and 0 <= time - last_confirmation.time < self._interval_ms
                and not last_confirmation.is_target_unchanged()
            ):
                return False
            self._click_classifier.end_gesture()
            self._key_start = _GestureStart(focus, time, debounce_exemptions.is_editing_key(focus, event))
            self._last_confirmation = self._key_start if key in _CONFIRM_KEYS else _GestureStart(None, -math.inf)
            return True
        if debounce_exemptions.is_navigation_key(focus, event):
            # Widgets stop a held arrow at their edge by Qt's flag, so drop a repeat for which Qt missed it.
            return event.isAutoRepeat() or not self._has_flagged_repeat
        if self._key_start.is_typing and debounce_exemptions.is_editing_key(focus, event):
            # A full field may move the focus while "1961 1974" is typed, but a held key must not carry over.
            return press_kind is PressKind.REPEATED or self._key_start.is_same_target(focus)
        is_same_target = (
            self._key_start.is_same_target(focus) if key in _CONFIRM_KEYS else self._key_start.is_same_dialog()
        )
        return (
            press_kind is PressKind.REPEATED
            and is_same_target
            and debounce_exemptions.is_repeated_press_allowed(focus, event, key)
        )

    def _on_key_release(self, _: QObject, event: QKeyEvent) -> bool:
        self._last_key_event = None
        if event.key() not in _MODIFIERS:
            self._key_classifier.record_release(self._get_timestamp(event))
        return False

    def _should_drop_click(self, window: QObject, event: QMouseEvent) -> bool:
        time, point = self._get_timestamp(event), event.globalPosition()
        if time != self._last_click_time:
            start, widget = self._click_start, QApplication.widgetAt(point.toPoint())
            # The second click of a slow double click must not reach a widget that the first one displayed.
            is_within_interval = 0 <= time - start.time < _MAX_DOUBLE_CLICK_MS
            is_consumed = (
                is_within_interval
                and widget is not None
                and widget is start.widget
                and debounce_exemptions.is_point_consumed(widget, point.toPoint())
            )
            ignore_interval = is_consumed or (is_within_interval and not start.is_target_unchanged())
            tolerance = math.inf if is_consumed else self._get_click_tolerance(window, event)
            is_repeated = (
                self._click_classifier.classify_press(
                    event.button().value, time, (point.x(), point.y()), tolerance, ignore_interval
                )
                is PressKind.REPEATED
            )
            is_intended = (
                widget
                and start.is_same_target(widget)
                and debounce_exemptions.is_repeated_click_allowed(widget, point.toPoint())
            )
            self._last_click_time, self._click_dropped, self._clicked_window = (
                time,
                is_repeated and not is_intended,
                window,
            )
            if not self._click_dropped:
                self._key_classifier.end_gesture()
                self._click_start = self._last_confirmation = _GestureStart(widget, time)
        return self._click_dropped

    def _get_click_tolerance(self, window: QObject, event: QMouseEvent) -> float:
        """Return the maximum distance, in pixels, between the two clicks of a double click."""
        is_other_window = window is not self._clicked_window and not QApplication.activePopupWidget()
        if is_other_window and QApplication.platformName().startswith("wayland"):
            return math.inf  # Wayland does not expose global window positions
        return (
            _TOUCH_TOLERANCE_PIXELS
            if event.deviceType() == QInputDevice.DeviceType.TouchScreen
            else _MOUSE_TOLERANCE_PIXELS
        )

    def _should_drop_drag(self, _: QObject, event: QMouseEvent) -> bool:
        return self._click_dropped and self._last_click_time is not None and bool(event.buttons())

    def _on_button_release(self, *_: object) -> bool:
        self._last_click_time = None
        return self._click_dropped

    def _should_drop_context_menu(self, _: QObject, event: QContextMenuEvent) -> bool:
        return self._click_dropped and event.reason() == QContextMenuEvent.Reason.Mouse


def _get_normalized_key(event: QKeyEvent) -> int:
    return Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else keys.get_latin_key(event)

"""Widgets of the countdown: the digit display, its controls, and the duration field."""

from functools import cache

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QSizePolicy, QWidget

from ....games.boo_who.clock import ONE_MINUTE
from ....games.boo_who.durations import format_duration, parse_duration
from ....games.messages import InputError
from ...shared import sprites, theme
from ...shared.fitted_label import FittedLabel
from ...shared.input import keys
from ...shared.input.debounce_exemptions import mark_repeatable
from ...shared.painting import draw_rounded_rect
from ...shared.text import announce, escape_mnemonics, translate, translate_message
from ...shared.widgets import create_button, create_column, create_row
from ..announcer import get_event_text
from ..events import GameEvent
from ..screen import set_role
from .candle import CandleView
from .countdown import ClockCommand, CountdownProtocol, CountdownState, get_warning_event

# Widths are relative to the height of a digit.
_DIGIT_WIDTH = 0.72
_COLON_WIDTH = 0.3


@cache
def _get_glyph_path(character: str) -> QPainterPath:
    """Return the outline of `character`, centered on the origin and scaled so that "0" has height 1 and fits a cell."""
    path, zero_path = QPainterPath(), QPainterPath()
    path.addText(0, 0, theme.create_font(200, bold=True), character)
    zero_path.addText(0, 0, theme.create_font(200, bold=True), "0")
    size, center = zero_path.boundingRect().size(), path.boundingRect().center()
    center_y = center.y() if character == ":" else zero_path.boundingRect().center().y()
    scale = QTransform.fromScale(min(1 / size.height(), 0.95 * _DIGIT_WIDTH / size.width()), 1 / size.height())
    return scale.map(path.translated(-center.x(), -center_y))


def get_digit_color(state: CountdownState, colors: theme.ThemeColors) -> str:
    if state.expired or (state.warning_threshold and state.warning_threshold <= ONE_MINUTE):
        return colors.danger
    return colors.accent if state.warning_threshold else colors.text


class DigitDisplay(QWidget):
    """Displays the remaining time in fixed-width cells. A tick repaints only the cells that changed."""

    def __init__(self, countdown: CountdownProtocol) -> None:
        super().__init__()
        self._countdown = countdown
        self.text = ""
        self._appearance = ("", False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        countdown.changed.connect(self._refresh)
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 40)

    def get_cell_rects(self) -> list[QRectF]:
        widths = [_COLON_WIDTH if character == ":" else _DIGIT_WIDTH for character in self.text]
        # Reserve the width of "20:00", so that the digits keep their size below ten minutes.
        layout_width = max(sum(widths), 4 * _DIGIT_WIDTH + _COLON_WIDTH)
        height = min(self.height() * 0.8, self.width() * 0.96 / layout_width)
        x = (self.width() - sum(widths) * height) / 2
        return [
            QRectF(x + sum(widths[:index]) * height, (self.height() - height) / 2, width * height, height)
            for index, width in enumerate(widths)
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, (color, is_warning), cells = theme.get_colors(), self._appearance, self.get_cell_rects()
        with QPainter(self) as painter:
            border_width = theme.to_pixels(5 if is_warning else 2)
            frame = QRectF(self.rect()).adjusted(
                border_width / 2, border_width / 2, -border_width / 2, -border_width / 2
            )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if frame.adjusted(border_width * 2, border_width, -border_width * 2, -border_width).contains(event.rect()):
                painter.fillRect(event.rect(), QColor(colors.panel))
            else:
                draw_rounded_rect(
                    painter,
                    frame,
                    theme.to_pixels(16),
                    colors.panel,
                    color if is_warning else colors.line,
                    border_width,
                )
            for character, cell in zip(self.text, cells, strict=True):
                if cell.intersects(event.rect()):
                    transform = QTransform(cell.height(), 0, 0, cell.height(), cell.center().x(), cell.center().y())
                    painter.fillPath(transform.map(_get_glyph_path(character)), QColor(color))

    def _refresh(self) -> None:
        state = self._countdown.state
        old_text, self.text = self.text, format_duration(state.displayed_seconds)
        appearance = (get_digit_color(state, theme.get_colors()), bool(state.warning_threshold) or state.expired)
        if appearance != self._appearance or len(old_text) != len(self.text):
            self._appearance = appearance
            self.update()
        else:
            for old_character, new_character, cell in zip(old_text, self.text, self.get_cell_rects(), strict=True):
                if old_character != new_character:
                    overshoot = cell.height() * 0.03
                    self.update(cell.adjusted(0, -overshoot, 0, overshoot).toAlignedRect())
        self.setAccessibleName(translate("BooClock", "Time left: {time}").format(time=self.text))


def create_candle_row(countdown: CountdownProtocol, digits: DigitDisplay) -> QBoxLayout:
    layout = create_row(CandleView(countdown), digits, gap=2)
    layout.setStretch(0, 1)
    layout.setStretch(1, 12)
    return layout


def format_status(state: CountdownState) -> str:
    if state.expired:
        return get_event_text(GameEvent.TIME_UP)
    if state.paused_by_suspend:
        return translate("BooClock", "Paused while the computer slept")
    if not state.running:
        return "" if state.unstarted else translate("BooClock", "Paused")
    if state.warning_threshold:
        return get_event_text(get_warning_event(state.warning_threshold))
    return get_event_text(GameEvent.HALF_TIME) if state.is_half_time else ""


class ClockControls(QWidget):
    """Buttons to subtract a minute, pause and add a minute. The caller adds `status_label` to its own layout."""

    def __init__(self, countdown: CountdownProtocol, role: str = "", default_status: str = "") -> None:
        super().__init__()
        self._countdown = countdown
        self._default_status = default_status
        self._role = role
        self.status_label = FittedLabel(scale=1.35, lines=1)
        self.status_label.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.toggle_button = create_button("", self._on_toggle_requested, role)
        self.toggle_button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        #: Keep it as short as the English.
        self._subtract_button = mark_repeatable(
            create_button(translate("BooClock", "−1 min"), lambda: countdown.send_command(ClockCommand.SUBTRACT_MINUTE))
        )
        self._add_button = mark_repeatable(
            create_button(translate("BooClock", "+1 min"), lambda: countdown.send_command(ClockCommand.ADD_MINUTE))
        )
        self._subtract_button.setAccessibleName(translate("BooClock", "One minute less"))
        #: A button: add a minute to the clock.
        self._add_button.setAccessibleName(translate("BooClock", "One minute more"))
        self.setLayout(create_row(self._subtract_button, self.toggle_button, self._add_button, gap=6))
        countdown.changed.connect(self._refresh)
        self._refresh()

    def handle_key(self, event: QKeyEvent) -> bool:
        """Handle a clock shortcut (P, Space, +, =, - or T), whichever widget has the focus. Return whether it was
        one.
        """
        character, state = keys.get_command_character(event), self._countdown.state
        if character in ("p", " "):
            self._on_toggle_requested()
        elif character in ("+", "=", "-"):
            self._countdown.send_command(ClockCommand.SUBTRACT_MINUTE if character == "-" else ClockCommand.ADD_MINUTE)
        elif character == "t":
            announce(
                self, translate("BooClock", "Time left: {time}").format(time=format_duration(state.displayed_seconds))
            )
        else:
            return False
        return True

    def set_default_status(self, status: str) -> None:
        self._default_status = status
        self._refresh()

    def _on_toggle_requested(self) -> None:
        self._countdown.send_command(ClockCommand.SILENCE if self._countdown.state.expired else ClockCommand.TOGGLE)

    def _refresh(self) -> None:
        state = self._countdown.state
        if state.expired:
            text, icon = translate("BooClock", "Stop the alarm"), "mute"
        elif state.running:
            #: A button, for the clock, the narrator or the computer. Keep it short.
            text, icon = translate("Common", "Pause"), "pause"
        else:
            #: A button that starts a game or the clock. Keep it short.
            text, icon = translate("Common", "Start") if state.unstarted else translate("Common", "Continue"), "play"
        if escape_mnemonics(text) != self.toggle_button.text():
            self.toggle_button.setText(escape_mnemonics(text))
            self.toggle_button.setIcon(
                sprites.create_icon(icon, theme.INK if self._role and not state.expired else None)
            )
        # After expiry, the primary role belongs to the screen's next action.
        set_role(self.toggle_button, "" if state.expired else self._role)
        self.toggle_button.setEnabled(not state.expired or state.ringing)
        self._subtract_button.setEnabled(state.can_subtract_minute)
        self._add_button.setEnabled(state.can_add_minute)
        status = format_status(state)
        if (status or self._default_status) != self.status_label.text():
            self.status_label.set_text(status or self._default_status)
            if status and self.isVisible():
                announce(self, status, urgent=state.running or state.expired)


class ClockPanel(QWidget):
    """The digit display above its controls. The caller adds `status_label` to its own layout.

    While the countdown has no status, the label shows `initial_status` until `clear_initial_status`, and then
    `default_status`. If `is_stopped` is True, there are no controls and the label says that the clock has stopped.
    """

    def __init__(
        self, countdown: CountdownProtocol, default_status: str = "", initial_status: str = "", is_stopped: bool = False
    ) -> None:
        super().__init__()
        self._default_status = default_status
        self.digits = DigitDisplay(countdown)
        self.controls = (
            None if is_stopped else ClockControls(countdown, default_status=initial_status or default_status)
        )
        self.setLayout(create_column(create_candle_row(countdown, self.digits), *filter(None, [self.controls]), gap=5))
        if self.controls:
            self.status_label = self.controls.status_label
        else:
            self.status_label = FittedLabel(translate("BooClock", "The clock has stopped"), scale=1.35, lines=1.25)

    def clear_initial_status(self) -> None:
        if self.controls:
            self.controls.set_default_status(self._default_status)


class DurationField(QLineEdit):
    """Duration input. `seconds` is the last committed valid value, so a partial entry such as 50 for 500 is ignored."""

    validated = Signal()  # `error_message` or `seconds` may have changed.
    entered = Signal(int)

    def __init__(self, seconds: int) -> None:
        super().__init__(format_duration(seconds))
        self.seconds = self._parsed_seconds = seconds
        self.error_message = ""
        self.setAccessibleName(translate("BooTime", "Time for the hunt"))
        self.textChanged.connect(self._validate_text)
        self.editingFinished.connect(self.commit_text)
        self.returnPressed.connect(self.commit_text)  # Precedes editingFinished, and its slots read `seconds`.

    def commit_text(self) -> None:
        """Commit a valid entry to `seconds`. Enter and focus loss call this; a button's slot must call it
        explicitly.
        """
        if not self.error_message:
            self.setText(format_duration(self._parsed_seconds))
            if self._parsed_seconds != self.seconds:
                self.seconds = self._parsed_seconds
                self.entered.emit(self.seconds)
                self.validated.emit()

    def _validate_text(self, text: str) -> None:
        try:
            self._parsed_seconds, self.error_message = parse_duration(text), ""
        except InputError as error:
            self.error_message = translate_message(error.message)
        self.setAccessibleDescription(self.error_message)
        self.validated.emit()

"""Screens that mainly show the countdown (the bare timer and the hunt with the real card), and the duration dialog."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from ....games.boo_who.commands import SimpleCommand
from ....games.boo_who.evening import Evening
from ....games.boo_who.view import PublicView
from ...shared import sprites, theme
from ...shared.input import keys
from ...shared.text import translate
from ...shared.widgets import STRETCH, create_button, create_column, create_label, create_panel, create_row
from .. import strings
from ..clock.clock_widgets import ClockControls, DigitDisplay, DurationField, create_candle_row
from ..clock.countdown import CountdownProtocol
from ..requests import CommandSender, DialogRequest, NavigationTarget, UiCommand
from ..screen import Screen
from .hunt import AskerRow, SignalLegend, create_declare_button
from .top_bar import TopBar


class TimerScreen(Screen):
    """The countdown in front of the haunted house. `tools_row` is placed below the clock's buttons."""

    def __init__(
        self, name: str, controls: ClockControls, countdown: CountdownProtocol, tools_row: QLayout, top_bar: TopBar
    ) -> None:
        super().__init__(name)
        self.digits = DigitDisplay(countdown)
        self._clock_controls = controls
        self._backdrop = QPixmap()
        top_bar.add_expanding_widget(controls.status_label)
        # The house is at the left of the backdrop in both writing directions.
        clock_row = create_row(create_candle_row(countdown, self.digits), gap=0)
        clock_row.insertStretch(1 if self.isRightToLeft() else 0)
        self._clock_row = clock_row
        controls_row = create_row(STRETCH, controls, STRETCH)
        controls_row.setStretch(1, 2)
        legend = SignalLegend(row_count=1, icon_line_count=2.2, show_names=True)
        footer = create_panel(create_column(controls_row, tools_row, gap=4, margin=6))
        self.setLayout(create_column(top_bar, STRETCH, clock_row, footer, legend, gap=6, margin=8))
        self.initial_focus_widget = controls.toggle_button if controls.toggle_button.isEnabled() else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The house gets the width that digits of a third of the window's height leave free.
        clock_width = min(round(self.window().height() * 1.32), self.width())
        clock_index = 0 if self.isRightToLeft() else 1
        self._clock_row.setStretch(clock_index, clock_width)
        self._clock_row.setStretch(1 - clock_index, self.width() - clock_width)
        self.digits.setFixedHeight(round(min(self.window().height() * 0.425, self.width() * 0.36)))

    def paintEvent(self, event: QPaintEvent) -> None:
        pixel_ratio = self.devicePixelRatioF()
        size = QSize(round(self.width() * pixel_ratio), round(self.height() * pixel_ratio))
        if self._backdrop.size() != size:
            self._backdrop = sprites.render_backdrop(f"home/backdrop-{theme.get_colors().name}", size)
            self._backdrop.setDevicePixelRatio(pixel_ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._clock_controls.handle_key(event):
            event.ignore()


def create_timer_screen(
    countdown: CountdownProtocol, card_evening: Evening | None, send_command: CommandSender, top_bar: TopBar
) -> TimerScreen:
    """Create the bare timer. If `card_evening` has a score, the button that continues it shows that score."""
    has_tally = card_evening and (card_evening.hunter_wins or card_evening.spirit_wins)
    card_text = strings.format_team_score(card_evening) if card_evening and has_tally else strings.get_real_card_text()
    reset_button = create_button(
        translate("BooTimer", "Reset"), partial(send_command, DialogRequest.RESET_TIMER), "quiet", "reset"
    )
    tools_row = create_row(
        STRETCH,
        create_button(
            translate("BooTimer", "Set the time"), partial(send_command, DialogRequest.SET_TIME), "quiet", "timer"
        ),
        reset_button,
        create_button(card_text, partial(send_command, NavigationTarget.CARD), "quiet", "people"),
        STRETCH,
        gap=2,
    )
    controls = ClockControls(countdown, "big")
    screen = TimerScreen(translate("BooStart", "Timer only"), controls, countdown, tools_row, top_bar)
    screen.initial_focus_widget = screen.initial_focus_widget or reset_button
    return screen


class CardHuntScreen(TimerScreen):
    """Hunt screen for play with the real card. It omits the house, which is printed on the card."""

    def __init__(
        self, view: PublicView, countdown: CountdownProtocol, status: str, send_command: CommandSender, top_bar: TopBar
    ) -> None:
        asker_row = AskerRow(view, send_command)
        notebook_button = create_button(
            translate("BooNotebook", "Notebook"), partial(send_command, UiCommand.OPEN_NOTEBOOK), "", "book"
        )
        tools_row = create_row(notebook_button, asker_row, create_declare_button(send_command))
        tools_row.setStretch(1, 1)
        controls = ClockControls(countdown, default_status=status)
        super().__init__(translate("BooHunt", "The hunt"), controls, countdown, tools_row, top_bar)
        self._asker_row, self._send_command = asker_row, send_command

    def show_view(self, view: PublicView) -> None:
        self._asker_row.show_view(view)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shortcuts = {"d": SimpleCommand.BEGIN_DECLARING, "n": SimpleCommand.NEXT_ASKER}
        if command := shortcuts.get(keys.get_command_character(event)):
            self._send_command(command)
        else:
            super().keyPressEvent(event)


class DurationDialog(QDialog):
    def __init__(self, parent: QWidget, seconds: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("BooTimer", "Set the time"))
        self.duration_field = DurationField(seconds)
        self.duration_field.setMinimumWidth(theme.get_font_pixels(26))
        self.duration_field.selectAll()
        self._error_label = create_label("", "error")
        #: A button: use this time, and put the clock back to it.
        self._accept_button = create_button(translate("BooTimer", "Set and reset"), self.accept, "primary")
        buttons = create_row(STRETCH, create_button(translate("Dialogs", "Cancel"), self.reject), self._accept_button)
        hint_label = create_label(translate("BooTimer", "Try 20, 1:30, 20m or 90s."), "muted")
        layout = create_column(
            create_label(self.windowTitle(), "heading"),
            self.duration_field,
            hint_label,
            self._error_label,
            buttons,
            margin=24,
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.duration_field.validated.connect(self._update_validation)
        self.accepted.connect(self.duration_field.commit_text)
        self.duration_field.returnPressed.connect(self._accept_button.click)
        self.duration_field.setFocus()

    def _update_validation(self) -> None:
        self._error_label.setText(self.duration_field.error_message)
        self._accept_button.setEnabled(not self.duration_field.error_message)

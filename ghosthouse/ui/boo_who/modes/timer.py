"""Timer mode: only a countdown."""

from ....games.boo_who.durations import DEFAULT_DURATION_SECONDS, format_duration
from ....games.boo_who.view import Notes
from ....storage.boo_who.evening import SavedEvening
from ....storage.boo_who.timer import TIMER_FILE, SavedTimer
from ...shared import dialogs
from ...shared.text import translate
from ..clock.countdown import CountdownProtocol
from ..events import GameEvent
from ..requests import Command, DialogRequest, SetClock
from ..screen import Screen
from ..screens.timer import DurationDialog, create_timer_screen
from ..screens.top_bar import TopBar
from .countdown_mode import CountdownMode
from .mode import ModeContext


class TimerMode(CountdownMode):
    def __init__(self, context: ModeContext) -> None:
        saved_timer = context.app_context.store.load(TIMER_FILE, SavedTimer.parse) or SavedTimer(
            DEFAULT_DURATION_SECONDS, DEFAULT_DURATION_SECONDS
        )
        super().__init__(context, TIMER_FILE, marks_progress=False)
        # An earlier release's names, scores and notes, until the hosted mode takes them over.
        self.card_evening: SavedEvening | None = saved_timer.card_evening
        self.countdown.reset(saved_timer.duration_seconds, saved_timer.remaining_seconds)
        self.countdown.extended.connect(lambda: self._report_event(GameEvent.SILENCE))
        self.countdown.changed.connect(self.title_changed)

    @property
    def visible_countdown(self) -> CountdownProtocol | None:
        return self.countdown

    @property
    def title(self) -> str:
        return format_duration(self.countdown.clock.displayed_seconds)

    def enter(self) -> None:
        """Do nothing: the countdown starts only when Start is pressed."""

    def get_enabled_commands(self) -> set[Command]:
        return {DialogRequest.SET_TIME, DialogRequest.RESET_TIMER}

    def send_command(self, command: Command) -> None:
        match command:
            case DialogRequest.SET_TIME:
                self._context.dialog_runner.run_dialog(self._show_duration_dialog)
            case DialogRequest.RESET_TIMER:
                self._context.dialog_runner.run_dialog(self._confirm_reset)
            case SetClock(seconds):
                self._report_event(GameEvent.SILENCE)
                self.countdown.reset(seconds)
                self._save_handle.save_now()
                self.screen_changed.emit()

    def start_countdown(self, seconds: int) -> None:
        """Close any dialog, and start a countdown of `seconds`."""
        self._context.dialog_runner.cancel_dialog()
        self.send_command(SetClock(seconds))
        self.countdown.start()

    def clear_card_evening(self) -> None:
        self.card_evening = None
        self._save_handle.save_now()

    def create_screen(self, top_bar: TopBar) -> Screen:
        evening = self.card_evening.evening if self.card_evening else None
        return create_timer_screen(self.countdown, evening, self._context.send_command, top_bar)

    def _get_editable_notes(self) -> Notes | None:
        return None

    def _serialize_state(self) -> str:
        clock = self.countdown.clock
        return SavedTimer(clock.duration_seconds, clock.remaining_seconds, self.card_evening).serialize()

    async def _show_duration_dialog(self) -> None:
        dialog = DurationDialog(self._context.window, self.countdown.clock.duration_seconds)
        if await dialogs.run_dialog(dialog):
            self.send_command(SetClock(dialog.duration_field.seconds))

    async def _confirm_reset(self) -> None:
        clock, title = self.countdown.clock, translate("BooTimer", "Reset the clock?")
        text = translate("BooTimer", "The time left will be lost.")
        #: A button: put the clock back to its full time.
        accept_text = translate("BooTimer", "Reset")
        if clock.is_unstarted or clock.expired or await dialogs.confirm(self._context.window, title, text, accept_text):
            self.send_command(SetClock(clock.duration_seconds))

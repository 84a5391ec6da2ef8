"""Base class of the modes that run a countdown and save it."""

from ..clock.countdown import Countdown
from .mode import Mode, ModeContext


class CountdownMode(Mode):
    def __init__(self, context: ModeContext, file_name: str, marks_progress: bool) -> None:
        """Create the countdown, with `marks_progress`, and register `file_name` as the file for `_serialize_state`."""
        super().__init__(context)
        self._save_handle = context.app_context.saver.register(file_name, self._serialize_state)
        self.countdown = Countdown(context.now, marks_progress)
        self.countdown.event_occurred.connect(self._report_event)
        self.countdown.save_requested.connect(self._save_handle.save_now)

    def leave(self) -> None:
        super().leave()
        self.countdown.pause()
        self.countdown.stop_alarm()

    def save_state(self) -> None:
        self.countdown.poll_clock()
        if self.countdown.clock.running:
            self._save_handle.save_now()

    def _serialize_state(self) -> str:
        raise NotImplementedError

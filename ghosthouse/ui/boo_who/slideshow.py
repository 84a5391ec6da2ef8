"""Automatic step sequence for the slides and the verdict. The main window and the TV share one instance."""

import asyncio
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from ..shared.audio.narrator import Narrator
from ..shared.tasks import TaskOwner
from .events import Narration, PublicEvent

HOLD_TIME_SCALE = 1.0  # Multiplies each `Narration.hold_seconds`.


class Slideshow(QObject):
    """Reports one event per step, and advances when its narration or its estimated reading time has ended."""

    changed = Signal()

    def __init__(self, narrator: Narrator, report_event: Callable[[PublicEvent], None]) -> None:
        super().__init__()
        self.step_index: int | None = None  # None while the slideshow is stopped.
        self.is_paused = False
        self._narrator = narrator
        self._report_event = report_event
        self._events: Sequence[PublicEvent] = ()
        self._on_finished: Callable[[], None] | None = None
        self._tasks = TaskOwner()

    def play_events(
        self, events: Sequence[PublicEvent], on_finished: Callable[[], None] | None = None, is_manual: bool = False
    ) -> None:
        """Start at the first of `events`. If `is_manual` is True, the steps advance only on request."""
        self.stop()
        self._events, self._on_finished, self.is_paused = events, on_finished, is_manual
        self._show_step(0)

    def show_next_step(self) -> None:
        if self.step_index is not None:
            self._show_step(self.step_index + 1)

    def show_previous_step(self) -> None:
        """Go back one step and pause, because a user who goes back needs more time."""
        if self.step_index is not None:
            self.is_paused = True
            self._show_step(max(self.step_index - 1, 0))

    def toggle_pause(self) -> None:
        """Pause or resume. Pausing interrupts the spoken line, and resuming repeats it if it was unfinished."""
        if self.step_index is None:
            return
        self.is_paused = not self.is_paused
        self._narrator.set_held(self, self.is_paused)
        self._restart_task()
        self.changed.emit()

    def skip_to_end(self) -> None:
        if self.step_index is not None:
            self._show_step(len(self._events))

    def stop(self) -> None:
        self._tasks.cancel()
        if self.is_paused:
            self._narrator.stop_speech()  # Otherwise the release would repeat the line.
        self.step_index, self.is_paused = None, False
        self._narrator.set_held(self, False)

    def _show_step(self, step_index: int) -> None:
        if step_index < len(self._events):
            self.step_index = step_index
            self._report_event(self._events[step_index])
            self._restart_task()
        else:
            self.stop()
            if self._on_finished:
                self._on_finished()
                return
        self.changed.emit()

    def _restart_task(self) -> None:
        self._tasks.cancel()
        if self.step_index is not None and not self.is_paused:
            self._tasks.start(self._advance_after_narration(self._events[self.step_index]))

    async def _advance_after_narration(self, event: PublicEvent) -> None:
        """Show the next step after the narration and the hold time of `event` have ended.

        The wait also blocks while the window is minimized or a dialog is open.
        """
        if isinstance(event, Narration) and event.hold_seconds:
            await self._narrator.wait_until_finished()
            await asyncio.sleep(event.hold_seconds * HOLD_TIME_SCALE)
        await self._narrator.wait_until_finished()
        self.show_next_step()

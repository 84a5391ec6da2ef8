"""The running countdown: its tick task, warning events, alarm and wake lock."""

import asyncio
from enum import Enum, auto
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, Signal, SignalInstance

from ....games.boo_who.clock import FIVE_MINUTES, ONE_MINUTE, Clock, TimeSource
from ....games.boo_who.durations import DEFAULT_DURATION_SECONDS
from ...shared.tasks import TaskOwner
from ..events import CountdownTicked, GameEvent
from .wake_lock import WakeLock

_SAVE_INTERVAL_SECONDS = 3
_COUNTED_SECONDS = 10
_HALF_TIME_STATUS_SECONDS = 10
_TICK_MARGIN_SECONDS = 0.004  # Wake slightly after the second boundary, to avoid waking twice.


class ClockCommand(Enum):
    TOGGLE = auto()
    SUBTRACT_MINUTE = auto()
    ADD_MINUTE = auto()
    SILENCE = auto()


class CountdownState(NamedTuple):
    """Immutable snapshot of a countdown, for display."""

    displayed_seconds: int
    running: bool
    unstarted: bool
    expired: bool
    paused_by_suspend: bool
    warning_threshold: int | None
    can_subtract_minute: bool
    can_add_minute: bool
    ringing: bool
    remaining_fraction: float
    is_half_time: bool

    @classmethod
    def from_clock(cls, clock: Clock, ringing: bool, marks_progress: bool = False) -> "CountdownState":
        state = (
            clock.displayed_seconds,
            clock.running,
            clock.is_unstarted,
            clock.expired,
            clock.paused_by_suspend,
            clock.warning_threshold,
        )
        fraction = min(clock.displayed_seconds / clock.duration_seconds, 1)
        is_half_time = (
            marks_progress and 0 <= clock.duration_seconds / 2 - clock.displayed_seconds < _HALF_TIME_STATUS_SECONDS
        )
        return cls(*state, clock.can_add(-ONE_MINUTE), clock.can_add(ONE_MINUTE), ringing, fraction, is_half_time)


def get_warning_event(threshold_seconds: int) -> GameEvent:
    return {FIVE_MINUTES: GameEvent.FIVE_MINUTES_LEFT, ONE_MINUTE: GameEvent.ONE_MINUTE_LEFT}.get(
        threshold_seconds, GameEvent.TIME_NEARLY_UP
    )


class CountdownProtocol(Protocol):
    """The interface that widgets use: the countdown's state, its change signal, and a method for commands."""

    @property
    def state(self) -> CountdownState: ...

    @property
    def changed(self) -> SignalInstance: ...

    def send_command(self, command: ClockCommand) -> None: ...


class Countdown(QObject):
    """Drives a `Clock` from an asyncio task. Only its owner resets it; widgets use it as a `CountdownProtocol`."""

    changed = Signal()  # Any displayed value changed.
    expired = Signal()
    extended = Signal()  # A minute was added after expiry.
    save_requested = Signal()
    event_occurred = Signal(object)  # Argument: a PublicEvent.

    def __init__(self, time_source: TimeSource, marks_progress: bool = False) -> None:
        """Create a countdown on `time_source`.

        If `marks_progress`, it also reports half time and each of the last ten seconds.
        """
        super().__init__()
        self._marks_progress = marks_progress
        self.clock = Clock(time_source, DEFAULT_DURATION_SECONDS)
        self.ringing = False
        self.wake_lock = WakeLock()
        self._time_source = time_source
        self._tasks = TaskOwner()
        self._last_saved_seconds = self.clock.displayed_seconds

    @property
    def state(self) -> CountdownState:
        return CountdownState.from_clock(self.clock, self.ringing, self._marks_progress)

    def send_command(self, command: ClockCommand) -> None:
        match command:
            case ClockCommand.TOGGLE:
                self.toggle()
            case ClockCommand.SUBTRACT_MINUTE:
                self.add_seconds(-ONE_MINUTE)
            case ClockCommand.ADD_MINUTE:
                self.add_seconds(ONE_MINUTE)
            case ClockCommand.SILENCE:
                self.stop_alarm()

    def reset(self, duration_seconds: int, remaining_seconds: float | None = None) -> None:
        """Replace the clock with a paused one of `duration_seconds`, starting from `remaining_seconds` if given."""
        self.stop_alarm()
        self.clock = Clock(self._time_source, duration_seconds, remaining_seconds)
        self._restart_task()
        self.changed.emit()

    def start(self) -> None:
        self.clock.start()
        self._on_command_applied()

    def pause(self) -> None:
        self.poll_clock()
        if self.clock.running:
            self.clock.pause()
            if self.clock.expired:
                self._start_alarm()
            self._on_command_applied()

    def toggle(self) -> None:
        if self.clock.running:
            self.pause()
        else:
            self.start()

    def add_seconds(self, seconds: int) -> None:
        self.poll_clock()
        if self.clock.can_add(seconds):
            was_expired = self.clock.expired
            self.clock.add_seconds(seconds)
            if was_expired:
                self.stop_alarm()
                self.clock.start()
                self.extended.emit()
            elif self.clock.expired:
                self._start_alarm()
            self._on_command_applied()

    def stop_alarm(self) -> None:
        if self.ringing:
            self.ringing = False
            self.event_occurred.emit(GameEvent.ALARM_SILENCED)
            self.changed.emit()

    def poll_clock(self) -> None:
        """Update a running clock from the time source, and emit the warning, expiry, change and save signals that are
        due.
        """
        clock = self.clock
        if not clock.running:
            return
        previous_warning, previous_seconds = clock.warning_threshold, clock.displayed_seconds
        clock.poll()
        self.wake_lock.set_held(clock.running)
        if clock.expired:
            self._start_alarm()
        else:
            self._report_progress(previous_warning, previous_seconds)
        self.changed.emit()
        if not clock.running or self._last_saved_seconds - clock.displayed_seconds >= _SAVE_INTERVAL_SECONDS:
            self._request_save()

    def _report_progress(self, previous_warning: int | None, previous_seconds: int) -> None:
        clock, seconds = self.clock, self.clock.displayed_seconds
        if self._marks_progress and seconds <= _COUNTED_SECONDS:
            if seconds != previous_seconds:
                self.event_occurred.emit(CountdownTicked(seconds))
            return
        if self._marks_progress and seconds <= clock.duration_seconds / 2 < previous_seconds:
            self.event_occurred.emit(GameEvent.HALF_TIME)
        if clock.warning_threshold and clock.warning_threshold != previous_warning:
            self.event_occurred.emit(get_warning_event(clock.warning_threshold))

    def _start_alarm(self) -> None:
        self.ringing = True
        self.event_occurred.emit(GameEvent.TIME_UP)
        self.expired.emit()

    def _on_command_applied(self) -> None:
        self._restart_task()
        self.changed.emit()
        self._request_save()

    def _request_save(self) -> None:
        self._last_saved_seconds = self.clock.displayed_seconds
        self.save_requested.emit()

    def _restart_task(self) -> None:
        self._tasks.cancel()
        self.wake_lock.set_held(self.clock.running)
        if self.clock.running:
            self._tasks.start(self._run_tick_loop())

    async def _run_tick_loop(self) -> None:
        while self.clock.running:
            await asyncio.sleep(self.clock.seconds_until_tick + _TICK_MARGIN_SECONDS)
            self.poll_clock()

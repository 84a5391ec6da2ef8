"""A deadline-based countdown that pauses while the system is suspended."""

import math
from collections.abc import Callable
from typing import NamedTuple

from .durations import MAX_DURATION_SECONDS

ONE_MINUTE, FIVE_MINUTES = 60, 300
_MIN_SUSPEND_SECONDS = 1.0
_MIN_FREEZE_SECONDS = 10.0


class Instant(NamedTuple):
    """Monotonic seconds spent awake and suspended since an arbitrary origin. Neither follows wall-clock changes."""

    awake_seconds: float
    suspended_seconds: float


TimeSource = Callable[[], Instant]


class SuspendDetectingTimeSource:
    """Time source that counts a long gap between two readings as suspend. A running countdown polls once a second.

    Under Windows Modern Standby, closing the lid freezes the process while all system clocks keep running.
    """

    def __init__(self, time_source: TimeSource) -> None:
        self._time_source = time_source
        self._last_awake_seconds = math.inf
        self._frozen_seconds = 0.0

    def __call__(self) -> Instant:
        now = self._time_source()
        gap_seconds, self._last_awake_seconds = now.awake_seconds - self._last_awake_seconds, now.awake_seconds
        if gap_seconds > _MIN_FREEZE_SECONDS:
            self._frozen_seconds += gap_seconds
        return Instant(now.awake_seconds - self._frozen_seconds, now.suspended_seconds + self._frozen_seconds)


class Clock:
    def __init__(self, time_source: TimeSource, duration_seconds: int, remaining_seconds: float | None = None) -> None:
        self.duration_seconds = duration_seconds
        self.paused_by_suspend = False
        self._time_source = time_source
        self._remaining_seconds = float(duration_seconds) if remaining_seconds is None else remaining_seconds
        self._added_seconds = 0  # net change after the start; not saved
        self._deadline: Instant | None = None

    @property
    def running(self) -> bool:
        return self._deadline is not None

    @property
    def remaining_seconds(self) -> float:
        """The remaining time as of the last `poll`."""
        return self._remaining_seconds

    @property
    def displayed_seconds(self) -> int:
        """The remaining time rounded up, so that 0:00 is displayed only on expiry."""
        return math.ceil(self._remaining_seconds)

    @property
    def expired(self) -> bool:
        return self._remaining_seconds <= 0

    @property
    def is_unstarted(self) -> bool:
        return not self.running and self._remaining_seconds == self.duration_seconds

    @property
    def warning_threshold(self) -> int | None:
        """The last warning threshold reached, in seconds, or None.

        For a duration of one minute or less, the threshold is a third of the duration.
        """
        thresholds = (ONE_MINUTE, FIVE_MINUTES) if self.duration_seconds > ONE_MINUTE else (self.duration_seconds // 3,)
        return next(
            (threshold for threshold in thresholds if self._remaining_seconds <= threshold < self.duration_seconds),
            None,
        )

    @property
    def elapsed_seconds(self) -> int:
        """The running time so far, including added minutes, rounded up."""
        return math.ceil(self.duration_seconds + self._added_seconds - self._remaining_seconds)

    @property
    def seconds_until_tick(self) -> float:
        return self._remaining_seconds - (self.displayed_seconds - 1)

    def poll(self) -> None:
        """Update the remaining time from the time source, and stop on expiry or after a suspend."""
        if self._deadline is None:
            return
        now = self._time_source()
        self._remaining_seconds = min(
            max(self._deadline.awake_seconds - now.awake_seconds, 0.0), self._remaining_seconds
        )
        self.paused_by_suspend = (
            not self.expired and now.suspended_seconds - self._deadline.suspended_seconds >= _MIN_SUSPEND_SECONDS
        )
        if self.paused_by_suspend or self.expired:
            self._deadline = None

    def start(self) -> None:
        if not self.running and not self.expired:
            now = self._time_source()
            self._deadline = Instant(now.awake_seconds + self._remaining_seconds, now.suspended_seconds)
            self.paused_by_suspend = False

    def pause(self) -> None:
        self.poll()
        self._deadline = None

    def can_add(self, seconds: int) -> bool:
        """Return whether adding `seconds` leaves a positive time within `MAX_DURATION_SECONDS`, so that it cannot end a
        hunt.
        """
        return 0 < self._remaining_seconds + seconds <= MAX_DURATION_SECONDS

    def add_seconds(self, seconds: int) -> None:
        """Add `seconds` to the remaining time if `can_add` allows it. Before the start, also change
        `duration_seconds`.
        """
        self.poll()
        if self.can_add(seconds):
            if self.is_unstarted:
                self.duration_seconds += seconds
            else:
                self._added_seconds += seconds
            self._remaining_seconds += seconds
            if self._deadline is not None:
                self._deadline = self._deadline._replace(awake_seconds=self._deadline.awake_seconds + seconds)

"""Time source built on two monotonic system clocks: one that excludes suspend, and one that includes it."""

import sys
import time

from ....games.boo_who.clock import Instant, SuspendDetectingTimeSource

if sys.platform == "win32":
    import ctypes

    def _read_system_clocks() -> tuple[float, float]:
        ticks = ctypes.c_ulonglong()
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
        return ticks.value / 1e7, time.monotonic()

elif sys.platform == "linux":

    def _read_system_clocks() -> tuple[float, float]:
        return time.monotonic(), time.clock_gettime(time.CLOCK_BOOTTIME)

else:

    def _read_system_clocks() -> tuple[float, float]:
        return time.monotonic(), time.clock_gettime(time.CLOCK_MONOTONIC)


def _read_instant() -> Instant:
    # Take the better of two samples, because preemption between the two reads would be counted as suspend.
    awake_seconds, total_seconds = min((_read_system_clocks() for _ in range(2)), key=lambda pair: pair[1] - pair[0])
    return Instant(awake_seconds, total_seconds - awake_seconds)


get_current_instant = SuspendDetectingTimeSource(_read_instant)

"""Single animation that drives all tweens on the board, and stops when none remain."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject


class _Tween(NamedTuple):
    start_ms: int
    duration_ms: int
    apply_frame: Callable[[float], None]


def apply_easing(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


class BoardAnimator(QAbstractAnimation):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.enabled = True
        self._tweens: dict[Hashable, _Tween] = {}

    def start_tween(
        self, key: Hashable, duration_ms: int, apply_frame: Callable[[float], None], delay_ms: int = 0
    ) -> None:
        """Call `apply_frame` with a progress from 0 to 1, after finishing any tween with the same `key`.

        `apply_frame(1)` must set the final state. It is the only call if the animator is disabled.
        """
        self.finish_tween(key)
        if not self.enabled:
            apply_frame(1)
            return
        running = self.state() != QAbstractAnimation.State.Stopped
        self._tweens[key] = _Tween((self.currentTime() if running else 0) + delay_ms, duration_ms, apply_frame)
        apply_frame(0)
        if not running:
            self.start()

    def call_later(self, key: Hashable, delay_ms: int, callback: Callable[[], None]) -> None:
        """Call `callback` after `delay_ms` of animation time, or as soon as the tween with `key` is finished."""
        self.start_tween(key, 0, lambda progress: callback() if progress else None, delay_ms)

    def has_tween(self, key: Hashable) -> bool:
        return key in self._tweens

    def finish_tween(self, key: Hashable) -> None:
        if tween := self._tweens.pop(key, None):
            tween.apply_frame(1)

    def finish_all_tweens(self) -> None:
        while self._tweens:  # a callback may start further tweens
            self.finish_tween(next(iter(self._tweens)))
        self.stop()

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, time_ms: int) -> None:
        for key, tween in list(self._tweens.items()):
            if self._tweens.get(key) is not tween:
                continue  # finished or replaced by an earlier callback
            if time_ms >= tween.start_ms + tween.duration_ms:
                self.finish_tween(key)
            elif time_ms > tween.start_ms:
                tween.apply_frame((time_ms - tween.start_ms) / tween.duration_ms)
        if not self._tweens:
            self.stop()

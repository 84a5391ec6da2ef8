"""Base class for widgets that are painted from an animation's progress."""

from PySide6.QtCore import QSize, QVariantAnimation
from PySide6.QtWidgets import QSizePolicy, QWidget


class AnimatedWidget(QWidget):
    """Widget whose `start_animation` runs `progress` from 0 to 1, repainting at each step.

    `progress` is 1 while idle and with reduced motion.
    """

    def __init__(self, reduced_motion: bool, duration_ms: int = 320) -> None:
        super().__init__()
        self.progress = 1.0
        self._reduced_motion = reduced_motion
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=duration_ms)
        self._animation.valueChanged.connect(self._set_progress)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def start_animation(self) -> None:
        if not self._reduced_motion:
            self._animation.stop()
            self._animation.start()
            self._set_progress(0.0)

    def minimumSizeHint(self) -> QSize:
        return QSize(24, 24)

    def _set_progress(self, progress: float) -> None:
        self.progress = progress
        self.update()

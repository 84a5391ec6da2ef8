"""Spreads the rasterization of a new screen's sprites over several frames, so that input is not blocked."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

_BUDGET_SECONDS = 0.02  # per frame
_MAX_DEFERRED_FRAMES = 12  # guarantees an end, even if the pixmap cache cannot hold a whole frame
_RETRY_DELAY_MS = 1  # a timer of 0 may fire before pending input

_active_budget: "RenderBudget | None" = None


class RenderBudget(QObject):
    """Limits the rasterization time in each update of `window`. An expose event and a grab have no limit."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.remaining_seconds = 0.0
        self.has_deferred = False
        self._deferred_frame_count = 0
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        global _active_budget
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        self.remaining_seconds, self.has_deferred = _BUDGET_SECONDS, False
        _active_budget = self if self._deferred_frame_count < _MAX_DEFERRED_FRAMES else None
        try:
            window.event(event)
        finally:
            _active_budget = None
        self._deferred_frame_count = self._deferred_frame_count + 1 if self.has_deferred else 0
        return True


def render_or_defer(render: Callable[[], QPixmap], painter: QPainter, rect: QRectF) -> QPixmap | None:
    """Return `render()` or, if the budget is spent and `painter` paints a widget, schedule a repaint of `rect`."""
    if not _active_budget:
        return render()
    if _active_budget.remaining_seconds < 0 and isinstance(widget := painter.device(), QWidget):
        _active_budget.has_deferred = True
        widget_rect = painter.transform().mapRect(rect).toAlignedRect().adjusted(-1, -1, 1, 1)
        QTimer.singleShot(_RETRY_DELAY_MS, widget, partial(widget.update, widget_rect))
        return None
    start_time = time.perf_counter()
    pixmap = render()
    _active_budget.remaining_seconds -= time.perf_counter() - start_time
    return pixmap

"""macOS workarounds for moving the pointer and hiding a full-screen window. Other platforms use the plain Qt calls."""

import ctypes
import sys
from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QCursor, QScreen
from PySide6.QtWidgets import QWidget

FULL_SCREEN_EXIT_MS = 1000  # Qt does not signal the end of the macOS exit animation
_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"


class _CGPoint(ctypes.Structure):
    _fields_ = (("x", ctypes.c_double), ("y", ctypes.c_double))


def move_pointer(screen: QScreen, point: QPoint) -> None:
    """Move the pointer to `point`. On macOS this avoids `QCursor.setPos`, which triggers an accessibility permission
    prompt.
    """
    if sys.platform == "darwin":
        graphics = ctypes.CDLL(_CORE_GRAPHICS)
        graphics.CGWarpMouseCursorPosition(_CGPoint(point.x(), point.y()))
        graphics.CGAssociateMouseAndMouseCursorPosition(1)  # otherwise mouse input is suppressed for 0.25 s
    else:
        QCursor.setPos(screen, point)


def hide_after_leaving_full_screen(window: QWidget, hide: Callable[[], None]) -> None:
    """Call `hide`. On macOS, first leave full screen and wait, because otherwise an empty black Space remains."""
    if sys.platform == "darwin" and window.isFullScreen():
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowFullScreen)
        QTimer.singleShot(FULL_SCREEN_EXIT_MS, window, hide)
    else:
        hide()

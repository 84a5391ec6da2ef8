"""Input simulator that sends events at the `QWindow` level, so that they pass the input filter as real input does."""

import asyncio

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QCursor, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ghosthouse.ui.shared.input.dispatcher import InputDispatcher
from tests.support.widgets import process_pending_events

KEY_REPEAT_PATTERNS = ("double", "triple", "held", "held on X11")
CLICK_REPEAT_PATTERNS = ("double", "triple", "shaky")
_LEFT_BUTTON, _NO_MODIFIER = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_REPEAT_INTERVAL_MS = 200  # between two presses of a double gesture


class InputSimulator:
    """Sends key presses and clicks on a simulated clock.

    Each gesture starts `pause_ms` after the previous one. `repeat_pattern` doubles, triples or holds it, and
    `after_event` is called after every event.
    """

    def __init__(self, window, install_filter=True):
        self.window = window
        self.now_ms = 0
        self.after_event = lambda: None
        self._input_filter = InputDispatcher(QApplication.instance(), lambda _: self.now_ms) if install_filter else None

    def close(self):
        if self._input_filter:
            self._input_filter.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    async def press_key(self, name, repeat_pattern="", pause_ms=1000):
        """Press and release the key `name`, in `QKeySequence` notation such as "Return", "P" or "Ctrl+Z"."""
        combination = QKeySequence(name)[0]
        self.now_ms += pause_ms
        await self._send_key_event(combination, is_press=True)
        if repeat_pattern.startswith("held"):
            for index, interval_ms in enumerate((500, 30, 30, 30)):
                self.now_ms += interval_ms
                # On X11 a release precedes each auto-repeat, and under load neither event has the auto-repeat flag.
                is_flagged = repeat_pattern == "held" or (repeat_pattern == "held with gaps" and index % 2 == 0)
                if not is_flagged:
                    await self._send_key_event(combination, is_press=False)
                await self._send_key_event(combination, is_press=True, is_auto_repeat=is_flagged)
        for _ in range({"double": 1, "triple": 2}.get(repeat_pattern, 0)):
            self.now_ms += _REPEAT_INTERVAL_MS // 2
            await self._send_key_event(combination, is_press=False)
            self.now_ms += _REPEAT_INTERVAL_MS // 2
            await self._send_key_event(combination, is_press=True)
        self.now_ms += 30
        await self._send_key_event(combination, is_press=False)

    async def click(self, widget, point=None, repeat_pattern="", pause_ms=1000, button=_LEFT_BUTTON):
        """Click `point` in `widget`, by default its center. Repeated clicks go to whichever widget is then under the
        pointer.
        """
        point = widget.mapToGlobal(point or widget.rect().center())
        self.now_ms += pause_ms
        for index in range({"": 1, "triple": 3}.get(repeat_pattern, 2)):
            self.now_ms += _REPEAT_INTERVAL_MS * bool(index)
            point += QPoint(7, -6) * (index * (repeat_pattern == "shaky"))
            QCursor.setPos(point)
            for send_event in (QTest.mousePress, QTest.mouseRelease):
                top_window = QApplication.activePopupWidget() or await self._activate_top_window()
                if not top_window.rect().contains(top_window.mapFromGlobal(point)):
                    continue  # the point is on a window blocked by a modal dialog, or outside all windows
                # QTest's default delay between clicks is 500 ms, too long for Qt to detect a double click.
                delay_ms = 1 if index or send_event is QTest.mouseRelease else 600
                await self._run_outside_task(
                    send_event,
                    top_window.windowHandle(),
                    button,
                    _NO_MODIFIER,
                    top_window.mapFromGlobal(point),
                    delay_ms,
                )

    async def _send_key_event(self, combination, is_press, is_auto_repeat=False):
        key, modifiers = combination.key(), combination.keyboardModifiers()
        text = chr(key).lower() if key < 0x7F and modifiers == _NO_MODIFIER else ""
        top_window = await self._activate_top_window()
        await self._run_outside_task(
            QTest.simulateEvent, top_window.windowHandle(), is_press, key, modifiers, text, is_auto_repeat
        )

    async def _activate_top_window(self):
        top_window = QApplication.activeModalWidget() or self.window
        if QApplication.activeWindow() is not top_window:
            top_window.activateWindow()  # the offscreen platform has no window manager
            await process_pending_events()
        return top_window

    async def _run_outside_task(self, send_event, *arguments):
        """Call `send_event` from a loop callback, because QTest runs the event loop and other tasks may resume
        meanwhile.
        """
        done = asyncio.Event()
        asyncio.get_running_loop().call_soon(lambda: (send_event(*arguments), done.set()))
        await done.wait()
        for _ in range(3):
            await asyncio.sleep(0)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.after_event()
        await self._activate_top_window()

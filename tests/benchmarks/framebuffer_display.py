"""Virtual display with a memory-mapped framebuffer and XTest input, for measurements at microsecond resolution."""

import ctypes
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.e2e.driver import VirtualDisplay


class FramebufferDisplay(VirtualDisplay):
    def __init__(self, width, height):
        self._framebuffer_directory = tempfile.TemporaryDirectory(dir="/dev/shm")
        super().__init__(width, height, "-fbdir", self._framebuffer_directory.name)
        framebuffer_path = Path(self._framebuffer_directory.name, "Xvfb_screen0")
        header_size = framebuffer_path.stat().st_size - 4 * width * height
        self.pixels = np.memmap(framebuffer_path, np.uint32, "r", header_size, (height, width))
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._connection = ctypes.c_void_p(self._x11.XOpenDisplay(self.name.encode()))
        self.run_xdotool("mousemove", 0, 0)

    def sample_pixels(self):
        return np.array(self.pixels[4::12, 4::12])

    def measure_paint_time(self, start, duration_seconds=2.0):
        """Call `start()`. Return its result and the seconds until 90% of the changed pixels have their final value."""
        initial_frame, frames, start_time = self.sample_pixels(), [], time.perf_counter()
        start_result = start()
        while time.perf_counter() - start_time < duration_seconds:
            time.sleep(0.002)
            frames.append((self.sample_pixels(), time.perf_counter() - start_time))
        final_frame = frames[-1][0]
        changed_mask = final_frame != initial_frame
        assert changed_mask.mean() > 0.05, "no window appeared: at most 5% of the pixels changed"
        return start_result, next(
            elapsed_seconds for frame, elapsed_seconds in frames if (frame == final_frame)[changed_mask].mean() > 0.9
        )

    def measure_click_latency(self):
        """Return the seconds from a mouse press at the current pointer position to the first pixel change."""
        initial_frame, start_time = self.sample_pixels(), time.perf_counter()
        self._send_button_event(is_press=True)
        while np.array_equal(self.sample_pixels(), initial_frame):
            assert time.perf_counter() - start_time < 2, "no pixel changed within 2 s of the click"
            time.sleep(0.0002)
        elapsed_seconds = time.perf_counter() - start_time
        self._send_button_event(is_press=False)
        return elapsed_seconds

    def _send_button_event(self, is_press):
        self._xtest.XTestFakeButtonEvent(self._connection, 1, is_press, ctypes.c_ulong(0))
        self._x11.XFlush(self._connection)

    def close(self):
        self._x11.XCloseDisplay(self._connection)
        super().close()
        self._framebuffer_directory.cleanup()

"""Driver that runs the real program on a virtual X display and sends it real input events.

Set GHOSTHOUSE_PROGRAM to the path of a built executable to test it instead of the source tree.
"""

import math
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

REQUIRED_TOOLS = ("Xvfb", "openbox", "xdotool")
PROJECT_ROOT = Path(__file__).parents[2]
_IGNORED_OUTPUT_PREFIX = "qt.accessibility.atspi: AtSpiAdaptor::app"  # logged when a screen reader first connects to Qt
_CONFIRM_KEYS = ("Return", "space")
_REPEATABLE_KEYS = ("Left", "Right", "Up", "Down", "Tab", "ctrl+z", "ctrl+y", "plus", "minus")
_KEY_INTERVAL_SECONDS = 0.42  # min interval at which the input filter accepts a second key press
_CLICK_INTERVAL_SECONDS = 0.72  # the same for clicks at one point; longer, as the first may change the screen


def require_tools(*tools):
    """Skip the test if any of `tools` is not on PATH. In CI, fail it instead."""
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


def get_program_command():
    built_program = os.environ.get("GHOSTHOUSE_PROGRAM")
    return [built_program] if built_program else [sys.executable, "-m", "ghosthouse"]


def build_environment(data_directory, **extra_variables):
    excluded_prefixes = ("QT_", "LC_", "LANG", "WAYLAND_DISPLAY", "DISPLAY", "PYTHONPATH", "SESSION_MANAGER", "DBUS_")
    inherited_variables = {name: value for name, value in os.environ.items() if not name.startswith(excluded_prefixes)}
    source_variables = {} if os.environ.get("GHOSTHOUSE_PROGRAM") else {"PYTHONPATH": str(PROJECT_ROOT)}
    return {
        **inherited_variables,
        **source_variables,
        "LANG": "C.UTF-8",
        "GHOSTHOUSE_HOME": str(data_directory),
        **extra_variables,
    }


def wait_for(condition, description="the condition", timeout_seconds=20):
    """Poll `condition` and return its first truthy result. Raise `AssertionError` after `timeout_seconds`.

    `description`, a string or a callable that returns one, is used in the error message.
    """
    deadline = time.monotonic() + timeout_seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, (
            f"timed out waiting for {description() if callable(description) else description}"
        )
        time.sleep(0.02)
    return result


class VirtualDisplay:
    """Xvfb server with the Openbox window manager."""

    def __init__(self, width=1400, height=900, *options):
        read_fd, write_fd = os.pipe()
        discard_output = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        screen_options = ["-screen", "0", f"{width}x{height}x24", "-dpi", "96"]
        # Without -noreset the server restarts whenever xdotool disconnects.
        command = ["Xvfb", "-displayfd", str(write_fd), *screen_options, "-noreset", "-nolisten", "tcp", *options]
        self._processes = [subprocess.Popen(command, pass_fds=[write_fd], **discard_output)]
        os.close(write_fd)
        with os.fdopen(read_fd) as display_pipe:
            self.name = ":" + display_pipe.readline().strip()
        self._environment = {**os.environ, "DISPLAY": self.name, "LANG": "C.UTF-8"}
        window_manager_command = ["openbox", "--sm-disable", "--config-file", Path(__file__).with_name("openbox.xml")]
        self._processes.append(subprocess.Popen(window_manager_command, env=self._environment, **discard_output))
        wait_for(lambda: self.run_xdotool("get_num_desktops"), "the window manager")

    def run_xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout.strip()

    @contextmanager
    def use_keyboard_layout(self, *layout):
        require_tools("setxkbmap")
        self.run_xdotool("key", "shift")  # X forgets the layout when the first key of a new keyboard is pressed
        subprocess.run(["setxkbmap", "-display", self.name, *layout], check=True)
        try:
            yield
        finally:
            subprocess.run(["setxkbmap", "-display", self.name, "us", ""], check=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.wait()


@contextmanager
def start_session_bus(display, runtime_directory):
    """Start a private D-Bus session and yield its environment variables. On exit, terminate its process group."""
    variables = build_environment(
        runtime_directory, DISPLAY=display.name, XDG_RUNTIME_DIR=str(runtime_directory), GSETTINGS_BACKEND="memory"
    )
    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    output_options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, env=variables, start_new_session=True, **output_options) as bus:
        try:
            yield {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip()}
        finally:
            os.killpg(bus.pid, signal.SIGTERM)


class AppProcess:
    """Ghosthouse subprocess whose working directory is outside the project. Coordinates are relative to the active
    window.
    """

    def __init__(self, display, data_directory, *arguments, wait=True, **variables):
        self.display = display
        self.data_directory = Path(data_directory)
        self._output_file = tempfile.TemporaryFile()  # noqa: SIM115
        self._error_lines = []
        self._last_gesture = ("", 0)
        self.process = subprocess.Popen(
            [*get_program_command(), *map(str, arguments)],
            env=build_environment(data_directory, DISPLAY=display.name, **variables),
            cwd=tempfile.gettempdir(),
            stdin=subprocess.DEVNULL,
            stdout=self._output_file,
            stderr=self._output_file,
        )
        self.window = (
            wait_for(self._find_active_app_window, lambda: f"a window: {self.get_error_output()}") if wait else None
        )

    def _find_active_app_window(self):
        assert self.process.poll() is None, f"the process exited: {self.get_error_output()}"
        window = self.display.run_xdotool("getactivewindow")
        # The active window id may be stale from a killed process, and reused by a window that is not yet mapped.
        is_focused = window and window == self.display.run_xdotool("getwindowfocus", "-f")
        return is_focused and self.display.run_xdotool("getwindowpid", window) == str(self.process.pid) and window

    def get_title(self):
        """Return the title of the active window, which may be a dialog."""
        return self.display.run_xdotool("getactivewindow", "getwindowname")

    def wait_for_title(self, substring):
        wait_for(lambda: substring in self.get_title(), lambda: f"{substring!r} in the title {self.get_title()!r}")

    def press_keys(self, *keys):
        for key in keys:
            self._wait_for_debounce(key)
            self.display.run_xdotool("key", key)
            self._last_gesture = (key, time.monotonic())

    def _wait_for_debounce(self, gesture):
        """Sleep until the input filter would no longer drop `gesture`, a key name or a point, as a repeat of the last
        one.
        """
        last_gesture, last_time = self._last_gesture
        if isinstance(gesture, tuple):
            is_repeat = isinstance(last_gesture, tuple) and math.dist(last_gesture, gesture) < 40
        else:
            is_repeat = gesture == last_gesture or (
                gesture in _CONFIRM_KEYS and (last_gesture in _CONFIRM_KEYS or isinstance(last_gesture, tuple))
            )
        if is_repeat and gesture not in _REPEATABLE_KEYS:
            interval_seconds = _CLICK_INTERVAL_SECONDS if isinstance(gesture, tuple) else _KEY_INTERVAL_SECONDS
            time.sleep(max(0, last_time + interval_seconds - time.monotonic()))

    def type_text(self, text):
        self.display.run_xdotool("type", "--", text)

    def get_window_rect(self):
        """Return `(left, top, width, height)` of the active window in screen coordinates."""
        window = self.display.run_xdotool("getactivewindow")
        size = dict(
            line.split("=") for line in self.display.run_xdotool("getwindowgeometry", "--shell", window).split()
        )
        # getwindowgeometry adds the frame offset twice, so derive the origin from a window-relative pointer move.
        pointer_position = dict(
            line.split("=") for line in self.display.run_xdotool("getmouselocation", "--shell").split()
        )
        origin_output = self.display.run_xdotool("mousemove", "--window", window, 0, 0, "getmouselocation", "--shell")
        self.display.run_xdotool("mousemove", pointer_position["X"], pointer_position["Y"])
        origin = dict(line.split("=") for line in origin_output.split())
        return int(origin["X"]), int(origin["Y"]), int(size["WIDTH"]), int(size["HEIGHT"])

    def move_pointer(self, x, y, *chained_commands):
        self.display.run_xdotool(
            "getactivewindow", "mousemove", "--window", "%1", round(x), round(y), *chained_commands
        )

    def click(self, x, y):
        self._wait_for_debounce((x, y))
        self.move_pointer(x, y, "click", "--delay", 0, 1)
        self._last_gesture = ((x, y), time.monotonic())

    def drag(self, start, end):
        self._wait_for_debounce(tuple(start))
        self.move_pointer(*start, "mousedown", 1)
        self._last_gesture = (tuple(start), time.monotonic())
        self.move_pointer((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        self.move_pointer(*end, "mouseup", 1)

    def resize(self, width, height):
        self.display.run_xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        wait_for(lambda: self.get_window_rect()[2:] == (width, height), "the new size")

    def take_screenshot(self, path=None):
        """Return an image of the active window once it is painted and stable. Save it to `path` if given."""
        left, top, width, height = self.get_window_rect()

        def grab_window():
            return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.display.name)

        wait_for(lambda: grab_window().getcolors(maxcolors=16) is None, "the first paint")
        screenshots = []
        while len(screenshots) < 3 or (screenshots[-1] != screenshots[-3] and len(screenshots) < 30):
            time.sleep(0.08)
            screenshots.append(grab_window())
        if path:
            screenshots[-1].save(path)
        return screenshots[-1]

    def wait_for_stable_screenshot(self):
        """Return a screenshot once the window is unchanged for 1.1 seconds, which implies that no countdown is
        running.
        """

        def grab_if_unchanged():
            before = self.take_screenshot()
            time.sleep(1.1)
            return self.take_screenshot() == before and before

        return wait_for(grab_if_unchanged, "a stable window image")

    def kill(self, signal_number=None):
        """Send `signal_number`, by default SIGKILL, to the process. Wait for it to exit and return its exit status."""
        self.process.send_signal(signal_number or signal.SIGKILL)  # Windows imports this module, and has no SIGKILL
        exit_status = self.process.wait(30)
        self.get_error_output()
        self._output_file.close()
        return exit_status

    def get_error_output(self):
        """Return the non-empty lines that the process wrote to standard output and error, except known harmless
        ones.
        """
        if not self._output_file.closed:
            # Pread, because a seek would move the write offset shared with the process.
            descriptor = self._output_file.fileno()
            lines = os.pread(descriptor, os.fstat(descriptor).st_size, 0).decode(errors="replace").splitlines()
            self._error_lines = [line for line in lines if line and not line.startswith(_IGNORED_OUTPUT_PREFIX)]
        return self._error_lines

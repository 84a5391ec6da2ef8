"""Two-screen mode, with the laptop and the TV simulated as two RandR monitors of one X server."""

import os
import subprocess

import pytest

from tests.e2e.boo_who_driver import skip_briefing, skip_changeover
from tests.e2e.driver import AppProcess, VirtualDisplay, require_tools, wait_for

pytestmark = pytest.mark.slow

SECRET_TITLE = "For ghosts only"
HUNTERS_TITLE = "The hunters’ screen"
LAPTOP_WIDTH = 1440


class DualMonitorSetup:
    def __init__(self, display, home):
        self.display = display
        self.run_xrandr("--setmonitor", "LAPTOP", f"{LAPTOP_WIDTH}/340x800/200+0+0", "screen")
        self.app = AppProcess(display, home, "boo-who")

    def run_xrandr(self, *arguments):
        subprocess.run(["xrandr", *arguments], env={**os.environ, "DISPLAY": self.display.name}, capture_output=True)

    def connect_tv_and_wait(self):
        self.connect_tv()
        self.wait_for_tv()

    def connect_tv(self):
        self.run_xrandr("--setmonitor", "TV", f"1280/600x720/340+{LAPTOP_WIDTH}+0", "none")

    def wait_for_tv(self):
        wait_for(lambda: self.is_on_tv(HUNTERS_TITLE), "the hunters' window on the TV")
        self.app.wait_for_stable_screenshot()

    def find_window(self, title):
        windows = self.display.run_xdotool("search", "--onlyvisible", "--pid", self.app.process.pid).split()
        return next((window for window in windows if title in self.display.run_xdotool("getwindowname", window)), "")

    def is_on_tv(self, title):
        geometry = self.display.run_xdotool("getwindowgeometry", "--shell", self.find_window(title) or "0").split()
        return bool(geometry) and int(dict(line.split("=") for line in geometry)["X"]) >= LAPTOP_WIDTH

    def request_deal(self, title):
        self.app.wait_for_title("Hunter, do not turn round!")
        self.app.press_keys("Tab", "Return")
        self.app.wait_for_title(title)


@pytest.fixture
def monitors(display, data_directory):
    require_tools("xrandr")
    with VirtualDisplay(LAPTOP_WIDTH + 1280, 800) as wide_display:
        monitors = DualMonitorSetup(wide_display, data_directory)
        monitors.app.wait_for_title("Ways to play")
        monitors.app.press_keys("Return")
        monitors.app.wait_for_title("Who is playing?")
        monitors.connect_tv()
        monitors.app.wait_for_stable_screenshot()
        monitors.app.click(200, 685)  # the "Use the TV" button
        monitors.wait_for_tv()
        monitors.app.press_keys("3", "Return")
        skip_briefing(monitors.app)
        skip_changeover(monitors.app)
        yield monitors
        monitors.app.kill()
    assert monitors.app.get_error_output() == []


def test_secret_is_covered_on_move_or_tv_removal_without_repeating_mirror_check(monitors):
    monitors.request_deal("Is this message on the TV?")
    monitors.app.press_keys("Tab", "Return")
    monitors.app.wait_for_title(SECRET_TITLE)
    monitors.display.run_xdotool("getactivewindow", "windowmove", 300, 40)
    monitors.app.wait_for_title("Hunter, do not turn round!")
    monitors.display.run_xdotool("getactivewindow", "windowmove", 40, 40)
    monitors.app.wait_for_stable_screenshot()
    monitors.request_deal(SECRET_TITLE)

    monitors.run_xrandr("--delmonitor", "TV")
    wait_for(
        lambda: not monitors.find_window(HUNTERS_TITLE) and not monitors.find_window(SECRET_TITLE),
        "both windows to close",
    )
    monitors.connect_tv_and_wait()
    monitors.request_deal(SECRET_TITLE)


def test_swapping_screens_repeats_mirror_check(monitors):
    monitors.request_deal("Is this message on the TV?")
    monitors.app.press_keys("Tab", "Return")
    monitors.app.wait_for_title(SECRET_TITLE)
    monitors.app.press_keys("Escape")
    monitors.app.wait_for_title("Hunter, do not turn round!")
    monitors.app.click(540, 50)  # the "Swap screens" button
    wait_for(lambda: monitors.is_on_tv("do not turn round") and monitors.find_window(HUNTERS_TITLE), "the swap")
    monitors.app.wait_for_stable_screenshot()
    assert not monitors.is_on_tv(HUNTERS_TITLE)
    monitors.request_deal("Is this message on the TV?")


def test_secret_is_covered_during_window_drag(monitors):
    monitors.request_deal("Is this message on the TV?")
    monitors.app.press_keys("Tab", "Return")
    monitors.app.wait_for_title(SECRET_TITLE)
    monitors.app.move_pointer(300, -10, "mousedown", 1)
    for _ in range(3):
        monitors.display.run_xdotool("mousemove_relative", 10, 0, "sleep", 0.1)
    wait_for(lambda: not monitors.find_window(SECRET_TITLE), "the secret window to close")

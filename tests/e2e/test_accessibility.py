"""The real program with an AT-SPI bus, a non-English system language, and a scaled display."""

import os
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.e2e.board_driver import BoardDriver, load_saved_moves
from tests.e2e.driver import build_environment, start_session_bus, wait_for
from tests.support.closest_ghost import SAMPLE_MOVES

pytestmark = pytest.mark.slow

READER_COMMAND = ["/usr/bin/python3", str(Path(__file__).with_name("screen_reader.py"))]


class ScreenReaderClient:
    """Enables accessibility on a D-Bus session and logs the announcements that AT-SPI delivers."""

    def __init__(self, display, bus_variables, log_path):
        self.bus_variables, self._log_path = bus_variables, log_path
        self._variables = build_environment(log_path.parent, DISPLAY=display.name, **bus_variables)
        enable_arguments = "/org/a11y/bus org.freedesktop.DBus.Properties.Set string:org.a11y.Status"
        enable_arguments += " string:ScreenReaderEnabled variant:boolean:true"
        command = ["dbus-send", "--print-reply", "--dest=org.a11y.Bus", *enable_arguments.split()]
        subprocess.run(command, env=self._variables, capture_output=True, check=True)
        with log_path.open("w") as log_file:
            self._listener = subprocess.Popen([*READER_COMMAND, "listen"], env=self._variables, stdout=log_file)
        self.wait_for_announcement("listening")

    def wait_for_announcement(self, text):
        wait_for(lambda: text in self._log_path.read_text(), lambda: f"{text!r} in {self._log_path.read_text()!r}")

    def read_tree(self):
        return subprocess.run([*READER_COMMAND, "tree"], env=self._variables, capture_output=True, text=True).stdout

    def close(self):
        self._listener.kill()
        self._listener.wait()


@pytest.fixture
def screen_reader(display, tmp_path):
    if subprocess.run(f"{READER_COMMAND[0]} -c 'import pyatspi'", shell=True, capture_output=True).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs python3-pyatspi and at-spi2-core")
    with (
        start_session_bus(display, tmp_path) as bus_variables,
        closing(ScreenReaderClient(display, bus_variables, tmp_path / "heard.txt")) as screen_reader,
    ):
        yield screen_reader


def test_screen_reader_receives_board_contents_and_move_announcements(screen_reader, launch_app):
    app = launch_app("closest-ghost", **screen_reader.bus_variables)
    wait_for(lambda: "push button: a3, ghost, candy" in screen_reader.read_tree(), screen_reader.read_tree)
    app.type_text("d2b1c2")
    screen_reader.wait_for_announcement(
        "Witch walks from b2 to b1. The ghost goes from d2 to c2. Cat, walk to a glowing square"
    )
    tree = screen_reader.read_tree()
    assert "b1, Witch, arrows to b2 c1 b3 a1" in tree
    assert "e1, candy, can be chosen" in tree
    app.press_keys("Up", "Right", "Right", "Return")  # from e2 by f3 off the board, to the button Moves
    wait_for(lambda: "list item: 2. Witch walks from b2 to b1." in screen_reader.read_tree(), screen_reader.read_tree)


def test_screen_reader_receives_timer_warnings(screen_reader, launch_app):
    app = launch_app("boo-who", "--timer", "65s", **screen_reader.bus_variables)
    screen_reader.wait_for_announcement("Less than one minute left!")
    assert "Time left: " in screen_reader.read_tree()
    app.kill()
    launch_app("boo-who", "--timer", "3s", **screen_reader.bus_variables)
    screen_reader.wait_for_announcement("Time is up!")


def test_launch_without_language_setting_uses_system_language(launch_app):
    app = launch_app("closest-ghost", LANGUAGE="de_AT")
    app.wait_for_title("Katze, setz")


def test_board_clicks_on_scaled_display_play_expected_moves(launch_app, data_directory):
    board = BoardDriver(launch_app("closest-ghost", QT_SCALE_FACTOR="1.5"))
    for move in SAMPLE_MOVES[:3]:
        board.play_move(move)
    assert load_saved_moves(data_directory) == SAMPLE_MOVES[:3]

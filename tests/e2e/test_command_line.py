"""Command-line behavior of the real program."""

import subprocess
import sys
from pathlib import Path

import pytest

from ghosthouse import __version__
from tests.e2e.driver import build_environment, get_program_command
from tests.support.closest_ghost import SAMPLE_FINAL_POSITION, SAMPLE_RECORD

pytestmark = pytest.mark.slow

HOUSE_TOML = (Path(__file__).parents[1] / "samples" / "house-v1.toml").read_text(encoding="utf-8")


@pytest.fixture
def run_command(data_directory, tmp_path):
    def run_command(*arguments):
        process = subprocess.run(
            [*get_program_command(), *arguments],
            env=build_environment(data_directory),
            cwd=tmp_path,
            capture_output=True,
        )
        return process.returncode, (process.stdout + process.stderr).decode()

    return run_command


@pytest.mark.parametrize(
    ("file_name", "text", "expected_status", "expected_output"),
    [
        ("a.ghost", SAMPLE_RECORD, 0, f"19 moves, Right has won.\n{SAMPLE_FINAL_POSITION}\n"),
        ("a.ghost", "@d2\nb2a2/a3b3", 1, "Line 2, move 2 (b2a2/a3b3): No arrow points that way."),
        ("a.toml", HOUSE_TOML, 0, "a Boo Who? house"),
        ("a.toml.txt", HOUSE_TOML, 0, "a Boo Who? house"),
        ("a.toml", '\nname = "Mill', 1, "Line 2: "),
    ],
    ids=["record", "bad record", "house", "house from Notepad", "bad house"],
)
def test_check_command_reports_result_without_creating_data_directory(
    run_command, tmp_path, data_directory, file_name, text, expected_status, expected_output
):
    (tmp_path / file_name).write_text(text, encoding="utf-8")
    result = run_command("check", file_name)
    assert (result[0], expected_output in result[1], data_directory.exists()) == (expected_status, True, False)


@pytest.mark.parametrize(
    ("arguments", "expected_status", "expected_output"),
    [
        (["--version"], 0, f"ghosthouse {__version__}"),
        (["--help"], 0, "boo-who --timer"),
        (["check", "absent.ghost"], 1, "no such file"),
        (["check"], 2, "one file"),
        (["boo-who", "--timer", "soon"], 2, "“soon” is not a time"),
        (["closest-ghost", "--timer", "20"], 2, "goes with boo-who"),
    ],
)
def test_command_line_arguments_give_expected_status_and_output(
    run_command, arguments, expected_status, expected_output
):
    result = run_command(*arguments)
    assert (result[0], expected_output in result[1]) == (expected_status, True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_launch_without_display_exits_with_error(run_command):
    exit_status, output = run_command()
    assert (exit_status, "needs a display" in output) == (1, True)


def test_launch_with_foreign_qt_api_variable_starts_normally(launch_app):
    launch_app("boo-who", "--timer", "5:00", QT_API="pyqt5").wait_for_title("4:5")

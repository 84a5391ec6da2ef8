"""`ghosthouse export` in the real program, with no display."""

import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from ghosthouse.games.closest_ghost.record import format_record
from tests.e2e.driver import build_environment, get_program_command
from tests.support.closest_ghost import REPEATABLE_MOVES, SAMPLE_MOVES, SAMPLE_RECORD, create_game_from_moves

pytestmark = pytest.mark.slow

HOUSE_TOML = (Path(__file__).parents[1] / "samples" / "house-v1.toml").read_text(encoding="utf-8")
LONG_RECORD = format_record(create_game_from_moves(["@c2", *(REPEATABLE_MOVES * 200)[:200]]))
BANNER_CENTER_RECT = (420, 215, 600, 245)  # on Right's tile, in pixels


@pytest.fixture
def run_export(data_directory, tmp_path):
    def run_export(record_text, output_name, input_name="game.ghost"):
        (tmp_path / input_name).write_text(record_text, encoding="utf-8")
        return subprocess.run(
            [*get_program_command(), "export", input_name, output_name],
            env=build_environment(data_directory, QT_QPA_PLATFORMTHEME="gtk3"),
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )

    return run_export


def get_gold_fraction(frame):
    colors = frame.crop(BANNER_CENTER_RECT).getcolors()
    gold_count = sum(count for count, (red, green, blue) in colors if red > 220 and 170 < green < 215 and blue < 110)
    return gold_count / sum(count for count, _ in colors)


def test_export_of_won_game_writes_animation_ending_on_winner_banner(run_export, tmp_path, data_directory):
    process = run_export(SAMPLE_RECORD, "game.gif")
    assert (process.returncode, process.stdout, process.stderr, data_directory.exists()) == (0, "", "", False)
    with Image.open(tmp_path / "game.gif") as animation:
        gold_fractions = [get_gold_fraction(frame.convert("RGB")) for frame in ImageSequence.Iterator(animation)]
        assert animation.info["duration"] >= 3000
    assert len(gold_fractions) > 5 * len(SAMPLE_MOVES)
    assert gold_fractions[0] < 0.1
    assert 0.5 < gold_fractions[-1] < 0.95  # the remainder is the banner's text
    assert (tmp_path / "game.gif").stat().st_size < 5_000_000


@pytest.mark.parametrize(
    ("record_text", "output_name", "expected_error"),
    [
        ("@d2\nb2a2/a3b3", "game.gif", "game.ghost: Line 2, move 2 (b2a2/a3b3): No arrow points that way."),
        (LONG_RECORD, "game.gif", "The limit is 200 turns."),
        ("@d2", "game.ghost", "must end in .gif"),
        ("@d2", "absent/game.gif", "game.gif: "),
    ],
    ids=["illegal move", "too many turns", "output is the record", "missing directory"],
)
def test_export_with_invalid_input_exits_with_error_and_writes_nothing(
    run_export, tmp_path, record_text, output_name, expected_error
):
    process = run_export(record_text, output_name)
    assert (process.returncode, len(process.stderr.splitlines())) == (1, 1)
    assert expected_error in process.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["game.ghost"]
    assert (tmp_path / "game.ghost").read_text(encoding="utf-8") == record_text


def test_export_of_house_exits_with_error(run_export):
    process = run_export(HOUSE_TOML, "game.gif", input_name="house.toml")
    assert (process.returncode, "only a game record can be exported" in process.stderr) == (1, True)

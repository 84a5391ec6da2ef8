import contextlib
import itertools
import signal
import sqlite3
import subprocess

import psutil
import pytest

from ghosthouse.games.closest_ghost.board import Side
from tests.e2e.board_driver import BoardDriver, load_saved_game, load_saved_moves
from tests.e2e.driver import build_environment, get_program_command, wait_for
from tests.support.closest_ghost import SAMPLE_FINAL_POSITION, SAMPLE_MOVES, SAMPLE_RECORD

pytestmark = pytest.mark.slow


def test_sample_game_from_first_launch_ends_in_win_then_rematch(launch_app, data_directory):
    app = launch_app()
    app.press_keys("Return")
    app.wait_for_title("New game")
    app.press_keys("Return")
    app.wait_for_title("Cat, place the third ghost")
    board = BoardDriver(app)
    for move, input_method in zip(SAMPLE_MOVES, itertools.cycle(("mouse", "mouse", "drag", "typing", "drag"))):
        board.play_move(move, input_method)
    app.wait_for_title("Cat wins!")
    command = [*get_program_command(), "check", data_directory / "closest-ghost.ghost"]
    check_result = subprocess.run(
        command, env=build_environment(data_directory), capture_output=True, text=True, check=True
    )
    assert check_result.stdout.splitlines()[-1] == SAMPLE_FINAL_POSITION
    app.press_keys("Return")  # Rematch has the focus
    app.wait_for_title("Witch, place the third ghost")
    assert (load_saved_game(data_directory).setup.first, load_saved_game(data_directory).score) == (Side.RIGHT, (0, 1))
    app.press_keys("ctrl+q")
    assert app.process.wait(30) == 0


def test_sprite_cache_file_is_not_rewritten_after_first_frame(launch_app, data_directory):
    app = launch_app()
    wait_for((data_directory / "first-frame.cache").exists)
    cache_bytes = (data_directory / "first-frame.cache").read_bytes()
    app.press_keys("Return")
    app.wait_for_title("New game")
    assert app.kill(signal.SIGTERM) == 0
    assert (data_directory / "first-frame.cache").read_bytes() == cache_bytes


@pytest.mark.parametrize("signal_number", [signal.SIGKILL, signal.SIGTERM])
def test_relaunch_after_process_kill_restores_game_and_undo_history(launch_app, data_directory, signal_number):
    app = launch_app("closest-ghost")
    board = BoardDriver(app)
    for move in SAMPLE_MOVES[:4]:
        board.play_move(move, "typing")
    assert app.kill(signal_number) == (0 if signal_number == signal.SIGTERM else -signal_number)
    app = launch_app("closest-ghost")
    app.wait_for_title("Cat, walk")
    app.press_keys("ctrl+z", "ctrl+z")
    wait_for(lambda: load_saved_moves(data_directory) == SAMPLE_MOVES[:2])
    app.press_keys("ctrl+y")
    wait_for(lambda: load_saved_moves(data_directory) == SAMPLE_MOVES[:3])


def test_second_launch_forwards_file_to_running_instance(launch_app, data_directory, tmp_path):
    first_app = launch_app("closest-ghost")
    BoardDriver(first_app).play_move("@c2")
    first_app.display.run_xdotool("windowminimize", "--sync", first_app.window)
    record_path = tmp_path / "Zoë’s best game.ghost"
    record_path.write_text(SAMPLE_RECORD, encoding="utf-16")
    assert launch_app(record_path, wait=False).process.wait(30) == 0
    first_app.wait_for_title("Cat wins!")
    assert first_app.display.run_xdotool("getactivewindow") == first_app.window
    with contextlib.closing(sqlite3.connect(data_directory / "ghosthouse.db")) as connection:
        records = connection.execute("SELECT record FROM games ORDER BY played_at").fetchall()
    assert [record.split()[-1] for (record,) in records] == ["@c2", SAMPLE_MOVES[-1]]

    record_path.write_text("@d2\nb2a2/a3b3\n")
    assert launch_app(record_path, wait=False).process.wait(30) == 0
    first_app.wait_for_title("That file will not open")
    assert load_saved_moves(data_directory) == SAMPLE_MOVES


def test_engine_process_that_served_move_and_hint_exits_with_killed_app(launch_app, data_directory, tmp_path):
    record_path = tmp_path / "against.ghost"
    record_path.write_text("right-computer: 4\n" + " ".join(SAMPLE_MOVES[:2]))
    app = launch_app(record_path)
    wait_for(lambda: len(load_saved_moves(data_directory)) == 3, "the computer's move")
    app.wait_for_title("Witch, walk")
    board = BoardDriver(app)
    initial_pixels = app.take_screenshot().crop((0, 150, 900, 600)).tobytes()

    def try_show_hint():
        app.press_keys("h")  # the first hint is text only and does not change the board
        return app.take_screenshot().crop((0, 150, 900, 600)).tobytes() != initial_pixels

    wait_for(try_show_hint, "the hint")
    board.play_move(str(load_saved_game(data_directory).position.legal_moves()[0]), "typing")
    children = psutil.Process(app.process.pid).children(recursive=True)
    assert len(children) == 1
    app.kill()
    wait_for(lambda: _has_exited(children[0]), "the engine process to exit", timeout_seconds=5)


def _has_exited(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True

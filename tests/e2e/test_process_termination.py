"""Terminates the real program at random times. `--full` does so 200 times per method, in parallel sessions."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from ghosthouse.games.boo_who.view import Step
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.person_ids import EVERYONE
from ghosthouse.storage.boo_who.solo import SOLO_FILE, parse_hunts
from tests.e2e.board_driver import load_saved_game
from tests.e2e.boo_who_driver import complete_deal, load_saved_evening, start_first_round
from tests.e2e.driver import AppProcess, VirtualDisplay, wait_for
from tests.support.closest_ghost import get_click_squares

pytestmark = pytest.mark.slow

RECT_WITHOUT_CLOCK = (0, 30, 760, 720)  # the candle burns down to the right of it
SESSION_COUNT = 4  # a trial mostly waits, so they run in parallel
MAX_LOST_SECONDS = 5  # of a hunt's clock


class AppSession:
    """Launches and terminates the app. The method "logout" closes the display without sending a signal."""

    def __init__(self, data_directory, termination_method, seed):
        self.data_directory, self.termination_method, self.rng = (
            data_directory,
            termination_method,
            Random(f"{termination_method} {seed}"),
        )
        self.display = self.app = None

    def launch(self, *arguments):
        self.display = self.display or VirtualDisplay()
        self.display.run_xdotool("mousemove", 0, 0)  # away from any tooltip
        self.app = AppProcess(self.display, self.data_directory, *arguments)
        return self.app

    def terminate(self):
        if self.termination_method == "logout":
            self.display.close()
            self.display = None
            self.app.process.wait(20)
        self.app.kill(getattr(signal, self.termination_method, signal.SIGKILL))
        assert [line for line in self.app.get_error_output() if "Traceback" in line] == []
        assert [
            path.name for path in self.data_directory.iterdir() if "damaged" in path.name or "log" in path.suffix
        ] == []

    def close(self):
        if self.app:
            self.app.kill()
        if self.display:
            self.display.close()


@pytest.fixture(params=["SIGKILL", "SIGTERM", "logout"])
def run_trial(request, display, data_directory, is_full_run):
    """Runs `scenario(session, kill_count)`, dividing the kills among sessions that each have a display."""

    def run_session(scenario, kill_count, session_index):
        session = AppSession(data_directory / str(session_index), request.param, session_index)
        try:
            scenario(session, kill_count)
        finally:
            session.close()

    def run_trial(scenario, default_kill_count, full_kill_count):
        count, kill_count = (
            (SESSION_COUNT, full_kill_count // SESSION_COUNT) if is_full_run else (1, default_kill_count)
        )
        with ThreadPoolExecutor(count) as pool:
            list(pool.map(run_session, [scenario] * count, [kill_count] * count, range(count)))

    return run_trial


def test_board_after_termination_restores_every_finished_turn(run_trial):
    run_trial(kill_during_turns, 3, 100)


def test_hosted_round_after_termination_resumes_covered_with_its_time(run_trial):
    run_trial(kill_during_hosted_hunt, 1, 80)


def test_solo_hunt_after_termination_restores_its_notebook(run_trial):
    run_trial(kill_during_solo_hunt, 1, 20)


def get_expected_title(game):
    if game.is_over:
        return "wins!"
    return "Witch, " if game.position.mover is Side.LEFT else "Cat, "


def kill_during_turns(session, kill_count):
    rng, data_directory, acceptable_moves = session.rng, session.data_directory, None
    for _ in range(kill_count):
        app = session.launch("closest-ghost")
        game = load_saved_game(data_directory)
        assert acceptable_moves is None or game.moves in acceptable_moves
        app.wait_for_title(get_expected_title(game))
        for last in [False] * rng.randrange(3) + [True]:
            # Avoid moves that end the game.
            moves = [move for move in game.position.legal_moves() if not game.play(move).is_over]
            if not moves:
                app.press_keys("ctrl+z")
                game = game.rewind(len(game.moves) - 1)
                app.wait_for_title(get_expected_title(game))
                acceptable_moves = [game.moves]
                break
            move = rng.choice(moves)
            before, game = game, game.play(move)
            app.display.run_xdotool("type", "--delay", 0, "".join(get_click_squares(before.position, move)))
            acceptable_moves = [before.moves, game.moves]
            if not last:
                app.wait_for_title(get_expected_title(game))
        time.sleep(rng.random() ** 3 * 0.03)
        if (
            session.termination_method != "logout"
            and rng.random() < 0.3
            and get_expected_title(game) in app.get_title()
        ):
            acceptable_moves = [game.moves]  # the turn was displayed, so it must have been saved
        session.terminate()
    assert load_saved_game(data_directory).moves in acceptable_moves


def kill_during_hosted_hunt(session, kill_count):
    rng, data_directory = session.rng, session.data_directory
    app = session.launch("boo-who")
    start_first_round(app)
    complete_deal(app)
    app.press_keys("p")
    public_screenshot, deal = (
        app.wait_for_stable_screenshot().crop(RECT_WITHOUT_CLOCK),
        load_saved_evening(data_directory).round.deal,
    )
    for kill in range(kill_count):
        remaining_seconds = load_saved_evening(data_directory).remaining_seconds
        app.press_keys("p")
        start_time, is_peeking = time.monotonic(), rng.random() < 0.3
        # The first run is long enough that only a periodic save can satisfy MAX_LOST_SECONDS.
        time.sleep(rng.uniform(0, 6) if kill else MAX_LOST_SECONDS + 2)
        remaining_seconds -= time.monotonic() - start_time
        if is_peeking:
            app.press_keys("k")
            app.wait_for_title("A peek")
            app.press_keys("Tab", "Return")
            time.sleep(rng.uniform(0.1, 7))  # the answer shows after five
        session.terminate()
        app = session.launch("boo-who")
        restored = load_saved_evening(data_directory)
        assert (
            restored.round.deal,
            restored.round.view.step,
            abs(restored.remaining_seconds - remaining_seconds) <= MAX_LOST_SECONDS,
        ) == (
            deal,
            Step.HUNT,
            True,
        )
        assert app.wait_for_stable_screenshot().crop(RECT_WITHOUT_CLOCK) == public_screenshot


def kill_during_solo_hunt(session, kill_count):
    def load_hunt():
        return parse_hunts((session.data_directory / SOLO_FILE).read_text(encoding="utf-8"))[EVERYONE]

    rng, app = session.rng, session.launch("boo-who", "--alone")
    for _ in range(kill_count):
        app.wait_for_title("The hunt")
        before = load_hunt()
        entry_count = len(before.view.notes.entries)
        app.press_keys(str(rng.randint(1, 5)), *"kit", "Return")
        wait_for(lambda entry_count=entry_count: len(load_hunt().view.notes.entries) == entry_count + 1, "the answer")
        entries = load_hunt().view.notes.entries
        time.sleep(rng.random() ** 3)
        session.terminate()
        app = session.launch("boo-who", "--alone")
        assert (load_hunt().round.deal, load_hunt().view.notes.entries) == (before.round.deal, entries)

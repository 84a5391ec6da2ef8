"""Tests that a result is stored exactly once after SIGKILL at any write. `--full` tries every kill point."""

import itertools
import shutil
import signal
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from ghosthouse.games.boo_who.evening import Evening
from ghosthouse.games.boo_who.solo.hunt import SoloHunt
from ghosthouse.games.boo_who.view import Player
from ghosthouse.storage.boo_who.built_in import load_built_in_house
from ghosthouse.storage.boo_who.evening import EVENING_FILE, SavedEvening
from ghosthouse.storage.boo_who.solo import SOLO_FILE, format_hunts
from tests.e2e.driver import PROJECT_ROOT, build_environment
from tests.support.boo_who import with_declaration
from tests.support.saved_data import SavedDataLauncher, copy_sample_data_directory, get_totals

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")]

NO_KILL = -1
POINT_AFTER_COMMIT = 2  # the result is in the database, and the save file still has the unfinished state


def run_scenario(home, scenario, kill_point):
    command = [sys.executable, "-m", "tests.e2e.kill_at_write", scenario, str(kill_point)]
    variables = build_environment(home, QT_QPA_PLATFORM="offscreen")
    process = subprocess.run(command, env=variables, cwd=PROJECT_ROOT, capture_output=True, text=True, timeout=120)
    assert "Traceback" not in process.stderr
    assert process.returncode in (0, -signal.SIGKILL)
    return process.returncode


def create_data_directory(home):
    """Create saves in which one more action makes Omar win a game, a solo hunt or an evening."""
    copy_sample_data_directory("one-move-from-end", home)
    with closing(SavedDataLauncher(home)) as launch:
        family = launch().family
        _, omar = family.people
        family.set_active_person(omar.id)
    hunt = SoloHunt.start(load_built_in_house(), 0, Random(0))
    hunt = replace(hunt, id="hunt", round=with_declaration(hunt.round, hunt.round.get_answer().choice))
    (home / SOLO_FILE).write_text(format_hunts({omar.id: hunt}), encoding="utf-8")
    players = (Player(1, "Omar", hunting=True, points=1, person=omar.id), Player(2, "Ines"))
    evening = Evening(load_built_in_house(), players, rounds=1, counted=True, id="evening")
    (home / EVENING_FILE).write_text(SavedEvening(evening).serialize(), encoding="utf-8")


@pytest.mark.parametrize("scenario", ["game", "hunt", "crowning"])
def test_result_after_kill_at_write_is_counted_once(data_directory, qapp, is_full_run, scenario):
    create_data_directory(data_directory / "template")
    for kill_point in itertools.count() if is_full_run else [POINT_AFTER_COMMIT]:
        directory = shutil.copytree(data_directory / "template", data_directory / str(kill_point))
        if run_scenario(directory, scenario, kill_point) == 0:
            assert kill_point > POINT_AFTER_COMMIT
            break
        assert run_scenario(directory, scenario, NO_KILL) == 0
        with closing(SavedDataLauncher(directory)) as launch:
            progress = get_totals(launch().family)["Omar"]
            totals = {
                "game": sum(progress.wins_against.values()),
                "hunt": progress.hunts[0].wins,
                "crowning": progress.evenings_won,
            }
            assert (totals, launch.notices) == ({name: int(name == scenario) for name in totals}, []), kill_point

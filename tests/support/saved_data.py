"""Opens and seeds data directories for tests."""

import contextlib
import shutil
from pathlib import Path

import pytest

from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.game import Setup
from ghosthouse.games.family import EVERYONE
from ghosthouse.storage import database
from ghosthouse.storage.database import Database, execute_statements
from ghosthouse.storage.ids import create_id
from ghosthouse.storage.saved_data import SavedData
from ghosthouse.storage.saver import Saver
from ghosthouse.storage.store import Store
from ghosthouse.storage.tables import TABLE_NAMES, ResultKind, ResultRow
from tests.support.closest_ghost import SAMPLE_MOVES

SAMPLES_DIRECTORY = Path(__file__).parents[1] / "samples"


def seed_progress(family, person_id, progress):
    """Add the results that make up `progress`, a `Progress`, to those of `person_id` in the `FamilyStore`."""
    counters = [
        (ResultKind.TUTORIAL, "", progress.tutorial, None),
        (ResultKind.LESSON, "", progress.lesson, None),
        (ResultKind.LADDER_DRAW, "", progress.ladder_draws, None),
        (ResultKind.EVENING_WON, "", progress.evenings_won, None),
        *((ResultKind.LADDER_WIN, level, count, None) for level, count in enumerate(progress.ladder_wins, 1)),
        *((ResultKind.WIN, loser_id, count, None) for loser_id, count in progress.wins_against.items()),
        *((ResultKind.TUTORIAL_STEP, step_name, 1, None) for step_name in progress.tutorial_steps),
        *((ResultKind(f"puzzle_{medal}"), puzzle, 1, None) for puzzle, medal in progress.medals.items()),
    ]
    for level, (hunt_count, win_count, min_question_count) in enumerate(progress.hunts, 1):
        counters.append((ResultKind.HUNT_WON, level, win_count, min_question_count))
        counters.append((ResultKind.HUNT_LOST, level, hunt_count - win_count, None))
    family.record_results(
        ResultRow(create_id(), person_id, kind, str(subject), question_count, int(quantity))
        for kind, subject, quantity, question_count in counters
        if quantity > 0
    )
    if progress.open_puzzle:
        family.set_open_puzzle(person_id, progress.open_puzzle)
    if progress.helped_puzzles:
        family.set_helped_puzzles(person_id, progress.helped_puzzles)


class SavedDataLauncher:
    """Opens data directories as successive launches do. `notices` collects the text of every notice."""

    def __init__(self, default_directory):
        self.notices = []
        self._default_directory = default_directory
        self._instances = {}

    def __call__(self, directory=None):
        """Return a new `SavedData`. The previous one for `directory` loses its pending writes, as in a kill."""
        directory = directory or self._default_directory
        self.kill(directory)
        store = Store(directory, lambda message: self.notices.append(str(message)))
        self._instances[directory] = SavedData(store, Saver(store))
        return self._instances[directory]

    def kill(self, directory=None):
        if saved_data := self._instances.pop(directory or self._default_directory, None):
            saved_data.saver.flush = lambda: False
            saved_data.saver._timer.stop()
            saved_data.database.close()
            saved_data.store.release_lock()

    def close(self):
        for directory in list(self._instances):
            self.kill(directory)


@contextlib.contextmanager
def limit_file_size(max_bytes):
    """Make the operating system refuse any write past `max_bytes` in a file, as a full disk does."""
    resource = pytest.importorskip("resource")
    original_limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, original_limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, original_limits)


def copy_sample_data_directory(name, directory):
    """Copy `tests/samples/homes/<name>` to `directory`. Every file gets a new modification time."""
    shutil.copytree(SAMPLES_DIRECTORY / "homes" / name, directory, copy_function=shutil.copyfile, dirs_exist_ok=True)


def read_files(directory):
    """Return the content of every file under `directory` except the lock, by relative path."""
    paths = (path for path in directory.rglob("*") if path.is_file() and path.name != "running.lock")
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}


def get_totals(family):
    """Return the `Progress` of each present person by name, and that of `EVERYONE` under the empty name."""
    return {person.name: family.get_progress(person.id) for person in family.people} | {
        "": family.get_progress(EVERYONE)
    }


def list_archived_games(saved_data):
    """Return the games in the archive that are not removed, newest first."""
    archive = saved_data.games.archive
    return [archive.load_game(row.id) for row in archive.query_rows("WHERE NOT is_removed ORDER BY played_at DESC")]


def play_game(saves, moves=SAMPLE_MOVES, **setup):
    """Begin a game in the `GameSaves`, play `moves` and save it. Right wins with the default moves."""
    game = saves.begin_game(Setup(**setup))
    for text in moves:
        game = game.play(Move.parse(text))
    saves.save(game)
    return game


def get_player_arguments(left, right):
    """Return the `Setup` arguments for a game between two `Person` values."""
    return {"names": (left.name, right.name), "people": (left.id, right.id)}


def create_controller(saved_data):
    """Return a `BoardController` whose computer never moves by itself."""
    from ghosthouse.ui.closest_ghost.play.controller import BoardController

    return BoardController(saved_data.games, pytest.fail, saved_data.family, None)


def dump_tables(saved_data):
    """Return the sorted rows of each table that a backup holds."""
    return {name: sorted(saved_data.database.query(f"SELECT * FROM {name}"), key=repr) for name in TABLE_NAMES.values()}


class SimulatedKill(BaseException):
    """Raised in place of a write, so that no later write happens."""


@contextlib.contextmanager
def kill_at_write(write_index):
    """Raise `SimulatedKill` at the commit or file write with index `write_index`. Yield the attempted writes."""
    attempts = []

    def wrap_write(original):
        def write(*arguments):
            attempts.append(original.__name__)
            if len(attempts) > write_index:
                raise SimulatedKill
            return original(*arguments)

        return write

    with pytest.MonkeyPatch.context() as patch, contextlib.suppress(SimulatedKill):
        # The connection's first transaction creates the schema, so a kill can also follow that.
        for owner, method in ((Database, Database._commit), (Store, Store.write), (database, execute_statements)):
            patch.setattr(owner, method.__name__, wrap_write(method))
        yield attempts

"""Stateful test that the totals equal the count of the first result of each game, hunt and evening."""

import contextlib
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.game import Ending, Setup
from ghosthouse.games.closest_ghost.record import format_record, parse_record
from ghosthouse.storage.backup import prepare_backup, restore_backup
from ghosthouse.storage.backup_file import read_backup
from tests.support.closest_ghost import SAMPLE_MOVES
from tests.support.saved_data import (
    SavedDataLauncher,
    create_controller,
    get_player_arguments,
    kill_at_write,
    limit_file_size,
)

PERSON_INDEXES = st.integers(0, 2)
INDEXES = st.integers(0, 20)
# None, a full disk that later recovers, or the index of the write at which the process is killed.
FAILURES = st.sampled_from([None, None, "full disk", 0, 1, 2])


class ResultsMachine(RuleBasedStateMachine):
    """State machine whose model keys each game by its initial id and tracks it independently of the store."""

    def __init__(self):
        super().__init__()
        self.temporary_directory = tempfile.TemporaryDirectory()
        self.root = Path(self.temporary_directory.name)
        self.launcher, self.home_count = SavedDataLauncher(None), 0
        self.first_results = {}  # by model key: (person id, kind, subject), or None if it counts for nobody
        self.keys_by_id = {}
        self.forfeited_keys, self.copied_records, self.backup_paths = set(), [], []
        self.restart_app()
        self.people = self.family.add_people("Ann, Bo, Cy")
        self.begin_game(0, 0, 6)

    def teardown(self):
        self.launcher.close()
        self.temporary_directory.cleanup()

    @rule()
    def restart_app(self):
        self.saved_data = self.launcher(self.root / f"home-{self.home_count}")
        self.family, self.board = self.saved_data.family, create_controller(self.saved_data)

    def run_with_failure(self, failure, action):
        """Run `action`. Return False if a simulated kill occurred before its first commit."""
        if isinstance(failure, int):
            with kill_at_write(failure):
                action()
            self.restart_app()
            return failure >= 2  # write 0 opens the commit, and write 1 executes it
        with limit_file_size(0) if failure else contextlib.nullcontext():
            action()
        assert self.saved_data.saver.flush()
        return True

    @rule(person_index=PERSON_INDEXES, level=st.sampled_from([0, 0, 1, 3]), move_count=st.sampled_from([0, 2, 6, 18]))
    def begin_game(self, person_index, level, move_count):
        left, right = self.people[person_index - 1], self.people[person_index]
        setup = Setup(levels=(level, 0), people=("", right.id)) if level else Setup(**get_player_arguments(left, right))
        self.board.start_game(setup)
        self.key = self.board.game.identity.id
        self.keys_by_id[self.key] = self.key
        for text in SAMPLE_MOVES[:move_count]:
            self.board.play_move(self.board.turn, Move.parse(text))

    @precondition(lambda self: not self.board.game.is_over)
    @rule(index=INDEXES, ending=st.sampled_from([None, None, *Ending]), failure=FAILURES)
    def play_move_or_end_game(self, index, ending, failure):
        board, moves = self.board, self.board.game.position.legal_moves()
        move = moves[index % len(moves)]
        game = board.game.end(ending) if ending else board.game.play(move)
        action = (lambda: board.end_game(board.game, ending)) if ending else (lambda: board.play_move(board.turn, move))
        if self.run_with_failure(failure, action) and game.is_over:
            self.first_results.setdefault(self.key, self.get_result(game))

    def get_result(self, game):
        winner, setup = game.winner, game.setup
        if winner is None or setup.levels[winner] or self.key in self.forfeited_keys:
            return None
        level = setup.levels[winner.opponent]
        return setup.people[winner], "ladder" if level else "win", level or setup.people[winner.opponent]

    @rule()
    def undo(self):
        self.board.undo()

    @rule(index=INDEXES)
    def play_from_earlier_position(self, index):
        self.board.show_history_position(index % (len(self.board.game.moves) + 1))
        self.board.resume_from_displayed_position()

    @precondition(lambda self: self.board.game.moves)
    @rule()
    def copy_record(self):
        self.copied_records.append((format_record(self.board.game), self.key))

    @precondition(lambda self: self.copied_records)
    @rule(index=INDEXES)
    def paste_record(self, index):
        text, self.key = self.copied_records[index % len(self.copied_records)]
        self.board.replace_game(parse_record(text))

    @rule(index=INDEXES, is_removed=st.booleans())
    def open_archived_game(self, index, is_removed):
        archive = self.saved_data.games.archive
        if rows := archive.query_rows("ORDER BY rowid"):
            row = rows[index % len(rows)]
            archive.set_removed(row.id, is_removed)
            self.key = self.keys_by_id.get(row.id) or self.keys_by_id[archive.find_root_id(row.id)]
            self.board.replace_game(archive.load_game(row.id))

    @precondition(lambda self: self.board.game.moves and self.board.game.setup.levels[Side.LEFT] == 1)
    @rule()
    def swap_computer(self):
        self.board.set_players(replace(self.board.game.setup, levels=(4, 0)))
        self.forfeited_keys.add(self.key)

    @rule(person_index=PERSON_INDEXES, is_removed=st.booleans())
    def remove_or_bring_back_person(self, person_index, is_removed):
        self.family.remove_person(
            self.people[person_index].id
        ) if is_removed else self.family.restore_last_removed_person()

    @rule(index=st.integers(0, 3), person_index=PERSON_INDEXES, is_won=st.booleans(), failure=FAILURES)
    def finish_hunt(self, index, person_index, is_won, failure):
        hunt_id, person_id = f"hunt{index}", self.people[person_index].id
        if self.run_with_failure(failure, lambda: self.family.record_hunt(hunt_id, person_id, 1, is_won, 5)):
            self.first_results.setdefault(hunt_id, (person_id, "hunt", is_won))

    @rule(index=st.integers(0, 3), person_index=PERSON_INDEXES, failure=FAILURES)
    def record_champion(self, index, person_index, failure):
        evening_id, person_id = f"evening{index}", self.people[person_index].id
        if self.run_with_failure(failure, lambda: self.family.record_champions(evening_id, [person_id])):
            self.first_results.setdefault(evening_id, (person_id, "evening", None))

    @rule()
    def create_backup_file(self):
        self.backup_paths.append(self.root / f"backup-{len(self.backup_paths)}.zip")
        prepare_backup(self.saved_data)(self.backup_paths[-1])

    @precondition(lambda self: self.backup_paths)
    @rule(index=INDEXES)
    def restore(self, index):
        restore_backup(self.saved_data, read_backup(self.backup_paths[index % len(self.backup_paths)]))
        self.restart_app()

    @rule()
    def move_to_new_data_directory(self):
        self.create_backup_file()
        self.home_count += 1
        self.restart_app()
        self.restore(-1)

    @invariant()
    def check_totals(self):
        self.keys_by_id.setdefault(self.board.game.identity.id, self.key)
        totals = Counter()
        for person in self.people:
            progress = self.family.get_progress(person.id)
            hunt_count, win_count, _ = progress.hunts[0]
            totals.update({(person.id, "win", loser_id): count for loser_id, count in progress.wins_against.items()})
            totals.update({(person.id, "ladder", level): count for level, count in enumerate(progress.ladder_wins, 1)})
            totals.update({(person.id, "hunt", True): win_count, (person.id, "hunt", False): hunt_count - win_count})
            totals[person.id, "evening", None] = progress.evenings_won
        assert +totals == Counter(filter(None, self.first_results.values()))
        assert self.launcher.notices == []


@pytest.mark.slow
def test_totals_equal_count_of_first_results(qapp, is_full_run):
    options = settings(max_examples=500 if is_full_run else 25, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(ResultsMachine, settings=options)

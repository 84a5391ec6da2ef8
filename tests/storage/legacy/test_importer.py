"""Upgrades of sample saves. `release-*.expected.json` holds what the storage code of 1.2.0 reads from each."""

import dataclasses
import json
import os
import shutil
from datetime import date, datetime

import pytest

from ghosthouse.games.closest_ghost import Move, Rules
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.game import Ending, Setup
from ghosthouse.games.closest_ghost.record import parse_record
from ghosthouse.storage.backup import restore_backup
from ghosthouse.storage.closest_ghost.running_file import RUNNING_FILE
from ghosthouse.storage.legacy.family import FAMILY_FILE
from ghosthouse.storage.legacy.games import GAMES_DIRECTORY, MATCH_FILE
from ghosthouse.storage.legacy.recovery_copy import read_recovery_copy
from ghosthouse.storage.tables import Outcome
from tests.support.closest_ghost import SAMPLE_MOVES, SAMPLE_RECORD, create_game_from_moves
from tests.support.saved_data import (
    SAMPLES_DIRECTORY,
    copy_sample_data_directory,
    create_controller,
    dump_tables,
    get_totals,
    kill_at_write,
    limit_file_size,
    list_archived_games,
    read_files,
)

RELEASES = ["release-1.0.0", "release-1.1.0", "release-1.2.0"]


def assert_equal_to_1_2_0(saved_data, release):
    expected = json.loads((SAMPLES_DIRECTORY / "homes" / f"{release}.expected.json").read_text(encoding="utf-8"))
    family, saves = saved_data.family, saved_data.games
    assert [list(person) for person in family.people] == expected["people"]
    assert [person.id for person in [family.last_removed_person] if person] == expected["removed"]
    assert family.active_person_id == expected["active_person_id"]
    for person_id, expected_fields in expected["progress"].items():
        progress = family.get_progress(person_id)
        values = dataclasses.astuple(dataclasses.replace(progress, tutorial_steps=()))
        fields = json.loads(json.dumps(values[: len(expected_fields)]))
        assert not any(values[len(expected_fields) :])  # the campaign's fields, which 1.2.0 lacks
        assert sorted(progress.tutorial_steps) == sorted(expected_fields[9])
        assert fields == [*expected_fields[:9], [], *expected_fields[10:]]
    assert list(saves.match.setup.score) == expected["match_score"]
    assert saves.game == parse_record(expected["running_record"])
    rows = saves.archive.query_rows("")
    games = [
        [str(date.fromordinal(row.played_on)), row.record, row.is_removed, row.is_ranked and not row.is_removed]
        for row in rows
    ]
    assert sorted(games) == expected["games"]


@pytest.mark.parametrize("release", RELEASES)
def test_upgrade_preserves_totals_dates_and_old_files(launch, data_directory, release):
    copy_sample_data_directory(release, data_directory)
    old_files = read_files(data_directory)
    for _ in range(2):
        assert_equal_to_1_2_0(launch(), release)
    assert (read_files(data_directory).items() >= old_files.items(), launch.notices) == (True, [])


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("write_index", range(6))
def test_upgrade_killed_at_any_write_completes_at_next_launch(launch, data_directory, release, write_index):
    copy_sample_data_directory(release, data_directory)
    with kill_at_write(write_index) as attempts:
        _ = launch().games
    assert len(attempts) <= 5
    assert_equal_to_1_2_0(launch(), release)


@pytest.mark.parametrize("release", RELEASES)
def test_upgrade_on_full_disk_runs_in_memory(launch, data_directory, release):
    copy_sample_data_directory(release, data_directory)
    with limit_file_size(1000):
        saved_data = launch()
        assert_equal_to_1_2_0(saved_data, release)
    assert saved_data.saver.failure
    assert_equal_to_1_2_0(launch(), release)


@pytest.mark.parametrize("release", RELEASES)
def test_launch_on_copied_directory_creates_no_duplicate_rows(launch, data_directory, tmp_path, release):
    copy_sample_data_directory(release, data_directory)
    saved_data = launch()
    controller = create_controller(saved_data)
    controller.end_game(controller.game, Ending.LEFT_RESIGNS)
    shutil.copytree(data_directory, tmp_path / "copy", copy_function=shutil.copyfile)
    copied_data = launch(tmp_path / "copy")
    assert (copied_data.games.match.setup.score, dump_tables(copied_data)) == ((2, 2), dump_tables(saved_data))


def test_import_after_deleting_old_family_file_does_not_duplicate_merged_progress(launch, data_directory):
    copy_sample_data_directory("release-1.2.0", data_directory)
    launch()
    (data_directory / FAMILY_FILE).unlink()
    assert_equal_to_1_2_0(launch(), "release-1.2.0")


def test_rematch_after_upgrade_from_1_1_records_result_for_family_member(launch, data_directory):
    copy_sample_data_directory("release-1.1.0", data_directory)
    controller = create_controller(launch())
    controller.end_game(controller.game, Ending.LEFT_RESIGNS)
    controller.start_rematch()
    controller.end_game(controller.game, Ending.LEFT_RESIGNS)
    saved_data = launch()
    maya, joe = saved_data.family.people
    assert (saved_data.family.get_progress(joe.id).wins_against, saved_data.games.match.setup.score) == (
        {maya.id: 2},
        (2, 3),
    )


def test_import_keeps_modification_time_of_uncopied_game(launch, data_directory):
    copy_sample_data_directory("release-1.0.0", data_directory)
    played_at = datetime(2025, 3, 3, 19, 45).timestamp()
    os.utime(min((data_directory / GAMES_DIRECTORY).iterdir()), (played_at, played_at))
    assert launch().games.archive.query_rows("ORDER BY played_at")[0].played_at == played_at


def test_import_reads_version_1_match(launch, data_directory):
    shutil.copy(SAMPLES_DIRECTORY / "closest-ghost-match-v1.json", data_directory / MATCH_FILE)
    match = launch().games.match
    setup = Setup(Rules(no_sharing=True), Side.RIGHT, ("Maya", "Joe"), score=(1, 4), head_start=(2, 0))
    assert (match.setup, match.streak_start_score) == (setup, (1, 2))


def test_manually_added_record_is_archived_once(launch, data_directory):
    (data_directory / GAMES_DIRECTORY).mkdir()
    (data_directory / GAMES_DIRECTORY / "Sunday.ghost").write_text(SAMPLE_RECORD)
    saved_data = launch()
    controller = create_controller(saved_data)
    controller.replace_game(create_game_from_moves(SAMPLE_MOVES).rewind(4))
    controller.start_game(Setup())
    assert list_archived_games(saved_data) == [create_game_from_moves(SAMPLE_MOVES)]


@pytest.mark.parametrize("sample", ["one-move-from-end", "killed-before-last-save"])
def test_game_finished_three_times_counts_once(launch, data_directory, sample):
    copy_sample_data_directory(sample, data_directory)
    unfinished_record = (data_directory / RUNNING_FILE).read_text(encoding="utf-8")
    for _ in range(3):
        saved_data = launch()
        controller = create_controller(saved_data)
        controller.start_game(controller.match.setup)
        (archived_game,) = list_archived_games(saved_data)
        controller.replace_game(parse_record(unfinished_record) if archived_game.is_over else archived_game)
        controller.play_move(controller.turn, Move.parse("d2d3"))
    assert sum(get_totals(saved_data.family)["Omar"].wins_against.values()) == 1
    assert [row.outcome for row in saved_data.games.archive.query_rows("")] == [Outcome.RIGHT_WON]
    assert saved_data.games.match.setup.score == (0, 1)


def test_recovery_copy_of_1_2_0_merges_without_losing_later_changes(launch, data_directory):
    copy_sample_data_directory("release-1.2.0", data_directory)
    saved_data = launch()
    maya, joe, _ = saved_data.family.people
    (sam,) = saved_data.family.add_people("Sam")
    saved_data.family.record_hunt("hunt", sam.id, 1, True, 4)
    game_count = len(list_archived_games(saved_data))
    for _ in range(2):
        restore_backup(
            saved_data, read_recovery_copy(SAMPLES_DIRECTORY / "homes" / "release-1.2.0-rescue-copy", pytest.fail)
        )
        saved_data = launch()
        family, saves = saved_data.family, saved_data.games
        assert [person.name for person in family.people] == ["Maya", "Joe", "Işık", "Sam", "Nora"]
        assert (family.get_progress(maya.id).wins_against, family.get_progress(sam.id).hunts[0].wins) == (
            {joe.id: 3},
            1,
        )
        assert (saves.game.ending, saves.match.setup.score) == (Ending.RIGHT_RESIGNS, (3, 1))
        assert len(list_archived_games(saved_data)) == game_count + 1

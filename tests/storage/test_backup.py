import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from ghosthouse.games.closest_ghost.game import Ending
from ghosthouse.games.messages import InputError
from ghosthouse.storage.backup import BackupRestore, prepare_backup, restore_backup
from ghosthouse.storage.backup_file import read_backup
from tests.support.closest_ghost import SAMPLE_MOVES
from tests.support.saved_data import (
    SAMPLES_DIRECTORY,
    get_player_arguments,
    get_totals,
    limit_file_size,
    list_archived_games,
    play_game,
)


@pytest.fixture
def create_backup(tmp_path):
    def create_backup(saved_data):
        prepare_backup(saved_data)(tmp_path / "backup.zip")
        return read_backup(tmp_path / "backup.zip")

    return create_backup


def test_backups_made_on_full_disk_merge_with_later_play(launch, tmp_path):
    people, paths = launch().family.add_people("Ines, Omar"), [tmp_path / "first.zip", tmp_path / "second.zip"]
    for path in paths:
        saved_data = launch()
        with limit_file_size(100):
            play_game(saved_data.games, **get_player_arguments(*people))
            write_backup = prepare_backup(saved_data)
        write_backup(path)
    saved_data = launch()
    assert get_totals(saved_data.family)["Omar"].is_empty
    ann, bo = saved_data.family.add_people("Ann, Bo")
    play_game(saved_data.games, **get_player_arguments(ann, bo))
    for path in paths:
        restore_backup(saved_data, read_backup(path))
    totals = get_totals(launch().family)
    assert (totals["Omar"].wins_against, totals["Bo"].wins_against) == ({people[0].id: 2}, {ann.id: 1})


@pytest.mark.parametrize("local_ending", [Ending.DRAW, Ending.RIGHT_RESIGNS])
def test_restore_of_game_ended_on_two_computers_keeps_local_result(launch, tmp_path, create_backup, local_ending):
    local, remote = launch(), launch(tmp_path / "remote")
    game = play_game(local.games, SAMPLE_MOVES[:9], **get_player_arguments(*local.family.add_people("Ines, Omar")))
    restore_backup(remote, create_backup(local))
    local.games.save(game.end(local_ending))
    remote.games.save(remote.games.game.end(Ending.LEFT_RESIGNS))
    totals = get_totals(local.family)
    restore_backup(local, create_backup(remote))
    assert get_totals(local.family) == totals
    assert {game.ending for game in list_archived_games(local)} == {local_ending, Ending.LEFT_RESIGNS}


def test_restore_archives_incoming_game_beside_local_running_game(launch, tmp_path, create_backup):
    local, remote = launch(), launch(tmp_path / "remote")
    local_game, remote_game = play_game(local.games, SAMPLE_MOVES[:3]), play_game(remote.games, SAMPLE_MOVES[:9])
    restore_backup(local, create_backup(remote))
    assert (local.games.game, list_archived_games(local)) == (local_game, [remote_game])


def test_restore_of_older_backup_keeps_later_rename_and_removal(launch, create_backup):
    saved_data = launch()
    mia, leo = saved_data.family.add_people("Mia, Leo")
    backup = create_backup(saved_data)
    saved_data.family.update_person(mia._replace(name="Maria"))
    saved_data.family.remove_person(leo.id)
    restore_backup(saved_data, backup)
    assert saved_data.family.people == (mia._replace(name="Maria"),)


@pytest.mark.slow
def test_read_backup_with_any_damaged_byte_raises_input_error_or_reads_same_content(tmp_path):
    data = (SAMPLES_DIRECTORY / "backup-v1.zip").read_bytes()
    expected, path = read_backup(SAMPLES_DIRECTORY / "backup-v1.zip"), tmp_path / "damaged.zip"
    rejection_count = 0
    for offset in [*range(0, len(data), 97), *range(len(data) - 560, len(data))]:
        path.write_bytes(data[:offset] + bytes([data[offset] ^ 0x06]) + data[offset + 1 :])
        try:
            assert read_backup(path) == expected
        except InputError:
            rejection_count += 1
    assert rejection_count > 100


@pytest.mark.parametrize("is_disk_full", [False, True])
def test_database_merge_in_thread_equals_plain_restore(launch, tmp_path, create_backup, is_disk_full):
    source, target = launch(tmp_path / "source"), launch()
    play_game(source.games, **get_player_arguments(*source.family.add_people("Ines, Omar")))
    restore = BackupRestore(target, create_backup(source))
    with limit_file_size(100) if is_disk_full else contextlib.nullcontext():
        with ThreadPoolExecutor() as executor:
            executor.submit(restore.merge_database).result()
        assert bool(target.database.query("SELECT 1 FROM games")) is not is_disk_full
        restore.merge_remaining_data()
        assert get_totals(target.family) == get_totals(source.family)
    assert target.saver.flush()
    assert get_totals(launch().family) == get_totals(source.family)

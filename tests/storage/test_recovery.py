import random
import sqlite3
from contextlib import closing

import pytest

from ghosthouse.storage.backup import MAX_AUTOMATIC_BACKUPS, write_automatic_backup
from ghosthouse.storage.database import FILE_NAME
from ghosthouse.storage.recovery import list_automatic_backups
from ghosthouse.storage.saved_data import BACKUPS_DIRECTORY
from tests.support.saved_data import (
    dump_tables,
    get_player_arguments,
    get_totals,
    kill_at_write,
    limit_file_size,
    play_game,
    read_files,
)

PAGE_BYTES = 4096
DAMAGE_FUNCTIONS = {
    "header": lambda data: b"x" * 100 + data[100:],
    "schema": lambda data: data.replace(b"CREATE TABLE results", b"CREATE TABLE resulzs"),
    "column": lambda data: data.replace(b"is_cleared INTEGER", b"is_cleaxed INTEGER"),
    "middle pages": lambda data: data[: 2 * PAGE_BYTES] + bytes(12 * PAGE_BYTES) + data[14 * PAGE_BYTES :],
    "truncated": lambda data: data[: len(data) // 2],
    "zero length": lambda data: b"",
}


@pytest.fixture
def backed_up_tables(launch):
    saved_data = launch()
    people = saved_data.family.add_people("Ines, Omar")
    for _ in range(3):
        play_game(saved_data.games, **get_player_arguments(*people))
    write_automatic_backup(saved_data)
    tables = dump_tables(saved_data)
    launch.kill()
    return tables


@pytest.mark.parametrize("damage", DAMAGE_FUNCTIONS)
def test_damaged_database_is_recovered_from_backup(launch, data_directory, backed_up_tables, damage, caplog):
    damaged_data = DAMAGE_FUNCTIONS[damage]((data_directory / FILE_NAME).read_bytes())
    (data_directory / FILE_NAME).write_bytes(damaged_data)
    assert sum(get_totals(launch().family)["Omar"].wins_against.values()) == 3
    assert [dump_tables(launch()) for _ in range(2)] == [backed_up_tables] * 2
    assert ["were brought back" in notice for notice in launch.notices] == [True]
    assert [path.read_bytes() for path in data_directory.glob("*.damaged-*")] == [damaged_data] * bool(damaged_data)
    assert [(record.name, record.getMessage()) for record in caplog.records] == [
        ("ghosthouse.storage", launch.notices[0])
    ]


@pytest.mark.slow
def test_recovery_with_random_data_in_any_page_preserves_win_count(launch, data_directory, backed_up_tables):
    data, rng = (data_directory / FILE_NAME).read_bytes(), random.Random(0)
    for offset in range(0, len(data), PAGE_BYTES):
        launch.kill()
        (data_directory / FILE_NAME).write_bytes(
            data[:offset] + rng.randbytes(PAGE_BYTES) + data[offset + PAGE_BYTES :]
        )
        saved_data = launch()
        people = saved_data.family.people
        play_game(saved_data.games, **get_player_arguments(*people))
        assert get_totals(launch().family)["Omar"].wins_against == {people[0].id: 4}, offset
        (data_directory / "closest-ghost.ghost").unlink()


def test_recovery_keeps_readable_rows_newer_than_backup(launch, data_directory, backed_up_tables):
    saved_data = launch()
    play_game(saved_data.games, **get_player_arguments(*saved_data.family.people))
    tables = dump_tables(saved_data)
    launch.kill()
    # An empty table's index.
    (data_directory / FILE_NAME).write_bytes((data_directory / FILE_NAME).read_bytes()[:-PAGE_BYTES])
    assert dump_tables(launch()) == tables != backed_up_tables


def test_missing_database_is_recovered_from_newest_valid_backup(launch, data_directory, backed_up_tables):
    (data_directory / FILE_NAME).unlink()
    (data_directory / BACKUPS_DIRECTORY / "ghosthouse-9999-01-01.zip").write_text("damaged")
    assert dump_tables(launch()) == backed_up_tables


@pytest.mark.parametrize("write_index", range(4))
def test_recovery_killed_at_any_write_completes_at_next_launch(launch, data_directory, backed_up_tables, write_index):
    (data_directory / FILE_NAME).write_bytes(b"damaged" * 100)
    with kill_at_write(write_index):
        launch()
    assert dump_tables(launch()) == backed_up_tables


def test_damaged_database_without_backup_is_renamed(launch, data_directory):
    (data_directory / FILE_NAME).write_bytes(b"damaged" * 100)
    launch().family.add_people("Mia")
    assert (launch().family.people[0].name, "no backup" in launch.notices[0]) == ("Mia", True)


def test_newer_database_is_left_unchanged(launch, data_directory):
    with closing(sqlite3.connect(data_directory / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    data = (data_directory / FILE_NAME).read_bytes()
    launch().family.add_people("Mia")
    assert (launch().family.people[0].name, (data_directory / FILE_NAME).read_bytes()) == ("Mia", data)
    assert "newer Ghosthouse" in launch.notices[0]


def test_automatic_backup_deletes_only_oldest_beyond_limit(launch, data_directory):
    directory = data_directory / BACKUPS_DIRECTORY
    directory.mkdir()
    paths = [directory / f"ghosthouse-2020-01-0{day}.zip" for day in range(9, 0, -1)]
    for path in paths:
        path.touch()
    write_automatic_backup(launch())
    assert list_automatic_backups(directory)[1:] == paths[: MAX_AUTOMATIC_BACKUPS - 1]


def test_automatic_backup_on_full_disk_keeps_earlier_backup(launch, data_directory, backed_up_tables, caplog):
    saved_data, files = launch(), read_files(data_directory)
    with limit_file_size(100):
        write_automatic_backup(saved_data)
    assert (read_files(data_directory), caplog.messages) == (files, ["The automatic backup failed"])

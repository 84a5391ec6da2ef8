"""The `stats`, `backup` and `restore` commands."""

import io
import sqlite3
import zipfile
from contextlib import closing

import pytest

from ghosthouse.cli.parser import run_command
from ghosthouse.storage.database import FILE_NAME
from tests.support.saved_data import (
    SAMPLES_DIRECTORY,
    SavedDataLauncher,
    copy_sample_data_directory,
    limit_file_size,
    read_files,
)

BACKUP_DATA = (SAMPLES_DIRECTORY / "backup-v1.zip").read_bytes()


@pytest.fixture
def run_cli(qapp, capsys):
    def run_cli(*arguments):
        status = run_command([*map(str, arguments)], (), pytest.fail)
        return status, *capsys.readouterr()

    return run_cli


def replace_member(name, transform):
    """Return the sample backup with `transform` applied to the bytes of its member `name`."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(BACKUP_DATA)) as source, zipfile.ZipFile(buffer, "w") as target:
        for member in source.namelist():
            target.writestr(member, transform(source.read(member)) if member == name else source.read(member))
    return buffer.getvalue()


def modify_database(sql):
    def transform(data):
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.deserialize(data)
            connection.executescript(sql)
            return connection.serialize()

    return replace_member(FILE_NAME, transform)


INVALID_BACKUPS = {
    "truncated": (BACKUP_DATA[:-200], "damaged or incomplete"),
    "zeroed": (BACKUP_DATA[:500] + bytes(500) + BACKUP_DATA[1000:], "damaged or incomplete"),
    "empty": (b"", "not a Ghosthouse backup"),
    "text": (b"@c2\n", "not a Ghosthouse backup"),
    "foreign archive": (BACKUP_DATA.replace(b"ghosthouse-backup", b"other-application"), "not a Ghosthouse backup"),
    "foreign database": (modify_database("PRAGMA application_id = 1"), "not a Ghosthouse backup"),
    "newer database": (modify_database("PRAGMA user_version = 99"), "newer Ghosthouse"),
    "missing table": (modify_database("DROP TABLE results"), "damaged or incomplete"),
    "invalid row": (modify_database("PRAGMA ignore_check_constraints = ON; UPDATE games SET outcome = 9"), "damaged"),
    "newer manifest": (replace_member("ghosthouse-backup.json", lambda _: '{"version": 99}'), "newer Ghosthouse"),
    "newer save": (replace_member("boo-who.json", lambda _: '{"version": 99}'), "newer Ghosthouse"),
    "truncated save": (replace_member("closest-ghost.ghost", lambda data: data[:21]), "end is missing"),
}


def test_stats_prints_each_nonzero_total(run_cli, data_directory):
    copy_sample_data_directory("release-1.2.0", data_directory)
    status, output, errors = run_cli("stats")
    assert (status, errors) == (0, "")
    assert [line for line in output.splitlines() if not line.startswith("Maya")] == [
        "Joe\twins_against:Maya\t1",
        "Joe\tevenings_won\t1",
        "Işık\thunts_won\t1",
        "Everyone\thunts_won\t1",
    ]
    assert "Maya\twins_against:Joe\t2\nMaya\tladder_wins:1\t" in output


def test_stats_without_data_directory_creates_nothing(run_cli, data_directory):
    assert (run_cli("stats"), data_directory.exists()) == ((0, "", ""), False)


def test_restore_twice_equals_restore_once(run_cli, data_directory, tmp_path, monkeypatch):
    copy_sample_data_directory("release-1.2.0", data_directory)
    assert (
        run_cli("restore", SAMPLES_DIRECTORY / "backup-v1.zip")
        == run_cli("backup", tmp_path / "backup.zip")
        == (0, "", "")
    )
    expected_stats, states = run_cli("stats"), []
    monkeypatch.setenv("GHOSTHOUSE_HOME", str(new_home := tmp_path / "new"))
    for _ in range(2):
        assert (run_cli("restore", tmp_path / "backup.zip"), run_cli("stats")) == ((0, "", ""), expected_stats)
        with closing(sqlite3.connect(new_home / FILE_NAME)) as connection:
            files = {name: data for name, data in read_files(new_home).items() if "ghosthouse" not in name}
            states.append((list(connection.iterdump()), files))
    assert states[0] == states[1]
    assert len(files) == 6


@pytest.mark.parametrize("kind", INVALID_BACKUPS)
def test_restore_of_invalid_backup_names_cause_and_changes_nothing(run_cli, data_directory, tmp_path, kind):
    data, cause = INVALID_BACKUPS[kind]
    copy_sample_data_directory("release-1.2.0", data_directory)
    run_cli("stats")
    files, path = read_files(data_directory), tmp_path / "backup.zip"
    path.write_bytes(data)
    status, output, errors = run_cli("restore", path)
    assert (status, output, read_files(data_directory)) == (1, "", files)
    assert errors.startswith(f"{path}: ")
    assert cause in errors


def test_backup_to_existing_non_backup_file_leaves_it_unchanged(run_cli, tmp_path):
    (path := tmp_path / "thesis.zip").write_text("thesis")
    assert (run_cli("backup", path)[0], path.read_text()) == (1, "thesis")


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_command_on_full_disk_fails_without_changes(run_cli, data_directory, tmp_path, command):
    copy_sample_data_directory("release-1.2.0", data_directory)
    run_cli("stats")
    (tmp_path / "backup.zip").write_bytes(BACKUP_DATA)
    files = read_files(tmp_path)
    with limit_file_size(1000):
        status, _, errors = run_cli(command, tmp_path / "backup.zip")
    assert (status, errors.count("\n"), read_files(tmp_path)) == (1, 1, files)


def test_only_restore_is_refused_while_app_runs(run_cli, data_directory, tmp_path):
    with closing(SavedDataLauncher(data_directory)) as launch:
        saved_data = launch()
        assert saved_data.store.try_acquire_lock()
        saved_data.family.record_hunt("hunt", saved_data.family.add_people("Mia")[0].id, 1, True, 5)
        assert run_cli("stats") == (0, "Mia\thunts_won\t1\n", "")
        assert run_cli("backup", tmp_path / "backup.zip") == (0, "", "")
        status, _, errors = run_cli("restore", tmp_path / "backup.zip")
        assert (status, "is running" in errors, (data_directory / "running.lock").exists()) == (1, True, True)


@pytest.mark.parametrize("command", ["stats", "backup", "restore"])
def test_command_with_damaged_database_recovers_it_from_backup(run_cli, data_directory, tmp_path, command):
    copy_sample_data_directory("release-1.2.0", data_directory)
    (path := tmp_path / "backup.zip").write_bytes(BACKUP_DATA)
    run_cli("restore", path)  # also writes an automatic backup
    expected_stats, data = run_cli("stats"), (data_directory / FILE_NAME).read_bytes()
    (data_directory / FILE_NAME).write_bytes(data[:20_000] + bytes(40_000) + data[60_000:])
    status, _, errors = run_cli(command, *[path] * (command != "stats"))
    assert (status, "were brought back" in errors, run_cli("stats")) == (0, True, expected_stats)

"""Implements the command that merges a backup: `ghosthouse restore FILE`."""

from functools import partial
from pathlib import Path

from ..games.messages import InputError
from ..storage.backup import restore_backup, write_automatic_backup
from ..storage.backup_file import Backup, read_backup
from ..storage.saved_data import SavedData
from .data_command import report_error, run_with_saved_data


def run_restore(path: Path) -> int:
    try:
        backup = read_backup(path)
    except InputError as error:
        return report_error(path, error.message)
    return run_with_saved_data(partial(_merge_backup, path, backup), is_exclusive=True)


def _merge_backup(path: Path, backup: Backup, saved_data: SavedData) -> int:
    try:
        restore_backup(saved_data, backup)
    except InputError as error:
        return report_error(path, error.message)
    if saved_data.saver.failure:
        raise saved_data.saver.failure
    write_automatic_backup(saved_data)
    return 0

"""Implements the command that writes a backup: `ghosthouse backup FILE`."""

from functools import partial
from pathlib import Path

from ..storage.backup import prepare_backup
from ..storage.backup_file import is_backup
from ..storage.saved_data import SavedData
from ..storage.text_files import describe_os_error
from .data_command import report_error, run_with_saved_data


def run_backup(path: Path) -> int:
    return run_with_saved_data(partial(_write_backup, path))


def _write_backup(path: Path, saved_data: SavedData) -> int:
    try:
        if path.exists() and path.stat().st_size and not is_backup(path):
            return report_error(path, "The file exists and is not a backup, so it was not replaced.")
        prepare_backup(saved_data)(path)
    except OSError as error:
        return report_error(path, describe_os_error(error))
    return 0

"""Shared code of the commands that use the data directory: opens it, and reports errors in the format of `check`."""

import sqlite3
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from .. import paths
from ..games.messages import InputError, TranslatableMessage
from ..storage.database import to_os_error
from ..storage.saved_data import SavedData
from ..storage.saver import Saver
from ..storage.store import Store
from ..storage.text_files import describe_os_error


def report_error(path: Path, cause: TranslatableMessage | str) -> int:
    """Print `path` and `cause` as an error, and return the exit status."""
    print(f"{path}: {cause}", file=sys.stderr)
    return 1


def run_with_saved_data(command: Callable[[SavedData], int], is_exclusive: bool = False) -> int:
    """Open the data directory, migrating it if necessary, and return the exit status of `command`.

    With `is_exclusive`, fail if the app is running, since it would overwrite the changes.
    """
    _application = QCoreApplication.instance() or QCoreApplication([])  # for the saver's timer
    directory = paths.get_data_directory()

    def print_warning(message: TranslatableMessage) -> None:
        report_error(directory, message)

    store = Store(directory, print_warning)
    if is_exclusive and not store.try_acquire_lock():
        return report_error(directory, "Ghosthouse is running. Quit it first, or use its File menu.")
    saved_data = SavedData(store, Saver(store))
    try:
        if saved_data.database.open_error:
            return 1
        return command(saved_data)
    except InputError as error:
        return report_error(directory, error.message)
    except OSError as error:
        return report_error(directory, describe_os_error(error))
    except sqlite3.Error as error:
        return report_error(directory, describe_os_error(to_os_error(error)))
    finally:
        saved_data.database.close()
        store.release_lock()

"""Dialogs of the File menu's Back up and Restore commands."""

import asyncio
import time
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...games.messages import InputError
from ...storage.backup import BackupRestore, prepare_backup
from ...storage.backup_file import read_backup
from ...storage.text_files import describe_os_error
from ..shared import dialogs
from ..shared.app_context import AppContext
from ..shared.text import translate, translate_message


def _get_name_filter() -> str:
    return translate("Backup", "Backups") + " (*.zip)"


async def run_backup_dialog(window: QWidget, context: AppContext, save_games: Callable[[], None]) -> None:
    title = translate("Backup", "Back up")
    if path := await dialogs.choose_file(window, title, _get_name_filter(), time.strftime("Ghosthouse %Y-%m-%d.zip")):
        save_games()
        try:
            await asyncio.to_thread(prepare_backup(context.saved_data), path)
        except OSError as error:
            problem = translate("Game", "“{name}” could not be saved.").format(name=path.name)
            await dialogs.show_message(window, title, f"{problem}\n\n{translate_message(describe_os_error(error))}")
        else:
            text = translate("Backup", "It holds all your people, games, stars and houses.")
            await dialogs.show_message(window, translate("Backup", "The backup is saved"), f"{text}\n\n{path}")


async def run_restore_dialog(
    window: QWidget, context: AppContext, unload_games: Callable[[], None], show_home: Callable[[], None]
) -> None:
    """Ask for a backup file and merge it into the saved data.

    `unload_games` must save and discard the games' in-memory state, which the restore makes stale.
    """
    name_filter = f"{_get_name_filter()};;" + translate("Common", "All files") + " (*)"
    #: Bring people and games back from a backup.
    if path := await dialogs.choose_file(window, translate("Backup", "Restore"), name_filter):
        try:
            backup = await asyncio.to_thread(read_backup, path)
            unload_games()
            window.setEnabled(False)  # no game may load its files before the merge is complete
            try:
                restore = BackupRestore(context.saved_data, backup)
                await asyncio.to_thread(restore.merge_database)
                restore.merge_remaining_data()
            finally:
                window.setEnabled(True)
                show_home()
        except InputError as error:
            problem = translate("Window", "“{name}” cannot be opened.").format(name=path.name)
            await dialogs.show_message(
                window, translate("Backup", "Nothing was changed"), f"{problem}\n\n{translate_message(error.message)}"
            )
        else:
            text = translate("Backup", "Its people, games and houses were added. Nothing was removed.")
            await dialogs.show_message(window, translate("Backup", "The backup is restored"), text)

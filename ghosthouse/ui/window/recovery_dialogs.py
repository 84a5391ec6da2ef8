"""Dialogs that offer a recovery backup on quit when saving fails, and offer to restore it on the next launch."""

import time
from pathlib import Path

from PySide6.QtCore import QFile, QFileInfo
from PySide6.QtWidgets import QWidget

from ...games.messages import InputError
from ...storage import recovery_markers
from ...storage.backup import prepare_backup, restore_backup
from ...storage.backup_file import read_backup
from ...storage.legacy.recovery_copy import read_recovery_copy
from ...storage.saver import Saver
from ...storage.text_files import describe_os_error
from ..shared import dialogs, sprite_disk_cache
from ..shared.app_context import AppContext
from ..shared.text import translate, translate_message

_DISCARD_RESULT = 2  # Dialog result code, in addition to Rejected and Accepted.


async def confirm_quit(window: QWidget, context: AppContext) -> bool:
    """Return whether to quit. Offer a backup until one is written, saving succeeds, or the user quits or cancels."""
    saver, quit_text = context.saver, translate("Menus", "Quit")
    title, save_error = translate("Unsaved", "Your game is not saved"), saver.failure
    while save_error and not saver.flush():
        result = await _ask_to_save_copy(window, saver, title, save_error)
        if not result or result == _DISCARD_RESULT:
            return bool(result)
        if saver.flush():
            break
        directory = await dialogs.choose_directory(window, translate("Unsaved", "Choose a folder for the copy"))
        if directory and not saver.flush():
            try:
                instructions = _create_backup(context, directory)
            except OSError as error:
                title, save_error = translate("Unsaved", "The copy was not saved"), error
            else:
                await dialogs.run_dialog(
                    dialogs.MessageDialog(window, translate("Unsaved", "The copy is saved"), instructions, quit_text)
                )
                return True
    saved_title = translate("Unsaved", "Your game is saved now")
    return await dialogs.confirm(window, saved_title, translate("Unsaved", "Nothing will be lost."), quit_text)


async def _ask_to_save_copy(window: QWidget, saver: Saver, title: str, save_error: OSError) -> int:
    """Show the dialog for `save_error` and return its result code. It is accepted automatically when saving
    recovers.
    """
    offer_text = translate("Unsaved", "Save a copy on a USB stick, or your latest play is lost.")
    save_text, cancel_text = translate("Common", "Save a copy…"), translate("Dialogs", "Cancel")
    dialog = dialogs.MessageDialog(
        window, title, f"{translate_message(describe_os_error(save_error))}\n\n{offer_text}", save_text, cancel_text
    )
    dialog.add_button(translate("Unsaved", "Quit anyway"), _DISCARD_RESULT)
    saver.failure_changed.connect(dialog.accept)
    return await dialogs.run_dialog(dialog)


def _create_backup(context: AppContext, directory: Path) -> str:
    """Write a backup into `directory`, and return the instructions for restoring it.

    Raise `OSError` if the write fails.
    """
    path = directory / time.strftime("Ghosthouse %Y-%m-%d %H.%M.%S.zip")
    prepare_backup(context.saved_data)(path)
    QFile.remove(str(context.store.directory / sprite_disk_cache.FILE_NAME))  # a cache: this frees space for the note
    if recovery_markers.write_marker(context.store.directory, path):
        return translate("Unsaved", "Ghosthouse will offer it back next time.") + f"\n\n{path}"
    return translate("Unsaved", "To get it back, choose Restore in the File menu.") + f"\n\n{path}"


async def offer_restore(window: QWidget, context: AppContext, marker_path: Path) -> None:
    """Offer to merge the backup that `marker_path` names, until it is restored or declined.

    Call before a game is loaded.
    """
    path = recovery_markers.read_marker(marker_path)
    title = translate("Unsaved", "Continue from your copy?")
    text = translate("Unsaved", "Last time, your game could only be saved here:")
    restore_text, postpone_text = translate("Common", "Bring it back"), translate("Unsaved", "Not now")
    while path:
        dialog = dialogs.MessageDialog(window, title, f"{text}\n{path}", restore_text, postpone_text)
        #: A button: do not bring the rescue copy back, and do not ask again.
        dialog.add_button(translate("Unsaved", "Forget it"), _DISCARD_RESULT)
        if not (result := await dialogs.run_dialog(dialog)):
            return
        if result == _DISCARD_RESULT:
            break
        try:
            is_legacy_copy = QFileInfo(str(path)).isDir()
            restore_backup(
                context.saved_data, read_recovery_copy(path, context.notify) if is_legacy_copy else read_backup(path)
            )
        except InputError as error:
            title, text = translate("Unsaved", "The copy was not brought back"), translate_message(error.message)
        else:
            if context.saver.failure:  # it is merged in memory only, so the offer must stand
                return
            break
    QFile.remove(str(marker_path))

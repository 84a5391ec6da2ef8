"""Awaitable dialogs, which run without a nested event loop."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QFileInfo, QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QWidget

from . import panel
from .app_context import AppContext
from .dialog_stack import PART_OF_STEP_PROPERTY
from .dialog_stack import open_dialogs as open_dialogs
from .focus import controls
from .text import translate
from .widgets import STRETCH, SpriteWidget, create_button, create_column, create_label, create_row

if TYPE_CHECKING:
    from PySide6.QtWidgets import QFileDialog

_context: AppContext | None = None  # its settings hold the last used directory


async def run_dialog(dialog: QDialog) -> int:
    """Open `dialog` as a panel in its window and return its result code. Cancelling the task closes it.

    The dialog is scheduled for deletion, so read its fields before the next `await`.
    """
    result_future: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    def on_finished(result: int) -> None:
        if not result_future.done():
            result_future.set_result(result)

    dialog.finished.connect(on_finished)
    layer, parent = None, dialog.parentWidget()
    if parent is None or dialog.inherits("QFileDialog") or dialog.inherits("QAbstractPrintDialog"):
        QDialog.open(dialog)  # QPrintDialog shadows `open` with a different overload
    else:
        layer = panel.PanelLayer(parent.window(), dialog)
        dialog.finished.connect(layer.close_panel)
        layer.open_panel()
    open_dialogs.stack.append(dialog)
    try:
        open_dialogs.changed.emit()
        return await result_future
    finally:
        open_dialogs.stack.remove(dialog)
        if layer and shiboken6.isValid(layer):
            layer.close_panel()
            layer.deleteLater()
        open_dialogs.changed.emit()
        delete_dialog(dialog, on_finished)


def delete_dialog(dialog: QDialog, finished_slot: Callable[[int], None]) -> None:
    """Disconnect `finished_slot` and delete `dialog`, unless it was already deleted with its parent."""
    if shiboken6.isValid(dialog):
        dialog.finished.disconnect(finished_slot)
        dialog.hide()
        dialog.deleteLater()


def fit_to_screen(dialog: QDialog, width: int, height: int) -> None:
    """Set the preferred size of the panel of `dialog`, at zoom 1. A `height` of 0 follows the content."""
    dialog.setProperty(panel.PREFERRED_SIZE_PROPERTY, QSize(width, height))


def fill_window(dialog: QDialog) -> None:
    """Make the panel of `dialog` cover the whole window."""
    dialog.setProperty(panel.FILLS_WINDOW_PROPERTY, True)


def mark_non_interrupting(dialog: QDialog) -> None:
    """Exempt `dialog` from holding the narrator, because the current line belongs to it."""
    dialog.setProperty(PART_OF_STEP_PROPERTY, True)


class MessageDialog(QDialog):
    """Dialog with a heading, plain text and one or two buttons."""

    def __init__(
        self, parent: QWidget, title: str, text: str, accept_text: str, reject_text: str = "", picture: str = ""
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAccessibleDescription(text)
        body = create_label(text)
        body.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        fit_to_screen(self, 560, 0)
        buttons = [create_button(reject_text, self.reject)] if reject_text else []
        buttons.append(create_button(accept_text, self.accept, "primary"))
        if not reject_text:
            controls.mark_next_button(buttons[0])
        picture_widget = SpriteWidget(picture or "icon", 88, is_fixed_square=True)
        text_layout = create_column(create_label(title, "heading"), body, STRETCH)
        self._button_row = create_row(STRETCH, *buttons)
        layout = create_column(
            create_row(create_column(picture_widget, STRETCH), text_layout, gap=20), self._button_row, gap=20, margin=24
        )
        self.setLayout(layout)
        # Focus the reject button, if any, so that an accidental Enter does not confirm.
        buttons[0].setFocus()

    def add_button(self, text: str, result: int) -> None:
        """Add a button, separated from the others, that closes the dialog with `result`."""
        self._button_row.insertWidget(0, create_button(text, lambda: self.done(result)))


async def show_message(parent: QWidget, title: str, text: str, picture: str = "") -> None:
    await run_dialog(MessageDialog(parent, title, text, translate("Dialogs", "OK"), picture=picture))


async def confirm(
    parent: QWidget, title: str, text: str, accept_text: str, reject_text: str = "", picture: str = ""
) -> bool:
    return bool(
        await run_dialog(
            MessageDialog(parent, title, text, accept_text, reject_text or translate("Dialogs", "Cancel"), picture)
        )
    )


def set_app_context(context: AppContext) -> None:
    global _context
    _context = context


async def choose_file(parent: QWidget, title: str, name_filter: str, save_as: str = "") -> Path | None:
    """Ask for a file to open or, if `save_as` suggests a name, for a path to save to. Return None if cancelled."""
    from PySide6.QtWidgets import QFileDialog

    dialog = QFileDialog(parent.window(), title, _get_initial_directory(), name_filter)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix.lstrip("."))
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setOption(QFileDialog.Option.ReadOnly)
    path = await _run_file_dialog(dialog)
    if path and _context and path.parent.is_dir():
        _context.change_settings(last_directory=str(path.parent))
    return await _ensure_suffix(parent, path, Path(save_as).suffix) if path and save_as else path


async def _ensure_suffix(parent: QWidget, path: Path, suffix: str) -> Path | None:
    """Return `path` ending in `suffix`, or None if the user declines to overwrite that file.

    Qt appends the default suffix only to a name without a dot, so not to "Maya vs. Dad".
    """
    if path.name.lower().endswith(suffix):
        return path
    path = path.with_name(path.name.rstrip(".") + suffix)
    if not QFileInfo.exists(str(path)):
        return path
    # The file dialog did not confirm overwriting this name.
    question = translate("Dialogs", "“{name}” is there already.").format(name=path.name)
    should_replace = await confirm(
        parent, translate("Dialogs", "Replace the file?"), question, translate("Dialogs", "Replace")
    )
    return path if should_replace else None


async def choose_directory(parent: QWidget, title: str) -> Path | None:
    from PySide6.QtWidgets import QFileDialog

    dialog = QFileDialog(parent.window(), title, _get_initial_directory())
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return await _run_file_dialog(dialog)


async def _run_file_dialog(dialog: "QFileDialog") -> Path | None:
    return Path(dialog.selectedFiles()[0]) if await run_dialog(dialog) and dialog.selectedFiles() else None


def _get_initial_directory() -> str:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    directories = (_context.settings.last_directory if _context else "", documents)
    return next((directory for directory in directories if QFileInfo(directory).isDir()), str(Path.home()))

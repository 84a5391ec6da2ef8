"""The Share command: saves a game as an animated GIF, with a progress bar and Cancel."""

import asyncio
import io
import time
from contextlib import closing

from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from ....games.closest_ghost.game import Game
from ....games.messages import InputError, TranslatableMessage
from ....storage.atomic import write_bytes
from ....storage.text_files import describe_os_error
from ...shared import dialogs, theme
from ...shared.text import translate, translate_message
from ...shared.widgets import STRETCH, SpriteWidget, create_button, create_column, create_label, create_row
from .. import strings
from ..board.piece_sprite import PersonPieces
from .gif import encode_gif, validate_turn_count

_PROGRESS_MAXIMUM = 100
_TIME_SLICE_SECONDS = 0.03  # encoding time between iterations of the event loop


class ShareProgressDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(strings.get_share_label())
        #: Shown while a game is saved as an animated picture.
        status_label = create_label(translate("Replay", "Making the movie…"), "heading", centered=True)
        self.progress_bar = QProgressBar(maximum=_PROGRESS_MAXIMUM, value=0, textVisible=False)
        self.progress_bar.setAccessibleName(status_label.text())
        self.progress_bar.setMinimumWidth(theme.to_pixels(340))
        cancel_button = create_button(translate("Dialogs", "Cancel"), self.reject)
        self.setLayout(
            create_column(
                SpriteWidget("board/ghost-awake"),
                status_label,
                self.progress_bar,
                create_row(STRETCH, cancel_button, STRETCH),
                gap=14,
                margin=24,
            )
        )
        cancel_button.setFocus()


async def run_share_dialogs(parent: QWidget, game: Game, people: PersonPieces) -> TranslatableMessage | None:
    """Ask for a path and save `game` there. Return a confirmation, or None after cancellation or a reported error."""
    title = strings.get_share_label()
    try:
        validate_turn_count(game)
    except InputError as error:
        await dialogs.show_message(parent, title, translate_message(error.message))
        return None
    #: A file type.
    name_filter = translate("Replay", "Animated pictures") + " (*.gif)"
    path = await dialogs.choose_file(parent, title, name_filter, time.strftime("%Y-%m-%d %H.%M.gif"))
    if not path or not (data := await _encode_with_progress(parent, game, people)):
        return None
    try:
        write_bytes(path, data)
    except OSError as error:
        error_text = translate("Game", "“{name}” could not be saved.").format(name=path.name)
        await dialogs.show_message(parent, title, f"{error_text}\n\n{translate_message(describe_os_error(error))}")
        return None
    return TranslatableMessage("BooHouse", "Saved as “{file}”.").with_arguments(file=path.name)


async def _encode_with_progress(parent: QWidget, game: Game, people: PersonPieces) -> bytes | None:
    """Return the GIF of `game`, or None if the user cancels."""
    dialog, output = ShareProgressDialog(parent), io.BytesIO()
    dialog_task = asyncio.ensure_future(dialogs.run_dialog(dialog))
    try:
        with closing(encode_gif(game, output, people)) as progress_fractions:
            slice_end_time = 0.0
            for fraction in progress_fractions:
                if time.monotonic() >= slice_end_time:
                    dialog.progress_bar.setValue(round(fraction * _PROGRESS_MAXIMUM))
                    await asyncio.wait([dialog_task], timeout=0.001)
                    if dialog_task.done():
                        return None
                    slice_end_time = time.monotonic() + _TIME_SLICE_SECONDS
        return output.getvalue()
    finally:
        dialog_task.cancel()
        await asyncio.wait([dialog_task])

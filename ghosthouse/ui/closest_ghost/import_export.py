"""Import and export of games: the archive dialog, file copies and the clipboard."""

import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ...games.closest_ghost.game import Game
from ...games.closest_ghost.record import format_record, parse_record
from ...games.messages import InputError, TranslatableMessage
from ...storage.atomic import write_text
from ...storage.text_files import MAX_FILE_BYTES, TOO_LARGE, describe_os_error
from ..shared import dialogs
from ..shared.app_context import AppContext
from ..shared.tasks import TaskOwner
from ..shared.text import translate, translate_message
from .board.piece_sprite import get_game_pieces

_PASTED_NOTICE = TranslatableMessage("Game", "Pasted.")
# Matches a header, a move or a candy row. Text without a match is not a record, so a notation error would mislead.
_RECORD_PATTERN = re.compile(
    r"(?:format|rules|start) ?:|@ ?[a-f]\d|\b[a-f]\d[-–>→ ]{0,4}[a-f]\d|[o.]{3} ?/", re.IGNORECASE
)


class GameImportExport:
    def __init__(
        self,
        window: QWidget,
        context: AppContext,
        show_game: Callable[[Game, TranslatableMessage | None], None],
        tasks: TaskOwner,
    ) -> None:
        self._window = window
        self._context = context
        self._show_game = show_game
        self._tasks = tasks

    def show_recent_games(self) -> None:
        from .archive.dialog import GameArchiveDialog

        async def run_dialog() -> None:
            dialog = GameArchiveDialog(self._window, self._context.saved_data)
            dialog.watch_requested.connect(self.watch_game)
            dialog.share_requested.connect(partial(self.save_gif, show_notice=dialog.show_notice))
            if await dialogs.run_dialog(dialog) and (game := dialog.get_selection()):
                running_game = self._context.saved_data.games.game  # newer than its row in the archive
                self._show_game(running_game if game.identity.id == running_game.identity.id else game, None)

        self._tasks.start(run_dialog())

    def watch_game(self, game: Game) -> None:
        from .replay.watch_dialog import WatchDialog

        self._tasks.start(dialogs.run_dialog(WatchDialog(self._window, self._context, game)))

    def save_gif(self, game: Game, show_notice: Callable[[TranslatableMessage], None]) -> None:
        """Save `game` as an animated GIF, and pass the confirmation to `show_notice`."""
        from .replay.share_dialog import run_share_dialogs

        async def run_dialog() -> None:
            people = get_game_pieces(self._context.saved_data, game.setup)
            if notice := await run_share_dialogs(self._window, game, people):
                show_notice(notice)

        self._tasks.start(run_dialog())

    def save_copy(self, game: Game, show_notice: Callable[[TranslatableMessage], None]) -> None:
        async def run_dialog() -> None:
            title, file_filter = translate("Common", "Save a copy"), translate("Game", "Game records") + " (*.ghost)"
            if path := await dialogs.choose_file(
                self._window, title, file_filter, time.strftime("%Y-%m-%d %H.%M.ghost")
            ):
                try:
                    write_text(path, format_record(game))
                except OSError as error:
                    error_text = translate("Game", "“{name}” could not be saved.").format(name=path.name)
                    await dialogs.show_message(
                        self._window, title, f"{error_text}\n\n{translate_message(describe_os_error(error))}"
                    )
                else:
                    show_notice(TranslatableMessage("BooHouse", "Saved as “{file}”.").with_arguments(file=path.name))

        self._tasks.start(run_dialog())

    def paste_game(self) -> None:
        """Open the record, position or file on the clipboard. On `InputError`, show a message and change nothing."""
        mime_data = QGuiApplication.clipboard().mimeData()
        if mime_data and (files := [url.toLocalFile() for url in mime_data.urls() if url.isLocalFile()]):
            self._context.open_requested.emit(Path(files[0]))
            return
        try:
            game = _parse_clipboard_text(QGuiApplication.clipboard().text())
        except InputError as error:
            error_text = translate("Game", "What you copied cannot be opened.")
            title = translate("Game", "Cannot paste")
            self._tasks.start(
                dialogs.show_message(self._window, title, f"{error_text}\n\n{translate_message(error.message)}")
            )
        else:
            self._show_game(game, _PASTED_NOTICE)


def _parse_clipboard_text(text: str) -> Game:
    if not text.strip():
        raise InputError(TranslatableMessage("Record", "It holds no text."))
    if len(text) > MAX_FILE_BYTES:
        raise InputError(TOO_LARGE)
    try:
        return parse_record(text)
    except InputError:
        if _RECORD_PATTERN.search(text):
            raise
        message = TranslatableMessage("Record", "It is some other text. Copy a game first.")
        raise InputError(message) from None

"""Backing up a data directory, and merging a backup into one."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from .. import log
from ..games.boo_who.house.parser import parse_house
from ..games.closest_ghost.game import Game, GameIdentity, Setup
from ..games.messages import InputError
from .backup_file import SAVE_FILES, Backup, SavedFile, write_backup
from .boo_who.house_repository import HouseRepository
from .boo_who.restore import MERGE_FUNCTIONS, MergeContext
from .closest_ghost.archive import GameArchive
from .closest_ghost.running_file import RUNNING_FILE, format_running_game, parse_running_game
from .merge import build_merge_statements, build_statements_for_games
from .recovery import list_automatic_backups
from .saved_data import BACKUPS_DIRECTORY, SavedData
from .tables import GameRow, format_select
from .text_files import read_utf8_text

MAX_AUTOMATIC_BACKUPS = 5


def prepare_backup(saved_data: SavedData) -> Callable[[Path], None]:
    """Capture the current state, including unsaved changes, and return a function that writes it to a path.

    That function may be called from any thread.
    """
    saved_data.database.verify_integrity()
    files = {name: file for name in SAVE_FILES if (file := _read_save_file(saved_data, name))}
    copy = saved_data.database.copy_to_memory()
    if running_file := files.get(RUNNING_FILE):
        game = saved_data.games.game
        GameArchive(copy).add_game(game, running_file.modified_at)
        files[RUNNING_FILE] = running_file._replace(text=format_running_game(game))
    for house in _create_house_repository(saved_data).iter_houses():
        if house.file:
            files[house.file] = SavedFile(house.text, 0)
    return partial(write_backup, database_bytes=copy.connection.serialize(), files=files)


def write_automatic_backup(saved_data: SavedData) -> None:
    """Write today's backup, and delete the oldest beyond `MAX_AUTOMATIC_BACKUPS`."""
    if saved_data.database.open_error:
        return
    directory = saved_data.store.directory / BACKUPS_DIRECTORY
    path = directory / time.strftime("ghosthouse-%Y-%m-%d.zip")
    try:
        directory.mkdir(exist_ok=True)
        prepare_backup(saved_data)(path)
        earlier_paths = [other for other in list_automatic_backups(directory) if other != path]
        for old_path in earlier_paths[MAX_AUTOMATIC_BACKUPS - 1 :]:
            old_path.unlink()
    except (OSError, sqlite3.Error):  # the earlier backups stay
        log.get_logger("storage").warning("The automatic backup failed", exc_info=True, extra=log.NO_SECRETS)


class BackupRestore:
    """Merges a backup into a data directory, removing nothing."""

    def __init__(self, saved_data: SavedData, backup: Backup) -> None:
        """Validate `backup` and prepare its merge. Raise `InputError`, before any change, if it is invalid."""
        self._saved_data, self._snapshot, self._is_database_merged = saved_data, backup.snapshot, False
        self._merged_texts = {}
        for name, merge in MERGE_FUNCTIONS.items():
            if incoming := backup.files.get(name):
                local = _read_save_file(saved_data, name)
                is_newer = not local or incoming.modified_at > local.modified_at
                context = MergeContext(is_newer, saved_data.family.has_champions)
                self._merged_texts[name] = merge(local.text if local else None, incoming.text, context)
        self._running_game = (
            parse_running_game(backup.files[RUNNING_FILE].text) if RUNNING_FILE in backup.files else None
        )
        self._house_texts = [
            file.text for name, file in reversed([*backup.files.items()]) if name.startswith("houses/")
        ]
        for text in self._house_texts:
            parse_house(text)
        self._games = saved_data.games  # loaded before the merge changes the current match
        saved_data.database.write()  # creates the file if there is none

    def merge_database(self) -> None:
        """Merge the backup's database rows in advance. This slow step is optional, and may run in any thread."""
        self._is_database_merged = self._saved_data.database.try_write_from_thread(
            lambda connection: build_statements_for_games(
                connection.execute(format_select(GameRow)), self._snapshot, restores_cleared=True
            )
        )

    def merge_remaining_data(self) -> None:
        """Merge the houses, the save files and, unless already merged, the database.

        Callers must then reload any state that they read from the save files.
        """
        saved_data, database = self._saved_data, self._saved_data.database
        if not self._is_database_merged:
            database.write(*build_merge_statements(database, self._snapshot, restores_cleared=True))
        database.reloaded.emit()
        houses = _create_house_repository(saved_data)
        for text in self._house_texts:
            houses.add(text)
        for name, merged_text in self._merged_texts.items():
            if merged_text is not None:
                saved_data.saver.register(name, partial(str, merged_text)).save_now()
        self._games.reload_match()
        _merge_running_game(saved_data, self._running_game)


def restore_backup(saved_data: SavedData, backup: Backup) -> None:
    """Run a `BackupRestore` in this thread. Raise `InputError`, before any change, if `backup` is invalid."""
    BackupRestore(saved_data, backup).merge_remaining_data()


def _merge_running_game(saved_data: SavedData, incoming: Game | None) -> None:
    """Archive `incoming`, and make it the running game if the running game is the default new game.

    Otherwise replace the running game only if the archive has a later version of it.
    """
    games = saved_data.games
    if incoming and not incoming.identity.id:  # from a recovery copy of 1.2.0
        incoming = replace(incoming, identity=GameIdentity(id=games.archive.derive_game_id(incoming)))
        if games.game.is_prefix_of(incoming) and games.game.setup == incoming.setup and not incoming.is_over:
            incoming = replace(incoming, identity=games.game.identity)
        games.archive.add_game(incoming)
    if incoming and games.game == Game.start(Setup()):
        games.save(games.archive.load_game(incoming.identity.id) or incoming)
    elif (stored := games.archive.load_game(games.game.identity.id)) and _is_later_version(stored, games.game):
        games.archive.add_game(games.game)
        games.save(stored)


def _is_later_version(game: Game, other: Game) -> bool:
    return not other.is_over and (game.is_over or (other.is_prefix_of(game) and not game.is_prefix_of(other)))


def _create_house_repository(saved_data: SavedData) -> HouseRepository:
    return HouseRepository(saved_data.store.directory, saved_data.saver, saved_data.store.report_error)


def _read_save_file(saved_data: SavedData, name: str) -> SavedFile | None:
    """Return the file's pending or stored content, or None if it is missing or invalid."""
    path = saved_data.store.get_path(name)
    try:
        text = saved_data.saver.get_pending_contents().get(name)
        file = SavedFile(text, time.time()) if text else SavedFile(read_utf8_text(path), path.stat().st_mtime)
        if name in MERGE_FUNCTIONS:
            MERGE_FUNCTIONS[name](None, file.text, MergeContext(True, lambda _: False))
    except (InputError, OSError):
        return None
    return file

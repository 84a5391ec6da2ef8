"""Access to the database and save files of one data directory, after migration."""

import contextlib
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from .closest_ghost.saves import GameSaves
from .database import Database
from .family import FamilyStore
from .saver import Saver
from .store import Store
from .tables import Statement

if TYPE_CHECKING:
    from .closest_ghost.campaign import CampaignStore

BACKUPS_DIRECTORY = "backups"
_LEGACY_NAMES = ("family.json", "closest-ghost-progress.json", "closest-ghost-match.json", "games")
_LEGACY_HUNTS_NAME = "boo-who-alone.json"  # still in use, so its modification time does not matter


class SavedData:
    """Opens the database, recovers it if it is damaged, and imports the files of earlier releases."""

    def __init__(self, store: Store, saver: Saver) -> None:
        self.store, self.saver = store, saver
        self.database = Database(store, saver, self._recover)
        self.database.open()
        self._import_legacy_files()
        self.family = FamilyStore(self.database)

    @cached_property
    def games(self) -> GameSaves:
        return GameSaves(self.store, self.saver, self.database, self.family, self._find_original_id)

    @cached_property
    def campaign(self) -> "CampaignStore":
        from .closest_ghost.campaign import CampaignStore

        return CampaignStore(self.database, self.family)

    def _find_original_id(self, running_text: str) -> str:
        from .legacy.games import find_original_id

        return find_original_id(self.store.directory, running_text)

    def _recover(self, database: Database, damaged_path: Path | None) -> None:
        if damaged_path or (self.store.directory / BACKUPS_DIRECTORY).is_dir():
            from .recovery import recover_database

            recover_database(database, damaged_path, self.store.directory / BACKUPS_DIRECTORY, self.store.report_error)
        if damaged_path:
            self._import_legacy_files()

    def _import_legacy_files(self) -> None:
        """Import the legacy files in one transaction. The import is idempotent, and is repeated only if they change."""
        signature = _calculate_legacy_signature(self.store.directory)
        if signature and not self.database.query("SELECT 1 FROM legacy_imports WHERE signature = ?", signature):
            from .legacy.importer import LegacyReader
            from .merge import build_merge_statements

            family_imports = self.database.query("SELECT 1 FROM legacy_imports WHERE signature LIKE 'family.json:%'")
            reader = LegacyReader(
                self.store.directory, self.store.report_error, is_family_imported=bool(family_imports)
            )
            marker = Statement("INSERT OR IGNORE INTO legacy_imports VALUES (?)", [(signature,)] * reader.is_complete)
            self.database.write(*build_merge_statements(self.database, reader.snapshot), marker)


def _calculate_legacy_signature(directory: Path) -> str:
    parts = []
    for name in (*_LEGACY_NAMES, _LEGACY_HUNTS_NAME):
        with contextlib.suppress(OSError):
            status = (directory / name).stat()
            parts.append(name if name == _LEGACY_HUNTS_NAME else f"{name}:{status.st_size}:{status.st_mtime_ns}")
    return " ".join(parts)

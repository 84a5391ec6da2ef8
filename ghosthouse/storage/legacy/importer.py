"""Reads all legacy files in a directory into a snapshot for the database."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...games.messages import InputError, TranslatableMessage
from ..merge import Snapshot
from ..store import read_with_retries
from ..text_files import UnreadableFileError
from .family import BOARD_PROGRESS_FILE, FAMILY_FILE, SOLO_HUNTS_FILE, read_board_progress, read_family, read_solo_hunts
from .games import MATCH_FILE, read_games, read_match

# 1.2.0 wrote a `family.json` of several megabytes for a large family, although it could not read one.
_MAX_FILE_BYTES = 50_000_000


class LegacyReader:
    """Reads `directory` into `snapshot`. Each unreadable file or invalid field is reported, and the rest is read."""

    def __init__(
        self, directory: Path, report: Callable[[TranslatableMessage], None], is_family_imported: bool = False
    ) -> None:
        """Read the legacy files in `directory`, passing errors to `report`.

        If `is_family_imported`, skip the older progress files that were merged into `family.json`, even if it is
        missing.
        """
        self._directory, self._report = directory, report
        self.snapshot = Snapshot()
        self.is_complete = True  # False if the system refused a file, which a later attempt may be able to read
        self._shared_progress_files = [] if is_family_imported else [BOARD_PROGRESS_FILE, SOLO_HUNTS_FILE]
        self._read_file(FAMILY_FILE, self._read_family)
        for name, read in ((BOARD_PROGRESS_FILE, read_board_progress), (SOLO_HUNTS_FILE, read_solo_hunts)):
            if name in self._shared_progress_files:
                self._read_file(name, read)
        self._read_file(MATCH_FILE, read_match)
        read_games(directory, self.snapshot, self._report_error)

    def _read_family(self, text: str, snapshot: Snapshot) -> None:
        self._shared_progress_files = read_family(text, snapshot, partial(self._report_damaged_field, FAMILY_FILE))

    def _read_file(self, name: str, read: Callable[[str, Snapshot], None]) -> None:
        try:
            read(read_with_retries(self._directory / name, _MAX_FILE_BYTES), self.snapshot)
        except InputError as error:
            if isinstance(error, UnreadableFileError) and error.missing:
                return
            self._report_error(name, error)
            if name == FAMILY_FILE and not self.is_complete:
                self._shared_progress_files = []  # the family may already include them, under another person

    def _report_error(self, name: str, error: InputError) -> None:
        self.is_complete &= not isinstance(error, UnreadableFileError)
        message = TranslatableMessage("Files", "“{name}” cannot be opened, and is left unchanged. {cause}")
        self._report(message.with_arguments(name=name, cause=error.message))

    def _report_damaged_field(self, name: str, field_path: str) -> None:
        #: {field} is the English name of a value in a save file.
        message = TranslatableMessage("Files", "One value in “{name}” is damaged ({field}). The rest was read.")
        self._report(message.with_arguments(name=name, field=field_path))

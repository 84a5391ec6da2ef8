"""Repository of the built-in houses and the user's houses, which are TOML files in `houses/`."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...games.boo_who.house import House, toml_text
from ...games.boo_who.house.parser import parse_house, parse_saved_house, parse_with_toml
from ...games.boo_who.house.serializer import format_house, format_with_comments
from ...games.messages import InputError, TranslatableMessage
from ..saver import Saver
from ..text_files import UnreadableFileError, read_text, read_utf8_text
from .built_in import BUILT_IN_HOUSES, load_built_in_house, read_built_in_text

_DIRECTORY = "houses"


class StoredHouse(NamedTuple):
    file: str  # empty for a built-in house
    house: House
    text: str


class HouseRepository:
    """Lists, adds and removes houses. A listing combines the directory's current files with the saver's pending
    ones.
    """

    def __init__(self, data_directory: Path, saver: Saver, report_error: Callable[[TranslatableMessage], None]) -> None:
        self._data_directory = data_directory
        self._report_error = report_error
        self._reported_files: set[str] = set()
        self._saver = saver
        self._cache: dict[str, tuple[object, StoredHouse]] = {}  # values are (file signature, house)

    def iter_houses(self) -> Iterator[StoredHouse]:
        """Yield the built-in houses, then the user's from newest to oldest. Files are read lazily."""
        for name in BUILT_IN_HOUSES:
            yield StoredHouse("", load_built_in_house(name), read_built_in_text(name))
        yield from filter(None, map(self._load, self._list_files()))

    def ensure_stored(self, house: House) -> StoredHouse:
        """Return the stored entry equal to `house`, adding one if its file was removed or changed, so that it is not
        lost.
        """
        return next((stored for stored in self.iter_houses() if stored.house == house), None) or self.add(
            format_house(house)
        )

    def add(self, text: str) -> StoredHouse:
        """Store the house in `text`, unless an equal house with all of its comments exists. Return the entry.

        Raise `InputError` if `text` is invalid.
        """
        house, toml = parse_with_toml(text)
        comments = set(toml_text.find_comments(toml))
        for stored in self.iter_houses():
            if stored.house == house and comments <= set(toml_text.find_comments(stored.text)):
                return stored
        return self.write("", toml)

    def add_from_save(self, text: str) -> StoredHouse:
        """Like `add`, for a house text embedded in a version 1 evening save."""
        house = parse_saved_house(text)
        try:
            is_equivalent = parse_house(text) == house
        except InputError:
            is_equivalent = False
        return self.add(text if is_equivalent else format_with_comments(house, text))

    def write(self, file: str, text: str) -> StoredHouse:
        """Write `text` to `file`, or to a new file if `file` is empty, and return the entry."""
        file = file or f"{_DIRECTORY}/house-{max(map(_get_file_number, self._list_files()), default=0) + 1}.toml"
        self._cache.pop(file, None)
        self._saver.write(file, text)
        return StoredHouse(file, parse_house(text), text)

    def remove(self, stored: StoredHouse) -> None:
        """Delete the file of `stored`. Raise `OSError` on failure."""
        self._saver.remove(stored.file)

    def _list_files(self) -> list[str]:
        try:
            files = {f"{_DIRECTORY}/{path.name}" for path in (self._data_directory / _DIRECTORY).glob("[!.]*.toml")}
        except OSError:
            files = set()
        files |= {name for name in self._saver.pending_one_off_files if name.startswith(f"{_DIRECTORY}/")}
        return sorted(files, key=lambda file: (-_get_file_number(file), file))

    def _load(self, file: str) -> StoredHouse | None:
        """Return the parsed `file`, or None on error. An invalid file is reported once and left unchanged."""
        signature = self._get_file_signature(file)
        if signature and file in self._cache and self._cache[file][0] == signature:
            return self._cache[file][1]
        try:
            text = self._saver.pending_one_off_files.get(file) or self._read_file(self._data_directory / file)
            self._cache[file] = signature, StoredHouse(file, *parse_with_toml(text))
        except InputError as error:
            if file not in self._reported_files:
                self._reported_files.add(file)
                message = TranslatableMessage("Files", "“{name}” cannot be opened, and is left unchanged. {cause}")
                self._report_error(message.with_arguments(name=file, cause=error.message))
            return None
        return self._cache[file][1]

    def _read_file(self, path: Path) -> str:
        """Return the text of the house file at `path`, detecting its encoding.

        The app writes UTF-8, but a file that a user copied into the directory may have another encoding.
        """
        try:
            return read_utf8_text(path)
        except UnreadableFileError:
            raise
        except InputError:
            return read_text(path, self._report_error)

    def import_file(self, path: Path) -> StoredHouse:
        """Add the house at `path`, as `add` does. Raise `InputError` if the file is unreadable or invalid."""
        return self.add(read_text(path, self._report_error))

    def _get_file_signature(self, file: str) -> tuple[int, int] | None:
        try:
            status = (self._data_directory / file).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size


def _get_file_number(file: str) -> int:
    match = re.search(r"/house-([0-9]{1,9})\b", file)
    return int(match[1]) if match else 0

"""Lenient parser of hand-written house TOML, with line numbers in its errors."""

import re
import tomllib
from collections.abc import Iterator
from itertools import count
from typing import Any

from ...messages import InputError, NewerVersionError, TranslatableMessage, format_excerpt, with_line_number
from ...names import is_blank, make_comparison_key, sanitize_name
from ...rich_text import reject_rich_text
from ..vocabulary import DEFAULT_CAST, MANOR_WORDS, PORTRAITS, ROOM_ART
from . import (
    CHARACTER_COUNT,
    MAX_DETAILS,
    MAX_FLOORS,
    MAX_NAME_LENGTH,
    MAX_ROOMS,
    MIN_ROOMS,
    VERSION,
    Character,
    House,
    Room,
    toml_text,
)
from .toml_text import normalize_key

MAX_FILE_LENGTH = 50_000
MAX_LINE_LENGTH = 1_000
NAME_USED_TWICE = TranslatableMessage("BooHouseFile", "The name “{name}” is used twice.")
TOO_MANY_FLOORS = TranslatableMessage("BooHouseFile", "A house has at most {most} floors.").with_arguments(
    most=MAX_FLOORS
)
_CANONICAL_SPELLINGS = {make_comparison_key(word): word for word in MANOR_WORDS}
_VERSION_LINE = re.compile(r"^[^\w#\n]{0,20}version\W{0,9}=\W{0,9}([0-9]{1,9})\b", re.MULTILINE | re.IGNORECASE)


class _TomlTable:
    """A TOML table with case-insensitive keys. It locates the line of a key, which `tomllib` does not record."""

    def __init__(self, values: dict[str, Any], text: str, start: int = 0) -> None:
        self.toml = text  # the whole file, after repairs
        self._start = start
        self._values: dict[str, Any] = {}
        for raw_key, value in values.items():
            if normalize_key(raw_key) in self._values:
                raise self.create_error(
                    raw_key,
                    TranslatableMessage("BooHouseFile", "“{key}” is given twice.").with_arguments(
                        key=format_excerpt(raw_key)
                    ),
                )
            self._values[normalize_key(raw_key)] = value

    def get(self, key: str) -> Any:
        return self._values.get(key)

    def create_error(self, key: str, cause: TranslatableMessage) -> InputError:
        """Return an `InputError` for `cause` at the line of `key`, or at the table's first line if `key` is absent."""
        headers = toml_text.find_headers(self.toml)
        for index, line in enumerate(self.toml.split("\n")[self._start :], self._start):
            if normalize_key(line.split("=")[0].split("#")[0].strip(" \t[]\"'")) == normalize_key(key) != "":
                return InputError(with_line_number(index + 1, cause))
            if index > self._start > 0 and index in headers:
                break
        return InputError(with_line_number(self._start + 1, cause))

    def check_keys(self, *keys: str) -> None:
        for key in self._values:
            if key not in keys:
                cause = TranslatableMessage("Files", "“{value}” does not fit here. Use one of: {known}.")
                raise self.create_error(key, cause.with_arguments(value=format_excerpt(key), known=", ".join(keys)))

    def get_text(self, key: str, required: bool = False) -> str:
        name = self._parse_name(key, self._values.get(key, ""))
        if required and not name:
            raise self.create_error(
                key, TranslatableMessage("BooHouseFile", "“{key}” is missing or empty.").with_arguments(key=key)
            )
        return name

    def get_text_list(self, key: str, max_count: int) -> tuple[str, ...] | None:
        """Return the unique items of the list or comma-separated string at `key`, or None if `key` is absent.

        Raise `InputError` if there are more than `max_count`.
        """
        if (value := self.get(key)) is None:
            return None
        items = value.split(",") if isinstance(value, str) else value if isinstance(value, list) else [value]
        names = tuple(dict.fromkeys(name for item in items if (name := self._parse_name(key, item))))
        if len(names) > max_count:
            raise self.create_error(
                key,
                TranslatableMessage("BooHouseFile", "“{key}” lists more than {most}.").with_arguments(
                    key=key, most=max_count
                ),
            )
        return names

    def get_tables(self, key: str) -> list["_TomlTable"]:
        items = self._values.get(key, [])
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            cause = TranslatableMessage("BooHouseFile", "Begin each one with [[{key}]], in double brackets.")
            raise self.create_error(key, cause.with_arguments(key=key))
        starts = [index for index, header in toml_text.find_headers(self.toml).items() if header == key]
        starts += [self._start] * (len(items) - len(starts))  # inline tables have no header
        return [_TomlTable(values, self.toml, start) for values, start in zip(items, starts, strict=False)]

    def _parse_name(self, key: str, value: object) -> str:
        if type(value) not in (str, int):
            raise self.create_error(
                key, TranslatableMessage("BooHouseFile", "“{key}” must be text in quotes.").with_arguments(key=key)
            )
        name = sanitize_name(str(value))
        if len(name) > MAX_NAME_LENGTH:
            cause = TranslatableMessage("BooHouseFile", "“{text}” is longer than {most} letters.")
            raise self.create_error(key, cause.with_arguments(text=format_excerpt(name), most=MAX_NAME_LENGTH))
        return "" if is_blank(name) else name


def parse_house(text: str) -> House:
    return parse_with_toml(text)[0]


def parse_with_toml(text: str) -> tuple[House, str]:
    """Return the house and `text` as valid TOML, repaired if necessary and with all comments preserved."""
    try:
        root = _read_toml(text)
    except InputError:
        # A newer format can fail on syntax or limits. Report its version instead of that error.
        if (version_match := _VERSION_LINE.search(text[:MAX_FILE_LENGTH])) and int(version_match[1]) > VERSION:
            raise NewerVersionError(int(version_match[1]), VERSION) from None
        raise
    return _parse_root(root, repair_names=False), root.toml


def parse_saved_house(text: str) -> House:
    """Parse a house embedded in a save. Blank or duplicate names, which release 1.0 accepted, get a numeric suffix."""
    try:
        return _parse_root(_read_toml(text, legacy_only=True), repair_names=True)
    except InputError:
        return parse_house(text)


def describe_house(house: House) -> str:
    rooms = ", ".join(room.name for room in house.rooms)
    characters = ", ".join(character.name for character in house.characters)
    return f"{house.name}: a Boo Who? house with {len(house.rooms)} rooms ({rooms}), haunted by {characters}"


def get_canonical_spelling(word: str, existing_words: list[str]) -> str:
    """Return the existing or built-in spelling of `word`, so that “upstairs” and “Upstairs” are the same floor."""
    key = make_comparison_key(word)
    return next(
        (existing for existing in existing_words if make_comparison_key(existing) == key), None
    ) or _CANONICAL_SPELLINGS.get(key, word)


def resolve_portrait(art: str, traits: tuple[str, ...]) -> str:
    """Return `art` if that portrait shows exactly `traits`, otherwise "". A mismatch would make answers ambiguous."""
    return art if art and set(traits) == set(PORTRAITS[art]) else ""


def _parse_root(root: _TomlTable, repair_names: bool) -> House:
    _check_version(root)
    root.check_keys("version", "name", "years", "room", "character")
    name, years = _parse_unique_name(root, [], repair_names), _parse_years(root)
    return House(name, _parse_rooms(root, repair_names), _parse_characters(root, repair_names), years)


def _check_version(root: _TomlTable) -> None:
    version = root.get("version")
    if isinstance(version, str) and version.strip().isdecimal() and len(version) < 10:
        version = int(version)
    if version is None:
        return
    if type(version) not in (int, float) or not 1 <= version < 10**9 or version % 1:
        raise root.create_error(
            "version", TranslatableMessage("BooHouseFile", "Write version = {version}.").with_arguments(version=VERSION)
        )
    if version > VERSION:
        raise NewerVersionError(int(version), VERSION)


def _parse_years(root: _TomlTable) -> tuple[int, ...]:
    texts = root.get_text_list("years", 99)
    if texts is None:
        return ()
    years = sorted({int(year) for year in texts if year.isdecimal() and len(year) == 4 and int(year) >= 1000})
    if not len(years) == len(texts) == CHARACTER_COUNT:
        raise root.create_error("years", TranslatableMessage("BooHouseFile", "Give five different four-digit years."))
    return tuple(years)


def _parse_rooms(root: _TomlTable, repair_names: bool) -> tuple[Room, ...]:
    tables = root.get_tables("room")
    if not MIN_ROOMS <= len(tables) <= MAX_ROOMS:
        cause = TranslatableMessage("BooHouseFile", "A house needs {fewest} to {most} [[room]] entries, not {count}.")
        error_table = tables[MAX_ROOMS] if len(tables) > MAX_ROOMS else root
        raise error_table.create_error(
            "room", cause.with_arguments(fewest=MIN_ROOMS, most=MAX_ROOMS, count=len(tables))
        )
    rooms: list[Room] = []
    for table in tables:
        table.check_keys("name", "floor", "wing", "side", "features", "art")
        name = _parse_unique_name(table, [room.name for room in rooms], repair_names)
        location = [
            get_canonical_spelling(table.get_text(key), [getattr(room, key) for room in rooms])
            for key in Room._fields[1:4]
        ]
        features, art = _parse_details_and_art(table, "features", ROOM_ART)
        rooms.append(Room(name, location[0], location[1], location[2], features, art))
        if len({room.floor for room in rooms}) > MAX_FLOORS:
            raise table.create_error("floor", TOO_MANY_FLOORS)
    return tuple(rooms)


def _parse_characters(root: _TomlTable, repair_names: bool) -> tuple[Character, ...]:
    tables = root.get_tables("character")
    if not tables:
        return tuple(Character(art.title(), PORTRAITS[art], art) for art in DEFAULT_CAST)
    if len(tables) != CHARACTER_COUNT:
        cause = TranslatableMessage("BooHouseFile", "A house needs five [[character]] entries, not {count}.")
        raise tables[-1].create_error("character", cause.with_arguments(count=len(tables)))
    characters: list[Character] = []
    for table in tables:
        table.check_keys("name", "traits", "art")
        name = _parse_unique_name(table, [character.name for character in characters], repair_names)
        traits, art = _parse_details_and_art(table, "traits", PORTRAITS)
        characters.append(Character(name, traits, resolve_portrait(art, traits)))
    return tuple(characters)


def _parse_unique_name(table: _TomlTable, used_names: list[str], repair: bool) -> str:
    name, used_keys = table.get_text("name", required=not repair), set(map(make_comparison_key, used_names))
    if name and make_comparison_key(name) not in used_keys:
        return name
    if not repair:
        raise table.create_error("name", NAME_USED_TWICE.with_arguments(name=name))
    numbered = (f"{name[:30]} #{number}".strip() for number in count(len(used_names) + 1))
    return next(candidate for candidate in numbered if make_comparison_key(candidate) not in used_keys)


def _parse_details_and_art(
    table: _TomlTable, key: str, pictures: dict[str, tuple[str, ...]]
) -> tuple[tuple[str, ...], str]:
    art = table.get_text("art").lower()
    if art and art not in pictures:
        cause = TranslatableMessage(
            "BooHouseFile", "No picture is called “{art}”. Remove this line, or use one of: {known}."
        )
        raise table.create_error("art", cause.with_arguments(art=format_excerpt(art), known=", ".join(pictures)))
    texts = table.get_text_list(key, MAX_DETAILS)
    if texts is None:
        return pictures.get(art, ()), art
    return tuple(dict.fromkeys(get_canonical_spelling(word, []) for word in texts)), art


def _read_toml(text: str, legacy_only: bool = False) -> _TomlTable:
    """Parse `text`, applying repairs only if it is not valid TOML. Raise `InputError` if no repair succeeds."""
    reject_rich_text(text)
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))
    if "\n" not in text.strip():  # otherwise the whole file could parse as one comment
        text = toml_text.SOFT_BREAK.sub("\n", text)
    _check_size(text)
    errors = []
    for candidate in map(toml_text.normalize_headers, _iter_repair_candidates(text, legacy_only)):
        try:
            values = tomllib.loads(candidate)
        except (ValueError, RecursionError) as error:
            errors.append(_describe_syntax_error(str(error), candidate.split("\n")))
        else:
            return _TomlTable(values, candidate)
    raise InputError(max(errors, key=lambda item: item[0])[1])  # the error with the highest line number


def _iter_repair_candidates(text: str, legacy_only: bool) -> Iterator[str]:
    if not legacy_only:
        for variant in (text, toml_text.strip_message_markup(text)):
            yield variant
            yield toml_text.repair_punctuation(variant)
    yield "\n".join(line if _is_valid_toml(line) else toml_text.repair_legacy_line(line) for line in text.split("\n"))


def _is_valid_toml(line: str) -> bool:
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def _check_size(text: str) -> None:
    if len(text) > MAX_FILE_LENGTH:
        raise InputError(
            TranslatableMessage("BooHouseFile", "A house has at most {most} letters.").with_arguments(
                most=MAX_FILE_LENGTH
            )
        )
    for line_number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE_LENGTH:
            cause = TranslatableMessage("BooHouseFile", "A line has at most {most} letters.").with_arguments(
                most=MAX_LINE_LENGTH
            )
            raise InputError(with_line_number(line_number, cause))


def _describe_syntax_error(message: str, lines: list[str]) -> tuple[int, TranslatableMessage]:
    line_match = re.search(r"at line (\d+)", message)
    last_line_number = max((line_number for line_number, line in enumerate(lines, 1) if line.strip()), default=1)
    line_number = min(int(line_match[1]), last_line_number) if line_match else last_line_number
    if "overwrite" in message or "twice" in message:
        cause = TranslatableMessage(
            "BooHouseFile", "“{text}” is given twice. Is a [[room]] or [[character]] line missing above it?"
        )
    elif "array" in message and "declaration" not in message:
        cause = TranslatableMessage(
            "BooHouseFile", "A list at or before “{text}” lacks a comma or its closing bracket."
        )
    else:
        cause = TranslatableMessage("BooHouseFile", '“{text}” cannot be read. Write name = "Attic", with both quotes.')
    return line_number, with_line_number(
        line_number, cause.with_arguments(text=format_excerpt(lines[line_number - 1].strip()))
    )

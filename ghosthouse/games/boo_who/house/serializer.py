"""Serialization of a house as new TOML or as an edit of its source text. tomlkit is slow to import, so it is imported
lazily.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ...messages import InputError
from . import VERSION, Character, House, Room, toml_text
from .parser import parse_house, parse_with_toml

Fields = dict[str, Any]


@lru_cache(maxsize=4)  # every save of an evening serializes the same house
def format_house(house: House) -> str:
    import tomlkit

    rooms, characters = (
        [_get_table_fields(room) for room in house.rooms],
        [_get_table_fields(character) for character in house.characters],
    )
    return tomlkit.dumps({"version": VERSION, **_get_root_fields(house), "room": rooms, "character": characters})


def update_house_text(house: House, source: str, origins: Sequence[int | None]) -> str:
    """Return `source` modified only where `house` differs from it.

    `origins` holds each room's index in `source`, or None for a new room, so that comments move with their room.
    """
    from tomlkit.exceptions import TOMLKitError

    try:
        text = _patch_source(house, source, origins)
        if parse_house(text) == house:
            return text
    except (InputError, TOMLKitError, LookupError):
        pass  # for example, rooms in inline tables cannot be patched by line
    return format_with_comments(house, source)


def format_with_comments(house: House, source: str) -> str:
    """Return new TOML for `house`, preceded by as many comments of `source` as the size limits allow."""
    comments = toml_text.find_comments(source)
    while comments:
        text = "\n".join([*comments, "", format_house(house)])
        try:
            parse_house(text)
        except InputError:
            del comments[len(comments) * 9 // 10 :]
        else:
            return text
    return format_house(house)


def _patch_source(house: House, source: str, origins: Sequence[int | None]) -> str:
    old, toml = parse_with_toml(source)
    preamble, tables = _split_tables(toml)
    parts = [_patch_fields(preamble, _get_root_fields(old), _get_root_fields(house))]
    for room, origin in zip(house.rooms, origins, strict=True):
        parts.append(
            _format_new_table("room", room)
            if origin is None
            else _patch_table(tables["room"][origin], old.rooms[origin], room)
        )
    # Preserve comments that a blank line separates from a removed room, because they are not specific to it.
    parts += [table.rpartition("\n\n")[0] + "\n" for table in _get_text_above_removed_tables(tables["room"], origins)]
    if tables["character"]:
        parts += map(_patch_table, tables["character"], old.characters, house.characters)
    elif house.characters != old.characters:
        parts += [_format_new_table("character", character) for character in house.characters]
    return "".join(part for part in [*parts, *tables["end"]] if part.strip()).rstrip() + "\n"


def _split_tables(toml: str) -> tuple[str, dict[str, list[str]]]:
    """Return the preamble of `toml`, and the text of its tables by key, each including its leading comments."""
    lines, headers = toml.rstrip().split("\n"), toml_text.find_headers(toml)
    starts: list[int] = []
    for start in [*headers, len(lines)]:
        # Text above the blank line before the first table belongs to the preamble.
        while start and (lines[start - 1].lstrip().startswith("#") or not lines[start - 1].strip()):
            start -= 1
            if not starts and not lines[start].strip():
                break
        starts.append(start)
    tables: dict[str, list[str]] = {"room": [], "character": [], "end": []}
    for key, start, end in zip([*headers.values(), "end"], starts, [*starts[1:], len(lines)], strict=True):
        tables[key].append("\n".join(lines[start:end]) + "\n")
    return "\n".join(lines[: starts[0]]) + "\n", tables


def _get_text_above_removed_tables(tables: list[str], retained_indices: Sequence[int | None]) -> list[str]:
    """Return the text above the header of each table whose index is not in `retained_indices`."""
    removed_tables = (table for index, table in enumerate(tables) if index not in retained_indices)
    return ["\n".join(table.split("\n")[: min(toml_text.find_headers(table))]) + "\n" for table in removed_tables]


def _patch_table(text: str, old: Room | Character, new: Room | Character) -> str:
    lines = text.split("\n")
    body_start = min(toml_text.find_headers(text)) + 1
    return "\n".join(
        [
            *lines[:body_start],
            _patch_fields("\n".join(lines[body_start:]), _get_table_fields(old), _get_table_fields(new)),
        ]
    )


def _format_new_table(kind: str, value: Room | Character) -> str:
    return f"\n[[{kind}]]\n" + _patch_fields("", {}, _get_table_fields(value))


def _patch_fields(text: str, old: Fields, new: Fields) -> str:
    """Return the key-value lines `text` updated from `old` to `new`, preserving the comments of removed values."""
    import tomlkit

    if old == new:
        return text
    document = tomlkit.parse(text)
    source_keys = {toml_text.normalize_key(key): key for key in document}
    for key in old | new:
        # Without an explicit list, a room or character inherits the details of its picture.
        needs_explicit_list = (
            key in ("features", "traits") and key not in source_keys and old.get("art") != new.get("art")
        )
        if key not in new:
            document.pop(source_keys.get(key, key), None)
        elif old.get(key) != new[key] or needs_explicit_list:
            document[source_keys.get(key, key)] = new[key]
    result = tomlkit.dumps(document)
    dropped_comments = Counter(toml_text.find_comments(text)) - Counter(toml_text.find_comments(result))
    return "".join(f"{comment}\n" for comment in dropped_comments.elements()) + result


def _get_root_fields(house: House) -> Fields:
    return {"name": house.name} | ({"years": house.years} if house.years else {})


def _get_table_fields(value: Room | Character) -> Fields:
    return {key: field for key, field in value._asdict().items() if field != ""}

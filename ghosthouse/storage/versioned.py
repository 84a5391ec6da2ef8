"""JSON files with a format version. Error messages never quote content, because a file may hold secrets."""

import json
from typing import Annotated, TypeVar

import msgspec

from ..games.messages import InputError, NewerVersionError, TranslatableMessage

UNREADABLE = TranslatableMessage("Files", "Its contents are not what Ghosthouse wrote.")

T = TypeVar("T")
# Every saved number is bounded, because Qt raises an error for integers beyond 32 bits.
Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


class _Versioned(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1, le=10**9)]


def encode(version: int, value: msgspec.Struct) -> str:
    # msgspec's encoder rejects lone surrogates, which a text field can contain.
    return json.dumps({"version": version, **msgspec.to_builtins(value)}, ensure_ascii=False, indent=1) + "\n"


def decode(text: str, target_type: type[T], max_version: int) -> T:
    """Decode `text` as `target_type`. Raise `InputError` if it violates the type, its `Meta` limits or its
    `__post_init__`.
    """
    read_version(text, max_version)
    return _decode_json(text, target_type)


def read_version(text: str, max_version: int) -> int:
    """Return the format version of `text`. Raise `NewerVersionError` if it exceeds `max_version`."""
    version = _decode_json(text, _Versioned).version
    if version > max_version:
        raise NewerVersionError(version, max_version)
    return version


def _decode_json(text: str, target_type: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=target_type)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise InputError(UNREADABLE) from None

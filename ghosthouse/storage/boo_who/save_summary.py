"""Minimal reader of the evening save. The home page calls it at every launch, so it imports no game module."""

from pathlib import Path

import msgspec

EVENING_FILE = "boo-who.json"


class _RoundSummaryFields(msgspec.Struct):
    step: str


class _SaveSummaryFields(msgspec.Struct):
    round: _RoundSummaryFields | None = None


def has_unfinished_round(directory: Path) -> bool:
    """Return whether the save in `directory` has a round before its verdict.

    Return False for an unreadable save, which is reported when the game loads it.
    """
    try:
        saved_round = msgspec.json.decode((directory / EVENING_FILE).read_bytes(), type=_SaveSummaryFields).round
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return False
    return saved_round is not None and saved_round.step != "verdict"

"""Card kinds, and the marks that a hunter can set on a card."""

from enum import IntEnum


class CardKind(IntEnum):
    """The three parts of a solution, in declaration order."""

    CHARACTER = 0
    ROOM = 1
    YEAR = 2


class Mark(IntEnum):
    NONE = 0
    CROSSED = 1
    STARRED = 2

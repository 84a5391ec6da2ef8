"""Rules of The Closest Ghost, by Andrew Looney. The names in `__all__` are public API."""

from .errors import IllegalMoveError, NotationError
from .move import Move
from .position import Position
from .rules import Rules

__all__ = ["IllegalMoveError", "Move", "NotationError", "Position", "Rules"]

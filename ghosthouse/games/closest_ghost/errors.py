"""Exceptions for malformed notation and illegal moves."""

from ..messages import InputError


class NotationError(InputError):
    """Raised when text cannot be parsed as a move, position, rule set or record."""


class IllegalMoveError(InputError):
    """Raised when a well-formed move is illegal in the given position."""

"""The `Move` value type and its notation."""

import re
from dataclasses import dataclass

from ..messages import TranslatableMessage, format_excerpt
from .board import SQUARE_BY_NAME, SQUARE_NAMES, Square
from .errors import NotationError

Step = tuple[Square, Square]

_SQUARE_PATTERN = "([a-f][1-3])"
_STEP_PATTERN = f"{_SQUARE_PATTERN}-?{_SQUARE_PATTERN}"
_MOVE_REGEX = re.compile(f"@{_SQUARE_PATTERN}|{_STEP_PATTERN}(?:/{_STEP_PATTERN})?")


@dataclass(frozen=True, slots=True)
class Move:
    """One complete turn: either the third ghost's square in `placed`, or a `walk` and an optional `ghost` step.

    A trapped player's `walk` has the same start and end square.
    """

    walk: Step | None = None
    ghost: Step | None = None
    placed: Square | None = None

    @classmethod
    def parse(cls, text: str) -> "Move":
        regex_match = _MOVE_REGEX.fullmatch(text.strip().lower())
        if not regex_match:
            raise NotationError(
                TranslatableMessage(
                    "Notation", "“{text}” is not a move. Moves look like @c2, b2b3 or b2b3/a3a2, on squares a1 to f3."
                ).with_arguments(text=format_excerpt(text))
            )
        squares = [SQUARE_BY_NAME[name] for name in regex_match.groups() if name]
        if len(squares) == 1:
            return cls(placed=squares[0])
        return cls((squares[0], squares[1]), (squares[2], squares[3]) if len(squares) == 4 else None)

    def __str__(self) -> str:
        if self.placed is not None:
            return "@" + SQUARE_NAMES[self.placed]
        return "/".join(SQUARE_NAMES[step[0]] + SQUARE_NAMES[step[1]] for step in (self.walk, self.ghost) if step)

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

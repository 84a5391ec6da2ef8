"""Data types for the explanation of a mistake, computed in the engine process and displayed by the UI."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import accumulate
from typing import NamedTuple

from ...messages import TranslatableMessage
from ..board import Side, Square
from ..move import Move, Step
from ..position import Position

MAX_LINE_TURNS = 8  # turns of both players, including the first move


class Route(NamedTuple):
    """Consecutive walks of one player."""

    side: Side
    squares: tuple[Square, ...]  # each step follows an arrow and may wrap

    @classmethod
    def from_positions(cls, side: Side, positions: Sequence[Position]) -> "Route | None":
        """Return the walks of `side` in `positions`, after the last square that has a ghost in the final position."""
        squares: list[Square] = []
        for position in positions:
            if (square := position.players[side]) in positions[-1].ghosts:
                squares.clear()
            elif squares[-1:] != [square]:
                squares.append(square)
        return cls(side, tuple(squares)) if len(squares) > 1 else None

    @property
    def turns(self) -> int:
        return len(self.squares) - 1


class BoardAnnotation(NamedTuple):
    """Route and squares to highlight on the board while a message is displayed."""

    route: Route | None = None
    blocked: tuple[Square, ...] = ()  # squares that a ghost blocks
    unblocked: tuple[Square, ...] = ()  # squares that matter because no ghost blocks them
    candy: tuple[Square, ...] = ()  # candies that the message refers to, possibly eaten
    blocked_walks: tuple[Step, ...] = ()  # walks from a player's square to a square in `blocked`

    @property
    def squares(self) -> set[Square]:
        """Every square that has a mark."""
        route_squares = self.route.squares if self.route else ()
        return {*route_squares, *self.blocked, *self.unblocked, *self.candy, *(walk[0] for walk in self.blocked_walks)}


class Consequence(Enum):
    """The effect shown in the last frame of the played move's replay.

    `ghosthouse/cli/review.py` has variants with squares.
    """

    ATE_OPPONENT_LAST_CANDY = TranslatableMessage("Why", "You ate the other player’s last candy, so they won.")
    ATE_OPPONENT_CANDY = TranslatableMessage("Why", "You ate the other player’s candy. That helps them!")
    OPPONENT_WINS = TranslatableMessage("Why", "The other player eats their last candy, and wins.")
    OPPONENT_EATS = TranslatableMessage("Why", "The other player gets this candy.")
    #: "Here" is a square that is lit on the board.
    OPPONENT_PASSES = TranslatableMessage("Why", "The other player gets through here.")
    OPPONENT_CANDY_UNCOVERED = TranslatableMessage("Why", "The other player’s candy has no ghost on it.")
    OWN_CANDY_COVERED = TranslatableMessage("Why", "A ghost sits on your candy.")
    BLOCKED = TranslatableMessage("Why", "Now a ghost is in your way.")
    TRAPPED = TranslatableMessage("Why", "The ghosts trap you.")
    CANDY_SKIPPED = TranslatableMessage("Why", "You left this candy behind.")


class Alternative(Enum):
    """The effect shown in the last frame of the better move's replay."""

    WIN = TranslatableMessage("Why", "You could have eaten your last candy, and won.")
    EAT = TranslatableMessage("Why", "You could have eaten this candy.")
    #: "Here" is a square that is lit on the board.
    PASS = TranslatableMessage("Why", "You could have got through here.")
    #: The ghosts would not have trapped the player.
    ESCAPE = TranslatableMessage("Why", "You could have kept a way out.")
    UNCOVER = TranslatableMessage("Why", "You could have kept ghosts off this candy.")
    COVER = TranslatableMessage("Why", "A ghost could have sat on this candy.")
    BLOCK = TranslatableMessage("Why", "A ghost could have blocked the way.")
    #: "There" is the square on which the other player's candy lies.
    LEAVE = TranslatableMessage("Why", "You could have left this candy there.")


class Reason(NamedTuple):
    """The difference between the last frames of two replays."""

    consequence: Consequence
    alternative: Alternative


@dataclass(frozen=True, slots=True)
class Replay:
    start_position: Position
    moves: tuple[Move, ...]  # at most `MAX_LINE_TURNS`
    annotation: BoardAnnotation = field(default_factory=BoardAnnotation)  # of the last frame

    @property
    def positions(self) -> list[Position]:
        """`start_position`, and the position after each move."""
        return list(accumulate(self.moves, Position.play, initial=self.start_position))

    def get_annotation(self, step: int) -> BoardAnnotation:
        """Return the annotation after `step` moves. Earlier frames mark only the candy and the route so far."""
        if step == len(self.moves):
            return self.annotation
        route = self.annotation.route and Route.from_positions(self.annotation.route.side, self.positions[: step + 1])
        return BoardAnnotation(route, candy=self.annotation.candy)


@dataclass(frozen=True, slots=True)
class Explanation:
    played: Replay
    better: Replay  # has the same start position
    reason: Reason | None = None  # None if no difference is visible within `MAX_LINE_TURNS`, or the mistake is unproved

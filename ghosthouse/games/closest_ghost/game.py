"""Immutable state of one game: setup, move history, redo list and ending."""

from bisect import bisect_left
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from typing import NamedTuple

from ..messages import TranslatableMessage
from .board import SQUARES, Side, get_head_start_squares
from .errors import IllegalMoveError
from .move import Move
from .position import GAME_OVER, Position
from .rules import Rules

MAX_NAME_LENGTH = 60
LEVELS = range(1, 5)
MAX_MOVES = 100_000
HUMAN_LEVEL = 0  # value of `Setup.levels` for a side that no computer plays
MAX_WINS = 999_999_999
MATCH_LENGTHS = (0, 2, 3, 5)  # wins needed to take the match; 0 means no limit
MAX_HEAD_START = 4
HEAD_STARTS = (
    (0, 0),
    *((candies, 0) for candies in range(1, MAX_HEAD_START + 1)),
    *((0, candies) for candies in range(1, MAX_HEAD_START + 1)),
)


@dataclass(frozen=True, slots=True)
class Setup:
    """Settings fixed before the first move. Every pair is indexed by `Side`."""

    rules: Rules = field(default_factory=Rules)
    first: Side = Side.LEFT
    names: tuple[str, str] = ("", "")
    levels: tuple[int, int] = (HUMAN_LEVEL, HUMAN_LEVEL)  # one of `LEVELS` for a computer
    score: tuple[int, int] = (0, 0)  # games won earlier in this match
    head_start: tuple[int, int] = (0, 0)  # candies removed from each tile; one of `HEAD_STARTS`
    people: tuple[str, str] = ("", "")  # person ids; empty for a computer, or if no person was selected
    first_to: int = 0  # one of `MATCH_LENGTHS`

    @property
    def opening(self) -> Position:
        """The default start position with the head start's candies removed."""
        return _get_opening_position(self.rules, self.first, self.head_start)

    def is_human(self, side: Side) -> bool:
        return self.levels[side] == HUMAN_LEVEL

    @property
    def human_sides(self) -> tuple[Side, ...]:
        return tuple(filter(self.is_human, Side))

    @property
    def solo_side(self) -> Side | None:
        """The human's side in a game between a human and a computer, otherwise None."""
        return self.human_sides[0] if len(self.human_sides) == 1 else None

    @property
    def has_computer(self) -> bool:
        return len(self.human_sides) < len(Side)

    @property
    def has_only_computers(self) -> bool:
        return not self.human_sides


@cache
def _get_opening_position(rules: Rules, first: Side, head_start: tuple[int, int]) -> Position:
    default_position = Position.start(rules, first)
    cleared_squares = (get_head_start_squares(side, rules.boards[side])[: head_start[side]] for side in Side)
    return replace(
        default_position,
        candy=default_position.candy - sum(1 << square for squares in cleared_squares for square in squares),
    )


class Ending(Enum):
    """Game ending by resignation or agreement. The value is the record's `ending` header."""

    LEFT_RESIGNS = "left resigns"
    RIGHT_RESIGNS = "right resigns"
    DRAW = "draw"


class GameIdentity(NamedTuple):
    """The ids and flags that ensure that a game's result is counted once. They are excluded from game equality."""

    id: str = ""
    original_id: str = ""  # set for a variation, which has no result of its own
    match_id: str = ""
    started_at: int = 0  # Unix time
    is_counted: bool = True  # False for a friend's game, and once a computer has been swapped in or out
    room_id: str = ""  # set for a game of the campaign


@dataclass(frozen=True, slots=True)
class Game:
    setup: Setup
    positions: tuple[Position, ...]  # `len(moves) + 1` entries
    moves: tuple[Move, ...] = ()
    undone: tuple[Move, ...] = ()  # in redo order
    ending: Ending | None = None
    identity: GameIdentity = field(default_factory=GameIdentity, compare=False)

    @classmethod
    def start(cls, setup: Setup) -> "Game":
        return cls(setup, (replace(setup.opening),))  # copied, because `is_version_of` compares by identity

    @classmethod
    def start_at(cls, position: Position, players: Setup) -> "Game":
        """Return a game that starts at `position`, which overrides the rules, first side and head start of
        `players`.
        """
        setup = replace(players, rules=position.rules, first=position.walker, head_start=(0, 0))
        setups = (replace(setup, head_start=candidate) for candidate in HEAD_STARTS)
        return cls(next((candidate for candidate in setups if candidate.opening == position), setup), (position,))

    def is_version_of(self, other: "Game") -> bool:
        """Return whether both games derive from the same started game. Equal games started separately return False."""
        return self.positions[0] is other.positions[0]

    def is_prefix_of(self, other: "Game") -> bool:
        """Return whether `other` has the same start and begins with this game's moves. Undone moves are included."""
        moves, other_moves = self.moves + self.undone, other.moves + other.undone
        return self.positions[0] == other.positions[0] and moves == other_moves[: len(moves)]

    @property
    def has_default_start(self) -> bool:
        return self.positions[0] == _get_opening_position(self.setup.rules, self.setup.first, (0, 0))

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def is_over(self) -> bool:
        return self.ending is not None or self.position.winner is not None

    @property
    def winner(self) -> Side | None:
        if self.ending is Ending.LEFT_RESIGNS:
            return Side.RIGHT
        return Side.LEFT if self.ending is Ending.RIGHT_RESIGNS else self.position.winner

    @property
    def score(self) -> tuple[int, int]:
        """The match score, including this game's result."""
        left, right = self.setup.score
        return min(left + (self.winner is Side.LEFT), MAX_WINS), min(right + (self.winner is Side.RIGHT), MAX_WINS)

    @property
    def champion(self) -> Side | None:
        """The winner of this game if the win also ends the match, otherwise None."""
        return self.winner if self.winner is not None and 0 < self.setup.first_to <= self.score[self.winner] else None

    @property
    def move_block_reason(self) -> TranslatableMessage | None:
        """The reason why no further move can be played, or None."""
        if self.is_over:
            return GAME_OVER
        if len(self.moves) >= MAX_MOVES:
            return TranslatableMessage("Refusal", "The game has reached the limit of {limit} moves.").with_arguments(
                limit=MAX_MOVES
            )
        return None

    @property
    def is_draw_claimable(self) -> bool:
        """Whether the game is unfinished and the current position has occurred at least three times."""
        return not self.is_over and self.positions.count(self.position) >= 3

    def count_eaten_candies(self, move_count: int) -> tuple[int, int]:
        """Return the number of candies that Left and Right have eaten in the first `move_count` moves."""
        eaten_counts = [0, 0]
        for square in SQUARES:
            if self.positions[0].has_candy(square) and not self.positions[move_count].has_candy(square):
                eaten_index = bisect_left(self.positions, True, key=lambda position: not position.has_candy(square))
                eaten_counts[self.positions[eaten_index - 1].walker] += 1
        return eaten_counts[0], eaten_counts[1]

    def play(self, move: Move) -> "Game":
        if block_reason := self.move_block_reason:
            raise IllegalMoveError(block_reason)
        undone = self.undone[1:] if self.undone[:1] == (move,) else ()
        return replace(
            self, positions=(*self.positions, self.position.play(move)), moves=(*self.moves, move), undone=undone
        )

    def rewind(self, move_count: int) -> "Game":
        """Return the game after its first `move_count` moves, with the later moves prepended to `undone`."""
        undone = self.moves[move_count:] + self.undone
        return replace(
            self, positions=self.positions[: move_count + 1], moves=self.moves[:move_count], undone=undone, ending=None
        )

    def redo(self) -> "Game":
        return self.play(self.undone[0])

    def end(self, ending: Ending) -> "Game":
        if self.is_over:
            raise IllegalMoveError(GAME_OVER)
        return replace(self, ending=ending, undone=())

    def create_rematch(self) -> "Game":
        """Return a new game from the setup's opening position, with the other side first.

        The score is reset to 0-0 if this game ended the match.
        """
        score = self.score if self.champion is None else (0, 0)
        return Game.start(replace(self.setup, first=self.setup.first.opponent, score=score))

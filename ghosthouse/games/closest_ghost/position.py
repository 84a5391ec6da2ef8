"""The `Position` value type: notation, move generation and move validation."""

import re
from dataclasses import dataclass

from ..messages import TranslatableMessage, format_excerpt
from .board import CENTER_SQUARES, SQUARE_BY_NAME, SQUARE_NAMES, SQUARES, TILE_MASKS, Side, Square, get_square
from .errors import IllegalMoveError, NotationError
from .move import Move, Step
from .rules import Rules

GAME_OVER = TranslatableMessage("Refusal", "The game is already over.")
NO_SHARING = TranslatableMessage("Refusal", "In this game, players cannot share a square.")
_OCCUPIED_BY_GHOST = TranslatableMessage("Refusal", "A ghost is already there.")
_OCCUPIED_BY_PLAYER = TranslatableMessage("Refusal", "A ghost cannot go onto a player.")

_DEFAULT_RULES = Rules()
_SQUARE_PATTERN = "[a-f][1-3]"
_POSITION_REGEX = re.compile(
    rf"([o.]{{6}}/[o.]{{6}}/[o.]{{6}}) ({_SQUARE_PATTERN},{_SQUARE_PATTERN}) "
    rf"({_SQUARE_PATTERN}(?:,{_SQUARE_PATTERN})*) ([lr])"
)
_ROWS = [[get_square(file, rank) for file in range(6)] for rank in (2, 1, 0)]


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    candy: int  # bit n is set while square n holds a candy
    players: tuple[Square, Square]
    ghosts: tuple[Square, ...]  # sorted
    walker: Side

    @classmethod
    def start(cls, rules: Rules = _DEFAULT_RULES, first: Side = Side.LEFT) -> "Position":
        candy = sum(1 << square for square in SQUARES if square not in CENTER_SQUARES)
        return cls(rules, candy, CENTER_SQUARES, rules.layout.dots, first)

    @classmethod
    def parse(cls, text: str, rules: Rules = _DEFAULT_RULES) -> "Position":
        return cls(rules, *_parse_position_fields(text, rules))

    def __str__(self) -> str:
        rows = "/".join("".join("o" if self.has_candy(square) else "." for square in row) for row in _ROWS)
        pieces = (",".join(SQUARE_NAMES[square] for square in squares) for squares in (self.players, self.ghosts))
        return " ".join([rows, *pieces, self.walker.letter])

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, Rules.parse({str(self.rules)!r}))"

    @property
    def is_placement_phase(self) -> bool:
        """Whether the third ghost is yet to be placed."""
        return len(self.ghosts) == 2

    @property
    def mover(self) -> Side:
        """The side to move: `walker`, or its opponent during the placement phase."""
        return self.walker.opponent if self.is_placement_phase else self.walker

    @property
    def winner(self) -> Side | None:
        return _get_empty_tile_owner(self.candy)

    def has_candy(self, square: Square) -> bool:
        return bool(self.candy >> square & 1)

    def count_remaining_candies(self, side: Side) -> int:
        return (self.candy & TILE_MASKS[side]).bit_count()

    def get_free_squares(self) -> list[Square]:
        return [square for square in SQUARES if square not in self.ghosts and square not in self.players]

    def get_walk_targets(self) -> list[Square]:
        """Return the squares that the walker can move to. The list is empty if the walker is trapped."""
        blocked_squares = (*self.ghosts, self.players[self.walker.opponent]) if self.rules.no_sharing else self.ghosts
        return [
            square for square in self.rules.geometry.walks[self.players[self.walker]] if square not in blocked_squares
        ]

    def get_winner_after_walk(self, landing: Square) -> Side | None:
        return _get_empty_tile_owner(self.candy & ~(1 << landing))

    def get_closest_ghosts(self, landing: Square) -> list[Square]:
        distances = self.rules.geometry.distances[landing]
        min_distance = min(distances[ghost] for ghost in self.ghosts)
        return [ghost for ghost in self.ghosts if distances[ghost] == min_distance]

    def get_ghost_steps(self, landing: Square) -> list[Step]:
        """Return the legal ghost steps after a walk to `landing`. The list is empty if no ghost moves."""
        if self.get_winner_after_walk(landing) is not None:
            return []
        blocked_squares = (*self.ghosts, landing, self.players[self.walker.opponent])
        steps = self.rules.geometry.ghost_steps
        return [
            (ghost, target)
            for ghost in self.get_closest_ghosts(landing)
            for target in steps[ghost]
            if target not in blocked_squares
        ]

    def with_walk(self, landing: Square) -> "Position":
        """Return the mid-turn position: the walker is on `landing` and no ghost has moved."""
        players = (self.players[0], landing) if self.walker else (landing, self.players[1])
        return Position(self.rules, self.candy & ~(1 << landing), players, self.ghosts, self.walker)

    def legal_moves(self) -> list[Move]:
        """Return every legal move in alphabetical order, or an empty list if the game is over."""
        if self.winner is not None:
            return []
        if self.is_placement_phase:
            return [Move(placed=square) for square in self.get_free_squares()]
        current_square = self.players[self.walker]
        moves: list[Move] = []
        for landing in self.get_walk_targets() or [current_square]:
            walk = (current_square, landing)
            moves += [Move(walk, step) for step in self.get_ghost_steps(landing)] or [Move(walk)]
        return moves

    def play(self, move: Move) -> "Position":
        """Return the position after `move`. Raise `IllegalMoveError` if it is illegal."""
        if error_message := get_move_error(self, move):
            raise IllegalMoveError(error_message)
        if move.placed is not None:
            return Position(
                self.rules, self.candy, self.players, tuple(sorted((*self.ghosts, move.placed))), self.walker
            )
        assert move.walk is not None
        position_after_walk = self.with_walk(move.walk[1])
        ghosts = self.ghosts
        if step := move.ghost:
            ghosts = tuple(sorted(step[1] if ghost == step[0] else ghost for ghost in ghosts))
        return Position(
            self.rules, position_after_walk.candy, position_after_walk.players, ghosts, self.walker.opponent
        )


def _get_empty_tile_owner(candy: int) -> Side | None:
    if not candy & TILE_MASKS[Side.LEFT]:
        return Side.LEFT
    return None if candy & TILE_MASKS[Side.RIGHT] else Side.RIGHT


def _parse_position_fields(text: str, rules: Rules) -> tuple[int, tuple[Square, Square], tuple[Square, ...], Side]:
    normalized_text = " ".join(text.lower().replace("…", "...").split())
    regex_match = _POSITION_REGEX.fullmatch(re.sub(" ?([,/]) ?", r"\1", normalized_text))
    if not regex_match:
        raise NotationError(
            TranslatableMessage(
                "Notation", "“{text}” is not a position. Positions look like {example}."
            ).with_arguments(text=format_excerpt(text, 60), example="oooooo/o.oo.o/oooooo b2,e2 a3,f1 L")
        )
    marks = zip((square for row in _ROWS for square in row), regex_match[1].replace("/", ""), strict=True)
    candy = sum(1 << square for square, mark in marks if mark == "o")
    left, right = (SQUARE_BY_NAME[name] for name in regex_match[2].split(","))
    ghosts = tuple(sorted(SQUARE_BY_NAME[name] for name in regex_match[3].split(",")))
    if len(ghosts) not in (2, 3):
        raise NotationError(
            TranslatableMessage("Notation", "There must be three ghosts, or two before the third is placed.")
        )
    if len({*ghosts} - {left, right}) < len(ghosts):
        raise NotationError(TranslatableMessage("Notation", "A ghost cannot share its square."))
    if left == right and rules.no_sharing:
        raise NotationError(NO_SHARING)
    if candy & (1 << left | 1 << right):
        raise NotationError(TranslatableMessage("Notation", "A player cannot stand on uneaten candy."))
    if not candy:
        raise NotationError(TranslatableMessage("Notation", "Only one tile can be empty."))
    return candy, (left, right), ghosts, Side("lr".index(regex_match[4]))


# Each validator below returns a player-facing message for an illegal action, and None for a legal one.


def get_placement_error(position: Position, square: Square) -> TranslatableMessage | None:
    if square in position.ghosts:
        return _OCCUPIED_BY_GHOST
    return _OCCUPIED_BY_PLAYER if square in position.players else None


def get_walk_error(position: Position, landing: Square) -> TranslatableMessage | None:
    current_square, walk_targets = position.players[position.walker], position.get_walk_targets()
    if landing in walk_targets or (landing == current_square and not walk_targets):
        return None
    if landing == current_square:
        return TranslatableMessage("Refusal", "You must walk if you can.")
    if landing in position.rules.geometry.walks[current_square]:
        return (
            TranslatableMessage("Refusal", "A ghost blocks that square.") if landing in position.ghosts else NO_SHARING
        )
    if not _is_adjacent(current_square, landing):
        return TranslatableMessage("Refusal", "Too far. Walk one square, along an arrow.")
    return TranslatableMessage("Refusal", "No arrow points that way.")


def _is_adjacent(first_square: Square, second_square: Square) -> bool:
    """Return whether an arrow could connect the two squares, including by wrapping around an edge."""
    file_offset, rank_offset = (first_square // 3 - second_square // 3) % 6, (first_square - second_square) % 3
    return file_offset == 0 or (file_offset in (1, 5) and rank_offset == 0)


def get_ghost_selection_error(position: Position, landing: Square, ghost: Square) -> TranslatableMessage | None:
    if ghost not in position.ghosts:
        return TranslatableMessage("Refusal", "There is no ghost on {square}.").with_arguments(
            square=SQUARE_NAMES[ghost]
        )
    if ghost not in position.get_closest_ghosts(landing):
        return TranslatableMessage("Refusal", "That ghost is not the closest.")
    if all(start != ghost for start, _ in position.get_ghost_steps(landing)):
        return TranslatableMessage("Refusal", "That ghost is trapped.")
    return None


def get_ghost_step_error(position: Position, landing: Square, step: Step) -> TranslatableMessage | None:
    if step in position.get_ghost_steps(landing):
        return None
    if position.get_winner_after_walk(landing) is not None:
        return TranslatableMessage("Refusal", "That walk ends the game, so no ghost moves.")
    if error_message := get_ghost_selection_error(position, landing, step[0]) or get_placement_error(
        position.with_walk(landing), step[1]
    ):
        return error_message
    if position.rules.diagonal_ghosts:
        return TranslatableMessage("Refusal", "Ghosts move one square, never off the edge.")
    return TranslatableMessage("Refusal", "Ghosts move one square up, down, left or right, never off the edge.")


def get_move_error(position: Position, move: Move) -> TranslatableMessage | None:
    if position.winner is not None:
        return GAME_OVER
    if position.is_placement_phase:
        if move.placed is None:
            return TranslatableMessage("Refusal", "Place the third ghost first, as in @c2.")
        return get_placement_error(position, move.placed)
    if move.walk is None or move.placed is not None:
        return TranslatableMessage("Refusal", "All three ghosts are already placed.")
    start, landing = move.walk
    current_square = position.players[position.walker]
    if start != current_square:
        return TranslatableMessage("Refusal", "The player to move is on {here}, not {start}.").with_arguments(
            here=SQUARE_NAMES[current_square], start=SQUARE_NAMES[start]
        )
    if error_message := get_walk_error(position, landing):
        return error_message
    if move.ghost:
        return get_ghost_step_error(position, landing, move.ghost)
    if steps := position.get_ghost_steps(landing):
        return TranslatableMessage("Refusal", "The closest ghost must move too, as in {example}.").with_arguments(
            example=str(Move(move.walk, steps[0]))
        )
    return None

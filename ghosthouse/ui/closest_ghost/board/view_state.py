"""Immutable input of the board scene, which animates the difference between consecutive states."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from ....games.closest_ghost import Move, Position
from ....games.closest_ghost.board import SQUARES, Arrow, Side, Square, get_square_owner
from ....games.closest_ghost.turn import PartialTurn
from . import drawings
from .piece_sprite import NO_PERSON_PIECES, Mood, PersonPieces, PieceSprite

if TYPE_CHECKING:
    from ....games.closest_ghost.coaching.explanation import BoardAnnotation


class Celebration(Enum):
    """The kind of win to celebrate, in ascending order of animation intensity."""

    LESSON = auto()  # a tutorial step or a puzzle
    GAME = auto()
    MATCH = auto()


class BoardViewState(NamedTuple):
    position: Position
    names: tuple[str, str] = ("", "")
    score: tuple[int, int] = (0, 0)
    active_side: Side | None = None
    winner: Side | None = None
    selectable_squares: frozenset[Square] = frozenset()
    exit_arrows: tuple[Arrow, ...] = ()  # arrows that the active player can follow
    routes: tuple[tuple[Square, ...], ...] = ()  # from the player to each closest ghost
    selected_square: Square | None = None  # a selected ghost, or the target square of a ghost not yet selected
    draggable_squares: tuple[Square, ...] = ()
    last_move: Move | None = None
    hint: Move | None = None
    levels: tuple[int, int] = (0, 0)  # 0 is a human
    eaten_counts: tuple[int, int] = (0, 0)  # candies in each side's bag
    annotation: "BoardAnnotation | None" = None  # accompanies the coach's text
    dim_unmarked: bool = False  # dim the squares that `annotation` does not mark
    starred_move: Move | None = None  # a better move that the player found
    preview_routes: tuple[tuple[Square, ...], ...] = ()  # from each legal landing square to its closest ghosts
    people: PersonPieces = NO_PERSON_PIECES
    viewer_side: Side | None = None  # if set, last candies are marked as winning or losing for this side
    celebration: Celebration = Celebration.LESSON

    @classmethod
    def from_turn(cls, turn: PartialTurn) -> "BoardViewState":
        """Return the view state that prompts for the next input of `turn`."""
        position = turn.position
        if position.winner is not None:
            return cls(position, winner=position.winner)
        state = cls(
            turn.displayed_position,
            active_side=position.mover,
            selectable_squares=frozenset(turn.get_clickable_squares()),
        )
        if position.is_placement_phase:
            return state
        if turn.landing is None:
            arrows = position.rules.layout.arrows[turn.origin]
            exit_arrows = tuple(arrow for arrow in arrows if arrow.target in state.selectable_squares)
            preview_routes = tuple(
                route for landing in position.get_walk_targets() for route in get_ghost_routes(position, landing)
            )
            return state._replace(
                exit_arrows=exit_arrows, draggable_squares=(turn.origin,), preview_routes=preview_routes
            )
        return state._replace(
            routes=get_ghost_routes(position, turn.landing),
            selected_square=turn.ghost if turn.target is None else turn.target,
            draggable_squares=tuple(ghost for ghost, _ in position.get_ghost_steps(turn.landing)),
        )

    @property
    def closest_ghosts(self) -> list[Square]:
        return [route[-1] for route in self.routes]

    @property
    def dimmed_squares(self) -> list[Square]:
        """Squares that `annotation` does not mark and `last_move` does not reach. Empty unless `dim_unmarked`."""
        marked_squares = self.annotation.squares if self.dim_unmarked and self.annotation else set()
        if marked_squares and (move := self.last_move):
            marked_squares |= {step[1] for step in (move.walk, move.ghost) if step}
            if move.placed is not None:
                marked_squares.add(move.placed)
        return [square for square in SQUARES if square not in marked_squares] if marked_squares else []

    @property
    def last_candy_squares(self) -> list[Square]:
        """Squares of the candies that are the last on their tile. Empty once the game is over."""
        position = self.position
        if self.winner is not None or position.winner is not None:
            return []
        return [
            square
            for square in SQUARES
            if position.has_candy(square) and position.count_remaining_candies(get_square_owner(square)) == 1
        ]

    def is_winning_candy(self, square: Square) -> bool:
        """Return whether eating the last candy on `square` wins for `viewer_side`, the only human, or the mover."""
        if self.viewer_side is not None:
            return get_square_owner(square) is self.viewer_side
        human_sides = [side for side in Side if not self.levels[side]]
        return get_square_owner(square) is (human_sides[0] if len(human_sides) == 1 else self.position.mover)

    @property
    def blocked_side(self) -> Side | None:
        """The mover, if the ghost of `last_move` stopped on a square that the mover's arrows lead to."""
        position = self.position
        if not (self.last_move and self.last_move.ghost):
            return None
        arrows = position.rules.layout.arrows[position.players[position.mover]]
        return position.mover if any(arrow.target == self.last_move.ghost[1] for arrow in arrows) else None

    def get_mood(self, side: Side) -> Mood:
        """Return the face of `side`. Every piece reacts to the result, and a computer also to a block."""
        if self.winner is not None:
            return "cheer" if side is self.winner else "sad"
        if self.levels[side] and (blocked_side := self.blocked_side) is not None:
            return "sad" if side is blocked_side else "cheer"
        return ""

    def get_piece_sprite(self, side: Side, mood: Mood | None = None) -> PieceSprite:
        """Return the piece of `side` with `mood`, by default that of `get_mood`."""
        mood = self.get_mood(side) if mood is None else mood
        if person_piece := self.people[side]:
            return person_piece._replace(is_sad=mood == "sad")
        return drawings.get_piece_sprite(side, self.levels, mood)

    @property
    def person_lost_to_computer(self) -> bool:
        return self.winner is not None and bool(self.levels[self.winner]) and not self.levels[self.winner.opponent]

    def with_hovered_square(self, square: Square | None) -> "BoardViewState":
        """Return this state with `routes` set to the preview routes that start at `square`, if any."""
        routes = tuple(route for route in self.preview_routes if route[0] == square)
        return self._replace(routes=routes) if routes else self


def get_ghost_routes(position: Position, landing: Square) -> tuple[tuple[Square, ...], ...]:
    """Return the route from `landing` to each closest ghost, or none if the walk to `landing` ends the game."""
    if position.get_winner_after_walk(landing) is not None:
        return ()
    return tuple(tuple(position.rules.find_route(landing, ghost)) for ghost in position.get_closest_ghosts(landing))

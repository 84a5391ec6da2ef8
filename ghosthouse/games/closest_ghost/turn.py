"""State machine that builds a `Move` from clicks on squares."""

from dataclasses import dataclass, replace

from ..messages import TranslatableMessage
from .board import Square, get_file, get_rank
from .move import Move, Step
from .position import (
    GAME_OVER,
    Position,
    get_ghost_selection_error,
    get_ghost_step_error,
    get_placement_error,
    get_walk_error,
)


@dataclass(frozen=True, slots=True)
class PartialTurn:
    position: Position
    landing: Square | None = None  # set after the walk, or initially if the player is trapped
    ghost: Square | None = None  # the closest ghost that the player selected
    target: Square | None = None  # destination reachable by several tied ghosts, until one is selected

    @classmethod
    def begin(cls, position: Position) -> "PartialTurn":
        is_trapped = position.winner is None and not position.is_placement_phase and not position.get_walk_targets()
        return cls(position, position.players[position.walker] if is_trapped else None)

    @property
    def origin(self) -> Square:
        return self.position.players[self.position.walker]

    @property
    def is_trapped(self) -> bool:
        return self.landing == self.origin

    @property
    def has_walked(self) -> bool:
        return self.landing is not None and not self.is_trapped

    @property
    def must_pass(self) -> bool:
        return self.is_trapped and not self.get_candidate_steps()

    @property
    def displayed_position(self) -> Position:
        return self.position if self.landing is None else self.position.with_walk(self.landing)

    def get_candidate_steps(self) -> list[Step]:
        """Return the legal ghost steps that match the selected `ghost` and `target`."""
        steps = [] if self.landing is None else self.position.get_ghost_steps(self.landing)
        return [
            (ghost, destination)
            for ghost, destination in steps
            if self.ghost in (None, ghost) and self.target in (None, destination)
        ]

    def get_clickable_squares(self) -> set[Square]:
        """Return the squares that advance the turn when clicked."""
        if self.position.winner is not None:
            return set()
        if self.position.is_placement_phase:
            return set(self.position.get_free_squares())
        if self.landing is None:
            return set(self.position.get_walk_targets())
        return {destination if self.target is None else ghost for ghost, destination in self.get_candidate_steps()} or {
            self.landing
        }

    def click(self, square: Square) -> "PartialTurn | Move | TranslatableMessage":
        """Apply a click on `square`. Return the next partial turn, the completed move, or an error message."""
        position = self.position
        if position.winner is not None:
            return GAME_OVER
        if position.is_placement_phase:
            return get_placement_error(position, square) or Move(placed=square)
        if self.landing is None:
            return self._apply_walk(square)
        walk = (self.origin, self.landing)
        if self.must_pass:
            return (
                Move(walk)
                if square == self.landing
                else TranslatableMessage("Refusal", "You are trapped, and can only pass.")
            )
        if square not in position.ghosts:
            return self._apply_ghost_target(walk, square)
        if self.target is not None and (square, self.target) in self.get_candidate_steps():
            return Move(walk, (square, self.target))
        return get_ghost_selection_error(position, self.landing, square) or replace(self, ghost=square, target=None)

    def _apply_walk(self, square: Square) -> "PartialTurn | Move | TranslatableMessage":
        if error_message := get_walk_error(self.position, square):
            return error_message
        return replace(self, landing=square) if self.position.get_ghost_steps(square) else Move((self.origin, square))

    def _apply_ghost_target(self, walk: Step, square: Square) -> "PartialTurn | Move | TranslatableMessage":
        turn_with_target = replace(self, target=square)
        steps = turn_with_target.get_candidate_steps()
        if steps:
            return Move(walk, steps[0]) if len(steps) == 1 else turn_with_target
        if replace(turn_with_target, ghost=None).get_candidate_steps():
            return TranslatableMessage("Refusal", "Only another ghost can go there. Choose it first.")
        if square == self.origin and self.has_walked:
            return PartialTurn.begin(self.position)  # no ghost can move there, so the click undoes the walk
        # For the error message, assume that the ghost nearest to the square was intended.
        intended_ghost = self.ghost
        if intended_ghost is None:
            movable_ghosts = {ghost for ghost, _ in self.position.get_ghost_steps(walk[1])}
            intended_ghost = min(
                self.position.ghosts,
                key=lambda ghost: (_get_capped_distance(ghost, square), ghost not in movable_ghosts),
            )
            if intended_ghost not in self.position.get_closest_ghosts(walk[1]):
                return TranslatableMessage("Refusal", "The closest ghost cannot go there.")
        return get_ghost_step_error(self.position, walk[1], (intended_ghost, square)) or self


def _get_capped_distance(ghost: Square, square: Square) -> int:
    """Return the Manhattan distance from `ghost` to `square`, capped at 2."""
    return min(abs(get_file(ghost) - get_file(square)) + abs(get_rank(ghost) - get_rank(square)), 2)

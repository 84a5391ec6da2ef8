"""Queries on the candy race. Tour lengths count walks along arrows, and ignore ghosts."""

from ..board import SQUARES, TILE_MASKS, Side, Square, get_square_owner
from ..engine.tours import get_tour_length
from ..position import Position


def count_turns_needed(position: Position, side: Side) -> int:
    return get_tour_length(position.rules.boards, position.candy & TILE_MASKS[side], position.players[side])


def find_shortest_tour_steps(position: Position, side: Side) -> list[Square]:
    """Return the first squares of all shortest tours of `side`'s candies."""
    rules, candy = position.rules, position.candy & TILE_MASKS[side]
    remaining_turns = count_turns_needed(position, side) - 1
    steps = rules.geometry.walks[position.players[side]]
    return [step for step in steps if get_tour_length(rules.boards, candy & ~(1 << step), step) == remaining_turns]


def find_blocking_ghosts(position: Position, side: Side) -> list[Square]:
    """Return the ghost squares that block all shortest first steps of `side`, or an empty list if one is open."""
    steps = find_shortest_tour_steps(position, side)
    return steps if all(step in position.ghosts for step in steps) else []


def is_candy_of(position: Position, side: Side, square: Square) -> bool:
    return position.has_candy(square) and get_square_owner(square) is side


def get_candy_squares(position: Position, side: Side) -> list[Square]:
    return [square for square in SQUARES if is_candy_of(position, side, square)]


def get_covered_candies(position: Position, side: Side) -> list[Square]:
    """Return the squares of `side`'s candies that a ghost occupies."""
    candy = position.candy & TILE_MASKS[side]
    return [ghost for ghost in position.ghosts if candy >> ghost & 1]

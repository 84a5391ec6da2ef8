"""180-degree board rotation, which lets the engine always treat the analyzed side as Left."""

from dataclasses import replace

from ..board import SQUARES, Side
from ..position import Position
from ..rules import Rules

LAST_SQUARE = SQUARES[-1]


def rotate_rules(rules: Rules) -> Rules:
    left, right = rules.boards
    return replace(rules, boards=((right + 2) % 4, (left + 2) % 4))


def normalize_rules(side: Side, rules: Rules) -> Rules:
    """Return the equivalent rules under which `side` plays as Left."""
    return rules if side is Side.LEFT else rotate_rules(rules)


def normalize_candy(side: Side, candy: int) -> int:
    """Return the equivalent mask of `candy` when `side` plays as Left."""
    return candy if side is Side.LEFT else int(f"{candy:018b}"[::-1], 2)


def normalize_for_side(side: Side, position: Position) -> Position:
    """Return the equivalent position in which `side` plays as Left."""
    if side is Side.LEFT:
        return position
    left, right = position.players
    return Position(
        rotate_rules(position.rules),
        normalize_candy(side, position.candy),
        (LAST_SQUARE - right, LAST_SQUARE - left),
        tuple(LAST_SQUARE - ghost for ghost in reversed(position.ghosts)),
        position.walker.opponent,
    )

"""Results against the computer. A win passes a level; at the top level a draw also does."""

from ..game import LEVELS, Game
from ..rules import Rules

TOP_LEVEL = LEVELS[-1]


def get_passed_level(game: Game) -> int | None:
    """Return the computer level that a person passed in `game` under the default rules.

    A win passes any level, and a draw passes the top level.
    """
    setup = game.setup
    if not game.is_over or setup.solo_side is None or not game.has_default_start or setup.rules != Rules():
        return None
    level = setup.levels[setup.solo_side.opponent]
    is_top_level_draw = game.winner is None and level == TOP_LEVEL and game.positions.count(game.position) >= 3
    return level if game.winner is setup.solo_side or is_top_level_draw else None

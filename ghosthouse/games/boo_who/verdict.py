"""The solution and outcome of a round."""

from dataclasses import dataclass
from typing import NamedTuple

from .view import Player

GOOD_GHOST_POINTS, HUNTER_POINTS, SPIRIT_POINTS = 1, 2, 3


@dataclass(frozen=True, repr=False)
class Answer:
    """The solution of a round. Only the ghosts may see it before the verdict."""

    choice: tuple[int, int, int]  # the correct declaration
    cast: tuple[Player | None, ...]  # the player of each character


class Verdict(NamedTuple):
    won: bool  # whether the hunters and good ghosts won
    answer: Answer


class RoundResult(NamedTuple):
    hunters_won: bool
    spirit: int | None = None  # the spirit's player number; None in a timer save without names

    def get_points(self, player: Player) -> int:
        """Return the points that `player` earns, given their role in the round."""
        if player.resting or self.spirit is None:
            return 0
        if player.number == self.spirit:
            return 0 if self.hunters_won else SPIRIT_POINTS
        if not self.hunters_won:
            return 0
        return HUNTER_POINTS if player.hunting else GOOD_GHOST_POINTS

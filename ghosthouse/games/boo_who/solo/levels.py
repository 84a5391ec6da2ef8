"""Difficulty parameters of the computer ghosts. They are public to the hunter."""

import math
from typing import NamedTuple

from ..house import CHARACTER_COUNT

_DEFAULT_ROOM_COUNT = 8


class Level(NamedTuple):
    ghost_count: int
    max_cut_ins: int
    max_tricks: int  # scratches by the spirit
    slips_one_in: int  # a good ghost slips with probability 1/n; 0 disables slips
    base_question_limit: int

    def get_question_limit(self, room_count: int) -> int:
        """Return the question limit for `room_count` rooms, proportional to the logarithm of the solution count."""
        return round(
            self.base_question_limit
            * math.log(CHARACTER_COUNT**2 * room_count, CHARACTER_COUNT**2 * _DEFAULT_ROOM_COUNT)
        )


LEVELS = (Level(5, 0, 0, 0, 20), Level(5, 2, 3, 20, 22), Level(4, 3, 3, 20, 26))

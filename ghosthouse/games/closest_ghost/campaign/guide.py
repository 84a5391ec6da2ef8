"""The porch's guide, which shows a beginner their first moves."""

from ..board import get_square_owner
from ..move import Move
from ..position import Position


def avoid_own_candy(position: Position, move: Move) -> Move:
    """Return `move`, or another with its walk if that keeps the ghost off the mover's candy.

    The tutorial teaches that a ghost blocks candy, but the search often rates such a ghost step as harmless.
    """

    def blocks_own_candy(candidate: Move) -> bool:
        if not (candidate.walk and candidate.ghost):
            return False
        target = candidate.ghost[1]
        return position.with_walk(candidate.walk[1]).has_candy(target) and get_square_owner(target) is position.mover

    return min([move, *(other for other in position.legal_moves() if other.walk == move.walk)], key=blocks_own_candy)

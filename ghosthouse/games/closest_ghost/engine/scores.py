"""Move scores from the mover's perspective: estimates lie in -1..1, proved wins and losses outside it."""

from typing import NamedTuple

from ..move import Move

Scores = dict[Move, float]

WIN_SCORE = 2.0
TURN_PENALTY = 0.001  # per turn of length: subtracted from a proved win, added to a proved loss

# Among drawing moves, prefer more losing replies for the opponent and a shorter remaining tour.
TRAP_WEIGHT = 0.2
TOUR_WEIGHT = 0.02


class ScoredMoves(NamedTuple):
    scores: Scores
    result: int | None = None  # the mover's proved result: 1 win, -1 loss, 0 draw
    draws: frozenset[Move] = frozenset()  # moves proved to draw
    dominated: frozenset[Move] = frozenset()  # moves for which another is proved at least as good
    has_exact_lengths: bool = False  # whether decisive scores encode game length, or only rank

    @classmethod
    def from_exact_scores(cls, scores: Scores) -> "ScoredMoves":
        draws = frozenset(move for move, score in scores.items() if not is_decisive(score))
        return cls(scores, round(max(scores.values()) / WIN_SCORE), draws, has_exact_lengths=True)

    def get_candidates(self) -> list[Move]:
        """Return the non-dominated moves, so that an estimate never outranks a proof."""
        return [move for move in self.scores if move not in self.dominated]


def is_decisive(score: float) -> bool:
    return abs(score) > 1

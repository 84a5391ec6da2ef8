"""Engine result types for a position and its moves. Imports no NumPy, so the UI process can use it."""

from dataclasses import dataclass

from .board import Side
from .move import Move


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Result of a position under perfect play if `proved`, otherwise an estimate of it."""

    value: float  # From Left's perspective, -1 to 1. If proved: 1 Left wins, -1 Right wins, 0 draw.
    proved: bool
    # Turns of both players until the game ends, if the winner minimizes and the loser maximizes them; None if unknown.
    # The game ends one turn earlier if the loser is forced to eat the winner's last candy.
    turns: int | None = None

    @classmethod
    def from_winner(cls, side: Side, turns: int | None = None) -> "Evaluation":
        return cls(1.0 if side is Side.LEFT else -1.0, proved=True, turns=turns)

    @property
    def winner(self) -> Side | None:
        """The proved winner, or None for a draw or an estimate."""
        if not (self.proved and self.value):
            return None
        return Side.LEFT if self.value > 0 else Side.RIGHT

    @property
    def letter(self) -> str:
        """Result code: L or R for the winner, D for a draw by endless play, ? if unproved."""
        if self.winner is not None:
            return self.winner.letter
        return "D" if self.proved else "?"

    def get_value_for(self, side: Side) -> float:
        return self.value if side is Side.LEFT else -self.value


@dataclass(frozen=True, slots=True)
class PositionAnalysis:
    evaluation: Evaluation
    moves: dict[Move, Evaluation]  # evaluation after each legal move, best move first

    @property
    def best_move(self) -> Move | None:
        """The fastest win, slowest loss, or draw with the most losing replies. None if the game is over."""
        return next(iter(self.moves), None)

    @property
    def is_fully_proved(self) -> bool:
        """Whether the evaluation of every legal move is proved."""
        return all(move_evaluation.proved for move_evaluation in self.moves.values())

    @property
    def sound_moves(self) -> list[Move]:
        """The moves that are not proved to worsen the result, best first."""
        evaluation = self.evaluation
        return [
            move
            for move, move_evaluation in self.moves.items()
            if not (move_evaluation.proved and evaluation.proved) or move_evaluation.value == evaluation.value
        ]

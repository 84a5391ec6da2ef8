"""Puzzle table parsing and the state of a puzzle attempt."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from ..board import Side
from ..evaluation import Evaluation, PositionAnalysis
from ..move import Move
from ..position import Position
from ..rules import Rules

_RULES_SEPARATOR = "; "


class Puzzle(NamedTuple):
    """A puzzle position and its solutions.

    A bundled puzzle must be won within `turns`. An own puzzle is solved by any one move in `solutions`.
    """

    text: str  # from `format_puzzle_text`; also the puzzle's key in saves
    turns: int  # the solver's turn limit
    grade: int
    room_id: str = ""
    order: int = 0  # within the room, from 1
    # The other fields are set only for an own puzzle. Moves are in notation.
    solutions: tuple[str, ...] = ()
    drawing_moves: tuple[str, ...] = ()  # the wrong moves that do not lose
    is_won: bool = True  # False if the result to keep is a draw
    played_move: str = ""  # the mistake in the game

    @property
    def is_own(self) -> bool:
        return bool(self.solutions)

    @property
    def position(self) -> Position:
        position_text, _, rules_text = self.text.partition(_RULES_SEPARATOR)
        return Position.parse(position_text, Rules.parse(rules_text))


def format_puzzle_text(position: Position) -> str:
    """Return the notation of `position`, followed by its rules unless they are the default."""
    return str(position) if position.rules == Rules() else f"{position}{_RULES_SEPARATOR}{position.rules}"


def parse_puzzles(table: str) -> list[Puzzle]:
    """Parse the TSV `table` and return its puzzles in ascending grade order."""
    header, *rows = (line.split("\t") for line in table.splitlines())
    records = [dict(zip(header, row, strict=True)) for row in rows]
    puzzles = [
        Puzzle(
            record["position"], int(record["turns"]), int(record["grade"]), record["room"], int(record["order"] or 0)
        )
        for record in records
    ]
    return sorted(puzzles, key=lambda puzzle: puzzle.grade)


class FailureKind(Enum):
    SLOW = auto()  # wins, but exceeds the turn limit
    DRAWN = auto()
    LOST = auto()


@dataclass(frozen=True, slots=True)
class PuzzleAttempt:
    """Immutable history of the solver's and the defender's moves in one puzzle."""

    puzzle: Puzzle
    positions: tuple[Position, ...]
    moves: tuple[Move, ...] = ()
    failure: FailureKind | None = None  # why the solver's last move failed

    @classmethod
    def begin(cls, puzzle: Puzzle) -> "PuzzleAttempt":
        return cls(puzzle, (puzzle.position,))

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def solver(self) -> Side:
        return self.positions[0].mover

    @property
    def remaining_turns(self) -> int:
        return self.puzzle.turns - (len(self.moves) + 1) // 2

    @property
    def is_solved(self) -> bool:
        is_complete = bool(self.moves) if self.puzzle.is_own else self.position.winner is self.solver
        return is_complete and not self.failure

    @property
    def is_defender_turn(self) -> bool:
        return self.position.winner is None and self.position.mover is not self.solver and not self.puzzle.is_own

    @property
    def is_solver_turn(self) -> bool:
        if self.puzzle.is_own:
            return not self.moves
        return self.position.winner is None and self.position.mover is self.solver and not self.failure

    @property
    def last_solver_move(self) -> tuple[Position, Move]:
        """The position before the solver's last move, and that move."""
        previous_attempt = self.undo_solver_move()
        return previous_attempt.position, self.moves[len(previous_attempt.moves)]

    def play(self, move: Move) -> "PuzzleAttempt":
        after = self.position.play(move)
        failure = FailureKind.LOST if after.winner is self.solver.opponent else self.failure
        if self.puzzle.is_own and not self.moves and str(move) not in self.puzzle.solutions:
            failure = FailureKind.DRAWN if str(move) in self.puzzle.drawing_moves else FailureKind.LOST
        return PuzzleAttempt(self.puzzle, (*self.positions, after), (*self.moves, move), failure)

    def play_defense(self, evaluation: Evaluation, defense: Move) -> "PuzzleAttempt":
        """Set `failure` from the proved `evaluation` after the solver's move, then play `defense`.

        Any move that wins within the turn limit is correct.
        """
        failure = None
        if evaluation.winner is not self.solver:
            failure = FailureKind.DRAWN if evaluation.winner is None else FailureKind.LOST
        elif self._is_win_too_slow(evaluation, self.remaining_turns):
            failure = FailureKind.SLOW
        return replace(self, failure=failure).play(defense)

    def apply_turn_limit(self, analysis: PositionAnalysis) -> PositionAnalysis:
        """Return `analysis` with wins that exceed the turn limit replaced by draws. Used for hints."""
        if self.puzzle.is_own:
            return analysis
        draw_evaluation = Evaluation(0, proved=True)
        moves = {
            move: draw_evaluation if self._is_win_too_slow(after, self.remaining_turns - 1) else after
            for move, after in analysis.moves.items()
        }
        return PositionAnalysis(analysis.evaluation, moves)

    def _is_win_too_slow(self, evaluation: Evaluation, remaining_turns: int) -> bool:
        return evaluation.winner is self.solver and (evaluation.turns is None or evaluation.turns > 2 * remaining_turns)

    def undo_solver_move(self) -> "PuzzleAttempt":
        """Return the attempt as it was before the solver's last move."""
        retained_count = max(len(self.moves) - 1, 0) // 2 * 2
        return PuzzleAttempt(self.puzzle, self.positions[: retained_count + 1], self.moves[:retained_count])

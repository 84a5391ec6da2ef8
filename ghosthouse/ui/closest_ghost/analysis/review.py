"""Review results for one finished game, updated as the engine's analyses arrive."""

from ....games.closest_ghost import Move, Position
from ....games.closest_ghost.board import Side
from ....games.closest_ghost.coaching.review import (
    Assessment,
    GoodTurn,
    Mistake,
    TurningPoint,
    adjust_assessments,
    find_best_turn,
    find_mistakes,
    find_turning_point,
)
from ....games.closest_ghost.evaluation import PositionAnalysis
from ....games.closest_ghost.game import Game


def _get_reliable_best_move(analysis: PositionAnalysis) -> Move | None:
    """Return the best move, or None if the position's result is proved but that move's result is not."""
    best = analysis.best_move
    return best if best and (analysis.moves[best].proved or not analysis.evaluation.proved) else None


class GameReview:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.analyses: dict[Position, PositionAnalysis] = {}
        self.is_complete = False
        self.assessments: dict[int, Assessment] = {}  # by number of moves played
        self.mistakes: dict[int, Mistake] = {}  # by 1-based turn number
        self.turning_point: TurningPoint | None = None
        self.mistake_turns: list[int] = []  # the humans' mistakes, or the computer's if they made none
        self.praise: dict[Side, GoodTurn] = {}  # filled when the review is complete
        self.progress = 0.0
        self.update_results()

    def add_analysis(self, position: Position, analysis: PositionAnalysis) -> None:
        """Store `analysis` unless a complete one exists. A resumed review first resends less detailed analyses."""
        if position not in self.analyses or not self.analyses[position].is_fully_proved:
            self.analyses[position] = analysis

    def update_progress(self, search_progress: float) -> None:
        """Update the monotonic overall estimate from `search_progress`, which covers only the current proof."""
        assessed_fraction = len(self.assessments) / len(self.game.positions)
        self.progress = max(self.progress, assessed_fraction + (1 - assessed_fraction) * search_progress * 0.7)

    def is_human_turn(self, turn_number: int) -> bool:
        return self.game.setup.is_human(self.game.positions[turn_number - 1].mover)

    @property
    def praised_sides(self) -> list[Side]:
        """The human sides, or both sides if only computers played."""
        return list(self.game.setup.human_sides or Side)

    def count_unchecked_turns(self) -> int:
        """Return the number of turns that are proved neither to be a mistake nor to keep the result."""
        unchecked_count = 0
        for index, position in enumerate(self.game.positions[:-1]):
            before, after = self.assessments.get(index), self.assessments.get(index + 1)
            is_checked = (
                before and before.proved and (before.get_value_for(position.mover) == -1 or (after and after.proved))
            )
            unchecked_count += not is_checked
        return unchecked_count

    def is_turning_point(self, turn_number: int) -> bool:
        return bool(self.turning_point and self.turning_point.index == turn_number - 1)

    def update_results(self) -> None:
        """Derive assessments, mistakes, turning point and praise. Unproved mistakes are omitted until `is_complete`."""
        game = self.game
        raw_assessments = {
            index: Assessment(analysis.evaluation.value, analysis.evaluation.proved, _get_reliable_best_move(analysis))
            for index, position in enumerate(game.positions)
            if (analysis := self.analyses.get(position))
        }
        self.assessments = revised_assessments = adjust_assessments(game, raw_assessments)
        self.mistakes = {
            index + 1: mistake
            for index, mistake in find_mistakes(game, revised_assessments).items()
            if mistake.proved or self.is_complete
        }
        self.turning_point = candidate = find_turning_point(game, raw_assessments)
        if candidate and not self.is_complete:
            later_indices = range(candidate.index, len(game.positions))
            self.turning_point = (
                candidate
                if all(index in revised_assessments and revised_assessments[index].proved for index in later_indices)
                else None
            )
        self.mistake_turns = sorted(filter(self.is_human_turn, self.mistakes)) or sorted(self.mistakes)
        if self.is_complete:
            best_turns = {side: find_best_turn(game, self.analyses, side) for side in self.praised_sides}
            self.praise = {
                side: good_turn
                for side, good_turn in best_turns.items()
                if good_turn and good_turn.index + 1 not in self.mistakes
            }

    @property
    def initial_turn(self) -> int | None:
        """Turn number of the turning point, where the review opens, or None if it is not known."""
        turn_number = self.turning_point.index + 1 if self.turning_point else None
        return turn_number if turn_number in self.mistakes else None

"""Game review: finds mistakes, the turning point and each player's best turn from engine evaluations."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...messages import TranslatableMessage
from ..board import Side
from ..evaluation import Evaluation, PositionAnalysis
from ..game import Game
from ..move import Move
from ..position import Position
from .race import find_blocking_ghosts

MISTAKE_THRESHOLD = 0.35  # minimum drop in value that counts as a mistake
_INACCURACY_THRESHOLD = 0.15
_LEAD_THRESHOLD = 0.25
_DISADVANTAGE_THRESHOLD = -_LEAD_THRESHOLD
_LOST_THRESHOLD = -0.6


@dataclass(frozen=True, slots=True)
class Assessment:
    value: float  # From Left's perspective, -1 to 1. If proved: 1 Left wins, -1 Right wins, 0 draw.
    proved: bool
    best_move: Move | None  # None once the game is over

    def get_value_for(self, side: Side) -> float:
        return self.value if side is Side.LEFT else -self.value


@dataclass(frozen=True, slots=True)
class TurningPoint:
    index: int  # index of the losing move in `game.moves`
    better_move: Move
    proved: bool


@dataclass(frozen=True, slots=True)
class Mistake:
    index: int  # index into `game.moves`
    better_move: Move
    proved: bool
    was_winning: bool
    is_now_losing: bool


@dataclass(frozen=True, slots=True)
class GoodTurn:
    index: int  # index into `game.moves`
    message: TranslatableMessage  # addresses the player who moved


def get_leading_side(value: float) -> Side | None:
    return None if abs(value) < _LEAD_THRESHOLD else Side(value < 0)


def is_result_preserved(before: Assessment, after: Evaluation, mover: Side) -> bool:
    """Return whether the value for `mover` drops by less than `_INACCURACY_THRESHOLD`."""
    return before.get_value_for(mover) - after.get_value_for(mover) < _INACCURACY_THRESHOLD


def adjust_assessments(game: Game, assessments: Mapping[int, Assessment]) -> dict[int, Assessment]:
    """Return `assessments` with estimates corrected backward from later positions.

    For its mover, a position is at least as good as its successor, and equally good if the best move was played.
    """
    adjusted_assessments = dict(assessments)
    if (winner := game.position.winner) is not None:
        adjusted_assessments[len(game.moves)] = Assessment(
            1.0 if winner is Side.LEFT else -1.0, proved=True, best_move=None
        )
    for index, move in reversed(list(enumerate(game.moves))):
        before, after, mover = (
            adjusted_assessments.get(index),
            adjusted_assessments.get(index + 1),
            game.positions[index].mover,
        )
        if after is None or (before and before.proved):
            continue
        if after.proved and after.get_value_for(mover) == 1:
            adjusted_assessments[index] = Assessment(after.value, proved=True, best_move=move)
        elif before and (before.best_move == move or after.get_value_for(mover) > before.get_value_for(mover)):
            adjusted_assessments[index] = Assessment(after.value, proved=False, best_move=move)
    return adjusted_assessments


def _get_value_drop(game: Game, adjusted_assessments: Mapping[int, Assessment], index: int) -> float:
    if (
        index not in adjusted_assessments
        or index + 1 not in adjusted_assessments
        or adjusted_assessments[index].best_move in (None, game.moves[index])
    ):
        return 0
    mover = game.positions[index].mover
    return adjusted_assessments[index].get_value_for(mover) - adjusted_assessments[index + 1].get_value_for(mover)


def find_mistakes(game: Game, adjusted_assessments: Mapping[int, Assessment]) -> dict[int, Mistake]:
    """Return the mistakes of `game` by move index. `adjusted_assessments` comes from `adjust_assessments`."""
    mistakes_by_index = {}
    for index in range(len(game.moves)):
        if _get_value_drop(game, adjusted_assessments, index) >= MISTAKE_THRESHOLD and (
            better_move := adjusted_assessments[index].best_move
        ):
            before, after, mover = (
                adjusted_assessments[index],
                adjusted_assessments[index + 1],
                game.positions[index].mover,
            )
            was_winning, is_now_losing = (
                get_leading_side(before.value) is mover,
                get_leading_side(after.value) is mover.opponent,
            )
            mistakes_by_index[index] = Mistake(
                index, better_move, before.proved and after.proved, was_winning, is_now_losing
            )
    return mistakes_by_index


def find_turning_point(game: Game, assessments: Mapping[int, Assessment]) -> TurningPoint | None:
    """Return the loser's mistake that was never recovered from, or None if there is no loser or no such move."""
    if game.winner is None:
        return None
    loser, adjusted_assessments = game.winner.opponent, adjust_assessments(game, assessments)
    mistake_indices = []
    for index in reversed(range(len(game.moves))):
        if (
            index + 1 in adjusted_assessments
            and adjusted_assessments[index + 1].get_value_for(loser) > _DISADVANTAGE_THRESHOLD
        ):
            break
        if (
            game.positions[index].mover is loser
            and _get_value_drop(game, adjusted_assessments, index) >= MISTAKE_THRESHOLD
        ):
            mistake_indices.append(index)
    if not mistake_indices:
        return None
    index = next(
        (index for index in mistake_indices if adjusted_assessments[index].get_value_for(loser) > _LOST_THRESHOLD),
        mistake_indices[-1],
    )
    before, after = adjusted_assessments[index], adjusted_assessments[index + 1]
    assert before.best_move is not None
    return TurningPoint(index, before.best_move, before.proved and after.proved)


def find_best_turn(game: Game, analyses: Mapping[Position, PositionAnalysis], side: Side) -> GoodTurn | None:
    """Return the sound turn of `side` that had the largest fraction of clearly worse alternatives.

    Fall back to a turn that ate one of its own candies, and then to None.
    """
    ranked = []
    for index, move in enumerate(game.moves):
        before, after = game.positions[index : index + 2]
        analysis = analyses.get(before)
        if before.mover is not side or analysis is None or move not in analysis.moves:
            continue
        played_evaluation = analysis.moves[move]
        if analysis.evaluation.get_value_for(side) - played_evaluation.get_value_for(side) >= _INACCURACY_THRESHOLD:
            continue
        comparable = [other for other in analysis.moves.values() if other.proved == played_evaluation.proved]
        worse_count = sum(
            played_evaluation.get_value_for(side) - other.get_value_for(side) >= MISTAKE_THRESHOLD
            for other in comparable
        )
        # Eating the last candy is trivial, so that turn is only a fallback.
        worse_fraction = 0 if after.winner is side else worse_count / len(analysis.moves)
        if worse_fraction:
            ranked.append(
                (
                    worse_fraction,
                    GoodTurn(
                        index,
                        _get_praise_message(before, after, played_evaluation, worse_count == len(analysis.moves) - 1),
                    ),
                )
            )
        elif after.count_remaining_candies(side) < before.count_remaining_candies(side):
            ranked.append((0, GoodTurn(index, TranslatableMessage("Praise", "You went for your candy."))))
    return max(ranked, key=lambda entry: entry[0])[1] if ranked else None


def _get_praise_message(
    before: Position, after: Position, evaluation: Evaluation, is_only_move: bool
) -> TranslatableMessage:
    opponent, winning = before.mover.opponent, evaluation.winner is before.mover
    if evaluation.proved and is_only_move:
        if winning:
            return TranslatableMessage("Praise", "You found the only winning move!")
        return TranslatableMessage("Praise", "You found the only safe move!")
    if any(ghost not in before.ghosts for ghost in find_blocking_ghosts(after, opponent)):
        return TranslatableMessage("Praise", "You made a clever block!")
    if winning:
        return TranslatableMessage("Praise", "You found a winning move!")
    return TranslatableMessage("Praise", "You found a good move!")

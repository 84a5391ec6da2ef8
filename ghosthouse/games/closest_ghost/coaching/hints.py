"""Progressive hints and retry feedback. Messages refer to highlights, and never contain counts or square names."""

from collections.abc import Callable
from typing import NamedTuple

from ...messages import TranslatableMessage
from ..board import Square
from ..evaluation import PositionAnalysis
from ..move import Move
from ..position import Position
from .explanation import BoardAnnotation
from .race import count_turns_needed, find_blocking_ghosts, get_covered_candies
from .review import MISTAKE_THRESHOLD, Mistake


class HintStep(NamedTuple):
    """Message, partial move and annotation for one press of the Hint button."""

    message: TranslatableMessage
    displayed_move: Move | None = None  # None, then only the walk, then the ghost step too
    annotation: BoardAnnotation = BoardAnnotation()


class _Tactic(NamedTuple):
    """A tactical effect that a move can have, with its hint messages."""

    question: TranslatableMessage
    find_squares: Callable[[Position, Position], list[Square]]  # affected squares, given the positions before and after
    ghost_step_message: TranslatableMessage | None = None  # None if the ghost step is irrelevant
    highlights_candy: bool = False  # whether the question highlights the affected squares


def _find_newly_blocked_squares(before: Position, after: Position) -> list[Square]:
    return [square for square in find_blocking_ghosts(after, before.mover.opponent) if square not in before.ghosts]


def _find_newly_covered_candies(before: Position, after: Position) -> list[Square]:
    return [square for square in get_covered_candies(after, before.mover.opponent) if square not in before.ghosts]


def _find_uncovered_candies(before: Position, after: Position) -> list[Square]:
    covered_before, covered_after = get_covered_candies(before, before.mover), get_covered_candies(after, before.mover)
    return (
        [square for square in covered_before if square not in covered_after]
        if len(covered_after) < len(covered_before)
        else []
    )


def _find_still_covered_candies(before: Position, after: Position) -> list[Square]:
    covered_before = get_covered_candies(before, before.mover.opponent)
    return covered_before if all(square in after.ghosts for square in covered_before) else []


def _find_shortest_tour_step(before: Position, after: Position) -> list[Square]:
    mover = before.mover
    return [after.players[mover]] if count_turns_needed(after, mover) < count_turns_needed(before, mover) else []


_TACTICS = (
    _Tactic(
        TranslatableMessage("Hint", "Can a ghost block the other player?"),
        _find_newly_blocked_squares,
        TranslatableMessage("Hint", "Now block with this ghost."),
    ),
    _Tactic(
        TranslatableMessage("Hint", "Can you put a ghost on the other player’s candy?"),
        _find_newly_covered_candies,
        TranslatableMessage("Hint", "Now put this ghost on their candy."),
    ),
    _Tactic(
        TranslatableMessage("Hint", "Can you get a ghost off your candy?"),
        _find_uncovered_candies,
        TranslatableMessage("Hint", "Now move this ghost off your candy."),
        highlights_candy=True,
    ),
    _Tactic(TranslatableMessage("Hint", "Which way to your candy is quickest?"), _find_shortest_tour_step),
    _Tactic(
        TranslatableMessage("Hint", "Can you leave the ghosts on the other player’s candy?"),
        _find_still_covered_candies,
        highlights_candy=True,
    ),
)


def create_hint_steps(position: Position, analysis: PositionAnalysis, landing: Square | None = None) -> list[HintStep]:
    """Return the hint steps: a question, the walk, then the ghost step. If `landing` is set, omit the walk."""
    mover = position.mover
    values = {move: after.get_value_for(mover) for move, after in analysis.moves.items()}
    choices = [move for move in values if landing is None or (move.walk and move.walk[1] == landing)]
    move = choices[0]
    if move != analysis.best_move and analysis.evaluation.get_value_for(mover) - values[move] >= MISTAKE_THRESHOLD:
        return [HintStep(TranslatableMessage("Hint", "Take your walk back."))]
    trapped = move.walk is not None and move.walk[0] == move.walk[1]
    if trapped and not move.ghost:
        return [HintStep(TranslatableMessage("Hint", "You can only pass."))]

    after, includes_walk = position.play(move), landing is None and not trapped
    worse_positions = [position.play(other) for other in choices if values[move] - values[other] >= MISTAKE_THRESHOLD]
    # Among the move's tactics, select the one that the fewest worse moves achieve.
    tactics = [
        tactic
        for tactic in _TACTICS
        if tactic.find_squares(position, after) and (includes_walk or tactic.ghost_step_message)
    ]
    tactic = min(
        tactics,
        key=lambda tactic: sum(bool(tactic.find_squares(position, board)) for board in worse_positions),
        default=None,
    )
    if after.winner is mover:
        question = TranslatableMessage("Hint", "Look for your last candy.")
    elif tactic:
        question = tactic.question
    elif includes_walk and move.walk:
        question = TranslatableMessage("Hint", "Which ghost will be closest after your walk?")
    else:
        question = TranslatableMessage("Hint", "Where will a ghost be out of your way?")

    highlighted_squares = (
        tactic.find_squares(position, after) if tactic and tactic.highlights_candy and after.winner is None else []
    )
    steps = [HintStep(question, annotation=BoardAnnotation(candy=tuple(highlighted_squares)))]
    if includes_walk:
        steps.append(HintStep(TranslatableMessage("Hint", "Try this square."), Move(move.walk, placed=move.placed)))
    if move.ghost:
        message = next(
            (
                candidate.ghost_step_message
                for candidate in (tactic, *tactics)
                if candidate and candidate.ghost_step_message
            ),
            None,
        )
        displayed_move = move if includes_walk else Move(ghost=move.ghost)
        steps.append(HintStep(message or TranslatableMessage("Hint", "Now move this ghost."), displayed_move))
    return steps


def with_preferred_move(move: Move | None, analysis: PositionAnalysis) -> PositionAnalysis:
    """Return `analysis` with `move` first if it preserves the result, so a displayed hint changes only if wrong."""
    after = analysis.moves[move] if move else None
    if not (move and after and after.proved and after.value == analysis.evaluation.value):
        return analysis
    return PositionAnalysis(analysis.evaluation, {move: after} | analysis.moves)


def get_retry_prompt(mistake: Mistake) -> TranslatableMessage:
    """Return the prompt for retrying `mistake`. It does not reveal the better move."""
    if mistake.proved and mistake.was_winning:
        return TranslatableMessage("Hint", "Can you find a winning move?")
    return TranslatableMessage("Hint", "Can you find a better move?")


def get_wrong_attempt_feedback(
    position: Position, analysis: PositionAnalysis, attempted_move: Move
) -> TranslatableMessage:
    """Return a message that says only whether the walk or the ghost step of `attempted_move` was wrong."""
    best = analysis.evaluation.get_value_for(position.mover)
    same_walk_evaluations = [
        after for move, after in analysis.moves.items() if move.walk == attempted_move.walk and move != attempted_move
    ]
    if attempted_move.walk and any(after.get_value_for(position.mover) >= best for after in same_walk_evaluations):
        return TranslatableMessage("Hint", "Good walk! Try another ghost move.")
    return TranslatableMessage("Hint", "Not there. Try another square.")

"""Describes the visible difference between a line in which a player meets a goal and one in which they do not."""

from collections.abc import Sequence
from typing import NamedTuple

from ..board import Side, Square
from ..move import Move
from ..position import Position
from .explanation import Alternative, BoardAnnotation, Consequence, Explanation, Reason, Replay, Route
from .goals import CandyGoal, Goal, MobilityGoal, UncoveredGoal, WalkGoal, count_walks_available
from .race import count_turns_needed, get_covered_candies, is_candy_of


class Line(NamedTuple):
    moves: tuple[Move, ...]
    positions: tuple[Position, ...]  # the start position, and the position after each move

    def with_turn(self, move: Move, successor: Position) -> "Line":
        return Line((*self.moves, move), (*self.positions, successor))

    def truncate(self, turn_count: int) -> "Line":
        return Line(self.moves[:turn_count], self.positions[: turn_count + 1])

    def to_replay(self, annotation: BoardAnnotation, route_side: Side | None = None) -> Replay:
        route = None if route_side is None else Route.from_positions(route_side, self.positions)
        return Replay(self.positions[0], self.moves, annotation._replace(route=route))


def describe_eaten_opponent_candy(played: Line, better: Line) -> Explanation | None:
    """Return the explanation of a one-move line `played` that eats an opponent's candy, if `better` eats none."""
    before, after = played.positions
    opponent = before.mover.opponent
    candy_count = before.count_remaining_candies(opponent)
    if (
        not after.count_remaining_candies(opponent)
        < candy_count
        == better.positions[1].count_remaining_candies(opponent)
    ):
        return None
    annotation = BoardAnnotation(candy=(after.players[before.mover],))
    consequence = Consequence.ATE_OPPONENT_CANDY if after.winner is None else Consequence.ATE_OPPONENT_LAST_CANDY
    return Explanation(
        played.to_replay(annotation, before.mover),
        better.to_replay(annotation, before.mover),
        Reason(consequence, Alternative.LEAVE),
    )


def describe_difference(goal: Goal, turn_count: int, success: Line, failure: Line) -> Explanation | None:
    """Return the explanation that contrasts the lines, or None if their last frames do not show why they differ.

    `goal` is met within `turn_count` turns in `success`, and not in `failure`.
    """
    if success.positions[-1].winner is goal.side.opponent:
        return None
    if isinstance(goal, UncoveredGoal):
        return _describe_covered_candy(goal, success, failure)
    if isinstance(goal, MobilityGoal):
        return _describe_trap(goal.side, success, failure)
    if success.positions[-2].mover is not goal.side:
        return None  # the other player ate the candy
    for index, position in enumerate(failure.positions[1:], 1):
        if position.walker is goal.side and position.winner is None:
            targets = _find_timely_targets(goal, position, turn_count - index)
            if targets and all(target in position.ghosts for target in targets):
                return _describe_block(goal.side, success, failure.truncate(index), targets)
    return _describe_skipped_candy(goal, turn_count, success, failure)


def _find_timely_targets(goal: WalkGoal, position: Position, turn_count: int) -> list[Square]:
    """Return the walk targets, ignoring ghosts, from which `goal` can still be met within `turn_count` turns."""
    walk_count = count_walks_available(goal.side, position, turn_count)
    return [
        target
        for target in position.rules.geometry.walks[position.players[goal.side]]
        if goal.count_walks_needed(position.with_walk(target)) < walk_count
    ]


def _find_extra_eaten_candy(side: Side, success: Line, failure: Line) -> Square | None:
    """Return the candy of `side` that the last move of `success` eats, if it remains at the end of `failure`."""
    square = success.positions[-1].players[side]
    is_extra = is_candy_of(success.positions[-2], side, square) and failure.positions[-1].has_candy(square)
    return square if is_extra else None


def _describe_block(side: Side, success: Line, failure: Line, targets: Sequence[Square]) -> Explanation | None:
    """Describe `failure`, which ends with ghosts on all `targets` of `side`."""
    blocked_position, is_mover = failure.positions[-1], side is success.positions[0].mover
    if success.positions[-1].winner is None:
        # End the replay at the first blocked candy that it eats, since later turns add nothing.
        for index, position in enumerate(success.positions[len(failure.moves) : -1], len(failure.moves)):
            square = position.players[side]
            if square in targets and is_candy_of(success.positions[index - 1], side, square):
                success = success.truncate(index)
                break
    final_position, candy = success.positions[-1], _find_extra_eaten_candy(side, success, failure)
    route = Route.from_positions(side, success.positions)
    passed_squares = tuple(square for square in targets if route and square in route.squares[1:])
    if not passed_squares and (candy is None or not is_mover):
        return None
    if candy is None and final_position.players[side] not in targets:
        return None
    is_covered, has_won = candy in targets, final_position.winner is side
    if has_won and candy is None:
        return None
    if is_mover:
        consequence = Consequence.OWN_CANDY_COVERED if is_covered else Consequence.BLOCKED
        alternative = Alternative.WIN if has_won else Alternative.PASS if candy is None else Alternative.EAT
        reason = Reason(consequence, alternative)
    else:
        consequence = Consequence.OPPONENT_PASSES if candy is None else Consequence.OPPONENT_EATS
        alternative = Alternative.COVER if is_covered else Alternative.BLOCK
        reason = Reason(Consequence.OPPONENT_WINS if has_won else consequence, alternative)
    origin, candies = blocked_position.players[side], () if candy is None else (candy,)
    blocked_squares: tuple[Square, ...]
    if candy is not None and is_covered:
        blocked_squares = (candy,)
    else:
        blocked_squares = passed_squares or tuple(targets)
        if any(square in final_position.ghosts for square in blocked_squares):
            return None
    blocked_walks = tuple((origin, square) for square in blocked_squares)
    return _create_explanation(
        side,
        success.to_replay(BoardAnnotation(unblocked=passed_squares if candy is None else (), candy=candies), side),
        failure.to_replay(
            BoardAnnotation(None, blocked_squares, (), candies, blocked_walks), side if is_mover else None
        ),
        reason,
    )


def _describe_skipped_candy(goal: WalkGoal, turn_count: int, success: Line, failure: Line) -> Explanation | None:
    """Describe a mistake whose walk alone puts `goal` out of reach, and lengthens the mover's tour."""
    side, after, better_position = goal.side, failure.positions[1], success.positions[1]
    failure = failure.truncate(len(success.moves))
    candy, final_position = _find_extra_eaten_candy(side, success, failure), success.positions[-1]
    if side is not success.positions[0].mover or not isinstance(goal, CandyGoal) or candy is None:
        return None
    if goal.count_walks_needed(after) <= count_walks_available(side, after, turn_count - 1):
        return None
    is_tour_longer = count_turns_needed(after, side) > count_turns_needed(better_position, side)
    has_more_candy = failure.positions[-1].count_remaining_candies(side) > final_position.count_remaining_candies(side)
    if not (is_tour_longer or has_more_candy):
        return None
    annotation = BoardAnnotation(candy=(candy,))
    reason = Reason(Consequence.CANDY_SKIPPED, Alternative.WIN if final_position.winner is side else Alternative.EAT)
    return Explanation(failure.to_replay(annotation, side), success.to_replay(annotation, side), reason)


def _describe_trap(side: Side, success: Line, failure: Line) -> Explanation | None:
    free, trapped = success.positions[-1], failure.positions[-1]
    origin = trapped.players[side]
    exits = tuple(trapped.rules.geometry.walks[origin])
    if free.winner is not None or trapped.winner is not None or not set(exits) <= set(trapped.ghosts):
        return None
    return Explanation(
        failure.to_replay(BoardAnnotation(blocked=exits, blocked_walks=tuple((origin, square) for square in exits))),
        success.to_replay(BoardAnnotation(unblocked=tuple(free.get_walk_targets())), side),
        Reason(Consequence.TRAPPED, Alternative.ESCAPE),
    )


def _describe_covered_candy(goal: UncoveredGoal, success: Line, failure: Line) -> Explanation | None:
    side, square = goal.side, goal.square
    uncovered, covered = success.positions[-1], failure.positions[-1]
    if not (uncovered.has_candy(square) and square in covered.ghosts and square not in uncovered.ghosts):
        return None
    # The rest of the board must not contradict the marked square.
    if (
        uncovered.winner is not None
        or covered.winner is not None
        or len(get_covered_candies(uncovered, side)) >= len(get_covered_candies(covered, side))
        or _get_lead(uncovered, side) < _get_lead(covered, side)
    ):
        return None
    reason = (
        Reason(Consequence.OWN_CANDY_COVERED, Alternative.UNCOVER)
        if side is success.positions[0].mover
        else Reason(Consequence.OPPONENT_CANDY_UNCOVERED, Alternative.COVER)
    )
    return _create_explanation(
        side,
        success.to_replay(BoardAnnotation(candy=(square,))),
        failure.to_replay(BoardAnnotation(blocked=(square,), candy=(square,))),
        reason,
    )


def _get_lead(position: Position, side: Side) -> int:
    return count_turns_needed(position, side.opponent) - count_turns_needed(position, side)


def _create_explanation(side: Side, success: Replay, failure: Replay, reason: Reason) -> Explanation:
    """Return the explanation in which the better move leads to `success` if `side` is the mover, else to `failure`."""
    is_mover = side is success.start_position.mover
    return Explanation(failure, success, reason) if is_mover else Explanation(success, failure, reason)

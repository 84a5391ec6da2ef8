"""Builds the `Explanation` of a mistake: two short replays whose last frames differ visibly.

A difference is a goal that one player can force after the played move and not after the better move, or the reverse,
when both players keep the result. So it never depends on a weak reply in either replay.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from ..board import TILE_MASKS
from ..engine.analyzer import MAX_ENDGAME_CANDIES, PositionAnalyzer
from ..engine.game_analysis import BudgetFactory
from ..evaluation import Evaluation, PositionAnalysis
from ..move import Move
from ..position import Position
from .differences import Line, describe_difference, describe_eaten_opponent_candy
from .explanation import MAX_LINE_TURNS, Explanation, Replay
from .goals import (
    CandyGoal,
    Goal,
    GoalSearch,
    MobilityGoal,
    SoundMoveFinder,
    TourGoal,
    UncoveredGoal,
    WalkGoal,
    count_walks_available,
    get_outcome,
)
from .race import count_turns_needed, get_candy_squares

SoundMoveLookup = Callable[[Position, Evaluation], list[Move]]  # returns the moves not proved to worsen that result

_MAX_UNCOVERED_GOAL_TURNS = 5
_MOBILITY_GOAL_TURNS = (2, 4)
_MAX_TOUR_GOAL_TURNS = 6
_MAX_SPARE_WALKS = 1  # a goal with more spare walks is slow to search, and no single block decides it
_MAX_BETTER_MOVES = 3  # tried per candidate
_MAX_LINES = 8  # tried per candidate and first move
_FALLBACK_LINE_TURNS = 6
_FALLBACK_SEARCH_SECONDS = 0.1  # per turn of a line that cannot be proved

# Added to a candidate's turn count. The candidate with the lowest cost is tried first.
_WIN_COST, _CANDY_COUNT_COST, _SINGLE_CANDY_COST, _TOUR_COST, _MOBILITY_COST, _UNCOVERED_COST = -3, 0, 1, 3, 2, 4


class _Candidate(NamedTuple):
    cost: int
    goal: Goal
    turn_count: int  # turns of both players, including the first move


def explain_move(
    before: Position,
    move: Move,
    analyzer: PositionAnalyzer,
    create_budget: BudgetFactory,
    max_win_turns: int | None = None,
) -> Explanation:
    """Return the explanation of `move` in `before`. Only `before` is solved; later positions are looked up.

    If `max_win_turns` is set, a better move must win within that many further turns of both players. Raise
    `ValueError` if `move` is illegal or is the only legal move.
    """
    analysis = analyzer.analyze_position(before, create_budget(before))
    other_moves = [other for other in analysis.moves if other != move]
    if move not in analysis.moves or not other_moves:
        raise ValueError(f"{move} is not one of several legal moves in {before}.")

    def analyze_quickly(position: Position) -> PositionAnalysis:
        seconds = 0 if analyzer.can_prove(position) else _FALLBACK_SEARCH_SECONDS
        return analyzer.analyze_position(position, create_budget(position).with_max_seconds(seconds))

    def find_sound_moves(position: Position, evaluation: Evaluation) -> list[Move]:
        if before.candy.bit_count() <= MAX_ENDGAME_CANDIES:
            return analyze_quickly(position).sound_moves
        return analyzer.find_sound_moves(position, evaluation, create_budget(position).with_max_seconds(0))

    better_moves = [
        other
        for other in analysis.sound_moves
        if max_win_turns is None or (analysis.moves[other].turns or 0) <= max_win_turns
    ]
    if analysis.is_fully_proved and better_moves and move not in better_moves:
        evaluations = analysis.moves[move], analysis.evaluation
        if explanation := find_visible_difference(before, move, better_moves, evaluations, find_sound_moves):
            return explanation
    return Explanation(_play_line(before, move, analyze_quickly), _play_line(before, other_moves[0], analyze_quickly))


def _play_line(before: Position, move: Move, analyze: Callable[[Position], PositionAnalysis]) -> Replay:
    moves, position = [move], before.play(move)
    while len(moves) < _FALLBACK_LINE_TURNS and (best_move := analyze(position).best_move):
        moves.append(best_move)
        position = position.play(best_move)
    return Replay(before, tuple(moves))


def _bind_evaluation(find_sound_moves: SoundMoveLookup, evaluation: Evaluation) -> SoundMoveFinder:
    """Return a cached finder for the positions of a line whose result is `evaluation`."""

    @cache
    def find_line_moves(position: Position) -> list[Move]:
        is_lost = evaluation.winner is position.mover.opponent
        # The lookup is empty if an earlier, unproved move of the line changed the result.
        return (not is_lost and find_sound_moves(position, evaluation)) or position.legal_moves()

    return find_line_moves


def find_visible_difference(
    before: Position,
    move: Move,
    better_moves: Sequence[Move],
    evaluations: tuple[Evaluation, Evaluation],
    find_sound_moves: SoundMoveLookup,
) -> Explanation | None:
    """Return the simplest explanation with a reason for the mistake `move`, or None if there is none.

    `better_moves` holds every move that keeps the result. `evaluations` are the results after `move` and after a
    better move. A difference from all of `better_moves` takes precedence over a difference from only some.
    """
    mover, start = before.mover, Line((), (before,))
    played = start.with_turn(move, before.play(move))
    # A better move that shares the walk or the ghost step is the easiest to compare.
    better_lines = [
        start.with_turn(other, before.play(other))
        for other in sorted(better_moves, key=lambda other: (other.walk != move.walk, other.ghost != move.ghost))
    ]
    eaten_candy_explanations = [describe_eaten_opponent_candy(played, better) for better in better_lines]
    has_helped_opponent = count_turns_needed(played.positions[1], mover.opponent) < count_turns_needed(
        before, mover.opponent
    )
    can_win_now = any(better.positions[1].winner is mover for better in better_lines)
    is_game_over = played.positions[1].winner is not None
    if all(eaten_candy_explanations) and has_helped_opponent and (is_game_over or not can_win_now):
        return eaten_candy_explanations[0]

    find_played_line_moves, find_better_line_moves = (
        _bind_evaluation(find_sound_moves, evaluation) for evaluation in evaluations
    )
    get_search = cache(GoalSearch)

    def explain_candidate(candidate: _Candidate, better: Line) -> Explanation | None:
        _, goal, turn_count = candidate
        branches = [(played, find_played_line_moves), (better, find_better_line_moves)]
        (success, find_success_moves), (failure, find_failure_moves) = (
            branches[::-1] if goal.side is mover else branches
        )
        success_search, failure_search = get_search(goal, find_success_moves), get_search(goal, find_failure_moves)
        if not success_search.can_force(success.positions[1], turn_count - 1) or failure_search.can_force(
            failure.positions[1], turn_count - 1
        ):
            return None
        for success_line in islice(_generate_lines(success_search, success, turn_count, True), _MAX_LINES):
            for failure_line in islice(
                _generate_lines(failure_search, failure, turn_count, False, success_line), _MAX_LINES
            ):
                if explanation := describe_difference(goal, turn_count, success_line, failure_line):
                    return explanation
        return None

    partial_candidates = []
    for candidate in sorted(_generate_candidates(before), key=lambda candidate: candidate.cost):
        # The search over all legal moves needs no engine lookups, so it filters the candidates first.
        search, is_mover_goal = get_search(candidate.goal), candidate.goal.side is mover
        if search.can_force(played.positions[1], candidate.turn_count - 1) == is_mover_goal:
            continue
        differing_lines = [
            better
            for better in better_lines
            if search.can_force(better.positions[1], candidate.turn_count - 1) == is_mover_goal
        ]
        for better in differing_lines[:_MAX_BETTER_MOVES]:
            if len(differing_lines) < len(better_lines):
                partial_candidates.append((candidate, better))
            elif explanation := explain_candidate(candidate, better):
                return explanation
    partial_explanations = (explain_candidate(candidate, better) for candidate, better in partial_candidates)
    return next(filter(None, partial_explanations), None) or next(filter(None, eaten_candy_explanations), None)


def _generate_candidates(before: Position) -> Iterator[_Candidate]:
    for turn_count in _MOBILITY_GOAL_TURNS:
        yield _Candidate(turn_count + _MOBILITY_COST, MobilityGoal(before.mover), turn_count)
    for turn_count, side in product(range(1, MAX_LINE_TURNS + 1), (before.mover, before.mover.opponent)):
        squares = get_candy_squares(before, side)
        if turn_count <= _MAX_UNCOVERED_GOAL_TURNS:
            for square in squares:
                yield _Candidate(turn_count + _UNCOVERED_COST, UncoveredGoal(side, square), turn_count)
        if (turn_count % 2 == 1) != (side is before.mover):
            continue  # a walk goal ends on a turn of its side
        walk_count = count_walks_available(side, before, turn_count)
        goals: list[tuple[int, WalkGoal]] = [
            (_CANDY_COUNT_COST if candy_count else _WIN_COST, CandyGoal(side, TILE_MASKS[side], candy_count))
            for candy_count in range(len(squares))
        ]
        if len(squares) > 1:
            goals += [(_SINGLE_CANDY_COST, CandyGoal(side, 1 << square, 0)) for square in squares]
        if turn_count <= _MAX_TOUR_GOAL_TURNS and (tour_length := count_turns_needed(before, side)) > walk_count:
            goals.append((_TOUR_COST, TourGoal(side, tour_length - walk_count)))
        for cost, goal in goals:
            if 0 <= walk_count - goal.count_walks_needed(before) <= _MAX_SPARE_WALKS:
                yield _Candidate(turn_count + cost, goal, turn_count)


def _generate_lines(
    search: GoalSearch, line: Line, turn_count: int, is_success: bool, other_line: Line | None = None
) -> Iterator[Line]:
    """Yield the sound continuations of `line` in which the goal's outcome is `is_success`, most natural first.

    Ties prefer the moves of `other_line`, so that the replays differ as little as possible.
    """
    goal, position, remaining_turns = search.goal, line.positions[-1], turn_count - len(line.moves)
    if (
        not remaining_turns
        or position.winner is not None
        or (is_success and get_outcome(goal, position, remaining_turns))
    ):
        yield line
        return
    side = position.walker
    walked_squares = {earlier.players[goal.side] for earlier in line.positions}
    other_move = other_line.moves[len(line.moves)] if other_line and len(other_line.moves) > len(line.moves) else Move()

    def get_sort_key(turn: tuple[Move, Position]) -> tuple[int, ...]:
        move, successor = turn
        return (
            goal.count_walks_needed(successor) if side is goal.side and isinstance(goal, WalkGoal) else 0,
            is_success and side is not goal.side and search.can_force(successor, max(remaining_turns - 3, 0)),
            -successor.count_remaining_candies(side.opponent),
            count_turns_needed(successor, side),
            is_success and not walked_squares.isdisjoint(successor.ghosts),
            move.walk != other_move.walk,
            move.ghost != other_move.ghost,
        )

    for move, successor in sorted(search.iter_sound_turns(position), key=get_sort_key):
        if search.can_force(successor, remaining_turns - 1) == is_success:
            yield from _generate_lines(search, line.with_turn(move, successor), turn_count, is_success, other_line)

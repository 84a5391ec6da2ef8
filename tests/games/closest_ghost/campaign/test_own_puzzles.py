import math

import pytest

from ghosthouse.games.closest_ghost import Move, Position, Rules
from ghosthouse.games.closest_ghost.campaign.mistake_search import search_mistakes
from ghosthouse.games.closest_ghost.campaign.own_puzzles import Mistake, create_mistake, select_due_puzzles
from ghosthouse.games.closest_ghost.coaching.puzzles import FailureKind, PuzzleAttempt
from ghosthouse.games.closest_ghost.engine import numpy_loader
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer
from ghosthouse.games.closest_ghost.engine.budget import TimeBudget
from ghosthouse.games.closest_ghost.evaluation import Evaluation, PositionAnalysis

POSITION = Position.parse("....../....../..ooo. c3,d2 a1,b1,c2 R")
UNLIMITED_BUDGET = TimeBudget.from_seconds(math.inf, lambda: 0)


def test_mistake_search_reports_each_mistake_with_win_preserving_moves():
    numpy_loader.load_modules()
    moves = dict(enumerate(POSITION.legal_moves()))
    batches = search_mistakes([POSITION] * len(moves), moves, PositionAnalyzer(), lambda _: UNLIMITED_BUDGET)
    mistakes = [mistake for batch in batches for mistake in batch]
    solutions = {"d2d1/b1c1", "d2d1/c2c1"}
    assert {mistake.played_move for mistake in mistakes} == set(map(str, moves.values())) - solutions
    assert all(set(mistake.solutions.split()) == solutions and mistake.consequence_turns <= 3 for mistake in mistakes)


@pytest.mark.parametrize("rules", [Rules(), Rules((1, 3), diagonal_ghosts=True)])
def test_own_puzzle_is_judged_after_one_move(rules):
    position = Position.parse(str(POSITION), rules)
    moves = position.legal_moves()
    values = dict.fromkeys(moves, 1) | {moves[0]: -1, moves[1]: -1, moves[2]: 0}  # Right is to move
    analysis = PositionAnalysis(Evaluation(-1, True), {move: Evaluation(value, True) for move, value in values.items()})
    assert create_mistake(0, position, moves[1], analysis) is None
    attempt = PuzzleAttempt.begin(create_mistake(0, position, moves[2], analysis).to_puzzle())
    assert attempt.position == position
    assert attempt.is_solver_turn
    outcomes = [attempt.play(move) for move in moves[:4]]
    assert [outcome.is_solved for outcome in outcomes] == [True, True, False, False]
    assert [outcome.failure for outcome in outcomes] == [None, None, FailureKind.DRAWN, FailureKind.LOST]
    assert not any(outcome.is_defender_turn or outcome.is_solver_turn for outcome in outcomes)
    assert outcomes[3].undo_solver_move() == attempt


def test_create_mistake_with_unproved_alternative_returns_none():
    moves = dict.fromkeys(POSITION.legal_moves(), Evaluation(1, True)) | {Move.parse("d2d1/b1c1"): Evaluation(0, False)}
    assert create_mistake(0, POSITION, Move.parse("d2d1/b1b2"), PositionAnalysis(Evaluation(-1, True), moves)) is None


def test_select_due_puzzles_orders_missed_then_short_then_long_puzzles():
    lengths = {"distant": 30, "new": 9, "older": 3, "missed": 40, "missed lately": 2, "solved": 2, "redeemed": 2}
    mistakes = [Mistake(0, text, "", "a1a2", "", True, turns) for text, turns in lengths.items()]
    solved_days, missed_days = (
        {"solved": 1, "missed": 7, "redeemed": 5},
        {"missed": 7, "missed lately": 8, "redeemed": 1},
    )
    due_puzzles = select_due_puzzles(mistakes, solved_days, missed_days, today=10)
    assert [puzzle.text for puzzle in due_puzzles] == ["missed", "new", "older", "distant"]

import pytest

from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.coaching.ladder import get_passed_level
from ghosthouse.games.closest_ghost.coaching.puzzles import FailureKind, Puzzle, PuzzleAttempt
from ghosthouse.games.closest_ghost.evaluation import Evaluation
from ghosthouse.games.closest_ghost.game import Ending, Game, Setup
from tests.support.closest_ghost import REPEATABLE_MOVES, SAMPLE_MOVES, create_game_from_moves

REPETITION_MOVES = ["@c2", *REPEATABLE_MOVES * 3]


def create_game_from_won_position(**setup):
    return Game.start_at(create_game_from_moves(SAMPLE_MOVES[:-1]).position, Setup(**setup)).play(
        Move.parse(SAMPLE_MOVES[-1])
    )


@pytest.mark.parametrize(
    ("game", "expected_level"),
    [
        pytest.param(create_game_from_moves(SAMPLE_MOVES, levels=(1, 0)), 1, id="a win"),
        pytest.param(create_game_from_moves(SAMPLE_MOVES, levels=(3, 0)), 3, id="steps may be skipped"),
        pytest.param(create_game_from_moves(SAMPLE_MOVES, levels=(4, 0)), 4, id="a win at the top"),
        pytest.param(
            create_game_from_moves(REPETITION_MOVES, levels=(0, 4)).end(Ending.DRAW),
            4,
            id="a draw at the top",
        ),
        pytest.param(
            create_game_from_moves(REPETITION_MOVES, levels=(0, 3)).end(Ending.DRAW),
            None,
            id="a draw lower down",
        ),
        pytest.param(
            create_game_from_moves(["@c2"], levels=(0, 4)).end(Ending.DRAW), None, id="a draw that was not held"
        ),
        pytest.param(create_game_from_moves(REPETITION_MOVES, levels=(0, 4)), None, id="unfinished"),
        pytest.param(create_game_from_moves(SAMPLE_MOVES, levels=(0, 1)), None, id="a loss"),
        pytest.param(create_game_from_moves(SAMPLE_MOVES), None, id="two people"),
        pytest.param(create_game_from_moves(SAMPLE_MOVES, levels=(1, 2)), None, id="two computers"),
        pytest.param(create_game_from_won_position(levels=(4, 0)), None, id="from a won position"),
    ],
)
def test_level_passed_counts_only_eligible_results(game, expected_level):
    assert get_passed_level(game) == expected_level


PUZZLE = Puzzle(".....o/o...../...... a1,f2 c2,d1,e3 R", turns=3, grade=1)
PUZZLE_OUTCOMES = [
    (Evaluation.from_winner(Side.RIGHT, 4), None),
    (Evaluation.from_winner(Side.RIGHT, 6), FailureKind.SLOW),
    (Evaluation(0, proved=True), FailureKind.DRAWN),
    (Evaluation.from_winner(Side.LEFT, 3), FailureKind.LOST),
]


@pytest.mark.parametrize(("evaluation", "expected_failure"), PUZZLE_OUTCOMES)
def test_puzzle_attempt_fails_unless_move_wins_within_turn_limit(evaluation, expected_failure):
    initial = PuzzleAttempt.begin(PUZZLE)
    after_move = initial.play(Move.parse("f2f1/d1e1"))
    after_defense = after_move.play_defense(evaluation, Move.parse("a1a3/c2b2"))
    assert (after_defense.failure, after_defense.is_solver_turn, after_defense.remaining_turns) == (
        expected_failure,
        expected_failure is None,
        2,
    )


@pytest.mark.parametrize(("evaluation", "expected_failure"), PUZZLE_OUTCOMES)
def test_puzzle_undo_restores_position_before_solver_move(evaluation, expected_failure):
    initial = PuzzleAttempt.begin(PUZZLE)
    after_move = initial.play(Move.parse("f2f1/d1e1"))
    after_defense = after_move.play_defense(evaluation, Move.parse("a1a3/c2b2"))
    assert after_defense.failure is expected_failure
    assert after_move.undo_solver_move() == after_defense.undo_solver_move() == initial

import pytest

from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.coaching.review import (
    Assessment,
    TurningPoint,
    adjust_assessments,
    find_best_turn,
    find_mistakes,
    find_turning_point,
)
from ghosthouse.games.closest_ghost.evaluation import Evaluation, PositionAnalysis
from ghosthouse.games.closest_ghost.game import Ending, Game, Setup
from tests.support.closest_ghost import SAMPLE_MOVES

GAME = Game.start(Setup())  # Right wins; Left's moves have odd indices
for text in SAMPLE_MOVES:
    GAME = GAME.play(Move.parse(text))


def find_better_move(game, assessments, index):
    mistake = find_mistakes(game, adjust_assessments(game, assessments)).get(index)
    return mistake and mistake.better_move


def get_alternative_move(index):
    return next(move for move in GAME.positions[index].legal_moves() if move != GAME.moves[index])


def create_assessments(changes, proved_from=0):
    """Return assessments in which each value of `changes` applies from its index until the next change."""
    return {
        index: Assessment(
            changes[max(key for key in changes if key <= index)], index >= proved_from, get_alternative_move(index)
        )
        for index in range(min(changes), len(GAME.moves))
    }


@pytest.mark.parametrize(
    ("changes", "proved_from", "index", "proved"),
    [
        pytest.param({0: 0, 12: -1}, 0, 11, True, id="draw to loss"),
        pytest.param({0: 1, 12: -1}, 0, 11, True, id="win to loss"),
        pytest.param({0: 1, 6: 0, 12: -1}, 0, 11, True, id="win to draw is not the turning point"),
        pytest.param({0: 0, 4: -1, 7: 0, 14: -1}, 0, 13, True, id="recovered earlier loss"),
        pytest.param({0: 0.1, 12: -1}, 12, 11, False, id="proved on one side only"),
        pytest.param({0: 0.1, 6: -0.8, 12: -1}, 12, 5, False, id="an estimate"),
        pytest.param({0: 0.1, 6: -0.62, 12: -1}, 12, 5, False, id="not the turn at which the proofs begin"),
        pytest.param({0: 0.1, 13: -1}, 13, 11, False, id="the winner's turn is never blamed"),
        pytest.param({10: 0, 12: -1}, 0, 11, True, id="earlier positions not yet assessed"),
        pytest.param({0: 0}, 0, 17, True, id="the final position needs no assessment"),
    ],
)
def test_turning_point_is_last_unrecovered_mistake(changes, proved_from, index, proved):
    assessments = create_assessments(changes, proved_from)
    if changes == {0: 0}:
        del assessments[18]
    assert find_turning_point(GAME, assessments) == TurningPoint(index, get_alternative_move(index), proved)


@pytest.mark.parametrize(
    "assessments",
    [{}, create_assessments({12: -1}), create_assessments({0: -1})],
    ids=["none", "too few", "always lost"],
)
def test_turning_point_without_value_drop_is_none(assessments):
    assert find_turning_point(GAME, assessments) is None


def test_turning_point_requires_that_mistaken_player_lost():
    assessments, unfinished = create_assessments({0: 0, 12: -1}), GAME.rewind(14)
    assert find_turning_point(unfinished, assessments) is None
    assert find_turning_point(unfinished.end(Ending.DRAW), assessments) is None
    assert find_turning_point(unfinished.end(Ending.RIGHT_RESIGNS), assessments) is None
    assert find_turning_point(unfinished.end(Ending.LEFT_RESIGNS), assessments).index == 11


def test_better_move_is_never_the_played_move():
    assessments = create_assessments({0: 0, 12: -1}, proved_from=12)
    assessments[11] = Assessment(0, False, GAME.moves[11])
    assert find_better_move(GAME, assessments, 11) is None
    assert find_turning_point(GAME, assessments) == TurningPoint(9, get_alternative_move(9), False)


def test_mistake_requires_value_drop_above_threshold():
    assessments = create_assessments({0: 0, 4: -0.2, 7: 0.7, 12: -1}, proved_from=12)
    better_moves = {index: find_better_move(GAME, assessments, index) for index in range(-1, 25)}
    assert {index: move for index, move in better_moves.items() if move} == {
        6: get_alternative_move(6),
        11: get_alternative_move(11),
    }


def test_adjusted_assessments_prove_only_winner_moves():
    adjusted = adjust_assessments(GAME, create_assessments({0: 0.1, 13: -1}, proved_from=13))
    assert adjusted[12] == Assessment(-1, True, GAME.moves[12])
    assert adjusted[11] == Assessment(0.1, False, get_alternative_move(11))


def create_analysis_at(index, played_value, other_value):
    """Return an analysis with proved values, from Left's perspective, for the played move and for all others."""
    position, move = GAME.positions[index], GAME.moves[index]
    moves = {
        legal_move: Evaluation(played_value if legal_move == move else other_value, proved=True)
        for legal_move in position.legal_moves()
    }
    best = max(moves.values(), key=lambda evaluation: evaluation.get_value_for(position.mover))
    return {position: PositionAnalysis(best, moves)}


@pytest.mark.parametrize(
    ("played_value", "other_value", "expected_message"),
    [(1, 0, "You found the only winning move!"), (0, -1, "You found the only safe move!")],
)
def test_best_turn_has_largest_fraction_of_worse_moves(played_value, other_value, expected_message):
    analyses = (
        create_analysis_at(1, 0, 0) | create_analysis_at(3, played_value, other_value) | create_analysis_at(5, -1, 0)
    )
    turn = find_best_turn(GAME, analyses, Side.LEFT)
    assert (turn.index, str(turn.message)) == (3, expected_message)
    assert find_best_turn(GAME, analyses, Side.RIGHT) is None


def test_best_turn_excludes_mistakes():
    assert find_best_turn(GAME, create_analysis_at(1, -1, 0), Side.LEFT) is None


def test_best_turn_without_worse_moves_falls_back_to_eaten_candy():
    assert str(find_best_turn(GAME, create_analysis_at(1, -1, -1), Side.LEFT).message) == "You went for your candy."

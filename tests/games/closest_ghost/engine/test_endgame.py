from random import Random

import pytest

from ghosthouse.games.closest_ghost import Position, Rules
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.engine.endgame import EndgameSolver
from ghosthouse.games.closest_ghost.engine.scores import TURN_PENALTY, WIN_SCORE, is_decisive
from tests.support.engine import create_tick_budget, load_solved_positions, load_solved_variants

pytestmark = pytest.mark.slow


def solve_endgame(position):
    endgame = EndgameSolver(position)
    endgame.solve(position, create_tick_budget())
    assert endgame.is_solved_for(position)
    return endgame


def get_outcome(score):
    return round(score / WIN_SCORE)


def assert_preserving_moves(endgame, position, result, best):
    outcomes = {str(move): get_outcome(score) for move, score in endgame.get_scores(position).items()}
    best_outcome = max(outcomes.values())
    assert best_outcome == (0 if result == "D" else 1 if result == position.mover.letter else -1)
    assert [move for move, value in outcomes.items() if value == best_outcome] == best


@pytest.mark.parametrize(
    ("position", "result", "best"), load_solved_positions(2, 3, 4)[::9] + load_solved_variants(2, 3, 4)[::3], ids=str
)
def test_solver_finds_exactly_the_preserving_moves(position, result, best):
    assert_preserving_moves(solve_endgame(position), position, result, best)


def test_eight_candy_solution_covers_every_subset():
    endgame = solve_endgame(Position.parse("o...oo/o....o/o...oo b1,b1 a2,a3,d2 R"))
    covered = [case for case in load_solved_positions(*range(2, 9)) if endgame.can_cover(case[0])]
    assert {position.candy.bit_count() for position, _, _ in covered} == set(range(2, 9))
    for case in covered:
        assert_preserving_moves(endgame, *case)


@pytest.mark.parametrize("rules", ["", "boards=13 sharing=no", "boards=01 distance=arrows ghosts=diagonal sharing=no"])
def test_score_is_consistent_with_best_reply_score(rules):
    """Consistent scores guarantee that the winner makes progress and the loser maximizes the game length."""
    rng, start = Random(0), Position.parse("o...../o....o/....o. b2,e2 a3,f1 L", Rules.parse(rules))
    endgame, outcomes = solve_endgame(start), set()
    for _ in range(150):
        # Often restrict the pieces to seven squares, to produce trapped players and blocked ghosts.
        squares = rng.sample(range(rng.choice([7, 18])), 5)
        candy = start.candy & ~(1 << squares[0] | 1 << squares[1])
        position = Position(start.rules, candy, tuple(squares[:2]), tuple(sorted(squares[2:])), rng.choice(list(Side)))
        if position.winner is not None:
            continue
        move, score = rng.choice(list(endgame.get_scores(position).items()))
        if (after := position.play(move)).winner is None:
            reply = max(endgame.get_scores(after).values())
            outcomes.add(get_outcome(score))
            assert get_outcome(score) == -get_outcome(reply)
            if is_decisive(score):
                # The game then ends one turn earlier than counted.
                is_forced_to_eat_last = reply == TURN_PENALTY - WIN_SCORE
                assert round((abs(reply) - abs(score)) / TURN_PENALTY) == 1 + is_forced_to_eat_last
    assert outcomes == {-1, 0, 1}


def test_solver_finds_only_non_losing_ghost_placement():
    position = Position.parse("....../o....o/...... a3,f1 b2,d1 L")
    scores = solve_endgame(position).get_scores(position)
    assert [str(move) for move, score in scores.items() if get_outcome(score) > -1] == ["@a2"]


def test_solver_after_timeout_resumes_on_next_call():
    position, result, best = next(case for case in load_solved_positions(7) if case[1] != "D")
    endgame = EndgameSolver(position)
    endgame.solve(position, create_tick_budget(70))
    assert not endgame.is_solved_for(position)
    endgame.solve(position, create_tick_budget())
    assert_preserving_moves(endgame, position, result, best)


def test_solver_covers_only_same_rules_with_candy_subset():
    text = "o...../o....o/...... b2,e2 a3,c2,f1 L"
    endgame = EndgameSolver(Position.parse(text))
    assert endgame.can_cover(Position.parse("....../o....o/...... b1,e1 a1,c2,f1 R"))
    assert not endgame.can_cover(Position.parse(".o..../o....o/...... b2,e2 a3,c2,f1 L"))
    assert not endgame.can_cover(Position.parse(text, Rules(no_sharing=True)))

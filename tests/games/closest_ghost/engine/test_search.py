import numpy as np
import pytest

from ghosthouse.games.closest_ghost import Position
from ghosthouse.games.closest_ghost.engine.alpha_beta import search_alpha_beta
from ghosthouse.games.closest_ghost.engine.endgame import EndgameSolver
from ghosthouse.games.closest_ghost.engine.evaluation_network import get_evaluator
from ghosthouse.games.closest_ghost.engine.scores import is_decisive
from ghosthouse.games.closest_ghost.engine.search import search_selectively
from ghosthouse.games.closest_ghost.engine.symmetry import normalize_for_side
from ghosthouse.games.closest_ghost.engine.tables import encode_position
from tests.support.engine import create_tick_budget, load_solved_positions, load_solved_variants

pytestmark = pytest.mark.slow

MIDGAME_CANDY_COUNTS = range(9, 17)


def run_search(position, tick_count):
    return search_selectively(position, position.legal_moves(), create_tick_budget(tick_count))


@pytest.mark.parametrize(
    "cases",
    [load_solved_positions(*MIDGAME_CANDY_COUNTS), load_solved_variants(*MIDGAME_CANDY_COUNTS)],
    ids=["default", "variants"],
)
def test_network_predicts_over_60_percent_of_results(cases):
    correct_count = 0
    for position, result, _ in cases:
        value = get_evaluator(normalize_for_side(position.walker, position).rules).evaluate(
            np.array([encode_position(position)])
        )[0]
        correct_count += round(float(value)) == (0 if result == "D" else 1 if result == position.walker.letter else -1)
    assert correct_count / len(cases) > 0.6


def test_short_search_preserves_85_percent_of_results():
    cases = load_solved_positions(*MIDGAME_CANDY_COUNTS)[::4]
    preserved_count = 0
    for position, _, best in cases:
        scores = run_search(position, 150)
        preserved_count += str(max(scores, key=scores.get)) in best
    assert preserved_count / len(cases) >= 0.85


def test_decisive_search_scores_match_endgame_solver():
    proof_counts = {"search": 0, "lookahead": 0}
    for position, _, _ in load_solved_positions(2, 3)[::6]:
        endgame = EndgameSolver(position)
        endgame.solve(position, create_tick_budget())
        exact_scores = endgame.get_scores(position)
        for name, scores in (
            ("search", run_search(position, 200)),
            ("lookahead", search_alpha_beta(position, create_tick_budget(), 4)),
        ):
            for move in (move for move, score in scores.items() if is_decisive(score)):
                proof_counts[name] += 1
                assert is_decisive(exact_scores[move])
                assert exact_scores[move] * scores[move] > 0
    assert min(proof_counts.values()) > 0


def test_search_with_zero_budget_returns_no_scores():
    assert run_search(Position.start(), 0) == {}

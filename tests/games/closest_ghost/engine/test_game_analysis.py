import pytest

from ghosthouse.engine_protocol import AnalysisPayload
from ghosthouse.games.closest_ghost.engine import game_analysis
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer
from tests.support.closest_ghost import REPEATABLE_MOVES, create_game_from_moves
from tests.support.engine import create_tick_budget, load_solved_positions

pytestmark = pytest.mark.slow


def create_unlimited_budget(_):
    return create_tick_budget()


def test_best_play_ends_game_in_predicted_turns():
    for position, result, _ in [case for case in load_solved_positions(3, 4) if case[1] != "D"][::6]:
        analyzer, played_count = PositionAnalyzer(), 0
        turns = analyzer.analyze_position(position, create_tick_budget()).evaluation.turns
        while position.winner is None:
            analysis = analyzer.analyze_position(position, create_tick_budget())
            assert analysis.moves[analysis.best_move].letter == result
            position, played_count = position.play(analysis.best_move), played_count + 1
        assert position.winner.letter == result
        assert played_count in (turns, turns - 1)


def test_analysis_with_zero_budget_leaves_cached_solver_unchanged():
    analyzer, (cached_position, result, _) = PositionAnalyzer(), load_solved_positions(9)[0]
    analyzer.analyze_position(cached_position, create_tick_budget())
    assert not analyzer.analyze_position(load_solved_positions(11)[0][0], create_tick_budget(0)).is_fully_proved
    assert analyzer.analyze_position(cached_position, create_tick_budget(0)).evaluation.letter == result


def test_sound_moves_match_reference_table():
    for position, result, best in [*load_solved_positions(6, 7)[::8], *load_solved_positions(13, 14)[::4]]:
        analyzer = PositionAnalyzer()
        evaluation = analyzer.evaluate_position(position, create_tick_budget())
        assert evaluation.letter == result
        assert list(map(str, analyzer.find_sound_moves(position, evaluation, create_tick_budget()))) == best


def test_review_with_repeated_positions_analyzes_each_position():
    positions, analyses = create_game_from_moves(["@c2", *REPEATABLE_MOVES, *REPEATABLE_MOVES]).positions, {}
    for batch in game_analysis.review_positions(positions, PositionAnalyzer(), create_unlimited_budget):
        analyses |= batch
    assert set(analyses) == set(positions)
    for position, analysis in analyses.items():
        assert analysis.evaluation.proved
        assert set(analysis.moves) == set(position.legal_moves())
        assert AnalysisPayload.from_analysis(analysis).to_analysis() == analysis


def test_cancelled_review_yields_nothing_then_resumes():
    position, result, _ = load_solved_positions(9)[0]
    cancellation_flags = iter([False] * 50)
    budgets = iter([create_tick_budget(is_cancelled=lambda: next(cancellation_flags, True)), create_tick_budget()])
    interrupted, finished = game_analysis.review_positions([position], PositionAnalyzer(), lambda _: next(budgets))
    assert not interrupted
    assert finished[position].evaluation.letter == result

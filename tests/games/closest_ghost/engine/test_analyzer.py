import math
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ghosthouse
from ghosthouse.games.closest_ghost import Move, Position, Rules, engine
from ghosthouse.games.closest_ghost.engine import best_move
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer
from ghosthouse.games.closest_ghost.engine.budget import TimeBudget
from ghosthouse.games.closest_ghost.engine.game_analysis import prepare_reply
from ghosthouse.games.closest_ghost.engine.levels import choose_level_move
from tests.support.closest_ghost import SAMPLE_FINAL_POSITION, create_random_game
from tests.support.engine import create_tick_budget, load_solved_positions
from tests.support.strategies import rules_strategy

pytestmark = pytest.mark.slow

EIGHT_CANDIES = Position.parse("oo..../o....o/oo..oo c3,e3 a1,a3,f3 L")
VARIANT = Rules.parse("boards=13")
VARIANT_START = Position.start(VARIANT)
DRAWN_POSITION = Position.parse("....../o....o/...... d2,a1 c3,e1,f1 R")


def test_engine_exports_only_best_move():
    assert engine.__all__ == ["best_move"]


def test_best_move_in_finished_game_raises_value_error():
    with pytest.raises(ValueError, match="over"):
        best_move(Position.parse(SAMPLE_FINAL_POSITION))


@pytest.mark.parametrize("seconds", [0, -1, 1e-9, math.nan])
def test_best_move_with_zero_time_finds_immediate_win(seconds):
    assert str(best_move(Position.parse("....../o....o/...... a3,f1 b2,d1,e2 L"), seconds)) == "a3a2"


def test_best_move_with_zero_time_does_not_import_numpy():
    script = """
import sys
import ghosthouse.games.closest_ghost.coaching.review
from ghosthouse.games.closest_ghost import Position
from ghosthouse.games.closest_ghost.engine import best_move
print("numpy" in sys.modules, best_move(Position.start(), 0) in Position.start().legal_moves())
print(best_move(Position.parse("....../o....o/...... d2,a1 b2,b3,e1 L"), 60), "PySide6" in sys.modules)
"""
    root = Path(ghosthouse.__file__).parents[1]
    output = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True)
    assert output.split() == ["False", "True", "d2d1/e1f1", "False"]


def test_engine_modules_load_without_error_after_main_thread_exits():
    """After a short `best_move`, the loader thread can outlive the main thread."""
    script = """
import threading
from ghosthouse.games.closest_ghost.engine import numpy_loader
threading.Thread(target=lambda: (threading.main_thread().join(), numpy_loader.load_modules(), print("loaded"))).start()
"""
    root = Path(ghosthouse.__file__).parents[1]
    process = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert (process.stdout, process.stderr) == ("loaded\n", "")


@settings(max_examples=12)
@given(rules_strategy, st.integers(), st.integers(0, 30))
def test_every_level_returns_legal_move_for_any_rules_or_budget(rules, seed, tick_count):
    positions = create_random_game(rules, seed).positions[:-1]
    for history in positions[:1], positions[: len(positions) // 2], positions:
        for level in 1, 2, 3, 4:
            assert (
                choose_level_move(level, history, PositionAnalyzer(), create_tick_budget(tick_count), Random(seed))
                in history[-1].legal_moves()
            )


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_every_level_avoids_eating_opponent_last_candy(level):
    position = Position.parse("oo..../.....o/oo.... f1,d1 a2,c3,c1 L")
    assert any(position.play(move).winner is not None for move in position.legal_moves())
    for seed in range(10):
        assert (
            position.play(
                choose_level_move(level, [position], PositionAnalyzer(), create_tick_budget(3), Random(seed))
            ).winner
            is None
        )


@pytest.mark.parametrize(
    "position",
    [VARIANT_START, EIGHT_CANDIES, replace(EIGHT_CANDIES, rules=VARIANT)],
    ids=["search", "midgame", "endgame"],
)
@pytest.mark.parametrize("is_cancelled", [False, True])
def test_analysis_stops_promptly_after_timeout_or_cancellation(position, is_cancelled):
    clock_reads = []

    def read_clock():
        clock_reads.append(None)
        return 0 if is_cancelled or len(clock_reads) < 40 else 1

    budget = TimeBudget.from_seconds(1, read_clock, lambda: is_cancelled and len(clock_reads) >= 40)
    assert PositionAnalyzer().choose_move([position], budget) in position.legal_moves()
    assert 40 <= len(clock_reads) < 55


def test_analyzer_with_cached_solution_returns_result_with_zero_budget():
    position, _, best = load_solved_positions(3)[0]
    analyzer = PositionAnalyzer()
    after = position.play(analyzer.choose_move([position], create_tick_budget()))
    assert analyzer.analyze_position(after, create_tick_budget(0)).evaluation.proved
    assert str(analyzer.choose_move([position], create_tick_budget(0))) in best


def test_pondering_completes_interrupted_endgame_solve():
    analyzer = PositionAnalyzer()
    assert not analyzer.analyze_position(DRAWN_POSITION, create_tick_budget(5)).evaluation.proved
    prepare_reply(DRAWN_POSITION, analyzer, create_tick_budget())
    result = analyzer.analyze_position(DRAWN_POSITION, create_tick_budget(0)).evaluation
    assert (result.value, result.proved) == (0, True)


def test_fresh_analyzer_per_turn_wins_without_repetition():
    won_positions = [position for position, result, _ in load_solved_positions(3) if result == position.walker.letter]
    position = min(
        won_positions,
        key=lambda position: max(PositionAnalyzer().score_moves(position, create_tick_budget()).scores.values()),
    )
    winner, history, defender = position.walker, [position], PositionAnalyzer()
    while position.winner is None:
        position = position.play(
            (PositionAnalyzer() if position.walker is winner else defender).choose_move(
                [position], create_tick_budget()
            )
        )
        assert position not in history
        history.append(position)
    assert position.winner is winner
    assert len(history) > 6


def test_move_choice_avoids_repetition_only_among_drawing_moves():
    analyzer, drawing_moves = PositionAnalyzer(), {Move.parse("a1a3/c3b3"), Move.parse("a1b1/c3b3")}
    first = analyzer.choose_move([DRAWN_POSITION], create_tick_budget())
    assert {
        first,
        analyzer.choose_move([DRAWN_POSITION.play(first)] * 3 + [DRAWN_POSITION], create_tick_budget()),
    } == drawing_moves
    assert (
        analyzer.choose_move(
            [DRAWN_POSITION.play(move) for move in drawing_moves] * 5 + [DRAWN_POSITION], create_tick_budget()
        )
        in drawing_moves
    )


def test_move_choice_allows_repetition_in_stalled_draw():
    analyzer = PositionAnalyzer()
    first = analyzer.choose_move([DRAWN_POSITION], create_tick_budget())
    assert analyzer.choose_move([DRAWN_POSITION.play(first)] * 30 + [DRAWN_POSITION], create_tick_budget()) == first


def test_evaluation_is_from_left_perspective():
    def evaluate(position, budget):
        result = PositionAnalyzer().analyze_position(position, budget)
        return result.evaluation.value, result.evaluation.proved, result.best_move

    assert evaluate(Position.parse(SAMPLE_FINAL_POSITION), create_tick_budget(0)) == (-1, True, None)
    assert evaluate(Position.parse("....../o....o/...... b1,f1 c3,e2,e3 R"), create_tick_budget()) == (
        -1,
        True,
        Move.parse("f1f2"),
    )
    value, proved, best = evaluate(VARIANT_START, create_tick_budget(50))
    assert not proved
    assert -1 < value < 1
    assert best.placed is not None

import statistics
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from ghosthouse.games.closest_ghost import Move, Position, Rules
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer
from ghosthouse.games.closest_ghost.engine.book import CANDY_SETS, get_placement_keys
from ghosthouse.games.closest_ghost.engine.game_analysis import prepare_reply
from ghosthouse.games.closest_ghost.engine.solved_positions import SolvedPositions
from ghosthouse.games.closest_ghost.engine.tables import decode_position, encode_position
from tests.support.engine import create_tick_budget, get_preserving_moves, load_solved_positions, load_solved_variants

pytestmark = pytest.mark.slow


def filter_won_positions(cases):
    return [position for position, result, _ in cases if result == position.mover.letter]


@pytest.mark.parametrize(
    ("position", "result", "best"), load_solved_positions(9)[::12] + load_solved_variants(9)[::2], ids=str
)
def test_exhaustive_analysis_proves_every_move_with_increasing_progress(position, result, best):
    fractions = []
    analysis = PositionAnalyzer().analyze_position(
        position, replace(create_tick_budget(), report_progress=fractions.append)
    )
    assert (analysis.evaluation.letter, get_preserving_moves(analysis)) == (result, best)
    assert all(evaluation.proved for evaluation in analysis.moves.values())
    assert fractions == sorted(set(fractions))
    assert 0 < fractions[0] < fractions[-1] <= 1


def test_proved_results_under_short_budget_match_reference():
    unproved_count = 0
    for position, result, best in load_solved_positions(9, 12)[::3]:
        analysis = PositionAnalyzer().analyze_position(position, create_tick_budget(30))
        assert analysis.evaluation.letter in (result, "?")
        for move, evaluation in analysis.moves.items():
            unproved_count += not evaluation.proved
            assert not evaluation.proved or (evaluation.letter == result) == (str(move) in best)
    assert unproved_count


def test_superset_bounds_contain_reference_result():
    cases = load_solved_positions(9, 10, 11)
    keys = np.array([encode_position(position) for position, _, _ in cases])
    # The bounds are for the side that has just moved.
    expected = np.array([0 if result == "D" else -1 if result == p.walker.letter else 1 for p, result, _ in cases])
    lower, upper = SolvedPositions().get_superset_bounds(keys, create_tick_budget())
    assert ((lower <= expected) & (expected <= upper)).all()
    assert (lower == upper).mean() > 0.2


def test_superset_bounds_prove_moves_without_midgame_solve():
    proved_count = 0
    for position, result, best in load_solved_positions(11):
        analysis = PositionAnalyzer().analyze_position(position, create_tick_budget(60), exhaustive=False)
        for move, evaluation in analysis.moves.items():
            assert not evaluation.proved or (evaluation.letter == result) == (str(move) in best)
        proved_count += analysis.evaluation.proved and analysis.moves[analysis.best_move].proved
    assert proved_count > len(load_solved_positions(11)) / 3


def test_analyzer_with_short_budget_prefers_book_move_to_estimate():
    checked_count = 0
    for position, _, best in load_solved_positions(12):
        if any(str(move) in best and position.play(move).candy == position.candy for move in position.legal_moves()):
            checked_count += 1
            assert str(PositionAnalyzer().choose_move([position], create_tick_budget(10))) in best
    assert checked_count


def test_analyzer_in_won_opening_makes_progress_when_loser_avoids_eating():
    game_lengths = []
    for position in filter_won_positions(load_solved_positions(*range(13, 17))):
        winner, history, rng = position.mover, [position], Random(0)
        while position.candy.bit_count() > 12:
            if position.mover is winner:
                position = position.play(PositionAnalyzer().choose_move([position], create_tick_budget()))
            else:
                replies = [position.play(move) for move in position.legal_moves()]
                position = max(replies, key=lambda after: (after.candy, after in history, rng.random()))
            assert position not in history
            assert PositionAnalyzer().evaluate_position(position, create_tick_budget(0)).winner is winner
            history.append(position)
        game_lengths.append(len(history))
    assert max(game_lengths) > 4


@pytest.mark.parametrize(
    "cases", [load_solved_positions(9), load_solved_variants(9)[::-1]], ids=["default", "asymmetric"]
)
def test_analyzer_in_won_midgame_wins_without_repetition(cases):
    position, analyzer = filter_won_positions(cases)[0], PositionAnalyzer()
    winner, history = position.mover, [position]
    while position.winner is None:
        position = position.play(analyzer.choose_move([position], create_tick_budget()))
        assert position not in history
        history.append(position)
    assert position.winner is winner


def test_won_position_with_six_candies_has_win_length():
    assert (
        PositionAnalyzer()
        .analyze_position(filter_won_positions(load_solved_positions(6))[0], create_tick_budget(), exhaustive=False)
        .evaluation.turns
    )


def test_analyzer_in_drawn_position_prefers_moves_with_more_losing_replies():
    analyzer, selected_fractions, mean_fractions = PositionAnalyzer(), [], []

    def get_losing_move_fraction(position):
        evaluations = analyzer.analyze_position(position, create_tick_budget()).moves.values()
        return statistics.fmean(evaluation.winner is position.mover.opponent for evaluation in evaluations)

    rng = Random(0)
    for candy in rng.sample([candy for candy in CANDY_SETS if candy.bit_count() == 14], 12):
        position = decode_position(int(rng.choice(get_placement_keys(candy))), Rules())
        analysis = analyzer.analyze_position(position, create_tick_budget())
        if analysis.evaluation.letter == "D":
            fractions = {
                move: get_losing_move_fraction(position.play(Move.parse(move)))
                for move in get_preserving_moves(analysis)
            }
            selected_fractions.append(fractions[str(analyzer.choose_move([position], create_tick_budget()))])
            mean_fractions.append(statistics.fmean(fractions.values()))
    assert statistics.fmean(selected_fractions) > statistics.fmean(mean_fractions)


def test_analyzer_does_not_reuse_solution_under_other_rules():
    (position, result, best), analyzer = load_solved_variants(9)[-1], PositionAnalyzer()
    analyzer.analyze_position(replace(position, rules=Rules()), create_tick_budget())
    assert not analyzer.analyze_position(position, create_tick_budget(0)).evaluation.proved
    evaluation = analyzer.evaluate_position(position, create_tick_budget())
    assert evaluation.letter == result
    assert list(map(str, analyzer.find_sound_moves(position, evaluation, create_tick_budget()))) == best


def test_pondering_proves_every_reply_with_zero_budget():
    position, analyzer = load_solved_positions(9)[0][0], PositionAnalyzer()
    prepare_reply(position, analyzer, create_tick_budget())
    for move in position.legal_moves():
        assert analyzer.analyze_position(position.play(move), create_tick_budget(0), exhaustive=False).evaluation.proved


def test_ghost_placement_with_six_candies_preserves_result():
    position = Position.parse("o....o/o....o/o....o b2,e2 a3,f1 R")
    quick, exact = (
        PositionAnalyzer().analyze_position(position, create_tick_budget(), exhaustive) for exhaustive in (False, True)
    )
    assert quick.evaluation.letter == exact.evaluation.letter != "?"
    assert str(quick.best_move) in get_preserving_moves(exact)


def test_full_board_with_center_candy_is_not_provable():
    position = Position.parse("oooooo/oooo.o/.ooooo a1,e2 a3,c2,f1 L")
    assert not PositionAnalyzer().can_prove(position)
    assert not PositionAnalyzer().analyze_position(position, create_tick_budget(30)).evaluation.proved

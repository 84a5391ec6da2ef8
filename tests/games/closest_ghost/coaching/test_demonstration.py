"""Verifies the explanations of mistakes with a checker that is independent of the coach."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from ghosthouse.cli import review
from ghosthouse.engine_protocol import ExplanationPayload
from ghosthouse.games.closest_ghost import Move, Position, Rules
from ghosthouse.games.closest_ghost.coaching.demonstration import explain_move
from ghosthouse.games.closest_ghost.coaching.explanation import Alternative, Consequence
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer
from tests.support.casual_games import Oracle, create_unlimited_budget, generate_full_games, generate_turns
from tests.support.engine import create_tick_budget, load_solved_variants
from tests.support.explanation_checker import PREDICATES_BY_SENTENCE, check_explanation

pytestmark = pytest.mark.slow


def create_verified_explanation(oracle, position, move):
    """Return the verified explanation of the mistake `move`."""
    explanation = explain_move(position, move, oracle.analyzer, create_unlimited_budget)
    check_explanation(explanation, position, move, oracle.analyze_position(position).sound_moves)
    assert ExplanationPayload.from_explanation(explanation).to_explanation(position) == explanation
    return explanation


def iter_mistakes(turns):
    return (turn for turn in turns if turn[2] not in turn[0].analyze_position(turn[1]).sound_moves)


def test_every_sentence_has_checker_predicate_and_at_most_twelve_words():
    assert {str(message.value) for message in (*Consequence, *Alternative)} == set(PREDICATES_BY_SENTENCE)
    for sentence in PREDICATES_BY_SENTENCE:
        assert len(sentence.split()) <= 12
        assert not re.search(r"\d|\{", sentence)


def test_explanation_of_endgame_mistake_has_valid_replays_and_distinguishing_sentences(is_full_run):
    reasons = Counter()
    for oracle, position, move in iter_mistakes(generate_turns(*((6, 6, 100) if is_full_run else (4, 4, 50)))):
        explanation = create_verified_explanation(oracle, position, move)
        reasons[explanation.reason] += 1
        for replay in explanation.played, explanation.better:
            assert len({oracle.analyze_position(later).evaluation.letter for later in replay.positions[1:]}) == 1
    assert reasons.total() > 200
    assert reasons[None] < reasons.total() * 0.15
    assert {message for reason in reasons if reason for message in reason} >= {*Consequence, *Alternative} - {
        Consequence.TRAPPED,
        Alternative.ESCAPE,
    }


def test_explanation_of_full_game_mistake_has_distinguishing_sentences(is_full_run):
    if not is_full_run:
        pytest.skip("takes minutes; requires --full")
    turns = ((oracle, *turn) for oracle, game in generate_full_games(3, 100) for turn in game)
    reasons = Counter(create_verified_explanation(*mistake).reason for mistake in iter_mistakes(turns))
    assert reasons[None] < reasons.total() * 0.2


@pytest.mark.parametrize(
    ("position_text", "move_text", "expected_reason"),
    [
        (".....o/o....o/.o..oo d2,a3 c1,d3,e1 L", "d2d1/c1c2", (Consequence.TRAPPED, Alternative.ESCAPE)),
        ("....../o....o/...... b1,f1 c3,e2,e3 R", "f1e1/e2d2", (Consequence.CANDY_SKIPPED, Alternative.WIN)),
        ("....../o...../o..oo. a3,f2 b3,c2,d1 R", "f2a2/b3b2", (Consequence.ATE_OPPONENT_CANDY, Alternative.LEAVE)),
        ("....../o....o/.....o b3,a3 b1,b2,f1 R", "a3a2", (Consequence.ATE_OPPONENT_LAST_CANDY, Alternative.LEAVE)),
    ],
)
def test_explanation_of_sample_mistake_has_expected_reason(position_text, move_text, expected_reason):
    assert (
        create_verified_explanation(Oracle(), Position.parse(position_text), Move.parse(move_text)).reason
        == expected_reason
    )


def test_cli_has_template_for_every_sentence():
    assert set(review._REASON_TEMPLATES) == {*Consequence, *Alternative}


def test_checker_rejects_sentence_that_is_true_of_both_last_frames():
    oracle, position = Oracle(), Position.parse("....../o....o/...... b1,f1 c3,e2,e3 R")
    explanation = create_verified_explanation(oracle, position, move := Move.parse("f1e1/e2d2"))
    with pytest.raises(AssertionError):
        check_explanation(replace(explanation, better=explanation.played), position, move, [move])


def test_explanation_of_unproved_move_has_two_replays_without_reason():
    position, move = Position.start(Rules(diagonal_ghosts=True)), Move.parse("@e3")
    explanation = explain_move(position, move, PositionAnalyzer(), lambda _: create_tick_budget(10))
    assert (explanation.reason, len(explanation.played.moves), len(explanation.better.moves)) == (None, 6, 6)
    assert explanation.played.moves[0] == move != explanation.better.moves[0]


def test_explanation_of_sound_move_has_no_reason():
    assert explain_move(Position.start(), Move.parse("@c2"), PositionAnalyzer(), create_unlimited_budget).reason is None


def test_slow_win_with_turn_limit_is_compared_with_win_within_limit():
    oracle, position, move = next(
        (oracle, position, move)
        for oracle, position, _ in generate_turns(4, 1, 30)
        if (analysis := oracle.analyze_position(position)).evaluation.winner is position.mover
        and analysis.evaluation.turns == 3
        for move in analysis.sound_moves
        if analysis.moves[move].turns > 2
    )
    explanation = explain_move(position, move, oracle.analyzer, create_unlimited_budget, max_win_turns=2)
    assert explanation.reason
    assert oracle.analyze_position(position).moves[explanation.better.moves[0]].turns == 2


def test_explanation_of_illegal_move_raises_value_error():
    with pytest.raises(ValueError, match="legal"):
        explain_move(Position.start(), Move.parse("@b2"), PositionAnalyzer(), create_unlimited_budget)


def test_explanation_of_endgame_mistake_under_house_rules_has_reason():
    reason_count = 0
    for position, _, best_moves in load_solved_variants(3, 4)[:6]:
        move = next(move for move in position.legal_moves() if str(move) not in best_moves)
        explanation = explain_move(position, move, PositionAnalyzer(), create_unlimited_budget)
        assert str(explanation.better.moves[0]) in best_moves
        reason_count += bool(explanation.reason)
    assert reason_count >= 4

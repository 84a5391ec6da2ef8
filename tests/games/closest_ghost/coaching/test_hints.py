"""Verifies the coach's hints against an independent implementation of the rules."""

import re
from collections import Counter

import pytest

from ghosthouse.games.closest_ghost import Move, Position
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.coaching.hints import create_hint_steps, get_wrong_attempt_feedback
from ghosthouse.games.closest_ghost.evaluation import Evaluation, PositionAnalysis
from tests.support.casual_games import generate_turns
from tests.support.reference_board import ReferenceBoard, get_opponent

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def endgame_turns():
    """Every turn of 60 six-candy endgames."""
    return list(generate_turns(6, 2, 30))


def is_mistake(oracle, position, move):
    analysis = oracle.analyze_position(position)
    return analysis.moves[move].letter != analysis.evaluation.letter


def test_reference_board_successors_match_legal_moves(endgame_turns):
    for _, position, _ in endgame_turns[::20]:
        assert set(ReferenceBoard.from_position(position).iter_successors()) == {
            ReferenceBoard.from_position(position.play(move)) for move in position.legal_moves()
        }


def get_new_ghost_squares(before, after):
    return after.ghosts - before.ghosts


def is_blocking_move(mover, before, after):
    return after.is_blocked(get_opponent(mover)) and get_new_ghost_squares(
        before, after
    ) & after.get_shortest_first_steps(get_opponent(mover))


def is_covering_move(mover, before, after):
    return get_new_ghost_squares(before, after) & after.get_candy(get_opponent(mover))


def is_uncovering_move(mover, before, after):
    return len(after.get_covered_candy(mover)) < len(before.get_covered_candy(mover))


HINT_PREDICATES = {
    "Look for your last candy.": lambda mover, _, after: not after.get_candy(mover),
    "Can a ghost block the other player?": is_blocking_move,
    "Now block with this ghost.": is_blocking_move,
    "Can you put a ghost on the other player’s candy?": is_covering_move,
    "Now put this ghost on their candy.": is_covering_move,
    "Can you get a ghost off your candy?": is_uncovering_move,
    "Now move this ghost off your candy.": is_uncovering_move,
    "Which way to your candy is quickest?": lambda mover, before, after: (
        after.get_square(mover) in before.get_shortest_first_steps(mover)
    ),
    "Can you leave the ghosts on the other player’s candy?": lambda mover, before, after: (
        set() < before.get_covered_candy(get_opponent(mover)) <= after.ghosts
    ),
    "Now move this ghost.": lambda _, before, after: get_new_ghost_squares(before, after),
}


def test_hint_steps_are_question_then_walk_then_ghost_step(endgame_turns):
    verified_messages = set()
    for oracle, position, _ in endgame_turns[::3]:
        analysis = oracle.analyze_position(position)
        best, steps = analysis.best_move, create_hint_steps(position, analysis)
        walk = [Move(best.walk)] if best.walk[0] != best.walk[1] else []
        ghost = [best if walk else Move(ghost=best.ghost)] if best.ghost else []
        assert [step.displayed_move for step in steps] == [None, *walk, *ghost]
        for message in (str(step.message) for step in steps):
            assert not re.search(r"\d", message)  # no square name and no count
            if message in HINT_PREDICATES:
                assert HINT_PREDICATES[message](
                    position.mover.letter,
                    ReferenceBoard.from_position(position),
                    ReferenceBoard.from_position(position.play(best)),
                )
                verified_messages.add(message)
    assert verified_messages == set(HINT_PREDICATES)


def test_hint_after_walk_depends_on_whether_walk_is_sound(endgame_turns):
    counts_by_soundness = Counter()
    for oracle, position, move in endgame_turns:
        if not (move.ghost and move.walk[0] != move.walk[1] and is_mistake(oracle, position, move)):
            continue
        analysis = oracle.analyze_position(position)
        sound_ghost_steps = [sound_move.ghost for sound_move in analysis.sound_moves if sound_move.walk == move.walk]
        last_step = create_hint_steps(position, analysis, move.walk[1])[-1]
        reply = str(get_wrong_attempt_feedback(position, analysis, move))
        if sound_ghost_steps:
            assert (last_step.displayed_move, reply) == (
                Move(ghost=sound_ghost_steps[0]),
                "Good walk! Try another ghost move.",
            )
        else:
            assert (str(last_step.message), reply) == ("Take your walk back.", "Not there. Try another square.")
        counts_by_soundness[bool(sound_ghost_steps)] += 1
    assert min(counts_by_soundness[True], counts_by_soundness[False]) > 10


def test_hint_before_walk_never_asks_to_undo_walk():
    position = Position.start().play(Move.parse("@c2"))
    analysis = PositionAnalysis(
        Evaluation.from_winner(Side.LEFT), dict.fromkeys(position.legal_moves(), Evaluation(0.1, proved=False))
    )
    assert create_hint_steps(position, analysis)[-1].displayed_move == analysis.best_move

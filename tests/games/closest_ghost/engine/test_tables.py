import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ghosthouse.games.closest_ghost import Position, Rules
from ghosthouse.games.closest_ghost.board import TILE_MASKS, Side
from ghosthouse.games.closest_ghost.engine.symmetry import normalize_for_side
from ghosthouse.games.closest_ghost.engine.tables import decode_position, encode_position, get_move_tables
from ghosthouse.games.closest_ghost.engine.tours import get_tour_length
from tests.support.closest_ghost import create_random_game, read_data_rows
from tests.support.strategies import rules_strategy

pytestmark = pytest.mark.slow


def assert_successors_match(positions):
    parent_indices, keys = get_move_tables(positions[0].rules).get_successors(
        np.array([encode_position(position) for position in positions])
    )
    assert sorted(zip(parent_indices.tolist(), keys.tolist(), strict=True)) == sorted(
        (index, encode_position(position.play(move)))
        for index, position in enumerate(positions)
        for move in position.legal_moves()
    )


@settings(max_examples=20)
@given(rules_strategy, st.integers())
def test_successors_of_random_positions_match_legal_moves(rules, seed):
    positions = create_random_game(rules, seed).positions[1:-1]
    for side in Side:
        assert_successors_match(
            [normalize_for_side(side, position) for position in positions if position.walker is side]
        )


def test_successors_of_ruling_positions_match_legal_moves():
    positions = [Position.parse(row["position"], Rules.parse(row["rules"])) for row in read_data_rows("rulings.tsv")]
    walk_positions = [position for position in positions if not position.is_placement_phase and position.winner is None]
    assert len(walk_positions) >= 10
    for position in walk_positions:
        assert_successors_match([normalize_for_side(position.walker, position)])


@settings(max_examples=15)
@given(rules_strategy, st.integers())
def test_rotated_position_has_equivalent_moves(rules, seed):
    for position in create_random_game(rules, seed, max_moves=12).positions:
        rotated = normalize_for_side(Side.RIGHT, position)
        assert normalize_for_side(Side.RIGHT, rotated) == position
        assert {rotated.play(move) for move in rotated.legal_moves()} == {
            normalize_for_side(Side.RIGHT, position.play(move)) for move in position.legal_moves()
        }


def test_position_key_round_trips():
    position = Position.parse("oo..../o....o/oo..oo c3,e3 a1,a3,f3 L")
    assert decode_position(encode_position(position), position.rules) == position


def test_tour_length_counts_walks_in_arrow_direction():
    position = Position.parse("....../o....o/...... b2,e2 a3,c2,f1 L")
    # b2 has no arrow to the left.
    assert get_tour_length((0, 2), position.candy & TILE_MASKS[Side.LEFT], position.players[0]) == 3


@settings(max_examples=10)
@given(rules_strategy, st.sampled_from(Side), st.integers(0, 511))
def test_numpy_tour_lengths_match_pure_python(rules, side, tile):
    expected = [get_tour_length(rules.boards, tile << 9 * side, start) for start in range(18)]
    assert get_move_tables(rules).tours[side][tile].tolist() == expected

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghosthouse.games.closest_ghost import IllegalMoveError, Move, NotationError, Position, Rules
from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME, SQUARES, Side
from tests.support.closest_ghost import SAMPLE_FINAL_POSITION, SAMPLE_MOVES, create_random_game, read_data_rows
from tests.support.strategies import rules_strategy


@pytest.mark.parametrize("row", read_data_rows("rulings.tsv"), ids=lambda row: row["case"])
def test_legal_moves_match_rulings_table(row):
    position = Position.parse(row["position"], Rules.parse(row["rules"]))
    assert [str(move) for move in position.legal_moves()] == row["legal"].split()


def count_move_sequences(position, depth):
    moves = position.legal_moves()
    return len(moves) if depth == 1 else sum(count_move_sequences(position.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize("row", read_data_rows("perft.tsv"), ids=lambda row: f"{row['rules']} {row['depth']}")
def test_move_sequence_counts_match_perft_table(row):
    rules = Rules.parse(row["rules"])
    assert str(Position.start(rules)) == row["position"]
    assert count_move_sequences(Position.parse(row["position"], rules), int(row["depth"])) == int(row["sequences"])


def test_default_layout_matches_printed_tiles():
    printed = {"3": "URD RDL URL RDL URDL URL", "2": "URL URD URD UDL UDL RDL", "1": "RDL URDL URL RDL URL UDL"}
    for rank, row in printed.items():
        squares = [Rules().layout.arrows[SQUARE_BY_NAME[file + rank]] for file in "abcdef"]
        assert ["".join(arrow.direction.name for arrow in arrows) for arrows in squares] == row.split()


def test_sixteen_tile_rotations_give_distinct_layouts():
    assert len({Rules(boards).layout for boards in itertools.product(range(4), repeat=2)}) == 16


def test_sample_game_ends_in_expected_position():
    position = Position.start()
    for text in SAMPLE_MOVES:
        position = position.play(Move.parse(text))
    assert (str(position), position.winner, position.legal_moves()) == (SAMPLE_FINAL_POSITION, Side.RIGHT, [])


@given(rules_strategy, st.integers(0, 10**6))
def test_generated_games_preserve_invariants(rules, seed):
    game = create_random_game(rules, seed)
    assert Rules.parse(str(rules)) == rules
    for before, move, after in zip(game.positions, game.moves, game.positions[1:], strict=False):
        assert Position.parse(str(after), rules) == after
        assert Move.parse(str(move)) == move
        assert after.candy & ~before.candy == 0
        assert (before.candy ^ after.candy).bit_count() <= 1
        assert after.mover is before.mover.opponent


@given(rules_strategy, st.integers(0, 10**6))
def test_play_accepts_exactly_the_legal_moves(rules, seed):
    positions = create_random_game(rules, seed).positions
    position = positions[seed % len(positions)]
    current_square = position.players[position.walker]
    steps = [None, *itertools.product(position.ghosts, SQUARES)]
    candidates = [Move((current_square, target), step) for target in SQUARES for step in steps] + [
        Move(placed=target) for target in SQUARES
    ]
    accepted = set()
    for move in candidates:
        try:
            position.play(move)
        except IllegalMoveError:
            continue
        accepted.add(move)
    assert accepted == set(position.legal_moves())


@given(rules_strategy, st.sampled_from(SQUARES), st.sampled_from(SQUARES))
def test_route_length_equals_distance(rules, player, ghost):
    assert len(rules.find_route(player, ghost)) - 1 == rules.geometry.distances[player][ghost]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("b2a2/a3b3", "No arrow points that way"),
        ("b2d2", "Too far"),
        ("b2c2", "A ghost blocks"),
        ("b2b2/c2c1", "must walk"),
        ("b2b1/a3a2", "not the closest"),
        ("b2b1/c2d1", "one square up, down"),
        ("b2b3/a3b3", "onto a player"),
        ("b2b1/d1d2", "no ghost on d1"),
        ("b2b1", "must move too"),
        ("e2e1/f1f2", "is on b2"),
        ("@a1", "already placed"),
    ],
)
def test_illegal_move_error_names_cause(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        Position.parse("oooooo/o.oo.o/oooooo b2,e2 a3,c2,f1 L").play(Move.parse(move))


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (Move.parse, "b2b4", "not a move"),
        (Rules.parse, "boards=04", "not a rule"),
        (Rules.parse, "boards=01 boards=02", "two different"),
        (Position.parse, "oooooo b2,e2 a3,f1 L", "not a position"),
        (Position.parse, "oooooo/o.oo.o/oooooo b2,e2 a3,a3 L", "cannot share"),
        (Position.parse, "oooooo/o.oo.o/oooooo b2,e2 a3,b2 L", "cannot share"),
        (Position.parse, "oooooo/o.oo.o/oooooo b1,e2 a3,f1 L", "uneaten candy"),
        (Position.parse, "....../....../...... b2,e2 a3,f1 L", "Only one tile"),
    ],
)
def test_notation_error_names_cause(parse, text, cause):
    with pytest.raises(NotationError, match=cause):
        parse(text)

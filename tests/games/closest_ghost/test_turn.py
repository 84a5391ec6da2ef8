import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghosthouse.games.closest_ghost import Move, Position, Rules
from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME, SQUARES
from ghosthouse.games.closest_ghost.turn import PartialTurn
from tests.support.closest_ghost import create_random_game, get_click_squares, read_data_rows
from tests.support.strategies import rules_strategy


def click_squares(position, squares):
    turn = PartialTurn.begin(position)
    for name in squares:
        turn = turn.click(SQUARE_BY_NAME[name])
    return turn


def iter_reachable_moves(position):
    turns = [PartialTurn.begin(position)]
    for turn in turns:
        for outcome in map(turn.click, SQUARES):
            if isinstance(outcome, Move):
                yield outcome
            elif isinstance(outcome, PartialTurn) and outcome not in turns:
                turns.append(outcome)


@pytest.mark.parametrize("row", read_data_rows("rulings.tsv"), ids=lambda row: row["case"])
def test_documented_click_sequences_produce_every_legal_move(row):
    position = Position.parse(row["position"], Rules.parse(row["rules"]))
    assert [str(click_squares(position, get_click_squares(position, move))) for move in position.legal_moves()] == row[
        "legal"
    ].split()


@given(rules_strategy, st.integers())
def test_clicks_reach_exactly_the_legal_moves(rules, seed):
    for position in create_random_game(rules, seed).positions[::7]:
        assert set(iter_reachable_moves(position)) == set(position.legal_moves())


def test_tied_ghost_is_inferred_from_unambiguous_target():
    position = Position.parse("oooooo/o.oo.o/oooooo b2,e2 a3,c1,c3 L")
    assert click_squares(position, ["c2", "d3"]) == Move.parse("b2c2/c3d3")


def test_tied_ghost_can_be_selected_before_target():
    position = Position.parse("oooooo/o.oo.o/oooooo b2,e2 a1,c1,f1 L")
    assert click_squares(position, ["b1", "a1", "a2"]) == Move.parse("b2b1/a1a2")


def test_ambiguous_target_accepts_ghost_selection_in_either_order():
    position = Position.parse("oooooo/o.oo.o/oooooo b2,e2 c3,d2,f1 L")
    assert click_squares(position, ["c2", "d3"]).get_clickable_squares() == {SQUARE_BY_NAME["c3"], SQUARE_BY_NAME["d2"]}
    assert (
        click_squares(position, ["c2", "d3", "d2"])
        == click_squares(position, ["c2", "d2", "d3"])
        == Move.parse("b2c2/d2d3")
    )


@pytest.mark.parametrize(
    ("squares", "cause"),
    [
        (["a2"], "No arrow points that way."),
        (["c2"], "A ghost blocks that square."),
        (["e3"], "Too far."),
        (["b1", "f1"], "That ghost is not the closest."),
        (["b1", "f2"], "The closest ghost cannot go there."),
        (["b1", "b1"], "A ghost cannot go onto a player."),
    ],
)
def test_invalid_click_returns_error_message(squares, cause):
    assert str(click_squares(Position.parse("oooooo/o.oo.o/oooooo b2,e2 a3,c2,f1 L"), squares)).startswith(cause)

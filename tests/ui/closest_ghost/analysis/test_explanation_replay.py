"""Tests of the board states of a replay."""

from ghosthouse.games.closest_ghost import Move, Position
from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME, SQUARES
from ghosthouse.games.closest_ghost.coaching.explanation import BoardAnnotation, Replay
from ghosthouse.ui.closest_ghost.analysis.explanation_replay import create_frame_state


def test_last_frame_of_placement_dims_all_but_marked_candy_and_placed_ghost():
    candy, placed = SQUARE_BY_NAME["f2"], SQUARE_BY_NAME["b1"]
    replay = Replay(Position.start(), (Move(placed=placed),), BoardAnnotation(candy=(candy,)))
    assert set(SQUARES) - set(create_frame_state(replay, 1, is_better=True).dimmed_squares) == {candy, placed}

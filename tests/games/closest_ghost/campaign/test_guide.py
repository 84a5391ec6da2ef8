"""Tests of the porch's guide."""

import pytest

from ghosthouse.games.closest_ghost import Move, Position
from ghosthouse.games.closest_ghost.campaign.guide import avoid_own_candy


@pytest.mark.parametrize(
    ("position_text", "move_text", "expected_text"),
    [
        ("oooooo/o..o.o/oo.ooo b2,e2 a3,d1,f1 L", "b2b1/d1c1", "b2b1/d1c1"),
        ("oooooo/o..o.o/oooooo b2,e2 a3,d1,f1 L", "b2b1/d1c1", "b2b1/d1d2"),
        ("..oooo/o..o.o/oooooo b2,e2 a3,d1,f1 L", "b2b3/a3a2", "b2b3/a3a2"),
    ],
    ids=["onto an empty square", "onto own candy", "no alternative"],
)
def test_guide_changes_only_a_ghost_step_onto_own_candy(position_text, move_text, expected_text):
    assert avoid_own_candy(Position.parse(position_text), Move.parse(move_text)) == Move.parse(expected_text)

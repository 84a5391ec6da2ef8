import threading
from dataclasses import replace

import numpy as np
import pytest

from ghosthouse.games.closest_ghost import Position, Rules
from ghosthouse.games.closest_ghost.engine.blocks import solve_blocks
from ghosthouse.games.closest_ghost.engine.budget import SearchTimeoutError
from ghosthouse.games.closest_ghost.engine.midgame import MidgameSolver, sort_candy_squares
from ghosthouse.games.closest_ghost.engine.retrograde import WinLengthSolver
from ghosthouse.games.closest_ghost.engine.sweep import allocate_workspace
from ghosthouse.games.closest_ghost.engine.symmetry import rotate_rules
from ghosthouse.games.closest_ghost.engine.tables import get_move_tables
from tests.support.engine import (
    compute_checksum_row,
    create_tick_budget,
    get_keys_after_left_turn,
    load_checksum_rows,
    solve_candy,
    solve_midgame,
)

pytestmark = pytest.mark.slow


def parse_position(rows):
    return Position.parse(f"{rows} d3,d1 a3,c2,f1 L")


def create_solver(position):
    return MidgameSolver(position.rules, sort_candy_squares(position))


@pytest.mark.parametrize(
    "row", load_checksum_rows(7) + load_checksum_rows(8)[::4], ids=lambda row: f"{row['rules']} {row['candy']}"
)
def test_wins_match_c_solver_under_other_rules(row):
    assert compute_checksum_row(row["rules"], row["candy"]) == row


@pytest.mark.parametrize(
    ("rows", "rules_text"),
    [
        ("....../o....o/.o....", "boards=32 distance=arrows"),
        ("o...../oo..oo/o....o", ""),
        ("ooo.../o.o..o/oo....", "boards=10 sharing=no"),
    ],
    ids=["one partial word", "center squares", "seven candies on Left's tile"],
)
def test_win_lengths_match_midgame_wins_and_successor_lengths(rows, rules_text):
    rules, candy = Rules.parse(rules_text), parse_position(rows).candy
    length_solver, keys = (
        solve_candy(WinLengthSolver(rules, candy), candy),
        get_keys_after_left_turn(rules, candy)[::23],
    )
    lengths = length_solver.get_win_lengths(keys)
    assert 0 < np.count_nonzero(lengths) < len(lengths)
    assert np.array_equal(solve_midgame(rules, candy).get_win_bounds(keys)[0], lengths > 0)

    # A length is one more than that of Left's shortest win after Right's best reply.
    no_win = 1000
    reply_parents, replies = get_move_tables(rotate_rules(rules)).get_successors(keys)
    is_unfinished = (replies >> 20 & 511 != 0) & (replies >> 29 != 0)
    parents, successors = get_move_tables(rules).get_successors(replies[is_unfinished])
    successor_lengths, reply_lengths = (
        length_solver.get_win_lengths(successors),
        np.where(replies >> 20 & 511, no_win, 1),
    )
    np.minimum.at(
        reply_lengths, np.flatnonzero(is_unfinished)[parents], np.where(successor_lengths, successor_lengths, no_win)
    )
    expected = np.zeros_like(keys)
    np.maximum.at(expected, reply_parents, reply_lengths + 1)
    assert np.array_equal(lengths, np.where(expected > no_win, 0, expected))


def test_wins_of_unsolved_block_are_within_bounds_from_smaller_blocks():
    position = parse_position("o...oo/o..ooo/....oo")  # the blocks have one candy of Right's and two of Left's
    solver, keys = create_solver(position), get_keys_after_left_turn(position.rules, position.candy)
    *_, right_square, _, left_square = sort_candy_squares(position)
    for square in right_square, left_square:
        solve_candy(solver, position.candy & ~(1 << square))
    is_win, may_win = solver.get_win_bounds(keys)
    wins, _ = solve_candy(solver, position.candy).get_win_bounds(keys)
    assert (is_win <= wins).all()
    assert (wins <= may_win).all()
    assert 0 < is_win.mean() < wins.mean() < may_win.mean() < 1


def test_timed_out_block_remains_unsolved():
    position = parse_position("o...../o....o/oo..oo")
    solver, workspace = create_solver(position), allocate_workspace()
    first, second = solver.get_missing_tasks(position.candy)
    solver.solve_block(first.block, workspace, create_tick_budget())
    with pytest.raises(SearchTimeoutError):
        solver.solve_block(second.block, workspace, create_tick_budget(5))
    assert solver.get_missing_tasks(position.candy) == [second]
    assert not solver.is_solved_for(position.rules, position.candy)
    assert solver.is_solved_for(position.rules, position.candy & ~second.block)
    assert not solver.is_solved_for(Rules(no_sharing=True), position.candy & ~second.block)


def test_error_in_solver_thread_reaches_caller_after_threads_exit():
    position = parse_position("o...../o....o/oo..oo")
    solver, initial_threads = create_solver(position), set(threading.enumerate())

    def read_clock():
        if threading.current_thread() not in initial_threads:
            raise MemoryError
        return 0

    with pytest.raises(MemoryError):
        solve_blocks(lambda: solver.get_missing_tasks(position.candy), replace(create_tick_budget(), clock=read_clock))
    assert set(threading.enumerate()) <= initial_threads

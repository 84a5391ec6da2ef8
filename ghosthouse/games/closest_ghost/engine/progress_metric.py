"""Cost metric that ranks moves in a won position whose result is known but whose length is not.

Among positions with the same candy set, the winner minimizes the cost and the loser maximizes it. The cost is the turns
until a candy is eaten plus the turns of the winner's remaining tour. It decreases on every turn that eats no candy, so
the winner never cycles.
"""

from collections.abc import Callable

import numpy as np

from ..board import Side
from ..rules import Rules
from .budget import TimeBudget
from .sweep import BoolArray
from .symmetry import rotate_rules
from .tables import IntArray, MoveTables, get_move_tables, unpack_keys

_INFINITE_COST = 400


def _sort_distinct(keys: IntArray) -> IntArray:
    """Return `np.unique(keys)`, which is many times slower from NumPy 2.3 because it uses a hash table."""
    keys = np.sort(keys)
    distinct_keys: IntArray = keys[np.diff(keys, prepend=-1) != 0]
    return distinct_keys


def _get_tour_turns(table: MoveTables, keys: IntArray, is_winner_walker: bool) -> IntArray:
    tours, (candy, _, walker, opponent) = table.tours, unpack_keys(keys)
    tour = tours[Side.LEFT][candy & 511, walker] if is_winner_walker else tours[Side.RIGHT][candy >> 9, opponent]
    turns: IntArray = np.maximum(2 * tour - is_winner_walker, 0)
    return turns


def compute_progress_costs(
    winner_rules: Rules,
    keys: IntArray,
    is_winner_walker: bool,
    candy_count: int,
    is_winning: Callable[[IntArray], BoolArray],
    budget: TimeBudget,
) -> IntArray:
    """Return the cost of each won position in `keys`, one turn after a position with `candy_count` candies.

    `winner_rules` are oriented with the winner as Left. `is_winning` flags the successor keys that preserve the win.
    """
    # Each list is indexed by whether the winner is the walker.
    tables = [get_move_tables(rotate_rules(winner_rules)), get_move_tables(winner_rules)]
    nodes, parents, children = ([keys[:0], keys[:0]] for _ in range(3))
    frontier, is_winner_turn = _sort_distinct(keys), is_winner_walker
    while len(frontier):
        budget.raise_if_exhausted()
        nodes[is_winner_turn] = np.sort(np.concatenate([nodes[is_winner_turn], frontier]))
        frontier = frontier[np.bitwise_count(frontier >> 20) == candy_count]
        parent_indices, successor_keys = tables[is_winner_turn].get_successors(frontier)
        if is_winner_turn:
            winning_mask = is_winning(successor_keys)
            parent_indices, successor_keys = parent_indices[winning_mask], successor_keys[winning_mask]
        parents[is_winner_turn] = np.concatenate([parents[is_winner_turn], frontier[parent_indices]])
        children[is_winner_turn] = np.concatenate([children[is_winner_turn], successor_keys])
        is_winner_turn = not is_winner_turn
        frontier, visited = _sort_distinct(successor_keys), nodes[is_winner_turn]
        frontier = frontier[np.append(visited, -1)[visited.searchsorted(frontier)] != frontier]

    values, steps = [], []
    for is_winner_turn in False, True:
        starts = np.flatnonzero(np.diff(parents[is_winner_turn], prepend=-1))
        internal_nodes = nodes[is_winner_turn].searchsorted(parents[is_winner_turn][starts])
        steps.append(
            (is_winner_turn, internal_nodes, starts, nodes[not is_winner_turn].searchsorted(children[is_winner_turn]))
        )
        values.append(_get_tour_turns(tables[is_winner_turn], nodes[is_winner_turn], is_winner_turn))
        values[is_winner_turn][internal_nodes] = _INFINITE_COST
    changed = True
    while changed:
        budget.raise_if_exhausted()
        changed = False
        for is_winner_turn, internal_nodes, starts, child_indices in steps:
            best = 1 + (np.minimum if is_winner_turn else np.maximum).reduceat(
                values[not is_winner_turn][child_indices], starts
            )
            is_improved = best < values[is_winner_turn][internal_nodes]
            values[is_winner_turn][internal_nodes[is_improved]] = best[is_improved]
            changed |= bool(is_improved.any())
    return values[is_winner_walker][nodes[is_winner_walker].searchsorted(keys)]

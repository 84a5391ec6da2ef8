"""Vectorized selective search.

The graph has one layer per turn, with transpositions merged. Each iteration distributes a unit weight from the root by
a softmax over move values, expands every leaf whose weight exceeds a threshold, and backs up the values. The threshold
then decays, so forced lines are searched deeply and poor moves shallowly.
"""

from contextlib import suppress

import numpy as np

from ..move import Move
from ..position import Position
from ..rules import Rules
from .budget import SearchTimeoutError, TimeBudget
from .evaluation_network import FloatArray, get_evaluator
from .scores import TURN_PENALTY, WIN_SCORE, Scores, is_decisive
from .symmetry import normalize_for_side, rotate_rules
from .tables import IntArray, encode_position, get_move_tables

_TEMPERATURE = 0.15  # a move that scores this much lower gets 1/e of the weight
_ROOT_TEMPERATURE = 0.4
_STATIC_ESTIMATE_WEIGHT = 0.15  # weight of a node's own estimate in its value; damps leaf noise
_INITIAL_THRESHOLD = 0.02
_THRESHOLD_DECAY = 0.6
_MAX_DEPTH = 48
_EVALUATION_BATCH_SIZE = 1024
_EXPANSION_BATCH_SIZE = 4000
_MAX_POSITIONS = 2_500_000  # bounds memory and the interval between timeout checks


class _Layer:
    def __init__(self, rules: Rules, turn: int) -> None:
        self.rules, self.turn = rules, turn
        self.keys = self._sorted_keys = self._sorted_nodes = np.empty(0, dtype=np.int64)
        self.estimates = self.values = np.empty(0, dtype=np.float32)
        self.is_leaf = np.empty(0, dtype=np.bool_)
        # The children of node `expanded[i]` are the `child_counts[i]` entries of `children` from `starts[i]`. They
        # index the next layer.
        self.expanded = self.starts = self.child_counts = self.children = np.empty(0, dtype=np.int64)

    def get_or_add_nodes(self, keys: IntArray, budget: TimeBudget) -> IntArray:
        """Return the node index of each key, evaluating and adding new keys. A timeout adds none."""
        distinct, inverse_indices = np.unique(keys, return_inverse=True)
        indices = np.searchsorted(self._sorted_keys, distinct)
        is_present = indices < len(self._sorted_keys)
        is_present[is_present] = self._sorted_keys[indices[is_present]] == distinct[is_present]
        new_keys = distinct[~is_present]
        estimates = self._evaluate_keys(new_keys, budget)
        nodes = np.empty_like(distinct)
        nodes[is_present] = self._sorted_nodes[indices[is_present]]
        nodes[~is_present] = len(self.keys) + np.arange(len(new_keys))
        self._sorted_keys = np.insert(self._sorted_keys, indices[~is_present], new_keys)
        self._sorted_nodes = np.insert(self._sorted_nodes, indices[~is_present], nodes[~is_present])
        self.keys = np.concatenate([self.keys, new_keys])
        self.estimates = np.concatenate([self.estimates, estimates])
        self.values = np.concatenate([self.values, estimates])
        self.is_leaf = np.concatenate([self.is_leaf, np.ones(len(new_keys), dtype=np.bool_)])
        return nodes[inverse_indices]

    def _evaluate_keys(self, keys: IntArray, budget: TimeBudget) -> FloatArray:
        estimates = np.empty(len(keys), dtype=np.float32)
        for start in range(0, len(keys), _EVALUATION_BATCH_SIZE):
            budget.raise_if_exhausted()
            batch = slice(start, start + _EVALUATION_BATCH_SIZE)
            estimates[batch] = get_evaluator(self.rules).evaluate(keys[batch])
        estimates[keys >> 20 & 511 == 0] = WIN_SCORE - self.turn * TURN_PENALTY
        estimates[keys >> 29 == 0] = -WIN_SCORE + self.turn * TURN_PENALTY
        return estimates

    def expand(self, nodes: IntArray, next_layer: "_Layer", budget: TimeBudget) -> None:
        parent_indices, keys = get_move_tables(self.rules).get_successors(self.keys[nodes])
        children = next_layer.get_or_add_nodes(keys, budget)
        child_counts = np.bincount(parent_indices)
        self.starts = np.concatenate([self.starts, len(self.children) + np.cumsum(child_counts) - child_counts])
        self.child_counts = np.concatenate([self.child_counts, child_counts])
        self.children = np.concatenate([self.children, children])
        self.expanded = np.concatenate([self.expanded, nodes])
        self.is_leaf[nodes] = False

    def compute_child_weights(self, weights: FloatArray, next_layer: "_Layer") -> FloatArray:
        edge_weights = np.exp(np.maximum(next_layer.values, -1) / np.float32(-_TEMPERATURE))[self.children]
        edge_weights *= np.repeat(
            weights[self.expanded] / np.add.reduceat(edge_weights, self.starts), self.child_counts
        )
        return np.bincount(self.children, edge_weights, len(next_layer.keys)).astype(np.float32)

    def update_values(self, next_layer: "_Layer") -> None:
        best = -np.minimum.reduceat(next_layer.values[self.children], self.starts)
        damped = best + _STATIC_ESTIMATE_WEIGHT * (self.estimates[self.expanded] - best)
        self.values[self.expanded] = np.where(np.abs(best) > 1, best, damped)


def _expand_layers(layers: list[_Layer], weights: FloatArray, threshold: float, budget: TimeBudget) -> None:
    for depth in range(_MAX_DEPTH):
        budget.raise_if_exhausted()
        layer = layers[depth]
        weights[np.abs(layer.values) > 1] = 0
        selected_leaves = np.flatnonzero((weights > threshold) & layer.is_leaf)
        if depth + 1 == len(layers):
            if not len(selected_leaves):
                return
            layers.append(_Layer(rotate_rules(layer.rules), layer.turn + 1))
        for start in range(0, len(selected_leaves), _EXPANSION_BATCH_SIZE):
            layer.expand(selected_leaves[start : start + _EXPANSION_BATCH_SIZE], layers[depth + 1], budget)
        weights = layer.compute_child_weights(weights, layers[depth + 1])


def search_selectively(position: Position, moves: list[Move], budget: TimeBudget) -> Scores:
    """Return scores for `moves`, or an empty dict if `budget` ends before their first evaluation."""
    root_layer = _Layer(normalize_for_side(position.mover.opponent, position).rules, turn=1)
    layers, threshold, expansion_budget = [root_layer], _INITIAL_THRESHOLD, budget.with_fraction(0.95)
    try:
        nodes = root_layer.get_or_add_nodes(np.array([encode_position(position.play(move)) for move in moves]), budget)
    except SearchTimeoutError:
        return {}
    with suppress(SearchTimeoutError):
        while (
            not is_decisive(root_layer.values.min())
            and sum(len(layer.keys) for layer in layers) < _MAX_POSITIONS
            and threshold > 1e-12
        ):
            expansion_budget.raise_if_exhausted()
            weights = np.exp(root_layer.values / np.float32(-_ROOT_TEMPERATURE))
            with suppress(SearchTimeoutError):
                _expand_layers(layers, weights / weights.sum(), threshold, expansion_budget)
            for layer, next_layer in zip(layers[-2::-1], layers[:0:-1], strict=True):
                budget.raise_if_exhausted()
                layer.update_values(next_layer)
            threshold *= _THRESHOLD_DECAY
    return dict(zip(moves, (-root_layer.values[nodes]).tolist(), strict=True))

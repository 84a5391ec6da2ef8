"""Neural-network position evaluator, trained on solved games.

`packaging/data/trainer.py` generates `weights.npz`. The first layer and the biases are sums of one term per rule
feature, so one network covers every layout and house rule.
"""

import io
import pkgutil
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ..rules import Rules
from .tables import NO_SQUARE, NO_TRIO, TRIO_MASKS, IntArray, get_move_tables, unpack_keys

FloatArray = NDArray[np.float32]

INPUT_COUNT = 192
POSITIONAL_INPUT_COUNT = 82  # the rule-dependent inputs, which come first
LAYER_COUNT = 4

_ESTIMATE_SCALE = 0.92  # keeps estimates below 1
_TOUR_LEAD_WEIGHT = 0.004  # small bonus for a shorter tour, so that play progresses when all moves appear won


@cache
def load_weights() -> dict[str, FloatArray]:
    with np.load(io.BytesIO(pkgutil.get_data(__name__, "weights.npz") or b"")) as stored_weights:
        return {name: stored_weights[name].astype(np.float32) for name in stored_weights.files}


def encode_rules(rules: Rules) -> FloatArray:
    rotation_flags = [turn == quarter for turn in rules.boards for quarter in range(4)]
    house_rule_flags = [rules.distance_by_arrows, rules.diagonal_ghosts, rules.no_sharing]
    return np.array([*rotation_flags, *house_rule_flags, rules == Rules()], dtype=np.float32)


def _encode_unary(count: IntArray) -> IntArray:
    """Return `count`, clamped to 0..10, as that many set bits starting at bit 54."""
    return (1 << np.minimum(np.maximum(count, 0), 10)) - 1 << 54


class InputEncoder:
    """Encodes position keys as network input vectors."""

    def __init__(self, rules: Rules) -> None:
        self._table = table = get_move_tables(rules)
        # [player][trio]: mask of the ghosts that are closest after some legal walk.
        reachable = (table.exits[:, None] & ~TRIO_MASKS[:-1])[:, None] >> table.walks[..., None] & 1
        closest = np.append(table.closest, np.zeros((1, NO_TRIO), dtype=np.int64), axis=0)
        self._movable_ghosts: IntArray = np.bitwise_or.reduce(closest[table.walks] * reachable, axis=1)

    def get_tour_lengths(self, keys: IntArray) -> tuple[IntArray, IntArray]:
        candy, _, walker, opponent = unpack_keys(keys)
        return self._table.tours[0][candy & 511, walker], self._table.tours[1][candy >> 9, opponent]

    def encode_inputs(self, keys: IntArray) -> FloatArray:
        candy, trio, walker, opponent = unpack_keys(keys)
        ghosts, exits = TRIO_MASKS[trio], self._table.get_open_exits
        tour, opponent_tour = self.get_tour_lengths(keys)
        words = np.empty((len(keys), INPUT_COUNT // 64), dtype="<i8")
        for word, (first, second, third, count) in enumerate(
            [
                (candy, 1 << walker, 1 << opponent, opponent_tour - tour + 5),
                (ghosts, self._movable_ghosts[walker, trio], self._movable_ghosts[opponent, trio], tour - 1),
                (exits(trio, walker, opponent), exits(trio, opponent, walker), candy & ghosts, opponent_tour - 1),
            ]
        ):
            words[:, word] = first | second << NO_SQUARE | third << 2 * NO_SQUARE | _encode_unary(count)
        return np.unpackbits(words.view(np.uint8), axis=1, bitorder="little").astype(np.float32)


class Evaluator:
    def __init__(self, rules: Rules) -> None:
        self._input_encoder = InputEncoder(rules)
        stored_weights, rule_features = load_weights(), encode_rules(rules)
        self._matrices = [stored_weights[f"matrix{layer}"].copy() for layer in range(LAYER_COUNT)]
        self._matrices[0][:POSITIONAL_INPUT_COUNT] += np.einsum("t,tio->io", rule_features, stored_weights["places"])
        self._biases = [rule_features @ stored_weights[f"bias{layer}"] for layer in range(LAYER_COUNT)]

    def evaluate(self, keys: IntArray) -> FloatArray:
        """Return the walker's estimated win probability minus loss probability for each key."""
        activations = self._input_encoder.encode_inputs(keys)
        for layer, (matrix, bias) in enumerate(zip(self._matrices, self._biases, strict=True)):
            if layer:
                np.maximum(activations, 0, out=activations)
            activations = activations @ matrix
            activations += bias
        loss, draw, win = np.exp(np.clip(activations.T, -30, 30))
        tour, opponent_tour = self._input_encoder.get_tour_lengths(keys)
        values: FloatArray = _ESTIMATE_SCALE * (win - loss) / (win + draw + loss)
        values += _TOUR_LEAD_WEIGHT * (opponent_tour - tour)
        return values


@lru_cache(maxsize=4)
def get_evaluator(rules: Rules) -> Evaluator:
    return Evaluator(rules)

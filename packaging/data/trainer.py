"""Train the evaluation network on the output of samples.py: `python packaging/data/trainer.py FOLDER`.

Writes the engine's `weights.npz`. The loss is the cross-entropy over win, draw and loss. The shared hidden matrices use
Muon (orthogonalized momentum), and all other parameters use Adam.
"""

import argparse
import time
from pathlib import Path

import numpy as np
from samples import TRAINING_RULES, get_file_stem

from ghosthouse.games.closest_ghost import Rules
from ghosthouse.games.closest_ghost.engine import evaluation_network
from ghosthouse.games.closest_ghost.engine.evaluation_network import (
    INPUT_COUNT,
    LAYER_COUNT,
    POSITIONAL_INPUT_COUNT,
    InputEncoder,
    encode_rules,
)
from ghosthouse.games.closest_ghost.engine.symmetry import rotate_rules

LAYER_WIDTHS = (INPUT_COUNT, 256, 128, 128, 3)
GROUP_COUNT, GROUP_SIZE = 8, 512  # per batch; each group has one rule set
CATEGORY_WEIGHTS = {"default": 0.4, "other layouts": 0.3, "house rules": 0.3}
MUON_RATE, ADAM_RATE, WEIGHT_DECAY = 0.02, 0.003, 0.01


def get_rule_category(rules):
    return "default" if rules == Rules() else "other layouts" if rules == Rules(rules.boards) else "house rules"


class TrainingSet:
    def __init__(self, directory, rng):
        candidate_rules = dict.fromkeys(
            oriented_rules for rules in TRAINING_RULES for oriented_rules in (rules, rotate_rules(rules))
        )
        self.rules = [rules for rules in candidate_rules if (directory / f"{get_file_stem(rules)}.npy").exists()]
        self._samples = [np.load(directory / f"{get_file_stem(rules)}.npy") for rules in self.rules]
        self._input_encoders = [InputEncoder(rules) for rules in self.rules]
        categories = [get_rule_category(rules) for rules in self.rules]
        probabilities = np.array([CATEGORY_WEIGHTS[category] / categories.count(category) for category in categories])
        self._probabilities, self._rng = probabilities / probabilities.sum(), rng

    def sample_batch(self):
        rule_features, inputs, results = [], [], []
        for index in self._rng.choice(len(self.rules), GROUP_COUNT, p=self._probabilities):
            samples = self._samples[index][self._rng.integers(len(self._samples[index]), size=GROUP_SIZE)]
            rule_features.append(encode_rules(self.rules[index]))
            inputs.append(self._input_encoders[index].encode_inputs(samples >> 2))
            results.append(samples & 3)
        return np.stack(rule_features), np.stack(inputs), np.concatenate(results)


def initialize_weights(rng):
    feature_count = len(encode_rules(Rules()))
    weights = {"places": np.zeros((feature_count, POSITIONAL_INPUT_COUNT, LAYER_WIDTHS[1]))}
    for layer in range(LAYER_COUNT):
        weights[f"matrix{layer}"] = rng.normal(size=LAYER_WIDTHS[layer : layer + 2]) * LAYER_WIDTHS[layer] ** -0.5
        weights[f"bias{layer}"] = np.zeros((feature_count, LAYER_WIDTHS[layer + 1]))
    return {name: array.astype(np.float32) for name, array in weights.items()}


def compute_loss_and_gradients(weights, rule_features, inputs, results):
    first_layer = np.repeat(weights["matrix0"][None], GROUP_COUNT, axis=0)
    first_layer[:, :POSITIONAL_INPUT_COUNT] += np.tensordot(rule_features, weights["places"], 1)
    activations = [inputs]
    for layer in range(LAYER_COUNT):
        activation = activations[-1] @ (weights[f"matrix{layer}"] if layer else first_layer)
        activation += (rule_features @ weights[f"bias{layer}"])[:, None]
        activations.append(np.maximum(activation, 0, out=activation) if layer < LAYER_COUNT - 1 else activation)
    probabilities = np.exp(activations[-1] - activations[-1].max(axis=2, keepdims=True)).reshape(-1, 3)
    probabilities /= probabilities.sum(axis=1, keepdims=True)
    label_indices = np.arange(len(results)), results
    loss = -np.log(probabilities[label_indices] + 1e-9).mean()
    probabilities[label_indices] -= 1
    probabilities[np.abs(probabilities) < 1e-7] = 0  # denormal numbers are very slow
    error, gradients = probabilities.reshape(GROUP_COUNT, GROUP_SIZE, 3) / len(results), {}
    for layer in reversed(range(LAYER_COUNT)):
        gradients[f"bias{layer}"] = rule_features.T @ (np.ones(GROUP_SIZE, dtype=np.float32) @ error)
        by_group = activations[layer].transpose(0, 2, 1) @ error
        gradients[f"matrix{layer}"] = by_group.sum(axis=0)
        if layer:
            error = error @ weights[f"matrix{layer}"].T
            error *= activations[layer] > 0
    gradients["places"] = np.tensordot(rule_features.T, by_group[:, :POSITIONAL_INPUT_COUNT], 1)
    return loss, gradients


def compute_orthogonal_matrix(matrix):
    """Return an approximation of the nearest orthogonal matrix, computed by Newton-Schulz iteration."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide = (matrix.T if tall else matrix) / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        gram = wide @ wide.T
        wide = 3.4445 * wide + (2.0315 * gram @ gram - 4.775 * gram) @ wide
    return wide.T if tall else wide


def train_network(samples, weights, steps):
    means, squares = ({name: np.zeros_like(array) for name, array in weights.items()} for _ in range(2))
    losses = []
    for step in range(1, steps + 1):
        rate_factor = min(step / 50, 1.001 - step / steps)
        loss, gradients = compute_loss_and_gradients(weights, *samples.sample_batch())
        for name, gradient in gradients.items():
            gradient += 1e-12  # prevents denormal running means for unused weights
            means[name] += 0.08 * (gradient - means[name])
            if name.startswith("matrix") and name != f"matrix{LAYER_COUNT - 1}":
                rate, update = (
                    MUON_RATE * rate_factor,
                    compute_orthogonal_matrix(means[name] + 0.08 * (gradient - means[name])),
                )
            else:
                squares[name] += 0.01 * (gradient * gradient - squares[name])
                rate, update = ADAM_RATE * rate_factor, means[name] / (np.sqrt(squares[name] / (1 - 0.99**step)) + 1e-8)
            weights[name] *= 1 - rate * WEIGHT_DECAY
            weights[name] -= rate * update
        losses.append(loss)
        if step % 500 == 0:
            print(f"step {step}: loss {np.mean(losses[-500:]):.4f} after {time.process_time():.0f} s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, default=30_000)
    parser.add_argument("--output", type=Path, default=Path(evaluation_network.__file__).with_name("weights.npz"))
    options = parser.parse_args()
    rng = np.random.default_rng(0)
    weights = initialize_weights(rng)
    train_network(TrainingSet(options.folder, rng), weights, options.steps)
    # Rounding to 1/256 has no measurable effect on accuracy, and halves the file size.
    rounded = {name: (np.round(array * 256) / 256).astype(np.float16) for name, array in weights.items()}
    np.savez_compressed(options.output, **rounded)


if __name__ == "__main__":
    main()

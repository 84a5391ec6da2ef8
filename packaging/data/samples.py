"""Solve rule sets and save labeled positions: `python packaging/data/samples.py FOLDER`.

Needs a C compiler and 9 GB of memory. For each rule set, writes training samples (`.npy`) and test positions (`.tsv`).
The samples exclude the test positions and those of the `--hold-out` table.
"""

import argparse
import csv
import itertools
import time
from pathlib import Path

import numpy as np
from solver import Oracle, play_games

from ghosthouse.games.closest_ghost import Position, Rules
from ghosthouse.games.closest_ghost.engine.symmetry import rotate_rules
from ghosthouse.games.closest_ghost.engine.tables import decode_position, encode_position

# The others are 180-degree rotations.
LAYOUTS = [(0, 2), (1, 3), (2, 0), (3, 1), (0, 0), (0, 1), (0, 3), (1, 0), (1, 1), (2, 1)]
HOUSE_RULES = sorted(itertools.product((False, True), repeat=3), key=sum)[1:]
TRAINING_RULES = [Rules(boards) for boards in LAYOUTS] + [
    Rules(LAYOUTS[select_layout(index)], *house)
    for select_layout in (lambda n: 0, lambda n: 4 + n % 6, lambda n: 4 + (n + 3) % 6, lambda n: 1 + n % 3)
    for index, house in enumerate(HOUSE_RULES)
]
# Excluded from training, to measure generalization.
HELD_OUT_RULES = [Rules(LAYOUTS[4 + (index + 1) % 6], *HOUSE_RULES[index]) for index in (0, 1, 2, 6)]
SAMPLING_RATE = 0.2


def get_file_stem(rules):
    return str(rules).replace("=", "-").replace(" ", "_")


def sample_test_positions(oracle, rules, rng, limit_per_count):
    """Return up to `limit_per_count` keys per candy count in which at least half of the moves worsen the result."""
    key_batches = []
    for oriented_rules, keys, parent_indices, _, move_results in play_games(oracle, rules, rng):
        if oriented_rules == rules:
            preserves_result = move_results == oracle.get_results(oriented_rules, keys)[parent_indices]
            key_batches.append(keys[2 * np.bincount(parent_indices, preserves_result) <= np.bincount(parent_indices)])
    keys = rng.permutation(np.unique(np.concatenate(key_batches)))
    return np.concatenate([keys[np.bitwise_count(keys >> 20) == count][:limit_per_count] for count in range(2, 17)])


def format_test_row(oracle, rules, key):
    position = decode_position(int(key), rules)
    moves = position.legal_moves()
    move_results = -oracle.get_results(
        rotate_rules(rules), np.array([encode_position(position.play(move)) for move in moves])
    )
    best = " ".join(
        str(move) for move, move_result in zip(moves, move_results, strict=True) if move_result == move_results.max()
    )
    return f"{rules}\t{position.candy.bit_count()}\t{position}\t{'DLR'[move_results.max()]}\t{best}\n"


def save_samples(oracle, rules, directory, reserved):
    rng = np.random.default_rng((TRAINING_RULES + HELD_OUT_RULES).index(rules))
    orientations = list(dict.fromkeys([rules, rotate_rules(rules)]))
    rounds = 40 if rules == Rules() else 4 if rules == Rules(rules.boards) else 2
    key_batches = {oriented_rules: [] for oriented_rules in orientations}
    for first_orientation in orientations * rounds:
        for oriented_rules, _, _, children, move_results in play_games(oracle, first_orientation, rng):
            is_sampled = (
                (children >> 20 & 511 != 0) & (children >> 29 != 0) & (rng.random(len(children)) < SAMPLING_RATE)
            )
            key_batches[rotate_rules(oriented_rules)].append(children[is_sampled] << 2 | 1 - move_results[is_sampled])
    for oriented_rules in orientations:
        held_out = list(sample_test_positions(oracle, oriented_rules, rng, 200 if oriented_rules == Rules() else 4))
        lines = [
            "rules\tcandies\tposition\tresult\tbest\n",
            *(format_test_row(oracle, oriented_rules, key) for key in held_out),
        ]
        (directory / f"{get_file_stem(oriented_rules)}.tsv").write_text("".join(lines), encoding="utf-8")
        if oriented_rules == Rules():
            held_out += reserved
        samples = np.sort(np.concatenate(key_batches[oriented_rules]))
        samples = samples[(np.diff(samples, prepend=-1) != 0) & ~np.isin(samples >> 2, held_out, kind="sort")]
        np.save(directory / f"{get_file_stem(oriented_rules)}.npy", rng.permutation(samples))  # key << 2 | result + 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hold-out", type=Path, required=True, help="positions to measure on, under the default rules")
    options = parser.parse_args()
    with options.hold_out.open(encoding="utf-8") as table:
        reserved = [encode_position(Position.parse(row["position"])) for row in csv.DictReader(table, delimiter="\t")]
    output_directory = options.folder
    output_directory.mkdir(parents=True, exist_ok=True)
    oracle = Oracle()
    for rules in TRAINING_RULES + HELD_OUT_RULES:
        if not all(
            (output_directory / f"{get_file_stem(oriented_rules)}.npy").exists()
            for oriented_rules in (rules, rotate_rules(rules))
        ):
            start_time = time.process_time()
            oracle.solve(rules)
            solve_end_time = time.process_time()
            save_samples(oracle, rules, output_directory, reserved)
            print(
                f"{rules}: solved in {solve_end_time - start_time:.0f} s, "
                f"sampled in {time.process_time() - solve_end_time:.0f} s"
            )


if __name__ == "__main__":
    main()

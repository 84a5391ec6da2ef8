"""Write the C solver's results for whole candy sets, as test data: `python packaging/data/checksums.py FILE`.

Needs a C compiler and 9 GB of memory. Each row summarizes every placement of one candy set, with Right to walk: how
many Left wins, and the CRC-32 of one byte per placement, 1 for a win, in the order of `get_placement_keys`.
"""

import argparse
import zlib
from pathlib import Path
from random import Random

from solver import Oracle

from ghosthouse.games.closest_ghost import Rules
from ghosthouse.games.closest_ghost.board import CENTER_SQUARES, SQUARE_NAMES, SQUARES, Side, get_square_owner
from ghosthouse.games.closest_ghost.engine.book import get_placement_keys
from ghosthouse.games.closest_ghost.engine.symmetry import rotate_rules
from ghosthouse.games.closest_ghost.engine.tables import pack_flipped_keys, unpack_keys

RULE_SETS = [
    "boards=13",
    "boards=01",
    "boards=02 sharing=no",
    "boards=10 distance=arrows",
    "boards=31 ghosts=diagonal",
    "boards=21 distance=arrows ghosts=diagonal sharing=no",
]
CANDY_COUNTS = [(4, 3), (1, 7), (6, 6), (4, 8)]  # on Left's tile and on Right's


def format_row(oracle, rules, candy_counts, rng):
    squares = [
        square
        for side in Side
        for square in rng.sample(
            [square for square in SQUARES if get_square_owner(square) is side and square not in CENTER_SQUARES],
            candy_counts[side],
        )
    ]
    keys = get_placement_keys(sum(1 << square for square in squares))
    if rules.no_sharing:
        _, _, left, right = unpack_keys(keys)
        keys = keys[left != right]
    wins = oracle.get_results(rotate_rules(rules), pack_flipped_keys(*unpack_keys(keys))) < 0
    names = " ".join(SQUARE_NAMES[square] for square in sorted(squares))
    return f"{rules}\t{names}\t{len(keys)}\t{wins.sum()}\t{zlib.crc32(wins):08x}\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    output = parser.parse_args().output
    oracle, rng, lines = Oracle(), Random(0), ["rules\tcandy\tplacements\twins\tcrc32\n"]
    for rules in map(Rules.parse, RULE_SETS):
        oracle.solve(rules)
        for oriented_rules in dict.fromkeys([rules, rotate_rules(rules)]):
            lines += [format_row(oracle, oriented_rules, candy_counts, rng) for candy_counts in CANDY_COUNTS]
    output.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()

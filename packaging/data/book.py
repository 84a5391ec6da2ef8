"""Solve the default rules and write the engine's `book.bin`: `python packaging/data/book.py`.

Needs a C compiler and 4.5 GB of memory. `engine/book.py` documents the format.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
from solver import Oracle

from ghosthouse.games.closest_ghost import Rules
from ghosthouse.games.closest_ghost.engine import book


def serialize_book(oracle):
    results = (oracle.get_results(Rules(), book.get_placement_keys(candy)) for candy in book.CANDY_SETS)
    pages = [zlib.compress(np.packbits([result > 0, result < 0]).tobytes(), 9) for result in results]
    content = np.cumsum([len(page) for page in pages]).astype(book.HEADER_DTYPE).tobytes() + b"".join(pages)
    return book.compute_checksum(content) + content


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=Path(book.__file__).with_name(book.FILE_NAME))
    output = parser.parse_args().output
    oracle = Oracle()
    oracle.solve(Rules())
    print(f"{output}: {output.write_bytes(serialize_book(oracle))} bytes")


if __name__ == "__main__":
    main()

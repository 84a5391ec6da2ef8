"""Opening book: default-rules results for all positions with twelve or more candies, none on a center square.

`packaging/data/book.py` generates `book.bin`: a CRC-32 of the remainder, the end offset of each candy set's page, and
the pages. A page is two deflated bit arrays, the walker's wins and then losses, in `get_placement_keys` order.
"""

import pkgutil
import zlib
from functools import cache, lru_cache
from itertools import combinations

import numpy as np

from ..board import CENTER_SQUARES, SQUARES, TILE_MASKS, Side
from .tables import TRIO_MASKS, IntArray

FILE_NAME = "book.bin"
MIN_CANDIES = 12
HEADER_DTYPE = np.dtype("<u4")

_CANDY_MASKS = [1 << square for square in SQUARES if square not in CENTER_SQUARES]
CANDY_SETS = [
    sum(masks) for count in range(MIN_CANDIES, len(_CANDY_MASKS) + 1) for masks in combinations(_CANDY_MASKS, count)
]
_PAGE_INDICES = {candy: index for index, candy in enumerate(CANDY_SETS)}


class CorruptBookError(Exception):
    """Raised when the book is unreadable or fails its checksum. The message names the file and the cause."""


def get_placement_keys(candy: int) -> IntArray:
    """Return the keys of all positions with the candy mask `candy`, in ascending order."""
    empty = np.array([square for square in SQUARES if not candy >> square & 1])
    trio, walker, opponent = np.nonzero(TRIO_MASKS[:-1, None, None] & (1 << empty[:, None] | 1 << empty) == 0)
    keys: IntArray = candy << 20 | trio << 10 | empty[walker] << 5 | empty[opponent]
    return keys


def is_in_book(candy: int) -> bool:
    return candy in _PAGE_INDICES


def find_candy_extensions(candy: int, tile: Side) -> list[int]:
    """Return every minimal mask of extra candies on `tile` that extends `candy` to a set in the book."""
    empty = [mask for mask in _CANDY_MASKS if mask & TILE_MASKS[tile] & ~candy]
    extensions = map(sum, combinations(empty, max(MIN_CANDIES - candy.bit_count(), 0)))
    return [extension for extension in extensions if is_in_book(candy | extension)]


class Book:
    def __init__(self, data: bytes) -> None:
        if len(data) <= HEADER_DTYPE.itemsize or data[: HEADER_DTYPE.itemsize] != compute_checksum(
            data[HEADER_DTYPE.itemsize :]
        ):
            raise CorruptBookError(f"{FILE_NAME} does not match its checksum")
        page_ends = np.frombuffer(data, HEADER_DTYPE, len(CANDY_SETS), offset=HEADER_DTYPE.itemsize)
        self._pages, self._bounds = data[HEADER_DTYPE.itemsize + page_ends.nbytes :], [0, *page_ends.tolist()]
        self._get_page = lru_cache(maxsize=32)(self._unpack_page)

    def get_results(self, candy: int, keys: IntArray) -> IntArray:
        """Return the walker's result for `keys`, which all have `candy`: 1 win, -1 loss, 0 draw."""
        page_keys, results = self._get_page(candy)
        return results[page_keys.searchsorted(keys)]

    def _unpack_page(self, candy: int) -> tuple[IntArray, IntArray]:
        keys, index = get_placement_keys(candy), _PAGE_INDICES[candy]
        page = zlib.decompress(self._pages[self._bounds[index] : self._bounds[index + 1]])
        wins, losses = np.unpackbits(np.frombuffer(page, np.uint8), count=2 * len(keys)).reshape(2, -1)
        return keys, wins.astype(np.int64) - losses


def compute_checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(HEADER_DTYPE.itemsize, "little")


@cache
def load_bundled_book() -> Book:
    try:
        return Book(pkgutil.get_data(__name__, FILE_NAME) or b"")
    except OSError as error:
        raise CorruptBookError(f"{FILE_NAME} cannot be read: {error.strerror}") from error

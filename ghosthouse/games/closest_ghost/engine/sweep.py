"""Bit-parallel retrograde analysis of Left's wins, for every placement and 64 candy sets at once, under any rules.

A *row* holds one machine word per square of the other player, for a given player square and trio. Each bit represents a
subset of six candies, and is set when Left wins. Each turn recomputes only the rows that depend on changed rows.

The word of an invalid placement holds the identity element of its side's reduction (0 for Left's OR, all ones for
Right's AND), so a choice that the other player blocks has no effect on the result.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, count, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..board import Side
from ..rules import Rules
from .budget import TimeBudget
from .tables import NO_SQUARE, NO_TRIO, TRIO_MASKS, IntArray, get_move_tables

WordArray = NDArray[np.uint64]
BoolArray = NDArray[np.bool_]

CANDIES_PER_WORD = 6
ROW_COUNT = NO_SQUARE * NO_TRIO
_ROW_SQUARES, _ROW_TRIOS = np.divmod(np.arange(ROW_COUNT), NO_TRIO)
_IS_VALID_ROW = TRIO_MASKS[_ROW_TRIOS] >> _ROW_SQUARES & 1 == 0
_TRANSPOSED_ROW_OFFSETS = _ROW_TRIOS * NO_SQUARE + _ROW_SQUARES  # flat index of column 0 with the players swapped
_REDUCER_BY_SIDE = (np.bitwise_or, np.bitwise_and)  # Left needs any winning choice; Right must have only losing ones
_ROW_DTYPE = np.dtype((np.void, 8 * NO_SQUARE))  # `put` copies a row of this type much faster than indexing does
_FLAG_ROW_DTYPE = np.dtype("u8,u8,u2")  # a row of 18 booleans


def _find_different_rows(first: WordArray, second: WordArray | np.uint64) -> BoolArray:
    """Return `(first != second).any(axis=1)`, several times faster than a reduction over so short an axis."""
    flags = (first != second).view(_FLAG_ROW_DTYPE)[:, 0]
    is_different: BoolArray = flags["f0"] | flags["f1"] | flags["f2"] != 0
    return is_different


def _unpack_masks(masks: IntArray) -> NDArray[np.int8]:
    """Return a row per mask of squares, with -1 (all ones when widened) for a square in the mask and 0 otherwise."""
    mask_bytes = masks.astype("<u4").view(np.uint8).reshape(-1, 4)
    return -np.unpackbits(mask_bytes, axis=1, count=NO_SQUARE, bitorder="little").view(np.int8)


def allocate_workspace() -> WordArray:
    """Return the arrays of a `Sweep`. Reuse them: page faults on new ones would dominate its time."""
    return np.empty((4, 2, ROW_COUNT, NO_SQUARE), np.uint64)


class RowUpdate(NamedTuple):
    rows: IntArray
    words: WordArray


class TurnResult(NamedTuple):
    """The wins that one turn of a sweep has found, in positions where `walker` is to walk."""

    walker: Side
    word_indices: IntArray  # flat [previous mover's square][trio][walker's square]
    new_wins: WordArray


class SparseRows:
    """The nonzero rows of an array of words."""

    def __init__(self, words: WordArray) -> None:
        is_nonzero = _find_different_rows(words, np.uint64(0))
        self._slots = (is_nonzero.cumsum() * is_nonzero).astype(np.int16)  # slot 0 is a row of zeros
        self._rows = words.take(np.append(0, np.flatnonzero(is_nonzero)), axis=0)
        self._rows[0] = 0

    def get_words(self, rows: IntArray, columns: IntArray) -> WordArray:
        words: WordArray = self._rows[self._slots[rows], columns]
        return words

    def to_dense(self) -> WordArray:
        words: WordArray = self._rows.take(self._slots, axis=0)
        return words


class _RowTransitions:
    """Successor rows of each row, sorted by descending count so that all nth successors form a contiguous run."""

    def __init__(self, targets: IntArray, allowed: BoolArray, blocker_masks: IntArray) -> None:
        """Build the successor table from `targets` and `allowed`.

        `blocker_masks` has, per row, the bit of the square on which the other player blocks every choice, or 0.
        """
        counts = allowed.sum(axis=1)
        rows = np.flatnonzero(_IS_VALID_ROW)
        self.rows = rows[np.argsort(-counts[rows], kind="stable")]
        self.squares = _ROW_SQUARES[self.rows]
        targets = np.take_along_axis(targets, np.argsort(~allowed, axis=1, kind="stable"), axis=1)
        targets[counts == 0, 0] = np.flatnonzero(counts == 0)  # a trapped player or blocked ghost does not move
        self._first = targets[self.rows, 0]
        self._others = [targets[self.rows[counts[self.rows] > nth], nth] for nth in range(1, counts.max())]
        self._lengths = np.array([len(run) for run in self._others])
        blocker_masks = (blocker_masks * (counts > 0))[self.rows]
        self._has_blocker = blocker_masks != 0
        self._blockable_indices = np.flatnonzero(self._has_blocker)
        self._blockers = np.bitwise_count(blocker_masks - 1).astype(np.int64)
        runs = [self._first, *self._others, self.rows[self._blockable_indices]]
        self._dependencies = np.concatenate(runs)
        self._dependency_runs = [slice(*bounds) for bounds in pairwise(accumulate(map(len, runs), initial=0))]

    def find_stale_indices(self, changed: BoolArray, is_active: BoolArray) -> IntArray:
        """Return the indices into `rows` that are flagged in `is_active` and have a successor flagged in `changed`."""
        flags = changed.take(self._dependencies, mode="wrap")
        stale, *other_runs, is_blockable_row_changed = (flags[run] for run in self._dependency_runs)
        for run in other_runs:
            stale[: len(run)] |= run
        stale[self._blockable_indices] |= is_blockable_row_changed
        stale &= is_active
        return stale.nonzero()[0]

    def reduce_targets(self, side: Side, indices: IntArray, values: WordArray, scratch: WordArray) -> WordArray:
        """Return `side`'s best successor in `values` for `rows[indices]`, as a view of `scratch[0]`."""
        # With the default mode, `take` writes to a temporary copy of `out`. It also releases the GIL for any size,
        # which costs a thread switch, so short one-dimensional lookups use indexing.
        best = values.take(self._first.take(indices), axis=0, out=scratch[0, : len(indices)], mode="clip")
        for run, length in zip(self._others, indices.searchsorted(self._lengths).tolist(), strict=True):
            if not length:
                break
            choice = values.take(run[indices[:length]], axis=0, out=scratch[1, :length], mode="clip")
            _REDUCER_BY_SIDE[side](best[:length], choice, out=best[:length])
        if len(blocked := self._has_blocker[indices].nonzero()[0]):
            indices = indices[blocked]
            columns = self._blockers[indices]
            best[blocked, columns] = values[self.rows[indices], columns]
        return best


class _SweepTables(NamedTuple):
    ghost_steps: _RowTransitions
    walks: _RowTransitions
    valid_bits: NDArray[np.int8]  # -1 for a valid placement, otherwise 0
    initial_landed: NDArray[np.int8]  # Right's ghost steps applied to `~valid_bits`


@lru_cache(maxsize=2)
def _get_sweep_tables(rules: Rules) -> _SweepTables:
    table, squares, ghosts = get_move_tables(rules), _ROW_SQUARES, TRIO_MASKS[_ROW_TRIOS]
    steps = table.steps.reshape(ROW_COUNT, -1)
    always_occupied = np.bitwise_and.reduce(TRIO_MASKS[steps.T])
    ghost_steps = _RowTransitions(squares[:, None] * NO_TRIO + steps, steps != NO_TRIO, always_occupied & ~ghosts)
    landings, exits = table.walks[squares], table.exits[squares] & ~ghosts
    blockable_exits = exits * (np.bitwise_count(exits) == 1) * rules.no_sharing
    walks = _RowTransitions(
        landings * NO_TRIO + _ROW_TRIOS[:, None], exits[:, None] >> landings & 1 == 1, blockable_exits
    )
    shared = (1 << squares) * rules.no_sharing
    valid_bits = _unpack_masks(~(ghosts | shared) * _IS_VALID_ROW)
    return _SweepTables(ghost_steps, walks, valid_bits, _unpack_masks(always_occupied & ghosts | shared))


class Sweep:
    """Fixed-point iteration over arrays indexed [side][side's square * NO_TRIO + trio][other player's square]."""

    def __init__(self, rules: Rules, eaten: WordArray, spread: WordArray, workspace: WordArray) -> None:
        """Create a sweep that uses the arrays in `workspace`.

        Per square, `eaten` masks the subsets without its candy; `spread` copies their bits to those with it.
        """
        self._tables, self._eaten, self._spread = _get_sweep_tables(rules), eaten, spread
        (
            self._moved,  # after the side's turn
            self._landed,  # after its walk, before the ghost's step
            self._undecided,  # before the side's turn: bits that can still become wins
            self._scratch,
        ) = workspace
        self._moved_changes, self._landed_changes = np.zeros((2, 2, ROW_COUNT), np.bool_)

    def initialize(self, won: int, live: int, uneaten_squares: list[int], known_wins: Iterable[SparseRows]) -> None:
        """Start from the subsets that Left has `won` and from `known_wins`. Only the `live` subsets can become wins.

        Every subset also has a candy on each of `uneaten_squares`.
        """
        tables, valid_bits = self._tables, self._tables.valid_bits
        moved, undecided = self._moved.view(np.int64), self._undecided.view(np.int64)
        moved[Side.LEFT], moved[Side.RIGHT] = 0, ~valid_bits
        self._landed[Side.LEFT], self._landed.view(np.int64)[Side.RIGHT] = 0, tables.initial_landed
        occupiable_bits = self._eaten & np.uint64(live)
        occupiable_bits[uneaten_squares] = 0
        (occupiable_bits[:, None] & occupiable_bits).take(_ROW_SQUARES, axis=0, out=self._undecided[0], mode="clip")
        undecided[0] &= valid_bits
        undecided[1] = undecided[0]
        if won:
            moved |= ((self._eaten & np.uint64(won)) * self._spread).view(np.int64)[_ROW_SQUARES, None] & valid_bits
            self._moved_changes[:] = True
        for wins in known_wins:
            self._moved[Side.LEFT] |= wins.to_dense()
            self._moved_changes[Side.LEFT] = True
        if self._moved_changes.any():
            shape = (NO_SQUARE, NO_TRIO, NO_SQUARE)
            undecided[Side.RIGHT].reshape(shape)[:] &= ~moved[Side.LEFT].reshape(shape).T
        is_occupiable = np.ones(NO_SQUARE, np.bool_)
        is_occupiable[uneaten_squares] = False
        self._is_step_active = is_occupiable.take(tables.ghost_steps.squares)
        self._is_walk_active = is_occupiable.take(tables.walks.squares)

    def iter_turns(self, landings: list[list[RowUpdate]], budget: TimeBudget) -> Iterator[TurnResult]:
        """Extend the wins by one turn at a time, Left's first. Raise `SearchTimeoutError` if `budget` is exhausted.

        `landings` has a list per uneaten square, indexed by turn: the results of walking there, from the sweep without
        that candy.
        """
        for turn in count():
            updates, side = [landing[turn] for landing in landings if turn < len(landing)], Side(turn % 2)
            if not updates and not self._moved_changes.any():
                return
            budget.raise_if_exhausted()
            for rows, words in updates:
                self._landed[side].view(_ROW_DTYPE).put(rows, words.view(_ROW_DTYPE))
                self._landed_changes[side, rows] = True
            self._step_ghosts(side)
            yield self._step_walker(side)
            self._moved_changes[side] = self._landed_changes[side] = False

    def get_wins(self) -> SparseRows:
        """Return Left's wins with Right to walk."""
        return SparseRows(self._moved[Side.LEFT])

    def get_landing(self, side: Side, square: int) -> RowUpdate:
        """Return every result so far of `side`'s walk to `square`."""
        rows = slice(square * NO_TRIO, (square + 1) * NO_TRIO)
        initial_words = self._tables.initial_landed[rows].astype(np.uint64) if side is Side.RIGHT else np.uint64(0)
        return self._copy_landed_rows(side, square, _find_different_rows(self._landed[side, rows], initial_words))

    def get_landing_changes(self, side: Side, square: int) -> RowUpdate:
        """Return the results of `side`'s walk to `square` that the current turn has changed."""
        return self._copy_landed_rows(side, square, self._landed_changes[side].reshape(NO_SQUARE, NO_TRIO)[square])

    def _copy_landed_rows(self, side: Side, square: int, is_trio_selected: BoolArray) -> RowUpdate:
        rows = square * NO_TRIO + is_trio_selected.nonzero()[0]
        return RowUpdate(rows, self._landed[side].take(rows, axis=0))

    def _step_ghosts(self, side: Side) -> None:
        steps, landed = self._tables.ghost_steps, self._landed[side]
        indices = steps.find_stale_indices(self._moved_changes[side], self._is_step_active)
        rows, best = steps.rows.take(indices), steps.reduce_targets(side, indices, self._moved[side], self._scratch)
        previous = landed.take(rows, axis=0, out=self._scratch[1, : len(rows)], mode="clip")
        self._landed_changes[side][rows] = _find_different_rows(best, previous)
        landed.view(_ROW_DTYPE).put(rows, best.view(_ROW_DTYPE))

    def _step_walker(self, side: Side) -> TurnResult:
        walks, undecided = self._tables.walks, self._undecided[side]
        indices = walks.find_stale_indices(self._landed_changes[side], self._is_walk_active)
        rows, best = walks.rows.take(indices), walks.reduce_targets(side, indices, self._landed[side], self._scratch)
        still_undecided = undecided.take(rows, axis=0, out=self._scratch[1, : len(rows)], mode="clip")
        best &= still_undecided
        still_undecided ^= best
        undecided.view(_ROW_DTYPE).put(rows, still_undecided.view(_ROW_DTYPE))

        # Transpose the new wins, since the other player is the one who has just moved.
        word_indices = (best != 0).ravel().nonzero()[0]
        row_indices = word_indices // NO_SQUARE
        other = word_indices - row_indices * NO_SQUARE
        targets = _TRANSPOSED_ROW_OFFSETS.take(rows).take(row_indices) + other * ROW_COUNT
        new_wins = best.take(word_indices) * self._spread.take(other)
        np.add.at(self._moved[side.opponent].ravel(), targets, new_wins)  # the bits are new, so this is a faster OR
        self._moved_changes[side.opponent][targets // NO_SQUARE] = True
        return TurnResult(side, targets, new_wins)

"""Splits the subsets of a candy set into blocks of one `Sweep` each, and solves blocks in parallel.

The subsets of six candies index the bits of a word. Each subset of the remaining candies is a *block*, which depends on
the blocks with one candy fewer.
"""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest
from queue import SimpleQueue
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from ..board import SQUARES, TILE_MASKS
from ..rules import Rules
from .budget import SearchTimeoutError, TimeBudget
from .sweep import CANDIES_PER_WORD, BoolArray, RowUpdate, SparseRows, Sweep, TurnResult, WordArray, allocate_workspace
from .tables import NO_TRIO, IntArray, pack_flipped_keys, unpack_keys

THREAD_COUNT = 2  # NumPy releases the GIL during a sweep's array operations, but more threads would contend for it

Solution = TypeVar("Solution")
Landings = dict[int, list[RowUpdate]]  # by square and turn; see `Sweep.iter_turns`


class BlockLocations(NamedTuple):
    """Storage locations of the results of an array of keys."""

    blocks: IntArray
    rows: IntArray
    columns: IntArray
    bits: WordArray


class BlockSolver(ABC, Generic[Solution]):
    """Solves wins for Left. Orient `rules` and `squares` so that the side to solve is Left."""

    def __init__(self, rules: Rules, squares: Sequence[int]) -> None:
        """Create a solver for the candies on `squares`.

        The subsets of each prefix of `squares` are solved before the next square is added.
        """
        self._rules, self._candy = rules, sum(1 << square for square in squares)
        self._word_squares, self._block_squares = squares[:CANDIES_PER_WORD], squares[CANDIES_PER_WORD:]
        self._block_mask = sum(1 << square for square in self._block_squares)
        self._blocks = [0]
        for square in self._block_squares:
            self._blocks += [block | 1 << square for block in self._blocks]
        self._eaten = np.array([self._get_subsets_without(1 << square, 0) for square in SQUARES], np.uint64)
        self._spread = np.ones(len(SQUARES), np.uint64)
        for index, square in enumerate(self._word_squares):
            self._spread[square] = 1 + (1 << (1 << index))
        self._solutions: dict[int, Solution] = {}
        self._landings: dict[int, Landings] = {block: {} for block in self._blocks}  # the inputs of each unsolved block

    def can_cover(self, rules: Rules, candy: int) -> bool:
        return rules == self._rules and not candy & ~self._candy

    def find_covered_candy_sets(self, rules: Rules, candy_sets: IntArray) -> BoolArray:
        """Return `can_cover` for each mask in `candy_sets`."""
        is_covered: BoolArray = (candy_sets & ~self._candy == 0) & (rules == self._rules)
        return is_covered

    def is_reusable_for(self, rules: Rules, candy: int) -> bool:
        """Return whether this solver covers `candy`, with no more unsolved blocks than a new solver would have."""
        new_block_count = 1 << max(candy.bit_count() - CANDIES_PER_WORD, 0)
        return self.can_cover(rules, candy) and len(self.get_missing_tasks(candy)) <= new_block_count

    def is_solved_for(self, rules: Rules, candy: int) -> bool:
        return self.can_cover(rules, candy) and candy & self._block_mask in self._solutions

    def get_missing_tasks(self, *candy_sets: int) -> list["BlockTask"]:
        """Return the unsolved blocks for the masks `candy_sets` and their subsets, in dependency order."""
        blocks = {block for candy in candy_sets for block in self._blocks if not block & ~candy}
        return [BlockTask(self, block) for block in self._blocks if block in blocks and block not in self._solutions]

    def is_ready(self, block: int) -> bool:
        return all(block ^ 1 << square in self._solutions for square in self._get_squares(block))

    def solve_block(self, block: int, workspace: WordArray, budget: TimeBudget) -> None:
        """Solve `block`, which must be ready. Raise `SearchTimeoutError` and store nothing if `budget` is exhausted."""
        sweep = Sweep(self._rules, self._eaten, self._spread, workspace)
        won, lost = (self._get_subsets_without(tile, block) for tile in TILE_MASKS)
        live = self._get_subsets_without(0, block) & ~(won | lost)
        sweep.initialize(won, live, self._get_squares(block), self._get_known_wins(block))
        turns = sweep.iter_turns(list(self._landings[block].values()), budget)
        solution, landings = self._run_sweep(sweep, turns, self._get_squares(~block))
        for square, landing in landings.items():
            self._landings[block | 1 << square][square] = landing
        self._solutions[block] = solution  # after the landings, because it makes the larger blocks ready
        del self._landings[block]

    @abstractmethod
    def _run_sweep(self, sweep: Sweep, turns: Iterator[TurnResult], squares: list[int]) -> tuple[Solution, Landings]:
        """Exhaust `turns`. Return the block's solution and its landings on `squares`."""

    def _get_known_wins(self, block: int) -> list[SparseRows]:
        return []

    def _get_locations(self, keys: IntArray) -> BlockLocations:
        """Return the locations of `keys`, in which the solved side has just moved."""
        candy, trio, left, right = unpack_keys(pack_flipped_keys(*unpack_keys(keys)))
        bits = np.zeros_like(keys)
        for index, square in enumerate(self._word_squares):
            bits |= (candy >> square & 1) << index
        return BlockLocations(candy & self._block_mask, left * NO_TRIO + trio, right, bits.astype(np.uint64))

    def _get_squares(self, block: int) -> list[int]:
        return [square for square in self._block_squares if block >> square & 1]

    def _get_subsets_without(self, squares: int, block: int) -> int:
        """Return a mask of the bits in `block`'s words whose subsets have no candy on `squares`."""
        mask = 0 if block & squares else 1
        for index, square in enumerate(self._word_squares):
            if not squares >> square & 1:
                mask |= mask << (1 << index)
        return mask


class BlockTask(NamedTuple):
    solver: BlockSolver[Any]
    block: int


def interleave_tasks(task_lists: Iterable[list[BlockTask]]) -> list[BlockTask]:
    """Return the first task of each list, then the second of each, and so on."""
    return [task for tasks in zip_longest(*task_lists) for task in tasks if task]


def _run_tasks(
    task_queue: SimpleQueue[BlockTask | None], result_queue: SimpleQueue[BlockTask | BaseException], budget: TimeBudget
) -> None:
    """Solve tasks until `task_queue` yields None. Put each solved task, or the first exception, in `result_queue`."""
    try:
        workspace = allocate_workspace()
        while task := task_queue.get():
            task.solver.solve_block(task.block, workspace, budget)
            result_queue.put(task)
    except BaseException as error:
        result_queue.put(error)


def solve_blocks(get_tasks: Callable[[], list[BlockTask]], budget: TimeBudget) -> None:
    """Solve blocks on `THREAD_COUNT` threads until `get_tasks` returns none or `budget` is exhausted.

    `get_tasks` is called on the caller's thread, at first and after each block. It returns the unsolved blocks that are
    still needed, including their dependencies, by descending priority.
    """
    if budget.is_exhausted() or not (tasks := get_tasks()):
        return
    stop_event = threading.Event()
    thread_budget = replace(budget, is_cancelled=lambda: stop_event.is_set() or budget.is_cancelled())
    task_queue: SimpleQueue[BlockTask | None] = SimpleQueue()
    result_queue: SimpleQueue[BlockTask | BaseException] = SimpleQueue()
    running_tasks: set[BlockTask] = set()
    solved_count, progress = 0, 0.0
    # A `ThreadPoolExecutor` cannot be imported or used after the main thread has exited, and cached threads would not
    # survive a fork.
    threads = [
        threading.Thread(target=_run_tasks, args=(task_queue, result_queue, thread_budget), daemon=True)
        for _ in range(THREAD_COUNT)
    ]
    try:
        for thread in threads:
            thread.start()
        while tasks:
            ready_tasks = (task for task in tasks if task not in running_tasks and task.solver.is_ready(task.block))
            for task in islice(ready_tasks, THREAD_COUNT - len(running_tasks)):
                running_tasks.add(task)
                task_queue.put(task)
            if isinstance(result := result_queue.get(), BaseException):
                raise result
            running_tasks.remove(result)
            solved_count, tasks = solved_count + 1, get_tasks()
            if (fraction := solved_count / (solved_count + len(tasks))) > progress:
                budget.report_progress(progress := fraction)
    except SearchTimeoutError:
        return
    finally:
        stop_event.set()
        for _ in threads:
            task_queue.put(None)
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join()

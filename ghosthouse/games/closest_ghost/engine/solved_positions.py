"""Proved results, from one midgame solver per side and, under the default rules, the opening book."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from ..board import Side
from ..move import Move
from ..position import Position
from ..rules import Rules
from .blocks import BlockTask, interleave_tasks, solve_blocks
from .book import MIN_CANDIES, CorruptBookError, find_candy_extensions, is_in_book, load_bundled_book
from .budget import TimeBudget
from .midgame import MAX_CANDIES, MidgameSolver, sort_candy_squares
from .sweep import BoolArray
from .symmetry import normalize_candy, normalize_for_side, normalize_rules
from .tables import IntArray, encode_position, get_move_tables, pack_flipped_keys, unpack_keys


def _group_by_candy(keys: IntArray, selection: BoolArray) -> Iterator[tuple[int, BoolArray]]:
    """Yield each distinct candy set among the keys in `selection`, with a mask of the keys that have it."""
    return ((candy, selection & (keys >> 20 == candy)) for candy in set((keys[selection] >> 20).tolist()))


class SolvedPositions:
    """Cache of proved results from the opening book and the midgame solvers.

    Every `rules` parameter has the game's orientation. Every key is oriented with its walker as Left.
    """

    def __init__(self) -> None:
        self.book_error: str | None = None  # why the book is unusable
        self._midgames = dict.fromkeys(Side, MidgameSolver(Rules(), []))

    def can_prove(self, position: Position) -> bool:
        return position.candy.bit_count() <= MAX_CANDIES or self.has_book_page(position.rules, position.candy)

    def get_bounds(self, rules: Rules, side: Side, keys: IntArray) -> tuple[IntArray, IntArray]:
        """Return lower and upper result bounds for `side`, which has just moved: -1 loss, 0 draw, 1 win."""
        lower, upper = np.full(len(keys), -1), np.full(len(keys), 1)
        lower[keys >> 29 == 0], upper[keys >> 20 & 511 == 0] = 1, -1
        for candy, group_mask in _group_by_candy(keys, lower < upper):
            if self.has_book_page(rules, candy):
                lower[group_mask] = upper[group_mask] = -load_bundled_book().get_results(candy, keys[group_mask])

        midgame, flipped_candy = self._midgames[side], pack_flipped_keys(*unpack_keys(keys)) >> 20
        selection = (lower < upper) & midgame.find_covered_candy_sets(normalize_rules(side, rules), flipped_candy)
        if selection.any():
            is_win, may_win = midgame.get_win_bounds(keys[selection])
            lower[selection], upper[selection] = 2 * is_win - 1, may_win

        midgame, walker_rules = self._midgames[side.opponent], normalize_rules(side.opponent, rules)
        selection = (lower < upper) & midgame.find_covered_candy_sets(walker_rules, keys >> 20)
        if selection.any():
            parent_indices, replies = get_move_tables(walker_rules).get_successors(keys[selection])
            is_loss, may_lose = (np.bincount(parent_indices, flags) > 0 for flags in midgame.get_win_bounds(replies))
            lower[selection], upper[selection] = np.where(may_lose, -1, 0), np.where(is_loss, -1, upper[selection])
        return lower, upper

    def get_superset_bounds(self, keys: IntArray, budget: TimeBudget) -> tuple[IntArray, IntArray]:
        """Return bounds like `get_bounds` for the default rules, from book positions with extra candy on one tile.

        Extra candy on a player's own tile never improves that player's result; on the opponent's it never worsens it.
        """
        lower, upper = np.full(len(keys), -1), np.full(len(keys), 1)
        _, _, walker, previous_mover = unpack_keys(keys)
        unfinished = (keys >> 29 != 0) & (keys >> 20 & 511 != 0)
        for candy, group_mask in _group_by_candy(keys, unfinished):
            for tile in Side:  # a key is oriented so that Right has just moved
                for extension in find_candy_extensions(candy, tile):
                    if budget.is_exhausted() or not self.has_book_page(Rules(), candy | extension):
                        return lower, upper
                    is_compatible = group_mask & ((1 << walker | 1 << previous_mover) & extension == 0)
                    results = -load_bundled_book().get_results(candy | extension, keys[is_compatible] | extension << 20)
                    if tile is Side.RIGHT:
                        lower[is_compatible] = np.maximum(lower[is_compatible], results)
                    else:
                        upper[is_compatible] = np.minimum(upper[is_compatible], results)
        return lower, upper

    def get_wins(self, rules: Rules, side: Side, keys: IntArray) -> BoolArray:
        """Return whether `side`, having just moved, wins each key. Keys outside the book must be in its midgame."""
        wins, is_in_midgame = np.empty(len(keys), np.bool_), np.ones(len(keys), np.bool_)
        for candy, group_mask in _group_by_candy(keys, np.bitwise_count(keys >> 20) >= MIN_CANDIES):
            if self.has_book_page(rules, candy):
                wins[group_mask] = load_bundled_book().get_results(candy, keys[group_mask]) < 0
                is_in_midgame[group_mask] = False
        wins[is_in_midgame], _ = self._midgames[side].get_win_bounds(keys[is_in_midgame])
        return wins

    def has_solved(self, side: Side, position: Position) -> bool:
        """Return whether `side`'s midgame is solved for `position`, or `position` has too many candies to need it."""
        oriented = normalize_for_side(side, position)
        return oriented.candy.bit_count() > MAX_CANDIES or self._midgames[side].is_solved_for(
            oriented.rules, oriented.candy
        )

    def prepare_tasks(self, side: Side, position: Position, candy_sets: Iterable[int]) -> list[BlockTask]:
        """Return the unsolved blocks of `side`'s midgame for `candy_sets`, which are subsets of `position.candy`.

        Replace the side's solver if a new one would need fewer blocks for `position`.
        """
        oriented, midgame = normalize_for_side(side, position), self._midgames[side]
        if oriented.candy.bit_count() > MAX_CANDIES:
            return []
        if not midgame.is_reusable_for(oriented.rules, oriented.candy):
            midgame = self._midgames[side] = MidgameSolver(oriented.rules, sort_candy_squares(oriented))
        return midgame.get_missing_tasks(*(normalize_candy(side, candy) for candy in set(candy_sets)))

    def solve_all(self, position: Position, budget: TimeBudget) -> None:
        """Solve both sides' midgames for `position`, stopping when `budget` is exhausted."""
        self._solve_sides(position, lambda: Side, budget)

    def prove(self, position: Position, budget: TimeBudget, min_result: int = -1) -> int | None:
        """Return the walker's result, or None if unproved, given the lower bound `min_result`.

        Solve only the sides that can affect the result, and only until their bounds decide it.
        """
        previous_mover, keys = position.walker.opponent, np.array([encode_position(position)])

        def get_walker_bounds() -> tuple[int, int]:
            [lower], [upper] = self.get_bounds(position.rules, previous_mover, keys)
            return max(-int(upper), min_result), -int(lower)

        def get_possible_winners() -> list[Side]:
            lower, upper = get_walker_bounds()
            possibilities = (previous_mover, lower == -1), (position.walker, upper == 1)
            return [side for side, may_win in possibilities if may_win and lower < upper]

        self._solve_sides(position, get_possible_winners, budget)
        lower, upper = get_walker_bounds()
        return lower if lower == upper else None

    def find_sound_moves(self, position: Position, result: int, budget: TimeBudget) -> list[Move]:
        """Return the moves that preserve the mover's `result`, plus any left unproved when `budget` ends.

        Only one side is solved: the mover in a won position, the opponent in a drawn one.
        """
        mover, moves = position.mover, position.legal_moves()
        keys = np.array([encode_position(position.play(move)) for move in moves])

        def get_sides() -> list[Side]:
            lower, upper = self.get_bounds(position.rules, mover, keys)
            is_undecided = ((lower < result) & (result <= upper)).any()
            return [mover if result == 1 else mover.opponent] if is_undecided else []

        self._solve_sides(position, get_sides, budget)
        _, upper = self.get_bounds(position.rules, mover, keys)
        return [move for move, upper_bound in zip(moves, upper, strict=True) if upper_bound >= result]

    def _solve_sides(self, position: Position, get_sides: Callable[[], Iterable[Side]], budget: TimeBudget) -> None:
        """Solve the midgames of `position` for as long as `get_sides` returns their sides."""
        solve_blocks(
            lambda: interleave_tasks(self.prepare_tasks(side, position, [position.candy]) for side in get_sides()),
            budget,
        )

    def get_result(self, position: Position) -> int | None:
        """Return the walker's result if it is already proved, otherwise None."""
        if position.is_placement_phase:
            return None
        keys = np.array([encode_position(position)])
        [lower], [upper] = self.get_bounds(position.rules, position.walker.opponent, keys)
        return -int(upper) if lower == upper else None

    def has_book_page(self, rules: Rules, candy: int) -> bool:
        if self.book_error or not is_in_book(candy) or rules != Rules():
            return False
        try:
            load_bundled_book()
        except CorruptBookError as error:
            self.book_error = str(error)
        return not self.book_error

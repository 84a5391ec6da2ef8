"""Add proved puzzles to `resources/puzzles.tsv`: `python packaging/data/puzzles.py [--more N] [--seed S]`.

Positions come from low-level self-play. The mover has a forced win in the given number of turns, and every other move,
including the obvious one, forfeits the win.
"""

import argparse
import csv
import math
from collections import Counter, defaultdict
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from ghosthouse.games.closest_ghost import Move, Position, Rules
from ghosthouse.games.closest_ghost.board import SQUARE_NAMES, SQUARES, TILE_MASKS, Side, get_square_owner
from ghosthouse.games.closest_ghost.engine.analyzer import PositionAnalyzer
from ghosthouse.games.closest_ghost.engine.blocks import solve_blocks
from ghosthouse.games.closest_ghost.engine.budget import TimeBudget
from ghosthouse.games.closest_ghost.engine.levels import choose_level_move
from ghosthouse.games.closest_ghost.engine.retrograde import WinLengthSolver
from ghosthouse.games.closest_ghost.engine.symmetry import normalize_for_side
from ghosthouse.games.closest_ghost.engine.tables import encode_position
from ghosthouse.games.closest_ghost.engine.tours import get_tour_length

PUZZLE_FILE = Path(__file__).parents[2] / "resources" / "puzzles.tsv"
WIN_LENGTHS = range(2, 7)  # in turns of the mover
MAX_CANDIES = 7  # so that the engine solves the defense within a second
GAMES_PER_BATCH = 6000
MAX_GAME_LENGTH = 50
LEVEL_WEIGHTS = {1: 0.15, 2: 0.85}  # probability of each level per move, to imitate casual human play
MAX_PUZZLES_PER_SOLVE = 4  # per win length, for variety
MAX_GRADE = 5
MIN_THEME_SPACING = 5
UNLIMITED_BUDGET = TimeBudget.from_seconds(math.inf, lambda: 0)


class Puzzle(NamedTuple):
    position: str
    turns: int
    moves: str
    grade: int
    obvious: str  # empty if an obvious move wins
    room: str = ""
    order: int | str = ""


def play_casual_game(rng):
    """Play one self-play game and return its positions, except the last."""
    history = [Position.start(first=rng.choice(list(Side)))]
    while history[-1].winner is None and len(history) < MAX_GAME_LENGTH:
        [level] = rng.choices(list(LEVEL_WEIGHTS), list(LEVEL_WEIGHTS.values()))
        history.append(history[-1].play(choose_level_move(level, history, PositionAnalyzer(), UNLIMITED_BUDGET, rng)))
    return history[:-1]


def iter_solved_batches(rng):
    """Yield `(solver, positions)` indefinitely. Within a batch, solvers that cover most positions come first."""
    while True:
        by_candy = defaultdict(list)
        for position in dict.fromkeys(position for _ in range(GAMES_PER_BATCH) for position in play_casual_game(rng)):
            if position.candy.bit_count() <= MAX_CANDIES:
                by_candy[normalize_for_side(position.mover, position).candy].append(position)
        largest = [candy for candy in by_candy if candy.bit_count() == MAX_CANDIES]
        for _ in range(len(largest) // 10):
            candy = max(
                largest, key=lambda candy: sum(len(by_candy[subset]) for subset in by_candy if not subset & ~candy)
            )
            positions = [
                position for subset in list(by_candy) if not subset & ~candy for position in by_candy.pop(subset)
            ]
            solver = WinLengthSolver(Rules(), candy)
            solve_blocks(partial(solver.get_missing_tasks, candy), UNLIMITED_BUDGET)
            yield solver, rng.sample(positions, len(positions))


def find_obvious_moves(position):
    """Return the greedy moves: shortest own tour first, then the ghost step farthest from the mover's candy."""
    mover, distances = position.mover, position.rules.geometry.distances

    def get_move_cost(move):
        candy = position.play(move).candy & TILE_MASKS[mover]
        candy_squares = [square for square in SQUARES if candy >> square & 1]
        start, end = (
            min((distances[ghost][candy_square] for candy_square in candy_squares), default=0)
            for ghost in move.ghost or (0, 0)
        )
        return get_tour_length(position.rules.boards, candy, move.walk[1]), len(candy_squares), start - end

    costs = {move: get_move_cost(move) for move in position.legal_moves()}
    return [move for move in costs if costs[move] == min(costs.values())]


def find_winning_moves(solver, position):
    """Return each winning move with its win length in turns of the mover."""
    moves = position.legal_moves()
    lengths = solver.get_win_lengths(np.array([encode_position(position.play(move)) for move in moves]))
    return {move: length for move, length in zip(moves, lengths.tolist(), strict=True) if length}


def can_win_within(solver, position, turns):
    """Return whether the mover wins within exactly counted `turns`.

    The solver counts one extra turn when the opponent is forced to eat the last candy.
    """
    if position.winner is not None:
        return True
    candidates = [
        move for move, length in find_winning_moves(solver, position).items() if turns and length <= turns + 1
    ]
    return any(
        all(can_win_within(solver, after.play(reply), turns - 1) for reply in after.legal_moves())
        for after in map(position.play, candidates)
    )


def create_puzzle(solver, position, lengths, allows_obvious=False):
    wins = find_winning_moves(solver, position)
    turns = min(wins.values(), default=0)
    if turns not in lengths or max(wins.values()) > turns or 3 * len(wins) > len(position.legal_moves()):
        return None
    obvious = find_obvious_moves(position)
    is_obvious = bool(wins.keys() & obvious)
    if (is_obvious and not allows_obvious) or can_win_within(solver, position, turns - 1):
        return None
    is_walk_unexpected = not {move.walk for move in wins} & {move.walk for move in obvious}
    grade = min(turns - 1 + (is_walk_unexpected and turns > 2), MAX_GRADE)
    return Puzzle(str(position), turns, " ".join(map(str, wins)), grade, "" if is_obvious else str(obvious[0]))


def get_duplicate_key(position):
    """Return a key that ignores the mover's side and the squares of the opponent and the ghosts."""
    oriented = normalize_for_side(position.mover, position)
    return oriented.candy, oriented.players[0]


def generate_puzzles(existing_positions, rng):
    """Yield puzzles indefinitely, skipping duplicates of `existing_positions` and of each other."""
    seen_keys = set(map(get_duplicate_key, existing_positions))
    for solver, positions in iter_solved_batches(rng):
        quota = Counter(dict.fromkeys(WIN_LENGTHS, MAX_PUZZLES_PER_SOLVE))
        for position in positions:
            if get_duplicate_key(position) not in seen_keys and (puzzle := create_puzzle(solver, position, +quota)):
                seen_keys.add(get_duplicate_key(position))
                quota[puzzle.turns] -= 1
                yield puzzle


def read_puzzles(file):
    with file.open(encoding="utf-8") as table:
        return [Puzzle(**row) for row in csv.DictReader(table, delimiter="\t")]


def get_difficulty_key(puzzle):
    """Return a sort key: grade, length, off-tile and wrapping steps, then the fraction of winning moves."""
    position, moves = Position.parse(puzzle.position), list(map(Move.parse, puzzle.moves.split()))
    start, landing = moves[0].walk
    off_tile_count = sum(get_square_owner(square) is not position.mover for square in (start, landing))
    candy = [square for square in SQUARES if position.has_candy(square) and get_square_owner(square) is position.mover]
    wraps = is_wrapping_path(start, landing) + all(
        is_wrapping_path(landing, target) for target in candy if target != landing
    )
    return int(puzzle.grade), int(puzzle.turns), off_tile_count + wraps, -len(moves) / len(position.legal_moves())


def is_wrapping_path(start, end):
    """Return whether the shortest path from `start` to `end` crosses the board's edge."""
    (file, rank), (to_file, to_rank) = (map(ord, SQUARE_NAMES[square]) for square in (start, end))
    return abs(file - to_file) > 3 or abs(rank - to_rank) > 1


def get_theme_key(puzzle):
    """Return a key of the mover's own candy and square, which similar puzzles share."""
    position = Position.parse(puzzle.position)
    oriented = normalize_for_side(position.mover, position)
    return oriented.candy & TILE_MASKS[Side.LEFT], oriented.players[0]


def sort_puzzles(puzzles):
    """Return `puzzles` by difficulty, spacing equal themes `MIN_THEME_SPACING` apart where the grade allows."""
    remaining, ordered = sorted(puzzles, key=lambda puzzle: (get_difficulty_key(puzzle), puzzle.position)), []
    while remaining:
        recent = {get_theme_key(puzzle): rank for rank, puzzle in enumerate(ordered[-MIN_THEME_SPACING:], 1)}
        same_grade = [puzzle for puzzle in remaining if int(puzzle.grade) == int(remaining[0].grade)]
        ordered.append(min(same_grade, key=lambda puzzle: recent.get(get_theme_key(puzzle), 0)))
        remaining.remove(ordered[-1])
    return ordered


def write_puzzles(file, puzzles):
    """Write `puzzles` sorted by difficulty. Puzzles with an obvious solution are last: only rooms use them."""
    rows = sort_puzzles([puzzle for puzzle in puzzles if puzzle.obvious])
    rows += sort_puzzles([puzzle for puzzle in puzzles if not puzzle.obvious])
    with file.open("w", encoding="utf-8", newline="") as table:
        csv.writer(table, delimiter="\t", lineterminator="\n").writerows([Puzzle._fields, *rows])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--more", type=int, default=50, help="how many to add")
    parser.add_argument("--seed", type=int, help="by default, the number of puzzles there are")
    parser.add_argument("--file", type=Path, default=PUZZLE_FILE)
    options = parser.parse_args()
    puzzles = read_puzzles(options.file) if options.file.exists() else []
    write_puzzles(options.file, puzzles)  # so that `--more 0` sorts the file
    rng = Random(len(puzzles) if options.seed is None else options.seed)
    for puzzle in islice(generate_puzzles([Position.parse(puzzle.position) for puzzle in puzzles], rng), options.more):
        puzzles.append(puzzle)
        write_puzzles(options.file, puzzles)
        print(len(puzzles), *puzzle, sep="\t", flush=True)


if __name__ == "__main__":
    main()

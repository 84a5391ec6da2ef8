"""Choose each room's puzzles in `resources/puzzles.tsv`: `python packaging/data/room_puzzles.py`.

Existing rows of `puzzles.tsv` are assigned first, so that stars earned in earlier releases count in the rooms.
Missing puzzles are generated from random placements and proved by the solver.
"""

from functools import partial
from random import Random

from puzzle_ideas import IDEA_TESTS, is_wrapping
from puzzles import (
    PUZZLE_FILE,
    UNLIMITED_BUDGET,
    create_puzzle,
    get_duplicate_key,
    get_theme_key,
    read_puzzles,
    write_puzzles,
)

from ghosthouse.games.closest_ghost import Move, Position, Rules
from ghosthouse.games.closest_ghost.board import SQUARES, Side, get_square_owner
from ghosthouse.games.closest_ghost.campaign.rooms import ROOMS, Idea
from ghosthouse.games.closest_ghost.engine.blocks import solve_blocks
from ghosthouse.games.closest_ghost.engine.retrograde import WinLengthSolver
from ghosthouse.games.closest_ghost.engine.tours import get_tour_length

# The win length of each puzzle, in order.
ROOM_WIN_LENGTHS = {
    Idea.EATING: (2, 2, 2, 2, 2, 2, 3, 3),
    Idea.WRAPPING: (2, 2, 2, 2, 2, 3, 3, 3),
    Idea.BLOCKING: (3, 3, 3, 3, 3, 3, 3, 3),  # in two turns, only a ghost on candy can stop the opponent
    Idea.GHOST_ON_CANDY: (2, 2, 2, 2, 3, 3, 3, 3),
    Idea.CANDY_ORDER: (2, 2, 3, 3, 3, 3, 3, 4),
    Idea.CLOSEST_GHOST: (2, 2, 3, 3, 3, 3, 4, 4),
}
# The obvious move may win in these rooms, where seeing it is the lesson.
IDEAS_WITH_OBVIOUS_SOLUTIONS = (Idea.EATING, Idea.WRAPPING, Idea.CANDY_ORDER)
IDEAS_WITHOUT_WRAPPING = (Idea.EATING, Idea.GHOST_ON_CANDY)  # in the first move, to show one idea
CANDIES_PER_TILE = 3
PLACEMENTS_PER_SOLVE = 1500


def parse_solutions(puzzle):
    return Position.parse(puzzle.position), [Move.parse(text) for text in puzzle.moves.split()]


def compute_ease_score(puzzle):
    """Return the fraction of legal moves that win, minus 0.1 per candy on the board."""
    position, solutions = parse_solutions(puzzle)
    return len(solutions) / len(position.legal_moves()) - position.candy.bit_count() / 10


def is_suitable_for_idea(puzzle, idea):
    position, solutions = parse_solutions(puzzle)
    if idea in IDEAS_WITHOUT_WRAPPING and any(is_wrapping(position, move) for move in solutions):
        return False
    needs_ghost_step = solutions != [move for move in position.legal_moves() if move.walk == solutions[0].walk]
    if idea is Idea.WRAPPING and needs_ghost_step:  # later rooms teach the ghosts
        return False
    if idea is Idea.EATING and not can_eat_in_line(position):
        return False
    is_obvious_allowed = bool(puzzle.obvious) or idea in IDEAS_WITH_OBVIOUS_SOLUTIONS
    return is_obvious_allowed and IDEA_TESTS[idea](position, solutions, int(puzzle.turns))


def can_eat_in_line(position):
    """Return whether the mover can eat one of their candies with every walk until none is left, without wrapping."""
    return position.winner is not None or any(
        can_eat_in_line(position.with_walk(arrow.target))
        for arrow in position.rules.layout.arrows[position.players[position.mover]]
        if not arrow.wraps
        and arrow.target not in position.ghosts
        and position.has_candy(arrow.target)
        and get_square_owner(arrow.target) is position.mover
    )


def generate_short_puzzles(rng):
    """Yield puzzles of two or three turns for Left indefinitely. Each player stands on their own tile."""
    tiles = [[square for square in SQUARES if get_square_owner(square) is side] for side in Side]
    while True:
        candy_squares = [rng.sample(tile, CANDIES_PER_TILE) for tile in tiles]
        candy = sum(1 << square for squares in candy_squares for square in squares)
        solver = WinLengthSolver(Rules(), candy)
        solve_blocks(partial(solver.get_missing_tasks, candy), UNLIMITED_BUDGET)
        for _ in range(PLACEMENTS_PER_SOLVE):
            own, other = (
                sum(1 << square for square in rng.sample(squares, rng.randint(1, 3))) for squares in candy_squares
            )
            players = tuple(
                rng.choice([square for square in tile if not (own | other) >> square & 1]) for tile in tiles
            )
            if get_tour_length(Rules().boards, own, players[0]) in (2, 3):
                ghosts = rng.sample([square for square in SQUARES if square not in players], 3)
                position = Position(Rules(), own | other, players, tuple(sorted(ghosts)), Side.LEFT)
                if puzzle := create_puzzle(solver, position, (2, 3), allows_obvious=True):
                    yield puzzle


def assign_rooms(puzzles, rng):
    """Return `puzzles` with their rooms, and the new puzzles that the rooms need."""
    table = {puzzle.position: puzzle._replace(room="", order="") for puzzle in puzzles}
    seen_keys = {get_duplicate_key(Position.parse(text)) for text in table}
    missing_lengths = {room: list(ROOM_WIN_LENGTHS[room.idea]) for room in ROOMS if room.idea}
    selections = {room: [] for room in missing_lengths}

    def try_assign_puzzle(puzzle):
        for room, lengths in reversed(missing_lengths.items()):  # the last ideas are the rarest
            is_new_theme = get_theme_key(puzzle) not in map(get_theme_key, selections[room])
            if int(puzzle.turns) in lengths and is_new_theme and is_suitable_for_idea(puzzle, room.idea):
                lengths.remove(int(puzzle.turns))
                selections[room].append(puzzle)
                print(room.id, puzzle.turns, puzzle.position, sep="\t", flush=True)
                return True
        return False

    for puzzle in sorted(table.values(), key=lambda puzzle: (-compute_ease_score(puzzle), puzzle.position)):
        try_assign_puzzle(puzzle)
    new_puzzles = generate_short_puzzles(rng)
    while any(missing_lengths.values()):
        puzzle = next(new_puzzles)
        if (key := get_duplicate_key(Position.parse(puzzle.position))) not in seen_keys and try_assign_puzzle(puzzle):
            seen_keys.add(key)
    for room, selection in selections.items():
        for order, puzzle in enumerate(
            sorted(selection, key=lambda puzzle: (int(puzzle.turns), -compute_ease_score(puzzle))), 1
        ):
            table[puzzle.position] = puzzle._replace(room=room.id, order=order)
    return list(table.values())


if __name__ == "__main__":
    write_puzzles(PUZZLE_FILE, assign_rooms(read_puzzles(PUZZLE_FILE), Random(0)))

"""Reference data and game factories for the tests of The Closest Ghost."""

import csv
import random
from pathlib import Path

from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.board import SQUARE_NAMES, Side
from ghosthouse.games.closest_ghost.game import Game, Setup

SAMPLE_RECORD = """\
@d2 b2b1/d2c2 e2e1/f1f2 b1b3/a3a2 e1d1/c2c1 b3a3/a2a1 d1e1/f2f3 a3a2/a1b1 e1f1/f3e3 a2f2/e3d3
f1f3/d3d2 f2e2/d2d3 f3e3/d3d2 e2e1/d2d3 e3e2/d3c3 e1e2/c3c2 e2d2/c2b2 e2e3/b2a2 d2d3
"""
SAMPLE_MOVES = SAMPLE_RECORD.split()
SAMPLE_FINAL_POSITION = "..o.../..o.../o.o... e3,d3 a2,b1,c1 L"
REPEATABLE_MOVES = ["b2b1/c2c3", "e2e1/f1f2", "b1b2/c3c2", "e1e2/f2f1"]  # after @c2, this cycle can repeat indefinitely


def read_data_rows(file_name):
    """Return the rows of the tab-separated file `file_name` in tests/data as dictionaries."""
    with (Path(__file__).parents[1] / "data" / file_name).open(encoding="utf-8") as tsv_file:
        return list(csv.DictReader(tsv_file, delimiter="\t"))


def create_random_game(rules, seed, max_moves=80):
    rng = random.Random(seed)
    game = Game.start(Setup(rules, first=rng.choice(list(Side))))
    while len(game.moves) < max_moves and (moves := game.position.legal_moves()):
        game = game.play(rng.choice(moves))
    return game


def get_click_squares(position, move):
    """Return the names of the squares that a player clicks to enter `move` in `position`, as the manual specifies."""
    if move.placed is not None:
        return [SQUARE_NAMES[move.placed]]
    start, destination = move.walk
    squares = [destination] if destination != start or not move.ghost else []
    if move.ghost:
        tied_ghosts = [ghost for ghost, target in position.get_ghost_steps(destination) if target == move.ghost[1]]
        squares += [move.ghost[1], move.ghost[0]][: len(tied_ghosts)]
    return [SQUARE_NAMES[square] for square in squares]


def create_game_from_moves(moves, **setup):
    game = Game.start(Setup(**setup))
    for text in moves:
        game = game.play(Move.parse(text))
    return game

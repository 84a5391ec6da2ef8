"""Verifies the bundled puzzles by brute force, using only the rules and not the engine."""

import csv
import runpy
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

from ghosthouse import paths
from ghosthouse.games.closest_ghost import Move, Position
from ghosthouse.games.closest_ghost.board import TILE_MASKS
from ghosthouse.games.closest_ghost.campaign.rooms import ROOMS, ROOMS_BY_ID, Idea

with paths.get_resource_path("puzzles.tsv").open(encoding="utf-8") as table:
    PUZZLES = list(csv.DictReader(table, delimiter="\t"))
ROOM_PUZZLES = [puzzle for puzzle in PUZZLES if puzzle["room"]]
IDEA_TESTS = runpy.run_path(str(Path(__file__).parents[3] / "packaging/data/puzzle_ideas.py"))["IDEA_TESTS"]


def sample_puzzles(turns, count):
    return Random(turns).sample(
        [puzzle for puzzle in PUZZLES if puzzle["turns"] == str(turns) and puzzle["obvious"]], count
    )


@cache
def can_win_within(position, side, turns):
    """Return whether `side` can force a win within `turns` of its own turns."""
    if position.winner is not None:
        return position.winner is side
    successors = (position.play(move) for move in position.legal_moves())
    if position.mover is side:
        ordered_successors = sorted(successors if turns else [], key=lambda after: after.count_remaining_candies(side))
        return any(can_win_within(after, side, turns - 1) for after in ordered_successors)
    return all(can_win_within(after, side, turns) for after in successors)


def test_puzzle_table_starts_with_public_columns():
    assert list(PUZZLES[0])[:3] == ["position", "turns", "moves"]


def test_puzzle_table_has_at_least_300_unique_positions():
    assert len({puzzle["position"] for puzzle in PUZZLES}) == len(PUZZLES) >= 300


def test_puzzles_are_sorted_by_grade_with_at_least_20_per_grade():
    grades = [int(puzzle["grade"]) for puzzle in PUZZLES if puzzle["obvious"]]
    assert grades == sorted(grades)
    assert PUZZLES[0]["turns"] == "2"
    assert min(Counter(grades)[grade] for grade in range(1, 6)) >= 20


def test_first_five_puzzles_stay_on_mover_tile():
    for puzzle in PUZZLES[:5]:
        own_tile = TILE_MASKS[Position.parse(puzzle["position"]).mover]
        assert all(own_tile >> square & 1 for square in Move.parse(puzzle["moves"].split()[0]).walk)


def test_first_twenty_puzzles_do_not_repeat_recent_theme():
    themes = []
    for puzzle in PUZZLES[:20]:
        position = Position.parse(puzzle["position"])
        walk, own_tile = Move.parse(puzzle["moves"].split()[0]).walk, TILE_MASKS[position.mover]
        themes.append((position.candy & own_tile, walk[0]))
        assert themes[-1] not in themes[-4:-1]


def test_puzzle_solutions_are_legal_non_obvious_moves():
    for puzzle in PUZZLES:
        legal, moves = Position.parse(puzzle["position"]).legal_moves(), puzzle["moves"].split()
        assert {Move.parse(text) for text in [*moves, *puzzle["obvious"].split()]} <= set(legal)
        assert puzzle["obvious"] or puzzle["room"] in ("kitchen", "mirrors", "playroom")
        assert puzzle["obvious"] not in moves
        assert 0 < 3 * len(moves) <= len(legal)


@pytest.mark.parametrize(
    "puzzle",
    sample_puzzles(2, 20)
    + sample_puzzles(3, 12)
    + sample_puzzles(4, 3)
    + [puzzle for puzzle in PUZZLES if not puzzle["obvious"]],
    ids=lambda puzzle: puzzle["position"],
)
def test_listed_solutions_are_exactly_the_shortest_wins(puzzle):
    position, turns = Position.parse(puzzle["position"]), int(puzzle["turns"])
    winning = [
        move for move in position.legal_moves() if can_win_within(position.play(move), position.mover, turns - 1)
    ]
    assert " ".join(map(str, winning)) == puzzle["moves"]
    assert not can_win_within(position, position.mover, turns - 1)
    can_win_within.cache_clear()


def satisfies_idea_predicate(puzzle, idea):
    solutions = [Move.parse(text) for text in puzzle["moves"].split()]
    return IDEA_TESTS[idea](Position.parse(puzzle["position"]), solutions, int(puzzle["turns"]))


@pytest.mark.parametrize("room", [room for room in ROOMS if room.idea], ids=lambda room: room.id)
def test_each_room_has_eight_puzzles_of_its_idea_sorted_by_turn_count(room):
    puzzles = sorted((puzzle for puzzle in ROOM_PUZZLES if puzzle["room"] == room.id), key=lambda row: row["order"])
    assert [int(puzzle["order"]) for puzzle in puzzles] == list(range(1, 9))
    assert [puzzle["turns"] for puzzle in puzzles] == sorted(puzzle["turns"] for puzzle in puzzles)
    assert all(satisfies_idea_predicate(puzzle, room.idea) for puzzle in puzzles)


@pytest.mark.parametrize("idea", Idea)
def test_idea_predicate_rejects_most_puzzles_of_other_rooms(idea):
    others = [
        puzzle for puzzle in ROOM_PUZZLES if ROOMS_BY_ID[puzzle["room"]].idea is not idea and puzzle["turns"] < "4"
    ]
    assert sum(satisfies_idea_predicate(puzzle, idea) for puzzle in others) < len(others) / 2

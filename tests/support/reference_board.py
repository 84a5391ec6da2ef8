"""Independent reference implementation of the rules, built from text notation. Shares no code with the app."""

from functools import cache
from typing import NamedTuple

# Arrows of the printed tiles, in the default layout.
_RANKS = {"3": "URD RDL URL RDL URDL URL", "2": "URL URD URD UDL UDL RDL", "1": "RDL URDL URL RDL URL UDL"}
_ARROWS = {
    file + rank: arrows for rank, row in _RANKS.items() for file, arrows in zip("abcdef", row.split(), strict=True)
}
_TILES = {"L": {item for item in _ARROWS if item < "d"}, "R": {item for item in _ARROWS if item > "d"}}
_STEPS = {"U": (0, 1), "R": (1, 0), "D": (0, -1), "L": (-1, 0)}


@cache
def get_exits(square):
    file, rank = "abcdef".index(square[0]), "123".index(square[1])
    return {"abcdef"[(file + x) % 6] + "123"[(rank + y) % 3] for x, y in map(_STEPS.get, _ARROWS[square])}


@cache
def count_walks_to_clear(start, candy):
    """Return the minimum number of walks from `start` that eat all `candy`, by BFS, ignoring ghosts."""
    frontier, count = {(start, candy)}, 0
    while all(remaining for _, remaining in frontier):
        frontier, count = (
            {(target, remaining - {target}) for square, remaining in frontier for target in get_exits(square)},
            count + 1,
        )
    return count


@cache
def get_distance(first_square, second_square):
    return abs(ord(first_square[0]) - ord(second_square[0])) + abs(int(first_square[1]) - int(second_square[1]))


def get_tile_owner(square):
    return "L" if square < "d" else "R"


def get_opponent(player):
    return "LR".replace(player, "")


@cache
def _get_ghost_moves(landing, ghosts, opponent):
    min_distance = min(get_distance(landing, ghost) for ghost in ghosts)
    free = [square for square in _ARROWS if square not in {*ghosts, landing, opponent}]
    closest = [ghost for ghost in ghosts if get_distance(landing, ghost) == min_distance]
    return [ghosts - {ghost} | {target} for ghost in closest for target in free if get_distance(ghost, target) == 1]


class ReferenceBoard(NamedTuple):
    all_candy: frozenset
    left: str
    right: str
    ghosts: frozenset
    walker: str  # a player is "L" or "R"

    @classmethod
    def from_position(cls, position):
        rows, players, ghosts, walker = str(position).split()
        candy = frozenset(square for square, mark in zip(_ARROWS, rows.replace("/", ""), strict=True) if mark == "o")
        return cls(candy, *players.split(","), frozenset(ghosts.split(",")), walker)

    def get_square(self, player):
        return self.left if player == "L" else self.right

    def get_candy(self, player):
        return self.all_candy & _TILES[player]

    def get_covered_candy(self, player):
        return self.get_candy(player) & self.ghosts

    @property
    def is_over(self):
        return not (self.get_candy("L") and self.get_candy("R"))

    def count_turns_needed(self, player):
        return count_walks_to_clear(self.get_square(player), self.get_candy(player))

    def get_shortest_first_steps(self, player):
        turn_counts = {
            target: count_walks_to_clear(target, self.get_candy(player) - {target})
            for target in get_exits(self.get_square(player))
        }
        return {target for target, count in turn_counts.items() if count == min(turn_counts.values())}

    def is_blocked(self, player):
        return bool(self.get_candy(player)) and self.get_shortest_first_steps(player) <= self.ghosts

    def is_trapped(self, player):
        return get_exits(self.get_square(player)) <= self.ghosts

    def iter_successors(self):
        if self.is_over:
            return
        current_square, opponent = self.get_square(self.walker), get_opponent(self.walker)
        for landing in get_exits(current_square) - self.ghosts or {current_square}:
            players = (landing, self.right) if self.walker == "L" else (self.left, landing)
            walked = ReferenceBoard(self.all_candy - {landing}, *players, self.ghosts, opponent)
            moved = [] if walked.is_over else _get_ghost_moves(landing, self.ghosts, self.get_square(opponent))
            yield from (walked._replace(ghosts=ghosts) for ghosts in moved or [self.ghosts])

    def can_force(self, player, goal, turns, must_hold_at_end=False):
        """Return whether `player` can force `goal(board)` within `turns`, or after them if `must_hold_at_end`."""

        @cache
        def is_forced(board, remaining_turns):
            if board.is_over or not remaining_turns or (not must_hold_at_end and goal(board)):
                return goal(board)
            return (any if board.walker == player else all)(
                is_forced(item, remaining_turns - 1) for item in board.iter_successors()
            )

        return is_forced(self, turns)

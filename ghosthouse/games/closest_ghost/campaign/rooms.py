"""The rooms of the campaign, and the games against their resident opponents."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ..game import LEVELS, MAX_HEAD_START, Game, Setup
from ..rules import Rules

LOSSES_BEFORE_HEAD_START = 2  # the offer then grows by one candy with each further loss
# Candies alone do not let a beginner pass the upper levels, so a head start also weakens the resident's play.
WEAK_MOVE_PROBABILITY_PER_CANDY = 0.2


class Idea(Enum):
    """The tactic that a room's puzzles teach. `packaging/data/puzzle_ideas.py` has the predicate for each."""

    EATING = auto()
    WRAPPING = auto()
    BLOCKING = auto()
    GHOST_ON_CANDY = auto()
    CANDY_ORDER = auto()
    CLOSEST_GHOST = auto()


class Room(NamedTuple):
    id: str  # stored in results, records and `puzzles.tsv`; also the name of its sprites and its trophy
    idea: Idea | None  # None if the room has no puzzles
    level: int  # of the resident opponent
    weak_move_probability: float  # that the resident plays a move of the level below its own
    costume: str  # earned by finishing the room


PORCH = Room("porch", None, 1, 0, "witch")
TOWER = Room("tower", None, LEVELS[-1], 0, "royal")
ROOMS = (
    PORCH,
    Room("kitchen", Idea.EATING, 1, 0, "chef"),
    Room("mirrors", Idea.WRAPPING, 2, 0.7, "magician"),
    Room("library", Idea.BLOCKING, 2, 0.4, "mummy"),
    Room("dining", Idea.GHOST_ON_CANDY, 2, 0.1, "vampire"),
    Room("playroom", Idea.CANDY_ORDER, 3, 0.75, "jester"),
    Room("attic", Idea.CLOSEST_GHOST, 3, 0.4, "bat"),
    TOWER,
)
ROOMS_BY_ID = {room.id: room for room in ROOMS}


class RoomOutcome(Enum):
    """The result of a room's game for the person. In the tower, a draw by repetition also passes."""

    PASSED = auto()
    PASSED_WITH_HEAD_START = auto()
    FAILED = auto()


def create_room_setup(room: Room, person_id: str, name: str, head_start: int = 0) -> Setup:
    """Return the setup of a game in `room`. The person is Left, walks first and has `head_start` candies fewer."""
    return Setup(names=(name, ""), levels=(0, room.level), people=(person_id, ""), head_start=(head_start, 0))


def get_game_room(game: Game) -> Room | None:
    """Return the room in `game`'s identity, unless its rules, start or opponent are not those of the room."""
    room, setup = ROOMS_BY_ID.get(game.identity.room_id), game.setup
    if room is None or sorted(setup.levels) != [0, room.level] or setup.rules != Rules():
        return None
    return room if game.positions[0] == setup.opening and not setup.head_start[setup.levels.index(room.level)] else None


def get_room_outcome(game: Game) -> RoomOutcome | None:
    """Return the person's outcome in `game`, or None unless it is a finished game of a room."""
    if not (game.is_over and (room := get_game_room(game))):
        return None
    is_held_draw = room == TOWER and game.winner is None and game.positions.count(game.position) >= 3
    if game.winner is not game.setup.human_sides[0] and not is_held_draw:
        return RoomOutcome.FAILED
    return RoomOutcome.PASSED_WITH_HEAD_START if any(game.setup.head_start) else RoomOutcome.PASSED


def get_head_start_offer(loss_count: int) -> int:
    """Return the number of candies that a resident offers after `loss_count` losses."""
    return min(max(loss_count - LOSSES_BEFORE_HEAD_START + 1, 0), MAX_HEAD_START)


def choose_move_level(game: Game, level: int, rng: Random) -> int:
    """Return the level for the computer's next move: `level` or, at random in a room's game, a lower one."""
    room = get_game_room(game)
    if room is None or room.level != level or level == LEVELS[0]:
        return level
    probability = room.weak_move_probability + WEAK_MOVE_PROBABILITY_PER_CANDY * max(game.setup.head_start)
    return level - (rng.random() < probability)

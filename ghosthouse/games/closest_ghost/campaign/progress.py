"""A person's campaign progress and next step, derived from their stored results."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ...family import DEFAULT_COSTUME, Medal, Progress
from ..coaching.puzzles import Puzzle
from .rooms import PORCH, ROOMS, TOWER, Room, get_head_start_offer

CELLAR_COSTUME, DOOR_COSTUME = "skeleton", "candles"
COSTUMES = (DEFAULT_COSTUME, *(room.costume for room in ROOMS), CELLAR_COSTUME, DOOR_COSTUME)
CELLAR_COSTUME_PUZZLE_COUNT = 10  # solved among the puzzles of no room
DOOR_COSTUME_DAY_COUNT = 3  # days with a solved door, consecutive or not


class StepKind(Enum):
    TUTORIAL = auto()
    PUZZLE = auto()
    GAME = auto()


class Step(NamedTuple):
    kind: StepKind
    room: Room | None  # None for a puzzle of no room
    puzzle: Puzzle | None = None


@dataclass(frozen=True, slots=True)
class RoomProgress:
    room: Room
    puzzles: tuple[Puzzle, ...]  # easiest first
    medals: tuple[Medal | None, ...]  # parallel to `puzzles`
    is_tutorial_pending: bool
    game_stars: float  # 1 for passing the resident, 0.5 for passing with a head start, otherwise 0
    loss_count: int

    @property
    def next_step(self) -> Step | None:
        """The tutorial, then each unsolved puzzle, then the resident. None once the room is lit."""
        if self.is_tutorial_pending:
            return Step(StepKind.TUTORIAL, self.room)
        if None in self.medals:
            return Step(StepKind.PUZZLE, self.room, self.puzzles[self.medals.index(None)])
        return None if self.game_stars else Step(StepKind.GAME, self.room)

    @property
    def is_lit(self) -> bool:
        return self.next_step is None and (bool(self.puzzles) or self.room.idea is None)

    @property
    def stars(self) -> float:
        return self.medals.count("star") + self.game_stars

    @property
    def max_stars(self) -> int:
        return len(self.puzzles) + 1

    @property
    def head_start_offer(self) -> int:
        """The number of candies that the resident offers. It is 0 once the person has passed."""
        return 0 if self.game_stars else get_head_start_offer(self.loss_count)


class Campaign:
    """One person's state in the campaign."""

    def __init__(self, progress: Progress, puzzles: Sequence[Puzzle]) -> None:
        self.progress = progress
        self.rooms = tuple(_create_room_progress(room, progress, puzzles) for room in ROOMS)
        self.more_puzzles = tuple(puzzle for puzzle in puzzles if not puzzle.room_id)

    def get_room(self, room_id: str) -> RoomProgress:
        return next(entry for entry in self.rooms if entry.room.id == room_id)

    @property
    def current_room(self) -> Room:
        """The first unlit room after the last lit one, or else the first unlit room, or else the tower."""
        start_index = max((index for index, entry in enumerate(self.rooms) if entry.is_lit), default=0)
        return next((entry.room for entry in self.rooms[start_index:] + self.rooms if entry.next_step), TOWER)

    @property
    def next_step(self) -> Step:
        """The next step in `current_room`.

        If all rooms are lit, it is a game that earned only half a star, another puzzle, or the tower.
        """
        if step := self.get_room(self.current_room.id).next_step:
            return step
        if room := next((entry.room for entry in self.rooms if entry.game_stars < 1 and entry.room != TOWER), None):
            return Step(StepKind.GAME, room)
        puzzle = next((puzzle for puzzle in self.more_puzzles if puzzle.text not in self.progress.medals), None)
        return Step(StepKind.PUZZLE, None, puzzle) if puzzle else Step(StepKind.GAME, TOWER)

    @property
    def solved_extra_puzzle_count(self) -> int:
        return sum(puzzle.text in self.progress.medals for puzzle in self.more_puzzles)

    @property
    def is_cellar_lit(self) -> bool:
        """Whether a room with puzzles is finished, or one of `more_puzzles` is solved."""
        return self.solved_extra_puzzle_count > 0 or any(entry.is_lit and entry.puzzles for entry in self.rooms)

    @property
    def stars(self) -> float:
        """The total stars earned from all puzzles and all games against residents."""
        return list(self.progress.medals.values()).count("star") + sum(entry.game_stars for entry in self.rooms)

    @property
    def earned_costumes(self) -> tuple[str, ...]:
        """The costumes that the person has earned, in the order of `COSTUMES`."""
        is_earned = {
            DEFAULT_COSTUME: True,
            **{entry.room.costume: entry.is_lit for entry in self.rooms},
            CELLAR_COSTUME: self.solved_extra_puzzle_count >= CELLAR_COSTUME_PUZZLE_COUNT,
            DOOR_COSTUME: len(self.progress.door_days) >= DOOR_COSTUME_DAY_COUNT,
        }
        return tuple(costume for costume in COSTUMES if is_earned[costume])


def _create_room_progress(room: Room, progress: Progress, puzzles: Sequence[Puzzle]) -> RoomProgress:
    room_puzzles = sorted((puzzle for puzzle in puzzles if puzzle.room_id == room.id), key=lambda puzzle: puzzle.order)
    return RoomProgress(
        room=room,
        puzzles=tuple(room_puzzles),
        medals=tuple(progress.medals.get(puzzle.text) for puzzle in room_puzzles),
        is_tutorial_pending=room == PORCH and not progress.tutorial,
        game_stars=_get_game_stars(room, progress),
        loss_count=progress.room_losses.get(room.id, 0),
    )


def _get_game_stars(room: Room, progress: Progress) -> float:
    """Return the stars earned for the game of `room`: 0, 0.5 with a head start, or 1.

    Each pass of a level outside the campaign, as on the ladder of 1.2.0, earns the star of one room of that level.
    """
    level_rooms = [other for other in ROOMS if other.level == room.level]
    pass_count = progress.ladder_wins[room.level - 1] + (progress.ladder_draws if room == TOWER else 0)
    outside_pass_count = pass_count - sum(progress.room_passes.get(other.id, 0) for other in level_rooms)
    if progress.room_passes.get(room.id) or outside_pass_count > level_rooms.index(room):
        return 1
    return 0.5 if progress.room_head_start_passes.get(room.id) else 0

"""A row type for each table of `migrations.py`, and the statements that insert such rows."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple


class Statement(NamedTuple):
    """An SQL statement, executed once for each item of `parameters`."""

    sql: str
    parameters: Sequence[Sequence[object]]


class PersonRow(NamedTuple):
    id: str
    name: str
    portrait: str
    is_young: bool
    original_name: str
    removed_at: float | None
    modified_at: float


class PreferenceRow(NamedTuple):
    person_id: str
    name: str
    value: str
    modified_at: float


class ResultKind(StrEnum):
    """The kind of a `ResultRow`. Each member's comment gives the meaning of `ResultRow.subject` for that kind."""

    WIN = "win"  # the loser's id
    LADDER_WIN = "ladder_win"  # the computer's level
    LADDER_DRAW = "ladder_draw"
    PUZZLE_STAR = "puzzle_star"  # the puzzle's position
    PUZZLE_CANDY = "puzzle_candy"
    HUNT_WON = "hunt_won"  # the level, from 1
    HUNT_LOST = "hunt_lost"
    EVENING_WON = "evening_won"
    TUTORIAL_STEP = "tutorial_step"  # the step's name
    TUTORIAL = "tutorial"
    LESSON = "lesson"
    ROOM_WIN = "room_win"  # the room's id
    ROOM_DRAW = "room_draw"
    ROOM_HEAD_START_PASS = "room_head_start_pass"
    ROOM_LOSS = "room_loss"  # also a draw that does not pass
    OWN_PUZZLE_SOLVED = "own_puzzle_solved"  # the puzzle's position
    OWN_PUZZLE_MISSED = "own_puzzle_missed"
    DOOR = "door"  # the date, as `date.toordinal`


class ResultRow(NamedTuple):
    id: str  # of the game, hunt, evening or attempt, so that a repeat inserts nothing
    person_id: str
    kind: str
    subject: str = ""
    question_count: int | None = None
    quantity: int = 1  # above 1 only in a baseline row, which holds a counter of 1.2.0
    is_cleared: bool = False  # by "Start again"
    day: int = 0  # the date of an attempt at an own puzzle, as `date.toordinal`


class PlayerRow(NamedTuple):
    """A distinct player of the stored games. Search matches these few rows instead of every game's names."""

    key: int
    person_id: str
    name: str
    level: int
    side: int
    is_local: bool  # False in a friend's game, whose names must not resolve to the family


class Outcome(IntEnum):
    """The result of a stored game. The first two values equal those of `Side`."""

    LEFT_WON = 0
    RIGHT_WON = 1
    DRAW = 2
    UNFINISHED = 3


class GameRow(NamedTuple):
    id: str
    original_id: str
    match_id: str
    left_player: int
    right_player: int
    pair_key: int  # equal for the same two players on either sides
    outcome: int
    started_at: int
    played_at: float  # when the game ended, or was last replaced on the board
    played_on: int  # the local date of `played_at`, as `date.toordinal`
    is_counted: bool
    is_ranked: bool  # included in the wins beside Recent games
    is_removed: bool
    record: str
    room_id: str = ""


class MatchRow(NamedTuple):
    id: str
    setup: str  # a record without moves, whose score is the one carried into the match
    left_run_start: int
    right_run_start: int
    left_last_name: str
    right_last_name: str
    modified_at: float


class AnalyzedGameRow(NamedTuple):
    """A game whose mistakes, if it has any, are stored."""

    game_id: str


class MistakeRow(NamedTuple):
    """A stored mistake. The fields after `side` are those of `own_puzzles.Mistake`."""

    game_id: str
    side: int
    move_index: int
    puzzle_text: str
    played_move: str
    solutions: str
    drawing_moves: str
    is_won: bool
    consequence_turns: int


RowType = type[PersonRow | PreferenceRow | ResultRow | PlayerRow | GameRow | MatchRow | AnalyzedGameRow | MistakeRow]
TABLE_NAMES: dict[RowType, str] = {
    PersonRow: "people",
    PreferenceRow: "preferences",
    ResultRow: "results",
    PlayerRow: "players",
    GameRow: "games",
    MatchRow: "matches",
    AnalyzedGameRow: "analyzed_games",
    MistakeRow: "mistakes",
}


def format_select(row_type: RowType) -> str:
    return f"SELECT {', '.join(row_type._fields)} FROM {TABLE_NAMES[row_type]}"


def build_insert(row_type: RowType, rows: Iterable[Sequence[object]], on_conflict: str = "DO NOTHING") -> Statement:
    columns, placeholders = ", ".join(row_type._fields), ", ".join("?" * len(row_type._fields))
    sql = f"INSERT INTO {TABLE_NAMES[row_type]} ({columns}) VALUES ({placeholders}) ON CONFLICT {on_conflict}"
    return Statement(sql, list(rows))


def format_update(columns: Iterable[str]) -> str:
    """Return a conflict clause that overwrites `columns` of the existing row."""
    return "DO UPDATE SET " + ", ".join(f"{column} = excluded.{column}" for column in columns)


def build_upsert(row_type: RowType, rows: Iterable[Sequence[object]]) -> Statement:
    return build_insert(row_type, rows, format_update(row_type._fields))

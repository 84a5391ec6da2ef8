"""The games in the database. A finished game never changes; an unfinished one is updated under its id."""

import contextlib
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from ...games.closest_ghost.board import Side
from ...games.closest_ghost.game import Game, GameIdentity, Setup
from ...games.closest_ghost.record import GameSummary, format_record, parse_game_summary, parse_record
from ...games.messages import InputError
from ...games.person_ids import EVERYONE, GUEST
from ..database import Database, MemoryDatabase
from ..ids import derive_id
from ..tables import GameRow, Outcome, PlayerRow, Statement, build_insert, build_upsert, format_select

# Two records without ids are taken for one game if they share the setup and at least this many moves.
MIN_IDENTIFYING_MOVE_COUNT = 4


def create_player_row(setup: Setup, side: Side, is_local: bool) -> PlayerRow:
    """Return the row for the player of `side` in `setup`.

    Its key depends only on the person id if there is one. Otherwise it includes the name or, if unnamed, the side.
    """
    person_id, name, level = setup.people[side], setup.names[side].encode(errors="replace").decode(), setup.levels[side]
    key_text = person_id if person_id not in (EVERYONE, GUEST) else f"{person_id}:{level}:{is_local}:{name or +side}"
    key = int(derive_id(key_text), 16) >> 1
    return PlayerRow(key=key, person_id=person_id, name=name, level=level, side=int(side), is_local=is_local)


def create_rows(
    record: str, summary: GameSummary, identity: GameIdentity, played_at: float
) -> tuple[GameRow, list[PlayerRow]]:
    """Return the database rows for the game in `record`. `summary` must be the summary of `record`."""
    setup = summary.setup
    left, right = (create_player_row(setup, side, identity.is_counted) for side in Side)
    outcome = Outcome.UNFINISHED if not summary.is_over else Outcome.DRAW if summary.winner is None else summary.winner
    is_puzzle = summary.start_position != setup.opening and not any(setup.names)
    row = GameRow(
        id=identity.id,
        original_id=identity.original_id,
        match_id=identity.match_id,
        left_player=left.key,
        right_player=right.key,
        pair_key=(left.key + right.key) >> 1,
        outcome=int(outcome),
        started_at=identity.started_at,
        played_at=played_at,
        played_on=date.fromtimestamp(played_at).toordinal(),
        is_counted=identity.is_counted,
        is_ranked=summary.is_over and not (identity.original_id or is_puzzle or GUEST in setup.people),
        is_removed=False,
        record=record,
        room_id=identity.room_id,
    )
    return row, [left, right]


def parse_row(row: GameRow) -> Game:
    """Return the game in `row` by replaying its record. Raise `InputError` if the record is invalid."""
    identity = GameIdentity(
        id=row.id,
        original_id=row.original_id,
        match_id=row.match_id,
        started_at=row.started_at,
        is_counted=bool(row.is_counted),
        room_id=row.room_id,
    )
    return replace(parse_record(row.record, skip_prose=False), identity=identity)


def is_game_contained_in(row: GameRow, other: GameRow) -> bool:
    """Return whether `other` holds every move of `row`, and its result if it has one."""
    try:
        summary, other_summary = parse_game_summary(row.record), parse_game_summary(other.record)
    except InputError:
        return False
    has_same_result = row.outcome == other.outcome and summary.move_texts == other_summary.move_texts
    return summary.is_prefix_of(other_summary) and (row.outcome == Outcome.UNFINISHED or has_same_result)


def merge_rows(stored: GameRow, incoming: GameRow, prefers_incoming: bool) -> list[GameRow]:
    """Return the rows to write when two versions of a game have one id.

    A stored result is retained, and any result replaces an unfinished game. Between two unfinished versions,
    `prefers_incoming` decides. The other version becomes a variation if it has moves of its own.
    """
    if stored.record == incoming.record:
        return []
    is_replaced = stored.outcome == Outcome.UNFINISHED and (incoming.outcome != Outcome.UNFINISHED or prefers_incoming)
    main, other = (incoming, stored) if is_replaced else (stored, incoming)
    variation = other._replace(id=derive_id(other.id + other.record), original_id=main.id, is_ranked=False)
    return [main] * is_replaced + [variation] * (not is_game_contained_in(other, main))


class GameArchive:
    def __init__(self, database: Database | MemoryDatabase) -> None:
        self.database = database

    def find_row(self, game_id: str) -> GameRow | None:
        return next(iter(self.query_rows("WHERE id = ?", game_id)), None)

    def query_rows(self, clauses: str, *parameters: object) -> list[GameRow]:
        return [*map(GameRow._make, self.database.query(f"{format_select(GameRow)} {clauses}", *parameters))]

    def load_game(self, game_id: str) -> Game | None:
        """Return the game with `game_id`, or None if it is missing or its record is invalid."""
        with contextlib.suppress(InputError):
            return parse_row(row) if (row := self.find_row(game_id)) else None
        return None

    def is_finished(self, game_id: str) -> bool:
        return bool(
            self.database.query("SELECT 1 FROM games WHERE id = ? AND outcome != ?", game_id, Outcome.UNFINISHED)
        )

    def find_root_id(self, game_id: str) -> str:
        """Return the id of the game that holds the result for `game_id`, following `original_id` from a variation."""
        visited_ids = set()
        while game_id not in visited_ids and (row := self.find_row(game_id)) and row.original_id:
            visited_ids.add(game_id)
            game_id = row.original_id
        return game_id

    def derive_game_id(self, game: Game) -> str:
        """Return the id for a record that has none: that of a stored version of the game, or else a checksum."""
        record = _format_record_without_identity(game)
        summary = parse_game_summary(record)
        if len(game.moves) >= MIN_IDENTIFYING_MOVE_COUNT and not self.find_row(derive_id(record)):
            opening_text = " ".join(summary.move_texts[:MIN_IDENTIFYING_MOVE_COUNT])
            for row in self.query_rows("WHERE instr(record, ?) ORDER BY original_id, played_at DESC", opening_text):
                with contextlib.suppress(InputError):
                    stored = parse_game_summary(row.record)
                    is_continuation = not stored.is_over and stored.is_prefix_of(summary)
                    if stored.setup == summary.setup and (summary.is_prefix_of(stored) or is_continuation):
                        return row.id
        return derive_id(record)

    def find_last_row(self, person_id: str) -> GameRow | None:
        """Return the row of the newest counted game that has `person_id` as a player or has no family member, or None.

        If `person_id` is `EVERYONE`, any counted game qualifies.
        """
        player_condition = "TRUE"
        if person_id != EVERYONE:
            key = create_player_row(Setup(people=(person_id, "")), Side.LEFT, is_local=True).key
            outsiders = "(SELECT key FROM players WHERE person_id NOT IN (SELECT id FROM people))"
            has_no_member = f"left_player IN {outsiders} AND right_player IN {outsiders}"
            player_condition = f"({key} IN (left_player, right_player) OR ({has_no_member}))"
        clauses = f"WHERE is_removed = 0 AND {player_condition} AND is_counted AND original_id = ''"
        return next(iter(self.query_rows(f"INDEXED BY games_by_date {clauses} ORDER BY played_at DESC LIMIT 1")), None)

    def query_unfinished_room_rows(self, person_id: str) -> list[GameRow]:
        """Return the row of the last game of `person_id` in each room if it is unfinished, newest first."""
        return self.query_rows(
            "INDEXED BY games_by_date WHERE is_removed = 0 AND left_player = ? AND outcome = ? AND room_id != '' "
            "AND is_counted AND original_id = '' AND NOT EXISTS (SELECT 1 FROM games AS newer INDEXED BY games_by_date "
            "WHERE newer.is_removed = 0 AND newer.played_at > games.played_at AND newer.original_id = '' "
            "AND newer.left_player = games.left_player AND newer.room_id = games.room_id) ORDER BY played_at DESC",
            create_player_row(Setup(people=(person_id, "")), Side.LEFT, is_local=True).key,
            Outcome.UNFINISHED,
        )

    def build_statements(self, game: Game, played_at: float | None = None) -> Sequence[Statement]:
        """Return the statements that store `game`. There are none if it has no moves, or adds nothing."""
        if not (game.moves or game.undone or game.is_over):
            return []
        record = _format_record_without_identity(game)
        row, players = create_rows(record, parse_game_summary(record), game.identity, played_at or time.time())
        if (original := self.find_row(row.original_id)) and is_game_contained_in(row, original):
            return []
        stored = self.find_row(row.id)
        rows = merge_rows(stored, row, prefers_incoming=True) if stored else [row]
        return [build_insert(PlayerRow, players), build_upsert(GameRow, rows)] if rows else []

    def add_game(self, game: Game, played_at: float | None = None) -> None:
        if statements := self.build_statements(game, played_at):
            self.database.write(*statements)

    def set_removed(self, game_id: str, is_removed: bool) -> None:
        self.database.write(Statement("UPDATE games SET is_removed = ? WHERE id = ?", [(is_removed, game_id)]))


def _format_record_without_identity(game: Game) -> str:
    """Return the record of `game` without its identity, which is stored in separate columns."""
    return format_record(replace(game, identity=GameIdentity())).encode(errors="replace").decode()

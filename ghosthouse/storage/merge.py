"""Merges rows from a backup or from old files into the database. Merging is idempotent."""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from .closest_ghost.archive import merge_rows
from .database import Database, MemoryDatabase
from .tables import (
    AnalyzedGameRow,
    GameRow,
    MatchRow,
    MistakeRow,
    Outcome,
    PersonRow,
    PlayerRow,
    PreferenceRow,
    ResultRow,
    Statement,
    build_insert,
    build_upsert,
    format_select,
    format_update,
)


@dataclass
class Snapshot:
    people: list[PersonRow] = field(default_factory=list)
    preferences: list[PreferenceRow] = field(default_factory=list)
    results: list[ResultRow] = field(default_factory=list)
    players: list[PlayerRow] = field(default_factory=list)
    games: list[GameRow] = field(default_factory=list)
    matches: list[MatchRow] = field(default_factory=list)
    analyzed_games: list[AnalyzedGameRow] = field(default_factory=list)
    mistakes: list[MistakeRow] = field(default_factory=list)

    def iter_tables(self) -> Iterator[tuple[type[Any], list[Any]]]:
        """Yield each row type with its rows."""
        yield PersonRow, self.people
        yield PreferenceRow, self.preferences
        yield ResultRow, self.results
        yield PlayerRow, self.players
        yield GameRow, self.games
        yield MatchRow, self.matches
        yield AnalyzedGameRow, self.analyzed_games
        yield MistakeRow, self.mistakes


def read_snapshot(connection: sqlite3.Connection, skips_damage: bool = False) -> Snapshot:
    """Return the rows of every table.

    If `skips_damage`, an `sqlite3.Error` truncates only the affected table, and the rows read before it are retained.
    """
    snapshot = Snapshot()
    for row_type, rows in snapshot.iter_tables():
        try:
            rows.extend(map(row_type._make, connection.execute(f"{format_select(row_type)} ORDER BY rowid")))
        except sqlite3.Error:
            if not skips_damage:
                raise
    return snapshot


def build_merge_statements(
    database: Database | MemoryDatabase, snapshot: Snapshot, restores_cleared: bool = False
) -> list[Statement]:
    """Return the statements that merge `snapshot` by id. They remove nothing.

    With `restores_cleared`, a result that "Start again" cleared counts again if it counts in `snapshot`.
    """
    return build_statements_for_games(
        database.query(format_select(GameRow)) if snapshot.games else [], snapshot, restores_cleared
    )


def build_statements_for_games(
    stored_game_rows: Iterable[Iterable[object]], snapshot: Snapshot, restores_cleared: bool
) -> list[Statement]:
    """Return the statements that merge `snapshot` by id. `stored_game_rows` must hold the whole `games` table."""
    stored_games = {row.id: row for row in map(GameRow._make, stored_game_rows)}
    # The stored ending stands even if it has no result row, as after a draw or a loss to the computer.
    superseded_ids = {
        row.id
        for row in snapshot.games
        if (stored := stored_games.get(row.id)) and stored.outcome not in (Outcome.UNFINISHED, row.outcome)
    }
    if_newer = " WHERE excluded.modified_at > modified_at"
    result_update = (
        "DO UPDATE SET person_id = iif(person_id = '', excluded.person_id, person_id), "
        "quantity = max(quantity, excluded.quantity), "
        "question_count = min(question_count, coalesce(excluded.question_count, question_count)), "
        f"is_cleared = is_cleared AND (excluded.is_cleared OR {int(not restores_cleared)}) WHERE kind = excluded.kind"
    )
    return [
        build_insert(
            PersonRow, snapshot.people, format_update(["name", "portrait", "is_young", "modified_at"]) + if_newer
        ),
        build_insert(PreferenceRow, snapshot.preferences, format_update(PreferenceRow._fields) + if_newer),
        build_insert(ResultRow, (row for row in snapshot.results if row.id not in superseded_ids), result_update),
        build_insert(PlayerRow, snapshot.players),
        build_insert(MatchRow, snapshot.matches, format_update(MatchRow._fields) + if_newer),
        build_upsert(GameRow, _merge_games(stored_games, snapshot.games)),
        build_insert(AnalyzedGameRow, snapshot.analyzed_games),
        build_insert(MistakeRow, snapshot.mistakes),
    ]


def _merge_games(stored_rows: dict[str, GameRow], incoming_rows: list[GameRow]) -> Iterator[GameRow]:
    for incoming in incoming_rows:
        if stored := stored_rows.get(incoming.id):
            rows = merge_rows(stored, incoming, prefers_incoming=incoming.played_at > stored.played_at)
            yield from (row for row in rows if row.id == stored.id or row.id not in stored_rows)
        else:
            yield incoming

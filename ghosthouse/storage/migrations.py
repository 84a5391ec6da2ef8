"""The schema of `ghosthouse.db`. `MIGRATIONS[n]` upgrades a database from `PRAGMA user_version` n to n + 1."""

import sqlite3

from ..games.messages import NewerVersionError

APPLICATION_ID = int.from_bytes(b"GHST")

_CREATE_SCHEMA = """
CREATE TABLE people (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL CHECK (name != ''),
    portrait TEXT NOT NULL,
    is_young INTEGER NOT NULL,
    original_name TEXT NOT NULL,
    removed_at REAL,
    modified_at REAL NOT NULL
) STRICT;

CREATE TABLE preferences (
    person_id TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    modified_at REAL NOT NULL,
    PRIMARY KEY (person_id, name)
) STRICT;

CREATE TABLE results (
    id TEXT NOT NULL PRIMARY KEY,
    person_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    question_count INTEGER CHECK (question_count BETWEEN 0 AND 1000000000),
    quantity INTEGER NOT NULL CHECK (quantity BETWEEN 1 AND 1000000000),
    is_cleared INTEGER NOT NULL,
    day INTEGER NOT NULL CHECK (day BETWEEN 0 AND 3652059)
) STRICT;
CREATE INDEX results_by_person ON results (person_id);
CREATE INDEX wins_by_loser ON results (subject) WHERE kind = 'win';

CREATE TABLE players (
    key INTEGER PRIMARY KEY,
    person_id TEXT NOT NULL,
    name TEXT NOT NULL,
    level INTEGER NOT NULL CHECK (level BETWEEN 0 AND 4),
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    is_local INTEGER NOT NULL
) STRICT;

CREATE TABLE games (
    id TEXT NOT NULL PRIMARY KEY,
    original_id TEXT NOT NULL,
    match_id TEXT NOT NULL,
    left_player INTEGER NOT NULL,
    right_player INTEGER NOT NULL,
    pair_key INTEGER NOT NULL,
    outcome INTEGER NOT NULL CHECK (outcome BETWEEN 0 AND 3),
    started_at INTEGER NOT NULL,
    played_at REAL NOT NULL CHECK (played_at BETWEEN 0 AND 250000000000),
    played_on INTEGER NOT NULL CHECK (played_on BETWEEN 1 AND 3652059),
    is_counted INTEGER NOT NULL,
    is_ranked INTEGER NOT NULL,
    is_removed INTEGER NOT NULL,
    record TEXT NOT NULL,
    room_id TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_date ON games (is_removed, played_at, left_player, right_player, outcome, played_on);
CREATE INDEX games_by_pair ON games (is_removed, is_ranked, pair_key, left_player, right_player, outcome, played_on);
CREATE INDEX games_by_match ON games (match_id, original_id, outcome);

CREATE TABLE matches (
    id TEXT NOT NULL PRIMARY KEY,
    setup TEXT NOT NULL,
    left_run_start INTEGER NOT NULL,
    right_run_start INTEGER NOT NULL,
    left_last_name TEXT NOT NULL,
    right_last_name TEXT NOT NULL,
    modified_at REAL NOT NULL
) STRICT;
CREATE INDEX matches_by_date ON matches (modified_at);

CREATE TABLE analyzed_games (game_id TEXT NOT NULL PRIMARY KEY) STRICT;

CREATE TABLE mistakes (
    game_id TEXT NOT NULL,
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    move_index INTEGER NOT NULL,
    puzzle_text TEXT NOT NULL,
    played_move TEXT NOT NULL,
    solutions TEXT NOT NULL CHECK (solutions != ''),
    drawing_moves TEXT NOT NULL,
    is_won INTEGER NOT NULL,
    consequence_turns INTEGER NOT NULL,
    PRIMARY KEY (game_id, move_index)
) STRICT;

CREATE TABLE legacy_imports (signature TEXT NOT NULL PRIMARY KEY) STRICT;
"""

MIGRATIONS = (_CREATE_SCHEMA,)
VERSION = len(MIGRATIONS)


def migrate_schema(connection: sqlite3.Connection) -> None:
    """Upgrade `connection` to `VERSION`, one transaction per step.

    Raise `NewerVersionError` if its version is higher.
    """
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise NewerVersionError(version, VERSION)
    for next_version, script in enumerate(MIGRATIONS[version:], version + 1):
        pragmas = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {next_version};"
        with connection:
            connection.executescript(f"BEGIN IMMEDIATE; {script} {pragmas}")

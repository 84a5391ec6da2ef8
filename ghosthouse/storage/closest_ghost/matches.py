"""The matches in the database. A match's score is a query over its games."""

import time
from dataclasses import replace

from ...games.closest_ghost.board import Side
from ...games.closest_ghost.game import MAX_WINS, Game
from ...games.closest_ghost.match import Match
from ...games.closest_ghost.record import format_record, parse_record
from ...games.messages import InputError
from ..database import Database
from ..tables import MatchRow, Statement, build_upsert, format_select


def create_match_row(match: Match, modified_at: float) -> MatchRow:
    return MatchRow(
        id=match.id,
        setup=format_record(Game.start(replace(match.setup, score=match.carried_score)))
        .encode(errors="replace")
        .decode(),
        left_run_start=match.streak_start_score[Side.LEFT],
        right_run_start=match.streak_start_score[Side.RIGHT],
        left_last_name=match.last_names[Side.LEFT],
        right_last_name=match.last_names[Side.RIGHT],
        modified_at=modified_at,
    )


def build_match_statement(database: Database, match: Match) -> Statement:
    """Return the statement that stores `match` as the current one, even if the system time has been set back."""
    ((last_modified_at,),) = database.query("SELECT coalesce(max(modified_at), 0) FROM matches")
    return build_upsert(MatchRow, [create_match_row(match, max(time.time(), last_modified_at + 0.001))])


def load_current_match(database: Database) -> Match | None:
    return _load_first_match(database, "ORDER BY modified_at DESC LIMIT 1")


def load_match(database: Database, match_id: str) -> Match | None:
    return _load_first_match(database, "WHERE id = ?", match_id)


def _load_first_match(database: Database, clauses: str, *parameters: object) -> Match | None:
    rows = database.query(f"{format_select(MatchRow)} {clauses}", *parameters)
    if not rows:
        return None
    row = MatchRow._make(rows[0])
    try:
        setup = parse_record(row.setup).setup
    except InputError:
        return None
    sql = "SELECT outcome, count(*) FROM games WHERE match_id = ? AND original_id = '' GROUP BY outcome"
    win_counts = dict(database.query(sql, row.id))
    left, right = (min(setup.score[side] + win_counts.get(side, 0), MAX_WINS) for side in Side)
    return Match(
        setup=replace(setup, score=(left, right)),
        streak_start_score=(row.left_run_start, row.right_run_start),
        last_names=(row.left_last_name, row.right_last_name),
        id=row.id,
        carried_score=setup.score,
    )

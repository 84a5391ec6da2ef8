"""Database queries for the Recent games dialog."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ..tables import GameRow, Outcome, PlayerRow, format_select
from .archive import GameArchive

_MAX_PAIR_COUNT = 1000


class SearchTerm(NamedTuple):
    """The column values that one search word matches. A game matches if any of its columns does."""

    player_keys: Collection[int]
    outcomes: Collection[int]
    date_ordinals: Collection[int]


class PairTotals(NamedTuple):
    first_player: int
    second_player: int
    game_count: int
    first_player_wins: int
    draw_count: int


def _format_list(values: Iterable[int]) -> str:
    return f"({', '.join(str(int(value)) for value in values)})"


def _format_term(term: SearchTerm) -> str:
    columns = {
        "outcome": term.outcomes,
        "played_on": term.date_ordinals,
        "left_player": term.player_keys,
        "right_player": term.player_keys,
    }
    conditions = [f"{column} IN {_format_list(values)}" for column, values in columns.items() if values]
    return f"({' OR '.join(conditions) or 'FALSE'})"


class GameSearch:
    """Query for the games that match all of `terms`, among either the removed or the non-removed games."""

    def __init__(self, archive: GameArchive, terms: Sequence[SearchTerm] = (), is_removed: bool = False) -> None:
        self._archive = archive
        self._condition = " AND ".join([f"is_removed = {int(is_removed)}", *map(_format_term, terms)])

    def count_games(self) -> int:
        sql = f"SELECT count(*) FROM games INDEXED BY games_by_date WHERE {self._condition}"
        return int(self._archive.database.query(sql)[0][0])

    def fetch_rows(self, offset: int, limit: int) -> list[GameRow]:
        """Return a page of the games, newest first."""
        clauses = f"INDEXED BY games_by_date WHERE {self._condition} ORDER BY played_at DESC LIMIT ? OFFSET ?"
        return self._archive.query_rows(clauses, limit, offset)

    def fetch_pair_totals(self) -> list[PairTotals]:
        """Return the totals of the pairs who have met most often."""
        sql = (
            "SELECT min(left_player, right_player), max(left_player, right_player), count(*), "
            f"sum(outcome = (left_player > right_player)), sum(outcome = {int(Outcome.DRAW)}) "
            f"FROM games INDEXED BY games_by_pair WHERE is_ranked = 1 AND {self._condition} "
            f"GROUP BY pair_key ORDER BY count(*) DESC LIMIT {_MAX_PAIR_COUNT}"
        )
        return [*map(PairTotals._make, self._archive.database.query(sql))]


def fetch_players(archive: GameArchive) -> list[PlayerRow]:
    return [*map(PlayerRow._make, archive.database.query(format_select(PlayerRow)))]


def fetch_date_ordinals(archive: GameArchive) -> list[int]:
    return [ordinal for (ordinal,) in archive.database.query("SELECT DISTINCT played_on FROM games")]


def has_removed_games(archive: GameArchive) -> bool:
    return bool(archive.database.query("SELECT 1 FROM games WHERE is_removed = 1 LIMIT 1"))

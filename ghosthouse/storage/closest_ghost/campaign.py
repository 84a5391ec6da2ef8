"""Storage of each person's campaign progress, costume, own puzzles and daily puzzle."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property

from ... import log, paths
from ...games.closest_ghost.campaign.own_puzzles import Mistake, choose_door_puzzle, select_due_puzzles
from ...games.closest_ghost.campaign.progress import Campaign
from ...games.closest_ghost.coaching.puzzles import Puzzle, parse_puzzles
from ...games.closest_ghost.game import Game
from ...games.family import DEFAULT_COSTUME, EVERYONE, GUEST, Medal
from ...games.trophies import Trophy, list_trophies
from ..database import Database
from ..family import FamilyStore, Preference
from ..tables import AnalyzedGameRow, MistakeRow, Outcome, ResultKind, ResultRow, build_insert
from .archive import GameArchive
from .search import fetch_players

_IS_ANALYZABLE = f"is_removed = 0 AND outcome != {int(Outcome.UNFINISHED)} AND original_id = ''"


def get_today() -> int:
    """Return the local date as `date.toordinal`."""
    return date.today().toordinal()


class CampaignStore:
    """Reads and writes each person's campaign state. Every change emits `FamilyStore.changed`."""

    def __init__(self, database: Database, family: FamilyStore) -> None:
        self._database, self._family, self._archive = database, family, GameArchive(database)

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """All bundled puzzles by grade. The list is empty if their file is missing or damaged."""
        try:
            return parse_puzzles(paths.get_resource_path("puzzles.tsv").read_text(encoding="utf-8"))
        except (OSError, ValueError, KeyError):
            log.get_logger("storage").warning("The puzzles cannot be read", exc_info=True, extra=log.NO_SECRETS)
            return []

    def get_campaign(self, person_id: str) -> Campaign:
        return Campaign(self._family.get_progress(person_id), self.puzzles)

    def get_trophies(self, person_id: str) -> list[Trophy]:
        return list_trophies(self.get_campaign(person_id))

    def get_costume(self, person_id: str) -> str:
        """Return the selected costume, or the default if it is not earned, as after "Start again"."""
        costume = self._family.get_preference(person_id, Preference.COSTUME)
        return costume if costume and costume in self.get_campaign(person_id).earned_costumes else DEFAULT_COSTUME

    def set_costume(self, person_id: str, costume: str) -> None:
        """Select `costume`. One that is not earned is ignored."""
        if costume in self.get_campaign(person_id).earned_costumes:
            self._family.set_preference(person_id, Preference.COSTUME, costume)

    def record_attempt(self, attempt_id: str, person_id: str, puzzle: Puzzle, medal: Medal | None) -> None:
        """Record that `puzzle` was solved with `medal`, or missed if `medal` is None.

        An own puzzle earns no medal, and is offered again unless it is solved with a star.
        """
        today, results = get_today(), []
        if puzzle.is_own:
            kind = ResultKind.OWN_PUZZLE_SOLVED if medal == "star" else ResultKind.OWN_PUZZLE_MISSED
            results.append(ResultRow(f"{attempt_id}:{kind}", person_id, kind, subject=puzzle.text, day=today))
        elif medal:
            kind = ResultKind.PUZZLE_STAR if medal == "star" else ResultKind.PUZZLE_CANDY
            results.append(ResultRow(attempt_id, person_id, kind, subject=puzzle.text))
        if medal and puzzle.text == self._get_door_text(person_id, today):
            results.append(ResultRow(f"{attempt_id}:door", person_id, ResultKind.DOOR, subject=str(today)))
        self._family.record_results(results)

    # Today's door

    def is_door_solved(self, person_id: str) -> bool:
        return get_today() in self._family.get_progress(person_id).door_days

    def get_or_select_door_puzzle(self, person_id: str) -> Puzzle | None:
        """Return today's puzzle. The first call of a day selects and stores it."""
        today = get_today()
        if text := self._get_door_text(person_id, today):
            own_puzzles = (mistake.to_puzzle() for mistake in self._query_mistakes(person_id, text))
            if puzzle := next((puzzle for puzzle in (*own_puzzles, *self.puzzles) if puzzle.text == text), None):
                return puzzle
        if puzzle := choose_door_puzzle(self.get_due_puzzles(person_id), self.get_campaign(person_id), today):
            self._family.set_preference(person_id, Preference.DOOR, f"{today} {puzzle.text}")
        return puzzle

    def _get_door_text(self, person_id: str, today: int) -> str:
        day, _, text = self._family.get_preference(person_id, Preference.DOOR).partition(" ")
        return text if day == str(today) else ""

    # Own puzzles

    def count_own_puzzles(self, person_id: str) -> int:
        """Return the number of distinct positions in which `person_id` made a mistake, solved or not."""
        sql = f"SELECT count(DISTINCT puzzle_text) {self._format_mistakes_source(person_id)}"
        return int(self._database.query(sql)[0][0])

    def get_due_puzzles(self, person_id: str) -> list[Puzzle]:
        """Return the own puzzles to offer today, best first."""
        progress = self._family.get_progress(person_id)
        return select_due_puzzles(
            self._query_mistakes(person_id), progress.own_solved_days, progress.own_missed_days, get_today()
        )

    def find_unanalyzed_game(self, person_id: str) -> Game | None:
        """Return the person's newest finished game that `record_analysis` has not received."""
        keys = self._format_player_keys(person_id)
        sql = (
            f"SELECT id FROM games INDEXED BY games_by_date WHERE {_IS_ANALYZABLE} "
            f"AND (left_player IN {keys} OR right_player IN {keys}) "
            "AND id NOT IN (SELECT game_id FROM analyzed_games) ORDER BY played_at DESC LIMIT 1"
        )
        while rows := self._database.query(sql):
            if game := self._archive.load_game(rows[0][0]):
                return game
            self.record_analysis(rows[0][0], [])  # its record is invalid
        return None

    def load_unanalyzed_game(self, game_id: str) -> Game | None:
        """Return the stored game `game_id` if it is finished and `record_analysis` has not received it."""
        sql = (
            f"SELECT 1 FROM games WHERE id = ? AND {_IS_ANALYZABLE} AND id NOT IN (SELECT game_id FROM analyzed_games)"
        )
        return self._archive.load_game(game_id) if self._database.query(sql, game_id) else None

    def record_analysis(self, game_id: str, mistakes: Iterable[Mistake]) -> None:
        """Store the `mistakes` of both sides, and mark the game as analyzed, in one transaction."""
        rows = (MistakeRow(game_id, int(mistake.to_puzzle().position.mover), *mistake) for mistake in mistakes)
        self._family.record_results([], build_insert(MistakeRow, rows), build_insert(AnalyzedGameRow, [(game_id,)]))

    def _query_mistakes(self, person_id: str, puzzle_text: str | None = None) -> list[Mistake]:
        """Return the mistakes of `person_id`, one per position, newest game first.

        If `puzzle_text` is given, return only the mistake in that position.
        """
        sql = (
            f"SELECT {', '.join(Mistake._fields)}, max(played_at) {self._format_mistakes_source(person_id)} "
            "AND puzzle_text = coalesce(?, puzzle_text) GROUP BY puzzle_text "
            "ORDER BY max(played_at) DESC, move_index DESC"
        )
        return [Mistake._make(row[:-1]) for row in self._database.query(sql, puzzle_text)]

    def _format_mistakes_source(self, person_id: str) -> str:
        return (
            "FROM mistakes CROSS JOIN games ON games.id = game_id WHERE is_removed = 0 "
            f"AND iif(side, right_player, left_player) IN {self._format_player_keys(person_id)}"
        )

    def _format_player_keys(self, person_id: str) -> str:
        """Return an SQL list of the player keys that resolve to `person_id`.

        Local players that resolve to no person belong to `EVERYONE`.
        """
        keys = []
        for player in fetch_players(self._archive):
            if not player.level and player.person_id != GUEST and (player.is_local or player.person_id):
                person = self._family.resolve_saved_player(player.person_id, player.name)
                if (person.id if person else player.person_id or EVERYONE) == person_id:
                    keys.append(str(int(player.key)))
        return f"({', '.join(keys)})"

"""The running game and the current match. This module assigns game ids and commits results."""

import time
from collections.abc import Callable
from dataclasses import replace

from ...games.closest_ghost.campaign.rooms import RoomOutcome, get_room_outcome
from ...games.closest_ghost.game import Game, GameIdentity, Setup
from ...games.closest_ghost.match import Match
from ...games.person_ids import EVERYONE
from ..database import Database
from ..family import FamilyStore
from ..ids import create_id
from ..saver import Saver
from ..store import Store
from ..tables import ResultKind, ResultRow
from .archive import GameArchive
from .matches import build_match_statement, load_current_match, load_match
from .running_file import RUNNING_FILE, format_running_game, has_line_count, parse_running_game

UNVERIFIED_COPY_FILE = "closest-ghost-first-release.ghost"


def create_game(setup: Setup, match_id: str = "", room_id: str = "") -> Game:
    """Return a new game whose result will count."""
    identity = GameIdentity(id=create_id(), match_id=match_id, started_at=int(time.time()), room_id=room_id)
    return replace(Game.start(setup), identity=identity)


class GameSaves:
    def __init__(
        self,
        store: Store,
        saver: Saver,
        database: Database,
        family: FamilyStore,
        find_original_id: Callable[[str], str],
    ) -> None:
        """Load the running game and the current match.

        `find_original_id` maps the text of a running game without an id to the game of which it is a variation.
        """
        self._store, self._saver, self._database, self._family = store, saver, database, family
        self.archive = GameArchive(database)
        self._cached_original: tuple[str, Game | None] = ("", None)
        self._running_file = saver.register(RUNNING_FILE, lambda: format_running_game(self.game))
        stored_match = load_current_match(self._database)
        self.match: Match = stored_match or Match(id=create_id())
        game, text = self._store.load(RUNNING_FILE, lambda text: (parse_running_game(text), text)) or (None, "")
        if game is None:
            self.game: Game = create_game(Setup(), self.match.id if self.match.setup == Setup() else "")
        elif game.identity.id:
            self.game = self._with_committed_result(game)
            if not stored_match and game.identity.match_id:
                self.match = Match.start(game.identity.match_id, game.setup)
        else:
            self._load_legacy_game(game, text, find_original_id(text), has_match=stored_match is not None)

    @property
    def original(self) -> Game | None:
        """The finished game of which the running game is a variation."""
        original_id = self.game.identity.original_id
        if self._cached_original[0] != original_id:
            original = self.archive.load_game(self.archive.find_root_id(original_id)) if original_id else None
            self._cached_original = original_id, original if original and original.is_over else None
        return self._cached_original[1]

    def save(self, game: Game) -> bool:
        """Make `game` the running game, committing its result first. Return whether that is a new, counted result."""
        self.game = game
        is_new_result = game.is_over and not self.archive.is_finished(game.identity.id) and self._commit_result(game)
        self._running_file.save_now()
        return is_new_result

    def prepare_game_switch(self, game: Game) -> Game:
        """Archive the running game, and return `game` with the identity that it needs as the running game.

        An earlier or different version of a finished game becomes a variation. An unfinished game resumes its match.
        """
        self.archive.add_game(self.game)
        game = replace(game, identity=self._resolve_identity(game))
        identity = game.identity
        if self.archive.is_finished(identity.id):
            if game != self.archive.load_game(identity.id):
                return replace(game, identity=identity._replace(id=create_id(), original_id=identity.id))
        elif not (game.is_over or identity.original_id) and (match := self.find_match(identity.match_id)):
            if match.is_won:
                return replace(game, identity=identity._replace(match_id=""))
            self.save_match(match)
            return replace(game, setup=replace(game.setup, score=match.setup.score))
        return game

    def begin_game(self, setup: Setup, room_id: str = "") -> Game:
        """Return a new game in the current match, or in a new one if `setup` has other players or another score."""
        self.archive.add_game(self.game)
        self.save_match(self.match.with_setup(setup) if self.match.is_continued_by(setup) else self.create_match(setup))
        return create_game(setup, self.match.id, room_id)

    def create_match(self, setup: Setup) -> Match:
        return replace(self.match.with_setup(setup), id=create_id(), carried_score=setup.score)

    def find_match(self, match_id: str) -> Match | None:
        return self.match if match_id == self.match.id else load_match(self._database, match_id)

    def reload_match(self) -> None:
        self.match = load_current_match(self._database) or self.match

    def save_match(self, match: Match) -> None:
        """Store `match` as the current match."""
        self.match = match
        if match != load_current_match(self._database):
            self._database.write(build_match_statement(self._database, match))

    def find_last_game(self, person_id: str) -> Game | None:
        """Return the game that the home page offers `person_id` to continue or to rematch, or None.

        Opening an archived finished game does not change the result.
        """
        game, identity = self.game, self.game.identity
        has_members = any(map(self._family.has_member, game.setup.people))
        is_relevant = person_id == EVERYONE or person_id in game.setup.people or not has_members
        is_in_progress = is_relevant and not game.is_over and game != Game.start(Setup())
        if is_in_progress and not identity.original_id:
            return game
        row = self.archive.find_last_row(person_id)
        last_game = None if row is None else game if row.id == identity.id else self.archive.load_game(row.id)
        if last_game and not last_game.is_over:
            return last_game
        return (
            game if is_in_progress or (is_relevant and game.is_over and self.match.contains_game(game)) else last_game
        )

    def _commit_result(self, game: Game) -> bool:
        """Commit the game, its results and its match in one transaction."""
        statements = [*self.archive.build_statements(game)]
        is_first_result = not game.identity.original_id
        if is_first_result and game.identity.match_id == self.match.id:
            statements.append(build_match_statement(self._database, self.match.with_game_result(game)))
        is_counted = is_first_result and game.identity.is_counted
        self._family.record_results(self._create_results(game) if is_counted else [], *statements)
        self.reload_match()
        return is_counted

    def _create_results(self, game: Game) -> list[ResultRow]:
        from ...games.closest_ghost.coaching.ladder import get_passed_level

        game_id, people, winner = game.identity.id, game.setup.people, game.winner
        if outcome := get_room_outcome(game):
            kind = {
                RoomOutcome.PASSED: ResultKind.ROOM_DRAW if winner is None else ResultKind.ROOM_WIN,
                RoomOutcome.PASSED_WITH_HEAD_START: ResultKind.ROOM_HEAD_START_PASS,
                RoomOutcome.FAILED: ResultKind.ROOM_LOSS,
            }[outcome]
            return [ResultRow(game_id, people[game.setup.human_sides[0]], kind, subject=game.identity.room_id)]
        if level := get_passed_level(game):
            kind = ResultKind.LADDER_DRAW if winner is None else ResultKind.LADDER_WIN
            return [ResultRow(game_id, people[game.setup.human_sides[0]], kind, subject=str(level))]
        if winner is not None and len(set(people)) == len(people) and all(map(self._family.has_member, people)):
            return [ResultRow(game_id, people[winner], ResultKind.WIN, subject=people[winner.opponent])]
        return []

    def _with_committed_result(self, game: Game) -> Game:
        """Return the stored finished version of `game` if there is one, otherwise `game`.

        They differ if the process was killed between committing the result and writing the file.
        """
        if not game.is_over and self.archive.is_finished(game.identity.id):
            return replace(self.archive.load_game(game.identity.id) or game, identity=game.identity)
        return game

    def _resolve_identity(self, game: Game) -> GameIdentity:
        """Return the identity of `game`: that of the running or stored game with its id, or else a new one.

        An imported record is counted only if it is unfinished and all its human players are family members.
        """
        game_id = game.identity.id or self.archive.derive_game_id(game)
        if game_id == self.game.identity.id:
            return self.game.identity
        if stored := self.archive.load_game(game_id):
            return stored.identity
        is_counted = game.identity.is_counted and not game.is_over and self._is_played_by_members(game.setup)
        return game.identity._replace(id=game_id, match_id="", is_counted=is_counted)

    def _is_played_by_members(self, setup: Setup) -> bool:
        return all(self._family.has_member(setup.people[side]) for side in setup.human_sides)

    def _load_legacy_game(self, game: Game, text: str, original_id: str, has_match: bool) -> None:
        """Load a running game of release 1.2.0 or earlier, which has no id."""
        if not (has_line_count(text) or game.moves or game.undone):
            self._saver.write(UNVERIFIED_COPY_FILE, text)  # the first release's file cannot show a truncation
        game_id = self.archive.derive_game_id(game)
        if original_id or not game.moves:
            game_id = create_id()
        game = self._with_committed_result(replace(game, identity=GameIdentity(id=game_id, original_id=original_id)))
        if game.is_over:  # the old counters and match score include it
            self.archive.add_game(game)
        if not has_match:  # the first release stored none
            self.save_match(Match.start(game_id, replace(game.setup, score=game.score)))
        is_in_match = self.match.can_include(game) and (game.score == self.match.setup.score or bool(original_id))
        identity = game.identity._replace(
            match_id=self.match.id if is_in_match else "",
            is_counted=is_in_match or self._is_played_by_members(game.setup),
        )
        self.game = replace(game, identity=identity)

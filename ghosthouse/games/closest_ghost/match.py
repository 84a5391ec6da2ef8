"""A match: a series of games between two players, with one setup and a score."""

from dataclasses import dataclass, field, replace

from ..names import make_case_insensitive_key, sanitize_name
from ..person_ids import GUEST
from .board import Side
from .game import MAX_HEAD_START, Game, Setup

HEAD_START_STREAK_LENGTH = 3  # consecutive wins after which a head start is proposed


@dataclass(frozen=True, slots=True)
class Match:
    setup: Setup = field(default_factory=Setup)  # `setup.score` includes every finished game
    streak_start_score: tuple[int, int] = (0, 0)  # score before the current win streak
    last_names: tuple[str, str] = ("", "")  # last human name on each side, retained while a computer plays
    id: str = ""
    carried_score: tuple[int, int] = (0, 0)  # the part of the score that was won before the match had this id

    @classmethod
    def start(cls, match_id: str, setup: Setup) -> "Match":
        return cls(setup=setup, id=match_id, carried_score=setup.score)

    @property
    def is_won(self) -> bool:
        return 0 < self.setup.first_to <= max(self.setup.score)

    def contains_game(self, game: Game) -> bool:
        """Return whether `game` is the match's current or latest game. Imported and earlier games return False."""
        return game.identity.match_id == self.id and self.can_include(game) and game.score == self.setup.score

    def is_continued_by(self, setup: Setup) -> bool:
        """Return whether `setup` has the same players on the same sides, and the present score."""
        return _has_same_players(setup, self.setup) and setup.score == self.setup.score

    def with_game_result(self, game: Game) -> "Match":
        """Return the match with the finished `game` scored. Games not started at the current score are ignored."""
        if not self.can_include(game) or game.setup.score != self.setup.score:
            return self
        return replace(
            self, setup=replace(self.setup, score=game.score), streak_start_score=self._get_streak_start_score(game)
        )

    def with_setup(self, setup: Setup) -> "Match":
        """Return the match with `setup`. A changed score, head start or level resets the win streak."""
        previous_setup = self.setup
        is_streak_continued = (setup.score, setup.head_start, setup.levels) == (
            previous_setup.score,
            previous_setup.head_start,
            previous_setup.levels,
        )
        left, right = (
            _get_person_name(setup, side) or _get_person_name(previous_setup, side) or self.last_names[side]
            for side in Side
        )
        return replace(
            self,
            setup=setup,
            streak_start_score=self.streak_start_score if is_streak_continued else setup.score,
            last_names=(left, right),
        )

    def get_score_for(self, setup: Setup) -> tuple[int, int] | None:
        """Return the score in the side order of `setup`, or None if its players are not this match's."""
        if _has_same_players(setup, self.setup):
            return self.setup.score
        swapped = Setup(names=setup.names[::-1], levels=setup.levels[::-1], people=setup.people[::-1])
        return self.setup.score[::-1] if _has_same_players(swapped, self.setup) else None

    def count_win_streak(self, game: Game) -> int:
        """Return the length of the win streak of `game`'s winner, or 0 if it has no winner or is not in the match."""
        if game.winner is None or not self.contains_game(game):
            return 0
        return game.score[game.winner] - self._get_streak_start_score(game)[game.winner]

    def propose_head_start(self, game: Game) -> tuple[int, int] | None:
        """Return the head start shifted one candy toward the loser after every third consecutive win, else None.

        A computer is never given a head start.
        """
        winner, candies, streak_length = game.winner, list(game.setup.head_start), self.count_win_streak(game)
        if winner is None or streak_length <= 0 or streak_length % HEAD_START_STREAK_LENGTH:
            return None
        if candies[winner]:
            candies[winner] -= 1
        elif candies[winner.opponent] < MAX_HEAD_START and game.setup.is_human(winner.opponent):
            candies[winner.opponent] += 1
        else:
            return None
        return candies[Side.LEFT], candies[Side.RIGHT]

    def can_include(self, game: Game) -> bool:
        """Return whether `game` has this match's players and starts at its opening, unlike a puzzle."""
        return _has_same_players(game.setup, self.setup) and game.positions[0] == game.setup.opening

    def _get_streak_start_score(self, game: Game) -> tuple[int, int]:
        loser = None if game.winner is None else game.winner.opponent
        return (
            self.streak_start_score
            if loser is not None and game.score[loser] == self.streak_start_score[loser]
            else game.setup.score
        )


def _get_person_name(setup: Setup, side: Side) -> str:
    return setup.names[side] if setup.is_human(side) and setup.people[side] != GUEST else ""


def _has_same_players(first_setup: Setup, second_setup: Setup) -> bool:
    """Return whether both setups have the same players, compared by id, or by name if an id is missing."""

    def is_same_player(side: Side) -> bool:
        ids = {first_setup.people[side], second_setup.people[side]}
        if ids.isdisjoint(("", GUEST)):
            return len(ids) == 1
        return (
            len({make_case_insensitive_key(sanitize_name(setup.names[side])) for setup in (first_setup, second_setup)})
            == 1
        )

    return first_setup.levels == second_setup.levels and all(map(is_same_player, Side))

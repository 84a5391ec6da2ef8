"""The players of an evening, their points and the rotation of roles."""

import math
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from ..family import Person
from ..messages import TranslatableMessage
from . import commands
from .durations import DEFAULT_DURATION_SECONDS
from .house import House
from .verdict import RoundResult
from .view import MAX_GHOSTS, Player, Role, Tally, filter_by_role

MIN_PLAYERS = 2
MAX_PLAYERS = 30
MAX_POINTS = 999
MAX_DEFAULT_ROUNDS = 6


def _create_players(player_count: int) -> tuple[Player, ...]:
    hunter_count = max(player_count - MAX_GHOSTS, 1)
    return tuple(Player(number, hunting=number <= hunter_count) for number in range(1, player_count + 1))


_DEFAULT_PLAYERS = _create_players(MAX_GHOSTS + 1)


def assign_namesake_numbers(players: tuple[Player, ...]) -> tuple[Player, ...]:
    """Return `players` with `namesake` set: players who share a name are numbered from 1 in joining order."""
    name_counts = Counter(player.name.casefold() for player in players)

    def get_namesake_number(player: Player) -> int:
        name = player.name.casefold()
        earlier_matches = (other.number <= player.number for other in players if other.name.casefold() == name)
        return sum(earlier_matches) if name and name_counts[name] > 1 else 0

    return tuple(player._replace(namesake=get_namesake_number(player)) for player in players)


def refresh_players(players: tuple[Player, ...], find_person: Callable[[str], Person | None]) -> tuple[Player, ...]:
    """Return `players` updated from `find_person`. A player whose person is not found is unchanged."""
    return tuple(
        _with_person(player, person) if (person := find_person(player.person)) else player for player in players
    )


def _with_person(player: Player, person: Person) -> Player:
    return player._replace(name=person.name, person=person.id, portrait=person.sprite, young=person.young)


def _with_result(player: Player, result: RoundResult, round_number: int, hunt_seconds: int) -> Player:
    points, tally = result.get_points(player), player.tally
    if player.role is Role.GHOST:
        is_spirit, has_won = player.number == result.spirit, points > 0
        tally = tally._replace(
            ghost_rounds=tally.ghost_rounds + 1,
            good_ghost_wins=tally.good_ghost_wins + (has_won and not is_spirit),
            spirit_wins=tally.spirit_wins + (has_won and is_spirit),
        )
    elif points:
        best_seconds = min(filter(None, (tally.best_hunt_seconds, hunt_seconds)), default=0)
        tally = tally._replace(hunts_won=tally.hunts_won + 1, best_hunt_seconds=best_seconds)
    return player._replace(
        points=player.points + points,
        hunts=player.hunts + player.hunting,
        last_hunt=round_number if player.hunting else player.last_hunt,
        tally=tally,
    )


def _is_unused_seat(player: Player) -> bool:
    return not (player.name or player.points or player.hunts)


class Evening(NamedTuple):
    house: House
    players: tuple[Player, ...] = _DEFAULT_PLAYERS
    seconds: int = DEFAULT_DURATION_SECONDS
    at_table: bool = False  # manual dealing; False for automatic dealing
    two_screens: bool = False
    rounds: int = 0  # count of scored rounds
    departed: tuple[Player, ...] = ()  # removed players, oldest first
    counted: bool = False  # whether the headcount is confirmed
    briefed: bool = False  # whether the rules briefing was shown
    notebook_open: bool = False
    ended: bool = False  # whether the champions were announced
    id: str = ""  # the key of its result
    uses_card: bool = False  # whether rounds are played with the published card and dimes
    selected_round_count: int = 0  # 0 selects the default of `round_count`
    hunter_wins: int = 0
    spirit_wins: int = 0
    scored_round_id: str = ""  # id of the last scored round

    @property
    def ghost_count(self) -> int:
        return len(filter_by_role(self.players, Role.GHOST))

    @property
    def hunters(self) -> tuple[Player, ...]:
        return filter_by_role(self.players, Role.HUNTER)

    @property
    def headcount(self) -> int:
        return len(self.hunters) + self.ghost_count

    @property
    def round_count(self) -> int:
        """The planned number of rounds: by default until everyone has hunted, but at most `MAX_DEFAULT_ROUNDS`."""
        waiting_count = sum(not (player.hunts or player.resting) for player in self.players)
        default_count = min(self.rounds + math.ceil(waiting_count / max(len(self.hunters), 1)), MAX_DEFAULT_ROUNDS)
        return max(self.selected_round_count or default_count, self.rounds)

    @property
    def is_complete(self) -> bool:
        return self.rounds >= self.round_count

    @property
    def has_score(self) -> bool:
        return bool(self.rounds or self.hunter_wins or self.spirit_wins or self.champions)

    @property
    def needs_headcount(self) -> bool:
        return not (self.counted or self.rounds) and self.players == _DEFAULT_PLAYERS

    @property
    def unused_seats(self) -> tuple[Player, ...]:
        """The unnamed, unused seats, or () unless at least `MIN_PLAYERS` active players have names."""
        active_players = [player for player in self.players if not player.resting]
        unnamed = tuple(player for player in active_players if _is_unused_seat(player))
        return unnamed if sum(bool(player.name) for player in active_players) >= MIN_PLAYERS else ()

    @property
    def champions(self) -> tuple[Player, ...]:
        max_points = max(player.points for player in self.players)
        return tuple(player for player in self.players if player.points == max_points > 0)

    def get_start_error(self) -> TranslatableMessage | None:
        """Return the reason why these players cannot start a round, or None."""
        if not self.hunters:
            return TranslatableMessage("BooGather", "Somebody must hunt.")
        if not self.ghost_count:
            return TranslatableMessage("BooGather", "Somebody must be a ghost.")
        if self.ghost_count > MAX_GHOSTS:
            return TranslatableMessage("BooGather", "Five ghosts at most. The others hunt together.")
        return None

    def apply_command(self, command: commands.EveningCommand) -> "Evening":
        match command:
            case commands.SetHeadcount(player_count):
                return self._with_player_count(player_count)
            case commands.RemoveUnnamedPlayers():
                return self._with_players(
                    tuple(player for player in self.players if player not in self.unused_seats)
                )._with_valid_roles()
            case commands.RestoreRemovedPlayer() if self.departed and len(self.players) < MAX_PLAYERS:
                return self._replace(departed=self.departed[:-1])._with_restored_player(self.departed[-1])
            case commands.SetPoints(seat, points):
                return self._with_player_changes(seat, points=min(max(points, 0), MAX_POINTS))
            case commands.AddPlayer():
                return self.with_new_player()
            case commands.RemovePlayer(seat):
                return self.without_player(seat)
            case commands.TogglePerson(person, requested_seat):
                return self._with_person_toggled(person, requested_seat)
            case commands.SetRole(seat, Role.RESTING):
                return self._with_player_changes(seat, resting=True, hunting=False)._with_valid_roles()
            case commands.SetRole(seat, role):
                return self.with_role(seat, role is Role.HUNTER)
            case commands.SetDuration(seconds):
                return self._replace(seconds=seconds)
            case commands.SetRoundCount(round_count):
                return self._replace(selected_round_count=round_count)
            case commands.SetDealing(at_table):
                return self._replace(at_table=at_table, uses_card=False)
            case commands.SetUsesCard(uses_card):
                return self._replace(uses_card=uses_card, two_screens=self.two_screens and not uses_card)
            case commands.SetTwoScreens(two_screens):
                return self._replace(two_screens=two_screens)
            case commands.SetHouse(house):
                return self._replace(house=house)
        return self

    def with_new_player(self) -> "Evening":
        return (
            self._with_players((*self.players, self._prepare_joining_player(Player(0))))
            if len(self.players) < MAX_PLAYERS
            else self
        )

    def without_player(self, seat: int) -> "Evening":
        """Return a copy without the player at `seat`. A player with a name or points is appended to `departed`."""
        if len(self.players) <= MIN_PLAYERS:
            return self
        removed_player = self.players[seat]
        departed = (
            (*self.departed, removed_player)[-MAX_PLAYERS:]
            if removed_player.name or removed_player.points
            else self.departed
        )
        return (
            self._replace(departed=departed)
            ._with_players(self.players[:seat] + self.players[seat + 1 :])
            ._with_valid_roles()
        )

    def with_refreshed_people(self, find_person: Callable[[str], Person | None]) -> "Evening":
        players, departed = refresh_players(self.players, find_person), refresh_players(self.departed, find_person)
        return self._replace(players=assign_namesake_numbers(players), departed=departed)

    def with_role(self, seat: int, hunting: bool) -> "Evening":
        return self._with_player_changes(seat, hunting=hunting, resting=False)

    def with_round_scored(self, result: RoundResult, hunt_seconds: int = 0, round_id: str = "") -> "Evening":
        """Return a copy with `result` added to the points and tallies, and the roles rotated.

        `hunt_seconds` is 0 if unknown. The evening is unchanged if `round_id` is that of the last scored round.
        """
        if round_id and round_id == self.scored_round_id:
            return self
        evening = self._replace(
            hunter_wins=self.hunter_wins + result.hunters_won,
            spirit_wins=self.spirit_wins + (not result.hunters_won),
            scored_round_id=round_id,
        )
        if result.spirit is None:
            return evening
        players = tuple(_with_result(player, result, self.rounds + 1, hunt_seconds) for player in self.players)
        return evening._replace(players=players, rounds=self.rounds + 1).with_rotated_roles()

    def with_rotated_roles(self) -> "Evening":
        """Return a copy whose hunters are the players with the fewest hunts, with ties broken by the oldest last
        hunt, then by seat order starting after the current hunters.
        """
        active_players = [player for player in self.players if not player.resting]
        hunter_count = min(max(len(self.hunters), len(active_players) - MAX_GHOSTS, 1), len(active_players) - 1)
        # The seat after a run of hunters. Index -1 wraps, because the seats form a ring.
        start_seat = next(
            (seat for seat, player in enumerate(active_players) if active_players[seat - 1].hunting > player.hunting), 0
        )
        candidates = active_players[start_seat:] + active_players[:start_seat]
        hunters = sorted(candidates, key=lambda player: (player.hunts, player.last_hunt, not player.hunting))[
            :hunter_count
        ]
        return self._replace(players=tuple(player._replace(hunting=player in hunters) for player in self.players))

    def with_scores_reset(self, evening_id: str) -> "Evening":
        """Return a new evening with the same players, house and way to play, and the default time and round count."""
        return Evening(
            house=self.house,
            at_table=self.at_table,
            two_screens=self.two_screens,
            notebook_open=self.notebook_open,
            uses_card=self.uses_card,
            id=evening_id,
        )._with_players(
            tuple(player._replace(points=0, hunts=0, last_hunt=0, tally=Tally()) for player in self.players)
        )

    def _with_player_count(self, player_count: int) -> "Evening":
        """Return a copy resized to `player_count`. Unnamed seats are removed first; named players can be restored."""
        evening = self
        while len(evening.players) < min(player_count, MAX_PLAYERS):
            evening = evening.with_new_player()
        while len(evening.players) > max(player_count, MIN_PLAYERS):
            players = evening.players
            evening = evening.without_player(
                max(
                    range(len(players)), key=lambda seat: (_is_unused_seat(players[seat]), not players[seat].name, seat)
                )
            )
        if evening.rounds or len(evening.players) == len(self.players):
            return evening._replace(counted=True)
        # Before the first round, use the minimum number of hunters that MAX_GHOSTS allows.
        active_players = sorted(
            (player for player in evening.players if not player.resting), key=lambda player: not player.hunting
        )
        hunters = active_players[: max(len(active_players) - MAX_GHOSTS, 1)]
        return evening._with_players(tuple(player._replace(hunting=player in hunters) for player in evening.players))

    def _with_person_toggled(self, person: Person, requested_seat: int | None) -> "Evening":
        evening = self._replace(players=_create_players(MIN_PLAYERS)) if self.needs_headcount else self
        players = evening.players
        for seat, player in enumerate(players):
            if player.person == person.id and len(players) > MIN_PLAYERS:
                return evening.without_player(seat)
            if player.person == person.id:
                return evening._with_player_changes(seat, name="", person="", portrait="", young=False)
        if len(players) < MAX_PLAYERS:
            for removed_player in evening.departed:
                if removed_player.person == person.id and removed_player.points:
                    others = tuple(other for other in evening.departed if other is not removed_player)
                    return evening._replace(departed=others)._with_restored_player(_with_person(removed_player, person))
        if all(player.name for player in players):
            evening = evening.with_new_player()
        unnamed = [seat for seat, player in enumerate(evening.players) if not player.name]
        if not unnamed:
            return self
        target_seat = requested_seat if requested_seat is not None and requested_seat in unnamed else unnamed[0]
        departed = tuple(other for other in evening.departed if other.person != person.id)
        return evening._replace(departed=departed)._with_player_changes(
            target_seat, **_with_person(evening.players[target_seat], person)._asdict()
        )

    def _with_player_changes(self, seat: int, **changes: Any) -> "Evening":
        players = list(self.players)
        players[seat] = players[seat]._replace(**changes)
        return self._with_players(tuple(players))

    def _prepare_joining_player(self, player: Player) -> Player:
        """Return `player` with an unused number, and as a hunter if there are already `MAX_GHOSTS` ghosts."""
        unused_numbers = set(range(1, MAX_PLAYERS + 1)) - {other.number for other in self.players}
        hunting = player.hunting or (not player.resting and self.ghost_count >= MAX_GHOSTS)
        return player._replace(
            number=player.number if player.number in unused_numbers else min(unused_numbers), hunting=hunting
        )

    def _with_restored_player(self, player: Player) -> "Evening":
        """Return a copy with `player` back in their seat. A restored hunter replaces the substitute hunter."""
        players = self.players
        if player.hunting and len(self.hunters) == 1 and self.ghost_count < MAX_GHOSTS:
            players = tuple(other._replace(hunting=False) for other in players)
        player = self._prepare_joining_player(player)
        seat = sum(other.number < player.number for other in players)
        return self._with_players((*players[:seat], player, *players[seat:]))

    def _with_players(self, players: tuple[Player, ...]) -> "Evening":
        return self._replace(players=assign_namesake_numbers(players), counted=True)

    def _with_valid_roles(self) -> "Evening":
        """Return the evening with its roles rotated if they cannot start a round, such as after the only hunter
        left.
        """
        return self.with_rotated_roles() if self.get_start_error() else self

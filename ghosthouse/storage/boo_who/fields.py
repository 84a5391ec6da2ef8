"""Serialized structures shared by the Boo Who? saves. None holds a secret."""

from typing import Annotated, Self

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import astuple

from ...games.boo_who.durations import MAX_DURATION_SECONDS
from ...games.boo_who.evening import MAX_PLAYERS, MIN_PLAYERS, Evening, assign_namesake_numbers
from ...games.boo_who.house import House
from ...games.boo_who.house.parser import parse_saved_house
from ...games.boo_who.house.serializer import format_house
from ...games.boo_who.view import Player, Tally
from ...games.family import MAX_NAME_LENGTH
from ...games.names import sanitize_name
from ...games.person_ids import ID_PATTERN
from .built_in import load_built_in_house

Count = Annotated[int, Meta(ge=0, le=10**9)]
OptionalId = Annotated[str, Meta(pattern=rf"\A({ID_PATTERN})?\Z")]
DurationSeconds = Annotated[int, Meta(ge=1, le=MAX_DURATION_SECONDS)]
RemainingSeconds = Annotated[float, Meta(ge=0, le=MAX_DURATION_SECONDS)]


class _TallyFields(Struct):
    """Serialized form of `Tally`, with the same field order."""

    hunts_won: Count = 0
    best_hunt_seconds: Count = 0
    ghost_rounds: Count = 0
    good_ghost_wins: Count = 0
    spirit_wins: Count = 0


class PlayerFields(Struct, kw_only=True):
    """A saved player. Each field name must also be a field of `Player`."""

    number: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]
    name: str
    hunting: bool
    points: Count
    hunts: Count
    last_hunt: Count
    resting: bool = False
    person: Annotated[str, Meta(max_length=16)] = ""
    tally: _TallyFields | UnsetType = UNSET  # omitted while empty, as in a solo hunt

    @classmethod
    def from_player(cls, player: Player) -> "PlayerFields":
        return cls(
            number=player.number,
            name=player.name,
            hunting=player.hunting,
            points=player.points,
            hunts=player.hunts,
            last_hunt=player.last_hunt,
            resting=player.resting,
            person=player.person,
            tally=_TallyFields(*player.tally) if any(player.tally) else UNSET,
        )

    def to_player(self) -> Player:
        return Player(
            name=sanitize_name(self.name)[:MAX_NAME_LENGTH],
            number=self.number,
            hunting=self.hunting,
            points=self.points,
            hunts=self.hunts,
            last_hunt=self.last_hunt,
            resting=self.resting,
            person=self.person,
            tally=Tally() if self.tally is UNSET else Tally(*astuple(self.tally)),
        )


class EveningFields(Struct, kw_only=True):
    house: str | None
    players: list[PlayerFields]
    seconds: DurationSeconds
    at_table: bool
    two_screens: bool
    rounds: Count
    departed: list[PlayerFields] = []
    counted: bool = False
    briefed: bool = False
    notebook_open: bool = False
    ended: bool = False
    id: OptionalId = ""
    uses_card: bool = False
    selected_round_count: Count = 0
    hunter_wins: Count = 0
    spirit_wins: Count = 0
    scored_round_id: OptionalId = ""

    def to_evening(self, default_id: str) -> Evening:
        """Convert the fields to an `Evening`, using `default_id` if the format has no id.

        Raise `ValueError` if the players or the house are invalid.
        """
        return Evening(
            id=self.id or default_id,
            house=deserialize_house(self.house),
            players=parse_players(self.players),
            departed=tuple(player.to_player() for player in self.departed),
            seconds=self.seconds,
            at_table=self.at_table,
            two_screens=self.two_screens,
            rounds=self.rounds,
            counted=self.counted,
            briefed=self.briefed,
            notebook_open=self.notebook_open,
            ended=self.ended,
            uses_card=self.uses_card,
            selected_round_count=self.selected_round_count,
            hunter_wins=self.hunter_wins,
            spirit_wins=self.spirit_wins,
            scored_round_id=self.scored_round_id,
        )

    @classmethod
    def from_evening(cls, evening: Evening) -> Self:
        return cls(
            id=evening.id,
            house=serialize_house(evening.house),
            players=[*map(PlayerFields.from_player, evening.players)],
            departed=[*map(PlayerFields.from_player, evening.departed)],
            seconds=evening.seconds,
            at_table=evening.at_table,
            two_screens=evening.two_screens,
            rounds=evening.rounds,
            counted=evening.counted,
            briefed=evening.briefed,
            notebook_open=evening.notebook_open,
            ended=evening.ended,
            uses_card=evening.uses_card,
            selected_round_count=evening.selected_round_count,
            hunter_wins=evening.hunter_wins,
            spirit_wins=evening.spirit_wins,
            scored_round_id=evening.scored_round_id,
        )


def parse_players(saved_players: list[PlayerFields]) -> tuple[Player, ...]:
    if not len({player.number for player in saved_players}) == len(saved_players) >= MIN_PLAYERS:
        raise ValueError("too few players, or a duplicate player number")
    return assign_namesake_numbers(tuple(player.to_player() for player in saved_players))


def serialize_house(house: House) -> str | None:
    return None if house == load_built_in_house() else format_house(house)


def deserialize_house(text: str | None) -> House:
    return load_built_in_house() if text is None else parse_saved_house(text)

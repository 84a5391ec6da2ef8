"""Save format of a hosted evening and its current round."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from ...games.boo_who.deal import Deal
from ...games.boo_who.evening import Evening
from ...games.boo_who.questions import Entries
from ...games.boo_who.round import Round
from ...games.boo_who.verdict import RoundResult
from ...games.boo_who.view import MAX_SCRATCHES, Mark, Notes, PublicView, Role, Step, filter_by_role
from ...games.messages import InputError, NewerVersionError
from .. import versioned
from ..ids import derive_id
from .deal_codec import decode_deal, encode_deal
from .fields import (
    Count,
    EveningFields,
    OptionalId,
    PlayerFields,
    RemainingSeconds,
    deserialize_house,
    parse_players,
    serialize_house,
)
from .save_summary import EVENING_FILE as EVENING_FILE

VERSION = 4  # fields that older versions lack have defaults


class ResultFields(Struct):
    hunters_won: bool
    spirit: Count | None


class RoundFields(Struct, kw_only=True):
    step: Step
    remaining_seconds: RemainingSeconds = msgspec.field(name="left")
    timed_out: bool
    house: str | None
    years: tuple[Annotated[int, Meta(ge=1000, le=9999)], ...]
    players: list[PlayerFields]
    encoded_deal: str = msgspec.field(name="sealed")
    marks: tuple[tuple[Mark, ...], ...]
    choice: tuple[Count | None, ...]
    coins: Count
    scratches: Annotated[int, Meta(ge=0, le=MAX_SCRATCHES)]
    asker: Count
    entries: Entries = ()
    # The following are omitted while empty, as in a solo hunt.
    id: OptionalId | UnsetType = UNSET
    uses_card: bool | UnsetType = UNSET
    reported_result: ResultFields | UnsetType = UNSET

    @classmethod
    def from_round(cls, game_round: Round, remaining_seconds: float) -> "RoundFields":
        view = game_round.view
        return cls(
            step=view.step,
            remaining_seconds=remaining_seconds,
            timed_out=view.timed_out,
            house=serialize_house(view.house),
            years=view.years,
            players=[PlayerFields.from_player(player) for player in view.hunters + view.ghosts],
            encoded_deal="" if view.uses_card else encode_deal(game_round.deal),
            marks=view.notes.marks,
            choice=view.notes.choice,
            coins=view.notes.coins,
            scratches=view.notes.scratches,
            asker=view.notes.asker,
            entries=view.notes.entries,
            id=game_round.id or UNSET,
            uses_card=view.uses_card or UNSET,
            reported_result=ResultFields(*game_round.reported_result) if game_round.reported_result else UNSET,
        )

    def to_round(self, default_id: str = "") -> Round:
        players = parse_players(self.players)
        hunters, ghosts = filter_by_role(players, Role.HUNTER), filter_by_role(players, Role.GHOST)
        notes = Notes(
            marks=self.marks,
            choice=self.choice,
            coins=self.coins,
            scratches=self.scratches,
            asker=self.asker,
            entries=self.entries,
        )
        view = PublicView(
            step=self.step,
            house=deserialize_house(self.house),
            years=self.years,
            hunters=hunters,
            ghosts=ghosts,
            notes=notes,
            timed_out=self.timed_out,
            uses_card=bool(self.uses_card),
        )
        result = self.reported_result
        game_round = Round(
            view=view,
            deal=Deal(dimes=()) if self.uses_card else decode_deal(self.encoded_deal, view),
            id=self.id or default_id,
            reported_result=RoundResult(result.hunters_won, result.spirit) if result else None,
        )
        if not game_round.is_valid:
            raise ValueError("the saved round is not a reachable state")
        return game_round


class SavedEveningFields(EveningFields, kw_only=True):
    round: RoundFields | None = None

    def to_saved_evening(self, default_id: str) -> "SavedEvening":
        """Convert the fields to a `SavedEvening`, using `default_id` if the format has no ids.

        Raise `ValueError` if the state is unreachable in play.
        """
        evening = self.to_evening(default_id)
        if self.round is None:
            return SavedEvening(evening)
        if evening.get_start_error():
            raise ValueError("the saved players have invalid roles for a round")
        return SavedEvening(evening, self.round.to_round(default_id), self.round.remaining_seconds)


class SavedEvening(NamedTuple):
    evening: Evening
    round: Round | None = None
    remaining_seconds: float = 0.0

    @property
    def is_in_progress(self) -> bool:
        return not self.evening.ended and bool(self.round or self.evening.has_score)

    def to_fields(self) -> SavedEveningFields:
        fields = SavedEveningFields.from_evening(self.evening)
        fields.round = RoundFields.from_round(self.round, self.remaining_seconds) if self.round else None
        return fields

    def serialize(self) -> str:
        return versioned.encode(VERSION, self.to_fields())

    @classmethod
    def parse(cls, text: str, store_house: Callable[[str], object] = str) -> "SavedEvening":
        """Parse a save, raising `InputError` if it is invalid.

        Version 1 embeds the original house texts, including comments. `store_house` is called with each of them.
        """
        fields = versioned.decode(text, SavedEveningFields, VERSION)
        try:
            version = versioned.read_version(text, VERSION)
            if version < 3:  # skip the briefing if play has started, and open a notebook that has entries
                fields.briefed = bool(fields.round or fields.rounds)
                fields.notebook_open = bool(fields.round and fields.round.entries)
            saved_evening = fields.to_saved_evening(derive_id(text))
            if version == 1:
                for house in filter(None, (fields.round.house if fields.round else None, fields.house)):
                    store_house(house)
            return saved_evening
        except NewerVersionError:
            raise
        except ValueError:
            # Suppress the cause, which might contain a secret.
            raise InputError(versioned.UNREADABLE) from None

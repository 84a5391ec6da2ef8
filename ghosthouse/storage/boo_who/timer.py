"""Save format of the bare timer.

Before version 4 the timer also held names, scores and notes. They are converted to an evening with the real card,
which stays in this file until the hosted mode takes it over.
"""

from dataclasses import replace
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from ...games.boo_who.evening import Evening
from ...games.boo_who.questions import Entries
from ...games.boo_who.round import Round
from ...games.boo_who.verdict import RoundResult
from ...games.boo_who.view import MAX_SCRATCHES, Mark, Notes, Step
from ...games.messages import InputError, NewerVersionError
from .. import versioned
from ..ids import derive_id
from .built_in import load_built_in_house
from .evening import ResultFields, SavedEvening, SavedEveningFields
from .fields import Count, DurationSeconds, EveningFields, RemainingSeconds

TIMER_FILE = "boo-who-timer.json"
VERSION = 4


class _ClockFields(Struct):
    duration_seconds: DurationSeconds = msgspec.field(name="length")
    remaining_seconds: RemainingSeconds = msgspec.field(name="left")


class _TimerFields(_ClockFields):
    card_evening: SavedEveningFields | None = None

    def to_card_evening(self, default_id: str) -> SavedEvening | None:
        return self.card_evening.to_saved_evening(default_id) if self.card_evening else None


class _Version1Fields(_ClockFields):
    hunter_wins: Count
    spirit_wins: Count

    def to_card_evening(self, default_id: str) -> SavedEvening | None:
        evening = self._with_timer_fields(Evening(load_built_in_house(), id=default_id))
        return SavedEvening(evening) if evening.has_score else None

    def _with_timer_fields(self, evening: Evening) -> Evening:
        return evening._replace(
            seconds=self.duration_seconds,
            hunter_wins=self.hunter_wins,
            spirit_wins=self.spirit_wins,
            uses_card=True,
            two_screens=False,
            briefed=True,
        )


class _NotesFields(Struct):
    marks: tuple[tuple[Mark, ...], ...]
    coins: Count
    scratches: Annotated[int, Meta(ge=0, le=MAX_SCRATCHES)]
    entries: Entries


class _Version2Fields(_Version1Fields):
    """Fields of format versions 2 and 3. Those added in version 3 have defaults."""

    evening: EveningFields
    notes: _NotesFields
    wants_names: bool
    notebook_open: bool
    result: ResultFields | None

    def to_card_evening(self, default_id: str) -> SavedEvening | None:
        """Convert the fields to an evening with the real card, scoring a result that was entered but not yet counted.

        Raise `ValueError` if the state is unreachable in play.
        """
        evening = self._with_timer_fields(self.evening.to_evening(default_id))
        evening = evening._replace(notebook_open=self.notebook_open, ended=False)
        if evening.get_start_error():
            evening = evening.with_rotated_roles()
        if evening.get_start_error():  # fewer than two players are active
            evening = evening._replace(players=tuple(player._replace(resting=False) for player in evening.players))
            evening = evening.with_rotated_roles()
        game_round = Round.start_with_card(evening.house, evening.players, default_id)
        view = game_round.view
        result = RoundResult(self.result.hunters_won, self.result.spirit) if self.result else None
        coins = min(self.notes.coins, len(view.ghosts) - 1)
        notes = Notes(self.notes.marks, coins=coins, scratches=self.notes.scratches, entries=self.notes.entries)
        step = Step.VERDICT if result else Step.HUNT
        game_round = replace(game_round, view=view._replace(step=step, notes=notes), reported_result=result)
        if not game_round.is_valid:
            raise ValueError("the saved timer evening is not a reachable state")
        has_named_hunt = self.wants_names and self.remaining_seconds < self.duration_seconds
        if result:
            evening = evening.with_round_scored(result, round_id=game_round.id)
        if result or has_named_hunt or notes != view.notes:
            return SavedEvening(evening, game_round, self.remaining_seconds)
        return SavedEvening(evening) if evening.has_score or not evening.needs_headcount else None


class SavedTimer(NamedTuple):
    duration_seconds: int
    remaining_seconds: float
    card_evening: SavedEvening | None = None

    def serialize(self) -> str:
        card_evening = self.card_evening.to_fields() if self.card_evening else None
        return versioned.encode(VERSION, _TimerFields(self.duration_seconds, self.remaining_seconds, card_evening))

    @classmethod
    def parse(cls, text: str) -> "SavedTimer":
        version = versioned.read_version(text, VERSION)
        fields: _TimerFields | _Version1Fields
        if version == VERSION:
            fields = versioned.decode(text, _TimerFields, VERSION)
        else:
            fields = versioned.decode(text, _Version1Fields if version == 1 else _Version2Fields, VERSION)
        try:
            return cls(fields.duration_seconds, fields.remaining_seconds, fields.to_card_evening(derive_id(text)))
        except NewerVersionError:
            raise
        except ValueError:
            raise InputError(versioned.UNREADABLE) from None

"""Save format of solo mode: the last hunt of each person. Win counts are stored with the person's progress."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from ...games.boo_who.solo.hunt import SoloHunt
from ...games.boo_who.solo.levels import LEVELS
from ...games.messages import InputError, NewerVersionError
from ...games.person_ids import EVERYONE, GUEST
from .. import versioned
from ..ids import derive_id
from ..versioned import Count
from .evening import RoundFields
from .fields import OptionalId

SOLO_FILE = "boo-who-alone.json"
VERSION = 3


class _HuntFields(Struct):
    level: Annotated[int, Meta(ge=1, le=len(LEVELS))]
    twist: tuple[Count, Count, Count]
    round: RoundFields
    id: OptionalId = ""

    @classmethod
    def from_hunt(cls, hunt: SoloHunt) -> "_HuntFields":
        character_offset, room_offset, year_offset = hunt.twist
        return cls(
            id=hunt.id,
            level=hunt.level + 1,
            twist=(character_offset, room_offset, year_offset),
            round=RoundFields.from_round(hunt.round, 0),
        )

    def to_hunt(self) -> SoloHunt:
        try:
            hunt_id = self.id or derive_id(self.round.encoded_deal)  # versions 1 and 2 have no id
            hunt = SoloHunt(id=hunt_id, level=self.level - 1, round=self.round.to_round(), twist=self.twist)
        except NewerVersionError:
            raise
        except ValueError:
            raise InputError(versioned.UNREADABLE) from None
        if hunt.view.uses_card or not hunt.is_valid:
            raise InputError(versioned.UNREADABLE)
        return hunt


class _SavedHuntsByPerson(Struct):
    hunts: dict[OptionalId, _HuntFields]


class _SavedSharedHunt(Struct):
    """Format version 1. The file also has the win counts per level, which the family migration reads."""

    hunt: _HuntFields | None


def format_hunts(hunts: Mapping[str, SoloHunt]) -> str:
    """Serialize `hunts`, which is keyed by person id, omitting the guest's hunt."""
    saved = {person_id: _HuntFields.from_hunt(hunt) for person_id, hunt in hunts.items() if person_id != GUEST}
    return versioned.encode(VERSION, _SavedHuntsByPerson(hunts=saved))


def parse_hunts(text: str) -> dict[str, SoloHunt]:
    if versioned.read_version(text, VERSION) == 1:
        shared_hunt = versioned.decode(text, _SavedSharedHunt, VERSION).hunt
        return {EVERYONE: shared_hunt.to_hunt()} if shared_hunt else {}
    return {
        person_id: hunt.to_hunt()
        for person_id, hunt in versioned.decode(text, _SavedHuntsByPerson, VERSION).hunts.items()
    }

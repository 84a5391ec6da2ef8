"""Save format of the house editor's current draft."""

import msgspec

from ...games.boo_who.house import CHARACTER_COUNT, MAX_DETAILS, MAX_FLOORS, MAX_ROOMS
from ...games.boo_who.house.draft import Draft
from ...games.boo_who.vocabulary import PORTRAITS, ROOM_ART
from .. import versioned

DRAFT_FILE = "house-draft.json"
VERSION = 1


class HouseDraftState(msgspec.Struct, frozen=True):
    draft: Draft
    file: str = ""  # path in the house repository; empty for a new house
    source: str = ""  # original TOML, retained for its comments

    def __post_init__(self) -> None:
        draft = self.draft
        levels = [room.level for room in draft.rooms]
        if not (
            0 < len(levels) <= MAX_ROOMS
            and levels == sorted(levels)
            and set(levels) == set(range(min(len(draft.floors), MAX_FLOORS)))
            and len(draft.characters) == len(draft.years) == CHARACTER_COUNT
            and all(room.art in ("", *ROOM_ART) and len(room.features) <= MAX_DETAILS for room in draft.rooms)
            and all(
                character.art in ("", *PORTRAITS) and len(character.traits) <= MAX_DETAILS
                for character in draft.characters
            )
        ):
            raise ValueError("draft has invalid rooms, floors, characters or years")


class _SavedDraft(msgspec.Struct):
    state: HouseDraftState | None = msgspec.field(name="work")


def serialize_draft_state(state: HouseDraftState | None) -> str:
    # Translated words are `str` subclasses, which msgspec encodes only through a hook.
    return versioned.encode(VERSION, _SavedDraft(msgspec.to_builtins(state, enc_hook=str)))


def parse_draft_state(text: str) -> HouseDraftState | None:
    return versioned.decode(text, _SavedDraft, VERSION).state

"""The editable model of a house. Any field may be empty or invalid, and rooms refer to floors by index."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta

from ...names import is_blank, sanitize_name
from ..vocabulary import DEFAULT_CAST, PORTRAITS
from . import CHARACTER_COUNT, MAX_ROOMS, Character, House, Room
from .parser import get_canonical_spelling, resolve_portrait

NO_YEARS = ("",) * CHARACTER_COUNT
T = TypeVar("T")
_Index = Annotated[int, Meta(ge=0, le=MAX_ROOMS)]


class DraftRoom(NamedTuple):
    name: str = ""
    level: _Index = 0  # floor index, counted from the top
    wing: str = ""
    side: str = ""
    features: tuple[str, ...] = ()
    art: str = ""
    origin: _Index | None = None  # index in the source house; None for a new room

    def with_location_of(self, other: "DraftRoom") -> "DraftRoom":
        """Return a copy with the floor, wing and side of `other`. These belong to the position, not to the room."""
        return self._replace(level=other.level, wing=other.wing, side=other.side)

    def with_name(self, name: str, suggest_art: Callable[[str], str]) -> "DraftRoom":
        """Return a copy named `name`. `art` is cleared, to follow the name, if it was the suggested picture."""
        return self._replace(name=name, art="" if self.art == suggest_art(self.name) else self.art)


class Draft(NamedTuple):
    name: str
    floors: tuple[str, ...]  # every floor has at least one room
    rooms: tuple[DraftRoom, ...]  # sorted by level
    characters: tuple[Character, ...]
    years: tuple[str, ...] = NO_YEARS
    listing: str | None = None  # the text of the room list editor; any other change to rooms or floors resets it

    @classmethod
    def from_house(cls, house: House) -> "Draft":
        floors = tuple(dict.fromkeys(room.floor for room in house.rooms))
        rooms = (
            DraftRoom(room.name, floors.index(room.floor), room.wing, room.side, room.features, room.art, index)
            for index, room in enumerate(house.rooms)
        )
        years = tuple(map(str, house.years)) or NO_YEARS
        return cls(house.name, floors, (), house.characters, years).with_rooms(rooms)

    def to_house(self) -> House:
        """Return the house that saving and parsing this draft would produce. It is playable only if the draft is
        valid.
        """
        floors = [get_canonical_spelling(normalize_text(floor), []) for floor in self.floors]
        # Two floors can share a name during typing. Trailing spaces keep them distinct in the preview.
        floors = [floor + " " * floors[:level].count(floor) for level, floor in enumerate(floors)]
        rooms: list[Room] = []
        for room in self.rooms:
            wing = get_canonical_spelling(normalize_text(room.wing), [item.wing for item in rooms])
            side = get_canonical_spelling(normalize_text(room.side), [item.side for item in rooms])
            rooms.append(
                Room(
                    normalize_text(room.name),
                    floors[room.level],
                    wing,
                    side,
                    normalize_details(room.features),
                    room.art,
                )
            )
        characters = tuple(
            Character(
                normalize_text(item.name),
                normalize_details(item.traits),
                resolve_portrait(item.art, normalize_details(item.traits)),
            )
            for item in self.characters
        )
        years = sorted(year for text in self.years if (year := parse_year(text)))
        return House(normalize_text(self.name), tuple(rooms), characters, tuple(years))

    def get_room_indices(self, level: int) -> list[int]:
        return [index for index, room in enumerate(self.rooms) if room.level == level]

    def with_rooms(self, rooms: Iterable[DraftRoom]) -> "Draft":
        """Return a copy with `rooms`, sorted by floor. Floors without a room are removed."""
        ordered = sorted(rooms, key=lambda room: room.level)
        levels = sorted({room.level for room in ordered})
        return self._replace(
            floors=tuple(self.floors[level] for level in levels),
            rooms=tuple(room._replace(level=levels.index(room.level)) for room in ordered),
            listing=None,
        )

    def with_room(self, index: int, room: DraftRoom) -> "Draft":
        return self._replace(rooms=replace_item(self.rooms, index, room), listing=None)

    def with_floor_name(self, level: int, name: str) -> "Draft":
        return self._replace(floors=replace_item(self.floors, level, name), listing=None)

    def with_character(self, index: int, character: Character) -> "Draft":
        return self._replace(characters=replace_item(self.characters, index, character))

    def with_traits(self, index: int, traits: tuple[str, ...]) -> "Draft":
        """Return a copy with `traits` set on character `index`, and the default-cast portrait that matches them, if
        any.
        """
        character = self.characters[index]
        # Search only the default cast: removing a man's hat must not select the boy's portrait.
        art = next((art for art in DEFAULT_CAST if set(PORTRAITS[art]) == set(traits)), character.art)
        return self.with_character(index, character._replace(traits=traits, art=art))

    def with_portrait(self, index: int, art: str) -> "Draft":
        character = self.characters[index]
        return self.with_character(index, character._replace(art=art, traits=PORTRAITS.get(art, character.traits)))

    def with_years(self, first_index: int, years: Sequence[str]) -> "Draft":
        """Return a copy with `years` written from `first_index`, or from an earlier index if they would not fit."""
        start = min(first_index, CHARACTER_COUNT - len(years))
        return self._replace(years=(*self.years[:start], *years, *self.years[start + len(years) :]))

    def add_room(self, after_index: int) -> "Draft":
        new_room = DraftRoom().with_location_of(self.rooms[after_index])
        return self.with_rooms((*self.rooms[: after_index + 1], new_room, *self.rooms[after_index + 1 :]))

    def remove_room(self, index: int) -> "Draft":
        return self.with_rooms(self.rooms[:index] + self.rooms[index + 1 :])

    def swap_rooms(self, first_index: int, second_index: int) -> "Draft":
        first, second = self.rooms[first_index], self.rooms[second_index]
        return self.with_room(first_index, second.with_location_of(first)).with_room(
            second_index, first.with_location_of(second)
        )

    def move_room_by(self, index: int, column_delta: int, floor_delta: int) -> tuple["Draft", int] | None:
        """Move room `index` by one column or one floor. Return the new draft and index, or None at the edge of the
        house.
        """
        level = self.rooms[index].level
        column, rooms = (
            self.get_room_indices(level).index(index) + column_delta,
            self.get_room_indices(level + floor_delta),
        )
        if not rooms or (column_delta and not 0 <= column < len(rooms)):
            return None
        target_index = rooms[0] + min(column, len(rooms)) - (floor_delta > 0)
        return self.swap_rooms(index, target_index) if column_delta else self.move_room(
            index, target_index, level + floor_delta
        ), target_index

    def move_room(self, index: int, target_index: int, level: int) -> "Draft":
        """Return a copy with room `index` moved to floor `level`, at `target_index` in `rooms`."""
        rooms = list(self.rooms)
        room = rooms.pop(index)
        neighbor = next(
            (candidate for candidate in rooms[target_index:] if candidate.level == level), rooms[target_index - 1]
        )
        rooms.insert(target_index, room.with_location_of(neighbor))
        return self.with_rooms(rooms)

    def add_floor(self, name: str) -> "Draft":
        """Return a copy with a new top floor that has one empty room."""
        rooms = (DraftRoom(), *(room._replace(level=room.level + 1) for room in self.rooms))
        return self._replace(floors=(name, *self.floors), rooms=rooms, listing=None)

    def remove_floor(self, level: int) -> "Draft":
        return self.with_rooms(room for room in self.rooms if room.level != level)

    def swap_floors(self, first_index: int, second_index: int) -> "Draft":
        level_mapping = {first_index: second_index, second_index: first_index}
        floors = tuple(self.floors[level_mapping.get(level, level)] for level in range(len(self.floors)))
        rooms = (room._replace(level=level_mapping.get(room.level, room.level)) for room in self.rooms)
        return self._replace(floors=floors).with_rooms(rooms)


def replace_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def normalize_text(text: str) -> str:
    return "" if is_blank(name := sanitize_name(text)) else name


def normalize_details(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(get_canonical_spelling(word, []) for word in map(normalize_text, texts) if word))


def parse_year(text: str) -> int | None:
    digits = unicodedata.normalize("NFKC", text).strip()
    return int(digits) if digits.isdecimal() and len(digits) == 4 and int(digits) >= 1000 else None

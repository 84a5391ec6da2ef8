"""The immutable house model: rooms, five characters and years.

`parser` and `serializer` convert it from and to TOML. The field names of `Room` and `Character` are TOML keys.
"""

from typing import NamedTuple

VERSION = 1
CHARACTER_COUNT = 5
MIN_ROOMS = 2
MAX_ROOMS = 24
MAX_FLOORS = 6
MAX_DETAILS = 6
MAX_NAME_LENGTH = 40


class Room(NamedTuple):
    name: str
    floor: str = ""
    wing: str = ""
    side: str = ""
    features: tuple[str, ...] = ()
    art: str = ""  # empty if no picture is selected


class Character(NamedTuple):
    name: str
    traits: tuple[str, ...] = ()
    art: str = ""


class House(NamedTuple):
    name: str
    rooms: tuple[Room, ...]
    characters: tuple[Character, ...]
    years: tuple[int, ...] = ()  # empty to draw random years for each round

"""Events that modes emit. No event contains a secret, so each may be played while hunters are present."""

from enum import Enum, auto
from typing import NamedTuple

from ..shared.audio.speech_protocol import MusicTrack


class SoundEffect(Enum):
    """Sound effects. Each value is the name of a file in `resources/sounds`."""

    NO = "knock"
    YES = "knock-twice"
    COIN = "dime"
    SCRATCH = "scratch"
    CLAPS = "claps"
    BOO = "boo"
    MASK_OFF = "hop"
    CAUGHT = "ghost"
    CHIME = "chime"
    FANFARE = "win"


class GameEvent(Enum):
    SILENCE = auto()  # A step without narration.
    HALF_TIME = auto()
    FIVE_MINUTES_LEFT = auto()
    ONE_MINUTE_LEFT = auto()
    TIME_NEARLY_UP = auto()
    TIME_UP = auto()
    ALARM_SILENCED = auto()
    SUSPENSE_SOLO = auto()
    HUNTERS_WON = auto()
    SINGLE_HUNTER_WON = auto()
    SOLO_HUNTER_WON = auto()
    SPIRIT_WON = auto()
    UNMASKING_STARTED = auto()


class Narration(NamedTuple):
    """Sentences that the current screen displays. `sound_effect` plays before them."""

    sentences: tuple[str, ...]
    sound_effect: SoundEffect | None = None
    music_track: MusicTrack = ""
    hold_seconds: float = 0  # Delay between the end of the speech and the next step of a slideshow.


class CountdownTicked(NamedTuple):
    remaining_seconds: int


class SpiritShown(NamedTuple):
    character: str


class RoomShown(NamedTuple):
    room: str


class YearShown(NamedTuple):
    year: int


PublicEvent = SoundEffect | GameEvent | Narration | CountdownTicked | SpiritShown | RoomShown | YearShown

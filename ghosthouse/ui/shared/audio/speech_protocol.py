"""Messages between the speech client and a speech worker. Imports no Qt.

The first message, a `SpeechInit`, selects the kind of worker. The worker exits when its standard input closes.
"""

from typing import Literal

from msgspec import Struct

# What is missing: QtTextToSpeech, a working speech service, or a voice for the language.
SpeechUnavailableReason = Literal["library", "service", "language"]
# A file name in `resources/sounds`, or empty for no music.
MusicTrack = Literal["", "music-box", "suspense"]


class _Message(Struct, frozen=True, tag=True):
    pass


class RecordingPlayerInit(_Message, frozen=True):
    """Selects the worker that plays recordings and music."""


class SystemVoiceInit(_Message, frozen=True):
    """Selects the worker that uses the system's voice. Answered by an `AvailabilityReply`."""

    locale_name: str
    engine_name: str  # of QTextToSpeech; empty for the system's default


class SpeakRequest(_Message, frozen=True):
    """Interrupts the current line, and speaks `recordings` or `text`. Answered by a `LineEndedReply`."""

    line_id: int
    volume: float
    recordings: tuple[str, ...] = ()
    text: str = ""


class StopRequest(_Message, frozen=True):
    """Interrupts the current line."""


class MixRequest(_Message, frozen=True):
    volume: float = 0.0
    music_track: MusicTrack = ""
    is_music_ducked: bool = False


class AvailabilityReply(_Message, frozen=True):
    unavailable_reason: SpeechUnavailableReason | None


class LineEndedReply(_Message, frozen=True):
    line_id: int
    was_played: bool


SpeechInit = RecordingPlayerInit | SystemVoiceInit
SpeechRequest = SpeakRequest | StopRequest | MixRequest
SpeechReply = AvailabilityReply | LineEndedReply

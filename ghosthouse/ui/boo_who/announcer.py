"""Maps events to sound effects, speech and music. Screens get the same text from `get_event_text`."""

from typing import NamedTuple

from ..shared.app_context import AppContext
from ..shared.audio.speech_protocol import MusicTrack
from ..shared.text import join_sentences, translate
from .events import CountdownTicked, GameEvent, Narration, PublicEvent, RoomShown, SoundEffect, SpiritShown, YearShown

_ALARM_REPEAT_COUNT = 3


class AudioCue(NamedTuple):
    """Audio output of one event. `effect` plays first, then `sentences` are spoken.

    Empty `sentences` stop the current speech; None lets it continue.
    """

    effect: str = ""
    sentences: tuple[str, ...] | None = ()
    music_track: MusicTrack = ""


def get_audio_cue(event: PublicEvent) -> AudioCue:
    match event:
        case SoundEffect():
            return AudioCue(event.value, None)
        case Narration(sentences, sound_effect, music_track):
            return AudioCue(sound_effect.value if sound_effect else "", sentences, music_track)
        case CountdownTicked(seconds):
            #: One number of the countdown from 10 to 1. Change only the punctuation.
            return AudioCue("tick", (translate("BooVoice", "{seconds}!").format(seconds=seconds),))
        case RoomShown(room):
            #: {room} is any room's name. If an article or a case would depend on it, use a colon instead.
            return AudioCue("hop", (translate("BooVoice", "The safe is in the {room}.").format(room=room),))
        case SpiritShown(character):
            return AudioCue(
                "hop", (translate("BooVoice", "The evil spirit is {character}.").format(character=character),)
            )
        case YearShown(year):
            return AudioCue("hop", (translate("BooVoice", "The year is {year}.").format(year=year),))
        case _:
            return _build_event_cues()[event]


def _build_event_cues() -> dict[GameEvent, AudioCue]:
    return {
        GameEvent.SILENCE: AudioCue(),
        #: Half of the hunt's time has passed.
        GameEvent.HALF_TIME: AudioCue("bell", (translate("BooVoice", "Half the time is gone!"),)),
        GameEvent.FIVE_MINUTES_LEFT: AudioCue("warning", (translate("BooVoice", "Less than five minutes left!"),)),
        GameEvent.ONE_MINUTE_LEFT: AudioCue("warning", (translate("BooVoice", "Less than one minute left!"),)),
        GameEvent.TIME_NEARLY_UP: AudioCue("warning", (translate("BooVoice", "Time is nearly up!"),)),
        GameEvent.TIME_UP: AudioCue("alarm", (translate("BooVoice", "Time is up!"),)),
        GameEvent.SUSPENSE_SOLO: AudioCue(
            "", (translate("BooVoice", "Hush! Something is creeping up behind you."),), music_track="suspense"
        ),
        GameEvent.UNMASKING_STARTED: AudioCue("", (translate("BooVoice", "Who was who?"),)),
        GameEvent.SINGLE_HUNTER_WON: AudioCue("dime", (translate("BooVoice", "The hunter and the good ghosts win."),)),
        GameEvent.HUNTERS_WON: AudioCue("dime", (translate("BooVoice", "The hunters and the good ghosts win."),)),
        GameEvent.SOLO_HUNTER_WON: AudioCue("dime", (translate("BooVoice", "You found all three. You win!"),)),
        GameEvent.SPIRIT_WON: AudioCue("boo", (translate("BooVoice", "The evil spirit wins alone."),)),
    }


def get_event_sentences(event: PublicEvent) -> tuple[str, ...]:
    return get_audio_cue(event).sentences or ()


def get_event_text(event: PublicEvent) -> str:
    return join_sentences(*get_event_sentences(event))


class Announcer:
    """Plays the `AudioCue` of each event. This is the only source of audio in Boo Who?."""

    def __init__(self, context: AppContext) -> None:
        self._context = context

    def announce_event(self, event: PublicEvent) -> None:
        sounds, narrator = self._context.sounds, self._context.narrator
        if event is GameEvent.ALARM_SILENCED:
            sounds.stop()
            return
        effect, sentences, music_track = get_audio_cue(event)
        if effect:
            sounds.play(effect, _ALARM_REPEAT_COUNT if event is GameEvent.TIME_UP else 1)
        if sentences:
            narrator.speak(*sentences)
        elif sentences is not None:
            narrator.stop_speech()
        if not isinstance(event, SoundEffect):
            narrator.set_music_track(music_track)

"""Speech of one line at a time. The caller is responsible for also displaying the line.

The narrator has access only to the lines passed to it, so it cannot reveal a secret.
"""

import asyncio
import time
import unicodedata
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QAccessible

from ....storage.settings import Settings
from .. import sprites
from ..text import join_sentences, translate
from ..widgets import Button
from .sound import SoundPlayer

if TYPE_CHECKING:
    from .speech_client import SpeechClient
    from .speech_protocol import MusicTrack

_SECONDS_PER_CHARACTER = 0.07
_WIDE_CHARACTER_WEIGHT = 2.5  # a CJK character takes longer to read than a Latin letter
_MIN_READING_SECONDS = 3.0


def estimate_reading_seconds(line: str) -> float:
    weighted_length = sum(
        _WIDE_CHARACTER_WEIGHT if unicodedata.east_asian_width(character) == "W" else 1 for character in line
    )
    return max(weighted_length * _SECONDS_PER_CHARACTER, _MIN_READING_SECONDS)


class Narrator(QObject):
    """Speaks lines returned by `translate`, its `format`, `translate_message` or `join_sentences`.

    A line starts after the current sound effects. It ends when speech ends or, if it is inaudible, after its estimated
    reading time.
    """

    line_started = Signal(object)  # emitted for every line, even an inaudible one
    changed = Signal()  # the line or the voice availability changed
    held_changed = Signal(bool)

    def __init__(self, sounds: SoundPlayer) -> None:
        super().__init__()
        self.line = ""
        self.music_track: MusicTrack = ""
        self._sounds = sounds
        self._settings = Settings()
        self._speech_client: SpeechClient | None = None
        self._speaking = False  # a line is being spoken, or is waiting for effects to end
        self._reading_deadline = 0.0  # time.monotonic() seconds
        self._line_finished = asyncio.Event()
        self._line_finished.set()
        self._holders: set[object] = set()
        self._released = asyncio.Event()
        self._released.set()
        self._is_line_deferred = False  # `line` starts when the last hold is released
        self._effect_wait_timer, self._reading_timer = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        self._effect_wait_timer.timeout.connect(self._speak_after_effects)
        self._reading_timer.timeout.connect(self._end_line)

    @property
    def speech_client(self) -> "SpeechClient":
        """The speech client, created on first access."""
        from .speech_client import SpeechClient

        return self._speech_client or self.set_speech_client(SpeechClient(self))

    def set_speech_client(self, speech_client: "SpeechClient") -> "SpeechClient":
        self._speech_client = speech_client
        speech_client.ended.connect(self._on_speech_ended)
        speech_client.availability_reported.connect(self.changed)
        return speech_client

    @property
    def is_voice_enabled(self) -> bool:
        """The Voice setting. If unset, it is off while a screen reader is active, to avoid overlapping speech."""
        if self._settings.voice is None:
            return self._settings.no_screen_reader or not QAccessible.isActive()
        return self._settings.voice

    @property
    def audible(self) -> bool:
        return (
            self.is_voice_enabled
            and self._volume > 0
            and not (self._speech_client and self._speech_client.unavailable_reason)
        )

    @property
    def reads_aloud(self) -> bool:
        return self._settings.read_aloud

    @property
    def _volume(self) -> float:
        return 0.0 if self._settings.muted else self._settings.volume / 100

    @property
    def is_held(self) -> bool:
        return bool(self._holders)

    def set_held(self, holder: object, is_held: bool) -> None:
        """Add or remove the hold of `holder`. The first hold cuts an unfinished line, which restarts after the last.

        While held, `wait_until_finished` blocks and `read_aloud` is deferred. `speak` is not, for a running clock.
        """
        was_held = self.is_held
        (self._holders.add if is_held else self._holders.discard)(holder)
        if self.is_held == was_held:
            return
        if self.is_held:
            self._released.clear()
            if not self._line_finished.is_set():
                self._defer_line(self.line)
        else:
            self._released.set()
            if self._is_line_deferred:
                self.speak(self.line)
        self.held_changed.emit(self.is_held)

    def apply_settings(self, settings: Settings) -> None:
        previous_settings, self._settings = self._settings, settings
        if self._speaking and (not self.audible or settings.language != previous_settings.language):
            self.speech_client.stop()
            self._on_speech_ended(heard=False)
        self._update_mixer()
        self.changed.emit()

    def speak(self, line: str, *extra_lines: str) -> None:
        """Speak `line` and `extra_lines`, interrupting the current line."""
        self.line = join_sentences(line, *extra_lines) if extra_lines else line
        if not self.line:
            self.stop_speech()
            return
        self._cancel_speech()
        self._line_finished.clear()
        self._reading_deadline = time.monotonic() + estimate_reading_seconds(self.line)
        if self.audible:
            self._speaking = True
            self.speech_client.prepare()
            self._effect_wait_timer.start(0)  # deferred, because the caller may play an effect next
            self._update_mixer()
        else:
            self._on_speech_ended(heard=False)
        self.line_started.emit(self.line)
        self.changed.emit()

    def read_aloud(self, line: str, *extra_lines: str, always: bool = False) -> None:
        """Like `speak`, but only if the Read aloud setting is on or `always` is True."""
        if not (always or self.reads_aloud):
            return
        if self.is_held and line:
            self._defer_line(join_sentences(line, *extra_lines))
        else:
            self.speak(line, *extra_lines)

    def set_repeat_line(self, line: str, *extra_lines: str) -> None:
        """Stop speaking, and store `line` and `extra_lines` for `repeat_line`."""
        self.stop_speech()
        self.line = join_sentences(line, *extra_lines)
        self.changed.emit()

    async def wait_until_finished(self) -> None:
        """Wait until the current line, and any line that replaces it, has ended and the narrator is not held."""
        while self.is_held or not self._line_finished.is_set():
            await self._released.wait()
            await self._line_finished.wait()

    def repeat_line(self) -> None:
        if self.line:
            self.speak(self.line)

    def stop_speech(self) -> None:
        self.line = ""
        self._cancel_speech()
        self._update_mixer()
        self._end_line()
        self.changed.emit()

    def set_music_track(self, track: "MusicTrack") -> None:
        self.music_track = track
        self._update_mixer()

    def close(self) -> None:
        self.music_track = ""
        self.stop_speech()
        if self._speech_client:
            self._speech_client.close()

    def _defer_line(self, line: str) -> None:
        self._cancel_speech()
        self.line, self._is_line_deferred = line, True
        self._line_finished.clear()
        self._update_mixer()

    def _cancel_speech(self) -> None:
        self._is_line_deferred = False
        self._effect_wait_timer.stop()
        self._reading_timer.stop()
        if self._speaking:
            self._speaking = False
            self.speech_client.stop()

    def _speak_after_effects(self) -> None:
        if seconds := self._sounds.get_remaining_seconds():
            self._effect_wait_timer.start(round(seconds * 1000) + 1)
        else:
            self.speech_client.speak(self.line, estimate_reading_seconds(self.line))

    def _on_speech_ended(self, heard: bool) -> None:
        self._effect_wait_timer.stop()
        self._speaking = False
        self._update_mixer()
        self._reading_timer.start(0 if heard else round(max(self._reading_deadline - time.monotonic(), 0) * 1000))

    def _end_line(self) -> None:
        self._line_finished.set()

    def _update_mixer(self) -> None:
        self._sounds.repeats_paused = self._speaking
        audible_track = self.music_track if self._settings.music and self._volume > 0 else ""
        if audible_track or self._speaking or self._speech_client:
            self.speech_client.set_levels(self._volume, audible_track, ducked=self._speaking)


class RepeatSpeechButton(Button):
    """Button that repeats the last spoken line.

    It is hidden while speech is inaudible or, if `read_aloud` is True, while Read aloud is off.
    """

    def __init__(self, narrator: Narrator, read_aloud: bool = False) -> None:
        super().__init__(translate("Narrator", "Say it again"))
        self._narrator, self._needs_read_aloud = narrator, read_aloud
        self.setProperty("role", "quiet")
        self.setIcon(sprites.create_icon("speech"))
        self.clicked.connect(narrator.repeat_line)
        narrator.changed.connect(self._refresh)
        self._refresh()

    @property
    def needs_read_aloud(self) -> bool:
        return self._needs_read_aloud

    @needs_read_aloud.setter
    def needs_read_aloud(self, value: bool) -> None:
        self._needs_read_aloud = value
        self._refresh()

    def _refresh(self) -> None:
        self.setEnabled(bool(self._narrator.line))
        is_visible = self._narrator.audible and (self._narrator.reads_aloud or not self._needs_read_aloud)
        if self.parentWidget() or not is_visible:  # showing a parentless widget would open a window
            self.setVisible(is_visible)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ParentChange:
            self._refresh()
        super().changeEvent(event)

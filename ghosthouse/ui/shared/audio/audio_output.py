"""The audio output device and its two mixers: one for effects, and one for speech and music."""

import ctypes
import sys
import time
from array import array
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain, cycle, islice, repeat, zip_longest
from operator import mul
from pathlib import Path

from .... import paths, startup

# miniaudio imports NumPy if it is installed, and OpenSSL through urllib.request, which only its web radio client uses.
with startup.block_import("numpy"), startup.block_import("ssl"), startup.block_import("_hashlib"):
    import miniaudio

SAMPLE_RATE = 22_050  # Hz, for all sounds and recordings
_MAX_CONCURRENT_SOUNDS = 4
_PAUSE_SAMPLES = SAMPLE_RATE * 15 // 100  # silence before and after each sentence
_FADE_OUT_SAMPLES = SAMPLE_RATE * 3 // 100  # for an interrupted line
_DUCKED_MUSIC_LEVEL = 0.25
_MUSIC_FADE_OUT_SECONDS, _MUSIC_FADE_IN_SECONDS = 0.3, 1.5  # between full level and silence
DEVICE_TIMEOUT_SECONDS = 5.0  # a device that reads nothing for this long is treated as lost
_MAX_AMPLITUDE = 32_767
_NO_OP_ERROR_HANDLER = ctypes.CFUNCTYPE(None)(lambda: None)  # must stay referenced: ALSA stores the pointer

AudioDeviceError = miniaudio.MiniaudioError
AudioDecodeError = miniaudio.DecodeError


class Mixer:
    """Base class of a device's sample source. Subclasses implement `_mix_samples` and `is_active`."""

    buffer_ms: int
    tail_seconds: float  # trailing silence that flushes the device's buffers

    def __init__(self) -> None:
        # Count samples read instead of elapsed time, because a device may start slowly.
        self._silent_sample_count = 0
        self._last_read_time = time.monotonic()

    @property
    def is_active(self) -> bool:
        raise NotImplementedError

    def _mix_samples(self, sample_count: int) -> Iterable[float]:
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        is_drained = not self.is_active and self._silent_sample_count >= self.tail_seconds * SAMPLE_RATE
        return is_drained or time.monotonic() > self._last_read_time + DEVICE_TIMEOUT_SECONDS

    def generate_samples(self) -> Generator["array[int]", int, None]:
        self._last_read_time = time.monotonic()
        sample_count = yield array("h")
        while True:
            self._last_read_time = time.monotonic()
            samples = array(
                "h",
                [max(-_MAX_AMPLITUDE, min(int(level), _MAX_AMPLITUDE)) for level in self._mix_samples(sample_count)],
            )
            self._silent_sample_count = (
                0 if self.is_active or any(samples) else self._silent_sample_count + sample_count
            )
            sample_count = yield samples


class EffectsMixer(Mixer):
    """Mixes sound effects. A repeating effect pauses between repeats while `is_paused` returns True."""

    buffer_ms = 40
    tail_seconds = 1.0

    def __init__(self, get_volume: Callable[[], float], is_paused: Callable[[], bool] = lambda: False) -> None:
        super().__init__()
        self._get_volume, self._is_paused = get_volume, is_paused
        self._playing: list[Iterator[int]] = []  # only `add_sound` appends, and only the device thread removes

    @property
    def is_active(self) -> bool:
        return bool(self._playing)

    def add_sound(self, name: str, repeat_count: int) -> None:
        if len(self._playing) < _MAX_CONCURRENT_SOUNDS:
            samples = miniaudio.wav_read_s16(paths.get_resource_path("sounds", f"{name}.wav").read_bytes()).samples
            self._playing.append(self._repeat_samples(samples, repeat_count))

    def _repeat_samples(self, samples: "array[int]", repeat_count: int) -> Iterator[int]:
        for repeat_index in range(repeat_count):
            while repeat_index and self._is_paused():
                yield from repeat(0, _PAUSE_SAMPLES)
            yield from samples

    def _mix_samples(self, sample_count: int) -> Iterable[float]:
        parts = {sound: list(islice(sound, sample_count)) for sound in self._playing.copy()}
        for sound, part in parts.items():
            if len(part) < sample_count:
                self._playing.remove(sound)
        gain = _compute_gain(self._get_volume())
        return (sum(levels) * gain for levels in zip_longest([0] * sample_count, *parts.values(), fillvalue=0))


class SpeechMixer(Mixer):
    """Mixes one spoken line with the music. Level changes are ramped to avoid clicks."""

    buffer_ms = 120
    tail_seconds = 5.0  # televisions and wireless speakers drop the first word after idling

    def __init__(self) -> None:
        super().__init__()
        self.volume = 0.0
        self.music_on = self.music_ducked = False
        self._requested_line: Iterator[int] | None = None  # set by `speak`
        self._current_line: Iterator[int] | None = None  # advanced by the device thread
        self._finished_line: Iterator[int] | None = None
        self._music: Iterator[int] | None = None
        self._music_track = ""
        self._music_level = 0.0
        self._last_gain: float | None = None

    @property
    def speaking(self) -> bool:
        return self._requested_line is not None and self._requested_line is not self._finished_line

    @property
    def is_active(self) -> bool:
        return self.speaking or self.music_on or self._music_level > 0

    def speak(self, sentences: "list[array[int]]") -> None:
        """Replace the current line with `sentences`. An empty list only stops it."""
        pauses_and_sentences = (
            part for sentence in sentences for part in (repeat(0, _PAUSE_SAMPLES), sentence, repeat(0, _PAUSE_SAMPLES))
        )
        self._requested_line = chain.from_iterable(pauses_and_sentences) if sentences else None

    def set_music_track(self, track: str) -> None:
        """Play `track`, or fade out if it is empty. The same track continues if it has not yet faded out."""
        if track and (track != self._music_track or not (self._music_level or self.music_on)):
            with suppress(OSError, AudioDecodeError):
                self._music = cycle(decode_audio_file(paths.get_resource_path("sounds", f"{track}.ogg")))
                self._music_track, self._music_level = track, 0.0
        self.music_on = bool(track) and track == self._music_track

    def _mix_samples(self, sample_count: int) -> Iterable[float]:
        gain = _compute_gain(self.volume)
        gains = _create_ramp(gain if self._last_gain is None else self._last_gain, gain, sample_count)
        self._last_gain = gain
        parts = zip_longest(
            gains, self._read_speech_samples(sample_count), self._read_music_samples(sample_count), fillvalue=0
        )
        return (gain * (speech + music) for gain, speech, music in parts)

    def _read_speech_samples(self, sample_count: int) -> Iterable[float]:
        line, self._current_line = self._current_line, self._requested_line
        is_interrupted = line is not self._current_line
        samples = (
            list(map(mul, line or (), _create_ramp(1, 0, min(sample_count, _FADE_OUT_SAMPLES))))
            if is_interrupted
            else []
        )
        samples += islice(self._current_line or (), sample_count - len(samples))
        if len(samples) < sample_count:
            self._finished_line = self._current_line
        return samples

    def _read_music_samples(self, sample_count: int) -> Iterable[float]:
        previous_level, seconds = self._music_level, sample_count / SAMPLE_RATE
        target_level = self.music_on * (_DUCKED_MUSIC_LEVEL if self.music_ducked else 1.0)
        self._music_level = max(
            previous_level - seconds / _MUSIC_FADE_OUT_SECONDS,
            min(target_level, previous_level + seconds / _MUSIC_FADE_IN_SECONDS),
        )
        if self._music is None or not (previous_level or self._music_level):
            return ()
        return map(mul, _create_ramp(previous_level, self._music_level, sample_count), self._music)


def _compute_gain(volume: float) -> float:
    return volume**2  # a quadratic curve approximates perceived loudness


def _create_ramp(start: float, end: float, length: int) -> list[float]:
    return [start + (end - start) * step / length for step in range(length)]


def decode_audio_file(file: Path) -> "array[int]":
    """Return the samples of an Ogg Vorbis `file`. Python reads it, because miniaudio cannot open every Windows path."""
    samples: array[int] = miniaudio.decode(file.read_bytes(), nchannels=1, sample_rate=SAMPLE_RATE).samples
    if not samples:
        raise AudioDecodeError(file.name)
    return samples


@cache
def _get_backends() -> list[miniaudio.Backend]:
    """Return the backends to try, or [] for all. Without a device, ALSA and JACK would print dozens of errors per
    sound.
    """
    if sys.platform != "linux":
        return []
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_NO_OP_ERROR_HANDLER)
    return [miniaudio.Backend.PULSEAUDIO, miniaudio.Backend.ALSA]


def has_audio_device() -> bool:
    try:
        return bool(miniaudio.Devices(_get_backends()).get_playbacks())
    except AudioDeviceError:
        return False


@contextmanager
def open_audio_device(mixer: Mixer) -> Iterator[None]:
    # Construct in two steps, so that a device that fails to open is closed here, not by garbage collection in another
    # thread.
    with miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice) as device:
        device.__init__(
            nchannels=1,
            sample_rate=SAMPLE_RATE,
            buffersize_msec=mixer.buffer_ms,
            backends=_get_backends(),
            app_name="Ghosthouse",
        )
        stream = mixer.generate_samples()
        next(stream)
        device.start(stream)
        yield

"""Speech output: recording lookup, the mixers, the speech workers and their client."""

import asyncio
import importlib.util
import json
import math
import threading
from array import array
from enum import Enum
from itertools import pairwise
from queue import SimpleQueue

import miniaudio
import psutil
import pytest
from PySide6.QtCore import QLocale, QObject, Signal

from ghosthouse import paths
from ghosthouse.games.messages import TranslatableMessage
from ghosthouse.ui.shared.audio import audio_output
from ghosthouse.ui.shared.audio import speech_protocol as protocol
from ghosthouse.ui.shared.audio.audio_output import SAMPLE_RATE, EffectsMixer, SpeechMixer, decode_audio_file
from ghosthouse.ui.shared.audio.speech_client import SpeechClient, find_recordings
from ghosthouse.ui.shared.audio.speech_worker import RecordingPlayer, SystemVoicePlayer, create_speech_engine
from ghosthouse.ui.shared.text import join_sentences, translate, translate_message
from tests.e2e.driver import wait_for
from tests.support.widgets import process_pending_events

pytestmark = pytest.mark.slow

CHUNK = SAMPLE_RATE // 10
TEMPLATES = json.loads(paths.get_resource_path("voice", "index.json").read_text(encoding="utf-8"))
FILES = sorted(paths.get_resource_path("voice").glob("*.ogg"))
needs_speech = pytest.mark.skipif(
    not importlib.util.find_spec("PySide6.QtTextToSpeech"), reason="needs the speech extra"
)


def get_recording_names(line):
    return [name.rpartition("-")[0] for name in find_recordings(line)]


def find_template(key, value):
    return next(template for template, parts in TEMPLATES.items() if any(entry.get(key) == value for entry in parts))


def compute_rms(samples):
    return math.sqrt(sum(level * level for level in samples) / len(samples))


def test_recordings_omit_typed_name():
    prompt = TranslatableMessage("Prompt", "{name}, walk to a glowing square")
    for name in ("Mia", "{year}", "مريم", ""):
        assert get_recording_names(translate_message(prompt.with_arguments(name=name))) == ["walk-to-a-glowing-square"]


def test_recordings_differ_by_count_with_fallback_for_large_count():
    template = find_template("by", "n")
    one, two, huge = (find_recordings(translate("Prompt", template, None, count)) for count in (1, 2, 400))
    assert len(one) == len(two) == len(huge)
    assert len({*map(tuple, (one, two, huge))}) == 3


def test_recordings_of_verdict_name_built_in_character_or_fall_back():
    spirit = translate("BooVoice", "The evil spirit is {character}.")
    assert get_recording_names(spirit.format(character="Cora")) == ["the-evil-spirit-is-cora"]
    assert get_recording_names(spirit.format(character="Grandpa")) == ["the-evil-spirit-is-this"]


def test_recordings_of_verdict_name_likely_year_or_fall_back():
    year = translate("BooVoice", find_template("by", "year"))
    assert [get_recording_names(year.format(year=item)) for item in (1950, 2019, 1066)] == [
        ["the-year-is-1950"],
        ["the-year-is-2019"],
        ["and-this-is-the-year"],
    ]


def test_recordings_of_joined_line_keep_order():
    first, second = (translate("Prompt", template) for template in [item for item in TEMPLATES if "{" not in item][:2])
    line = join_sentences(first, "", second)
    assert (line, find_recordings(line)) == (f"{first} {second}", find_recordings(first) + find_recordings(second))


@pytest.mark.parametrize("line", ["Plain text.", translate("Prompt", "Never written."), translate("Menus", "Quit")])
def test_recordings_of_unrecorded_line_raises_lookup_error(line):
    with pytest.raises(LookupError):
        find_recordings(line)


def test_recording_files_are_unclipped_at_uniform_level_above_music():
    import numpy as np

    levels = []
    for file in FILES:
        samples = np.array(decode_audio_file(file), float)
        windows = np.sqrt(np.mean(samples[: len(samples) // 441 * 441].reshape(-1, 441) ** 2, axis=1))
        levels.append(compute_rms(windows[windows > windows.max() / 30]))
        assert abs(samples).max() < 32_000, file.name
        assert max(abs(samples[0]), abs(samples[-1])) < 500, file.name
    assert max(levels) / min(levels) < 10 ** (2 / 20)
    assert min(levels) / compute_rms(decode_audio_file(paths.get_resource_path("sounds", "music-box.ogg"))) > 10 ** (
        9 / 20
    )


class MixerReader:
    """Reads samples from a mixer, as an audio device does."""

    def __init__(self, mixer):
        self.stream, self.output = mixer.generate_samples(), []
        next(self.stream)

    def read_chunks(self, chunks):
        samples = [level for _ in range(chunks) for level in self.stream.send(CHUNK)]
        self.output += samples
        return samples


@pytest.fixture
def mixer():
    mixer = SpeechMixer()
    mixer.volume = 1.0
    return mixer


def create_constant_samples(level, seconds=1):
    return array("h", [level] * SAMPLE_RATE * seconds)


def test_speech_mixer_plays_sentences_separated_by_pause(mixer):
    mixer.speak([create_constant_samples(100), create_constant_samples(200)])
    output = MixerReader(mixer).read_chunks(30)
    assert [level for level in output if level] == [*create_constant_samples(100), *create_constant_samples(200)]
    assert output.index(200) - output.index(100) - SAMPLE_RATE == pytest.approx(0.3 * SAMPLE_RATE, abs=2)
    assert not mixer.speaking


@pytest.mark.parametrize("change", ["new line", "stop", "mute"])
def test_interrupted_line_fades_out_before_next_line(mixer, change):
    reader = MixerReader(mixer)
    mixer.speak([create_constant_samples(10_000)])
    reader.read_chunks(3)
    if change == "mute":
        mixer.volume = 0
    else:
        mixer.speak([create_constant_samples(-7)] * (change == "new line"))
    after = reader.read_chunks(15)
    assert max(abs(a - b) for a, b in pairwise([10_000, *after])) < 20
    assert max(after[CHUNK:]) == 0
    assert after.count(-7) == SAMPLE_RATE * (change == "new line")


@pytest.mark.parametrize("track", ["music-box", "suspense"])
def test_music_gain_when_disabled_or_ducked_is_reduced(mixer, track):
    music, reader = decode_audio_file(paths.get_resource_path("sounds", f"{track}.ogg")), MixerReader(mixer)

    def measure_music_gain(chunks):
        reader.read_chunks(chunks)
        start, samples = len(reader.output), reader.read_chunks(1)
        return round(compute_rms(samples) / compute_rms(music[start : start + CHUNK]), 2)

    mixer.set_music_track(track)
    assert measure_music_gain(0) < 0.1
    assert measure_music_gain(15) == 1
    mixer.music_ducked = True
    assert measure_music_gain(3) == 0.25
    mixer.set_music_track("")
    assert (measure_music_gain(3), mixer.is_active) == (0, False)
    assert abs(music[0] - music[-1]) < max(
        abs(a - b) for a, b in pairwise(music[:CHUNK])
    )  # no discontinuity at the loop point


def test_repeated_effect_waits_between_repeats_while_held():
    held = [True]
    effects = EffectsMixer(lambda: 1.0, lambda: held[0])
    effects.add_sound("hop", 2)
    reader = MixerReader(effects)
    first_repeat = [level for level in reader.read_chunks(10) if level]
    assert effects.is_active
    held[0] = False
    assert [level for level in reader.read_chunks(10) if level] == first_repeat
    assert not effects.is_active


@pytest.fixture
def player(monkeypatch):
    """A recording player on a thread, with a fake device that lists its open streams in `player.streams`."""
    streams, replies = [], SimpleQueue()

    class Device:
        def __init__(self, **_):
            if not player.has_device:
                raise miniaudio.MiniaudioError("failed to init device")

        def start(self, stream):
            streams.append(stream)

        def __enter__(self):
            return self

        def __exit__(self, *_):
            streams.clear()

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    player = RecordingPlayer(replies.put)
    player.streams, player.has_device = streams, True
    player.read_reply = lambda: replies.get(timeout=20)
    player.speak = lambda line_id, name=FILES[0].stem: player.requests.put(protocol.SpeakRequest(line_id, 1, (name,)))
    thread = threading.Thread(target=player.run)
    thread.start()
    yield player
    player.requests.put(None)
    thread.join()


def assert_line_plays(player, line_id):
    player.speak(line_id)
    wait_for(lambda: player.streams)
    assert any(player.streams[0].send(len(decode_audio_file(FILES[0])) + SAMPLE_RATE))
    assert player.read_reply() == protocol.LineEndedReply(line_id, True)


def test_audio_device_closes_after_line_ends(player):
    assert_line_plays(player, 1)
    player.streams[0].send(6 * SAMPLE_RATE)
    wait_for(lambda: not player.streams, timeout_seconds=3)


@pytest.mark.parametrize("contents", [None, b"", b"OggS" + bytes(500), FILES[0].read_bytes()[:2000]], ids=range(4))
def test_missing_or_damaged_recording_fails_only_its_line(player, tmp_path, contents):
    if contents is not None:
        (tmp_path / "bad.ogg").write_bytes(contents)
    player.speak(1, str(tmp_path / "bad"))
    assert player.read_reply() == protocol.LineEndedReply(1, False)
    assert_line_plays(player, 2)


def test_absent_audio_device_fails_only_current_line(player):
    player.has_device = False
    player.speak(1)
    assert player.read_reply() == protocol.LineEndedReply(1, False)
    player.has_device = True
    assert_line_plays(player, 2)


def test_audio_device_removed_during_line_fails_only_that_line(player, monkeypatch):
    player.speak(2)
    wait_for(lambda: player.streams)
    player.streams[0].send(CHUNK)
    with monkeypatch.context() as patch:
        patch.setattr(audio_output, "DEVICE_TIMEOUT_SECONDS", 0)
        assert player.read_reply() == protocol.LineEndedReply(2, False)
    assert_line_plays(player, 3)


@pytest.fixture
def voices(run_async):
    """A client with real workers. The system voice is Qt's mock engine, which supports Finnish but not German."""
    original_locale, voices = QLocale(), SpeechClient()
    voices.engine, voices.events = "mock", asyncio.Queue()
    voices.ended.connect(voices.events.put_nowait)
    voices.availability_reported.connect(lambda: voices.events.put_nowait(voices.unavailable_reason))
    voices.set_levels(0.0, music="", ducked=False)
    yield voices
    voices.close()
    QLocale.setDefault(original_locale)
    assert not list_workers()


def list_workers():
    children = (child for child in psutil.Process().children() if child.status() != psutil.STATUS_ZOMBIE)
    return [child for child in children if RecordingPlayer.__module__ in child.cmdline()]


@needs_speech
async def test_interrupted_system_voice_line_emits_no_ended_signal(voices):
    QLocale.setDefault(QLocale("fi_FI"))
    voices.speak("yksi " * 500, 60)
    assert await voices.events.get() is None
    voices.speak("kaksi", 60)
    assert await voices.events.get() is True
    await asyncio.sleep(0.2)
    assert voices.events.empty()


@needs_speech
@pytest.mark.parametrize(("engine", "unavailable_reason"), [("mock", "language"), ("no such engine", "service")])
async def test_line_without_system_voice_ends_unplayed(voices, engine, unavailable_reason):
    QLocale.setDefault(QLocale("de_DE"))
    voices.engine = engine
    voices.speak("Augen zu!", 60)
    assert [await voices.events.get(), await voices.events.get()] == [unavailable_reason, False]
    QLocale.setDefault(QLocale("en_GB"))
    assert voices.unavailable_reason is None


async def test_killed_worker_fails_its_line_then_restarts(voices):
    QLocale.setDefault(QLocale("en_US"))
    line = translate("Prompt", find_template("by", "n"), None, 2)
    voices.speak(line, 60)
    [first] = list_workers()
    first.kill()
    assert await voices.events.get() is False
    voices.speak(line, 60)
    assert [item != first for item in list_workers()] == [True]


async def test_line_without_recording_ends_unplayed_without_starting_worker(voices):
    QLocale.setDefault(QLocale("en_US"))
    voices.speak("Plain text.", 60)
    assert (voices.events.get_nowait(), list_workers()) == (False, [])


class FakeSpeechEngine(QObject):
    """Imitates Qt's winrt engine: it stays Ready while it synthesizes, and emits from inside its audio sink."""

    State = Enum("State", "Ready Speaking Error")
    BoundaryHint = Enum("BoundaryHint", "Immediate")
    stateChanged = Signal(object)

    def __init__(self, state=State.Ready):
        super().__init__()
        self.texts, self.reentrant_calls = [], []
        self._state, self._is_emitting = state, False

    def state(self):
        return self._state

    def set_state(self, state):
        self._state, self._is_emitting = state, True
        self.stateChanged.emit(state)
        self._is_emitting = False

    def setVolume(self, volume):
        pass

    def say(self, text):
        (self.reentrant_calls if self._is_emitting else self.texts).append(text)

    def stop(self, boundary_hint):
        if self._is_emitting:
            self.reentrant_calls.append("stop")
        self.set_state(self.State.Ready)


async def test_system_voice_interrupted_during_synthesis_does_not_reenter_engine(run_async):
    engine, replies = FakeSpeechEngine(), []
    player = SystemVoicePlayer(engine, replies.append)
    player.handle_request(protocol.SpeakRequest(1, 1, text="eins"))
    player.handle_request(protocol.SpeakRequest(2, 1, text="zwei"))
    engine.set_state(engine.State.Speaking)
    await process_pending_events()
    assert (engine.reentrant_calls, engine.texts) == ([], ["eins", "zwei"])
    assert replies == [protocol.LineEndedReply(1, True)]


async def test_system_voice_with_stale_state_signals_ends_only_finished_line(run_async):
    engine, replies = FakeSpeechEngine(), []
    player = SystemVoicePlayer(engine, replies.append)
    player.handle_request(protocol.SpeakRequest(1, 1, text="eins"))
    engine.set_state(engine.State.Speaking)
    player.handle_request(protocol.SpeakRequest(2, 1, text="zwei"))
    await process_pending_events()
    assert (engine.texts, replies) == (["eins", "zwei"], [protocol.LineEndedReply(1, True)])


async def test_system_voice_bound_to_one_device_speaks_each_line_on_the_current_device(run_async):
    laptop_engine, tv_engine, replies = FakeSpeechEngine(), FakeSpeechEngine(), []
    player = SystemVoicePlayer(FakeSpeechEngine(), replies.append, iter([laptop_engine, tv_engine]).__next__)
    player.handle_request(protocol.SpeakRequest(1, 1, text="eins"))
    laptop_engine.set_state(laptop_engine.State.Speaking)
    player.handle_request(protocol.SpeakRequest(2, 1, text="zwei"))
    laptop_engine.set_state(laptop_engine.State.Ready)
    await process_pending_events()
    assert (laptop_engine.texts, tv_engine.texts, replies) == (["eins"], ["zwei"], [protocol.LineEndedReply(1, True)])


def test_system_voice_without_audio_device_ends_line_immediately(qapp):
    engine, replies = FakeSpeechEngine(), []
    SystemVoicePlayer(engine, replies.append, lambda: None).handle_request(protocol.SpeakRequest(1, 1, text="eins"))
    assert (engine.texts, replies) == ([], [protocol.LineEndedReply(1, False)])


@pytest.mark.parametrize("supported_locale", ["de_DE", "en_US"])
def test_create_speech_engine_starts_when_default_locale_has_no_voice(supported_locale):
    def create_engine(_name):
        """Imitate the speechd and darwin engines, which fail unless the default locale has a voice."""
        states = FakeSpeechEngine.State
        return FakeSpeechEngine(states.Ready if QLocale().name() == supported_locale else states.Error)

    QLocale.setDefault(QLocale("zh_CN"))
    engine = create_speech_engine(create_engine, protocol.SystemVoiceInit("de_DE", ""))
    assert engine.state() == engine.State.Ready


@needs_speech
async def test_system_voice_speaks_line_with_lone_surrogate(voices):
    QLocale.setDefault(QLocale("fi_FI"))
    voices.speak("yksi \ud83d", 60)
    assert [await voices.events.get(), await voices.events.get()] == [None, True]

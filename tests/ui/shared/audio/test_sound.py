import threading
import time
import wave
from array import array

import miniaudio
import pytest

from ghosthouse import paths
from ghosthouse.ui.shared.audio.audio_output import SAMPLE_RATE, EffectsMixer
from ghosthouse.ui.shared.audio.sound import SoundPlayer
from tests.e2e.driver import wait_for

pytestmark = pytest.mark.slow


def read_samples(name):
    with wave.open(str(paths.get_resource_path("sounds", f"{name}.wav"))) as file:
        return list(array("h", file.readframes(file.getnframes())))


def mix_effects(requests, volume=1.0, chunk_count=60):
    mixer = EffectsMixer(lambda: volume)
    for request in requests:
        mixer.add_sound(*request)
    stream = mixer.generate_samples()
    next(stream)
    return [sample for _ in range(chunk_count) for sample in stream.send(1000)]


def pad_with_silence(values):
    return values + [0] * (60_000 - len(values))


@pytest.fixture
def device(monkeypatch):
    """Fake miniaudio device class that records its calls and the calling threads."""

    class FakeDevice:
        calls, threads, is_present = [], set(), True

        def __init__(self, **_):
            self.record_call("open")
            if not self.is_present:
                raise miniaudio.MiniaudioError("failed to init device")

        def record_call(self, call_name):
            self.threads.add(threading.current_thread())
            self.calls.append(call_name)

        def start(self, stream):
            self.record_call("start")

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.record_call("close")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", FakeDevice)
    return FakeDevice


@pytest.fixture
def sounds(device):
    sounds = SoundPlayer()
    sounds.volume = 1.0
    yield sounds
    sounds.close()


def test_sound_files_match_stream_format():
    formats = set()
    for path in paths.get_resource_path("sounds").glob("*.wav"):
        with wave.open(str(path)) as file:
            formats.add((file.getnchannels(), file.getsampwidth(), file.getframerate()))
    assert formats == {(1, 2, SAMPLE_RATE)}


def test_mixer_with_overlapping_effects_outputs_sum_then_silence():
    expected = [
        hop + candy
        for hop, candy in zip(
            pad_with_silence(read_samples("hop") * 2), pad_with_silence(read_samples("candy")), strict=True
        )
    ]
    assert mix_effects([("hop", 2), ("candy", 1)]) == expected
    assert mix_effects([("hop", 2), ("candy", 1)], volume=0.5) == [int(level / 4) for level in expected]


def test_mixer_with_loud_sum_clips_samples():
    assert max(mix_effects([("boo", 1)] * 4)) == 32_767


def test_mixer_with_four_active_effects_drops_fifth():
    assert mix_effects([("hop", 1)] * 4 + [("boo", 1)]) == mix_effects([("hop", 1)] * 4)


def test_overlapping_effects_share_one_device_on_worker_thread(sounds, device):
    for name in ("alarm", "candy", "ghost"):
        sounds.play(name, repeat_count=20)
    sounds.stop()
    wait_for(lambda: "close" in device.calls)
    sounds.play("hop")
    wait_for(lambda: device.calls.count("close") == 2, "the idle device to close")
    assert device.calls == ["open", "start", "close"] * 2
    assert len(device.threads) == 1
    assert threading.main_thread() not in device.threads


def test_effect_burst_with_missing_device_opens_it_once(sounds, device):
    device.is_present = False
    for name in ("hop", "candy", "ghost"):
        sounds.play(name)
    sounds.close()
    wait_for(lambda: device.threads and not any(thread.is_alive() for thread in device.threads))
    assert device.calls == ["open", "close"]


def test_muted_effect_does_not_open_device(sounds, device):
    sounds.volume = 0.0
    sounds.play("hop")
    sounds.close()
    assert device.calls == []


def test_slow_starting_device_stays_open_until_effect_is_played(sounds, device):
    streams = []
    device.start = lambda self, stream: streams.append(stream)
    sounds.play("hop")
    wait_for(lambda: streams)
    time.sleep(0.1)
    played_samples = list(streams[0].send(len(read_samples("hop"))))  # the device fills its buffer, then stalls
    time.sleep(1.5)
    assert (played_samples, device.calls) == (read_samples("hop"), ["open"])
    streams[0].send(SAMPLE_RATE)
    wait_for(lambda: "close" in device.calls, timeout_seconds=3)

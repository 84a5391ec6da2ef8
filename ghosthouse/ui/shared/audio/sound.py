"""Playback of the effects in `resources/sounds`. Without an audio device, playback is silently skipped."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import Literal

from .... import paths

_RETRY_SECONDS = 5.0
_POLL_INTERVAL_SECONDS = 0.1
_START_DELAY_SECONDS = 0.02  # lets the accompanying frame render before audio competes for the CPU

_Request = tuple[str, int] | Literal["stop", "close"]


@cache
def _read_duration_seconds(name: str) -> float:
    import wave

    with (
        suppress(OSError, EOFError, wave.Error),
        wave.open(str(paths.get_resource_path("sounds", f"{name}.wav"))) as file,
    ):
        return float(file.getnframes() / file.getframerate())
    return 0.0


class SoundPlayer:
    """Plays effects on a background thread, so that `play` never blocks. The device is closed while idle.

    There is a single thread because miniaudio must not open or close two devices concurrently.
    """

    def __init__(self) -> None:
        self.volume = 0.0  # 0 to 1; also applies to sounds that are playing
        self.repeats_paused = False  # set while the narrator speaks between repeats of the alarm
        self._start_times: dict[str, float] = {}
        self._requests: SimpleQueue[_Request] = SimpleQueue()
        self._thread = threading.Thread()

    def play(self, name: str, repeat_count: int = 1) -> None:
        if self.volume:
            self._start_times[name] = time.monotonic()
            self._requests.put((name, repeat_count))
            if not self._thread.is_alive():
                self._thread = threading.Thread(target=self._process_requests, name="sound", daemon=True)
                self._thread.start()

    def get_remaining_seconds(self) -> float:
        """Return the time until every started effect has played once."""
        remaining_times = [
            start_time + _START_DELAY_SECONDS + _read_duration_seconds(name) - time.monotonic()
            for name, start_time in self._start_times.items()
        ]
        return max([0.0, *remaining_times])

    def stop(self) -> None:
        self._start_times.clear()
        if self._thread.is_alive():
            self._requests.put("stop")

    def close(self) -> None:
        if self._thread.is_alive():
            self._requests.put("close")
            self._thread.join(timeout=1)

    def _process_requests(self) -> None:
        retry_time = 0.0
        while (request := self._requests.get()) != "close":
            if request == "stop" or time.monotonic() < retry_time:
                continue
            time.sleep(_START_DELAY_SECONDS)
            from .audio_output import AudioDeviceError

            try:
                if self._play_until_idle(request) == "close":
                    return
            except AudioDeviceError:
                retry_time = time.monotonic() + _RETRY_SECONDS

    def _play_until_idle(self, request: _Request) -> _Request:
        from .audio_output import EffectsMixer, open_audio_device

        mixer = EffectsMixer(lambda: self.volume, lambda: self.repeats_paused)
        with open_audio_device(mixer):
            while isinstance(request, tuple):
                mixer.add_sound(*request)
                request = self._wait_for_request(lambda: mixer.finished)
        return request

    def _wait_for_request(self, is_finished: Callable[[], bool]) -> _Request:
        while not is_finished():
            with suppress(Empty):
                return self._requests.get(timeout=_POLL_INTERVAL_SECONDS)
        return "stop"

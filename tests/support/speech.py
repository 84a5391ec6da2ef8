"""Test doubles that record the narrator's lines without audio output or delays."""

import asyncio

from ghosthouse.ui.shared.audio.speech_client import SpeechClient
from ghosthouse.ui.shared.text import SpokenLine


class SilentSpeechClient(SpeechClient):
    """Speech client that starts no worker process and ends each line immediately."""

    def prepare(self):
        pass

    def probe_system_voice(self):
        pass

    def speak(self, line, reading_seconds):
        self.ended.emit(True)

    def set_levels(self, volume, music, ducked):
        pass


class FakeSpeechPlayback:
    """Controls when a spoken line ends: immediately, unless `block_completion` was called."""

    def __init__(self):
        self._is_held = False
        self._line_ended = asyncio.Event()

    def block_completion(self):
        """Make each following line last until `end_line` or `release` is called."""
        self._is_held = True

    def end_line(self):
        self._line_ended.set()
        self._line_ended = asyncio.Event()

    def release(self):
        self._is_held = False
        self.end_line()

    async def wait_until_finished(self):
        await (self._line_ended.wait() if self._is_held else asyncio.sleep(0))


def capture_speech(context):
    """Replace the speech output of `context` with test doubles, and attach the list of spoken lines and a
    `FakeSpeechPlayback` to it.

    A line that cannot have a recording fails the test.
    """

    def record_line(line):
        assert not line or (isinstance(line, SpokenLine) and line.sources), f"not from SPOKEN_CONTEXTS: {line!r}"
        context.spoken_lines.append(line)

    context.spoken_lines, context.speech = [], FakeSpeechPlayback()
    context.narrator.set_speech_client(SilentSpeechClient(context.narrator))
    context.narrator.line_started.connect(record_line)
    context.narrator.wait_until_finished = context.speech.wait_until_finished

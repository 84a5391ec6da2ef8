"""Timing and settings of the narrator, with a fake speech client whose lines the test ends explicitly."""

import asyncio
import time

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from ghosthouse.storage.settings import Settings
from ghosthouse.ui.shared.audio import narrator as narrator_module
from ghosthouse.ui.shared.audio.narrator import Narrator, RepeatSpeechButton, estimate_reading_seconds
from ghosthouse.ui.shared.audio.sound import SoundPlayer
from ghosthouse.ui.shared.text import translate
from ghosthouse.ui.shared.widgets import create_row
from ghosthouse.ui.window.settings_dialog import SettingsDialog
from tests.support.speech import SilentSpeechClient


class RecordingSpeechClient(SilentSpeechClient):
    unavailable_reason = None

    def __init__(self, parent):
        super().__init__(parent)
        self.calls, self.mix_state = [], None

    def speak(self, line, reading_seconds):
        self.calls.append(line)

    def stop(self):
        self.calls.append("stop")

    def set_levels(self, volume, music, ducked):
        self.mix_state = (volume, music, ducked)


@pytest.fixture
def sounds():
    sounds = SoundPlayer()
    sounds.remaining_seconds = 0
    sounds.get_remaining_seconds = lambda: sounds.remaining_seconds
    return sounds


@pytest.fixture
def narrator(run_async, sounds):
    narrator = Narrator(sounds)
    narrator.set_speech_client(RecordingSpeechClient(narrator))
    yield narrator
    narrator.close()


@pytest.fixture
def short_reading_time(monkeypatch):
    monkeypatch.setattr(narrator_module, "estimate_reading_seconds", lambda line: 0.1)


async def wait_for_timers():
    for _ in range(3):
        await asyncio.sleep(0.005)


async def test_narrator_with_new_line_stops_current_line_and_waits_for_new_one(narrator):
    narrator.speak("First.")
    finished_task = asyncio.ensure_future(narrator.wait_until_finished())
    await wait_for_timers()
    narrator.speak("Second.", "Third.")
    await wait_for_timers()
    assert (narrator.speech_client.calls, finished_task.done()) == (["First.", "stop", "Second. Third."], False)
    narrator.speech_client.ended.emit(True)
    await finished_task


async def test_narrator_with_immediately_replaced_line_never_speaks_it(narrator):
    narrator.speak("First.")
    narrator.speak("Second.")
    await wait_for_timers()
    assert "First." not in narrator.speech_client.calls


async def test_narrator_during_sound_effect_delays_line_and_holds_repeats(narrator, sounds):
    narrator.speak("Time is up!")
    sounds.remaining_seconds = 0.001
    await wait_for_timers()
    assert (narrator.speech_client.calls, sounds.repeats_paused) == ([], True)
    sounds.remaining_seconds = 0
    await wait_for_timers()
    assert narrator.speech_client.calls == ["Time is up!"]
    narrator.speech_client.ended.emit(True)
    assert not sounds.repeats_paused


@pytest.mark.parametrize("settings", [Settings(muted=True), Settings(volume=0), Settings(voice=False)])
async def test_narrator_without_audio_waits_for_reading_time(narrator, short_reading_time, settings):
    narrator.apply_settings(settings)
    start_time = time.monotonic()
    narrator.speak("Read this.")
    await narrator.wait_until_finished()
    assert time.monotonic() - start_time > 0.09
    assert narrator.speech_client.calls == []


@pytest.mark.parametrize("interruption", ["muted", "unheard"])
async def test_narrator_with_interrupted_audio_waits_for_reading_time(narrator, short_reading_time, interruption):
    start_time = time.monotonic()
    narrator.speak("Read this.")
    await wait_for_timers()
    if interruption == "muted":
        narrator.apply_settings(Settings(muted=True))
        assert narrator.speech_client.calls == ["Read this.", "stop"]
    else:
        narrator.speech_client.ended.emit(False)
    await narrator.wait_until_finished()
    assert time.monotonic() - start_time > 0.09
    assert narrator.line == "Read this."


def test_reading_time_depends_on_length_and_writing_system():
    assert estimate_reading_seconds("Boo!") == 3
    assert estimate_reading_seconds("目を閉じてください。" * 5) > estimate_reading_seconds("Shut eyes." * 5) * 2


async def test_narrator_after_stop_finishes_with_no_line_to_repeat(narrator):
    narrator.speak("First.")
    await wait_for_timers()
    narrator.stop_speech()
    await narrator.wait_until_finished()
    narrator.repeat_line()
    await wait_for_timers()
    assert narrator.speech_client.calls == ["First.", "stop"]


async def test_read_aloud_speaks_only_when_enabled_or_requested(narrator):
    spoken_lines = []
    narrator.line_started.connect(spoken_lines.append)
    narrator.read_aloud("Unsaid.")
    narrator.read_aloud("A child's turn.", always=True)
    narrator.set_repeat_line("Known by now.")
    assert spoken_lines == ["A child's turn."]
    narrator.repeat_line()
    narrator.apply_settings(Settings(read_aloud=True))
    narrator.read_aloud("Walk.")
    assert spoken_lines == ["A child's turn.", "Known by now.", "Walk."]


async def test_narrator_during_speech_ducks_music(narrator):
    narrator.set_music_track("music-box")
    assert narrator.speech_client.mix_state == (0.7, "music-box", False)
    narrator.speak("Shut your eyes.")
    assert narrator.speech_client.mix_state == (0.7, "music-box", True)


async def test_narrator_on_audio_settings_change_updates_volume_and_music_track(narrator):
    narrator.set_music_track("music-box")
    narrator.speak("Shut your eyes.")
    for settings, expected_mix_state in (
        (Settings(voice=False), (0.7, "music-box", False)),
        (Settings(music=False), (0.7, "", False)),
        (Settings(muted=True), (0.0, "", False)),
    ):
        narrator.apply_settings(settings)
        assert narrator.speech_client.mix_state == expected_mix_state


async def test_narrator_with_screen_reader_is_silent_by_default(narrator, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    audible_states = []
    for settings in (Settings(), Settings(voice=True), Settings(no_screen_reader=True)):
        narrator.apply_settings(settings)
        audible_states.append(narrator.audible)
    assert audible_states == [False, True, True]


async def test_repeat_button_is_visible_only_when_speech_is_audible(narrator):
    page = QWidget()
    default_button, board_button = RepeatSpeechButton(narrator), RepeatSpeechButton(narrator, read_aloud=True)
    child_board_button = RepeatSpeechButton(narrator, read_aloud=True)
    child_board_button.needs_read_aloud = False
    page.setLayout(create_row(default_button, board_button, child_board_button))
    page.show()

    def get_visibilities():
        return [button.isVisible() for button in (default_button, board_button, child_board_button)]

    assert (get_visibilities(), default_button.isEnabled()) == ([True, False, True], False)
    narrator.apply_settings(Settings(read_aloud=True))
    assert get_visibilities() == [True] * 3
    narrator.speak("Walk.")
    await wait_for_timers()
    default_button.click()
    await wait_for_timers()
    assert narrator.speech_client.calls == ["Walk.", "stop", "Walk."]
    narrator.apply_settings(Settings(read_aloud=True, muted=True))
    assert get_visibilities() == [False] * 3
    page.close()


async def test_settings_dialog_audio_switches_update_settings(window, context):
    context.narrator.set_speech_client(RecordingSpeechClient(context.narrator))
    dialog = SettingsDialog(window, context)
    dialog.show()
    for switch in (dialog.read_aloud_switch, dialog.music_switch, dialog.effects_switch):
        switch.click()
    settings = context.settings
    assert (settings.voice, settings.read_aloud, settings.music, settings.effects) == (None, True, False, False)
    assert (context.sounds.volume, dialog.missing_voice_label.isVisible()) == (0, False)
    dialog.close()


async def test_settings_dialog_without_voice_for_language_shows_reason(window, context):
    context.narrator.set_speech_client(RecordingSpeechClient(context.narrator))
    context.change_settings(read_aloud=True)
    dialog = SettingsDialog(window, context)
    dialog.show()
    context.narrator.speech_client.unavailable_reason = "language"
    context.narrator.speech_client.availability_reported.emit()
    assert dialog.missing_voice_label.isVisible()
    assert dialog.missing_voice_label.text() == translate("Settings", "This computer has no voice for this language.")
    assert not dialog.read_aloud_switch.isEnabled()
    dialog.voice_switch.click()
    assert (context.settings.voice, dialog.missing_voice_label.isVisible()) == (False, False)
    dialog.close()


def test_settings_parse_reads_audio_switches_of_both_versions(pytestconfig):
    samples_directory = pytestconfig.rootpath / "tests" / "samples"
    v1_text, v2_text = ((samples_directory / f"settings-v{version}.json").read_text() for version in (1, 2))
    switches = [
        (parsed.voice, parsed.music, parsed.effects, parsed.read_aloud)
        for parsed in map(Settings.parse, (v1_text, v2_text))
    ]
    assert switches == [(None, True, True, False), (False, False, False, True)]
    assert Settings.parse(v2_text).text_size == 100


async def test_narrator_when_held_stops_line_and_restarts_it_after_last_release(narrator):
    narrator.speak("One")
    await wait_for_timers()
    waiter = asyncio.ensure_future(narrator.wait_until_finished())
    for holder, is_held in (("window", True), ("pause", True), ("window", False)):
        narrator.set_held(holder, is_held)
        await wait_for_timers()
        assert narrator.speech_client.calls == ["One", "stop"]
    narrator.set_held("pause", False)
    await wait_for_timers()
    assert (narrator.speech_client.calls, waiter.done()) == (["One", "stop", "One"], False)
    narrator.speech_client.ended.emit(True)
    await waiter


async def test_narrator_when_held_defers_read_aloud_and_waiters_but_allows_speak(narrator):
    narrator.set_held("window", True)
    narrator.speak("Time")
    await wait_for_timers()
    narrator.speech_client.ended.emit(True)
    waiter = asyncio.ensure_future(narrator.wait_until_finished())
    await wait_for_timers()
    narrator.read_aloud("Hint", always=True)
    await wait_for_timers()
    assert (narrator.speech_client.calls, waiter.done()) == (["Time"], False)
    narrator.set_held("window", False)
    await wait_for_timers()
    assert narrator.speech_client.calls == ["Time", "Hint"]

"""Record the real app through a null sink during a hosted round and the tutorial, and locate each spoken sentence.

python packaging/dev.py python -m tests.benchmarks.narration OUTPUT_DIRECTORY

Writes `heard.wav` and `said.txt`, the input of the transcription check in `packaging/voice/`.
"""

import json
import os
import sys
import tempfile
import time
import wave
from itertools import pairwise
from pathlib import Path
from unittest import mock

import numpy as np

from ghosthouse import paths
from ghosthouse.ui.shared.audio.audio_output import SAMPLE_RATE, decode_audio_file
from tests.e2e import driver
from tests.e2e.audio_capture import find_sound, start_null_sink
from tests.e2e.boo_who_driver import enter_declaration, load_saved_evening
from tests.e2e.tutorial_steps import TUTORIAL_STEPS

_LOG_PATH_VARIABLE = "GHOSTHOUSE_NARRATION"
_SILENCE_SECONDS = 2.5  # longer than the pause between two steps that advance automatically


def run_app_with_speech_log():
    from ghosthouse.__main__ import main
    from ghosthouse.ui.shared.audio import narrator, speech_client

    def log_recordings(names):
        log_path = Path(os.environ[_LOG_PATH_VARIABLE])
        sample_offset = log_path.with_name("heard.raw").stat().st_size // 2
        with log_path.open("a", encoding="utf-8") as file:
            print(json.dumps([sample_offset, names]), file=file)

    original_speak, original_on_spoken = speech_client.SpeechClient.speak, narrator.Narrator._on_speech_ended
    speech_client.SpeechClient.speak = lambda self, line, seconds: (
        log_recordings(speech_client.find_recordings(line)),
        original_speak(self, line, seconds),
    )
    narrator.Narrator._on_speech_ended = lambda self, was_audible: (
        log_recordings([]),
        original_on_spoken(self, was_audible),
    )
    return main()


class NarrationAwareAppProcess(driver.AppProcess):
    """App process that waits for the narrator to finish before it sends keys."""

    def wait_for_silence(self):
        def is_silent():
            lines = self.log.read_text(encoding="utf-8").splitlines()
            is_speaking = lines and json.loads(lines[-1])[1]
            return not is_speaking and time.time() - self.log.stat().st_mtime > _SILENCE_SECONDS

        time.sleep(_SILENCE_SECONDS)
        driver.wait_for(is_silent, "the narrator to finish", timeout_seconds=120)

    def press_keys_on_screen(self, title, *keys):
        driver.wait_for(
            lambda: title in self.get_title(), lambda: f"{title!r}, not {self.get_title()!r}", timeout_seconds=120
        )
        self.wait_for_silence()
        self.press_keys(*keys)


def play_hosted_round(app):
    app.press_keys_on_screen("Ways to play", "Return")
    app.press_keys_on_screen("Who is playing?", "6", "Return")
    driver.wait_for(lambda: "Round " in app.get_title(), "the end of the briefing", timeout_seconds=240)
    app.press_keys_on_screen("Hunter, shut your eyes!", "Down", "Return")
    app.press_keys_on_screen("For ghosts only", "Return", "Return", "Return")
    app.press_keys_on_screen("Hunter, you may look again.", "Return")
    app.press_keys_on_screen("The hunt", *["minus"] * 14)
    driver.wait_for(
        lambda: load_saved_evening(app.data_directory).remaining_seconds < 295,
        "the five minutes' warning",
        timeout_seconds=90,
    )
    app.press_keys_on_screen("The hunt", *["minus"] * 3)
    driver.wait_for(
        lambda: load_saved_evening(app.data_directory).remaining_seconds < 55,
        "the last minute's warning",
        timeout_seconds=90,
    )
    app.press_keys_on_screen("The hunt")
    enter_declaration(app, load_saved_evening(app.data_directory).round.get_answer().choice)
    app.press_keys_on_screen("Hush!", "Down", "Return")
    app.press_keys_on_screen("The safe opens!")


def play_tutorial(app):
    app.press_keys("ctrl+u")
    app.press_keys_on_screen("Haunted house", "Return")
    for title, squares in TUTORIAL_STEPS.items():
        app.press_keys_on_screen(title)
        for start in range(0, len(squares), 2):
            app.type_text(squares[start : start + 2])
            app.wait_for_silence()
        app.press_keys("Return")


def record_narration(directory):
    """Return the recorded samples, and the sample offset and recording names of each spoken line."""
    log = directory / "lines"
    log.touch()
    logging_command = [sys.executable, "-m", __spec__.name]
    with driver.VirtualDisplay() as display, start_null_sink(directory) as (variables, read_recording):
        for play, arguments in ((play_hosted_round, ["boo-who"]), (play_tutorial, [])):
            with mock.patch.object(driver, "get_program_command", lambda: logging_command):
                app = NarrationAwareAppProcess(
                    display, directory / play.__name__, *arguments, **variables, **{_LOG_PATH_VARIABLE: str(log)}
                )
            app.log = log
            try:
                play(app)
            finally:
                app.kill()
        return read_recording(), [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]


def compute_rms_decibels(samples):
    return 20 * np.log10(np.sqrt(np.mean(samples**2)) / 32768)


def main(output_directory):
    sys.path.append(str(driver.PROJECT_ROOT / "packaging" / "voice"))
    from record import NarrationScript

    with tempfile.TemporaryDirectory() as directory:
        recording, lines = record_narration(Path(directory))
    sentences = []
    for start, names in lines:
        for name in names:
            sound = np.array(decode_audio_file(paths.get_resource_path("voice", f"{name}.ogg")), float)
            match = find_sound(sound, recording[start : start + len(sound) + 2 * SAMPLE_RATE])
            start += match.start
            sentences.append((name, start, start + len(sound), match.similarity))
            start += len(sound) - SAMPLE_RATE // 2
    output_directory.mkdir(exist_ok=True)
    sentence_texts = NarrationScript().texts
    (output_directory / "said.txt").write_text(
        "".join(f"{sentence_texts[name]}\n" for name, *_ in sentences), encoding="utf-8"
    )
    with wave.open(str(output_directory / "heard.wav"), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(recording.astype("<i2").tobytes())
    for name, start, end, similarity in sentences:
        print(
            f"{start / SAMPLE_RATE:6.1f} s  {compute_rms_decibels(recording[start:end]):5.1f} "
            f"dB  {similarity:.3f}  {sentence_texts[name]}"
        )
    levels = [compute_rms_decibels(recording[start:end]) for _, start, end, _ in sentences]
    print(f"{len(sentences)} sentences, from {min(levels):.1f} to {max(levels):.1f} dB")
    print(f"min similarity to the source recording: {min(similarity for *_, similarity in sentences):.3f}")
    print(f"overlaps: {sum(later[1] < earlier[2] for earlier, later in pairwise(sentences))}")


if __name__ == "__main__":
    sys.exit(run_app_with_speech_log() if _LOG_PATH_VARIABLE in os.environ else main(Path(sys.argv[1])))

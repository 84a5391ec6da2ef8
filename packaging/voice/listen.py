"""Transcribe the narrator's recordings with a speech recognizer, and print the word errors. Needs requirements.txt.

python packaging/voice/listen.py [--skip-context NAME ...]    transcribe new recordings, and report on all
python packaging/voice/listen.py --app SOUND LINES            audio captured from the app, and its expected text

Both texts pass through Whisper's English normalizer, which removes case and punctuation, writes numbers as digits and
uses American spelling. Two words then match if eSpeak gives them the same phonemes, ignoring stress and length.
"""

import argparse
import json
import random
import re
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

import jiwer
import numpy as np
import record
import soundfile
import torch
import transformers
from kokoro_onnx.tokenizer import Tokenizer
from scipy.signal import resample_poly

RECOGNIZER_MODEL = "openai/whisper-base"
TRANSCRIPTS_PATH = Path(__file__).with_name("transcripts.json")  # normalized transcripts by recording name
SAMPLE_RATE = 16_000
WINDOW_SAMPLES = 28 * SAMPLE_RATE  # Whisper's input is fixed at 30 seconds; shorter input is no faster

_PHONEMIZER = Tokenizer()


def load_audio(file: Path) -> np.ndarray:
    signal, rate = soundfile.read(file, always_2d=True)
    return resample_poly(signal.mean(axis=1), SAMPLE_RATE, rate)


@cache
def _get_pronunciation(word: str) -> str:
    return re.sub("[ˈˌː ]", "", _PHONEMIZER.phonemize(word)) or word


def align_words(expected: list[str], actual: list[str]) -> Iterator[tuple[int, str, bool]]:
    """Yield each alignment step: an index into `expected`, a word of `actual` ("" if deleted), and whether they match.

    An inserted word has the index of the preceding expected word.
    """
    pronunciations = (" ".join(map(_get_pronunciation, words)) for words in (expected, actual))
    for chunk in jiwer.process_words(*pronunciations).alignments[0]:
        for step in range(max(chunk.ref_end_idx - chunk.ref_start_idx, chunk.hyp_end_idx - chunk.hyp_start_idx)):
            index = max(chunk.ref_start_idx - 1, 0) if chunk.type == "insert" else chunk.ref_start_idx + step
            yield index, "" if chunk.type == "delete" else actual[chunk.hyp_start_idx + step], chunk.type == "equal"


class SpeechRecognizer:
    def __init__(self) -> None:
        torch.set_num_threads(1)
        transformers.logging.set_verbosity_error()
        self._processor = transformers.WhisperProcessor.from_pretrained(RECOGNIZER_MODEL)

    @cached_property
    def _model(self) -> "transformers.WhisperForConditionalGeneration":
        return transformers.WhisperForConditionalGeneration.from_pretrained(RECOGNIZER_MODEL)

    def transcribe(self, signal: np.ndarray) -> str:
        features = self._processor(signal, sampling_rate=SAMPLE_RATE, return_tensors="pt").input_features
        tokens = self._model.generate(features, language="en", max_new_tokens=160)
        return self._processor.batch_decode(tokens, skip_special_tokens=True)[0]

    def normalize_words(self, text: str) -> list[str]:
        """Return the words of `text` without case or punctuation, with numbers as digits."""
        text = re.sub(r"['’]s\b", "s", text).replace("’", "'")
        clauses = re.split(r"[.,:!?…]+(?: |$)", text)  # normalized separately, or "one. Two" would become 12
        return re.sub(r"\bone\b", "1", " ".join(map(self._processor.tokenizer.normalize, clauses))).split()

    def split_transcript(self, lines: list[str], transcript: str) -> list[str]:
        """Return the normalized part of `transcript` that aligns with each of `lines`."""
        line_indexes, expected = zip(
            *((index, word) for index, line in enumerate(lines) for word in self.normalize_words(line)), strict=True
        )
        parts: list[list[str]] = [[] for _ in lines]
        for word_index, word, _ in align_words(list(expected), self.normalize_words(transcript)):
            parts[line_indexes[word_index]] += word.split()
        return [" ".join(words) for words in parts]

    def print_report(self, lines: list[str], transcripts: list[str]) -> None:
        """Print the lines that differ from their normalized `transcripts`, and the word error rate."""
        error_count = word_count = 0
        for line, transcript in zip(lines, transcripts, strict=True):
            expected = self.normalize_words(line)
            line_error_count = sum(not is_match for *_, is_match in align_words(expected, transcript.split()))
            if line_error_count:
                print(f"{line}    [{transcript}]")
            error_count += line_error_count
            word_count += len(expected)
        print(f"{error_count} of {word_count} words wrong: {error_count / max(word_count, 1):.1%}")


def _create_batches(names: list[str]) -> Iterator[dict[str, np.ndarray]]:
    """Yield signals by recording name, one window at a time. They are shuffled, so similar lines give no context."""
    batch: dict[str, np.ndarray] = {}
    for name in random.Random(0).sample(names, len(names)):
        signal = np.pad(load_audio(record.RECORDING_DIRECTORY / f"{name}.ogg"), SAMPLE_RATE // 5)
        if batch and len(signal) + sum(map(len, batch.values())) > WINDOW_SAMPLES:
            yield batch
            batch = {}
        batch[name] = signal
    if batch:
        yield batch


def _write_transcripts(transcripts: dict[str, str]) -> None:
    TRANSCRIPTS_PATH.write_text(json.dumps(transcripts, indent=0, sort_keys=True) + "\n", "utf-8", newline="\n")


def check_recordings(recognizer: SpeechRecognizer, skipped_contexts: set[str]) -> None:
    """Transcribe each recording that has no transcript, unless only `skipped_contexts` use it, and report on all."""
    script = record.NarrationScript()
    cached_transcripts = json.loads(TRANSCRIPTS_PATH.read_bytes()) if TRANSCRIPTS_PATH.exists() else {}
    transcripts = {name: text for name, text in cached_transcripts.items() if name in script.texts}
    _write_transcripts(transcripts)
    for batch in _create_batches(sorted(script.find_recording_names(skipped_contexts) - transcripts.keys())):
        transcript = recognizer.transcribe(np.concatenate(list(batch.values())))
        parts = recognizer.split_transcript([script.texts[name] for name in batch], transcript)
        transcripts.update(zip(batch, parts, strict=True))
        _write_transcripts(transcripts)
    recognizer.print_report([script.texts[name] for name in transcripts], list(transcripts.values()))
    print(f"{len(transcripts)} of {len(script.texts)} recordings are transcribed")


def _split_into_windows(signal: np.ndarray) -> Iterator[np.ndarray]:
    """Yield windows of `signal` cut at low levels, with long silences shortened: Whisper hallucinates on silence."""
    frame = SAMPLE_RATE // 10
    frames = signal[: len(signal) // frame * frame].reshape(-1, frame)
    frames = frames[np.convolve(np.abs(frames).max(axis=1) > 0.002, np.ones(9), "same") > 0]
    max_frames = WINDOW_SAMPLES // frame
    while len(frames):
        levels = np.convolve(np.mean(frames[:max_frames] ** 2, axis=1), np.ones(3), "same")
        cut = len(frames) if len(frames) <= max_frames else max_frames // 2 + np.argmin(levels[max_frames // 2 : -1])
        yield frames[:cut].ravel()
        frames = frames[cut:]


def check_app_recording(recognizer: SpeechRecognizer, audio_path: Path, text_path: Path) -> None:
    lines = text_path.read_text(encoding="utf-8").splitlines()
    transcript = " ".join(map(recognizer.transcribe, _split_into_windows(load_audio(audio_path))))
    print(transcript, end="\n\n")
    recognizer.print_report(lines, recognizer.split_transcript(lines, transcript))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--skip-context", nargs="+", default=[], metavar="NAME", help="contexts not to transcribe")
    parser.add_argument("--app", nargs=2, type=Path, metavar=("SOUND", "LINES"))
    options = parser.parse_args()
    if options.app:
        check_app_recording(SpeechRecognizer(), *options.app)
    else:
        check_recordings(SpeechRecognizer(), set(options.skip_context))


if __name__ == "__main__":
    main()

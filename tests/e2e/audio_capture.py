"""Audio capture through a private PulseAudio null sink, and a search for a sound in the recording."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import numpy as np

from ghosthouse.ui.shared.audio.audio_output import SAMPLE_RATE
from tests.e2e.driver import wait_for


@contextmanager
def start_null_sink(directory):
    """Start a null sink and yield its environment variables and a function that returns the samples recorded so far."""
    recording_path = directory / "heard.raw"
    sink_variables = {
        "HOME": str(directory),
        "XDG_RUNTIME_DIR": str(directory),
        "PULSE_SERVER": f"unix:{directory}/sound",
    }
    variables = {**os.environ, **sink_variables}
    with ExitStack() as exit_stack:

        def start_process(*command):
            process = exit_stack.enter_context(subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL))
            exit_stack.callback(process.terminate)

        socket_module = f"module-native-protocol-unix socket={directory}/sound auth-anonymous=1"
        sink_module = f"module-null-sink channels=1 rate={SAMPLE_RATE}"  # the app's format, to avoid resampling
        start_process("pulseaudio", "-n", "--exit-idle-time=-1", "-L", sink_module, "-L", socket_module)
        wait_for(lambda: not subprocess.run(["pactl", "info"], env=variables, capture_output=True).returncode, "sound")
        format_options = ["--raw", "--format=s16le", "--channels=1", f"--rate={SAMPLE_RATE}"]
        start_process("parec", "--device=null.monitor", "--latency-msec=50", *format_options, recording_path)
        wait_for(recording_path.exists, "the recorder")
        yield sink_variables, lambda: np.fromfile(recording_path, "<i2").astype(float)


class SoundMatch(NamedTuple):
    start: int  # sample index
    similarity: float  # normalized correlation from 0 to 1; a dropout in the middle roughly halves it


def find_sound(sound, recording):
    """Return the segment of `recording` that has the highest cross-correlation with `sound`."""
    if len(recording) <= len(sound):
        return SoundMatch(0, 0)
    correlation = np.fft.irfft(np.fft.rfft(recording) * np.fft.rfft(sound, len(recording)).conj(), len(recording))
    segment = np.roll(recording, -correlation.argmax())[: len(sound)]
    return SoundMatch(
        int(correlation.argmax()), correlation.max() / (np.linalg.norm(segment) * np.linalg.norm(sound) + 1)
    )

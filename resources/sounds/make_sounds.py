"""Synthesize the app's sounds into this directory. Needs NumPy and soundfile."""

import wave
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Signal = NDArray[np.float64]
# (frequency in Hz, amplitude, decay time constant in seconds)
ResonantMode = tuple[float, float, float]

SAMPLE_RATE = 22050
C5, E5, G5, B5, C6, E6 = 523.25, 659.26, 783.99, 987.77, 1046.5, 1318.51


def create_time_axis(seconds: float) -> Signal:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def interpolate_curve(seconds: float, *points: tuple[float, float]) -> Signal:
    """Return a piecewise linear signal through the `(time, value)` points."""
    times, values = zip(*points, strict=True)
    return np.asarray(np.interp(create_time_axis(seconds), times, values), dtype=np.float64)


def apply_fade(signal: Signal, attack: float, release: float) -> Signal:
    """Return `signal` faded in over `attack` and out over `release` seconds, to prevent clicks."""
    time = create_time_axis(len(signal) / SAMPLE_RATE)
    edges = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(signal * np.sin(edges * np.pi / 2) ** 2, dtype=np.float64)


def mix_signals(*parts: tuple[float, Signal]) -> Signal:
    """Return the sum of the `(start time in seconds, signal)` parts."""
    offset_signals = [(round(start * SAMPLE_RATE), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in offset_signals))
    for start, signal in offset_signals:
        total[start : start + len(signal)] += signal
    return total


def synthesize_tone(pitch: Signal, harmonics: Sequence[float] = (1,)) -> Signal:
    phase = 2 * np.pi * np.cumsum(pitch) / SAMPLE_RATE
    total = np.zeros(len(pitch))
    for harmonic_number, amplitude in enumerate(harmonics, start=1):
        total += amplitude * np.sin(harmonic_number * phase)
    return total


def synthesize_impact(seconds: float, modes: Sequence[ResonantMode], attack: float = 0.002) -> Signal:
    time = create_time_axis(seconds)
    total = np.zeros(len(time))
    for frequency, amplitude, decay in modes:
        total += amplitude * np.sin(2 * np.pi * frequency * time) * np.exp(-time / decay)
    return apply_fade(total, attack, seconds / 4)


def filter_bands(signal: Signal, *bands: tuple[float, float]) -> Signal:
    """Return `signal` filtered to Gaussian `(center, width)` bands in Hz, and normalized to a peak of 1."""
    frequency = np.fft.rfftfreq(len(signal), 1 / SAMPLE_RATE)
    gain = sum(np.exp(-(((frequency - center) / width) ** 2)) for center, width in bands)
    filtered = np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))
    return np.asarray(filtered / np.abs(filtered).max(), dtype=np.float64)


def generate_noise(seconds: float, seed: int, *bands: tuple[float, float]) -> Signal:
    return filter_bands(np.random.default_rng(seed).standard_normal(round(seconds * SAMPLE_RATE)), *bands)


def add_reverb(signal: Signal, seconds: float, wet: float) -> Signal:
    """Return `signal` with `seconds` of convolution reverb added at the level `wet`."""
    impulse_response = generate_noise(seconds, 1, (0, 3000)) * np.exp(-6 * create_time_axis(seconds) / seconds)
    impulse_response *= wet / np.sqrt(np.sum(impulse_response**2))
    return mix_signals((0, signal), (0.018, np.convolve(signal, impulse_response).astype(np.float64)))


def synthesize_music_box_note(frequency: float, seconds: float) -> Signal:
    decay = seconds / 4
    return synthesize_impact(
        seconds, [(frequency, 1, decay), (frequency * 2, 0.2, decay / 2), (frequency * 4, 0.06, 0.02)]
    )


def synthesize_hop() -> Signal:
    pitch = interpolate_curve(0.12, (0, 300), (0.07, 520), (0.12, 560))
    return apply_fade(synthesize_tone(pitch, (1, 0.15)) * np.exp(-create_time_axis(0.12) / 0.04), 0.006, 0.04)


def synthesize_candy() -> Signal:
    pop = apply_fade(synthesize_tone(interpolate_curve(0.04, (0, 450), (0.04, 950))), 0.004, 0.025)
    return mix_signals(
        (0, 0.6 * pop), (0.03, 0.7 * synthesize_music_box_note(B5, 0.18)), (0.1, synthesize_music_box_note(E6, 0.24))
    )


def synthesize_ghost() -> Signal:
    pitch = interpolate_curve(0.38, (0, 390), (0.15, 520), (0.38, 370)) + 9 * synthesize_tone(
        interpolate_curve(0.38, (0, 9))
    )
    return apply_fade(synthesize_tone(pitch, (1, 0.12)) + 0.25 * generate_noise(0.38, 2, (900, 400)), 0.12, 0.22)


def synthesize_wrap() -> Signal:
    leave = apply_fade(synthesize_tone(interpolate_curve(0.16, (0, 420), (0.16, 1100))), 0.03, 0.1)
    arrive = apply_fade(synthesize_tone(interpolate_curve(0.18, (0, 1100), (0.18, 560))), 0.08, 0.07)
    air = apply_fade(generate_noise(0.33, 3, (1800, 900)), 0.16, 0.16)
    return mix_signals((0, leave), (0.15, arrive), (0, 0.3 * air))


def synthesize_refusal() -> Signal:
    high, low = (
        apply_fade(synthesize_tone(interpolate_curve(0.1, (0, hz)), (1, 0.4, 0.15)), 0.015, 0.06) for hz in (294, 233)
    )
    return mix_signals((0, high), (0.11, low))


def synthesize_win() -> Signal:
    arpeggio = [
        (0.1 * step, synthesize_music_box_note(frequency, 0.4)) for step, frequency in enumerate((C5, E5, G5, B5))
    ]
    chord = [(0.44, 0.5 * synthesize_music_box_note(frequency, 0.8)) for frequency in (C5, G5, C6, E6)]
    return add_reverb(mix_signals(*arpeggio, *chord), 0.25, 0.2)


def synthesize_knuckle_impact(seed: int, pitch: float) -> Signal:
    # Laptop speakers do not reproduce the lowest modes, so the middle modes are strongest.
    panel_modes = [(128, 0.6, 0.03), (213, 0.9, 0.022), (347, 1, 0.016), (521, 0.9, 0.012)]
    panel_modes += [(783, 0.7, 0.008), (1190, 0.5, 0.006), (1870, 0.25, 0.004)]
    resonance = synthesize_impact(0.18, [(hz * pitch, level, decay) for hz, level, decay in panel_modes], 0.0008)
    transient = generate_noise(0.04, seed, (600, 500), (1800, 1300)) * np.exp(-create_time_axis(0.04) / 0.006)
    return mix_signals((0, resonance), (0, 2 * apply_fade(transient, 0.0008, 0.01)))


def synthesize_knock() -> Signal:
    return add_reverb(synthesize_knuckle_impact(4, 1), 0.18, 0.16)


def synthesize_double_knock() -> Signal:
    return add_reverb(
        mix_signals((0, synthesize_knuckle_impact(4, 1)), (0.24, synthesize_knuckle_impact(5, 0.97))), 0.18, 0.16
    )


def synthesize_nail_stroke(seconds: float, seed: int, pitch: float) -> Signal:
    """Return a fingernail scraping wood: random impulses whose rate peaks in mid-stroke."""
    rng = np.random.default_rng(seed)
    speed = interpolate_curve(seconds, (0, 160), (seconds * 0.6, 700), (seconds, 280))
    impulses = (rng.random(len(speed)) < speed / SAMPLE_RATE) * rng.uniform(0.4, 1, len(speed))
    rasp = filter_bands(impulses, (700, 300), (1700 * pitch, 600), (3300 * pitch, 1200))
    return apply_fade(rasp + 0.3 * generate_noise(seconds, seed, (2600 * pitch, 1600)), 0.05, 0.07)


def synthesize_scratch() -> Signal:
    first, second = synthesize_nail_stroke(0.26, 6, 1), synthesize_nail_stroke(0.24, 7, 0.85)
    return mix_signals((0, first), (0.3, second), (0.58, synthesize_nail_stroke(0.36, 8, 1.05)))


def synthesize_dime() -> Signal:
    """Return a dropped coin: bounces at decreasing intervals, then a rattle as it settles."""
    rng = np.random.default_rng(9)
    # A real dime's modes exceed the Nyquist frequency, so these are a thin disc's ratios at a lower pitch.
    disc = [(3760, 1, 0.09), (3793, 0.5, 0.08), (6500, 0.5, 0.05), (8760, 0.35, 0.035)]
    hits = []
    start, gap, force = 0.0, 0.19, 1.0
    while gap > 0.013:
        ring = [(frequency, level * rng.uniform(0.5, 1), decay) for frequency, level, decay in disc]
        floor = [(940, 0.5, 0.005), (2150, 0.5, 0.003)]
        hits.append((start, force * synthesize_impact(0.1 + 2 * gap, ring + floor, 0.0005)))
        start += gap * rng.uniform(0.92, 1.08)
        bouncing = gap > 0.06
        gap *= 0.7 if bouncing else 0.92
        force *= 0.68 if bouncing else 0.95
    return mix_signals(*hits)


def synthesize_claps() -> Signal:
    """Return three claps, distinct in count and timbre from the knocks that signal an answer."""
    clap_signals = [
        generate_noise(0.09, 20 + n, (1100, 500), (2500, 1800)) * np.exp(-create_time_axis(0.09) / 0.013)
        for n in range(3)
    ]
    return add_reverb(mix_signals(*((0.27 * n, clap_signal) for n, clap_signal in enumerate(clap_signals))), 0.22, 0.2)


def synthesize_chime() -> Signal:
    return mix_signals(
        (0, synthesize_music_box_note(E5, 0.9)),
        (0.16, synthesize_music_box_note(B5, 0.9)),
        (0.32, synthesize_music_box_note(E6, 1.1)),
    )


def synthesize_bell() -> Signal:
    """Return one stroke of a tower bell. Its slow attack distinguishes it from a knock and from a coin."""
    partials = [(0.5, 0.5, 0.9), (1, 1, 0.7), (1.19, 0.55, 0.55), (1.5, 0.25, 0.4), (2, 0.6, 0.35), (3, 0.15, 0.2)]
    return synthesize_impact(2.0, [(G5 / 2 * ratio, level, decay) for ratio, level, decay in partials], attack=0.02)


def synthesize_tick() -> Signal:
    return apply_fade(synthesize_tone(interpolate_curve(0.16, (0, G5)), (1, 0.1)), 0.05, 0.1)


def synthesize_warning() -> Signal:
    low, high = (
        apply_fade(synthesize_tone(interpolate_curve(0.8, (0, hz)), (1, 0.2, 0.06)), 0.22, 0.5) for hz in (C5, E5)
    )
    return mix_signals((0, low), (0.55, high))


def synthesize_alarm() -> Signal:
    """Return a loop of four clock chimes; the last decays at the loop point."""
    rod = [(0.5, 0.35, 0.6), (1, 1, 0.5), (1.004, 0.35, 0.5), (2, 0.5, 0.35)]
    rod += [(2.76, 0.4, 0.22), (4.07, 0.2, 0.14), (5.4, 0.14, 0.08), (8.93, 0.06, 0.03)]
    chimes = []
    for step, frequency in enumerate((659.26, 523.25, 587.33, 392.0)):
        start = 0.55 * step
        modes = [(frequency * ratio, level, decay) for ratio, level, decay in rod]
        chimes.append((start, synthesize_impact(3.2 - start, modes, 0.004)))
    return mix_signals(*chimes)


def synthesize_boo() -> Signal:
    """Return a voiced "boo": harmonics filtered by formants that move from B to OO."""
    seconds = 0.95
    pitch = interpolate_curve(seconds, (0, 150), (0.07, 165), (0.13, 235), (0.3, 290), (0.55, 250), (0.95, 160))
    pitch *= 1 + interpolate_curve(seconds, (0.25, 0), (0.7, 0.035)) * synthesize_tone(
        interpolate_curve(seconds, (0, 6.5))
    )
    formants = [
        (interpolate_curve(seconds, (0.07, 190), (0.11, 420), (0.4, 370), (0.95, 310)), 110),
        (interpolate_curve(seconds, (0.07, 700), (0.12, 1000), (0.4, 880), (0.95, 720)), 110),
        (interpolate_curve(seconds, (0.07, 2100), (0.12, 2400)), 160),
        (interpolate_curve(seconds, (0, 3300)), 220),
    ]
    lips_open = interpolate_curve(seconds, (0.068, 0.03), (0.085, 1))
    voice = np.zeros(len(pitch))
    for harmonic_number in range(1, 17):
        frequency = pitch * harmonic_number
        gain = np.ones(len(pitch)) if harmonic_number == 1 else lips_open / np.sqrt(harmonic_number)
        for center, width in formants:
            gain *= center**2 / np.hypot(center**2 - frequency**2, width * frequency)
        voice += gain * synthesize_tone(frequency)
    voice *= interpolate_curve(seconds, (0.068, 0.35), (0.09, 1), (0.45, 0.9), (0.95, 0.5)) / voice.max()
    burst = apply_fade(generate_noise(0.025, 10, (600, 700)), 0.002, 0.02)
    breath = apply_fade(generate_noise(0.85, 11, (850, 200), (2400, 200)), 0.05, 0.4)
    shout = mix_signals((0, apply_fade(voice, 0.02, 0.22)), (0.068, 0.35 * burst), (0.08, 0.04 * breath))
    return add_reverb(shout, 0.4, 0.18)


def synthesize_waltz() -> Signal:
    """Return sixteen bars of music box in A minor. The tail is mixed into the start, for a seamless loop."""
    beat = 0.46
    # Each bar is (three accompaniment notes, three melody notes) in MIDI numbers; 0 sustains the previous note.
    a_minor, d_minor, e_major, f_major = (57, 60, 64), (50, 62, 65), (52, 59, 68), (53, 60, 69)
    bars = [(a_minor, (76, 0, 75)), (a_minor, (76, 81, 0)), (d_minor, (77, 0, 76)), (d_minor, (74, 0, 0))]
    bars += [(e_major, (71, 74, 77)), (e_major, (76, 0, 71)), (a_minor, (72, 71, 72)), (e_major, (76, 0, 0))]
    bars += [(a_minor, (76, 0, 75)), (a_minor, (76, 84, 0)), (f_major, (81, 0, 77)), (d_minor, (81, 77, 74))]
    bars += [(a_minor, (76, 72, 69)), (e_major, (71, 77, 76)), (a_minor, (69, 0, 0)), (e_major, (0, 71, 74))]
    jitter_rng = np.random.default_rng(12)  # timing jitter, as in a real music box
    notes = []
    for bar_index, (chord, tune) in enumerate(bars):
        for step in range(3):
            for midi_note, amplitude in ((chord[step], 0.3 if step else 0.5), (tune[step], 0.8 if step else 1)):
                start = (3 * bar_index + step) * beat + jitter_rng.uniform(0, 0.012)
                if midi_note:
                    notes.append(
                        (start, amplitude * synthesize_music_box_note(440 * 2 ** ((midi_note - 69) / 12), 2.2))
                    )
    played, length = add_reverb(mix_signals(*notes), 0.3, 0.25), round(3 * len(bars) * beat * SAMPLE_RATE)
    return mix_signals((0, played[:length]), (0, played[length:]))


def synthesize_suspense() -> Signal:
    """Return a seamless loop of a swelling drone under a chromatic line. Its attacks are unlike a knock."""
    step_seconds, line = 1.5, (57, 58, 57, 60, 59, 58, 63, 64)

    def synthesize_swell(midi_note: int, seconds: float) -> Signal:
        pitch = interpolate_curve(seconds, (0, 440 * 2 ** ((midi_note - 69) / 12)))
        tremolo = 1 + 0.25 * synthesize_tone(interpolate_curve(seconds, (0, 6)))
        return apply_fade(synthesize_tone(pitch, (1, 0.5, 0.3, 0.12)) * tremolo, 0.4 * seconds, 0.5 * seconds)

    notes = [(index * step_seconds, synthesize_swell(note, 1.6 * step_seconds)) for index, note in enumerate(line)]
    notes += [
        (index * step_seconds, 0.7 * synthesize_swell(45, 3.5 * step_seconds)) for index in range(0, len(line), 2)
    ]
    played, length = add_reverb(mix_signals(*notes), 0.3, 0.25), round(len(line) * step_seconds * SAMPLE_RATE)
    return mix_signals((0, played[:length]), (0, played[length:]))


MUSIC = {"music-box": synthesize_waltz, "suspense": synthesize_suspense}
MUSIC_RMS = 0.028  # 10 dB below the narrator

# Each sound's generator, and its peak as a fraction of full scale.
SOUNDS: dict[str, tuple[Callable[[], Signal], float]] = {
    "hop": (synthesize_hop, 0.16),
    "candy": (synthesize_candy, 0.18),
    "ghost": (synthesize_ghost, 0.1),
    "wrap": (synthesize_wrap, 0.11),
    "refuse": (synthesize_refusal, 0.14),
    "win": (synthesize_win, 0.28),
    "knock": (synthesize_knock, 0.65),
    "knock-twice": (synthesize_double_knock, 0.65),
    "scratch": (synthesize_scratch, 0.55),
    "dime": (synthesize_dime, 0.45),
    "claps": (synthesize_claps, 0.55),
    "chime": (synthesize_chime, 0.45),
    "bell": (synthesize_bell, 0.35),
    "tick": (synthesize_tick, 0.14),
    "warning": (synthesize_warning, 0.17),
    "alarm": (synthesize_alarm, 0.6),
    "boo": (synthesize_boo, 0.55),
}


def write_wav(path: Path, signal: Signal, peak: float) -> None:
    signal = apply_fade(signal, 0.0003, 0.01)
    samples = np.round(signal / np.abs(signal).max() * peak * 32767).astype("<i2")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(samples.tobytes())


def main() -> None:
    for name, (synthesize, peak) in SOUNDS.items():
        write_wav(Path(__file__).with_name(f"{name}.wav"), synthesize(), peak)
    for name, synthesize in MUSIC.items():
        music = synthesize()
        music *= MUSIC_RMS / np.sqrt(np.mean(music**2))
        soundfile.write(Path(__file__).with_name(f"{name}.ogg"), music, SAMPLE_RATE, compression_level=0.7)


if __name__ == "__main__":
    main()

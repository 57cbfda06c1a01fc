"""The game's sounds, built from sine waves.

Every tone starts and ends at zero, so nothing clicks, and every note is on one pentatonic scale,
where no two notes clash however they overlap.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Timbre = Sequence[tuple[float, float]]  # partials: (multiple of the pitch, strength)

RATE = 44_100  # samples a second
MIDDLE_C = 440 * 2 ** (-9 / 12)
PENTATONIC = (0, 2, 4, 7, 9)  # semitones above C
NOTES = 11  # two octaves, with both ends

WOOD: Timbre = ((1, 1.0), (2, 0.12), (4, 0.16))
FELT: Timbre = ((1, 1.0), (2, 0.35), (3, 0.1))
BELL: Timbre = ((1, 1.0), (2, 0.3), (3, 0.12), (5, 0.04))

ATTACK = 0.005  # seconds


def note_of(pitch: float) -> int:
    """The note of the scale for a pitch from 0 to 1."""
    return round(min(pitch, 1.0) * (NOTES - 1)) if pitch > 0 else 0


def hertz(note: int) -> float:
    octave, degree = divmod(note, len(PENTATONIC))
    return float(MIDDLE_C * 2 ** (octave + PENTATONIC[degree] / 12))


def tone(frequency: float, seconds: float, timbre: Timbre, bend: float = 0.0) -> Wave:
    """A struck note. It begins `bend` octaves off its pitch and settles at once."""
    time = np.arange(round(seconds * RATE)) / RATE
    age = time / time[-1]
    phase = 2 * np.pi * np.cumsum(frequency * 2 ** (bend * np.exp(-12 * age))) / RATE
    wave = np.zeros_like(time)
    for multiple, strength in timbre:
        # High partials die first, as they do in anything that is struck.
        wave += strength * np.sin(multiple * phase) * np.exp(-(2 + 1.5 * multiple) * age)
    wave *= np.sin(np.pi / 2 * np.minimum(time / ATTACK, 1)) ** 2
    wave *= 1 - age**3
    return wave


def mix(*parts: tuple[float, Wave]) -> Wave:
    """The sum of waves, each begun at its own time in seconds."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def step(note: int) -> Wave:
    return tone(hertz(note), 0.15, WOOD)


def retreat(note: int) -> Wave:
    """An octave under the step, and falling, so that the ear can tell back from forth."""
    return tone(hertz(note) / 2, 0.15, FELT, bend=0.4)


def bump(_: int) -> Wave:
    return tone(hertz(-5), 0.06, FELT, bend=0.8)


def slide(note: int) -> Wave:
    """A tile glides off, and knocks against its new neighbour."""
    glide = tone(hertz(note - 1), 0.1, FELT, bend=-0.5)
    return mix((0, 0.6 * glide), (0.05, tone(hertz(note + 1), 0.09, WOOD)))


def blocked(_: int) -> Wave:
    knock = tone(hertz(-3), 0.09, FELT, bend=0.3)
    return mix((0, knock), (0.09, 0.7 * knock))


def hint(_: int) -> Wave:
    return mix((0, 0.7 * tone(hertz(8), 0.25, BELL)), (0.08, tone(hertz(10), 0.35, BELL)))


def win(_: int) -> Wave:
    run = [(0.085 * i, tone(hertz(note), 0.4, BELL)) for i, note in enumerate((3, 5, 7, 8))]
    chord = [(0.38, 0.5 * tone(hertz(note), 1.1, BELL)) for note in (0, 7, 8)]
    return mix(*run, *chord, (0.38, tone(hertz(10), 1.1, BELL)))


def fail(_: int) -> Wave:
    """Down the chord of A minor: sorry, not scolding."""
    notes = ((2, 0.3), (0, 0.3), (-1, 0.7))
    return mix(*((0.17 * i, tone(hertz(n), seconds, FELT)) for i, (n, seconds) in enumerate(notes)))


def click(_: int) -> Wave:
    return tone(hertz(8), 0.04, WOOD)


SOUNDS: dict[str, Callable[[int], Wave]] = {
    sound.__name__: sound for sound in (step, retreat, bump, slide, blocked, hint, win, fail, click)
}


def samples(name: str, note: int, peak: float) -> NDArray[np.int16]:
    """A sound in 16 bits, whose loudest sample is `peak` of the full scale."""
    wave = SOUNDS[name](note)
    scaled: Wave = wave * (peak * np.iinfo(np.int16).max / np.abs(wave).max())
    return scaled.astype(np.int16)

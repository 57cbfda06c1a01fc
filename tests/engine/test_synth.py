import numpy as np
import pytest

from game.engine import synth

# C major pentatonic from middle C, in equal temperament with A at 440 Hz.
SCALE = [261.63, 293.66, 329.63, 392.0, 440.0, 523.25, 587.33, 659.26, 783.99, 880.0, 1046.5]


def spectrum(wave):
    return np.fft.rfftfreq(1 << 17, 1 / 44_100), np.abs(np.fft.rfft(wave, 1 << 17)) ** 2


def pitch_of(wave):
    frequencies, power = spectrum(wave)
    return frequencies[power.argmax()]


def test_steps_climb_the_pentatonic_scale_with_the_depth():
    heard = [pitch_of(synth.step(synth.note_of(tenths / 10))) for tenths in range(11)]
    assert heard == pytest.approx(SCALE, rel=0.003)


@pytest.mark.parametrize("note", [0, 5, 10])
def test_a_retreat_falls_to_the_octave_under_the_step(note):
    wave = synth.retreat(note)
    assert pitch_of(wave[len(wave) // 2 :]) == pytest.approx(SCALE[note] / 2, rel=0.01)
    assert pitch_of(wave[: len(wave) // 6]) > 1.05 * SCALE[note] / 2


def test_a_win_rises_and_a_failure_falls():
    for wave, rises in ((synth.win(0), True), (synth.fail(0), False)):
        assert (pitch_of(wave[len(wave) // 2 :]) > pitch_of(wave[:3000])) == rises


def test_a_pitch_out_of_range_stays_on_the_scale():
    assert [synth.note_of(p) for p in (-1, float("nan"), 7, float("inf"))] == [0, 0, 10, 10]


@pytest.mark.parametrize("name", synth.SOUNDS)
@pytest.mark.parametrize("note", [0, 10])
def test_a_sound_has_its_peak_and_no_click_hiss_or_thump(name, note):
    wave = synth.samples(name, note, peak=0.5) / 32767
    assert np.abs(wave).max() == pytest.approx(0.5, abs=0.001)
    assert wave[0] == wave[-1] == 0
    assert np.abs(wave[:10]).max() < 0.01 and np.abs(wave[-10:]).max() < 0.01
    frequencies, power = spectrum(wave)
    assert power[frequencies > 6000].sum() < 1e-5 * power.sum()
    assert power[frequencies < 40].sum() < 1e-2 * power.sum()

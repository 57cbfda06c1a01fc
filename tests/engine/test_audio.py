from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.engine import synth
from game.engine.audio import CUES, Audio

NAMES = ["step", "retreat", "bump", "slide", "blocked", "hint", "win", "fail", "click"]


@pytest.fixture
def room(monkeypatch):
    """Real sounds, on channels that keep our own time and note what they play."""
    room = SimpleNamespace(now=0.0, heard=[])

    class Channel:
        def __init__(self, number):
            self.number = number

        def get_busy(self):
            return any(s.channel == self.number and s.end > room.now for s in room.heard)

        def play(self, sound):
            assert not self.get_busy(), "a sound that is cut short clicks"
            wave = np.frombuffer(sound.get_raw(), np.int16)[::2] / 32767
            end = room.now + sound.get_length()
            room.heard.append(SimpleNamespace(channel=self.number, at=room.now, end=end, wave=wave))

        def set_volume(self, volume):
            room.heard[-1].volume = volume

    monkeypatch.setattr(pygame.mixer, "Channel", Channel)
    room.audio = Audio(clock=lambda: room.now)
    room.audio.start()
    assert room.audio.wait(30)
    yield room
    room.audio.close()


def test_a_sound_reaches_the_mixer_even_if_that_was_open_in_another_format():
    pygame.mixer.init(22_050, 8, 1)
    audio = Audio()
    audio.start()
    assert audio.wait(30)
    audio.volume = 0.5
    audio.play("win")
    channel = pygame.mixer.Channel(CUES["win"].channels[0])
    assert channel.get_sound().get_length() == pytest.approx(len(synth.win(0)) / 44_100, rel=0.01)
    assert channel.get_volume() == 0.5
    audio.close()
    assert pygame.mixer.get_init() is None
    audio.play("win")


def test_every_name_sounds(room):
    for name in NAMES:
        room.now += 5
        room.audio.play(name)
    assert len({sound.wave.tobytes() for sound in room.heard}) == len(NAMES)


def test_a_deeper_step_is_higher(room):
    for pitch in (0, 0.5, 1):
        room.now += 1
        room.audio.play("step", pitch)
    heard = [np.abs(np.fft.rfft(sound.wave, 44_100)).argmax() for sound in room.heard]
    assert heard == pytest.approx([261.6, 523.3, 1046.5], abs=1)


def test_a_flood_of_steps_is_thinned_to_a_soft_patter_and_the_win_is_still_heard(room):
    for tick in range(120):
        room.now = tick / 120
        room.audio.play("step" if tick % 3 else "retreat", tick / 120)
    assert 8 <= len(room.heard) <= 14
    assert room.heard[-1].volume < room.heard[0].volume
    room.audio.play("win")
    assert room.heard[-1].end > room.now + 1


def test_everything_at_once_cannot_clip():
    channels = {channel for cue in CUES.values() for channel in cue.channels}
    assert sum(max(c.peak for c in CUES.values() if n in c.channels) for n in channels) <= 1


def test_no_sound_is_ever_cut_short(room):
    for tick in range(240):
        room.now = tick / 120
        for name in NAMES[tick % 9 :]:
            room.audio.play(name)
    assert room.heard


def test_mute_and_no_volume_are_silent(room):
    room.audio.muted = True
    room.audio.play("win")
    room.audio.muted, room.audio.volume = False, 0
    room.audio.play("win")
    assert room.heard == []


@pytest.mark.parametrize("enabled", [True, False])
def test_the_device_is_tried_at_most_once_and_never_before_start(monkeypatch, enabled):
    tries, init = [], pygame.mixer.init
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    monkeypatch.setattr(pygame.mixer, "init", lambda *a, **k: (tries.append(a), init(*a, **k)))
    audio = Audio(enabled)
    audio.play("click")
    assert tries == []
    for _ in range(2):
        audio.start()
        assert not audio.wait(30)
        audio.play("win")
    audio.close()
    assert len(tries) == enabled

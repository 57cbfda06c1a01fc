"""Pictures and recordings, drawn by the real scenes on the real loop, with no window."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import pygame

from .app import Arcade
from .core.errors import InputError
from .core.files import saving
from .core.gif import GifWriter
from .core.i18n import Message
from .core.jobs import Jobs
from .core.progress import Progress
from .core.settings import LONGEST_RECORDING, Settings
from .core.store import Store
from .engine.audio import Audio
from .engine.images import pixels, save_png
from .openings import Opening
from .scenes.maze.scene import MazeScene
from .scenes.slider.scene import SliderScene
from .slider.solvers import OPTIMAL_CELLS
from .ui.confetti import CONFETTI_SECONDS
from .ui.layout import DESIGN_SIZE

FRAME_CENTISECONDS = 4  # 25 frames a second: a GIF counts time in hundredths
FIRST_HOLD, LAST_HOLD = 80, 250  # centiseconds
_SAMPLES = 4  # moments of the run from which the GIF's colours are chosen


@dataclass(frozen=True)
class Shoot:
    opening: Opening | None  # None: the title screen
    size: tuple[int, int] = DESIGN_SIZE
    settings: Settings = field(default_factory=Settings)
    board_only: bool = False
    seconds: float = LONGEST_RECORDING


class Studio:
    """An arcade of its own, that reads and keeps nothing of the user's."""

    def __init__(self, shoot: Shoot) -> None:
        self.surface = pygame.Surface(shoot.size, 0, 32)
        self.arcade = Arcade(Store(None), Jobs(apart=False), Audio(enabled=False))
        self.arcade.prefs.now = shoot.settings
        self.arcade.apply_settings()
        self.scene: MazeScene | SliderScene | None = None
        if shoot.opening is None:
            self.arcade.go("title")
        else:
            self.scene = self.arcade.open(shoot.opening)
            self.scene.board_only = shoot.board_only
        if isinstance(self.scene, SliderScene):
            self.scene.session.find_a_plan()
        self.arcade.stage.toasts.showing.clear()

    def frame(self, seconds: float = 0) -> pygame.Surface:
        self.arcade.stage.stale = True
        self.arcade.loop.turn(self.surface, seconds)
        return self.surface


def screenshot(shoot: Shoot, step: int | None, path: Path) -> None:
    """A `step` of None is the last."""
    studio = Studio(shoot)
    scene = studio.scene
    if scene is None:
        for _ in range(24):  # until both previews are well under way
            studio.frame(0.25)
    elif step is not None and step > scene.length:
        raise InputError("--at {step} is past the last step, {last}", step=step, last=scene.length)
    else:
        scene.show_step(scene.length if step is None else step)
    if (
        isinstance(scene, SliderScene)
        and scene.session.hint
        and scene.session.board.cells <= OPTIMAL_CELLS
    ):
        scene.session.advisor.think_about(scene.session.board)  # for where each move leads
    save_png(studio.frame(), path)


def recording(shoot: Shoot, path: Path) -> Iterator[Progress | Path]:
    """Frames go to the file as they are drawn, so memory does not grow with the length."""
    if shoot.settings.code_panel == "auto":  # nobody has to be told to press Space
        shoot = replace(shoot, settings=replace(shoot.settings, code_panel="open"))
    studio, label = Studio(shoot), Message("Recording")
    scene, tick = studio.scene, FRAME_CENTISECONDS / 100
    assert scene is not None
    yield Progress(label, 0)
    with saving(path) as file:
        gif = GifWriter(file, [pixels(surface) for surface in _samples(studio)])
        gif.add(pixels(studio.frame()), FIRST_HOLD)
        whole, played, after = scene.play_within(shoot.seconds) + CONFETTI_SECONDS, 0.0, 0.0
        while not scene.finished or (scene.moving and after < CONFETTI_SECONDS + tick):
            gif.add(pixels(studio.frame(tick)), FRAME_CENTISECONDS)
            played, after = played + tick, after + tick * scene.finished
            yield Progress(label, played / whole)
        gif.add(pixels(studio.frame()), LAST_HOLD)
        gif.close()
    yield path


def _samples(studio: Studio) -> Iterator[pygame.Surface]:
    """A quick rehearsal, which leaves the scene as it found it."""
    scene = studio.scene
    assert scene is not None
    length = scene.length
    for moment in (*range(1, _SAMPLES + 1), 0):
        scene.show_step(length * moment // _SAMPLES)
        yield studio.frame()

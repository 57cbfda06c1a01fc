"""The confetti of a win."""

import math
from functools import lru_cache
from random import Random

import pygame

from .canvas import Canvas
from .theme import Colour

CONFETTI_SECONDS = 2.4
_GRAVITY = 1.1  # heights of the board a second, each second


def _pieces(rng: Random, count: int) -> list[tuple[float, float, float]]:
    """A speed across, a speed down and a spin for each."""
    throws = [(rng.uniform(0, math.tau), rng.uniform(0.25, 1.5)) for _ in range(count)]
    return [(v * math.cos(a), v * math.sin(a) - 0.45, rng.uniform(5, 14)) for a, v in throws]


_PIECES = _pieces(Random(1), 90)  # always the same burst, so that recordings repeat


def confetti(ui: Canvas, within: pygame.Rect, origin: tuple[float, float], age: float) -> None:
    if ui.look.calm or not 0 < age < CONFETTI_SECONDS:
        return
    theme = ui.theme
    colours = (theme.ball, theme.path, theme.goal, theme.dead_end, theme.frontier)
    flown = (1 - math.exp(-2.6 * age)) / 2.6  # the air slows each piece
    size = ui.px(12 * min(1.0, 2 * (CONFETTI_SECONDS - age)))
    with ui.clipped(within):
        for number, (across, down, spin) in enumerate(_PIECES):
            x = origin[0] + across * flown * within.h
            y = origin[1] + (down * flown + _GRAVITY * age * age / 8) * within.h
            narrow = max(round(size * 0.7 * abs(math.cos(spin * age))), 1)
            turn = round(spin * age * 1.5) % 9 * 20
            ui.stamp(_scrap(size, narrow, turn, colours[number % len(colours)]), (x, y))


@lru_cache(maxsize=512)
def _scrap(long: int, narrow: int, degrees: int, colour: Colour) -> pygame.Surface:
    paper = pygame.Surface((long, narrow), pygame.SRCALPHA, 32)
    paper.fill(colour)
    return pygame.transform.rotate(paper, degrees)

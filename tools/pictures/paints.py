"""What fills a shape: a colour such as "#ff8800" or "#ff880080", or a function of place."""

from collections.abc import Callable
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.floating]  # a number, or red, green, blue and opacity, for each pixel
Shader = Callable[[Field, Field], Field]
Paint = str | Shader


def rgba(colour: str) -> Field:
    return np.array(list(bytes.fromhex(colour[1:].ljust(8, "f"))), np.float32) / 255


def blend(one: str, other: str, share: float) -> str:
    mixed = rgba(one) * (1 - share) + rgba(other) * share
    return "#" + bytes(round(255 * float(channel)) for channel in mixed[:3]).hex()


def ramp(position: Field, *colours: str) -> Field:
    """The colours, spread evenly from position 0 to 1."""
    stops = np.array([rgba(colour) for colour in colours])
    fine, coarse = np.linspace(0, 1, 1024), np.linspace(0, 1, len(colours))
    table = np.stack([np.interp(fine, coarse, channel) for channel in stops.T], axis=-1)
    paint: Field = table.astype(np.float32)[(position.clip(0, 1) * 1023).astype(np.intp)]
    return paint


def linear(x0: float, y0: float, x1: float, y1: float, *colours: str) -> Shader:
    dx, dy = x1 - x0, y1 - y0
    return lambda x, y: ramp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy), *colours)


def down(top: float, bottom: float, *colours: str) -> Shader:
    return linear(0, top, 0, bottom, *colours)


def across(left: float, right: float, *colours: str) -> Shader:
    return linear(left, 0, right, 0, *colours)


def radial(cx: float, cy: float, radius: float, *colours: str) -> Shader:
    return lambda x, y: ramp(np.hypot(x - cx, y - cy) / radius, *colours)


@cache
def noise(seed: int, cells: int, octaves: int = 5) -> Shader:
    """Cloudy values round 0.5, with about `cells` lumps across the picture."""
    side, chance = 1600, Random(seed).random
    total = np.zeros((side, side), np.float32)
    for octave in range(octaves):
        count = cells << octave
        lumps = np.array([chance() - 0.5 for _ in range(count**2)], np.float32)
        layer = Image.fromarray(lumps.reshape(count, count))
        total += np.asarray(layer.resize((side, side), Image.Resampling.BICUBIC)) * 0.55**octave

    def index(units: Field) -> NDArray[np.intp]:
        return (units * side / 1000).astype(np.intp).clip(0, side - 1)

    return lambda x, y: 0.5 + 0.7 * total[index(y), index(x)]

"""Pixels out of a surface."""

from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from ..core.files import saving


def pixels(surface: pygame.Surface) -> NDArray[np.uint8]:
    """Height by width by red, green and blue."""
    w, h = surface.get_size()
    return np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8).reshape(h, w, 3)


def save_png(surface: pygame.Surface, path: Path) -> None:
    from PIL import Image  # slow to import, and most runs save nothing

    with saving(path) as file:
        Image.fromarray(pixels(surface)).save(file, "PNG", compress_level=3)

"""Mazes as pictures: dark walls on a light floor, perhaps a green start and a red goal."""

import re
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ...core.errors import InputError
from ...core.i18n import Message
from ...core.photos import eight_bit, on_ground, opened, upright
from ..grid import MAX_SIDE, check_size
from .draft import Cells, Draft, no_cells
from .lattice import Lattice, find_lattice
from .writing import PNG_CELL, PNG_ENDS

if TYPE_CHECKING:
    from PIL.Image import Image

_SAMPLE = 512  # pixels a side: enough to judge the tones by
_VIVID = 90  # the least difference between a colour's strongest and weakest channel


class NotAMaze(InputError):
    """A sound picture, but of something else."""


def _not_a_maze() -> NotAMaze:
    return NotAMaze("This picture shows no grid of dark walls and light floor")


def read_picture(data: bytes, swap: bool) -> Draft:
    with opened(data) as image:
        # A camera's JPEG in colour would take 200 MB just to be turned down.
        if image.width * image.height > MAX_SIDE**2:
            image.draft("L", (MAX_SIDE, MAX_SIDE))
        image.load()
        fields = dict(image.info)
        picture = on_ground(upright(eight_bit(image), image), (255, 255, 255))
        lattice, caption = _own_lattice(picture, fields), ""
        if lattice:
            caption = str(fields.get(PNG_ENDS, ""))
        dark, crisp = _dark(picture, known=lattice is not None)
        walls = ~dark if swap else dark
        lattice = lattice or find_lattice(walls, crisp)
        if lattice is None:
            raise _not_a_maze()
        check_size(*map(len, lattice))
        draft = Draft(
            Message("a picture"), walls[np.ix_(*lattice)], swappable=True, caption=caption
        )
        if not caption and not swap:
            draft.starts, draft.goals = _coloured_ends(picture, lattice, draft)
        return draft


def _own_lattice(picture: "Image", fields: dict[str | tuple[int, int], object]) -> Lattice | None:
    """What `maze_png` noted, unless an editor has since changed the picture's size."""
    width, height = picture.size
    noted = re.fullmatch(rf"([1-9]\d?) of {width}x{height}", str(fields.get(PNG_CELL)))
    if not noted or (cell := int(noted[1])) > min(width, height):
        return None
    return np.arange(cell // 2, height, cell), np.arange(cell // 2, width, cell)


def _dark(picture: "Image", known: bool) -> tuple[NDArray[np.bool_], bool]:
    """The dark pixels, and whether nearly every pixel is plainly dark or plainly light."""
    from PIL import Image, ImageChops

    size = min(picture.width, _SAMPLE), min(picture.height, _SAMPLE)
    sample = np.asarray(picture.resize(size, Image.Resampling.NEAREST).convert("RGB"), np.int16)
    vivid = (np.ptp(sample, axis=2) > _VIVID).mean()
    # Among black walls, colour is a mark on the floor. Without black, the walls are the colour.
    marks = known or (vivid < 0.3 and (sample.max(axis=2) < 90).mean() > vivid / 2)
    if marks and picture.mode == "RGB":
        grey = picture.getchannel(0)
        for channel in (1, 2):
            grey = ImageChops.lighter(grey, picture.getchannel(channel))
    else:
        grey = picture.convert("L")
    if known:
        return np.asarray(grey) < 128, True
    counts = np.array(grey.histogram())
    total = counts.sum()
    low, high = np.searchsorted(counts.cumsum(), (total * 0.001, total * 0.999))
    third = (high - low) // 3
    between = counts[low + third : high - third].sum() / total
    if high - low < 64 or between > 0.4:
        raise _not_a_maze()
    return np.asarray(grey) <= int(low + high) // 2, bool(between < 0.02)


def _coloured_ends(picture: "Image", lattice: Lattice, draft: Draft) -> tuple[Cells, Cells]:
    """One green cell and one red one. More of either is a path that someone drew in."""
    if picture.mode != "RGB":
        return no_cells(), no_cells()
    red, green, blue = (np.asarray(picture.getchannel(c))[np.ix_(*lattice)] for c in range(3))
    found = []
    for strong, weak in ((green, red), (red, green)):
        vivid = strong.astype(np.int16) - np.maximum(weak, blue) > _VIVID
        cells = np.flatnonzero(vivid & ~draft.walls)
        found.append(cells if len(cells) == 1 else no_cells())
    return found[0], found[1]

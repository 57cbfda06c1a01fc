"""What a reader hands back: the walls, and whatever else the file says."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ...core.errors import InputError
from ...core.i18n import Message
from ..grid import MAX_SIDE, Walls

Cells = NDArray[np.intp]  # in reading order, each as row * cols + col


def no_cells() -> Cells:
    return np.empty(0, np.intp)


@dataclass
class Draft:
    """A maze whose start and goal are still to be chosen."""

    kind: Message
    walls: Walls
    starts: Cells = field(default_factory=no_cells)
    goals: Cells = field(default_factory=no_cells)
    doubts: list[Message] = field(default_factory=list)
    swappable: bool = False  # the file does not show which of its two values is the wall
    caption: str = ""  # text that came with the grid, and may name its ends


def border(grid: Walls) -> Walls:
    """The outermost cells, each once."""
    if min(grid.shape) <= 2:
        return grid.ravel()
    return np.concatenate([grid[0], grid[-1], grid[1:-1, 0], grid[1:-1, -1]])


def no_maze() -> InputError:
    return InputError("No maze here: expected rows of 0 and 1, rows of # and spaces, or a picture")


def too_large() -> InputError:
    """For a reader that stops before it knows the whole size."""
    return InputError("The maze is past the limit of {limit}x{limit}", limit=MAX_SIDE)

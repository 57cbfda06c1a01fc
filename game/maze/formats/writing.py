"""Mazes as text and as pictures, in forms that open again unchanged."""

from io import BytesIO

import numpy as np
from numpy.typing import NDArray

from ..grid import Maze

# A PNG's text fields. Pixels alone cannot tell an open edge from a margin, or a large cell
# from four small ones.
PNG_CELL, PNG_ENDS = "Maze cell size", "Maze ends"

_PALETTE = [(255, 255, 255), (0, 0, 0), (0, 200, 80), (240, 40, 40)]  # floor, wall, start, goal
_LARGEST_CELL, _USUAL_SIDE = 16, 2048  # pixels


def ends_line(maze: Maze) -> str:
    """Valid Python, and never translated, so that it reads back in any language."""
    return "start = ({}, {}); goal = ({}, {})".format(*maze.start, *maze.goal)


def grid_text(marks: NDArray[np.uint8]) -> str:
    """Digits with spaces between, a row to a line, without a final line end."""
    text = np.full((marks.shape[0], 2 * marks.shape[1]), ord(" "), np.uint8)
    text[:, ::2] = marks + ord("0")
    text[:, -1] = ord("\n")
    return text.tobytes().decode("ascii")[:-1]


def maze_text(maze: Maze) -> str:
    rows = grid_text(maze.walls.astype(np.uint8)).replace(" ", ", ").replace("\n", "],\n    [")
    return f"maze = [\n    [{rows}],\n]\n{ends_line(maze)}\n"


def maze_png(maze: Maze) -> bytes:
    from PIL import Image, PngImagePlugin

    cell = max(1, min(_LARGEST_CELL, _USUAL_SIDE // max(maze.rows, maze.cols)))
    colours = maze.walls.astype(np.uint8)
    colours[maze.start], colours[maze.goal] = 2, 3
    image = Image.fromarray(colours.repeat(cell, axis=0).repeat(cell, axis=1))
    image.putpalette([part for colour in _PALETTE for part in colour])
    fields = PngImagePlugin.PngInfo()
    fields.add_text(PNG_CELL, f"{cell} of {image.width}x{image.height}")
    fields.add_text(PNG_ENDS, ends_line(maze))
    file = BytesIO()
    image.save(file, "PNG", pnginfo=fields)
    return file.getvalue()

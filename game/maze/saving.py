"""A maze as plain values, and back."""

import base64
import zlib
from typing import Any

import numpy as np

from ..core.errors import InputError
from .grid import Maze, check_size


def pack(maze: Maze) -> dict[str, Any]:
    walls = zlib.compress(np.packbits(maze.walls).tobytes(), level=1)
    return {
        "rows": maze.rows,
        "cols": maze.cols,
        "start": list(maze.start),
        "goal": list(maze.goal),
        "walls": base64.b64encode(walls).decode(),
    }


def unpack(saved: Any) -> Maze:
    """Raises ValueError for anything that `pack` could not have written."""
    try:
        rows, cols = int(saved["rows"]), int(saved["cols"])
        check_size(rows, cols)
        packed = zlib.decompressobj().decompress(base64.b64decode(saved["walls"]), rows * cols)
        bits = np.unpackbits(np.frombuffer(packed, np.uint8))[: rows * cols]
        (row, col), (goal_row, goal_col) = map(int, saved["start"]), map(int, saved["goal"])
        return Maze(bits.reshape(rows, cols).astype(bool), (row, col), (goal_row, goal_col))
    except (KeyError, TypeError, OverflowError, zlib.error, InputError) as error:
        raise ValueError(error) from error

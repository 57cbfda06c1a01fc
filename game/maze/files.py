"""A maze on its way out to the user.

The formats are imported on first use: most runs read no file, and would start the slower.
"""

from pathlib import Path

from ..core.files import saving
from .grid import Maze


def as_text(maze: Maze) -> str:
    from .formats import maze_text

    return maze_text(maze)


def save_maze(maze: Maze, path: Path) -> None:
    """As a picture if the name ends in .png, else as text."""
    from .formats import maze_png

    with saving(path) as file:
        file.write(maze_png(maze) if path.suffix.lower() == ".png" else as_text(maze).encode())

"""Saving a maze for its user."""

from pathlib import Path

from ..core.files import saving
from .formats import maze_png, maze_text
from .grid import Maze


def save_maze(maze: Maze, path: Path) -> None:
    """As a picture if the name ends in .png, else as text."""
    with saving(path) as file:
        file.write(maze_png(maze) if path.suffix.lower() == ".png" else maze_text(maze).encode())

"""Mazes as people keep them: numbers, code, characters, line drawings and pictures."""

from .pictures import NotAMaze
from .reading import Reading, read_maze
from .writing import ends_line, grid_text, maze_png, maze_text

__all__ = [
    "NotAMaze",
    "Reading",
    "ends_line",
    "grid_text",
    "maze_png",
    "maze_text",
    "read_maze",
]

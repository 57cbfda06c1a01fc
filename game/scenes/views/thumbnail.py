"""A maze in small, for choosing among many."""

import numpy as np
import pygame

from ...maze.grid import Maze
from ...maze.layers import Codes
from ...maze.trace import Trace
from ...ui.shapes import disc
from ...ui.theme import Theme
from .maze_cells import flat_picture
from .maze_tiles import BLOCKS_FROM, cell_keys, tile

_TILES_FROM = 4  # pixels a cell


def thumbnail(
    maze: Maze, codes: Codes, trace: Trace | None, room: tuple[int, int], theme: Theme
) -> pygame.Surface:
    """The end of the `trace` if there is room for its lines, else the `codes` as flat colours."""
    cell = min(room[0] // maze.cols, room[1] // maze.rows, BLOCKS_FROM - 1)
    if cell >= _TILES_FROM:
        surface = pygame.Surface((maze.cols * cell, maze.rows * cell), 0, 32)
        whole = (slice(0, maze.rows), slice(0, maze.cols))
        keys = cell_keys(maze.walls, trace, trace.length if trace else 0, whole, merged=True)
        for (row, col), key in np.ndenumerate(keys):
            surface.blit(tile(int(key), cell, theme, False), (col * cell, row * cell))
    else:
        size = pygame.Rect(0, 0, maze.cols * 100, maze.rows * 100).fit((0, 0, *room)).size
        surface = pygame.Surface((max(size[0], 1), max(size[1], 1)), 0, 32)
        surface.blit(flat_picture(codes, surface.get_size(), theme), (0, 0))
    pitch = surface.get_width() / maze.cols
    for (row, col), colour in ((maze.start, theme.accent), (maze.goal, theme.goal)):
        dot = disc(max(round(pitch * 0.4), 2), colour)
        surface.blit(
            dot, dot.get_rect(center=(round((col + 0.5) * pitch), round((row + 0.5) * pitch)))
        )
    return surface

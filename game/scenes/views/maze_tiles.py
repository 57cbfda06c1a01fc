"""The picture of one cell of a maze, and the key that names that picture.

A key holds the cell's code, the ways in which its line runs, and the ways in which the
shortest path leaves it, four bits each.
"""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from ...maze.grid import DEAD_END, OPEN, PATH, WALL, WAYS, Walls
from ...maze.layers import (
    FRONTIER,
    GOAL_FRONTIER,
    GOAL_VISITED,
    MIXED,
    VISITED,
    Codes,
    Window,
    classic_marks,
    ground_of,
)
from ...maze.trace import LINK, Trace
from ...ui import text
from ...ui.shapes import Field, Sprite
from ...ui.theme import BLACK, Colour, Theme, mix

Keys = NDArray[np.uint16]

LINKS_SHIFT, SHORTEST_SHIFT = 4, 8
BLOCKS_FROM = 30  # pixels: from here each cell is a block of its own, and below they merge
NUMBERS_FROM = 13
LINE_SHARE = 0.16  # of a cell


def line_width(size: float) -> float:
    return max(size * LINE_SHARE, min(size * 0.36, 5.0))


def _inks(theme: Theme) -> dict[int, Colour]:
    return {
        OPEN: theme.dim,
        WALL: theme.on_wall,
        PATH: theme.path,
        DEAD_END: theme.dead_end,
        FRONTIER: theme.frontier,
        VISITED: theme.frontier,
        GOAL_FRONTIER: theme.goal,
        GOAL_VISITED: theme.goal,
    }


@lru_cache(maxsize=4)
def palette(theme: Theme) -> list[Colour]:
    """One colour a code, for cells too small to hold a shape. They differ in lightness too."""
    wall = mix(theme.floor, theme.wall, 1 if theme.glow else 0.56)
    colours = _inks(theme) | {
        OPEN: theme.floor,
        WALL: wall,
        DEAD_END: mix(theme.floor, theme.dead_end, 0.72 if theme.glow else 0.66),
        FRONTIER: theme.text,
        VISITED: mix(theme.floor, theme.frontier, 0.75),
        GOAL_FRONTIER: theme.text,
        GOAL_VISITED: mix(theme.floor, theme.goal, 0.75),
        MIXED: mix(theme.floor, wall, 0.5),
    }
    return [colours[code] for code in sorted(colours)]


def _answering(links: Codes) -> Codes:
    """For each cell, the ways to the neighbours whose links point at it."""
    back = np.zeros_like(links)
    back[1:] |= (links[:-1] & LINK["D"] > 0) * np.uint8(LINK["U"])
    back[:-1] |= (links[1:] & LINK["U"] > 0) * np.uint8(LINK["D"])
    back[:, 1:] |= (links[:, :-1] & LINK["R"] > 0) * np.uint8(LINK["L"])
    back[:, :-1] |= (links[:, 1:] & LINK["L"] > 0) * np.uint8(LINK["R"])
    return back


def cell_keys(walls: Walls, trace: Trace | None, step: int, window: Window, merged: bool) -> Keys:
    rows, cols = window
    top, left = max(rows.start - 1, 0), max(cols.start - 1, 0)
    around = (slice(top, rows.stop + 1), slice(left, cols.stop + 1))  # links reach one cell out
    codes = trace.codes(step, around) if trace else ground_of(walls[around])
    links = np.zeros_like(codes)
    if trace:
        joined = (codes == PATH) | (codes == VISITED) | (codes == GOAL_VISITED)
        links = trace.back_links[around] * joined
        links |= _answering(links)
        if step >= trace.length:
            links = np.where(codes == PATH, trace.path_links[around], links)
    if merged:
        links |= _answering(walls[around] * np.uint8(15)) * walls[around]
    keys = codes | links.astype(np.uint16) << LINKS_SHIFT
    return np.asarray(
        keys[rows.start - top : rows.stop - top, cols.start - left : cols.stop - left]
    )


def _ways(links: int) -> list[tuple[int, int]]:
    return [(across, down) for way, (down, across) in WAYS.items() if links & LINK[way]]


def _spokes(sprite: Sprite, links: int, size: int, thickness: float) -> Field:
    lines = [sprite.line((0, 0), (x * size, y * size), thickness) for x, y in _ways(links)]
    return np.minimum.reduce([sprite.circle(thickness / 2), *lines])  # type: ignore[no-any-return]


def _paint_wall(sprite: Sprite, links: int, size: int, theme: Theme) -> None:
    if size >= BLOCKS_FROM:
        half, radius, sides = size * 0.468, size * 0.13, [0.0] * 4
    else:  # grown past the cell towards each wall beside it, so that only free corners are round
        half, radius = size / 2, size * 0.28
        sides = [float(size * bool(links & LINK[way])) for way in "DRUL"]
    down, right, up, left = sides
    w, h, x, y = (
        half + (left + right) / 2,
        half + (up + down) / 2,
        (right - left) / 2,
        (down - up) / 2,
    )
    lip = size * (0.04 if size >= BLOCKS_FROM else 0.08)
    sprite.fill(sprite.box(w, h, radius, (x, y)), mix(theme.wall, BLACK, 0.32))
    sprite.fill(sprite.box(w, h - lip, radius, (x, y - lip)), theme.wall)


def _paint_mark(sprite: Sprite, code: int, links: int, size: int, theme: Theme) -> None:
    ink, thick = _inks(theme)[code], line_width(size)
    if code == PATH:
        line = _spokes(sprite, links, size, thick)
        sprite.glow(line, size * 0.4, ink, 0.3 * theme.glow)
        sprite.fill(line, ink)
    elif code == DEAD_END:
        arm = size * (0.14 if size >= BLOCKS_FROM else 0.2)
        for slope in (1, -1):
            sprite.fill(
                sprite.line((-arm, -arm * slope), (arm, arm * slope), max(size * 0.06, 1.3)), ink
            )
    elif code in (VISITED, GOAL_VISITED):
        sprite.fill(_spokes(sprite, links, size, max(size * 0.045, 1.2)), ink, 0.75)
        sprite.fill(sprite.circle(size * 0.085), ink)
    elif code in (FRONTIER, GOAL_FRONTIER):
        diamond = (abs(sprite.x) + abs(sprite.y) - size * 0.3) * np.float32(0.707)
        sprite.glow(diamond, size * 0.25, ink, 0.4 * theme.glow)
        outline = abs(diamond) - max(size * 0.04, 1)
        sprite.fill(outline if size >= NUMBERS_FROM else diamond - 1, ink)


@lru_cache(maxsize=600)
def tile(key: int, size: int, theme: Theme, numbers: bool) -> pygame.Surface:
    code, links, shortest = key & 15, key >> LINKS_SHIFT & 15, key >> SHORTEST_SHIFT
    blocks, numbers = size >= BLOCKS_FROM, numbers and size >= NUMBERS_FROM
    ground = theme.floor if code in (OPEN, WALL) else theme.tint(_inks(theme)[code])
    sprite = Sprite(size, size, theme.panel if blocks else ground)
    if code == WALL:
        _paint_wall(sprite, links, size, theme)
    else:
        if blocks:
            sprite.fill(sprite.box(size * 0.468, size * 0.468, size * 0.13), ground)
        if not numbers or (blocks and code != DEAD_END):  # a 3 says all that the cross does
            _paint_mark(sprite, code, links, size, theme)
    for x, y in _ways(shortest):
        dot, radius = (x * size / 4, y * size / 4), max(size * 0.075, 1.6)
        sprite.fill(sprite.circle(radius * 1.5, dot), theme.background)
        sprite.fill(sprite.circle(radius, dot), theme.text)
    surface = sprite.surface()
    if numbers:
        aside = blocks and (
            code not in (OPEN, WALL, DEAD_END) or shortest > 0
        )  # the middle is taken
        height = round(max(size * (0.35 if aside else 0.42), min(size * 0.72, 13 if aside else 17)))
        mark = classic_marks(np.array(code, np.uint8))
        digit = text.render(
            str(mark), "bold" if mark >= PATH else "mono", height, _inks(theme)[code]
        )
        centre = round(size * 0.21) if aside else size // 2
        surface.blit(digit, digit.get_rect(center=(centre + 1, centre)))
    return surface

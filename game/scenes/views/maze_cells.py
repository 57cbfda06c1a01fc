"""The cells of a maze, kept on a surface of their own on which only changes are redrawn."""

from dataclasses import dataclass, field

import numpy as np
import pygame

from ...maze.grid import Cell, Walls
from ...maze.layers import Codes, Window, ground_of
from ...maze.shortest import Shortest
from ...maze.trace import Trace
from ...ui.camera import WHOLE_PIXELS_FROM, Camera
from ...ui.canvas import Canvas
from ...ui.page import MOST_PATCHES
from ...ui.theme import Theme
from .maze_tiles import BLOCKS_FROM, SHORTEST_SHIFT, Keys, cell_keys, palette, tile

TILES_FROM = 6  # units a cell: below this a cell is one flat colour


@dataclass(frozen=True, eq=False)
class Marks:
    """All that decides how the cells look."""

    walls: Walls
    trace: Trace | None = None
    step: int = 0
    shortest: Shortest | None = None
    numbers: bool = False
    extra: dict[Cell, int] = field(default_factory=dict)  # keys that replace those of single cells

    def same(self, other: "Marks") -> bool:
        return (
            self.walls is other.walls
            and self.trace is other.trace
            and self.shortest is other.shortest
            and (self.step, self.numbers, self.extra) == (other.step, other.numbers, other.extra)
        )


def flat_picture(codes: Codes, size: tuple[int, int], theme: Theme) -> pygame.Surface:
    """A pixel a cell, stretched: far quicker than drawing rectangles."""
    small = pygame.image.frombuffer(np.ascontiguousarray(codes).tobytes(), codes.shape[::-1], "P")
    small.set_palette([*palette(theme), theme.text])
    return pygame.transform.scale(small, size)


class CellLayer:
    def __init__(self) -> None:
        self._surface = pygame.Surface((0, 0), 0, 32)
        self._marks: Marks | None = None
        self._framing: object = None
        self._style: object = None
        self._keys: Keys = np.zeros((0, 0), np.uint16)

    def draw(self, ui: Canvas, camera: Camera, marks: Marks) -> None:
        cell, window = camera.cell, camera.visible()
        tiled = cell >= max(TILES_FROM * ui.scale, WHOLE_PIXELS_FROM)
        level = 0 if tiled else (int(1 / cell - 1e-9)).bit_length()
        rows, cols = (slice(s.start >> level, -(-s.stop >> level)) for s in window)
        framing = (cell, rows, cols, ui.theme)
        x, y = map(round, camera.pixel(rows.start << level, cols.start << level))
        if self._marks is None or not marks.same(self._marks) or framing != self._framing:
            self._marks, self._framing = marks, framing
            if tiled:
                changed = self._lay_tiles(marks, window, int(cell), ui.theme)
            else:
                self._stretch(marks, (rows, cols), level, cell, ui.theme)
                changed = [self._surface.get_rect()]
            for rect in changed:
                ui.page.altered(rect.move(x, y))
        ui.page.blit(self._surface, (x, y))

    def _resize(self, size: tuple[int, int]) -> None:
        if size != self._surface.get_size():
            self._surface = pygame.Surface(size, 0, 32)

    def _lay_tiles(
        self, marks: Marks, window: Window, size: int, theme: Theme
    ) -> list[pygame.Rect]:
        """Gives the places that changed."""
        keys = cell_keys(marks.walls, marks.trace, marks.step, window, size < BLOCKS_FROM)
        rows, cols = window
        for (row, col), key in marks.extra.items():
            if rows.start <= row < rows.stop and cols.start <= col < cols.stop:
                keys[row - rows.start, col - cols.start] = key
        if marks.shortest:
            keys |= marks.shortest.links[window].astype(np.uint16) << SHORTEST_SHIFT
        style = (keys.shape, size, theme, marks.numbers)
        if style != self._style:
            self._resize((keys.shape[1] * size, keys.shape[0] * size))
            self._style, self._keys = style, ~keys
        down, across = np.nonzero(keys != self._keys)
        changed = keys[down, across].tolist()
        images = {key: tile(key, size, theme, marks.numbers) for key in set(changed)}
        places = list(zip((across * size).tolist(), (down * size).tolist(), strict=True))
        self._surface.blits(zip(map(images.get, changed), places, strict=True), False)  # type: ignore[arg-type]
        self._keys = keys
        if len(places) > MOST_PATCHES:
            return [self._surface.get_rect()]
        return [pygame.Rect(at, (size, size)) for at in places]

    def _stretch(self, marks: Marks, window: Window, level: int, cell: float, theme: Theme) -> None:
        rows, cols = window
        if marks.trace:
            codes = marks.trace.codes(marks.step, window, level)
        else:
            whole = marks.walls[rows.start << level : rows.stop << level]
            stride = 1 << level | 1  # odd, or it would fall on a maze's posts alone
            codes = ground_of(whole[::stride, cols.start << level : cols.stop << level : stride])
        if marks.shortest and marks.trace:
            codes[marks.shortest.blocks(level)[window]] = len(palette(theme))
        w, h = (max(round((s.stop - s.start << level) * cell), 1) for s in (cols, rows))
        self._resize((w, h))
        self._surface.blit(flat_picture(codes, (w, h), theme), (0, 0))
        self._style = None

"""Which part of a grid a rectangle of the screen shows, and how large."""

import math

import pygame

from .pointer import Pixel

WHOLE_PIXELS_FROM = 6  # from here up a cell is a whole number of pixels, so all look alike
FEWEST_CELLS = 6  # across the shorter side, at the closest zoom


class Camera:
    def __init__(self) -> None:
        self.rect = pygame.Rect(0, 0, 1, 1)
        self.rows = self.cols = 1
        self.zoom = 1.0  # 1 fits the whole grid
        self.centre = (0.5, 0.5)  # row and column, in cells from the corner

    def frame(self, rect: pygame.Rect, rows: int, cols: int) -> None:
        if (rows, cols) != (self.rows, self.cols):
            self.zoom = 1.0
        self.rect, self.rows, self.cols = rect, rows, cols
        self.look_at(*self.centre)

    @property
    def _fitting(self) -> float:
        """Pixels a cell with the whole grid in view."""
        return max(min(self.rect.h / self.rows, self.rect.w / self.cols), 1e-3)

    @property
    def closest(self) -> float:
        return max(min(self.rect.size) / FEWEST_CELLS / self._fitting, 1.0)

    @property
    def cell(self) -> float:
        size = min(self._fitting * self.zoom, max(self.rect.h / 4, 1))
        return int(size) if size >= WHOLE_PIXELS_FROM else size

    def look_at(self, row: float, col: float) -> None:
        """As near as the edges of the grid allow."""

        def held(at: float, count: int, pixels: int) -> float:
            half = pixels / self.cell / 2
            return count / 2 if 2 * half >= count else min(max(at, half), count - half)

        self.centre = (held(row, self.rows, self.rect.h), held(col, self.cols, self.rect.w))

    def pan(self, across: float, down: float) -> None:
        self.look_at(self.centre[0] + down / self.cell, self.centre[1] + across / self.cell)

    def zoom_by(self, factor: float, anchor: Pixel | None = None) -> None:
        """The point under `anchor` stays where it is."""
        anchor = anchor or self.rect.center
        row, col = self.place_at(anchor)
        self.zoom = min(max(self.zoom * factor, 1.0), self.closest)
        x, y = self.pixel(row, col)
        self.pan(x - anchor[0], y - anchor[1])

    def fit(self) -> None:
        self.zoom = 1.0

    def pixel(self, row: float, col: float) -> tuple[float, float]:
        cell = self.cell
        left = round(self.rect.centerx - self.centre[1] * cell)
        top = round(self.rect.centery - self.centre[0] * cell)
        return left + col * cell, top + row * cell

    def middle(self, row: float, col: float) -> tuple[float, float]:
        return self.pixel(row + 0.5, col + 0.5)

    def place_at(self, pixel: Pixel) -> tuple[float, float]:
        left, top = self.pixel(0, 0)
        return (pixel[1] - top) / self.cell, (pixel[0] - left) / self.cell

    def cell_at(self, pixel: Pixel) -> tuple[int, int]:
        row, col = self.place_at(pixel)
        return math.floor(row), math.floor(col)

    def visible(self) -> tuple[slice, slice]:
        top, left = self.cell_at(self.rect.topleft)
        bottom, right = self.cell_at(self.rect.bottomright)
        rows = slice(max(top, 0), min(bottom + 1, self.rows))
        return rows, slice(max(left, 0), min(right + 1, self.cols))

"""Boxes measured in units, and how many pixels a unit is."""

from typing import NamedTuple

from .theme import GAP

DESIGN_SIZE = (1280, 720)
SMALLEST_SIZE = (800, 500)
SMALLEST_SCALE = 0.84  # below this text gets hard to read, so the layout tightens instead
LARGE_TEXT = 1.25
LEAST_ROOM = (830, 518)  # units that every layout fits in


def scale_for(size: tuple[int, int], large_text: bool = False) -> float:
    width, height = size
    scale = max(min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1]), SMALLEST_SCALE)
    wanted = scale * LARGE_TEXT if large_text else scale
    return min(wanted, width / LEAST_ROOM[0], height / LEAST_ROOM[1])


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def centred(self, w: float, h: float) -> "Box":
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    # Each cut gives the piece and what remains.

    def cut_top(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        x, y, w, whole = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.h - h - gap, gap)
        return piece, rest

    def cut_left(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.w - w - gap, gap)
        return piece, rest

    def split(self, *widths: float, gap: float = GAP) -> list["Box"]:
        """Pieces of these widths from the left, and then what remains."""
        pieces, rest = [], self
        for w in widths:
            piece, rest = rest.cut_left(w, gap)
            pieces.append(piece)
        return [*pieces, rest]

    def columns(self, count: int, gap: float = GAP) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + at * (w + gap), self.y, w, self.h) for at in range(count)]

    def rows(self, count: int, gap: float = GAP) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + at * (h + gap), self.w, h) for at in range(count)]

    def grid(self, rows: int, cols: int, gap: float = GAP) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(cols, gap)]

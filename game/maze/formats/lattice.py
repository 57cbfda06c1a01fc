"""Finding the grid in a picture of a maze: which rows and columns of pixels stand for cells."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..grid import Walls
from .draft import border

Pixels = NDArray[np.intp]
Lattice = tuple[Pixels, Pixels]  # the middle pixel of each row of cells, and of each column

_SMALL = 256  # pixels a side; a picture this small is no photo and no logo


def find_lattice(walls: Walls, crisp: bool) -> Lattice | None:
    """None if the picture is not made of cells."""
    (top, bottom), (left, right) = (_span(walls.any(axis=axis)) for axis in (1, 0))
    box = walls[top:bottom, left:right]
    if box.all() and not (crisp and max(walls.shape) <= _SMALL):
        return None
    changes = _changes(box), _changes(box.T)
    margins = top, len(walls) - bottom, left, walls.shape[1] - right
    exact = [_bounds(np.flatnonzero(counts) + 1, len(counts) + 1) for counts in changes]
    pitch = int(np.gcd.reduce(np.concatenate(exact)))

    if pitch == 1 and not (crisp and _has_fine_detail(box)):
        lattice = _fitted(box, [_bounds(_peaks(counts), len(counts) + 1) for counts in changes])
        if lattice:
            return lattice[0] + top, lattice[1] + left
        if not (crisp and max(box.shape) <= _SMALL):
            return None
    elif _thin_walled(exact):
        return _middles(exact[0]) + top, _middles(exact[1]) + left

    # Around a maze without an outer wall, whole cells of white are floor and not margin.
    cells = box[::pitch, ::pitch]
    walled = min(cells.shape) >= 3 and (~border(cells)).sum() <= max(2, len(border(cells)) // 8)
    if not walled and len(set(margins)) > 1 and not any(margin % pitch for margin in margins):
        (top, left), (bottom, right) = (0, 0), walls.shape
    return np.arange(top + pitch // 2, bottom, pitch), np.arange(left + pitch // 2, right, pitch)


def _span(inked: Walls | np.bool_) -> tuple[int, int]:
    return int(inked.argmax()), inked.size - int(np.flip(inked).argmax())


def _changes(box: Walls) -> Pixels:
    """For each row of pixels but the first, how many differ from the one above."""
    counts: Pixels = (box[1:] != box[:-1]).sum(axis=1)
    return counts


def _bounds(edges: Pixels, length: int) -> Pixels:
    return np.concatenate([[0], edges, [length]])


def _middles(bounds: Pixels) -> Pixels:
    return (bounds[:-1] + bounds[1:]) // 2


def _has_fine_detail(box: Walls) -> bool:
    """Whether walls or passages one pixel wide are common."""
    edges = box[:, 1:] != box[:, :-1]
    return bool(np.count_nonzero(edges[:, 1:] & edges[:, :-1]) * 25 > np.count_nonzero(edges))


def _peaks(counts: Pixels) -> Pixels:
    """The edges between cells, without the echoes that blur and rounded corners put beside them."""
    padded = np.pad(counts, 2)
    near = np.maximum.reduce([padded[shift : shift + len(counts)] for shift in range(5)])
    peak = (counts > padded[1:-3]) & (counts >= padded[3:-1])
    return np.flatnonzero(peak & (counts * 6 >= near) & (counts * 50 >= near.max(initial=0))) + 1


def _thin_walled(bounds: list[Pixels]) -> bool:
    """Whether narrow walls and wide rooms take turns, as most maze generators draw them."""
    bands = [np.diff(axis) for axis in bounds]
    if any(len(axis) < 5 or len(axis) % 2 == 0 for axis in bands):
        return False
    walls, rooms = (np.concatenate([axis[first::2] for axis in bands]) for first in (0, 1))
    even = np.ptp(walls) <= 2 and np.ptp(rooms) <= 2
    # Passages two cells wide are a kind of block maze.
    doubled = (walls == 1).all() and (rooms == 2).all()
    return bool(even and rooms.min() > walls.max() and not doubled)


def _fitted(box: Walls, bounds: list[Pixels]) -> Lattice | None:
    """Cells for a picture that was stretched or blurred, if they explain nearly every pixel."""
    if not _thin_walled(bounds):
        pitch = _pitch(np.concatenate([np.diff(axis)[1:-1] for axis in bounds]))
        if pitch is None:
            return None
        bounds = [_divided(axis, pitch) for axis in bounds]
    rows, cols = _middles(bounds[0]), _middles(bounds[1])
    if min(len(rows), len(cols)) < 3:
        return None
    # Pixels on an edge may fall either way, so the test is made a little off each middle.
    cells = box[np.ix_(rows, cols)]
    for quarter in (1, 3):
        off = [
            axis[:-1] + (2 * quarter * np.diff(axis) + 2 * (2 - quarter)) // 8 for axis in bounds
        ]
        if (box[np.ix_(*off)] != cells).mean() > 0.03:
            return None
    return rows, cols


def _pitch(bands: Pixels) -> float | None:
    """The size of a cell, if every band of pixels is about a whole number of them."""
    if len(bands) < 2:
        return None
    pitch = float(bands[bands <= bands.min() * 1.5].mean())
    misfit = np.abs(bands - np.round(bands / pitch) * pitch)
    return pitch if (misfit <= max(1, pitch / 4)).all() else None


def _divided(bounds: Pixels, pitch: float) -> Pixels:
    """Rows that are alike show no edge between them: put those edges back."""
    parts = [
        np.linspace(low, high, max(1, round((high - low) / pitch)), endpoint=False)
        for low, high in pairwise(bounds.tolist())
    ]
    return np.concatenate([*parts, bounds[-1:]]).round().astype(np.intp)

"""Finding the grid in a picture of a maze: which rows and columns of pixels stand for cells."""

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
        lattice = _fitted(box, changes)
        if lattice:
            return lattice[0] + top, lattice[1] + left
        if not (crisp and max(box.shape) <= _SMALL):
            return None
    elif thin := _thin_walled(exact):
        return _middles(thin[0]) + top, _middles(thin[1]) + left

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


def _thin_walled(bounds: list[Pixels]) -> list[Pixels] | None:
    """The bounds of narrow walls and wide rooms in turn, if those account for every edge."""
    bands = [np.diff(axis) for axis in bounds]
    outer = np.concatenate([axis[[0, -1]] for axis in bands])
    wall, inner = float(outer.mean()), np.concatenate(bands)
    rooms = inner[inner > outer.max() + 1]
    if np.ptp(outer) > 1 or not len(rooms):
        return None
    period = wall + rooms[rooms <= rooms.min() + 1].mean()
    fitted = []
    for axis in bounds:
        count = round((axis[-1] - wall) / period)
        posts = np.linspace(0, axis[-1] - wall, count + 1)
        lines = np.stack([posts, posts + wall], axis=1).ravel().round().astype(np.intp)
        # Where a picture's cells are this small, a pixel's error is a whole cell.
        slack = 1 if period > 6 * wall or wall > 2 else 0
        near = np.concatenate([lines + shift for shift in range(-slack, slack + 1)])
        if count < 2 or len(axis) <= count + 2 or not np.isin(axis, near).all():
            return None
        fitted.append(lines)
    return fitted


def _fitted(box: Walls, changes: tuple[Pixels, Pixels]) -> Lattice | None:
    """Cells for a picture that was stretched or blurred, if they explain nearly every pixel."""
    thin = _thin_walled([_bounds(_peaks(counts), len(counts) + 1) for counts in changes])
    even = [np.linspace(0, len(c) + 1, _cells_along(c) + 1) for c in changes]
    bounds = [axis.astype(float) for axis in thin] if thin else even
    if min(map(len, bounds)) <= 3:
        return None

    def across(axis: int, part: float) -> Pixels:
        return (bounds[axis][:-1] + part * np.diff(bounds[axis])).astype(np.intp)

    # Pixels on an edge may fall either way, so the test is made a little off each middle.
    rows, cols = across(0, 0.5), across(1, 0.5)
    cells = box[np.ix_(rows, cols)]
    for part in (0.3, 0.7):
        for off in ((across(0, part), cols), (rows, across(1, part))):
            if (box[np.ix_(*off)] != cells).mean() > 0.03:
                return None
    return (rows, cols) if 0.1 < cells.mean() < 0.9 else None


def _cells_along(counts: Pixels) -> int:
    """Edges recur once a cell, so the number of cells is their lowest strong frequency; else 0."""
    strength = np.fft.rfft(np.concatenate([[0], counts])).real
    total, strength[:3] = strength[0], 0
    strong = np.flatnonzero(strength > max(0.4 * total, 0.8 * strength.max()))
    return int(strong[0]) if len(strong) else 0

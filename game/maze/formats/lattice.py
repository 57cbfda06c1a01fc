"""Finding the grid in a picture of a maze: which rows and columns of pixels stand for cells."""

import numpy as np
from numpy.typing import NDArray

from ..grid import Walls
from .draft import border

Pixels = NDArray[np.intp]
Places = Pixels | NDArray[np.float64]  # may lie between pixels
Tones = NDArray[np.int8]  # a wall is below 0
Lattice = tuple[Places, Places]  # the middle of each row of cells, and of each column
Found = tuple[Lattice, bool]  # and whether it is certain

_SMALL = 256  # pixels a side; a picture this small is no photo and no logo
_FINEST = 1.4  # pixels a cell; below this, smoothing leaves too little of a cell


def find_lattice(tones: Tones, crisp: bool) -> Found | None:
    """None if the picture is not made of cells."""
    walls = tones < 0
    (top, bottom), (left, right) = (_span(walls.any(axis=axis)) for axis in (1, 0))
    box = walls[top:bottom, left:right]
    if box.all() and not (crisp and max(walls.shape) <= _SMALL):
        return None
    changes = _changes(box), _changes(box.T)
    margins = top, len(walls) - bottom, left, walls.shape[1] - right
    exact = [_bounds(np.flatnonzero(counts) + 1, len(counts) + 1) for counts in changes]
    pitch = int(np.gcd.reduce(np.concatenate(exact)))

    fine = crisp and _has_fine_detail(box)
    thin = _thin_walled(exact) if pitch > 1 or fine else None
    if thin:
        return (_middles(thin[0]) + top, _middles(thin[1]) + left), True
    down, across = (_unsmoothed(axis, fine) if crisp and pitch == 1 else [] for axis in exact)
    sizes = [(r, c) for r in down for c in across if _square(box.shape, r, c)]
    certain = not (down and across)
    if sizes and box.size - np.prod(sizes[0]) > 40:
        # Thin walls between passages two cells wide look like a scale of 1.5.
        if not all((np.diff(axis)[::2] == 1).all() for axis in exact):
            ys, xs = ((axis + 0.5).astype(np.intp) for axis in map(_spread, box.shape, sizes[0]))
            plain = len(sizes) == 1 or min(sizes[0]) > 9
            return (ys + top, xs + left), plain and len(box) >= 2 * len(ys)
    elif pitch == 1 and not fine:
        if fitted := _fitted(box, tones[top:bottom, left:right], changes):
            (rows, cols), certain = fitted
            return (rows + top, cols + left), certain
        if not (crisp and max(box.shape) <= _SMALL):
            return None
        certain = max(box.shape) <= 5

    # Around a maze without an outer wall, whole cells of white are floor and not margin.
    cells = box[::pitch, ::pitch]
    walled = min(cells.shape) >= 3 and (~border(cells)).sum() <= max(2, len(border(cells)) // 8)
    if not walled and len(set(margins)) > 1 and not any(margin % pitch for margin in margins):
        (top, left), (bottom, right) = (0, 0), walls.shape
    half = pitch // 2
    return (np.arange(top + half, bottom, pitch), np.arange(left + half, right, pitch)), certain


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


def _fitted(box: Walls, tones: Tones, changes: tuple[Pixels, Pixels]) -> Found | None:
    """Cells for a picture that was stretched or blurred, if they explain nearly every pixel."""
    thin = _thin_walled([_bounds(_peaks(counts), len(counts) + 1) for counts in changes])
    rows: Places
    cols: Places
    if thin and _explains(thin[0], box) and _explains(thin[1], box.T):
        rows, cols = map(_middles, thin)
        certain = True
    else:
        down, across = _even_fits(box, tones, changes[0]), _even_fits(box.T, tones.T, changes[1])
        fits = [(_square(box.shape, r, c), down[r] + across[c], r, c) for r in down for c in across]
        if not fits:
            return None
        square, _, *counts = max(fits)
        rows, cols = map(_spread, box.shape, counts)
        certain = len(box) >= 2 * len(rows) and (square or (len(fits) == 1 and min(counts) > 9))
    share = box[np.ix_(rows.astype(np.intp), cols.astype(np.intp))].mean()
    return ((rows, cols), certain) if 0.1 < share < 0.9 else None


def tones_at(tones: Tones, places: Places) -> Tones:
    """These rows of a picture; one that lies between two is a blend of both."""
    above = places.astype(np.intp)
    part = (places - above).astype(np.float32)[:, None]
    if not part.any():
        return tones[above]
    below = np.minimum(above + 1, len(tones) - 1)
    return (tones[above] * (1 - part) + tones[below] * part).astype(np.int8)


def _spread(length: int, cells: int) -> Places:
    return (np.arange(cells) + 0.5) * length / cells - 0.5


def _square(shape: tuple[int, ...], rows: int, cols: int) -> bool:
    """Whether one scale gives both sides, to the pixel."""
    return abs(shape[0] * cols - shape[1] * rows) <= 0.75 * (rows + cols)


def _even_fits(lines: Walls, tones: Tones, counts: Pixels) -> dict[int, float]:
    """The numbers of equal cells that fit, each with how far from grey the cells' middles are.

    Edges recur once a cell, so the number is one of their strong frequencies. Near two pixels a
    cell it has an alias just as strong, but the middles of those cells drift across the edges.
    """
    strength = np.fft.fft(np.concatenate([[0], counts])).real
    total, strength[:3] = strength[0], 0
    strength = strength[: int(len(strength) / _FINEST) + 1]
    fits: dict[int, float] = {}
    for cells in np.flatnonzero(strength > max(0.4 * total, 0.7 * strength.max()))[:6].tolist():
        overtone = any(cells > 1.5 * coarser for coarser in fits)
        if not overtone and _explains(np.linspace(0, len(lines), cells + 1), lines):
            middles = tones_at(tones[:, :: _step(lines)], _spread(len(lines), cells))
            fits[cells] = float(np.abs(middles, dtype=np.float32).mean())
    return fits


def _step(lines: Walls) -> int:
    """A thousand columns are enough to judge the rows by."""
    return 1 + int(lines.shape[1]) // 1000


def _explains(bounds: Places, lines: Walls) -> bool:
    """Whether each row of pixels is like the middle one of its cell, unless it is near an edge."""
    centres = np.arange(len(lines)) + 0.5
    cell = np.searchsorted(bounds, centres) - 1
    low, high, sample = bounds[cell], bounds[cell + 1], lines[:, :: _step(lines)]
    wrong = (sample != sample[((low + high) / 2).astype(np.intp)]).mean(axis=1)
    inner = wrong[np.minimum(centres - low, high - centres) > np.maximum(0.6, 0.2 * (high - low))]
    return bool(wrong.mean() < 0.2 and inner.sum() <= 0.03 * len(inner) and (inner < 0.25).all())


def _unsmoothed(edges: Pixels, fine: bool) -> list[int]:
    """The numbers of equal cells that, enlarged without smoothing, have just these edges."""
    length, bands = int(edges[-1]), len(edges) - 1
    found: list[int] = []
    # A curve has an edge at nearly every pixel, as tiny cells do, but no fine detail.
    most = length - 1 if fine else int(length / _FINEST)
    for cells in range(max(5, bands), min(most, 2 * bands) + 1)[:200]:
        pitch = length / cells
        # Programs put each edge on the nearest pixel, or on the next.
        for places in (edges, edges - 0.499):
            lines = np.round(places / pitch)
            if np.abs(places - lines * pitch).max() < 0.5001 and np.diff(lines).all():
                found.append(cells)
                break
    return [cells for cells in found if cells < 1.25 * found[0]]

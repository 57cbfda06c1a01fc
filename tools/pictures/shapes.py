"""Outlines, as arrays of (x, y) points with y pointing down. Angles are degrees, clockwise."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Shape = NDArray[np.float64]


def polygon(*xy: float) -> Shape:
    return np.array(xy, float).reshape(-1, 2)


def box(x: float, y: float, width: float, height: float) -> Shape:
    return polygon(x, y, x + width, y, x + width, y + height, x, y + height)


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> Shape:
    angles = np.radians(np.linspace(start, end, 40 + int(max(rx, ry))))
    return np.column_stack([x + rx * np.cos(angles), y + ry * np.sin(angles)])


def oval(x: float, y: float, rx: float, ry: float | None = None, turn: float = 0) -> Shape:
    return placed(arc(0, 0, rx, rx if ry is None else ry, 0, 360), x, y, turn=turn)


def arch(x: float, y: float, width: float, height: float) -> Shape:
    """A box with a round top."""
    radius = width / 2
    top = arc(x + radius, y + radius, radius, radius, 180, 360)
    return joined(top, polygon(x + width, y + height, x, y + height))


def star(x: float, y: float, outer: float, inner: float, points: int, turn: float = 0) -> Shape:
    angles = np.arange(2 * points) * np.pi / points
    radii = np.resize([outer, inner], 2 * points)
    spikes = np.column_stack([radii * np.sin(angles), -radii * np.cos(angles)])
    return placed(spikes, x, y, turn=turn)


def curve(*xy: float) -> Shape:
    """A smooth line through the points."""
    points = polygon(*xy)
    return _spline(np.vstack([points[0], points, points[-1]]))


def blob(*xy: float) -> Shape:
    """A smooth loop through the points."""
    points = polygon(*xy)
    return _spline(np.vstack([points[-1], points, points[:2]]))


def _spline(points: Shape) -> Shape:
    """Catmull and Rom's, through all but the first and the last point."""
    t = np.linspace(0, 1, 16, endpoint=False)[None, :, None]
    a, b, c, d = (points[i : len(points) - 3 + i, None] for i in range(4))
    spans = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return joined(spans.reshape(-1, 2), points[-2:-1])


def stroke(line: Shape, *widths: float) -> Shape:
    """The outline of a brush drawn along a line, passing through these widths."""
    heading = np.gradient(line, axis=0)
    normal = heading[:, ::-1] * (1, -1) / np.maximum(np.hypot(*heading.T), 1e-9)[:, None]
    width = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(widths)), widths)
    side = normal * width[:, None] / 2
    return joined(line + side, (line - side)[::-1])


def leaf(line: Shape, width: float) -> Shape:
    """A stroke that swells from a point and ends in one."""
    return stroke(line, *(width * np.sin(np.linspace(0, np.pi, 24)).clip(0) ** 0.8))


def under(line: Shape, floor: float = 1010) -> Shape:
    """The ground beneath a skyline."""
    return joined(line, polygon(line[-1, 0], floor, line[0, 0], floor))


def joined(*parts: Shape) -> Shape:
    return np.vstack(parts)


def placed(
    shape: Shape, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
) -> Shape:
    """A shape that was drawn round (0, 0), moved to where it belongs."""
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    rotation = np.array([[cos, sin], [-sin, cos]])
    moved: Shape = (shape * (-scale if flip else scale, scale)) @ rotation + (x, y)
    return moved


def height_at(line: Shape, x: float) -> float:
    return float(np.interp(x, line[:, 0], line[:, 1]))


Shapes = Shape | Sequence[Shape]

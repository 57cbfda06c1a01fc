"""A surface to paint on, with smooth edges, soft edges and light."""

from dataclasses import dataclass
from math import ceil, floor

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from .paints import Field, Paint, Shader, rgba
from .shapes import Shape, Shapes, box, placed

UNITS = 1000
SUPERSAMPLING = 4
EVERYWHERE = box(0, 0, UNITS, UNITS)

Bounds = tuple[int, int, int, int]  # left, top, right, bottom, in pixels


class Canvas:
    def __init__(self, side: int) -> None:
        self.side = side
        self.zoom = side / UNITS
        self.pixels: Field = np.zeros((side, side, 3), np.float32)

    def fill(
        self,
        shapes: Shapes,
        paint: Paint,
        opacity: float = 1,
        *,
        blur: float = 0,
        within: Shapes | None = None,
        light: bool = False,
    ) -> None:
        """Paint shapes as one, clipped to `within`. Paint that is `light` can only brighten."""
        outlines = _listed(shapes)
        if not outlines:
            return
        left, top, right, bottom = bounds = self._bounds(outlines, margin=3 * blur)
        if left >= right or top >= bottom:
            return
        cover = self._cover(outlines, bounds, blur)
        if within is not None:
            cover *= self._cover(_listed(within), bounds, 0)
        colour = rgba(paint) if isinstance(paint, str) else paint(*self._places(bounds))
        share = (cover * colour[..., 3] * opacity)[..., None]
        below = self.pixels[top:bottom, left:right]
        below += share * (colour[..., :3] * (1 - below) if light else colour[..., :3] - below)

    def glow(self, x: float, y: float, radius: float, colour: str, strength: float = 1) -> None:
        def halo(xs: Field, ys: Field) -> Field:
            fading = (1 - np.hypot(xs - x, ys - y) / radius).clip(0) ** 2
            paint = np.tile(rgba(colour), (*fading.shape, 1))
            paint[..., 3] = fading
            return paint

        self.fill(box(x - radius, y - radius, 2 * radius, 2 * radius), halo, strength, light=True)

    def reflection(self, shore: float, ripple: float) -> Shader:
        """A paint that mirrors what is now above the shore, as rippled water does."""
        above = np.dstack([self.pixels, np.ones((self.side, self.side), np.float32)])

        def mirror(x: Field, y: Field) -> Field:
            depth = np.abs(y - shore)
            phase = 7 * np.sqrt(depth) + 1.5 * np.sin(x / 47 + depth / 9)
            sway = ripple * (0.2 + depth / 150) * (np.sin(phase) + 0.5 * np.sin(2.3 * phase))
            rows, cols = (
                (units * self.zoom).astype(np.intp).clip(0, self.side - 1)
                for units in (shore - depth, x + sway)
            )
            seen: Field = above[rows, cols]
            return seen

        return mirror

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> "Pen":
        return Pen(self, x, y, scale, turn, flip)

    def image(self) -> Image.Image:
        return Image.fromarray((self.pixels.clip(0, 1) * 255 + 0.5).astype(np.uint8))

    def _bounds(self, outlines: list[Shape], margin: float) -> Bounds:
        points = np.vstack(outlines)
        left, top = ((points.min(axis=0) - margin) * self.zoom).clip(0, self.side)
        right, bottom = ((points.max(axis=0) + margin) * self.zoom).clip(0, self.side)
        return floor(left), floor(top), ceil(right), ceil(bottom)

    def _places(self, bounds: Bounds) -> tuple[Field, Field]:
        left, top, right, bottom = bounds
        y, x = (np.mgrid[top:bottom, left:right].astype(np.float32) + 0.5) / self.zoom
        return x, y

    def _cover(self, outlines: list[Shape], bounds: Bounds, blur: float) -> Field:
        """How much of each pixel the shapes cover."""
        left, top, right, bottom = bounds
        fine = 1 if blur > 2 else SUPERSAMPLING
        mask = Image.new("L", ((right - left) * fine, (bottom - top) * fine))
        pen = ImageDraw.Draw(mask)
        for outline in outlines:
            pen.polygon(((outline * self.zoom - (left, top)) * fine).ravel().tolist(), fill=255)
        mask = mask.reduce(fine)
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur * self.zoom))
        return np.asarray(mask, np.float32) / 255


@dataclass(frozen=True)
class Pen:
    """Paints a figure in its own coordinates, wherever on the canvas it has been put."""

    canvas: Canvas
    x: float
    y: float
    scale: float
    turn: float
    flip: bool

    def fill(
        self, shapes: Shapes, paint: Paint, opacity: float = 1, *, within: Shapes | None = None
    ) -> None:
        self.canvas.fill(
            self.place(shapes),
            paint if isinstance(paint, str) else lambda x, y: paint(*self._own(x, y)),
            opacity,
            within=None if within is None else self.place(within),
        )

    def place(self, shapes: Shapes) -> list[Shape]:
        return [
            placed(s, self.x, self.y, self.scale, self.turn, self.flip) for s in _listed(shapes)
        ]

    def _own(self, x: Field, y: Field) -> tuple[Field, Field]:
        cos, sin = (float(f(np.radians(self.turn))) / self.scale for f in (np.cos, np.sin))
        x, y = x - self.x, y - self.y
        return (x * cos + y * sin) * (-1 if self.flip else 1), y * cos - x * sin


def _listed(shapes: Shapes) -> list[Shape]:
    return [shapes] if isinstance(shapes, np.ndarray) else list(shapes)

"""Things that appear in more than one picture."""

from itertools import pairwise
from random import Random

import numpy as np

from .canvas import Canvas, Pen
from .paints import across, blend, down, radial
from .shapes import Shape, box, curve, joined, leaf, oval, placed, polygon, star, stroke, under


def cloud(pen: Pen, seed: int, lit: str, shade: str) -> None:
    """A heap 200 wide on a flat base, in three ranks of puffs."""
    uniform = Random(seed).uniform
    sky = box(-200, -200, 400, 200)
    for rank, (reach, size) in enumerate(((50, 36), (78, 23), (100, 13))):
        puffs = [oval(0, 0, reach + size, size * 0.8)]
        for x in np.linspace(-reach, reach, 4 + 4 * rank):
            radius = size * uniform(0.7, 1.15) * (1.15 - abs(x) / 170)
            puffs.append(
                oval(x + uniform(-6, 6), -radius * uniform(0.1, 0.9), radius * 1.2, radius)
            )
        pen.fill(puffs, down(-size * 1.7, 6 + 4 * rank, lit, shade), within=sky)


def bird(pen: Pen, colour: str, lift: float = 0) -> None:
    for side in (-1, 1):
        wing = curve(0, 0, 8 * side, -8 - lift / 2, 17 * side, -10 - lift, 29 * side, -5 - lift)
        pen.fill(stroke(wing, 4.5, 4.5, 0.3), colour)
    pen.fill(oval(0, 1, 3, 4), colour)


def sparkle(canvas: Canvas, x: float, y: float, size: float, colour: str = "#ffffff") -> None:
    canvas.glow(x, y, size * 1.8, colour, 0.7)
    canvas.fill(star(x, y, size, size / 5, 4), blend(colour, "#ffffff", 0.7))


def mountains(canvas: Canvas, peaks: Shape, foot: float, *colours: str, snow: float = 0) -> None:
    """A range through valleys and peaks in turn, coloured lit, shaded and haze."""
    lit, shade, haze = colours
    uniform = Random(len(peaks)).uniform
    top = float(peaks[:, 1].min())

    def ragged(line: Shape) -> Shape:
        for _ in range(3):
            middles = [
                (a + b) / 2 + np.hypot(*(b - a)) * np.array([uniform(-1, 1), uniform(-1, 1)]) / 13
                for a, b in pairwise(line)
            ]
            line = np.insert(line, range(1, len(line)), middles, axis=0)
        return line

    skyline = ragged(peaks)
    body = under(skyline, foot)
    canvas.fill(body, lit)
    if snow:
        edge = np.array([(x, snow + uniform(-20, 20)) for x in range(-20, 1040, 13)])
        canvas.fill(under(edge, 0), "#fffaf2", within=body)
    for i in range(1, len(peaks) - 1, 2):
        (x, y), (valley_x, _) = peaks[i], peaks[i + 1]
        spur = ragged(polygon(x + 10, foot, x - 14, (2 * y + foot) / 3, x, y))
        face = joined(spur, skyline[8 * i : 8 * i + 9], polygon(valley_x + 50, foot))
        canvas.fill(face, shade, 0.6, within=body)
    canvas.fill(body, down(top, foot, haze + "00", haze + "30", haze))


def flower(pen: Pen, petal: str, heart: str, petals: int = 5) -> None:
    """A blossom of radius 50."""
    for i in range(petals):
        shape = placed(oval(0, -27, 105 / petals, 24), 0, 0, turn=360 * i / petals)
        tip = blend(petal, "#ffffff", 0.3 + 0.15 * (i % 2))
        pen.fill(shape, radial(0, 0, 52, blend(petal, "#600040", 0.6), petal, tip))
    size = 4 + petals * 1.2
    pen.fill(oval(0, 0, size), radial(-3, -3, size, blend(heart, "#fff0a0", 0.3), heart))
    pen.fill([oval(x, y, 1.3) for x, y in star(0, 0, size * 0.75, size * 0.4, petals)], "#ffe890")


def frond(pen: Pen, dark: str, bright: str) -> None:
    """A broad leaf, 100 long, that points up."""
    rib = curve(0, 0, -3, -50, 8, -100)
    blade = leaf(rib, 36)
    pen.fill(blade, down(0, -100, dark, bright))
    pen.fill(joined(rib, polygon(50, -100, 50, 0)), dark, 0.45, within=blade)
    veins = [
        stroke(curve(x, y, x + 10 * side, y - 8, x + 19 * side, y - 20), 1.2, 0.4)
        for x, y in rib[3:28:4]
        for side in (-1, 1)
    ]
    pen.fill([stroke(rib, 2, 0.5), *veins], blend(bright, "#ffffff", 0.3), 0.5, within=blade)


def tree(pen: Pen, dark: str, bright: str) -> None:
    """A round tree, 100 high."""
    pen.fill(oval(12, 0, 32, 6), "#14405a", 0.25)
    pen.fill(stroke(polygon(0, 0, 0, -50), 9, 5), "#7a4440")
    uniform = Random(round(pen.x)).uniform
    for x, y, radius in ((16, -52, 22), (0, -72, 24), (-18, -50, 20), (2, -44, 17)):
        tufts = [oval(ex, ey, uniform(4, 7)) for ex, ey in star(x, y, radius, radius - 3, 7)]
        pen.fill([oval(x, y, radius), *tufts], down(y - radius * 1.3, y + radius, bright, dark))
        leaves = [oval(x + uniform(-15, 9), y + uniform(-17, 4), 3, 1.7, -30) for _ in range(9)]
        pen.fill(leaves, blend(bright, "#ffffff", 0.25), 0.7)


def cypress(pen: Pen, dark: str, bright: str) -> None:
    pen.fill(
        stroke(curve(0, 0, 0, -50, 1, -100), 10, 23, 23, 19, 12, 0), across(-10, 8, bright, dark)
    )


def sailboat(pen: Pen, hull: str, sail: str, jib: str) -> None:
    """A sloop 130 long and 170 high, afloat at (0, 0)."""
    main = joined(curve(-3, -166, -36, -100, -60, -28), polygon(-3, -24))
    pen.fill(main, across(-60, 0, blend(sail, "#c070b0", 0.35), sail, "#ffffff"))
    bands = [polygon(-70, y, 0, y + 4, 0, y + 13, -70, y + 9) for y in (-74, -57)]
    pen.fill(bands, jib, within=main)
    fore = joined(curve(3, -150, 44, -92, 64, -26), curve(64, -26, 34, -32, 7, -26))
    pen.fill(fore, across(0, 64, blend(jib, "#ffe080", 0.55), jib))
    pen.fill([box(-1.5, -176, 3, 162), box(-62, -26, 62, 3)], "#4a2858")
    pen.fill(polygon(0, -178, -24, -172, 0, -166), jib)
    pen.fill(polygon(-30, -14, -26, -22, 14, -22, 24, -14), sail)
    body = joined(polygon(-64, -15), curve(74, -19, 62, -5, 44, 3), polygon(-54, 3))
    pen.fill(body, down(-18, 4, hull, blend(hull, "#201050", 0.5)))
    pen.fill(polygon(-70, -13, 80, -17, 80, -14, -70, -10), "#fff0d8", within=body)

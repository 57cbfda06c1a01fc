"""A rocket leaves a blue world, past a ringed giant, in a bright nebula."""

from random import Random

import numpy as np

from .canvas import EVERYWHERE, Canvas, Pen
from .paints import Field, Shader, across, down, linear, noise, radial, ramp
from .scenery import sparkle
from .shapes import arc, blob, box, curve, joined, leaf, oval, polygon, star, stroke

NIGHT = "#241878"
BELTS = (
    *("#ffe8a0", "#ffa040", "#fff0c0", "#ff7848", "#ffc860", "#e84878"),
    *("#ffd898", "#ff9048", "#c84098", "#ffb070", "#9038a8"),
)


def draw(canvas: Canvas) -> None:
    nebula(canvas)
    sun(canvas, 105, 105)
    giant(canvas.at(690, 262, 1, -20))
    moon(canvas, 865, 830, 112, "#ffb088", "#e04858")
    moon(canvas, 125, 440, 58, "#c0ffd8", "#18a8a0")
    moon(canvas, 925, 65, 30, "#ffffff", "#a8a0e0")
    home(canvas, 90, 1040, 350)
    comet(canvas, 365, 150)
    satellite(canvas.at(865, 565, 0.95, 24))
    saucer(canvas.at(610, 885, 0.95, -12))
    rocket(canvas.at(455, 585, 1.2, 52))
    chance = Random(12)
    for x, y, size in (
        (690, 705, 24),
        (745, 668, 12),
        (640, 745, 11),
        (265, 310, 15),
        (300, 345, 8),
    ):
        corners = star(0, 0, size, size, 4) * [[chance.uniform(0.7, 1.15)] for _ in range(8)]
        rock = blob(*(corners + np.array([x, y])).ravel())
        canvas.fill(
            rock, radial(x - size / 2, y - size / 2, size * 1.8, "#ffe0c0", "#a068a8", NIGHT)
        )
        canvas.fill(oval(x - size / 5, y, size / 4), NIGHT, 0.3)


def gas(cx: float, cy: float, radius: float, *colours: str) -> Shader:
    """A swirling cloud that thins out from its centre."""
    warp, lumps = noise(1, 4), noise(2, 5, 6)

    def veil(x: Field, y: Field) -> Field:
        swirl = 260 * (warp(x, y) - 0.5)
        nearness = (1 - np.hypot(x - cx, y - cy) / radius).clip(0)
        density = nearness * lumps(0.8 * x + 100 + swirl, 0.8 * y + 100 - swirl)
        return ramp(np.tanh(1.9 * density), *colours)

    return veil


def nebula(canvas: Canvas) -> None:
    uniform = Random(11).uniform
    canvas.fill(EVERYWHERE, linear(0, 0, 1000, 1000, "#7028a0", "#382ca0", "#2438a8", "#40289c"))
    canvas.fill(EVERYWHERE, gas(230, 300, 520, "#d0289000", "#d02890a0", "#ff90a0e0"))
    canvas.fill(EVERYWHERE, gas(930, 560, 430, "#1080e000", "#1098e0b0", "#70ffe8f0"))
    canvas.fill(EVERYWHERE, gas(560, 920, 400, "#c028c000", "#d030c0b0", "#ffa8c8f0"))
    canvas.fill(EVERYWHERE, gas(640, -20, 330, "#2070f000", "#2080f0a0", "#70d0ffd0"))
    for colour in ("#ffffff", "#ffe0a0", "#a0f0ff"):
        stars = [
            oval(uniform(0, 1000), uniform(0, 1000), 0.6 + uniform(0, 1.15) ** 4)
            for _ in range(170)
        ]
        canvas.fill(stars, colour, 0.9)
    for _ in range(26):
        sparkle(canvas, uniform(0, 1000), uniform(0, 1000), uniform(5, 15), "#c0e8ff")


def sun(canvas: Canvas, x: float, y: float) -> None:
    canvas.glow(x, y, 360, "#ff9030")
    for turn in range(0, 360, 20):
        flare = polygon(60, -13, 190 if turn % 40 else 150, 0, 60, 13)
        canvas.at(x, y, 1, turn).fill(flare, across(70, 190, "#ffe060e0", "#ffb04030"))
    canvas.fill(oval(x, y, 86), radial(x, y, 86, "#ffffff", "#fffbc8", "#ffe860", "#ffc030"))


def shade(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """Turn a disc into a ball that is lit from the top left."""
    light = ("#fff8e060", "#ffffff00", NIGHT + "28", NIGHT + "c8")
    canvas.fill(
        oval(x, y, radius), radial(x - radius * 0.4, y - radius * 0.45, radius * 1.65, *light)
    )


def giant(pen: Pen) -> None:
    radius, storms = 165, noise(4, 14, 3)

    def rings(start: float, end: float) -> None:
        for inner, outer, colour in (
            (200, 222, "#e888c8b0"),
            (225, 262, "#ffe0a8f0"),
            (268, 290, "#ffa878e8"),
            (295, 303, "#a8f0ffd0"),
        ):
            pen.fill(
                joined(
                    arc(0, 0, outer, outer * 0.27, start, end),
                    arc(0, 0, inner, inner * 0.27, end, start),
                ),
                colour,
            )

    def belts(x: Field, y: Field) -> Field:
        latitude = (
            y
            - 0.25 * np.sqrt((radius**2 - x**2 - y**2).clip(0))
            + 24 * storms(x / 2 + 500, y + 500)
        )
        return ramp((latitude + radius) / (2 * radius), *np.repeat(BELTS, 2))

    pen.canvas.glow(pen.x, pen.y, 290, "#ff9878", 0.8)
    rings(179, 361)
    pen.fill(oval(0, 0, radius), belts)
    shade(pen.canvas, pen.x, pen.y, radius)
    pen.fill(stroke(arc(0, 12, 240, 66, 0, 180), 24), NIGHT, 0.3, within=oval(0, 0, radius))
    rings(0, 180)


def moon(canvas: Canvas, x: float, y: float, radius: float, bright: str, dark: str) -> None:
    uniform = Random(int(x)).uniform
    canvas.glow(x, y, radius * 1.8, bright, 0.7)
    pen, disc = canvas.at(x, y, radius / 100), oval(0, 0, 100)
    pen.fill(disc, linear(-70, -70, 50, 50, bright, dark))
    for i in range(1, 15):
        # The golden angle spreads the craters so that none overlap.
        out, turn, size = 25 * i**0.5, 137.5 * i, uniform(7, 17)
        cx, cy = out * np.cos(np.radians(turn)), out * np.sin(np.radians(turn))
        squash = (1 - (out / 108) ** 2) ** 0.5
        pen.fill(oval(cx + 1.5, cy + 1.5, size * squash + 1, size + 1, turn), bright, within=disc)
        bowl = linear(cx - size, cy - size, cx + size, cy + size, "#603080", dark, dark)
        pen.fill(oval(cx, cy, size * squash, size, turn), bowl, within=disc)
    shade(canvas, x, y, radius)


def home(canvas: Canvas, x: float, y: float, radius: float) -> None:
    land, weather = noise(21, 7), noise(6, 8)
    disc = oval(x, y, radius)
    canvas.fill(oval(x, y, radius + 14), "#60e0ff", blur=18, light=True)
    sea = ("#1048c0",) * 5 + ("#1460d8", "#1888e8", "#38d8e8")
    ground = (
        "#f8e8a0",
        "#58d060",
        "#30b058",
        "#209858",
        "#80b850",
        "#e0c878",
        "#fff8e8",
        "#ffffff",
    )
    canvas.fill(disc, lambda px, py: ramp(land(px + 200, py - 300), *np.repeat(sea + ground, 4)))
    clear = ("#ffffff00",) * 6
    canvas.fill(
        disc,
        lambda px, py: ramp(
            weather(px + py / 3, (py - 660) * 2.6),
            *clear,
            "#ffffff00",
            "#ffffffc0",
            "#ffffffe0",
            "#ffffff",
        ),
    )
    canvas.fill(
        disc, radial(x, y, radius, NIGHT + "70", NIGHT + "40", *("#80e8ff00",) * 5, "#b0f8ffd0")
    )


def comet(canvas: Canvas, x: float, y: float) -> None:
    pen = canvas.at(x, y, 1, -38)
    for spread, length in ((0, 230), (-20, 170), (20, 180)):
        tail = stroke(curve(0, 0, length / 2, spread * 0.7, length, spread), 22, 15, 0)
        pen.fill(tail, across(0, length, "#e8ffffe0", "#60e8ff90", "#60c0ff00"))
    canvas.glow(x, y, 70, "#80f0ff")
    pen.fill(oval(0, 0, 14), "#ffffff")


def rocket(pen: Pen) -> None:
    pen.canvas.fill(pen.place(oval(0, 200, 42, 120)), "#ff9040", blur=26, light=True)
    for width, length, paint in (
        (70, 330, down(100, 330, "#ff4860", "#ff58a0c0", "#ff80e000")),
        (48, 270, down(100, 270, "#ffb020", "#ff8830")),
        (26, 205, down(100, 205, "#ffffff", "#fff070")),
    ):
        pen.fill(leaf(curve(0, 70, 0, (70 + length) / 2, 0, length), width), paint)
    red = across(-90, 90, "#ff7868", "#f02850", "#a01868")
    fin = joined(curve(44, 10, 84, 58, 92, 138), curve(92, 138, 66, 100, 34, 86))
    pen.fill([fin, fin * (-1, 1)], red)
    pen.fill(polygon(-26, 92, 26, 92, 33, 116, -33, 116), across(-33, 33, "#b0b8e8", "#383080"))
    flank = curve(0, -175, 34, -120, 54, -40, 51, 35, 34, 98)
    hull = joined(flank, flank[::-1] * (-1, 1))
    pen.fill(hull, "#fffaf4")
    pen.fill(
        [oval(0, -160, 80, 62), stroke(curve(-60, 58, 0, 68, 60, 58), 15)], "#f83050", within=hull
    )
    pen.fill(stroke(curve(-60, -104, 0, -93, 60, -104), 6), "#ffc830", within=hull)
    pen.fill(hull, across(-54, 54, "#ffd8a040", "#ffffff30", "#5040b020", "#3828a098"))
    pen.fill(leaf(curve(-12, -145, -32, -90, -40, -20), 6), "#ffffff", 0.75)
    for y, radius in ((-44, 27), (14, 13)):
        pen.fill(
            oval(0, y, radius),
            linear(-radius, y - radius, radius, y + radius, "#ffe070", "#d07828"),
        )
        pen.fill(
            oval(0, y, radius * 0.76),
            radial(-8, y - 8, radius * 1.2, "#b0f8ff", "#2098f0", "#2038a8"),
        )
    pen.fill(leaf(arc(0, -44, 15, 15, 170, 280), 4), "#ffffff")
    pen.fill(leaf(curve(0, 44, 0, 90, 0, 140), 11), across(-5, 5, "#ff7868", "#b01860"))


def satellite(pen: Pen) -> None:
    pen.fill(box(-60, -2, 120, 4), "#e0e8ff")
    for left in (-112, 34):
        pen.fill(box(left, -25, 78, 50), "#f0f4ff")
        cells = [
            box(left + 2.5 + 18.6 * i, -22.5 + 23 * j, 17, 21.5) for i in range(4) for j in range(2)
        ]
        pen.fill(cells, linear(left, -25, left + 78, 25, "#5088ff", "#2828a0"))
    pen.fill([box(-1.5, -68, 3, 44), box(-11, 28, 22, 10)], "#f0f4ff")
    pen.fill(box(-21, -28, 42, 58), across(-21, 21, "#fff090", "#ffb828", "#c06030"))
    pen.fill([box(-21, -14, 42, 3), box(-21, 14, 42, 3)], "#904038", 0.6)
    pen.fill(arc(0, -52, 30, 21, 0, 180), across(-30, 30, "#ffffff", "#9890d8"))
    pen.fill(oval(0, -70, 5), "#ff3860")


def saucer(pen: Pen) -> None:
    pen.fill(polygon(-26, 14, 26, 14, 70, 140, -70, 140), down(14, 140, "#d0ff90c0", "#d0ff9000"))
    dome = arc(0, -8, 38, 46, 180, 360)
    pen.fill(dome, "#b0f8ff", 0.65)
    pen.fill([oval(0, -27, 16, 13), oval(0, -8, 10, 12)], "#58d838")
    pen.fill([oval(-6, -28, 3.5, 5, -20), oval(6, -28, 3.5, 5, 20)], NIGHT)
    pen.fill(leaf(arc(0, -8, 31, 39, 200, 260), 4), "#ffffff")
    pen.fill(oval(0, 14, 40, 13), "#4838a0")
    pen.fill(oval(0, 3, 84, 18), linear(-10, -16, 0, 22, "#f0ffff", "#48d8d8", "#2868c0"))
    pen.fill([oval(x, 9 - x * x / 600, 5, 4) for x in range(-60, 61, 24)], "#fff050")

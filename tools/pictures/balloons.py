"""Hot-air balloons over snowy peaks, a river and fields of flowers."""

from collections.abc import Callable
from random import Random

import numpy as np

from .canvas import EVERYWHERE, Canvas, Pen
from .paints import Field, across, blend, down, linear, radial, rgba
from .scenery import bird, cloud, cypress, flower, mountains, tree
from .shapes import Shape, arc, arch, box, curve, height_at, joined, oval, polygon, stroke, under

# Picks a colour's number from the gore (0 to 12 round the front) and the height (-100 to 130).
Pattern = Callable[[Field, Field], Field]

RAINBOW = ("#f02858", "#ff7828", "#ffd028", "#38c868", "#18a8e8", "#8848d8")


def gores(gore: Field, _: Field) -> Field:
    return gore


def chevrons(gore: Field, y: Field) -> Field:
    band: Field = (y + 88 + 15 * np.abs(gore % 2 - 1)) / 36
    return band.clip(0, 5)


def checks(gore: Field, y: Field) -> Field:
    return np.floor(gore) + np.floor(y / 27)


def hoops(gore: Field, y: Field) -> Field:
    scallop: Field = np.abs(np.sin(np.pi * gore))
    return (y + 105 - 6 * scallop) / 30


def draw(canvas: Canvas) -> None:
    canvas.fill(EVERYWHERE, linear(700, -60, 480, 700, "#2058d8", "#30a8f0", "#a0e8f0", "#ffe0b8"))
    canvas.glow(70, 300, 520, "#ffc060", 0.95)
    for radius, opacity in ((135, 0.18), (98, 0.3), (66, 1)):
        canvas.fill(oval(95, 310, radius), down(240, 380, "#fff8b0", "#ffc848"), opacity)
    clouds = ((655, 88, 0.95), (935, 470, 1.5), (70, 500, 1.5), (560, 590, 1.7), (270, 70, 0.7))
    for seed, (x, y, size) in enumerate(clouds):
        cloud(canvas.at(x, y, size), seed + 7, "#ffffff", blend("#ffc8c0", "#b0c0f8", x / 1000))
    peaks = polygon(
        -40, 680, 90, 560, 200, 640, 300, 590, 470, 690, 700, 500, 790, 590, 885, 535, 1060, 660
    )
    mountains(canvas, peaks, 770, "#a090e0", "#5058c0", "#c8e8f0", snow=592)
    land(canvas)
    balloon(canvas.at(545, 640, 0.36), gores, "#ff5098", "#ffffff")
    balloon(canvas.at(680, 400, 0.56, 2), hoops, "#ff8020", "#fff0c0")
    balloon(canvas.at(115, 115, 0.66, -4), gores, "#f02848", "#fff4e0")
    balloon(canvas.at(150, 570, 0.6, 3), hoops, "#10b8a0", "#fff8d0", "#087898")
    balloon(canvas.at(850, 185, 1.12, 4), checks, "#ffd020", "#ff4890", "#7838d0", "#ff4890")
    balloon(canvas.at(405, 270, 1.92, -3), chevrons, *RAINBOW)
    for x, y, size in ((700, 205, 0.7), (655, 240, 0.5), (790, 420, 0.55), (945, 345, 0.5)):
        bird(canvas.at(x, y, size, -8), "#ffffff")


def balloon(pen: Pen, pattern: Pattern, *colours: str) -> None:
    flank = joined(arc(0, 0, 100, 100, -90, 25), curve(89, 45.5, 68, 78, 41, 108, 22, 130))
    cloth = np.array([rgba(colour) for colour in colours])

    def silk(x: Field, y: Field) -> Field:
        side = (x / np.interp(y, flank[:, 1], flank[:, 0]).clip(1)).clip(-1, 1)
        gore = (np.arcsin(side) / np.pi + 0.5) * 11.999
        sag = 9 * np.sqrt(1 - side**2)
        paint: Field = cloth[np.floor(pattern(gore, y + sag)).astype(int) % len(cloth)]
        paint[..., :3] *= (0.84 + 0.16 * np.abs(np.sin(np.pi * gore)) ** 0.5)[..., None]
        return paint

    def smooth_silk(x: Field, y: Field) -> Field:
        nudge = 0.2 / pen.scale
        corners = [silk(x + dx, y + dy) for dx in (-nudge, nudge) for dy in (-nudge, nudge)]
        mean: Field = np.mean(corners, axis=0)
        return mean

    envelope = joined(flank, flank[::-1] * (-1, 1))
    pen.fill(envelope, smooth_silk)
    light = ("#fffbe090", "#fff0c010", "#50208010", "#30208050", "#201870a0")
    pen.fill(envelope, radial(-42, -42, 175, *light))
    pen.fill(envelope, radial(0, 135, 60, "#ffe060", "#ff806070", "#ff60a000"))
    pen.fill([stroke(polygon(x, 134, x * 0.7, 162), 1.2) for x in (-19, -8, 8, 19)], "#583858")
    pen.fill(polygon(-23, 128, 23, 128, 19, 138, -19, 138), blend(colours[0], "#402060", 0.5))
    pen.fill(
        stroke(curve(0, 152, 0, 145, 1, 134), 3, 8, 5, 0), down(134, 152, "#ff9020", "#fffbc0")
    )
    for x, coat in ((-7, "#f03860"), (7, "#2060d0")):
        pen.fill(oval(x, 162, 4.5, 6), coat)
        pen.fill(oval(x, 154, 3), "#e8a078")
    basket = polygon(-15, 162, 15, 162, 12, 183, -12, 183)
    pen.fill(basket, across(-15, 15, "#f0b058", "#985030"))
    pen.fill([box(-15, y, 30, 1) for y in range(168, 183, 4)], "#703828", 0.5, within=basket)
    pen.fill(box(-17, 160, 34, 4), "#804030")


def land(canvas: Canvas) -> None:
    uniform = Random(5).uniform
    far = curve(-20, 715, 150, 690, 380, 735, 620, 722, 830, 680, 1020, 705)
    canvas.fill(under(far), down(680, 820, "#68c8a8", "#b8e078"))
    for _ in range(70):
        x = uniform(0, 1000)
        cypress(
            canvas.at(x, height_at(far, x) + uniform(3, 20), uniform(0.2, 0.36)),
            "#288088",
            "#50b898",
        )
    middle = curve(-20, 770, 200, 752, 480, 770, 750, 760, 1020, 790)
    canvas.fill(under(middle), down(750, 1000, "#c8e858", "#48b850", "#188860"))
    course = curve(500, 742, 455, 765, 540, 800, 470, 860, 520, 930, 470, 1040)
    width = np.linspace(2.2, 11, len(course))[:, None] ** 2 * (1, 0)
    banks, river = (joined(course - w, (course + w)[::-1]) for w in (1.16 * width, width))
    canvas.fill(banks, "#f8f0b0")
    canvas.fill(river, down(742, 1000, "#e0fcff", "#48c8f0", "#2078e0"))
    for x, y in course[24::3]:
        canvas.fill(
            oval(x + uniform(-0.2, 0.2) * (y - 750), y, (y - 720) / 11, 1.4), "#ffffff", 0.55
        )
    wheat = curve(625, 990, 622, 860, 690, 785, 840, 742, 1020, 735)
    field(canvas, joined(wheat, polygon(1020, 990)), 900, 660, "#ffd838", "#f0a020")
    farm(canvas.at(850, 775))
    lavender = curve(-20, 775, 130, 770, 290, 820, 375, 900, 395, 1010)
    field(canvas, joined(lavender, polygon(-20, 1010)), 40, 690, "#b878f0", "#6840c0")
    meadow = curve(-20, 935, 140, 905, 300, 925, 440, 1020)
    canvas.fill(under(meadow), down(900, 1000, "#70d050", "#188860"))
    tulips = curve(570, 1020, 660, 915, 820, 858, 1020, 850)
    field(canvas, under(tulips), 1010, 760, "#ff4060", "#28985c", "#ff98c0", "#28985c")
    for x, y, size in ((300, 822, 0.7), (352, 852, 0.95), (690, 800, 0.6), (955, 775, 0.75)):
        tree(canvas.at(x, y, size), "#188060", "#b0e850")
    tree(canvas.at(650, 965, 1.25), "#e04890", "#ffd8e8")
    for x, y, size in ((45, 945, 0.8), (135, 975, 0.95), (222, 950, 0.55), (290, 985, 0.6)):
        canvas.fill(stroke(curve(x, y, x + 5, y + 30, x, 1010), 5), "#106850")
        flower(canvas.at(x, y, size, x), "#ffc818", "#803820", petals=12)


def field(canvas: Canvas, plot: Shape, x: float, y: float, *crops: str) -> None:
    """Rows of crops that run towards the point (x, y)."""
    canvas.fill(plot, crops[0])
    for row in range(1, 60):
        if row % len(crops):
            reach = (row - 30) * 42
            line = curve(x, y, x + reach * 0.62, y + 150, x + reach * 1.05, y + 380)
            canvas.fill(stroke(line, 0, 17, 30), crops[row % len(crops)], within=plot)
    top = float(plot[:, 1].min())
    uniform = Random(round(x)).uniform
    for tint in (blend(crops[0], "#ffffff", 0.5), blend(crops[0], "#602080", 0.25)):
        spots = [(uniform(0, 1000), uniform(0, 1) ** 1.3 * (1000 - top)) for _ in range(1100)]
        heads = [oval(at, top + near, 0.8 + near / 60, 1.2 + near / 40) for at, near in spots]
        canvas.fill(heads, tint, 0.8, within=plot)
    canvas.fill(plot, down(top, top + 220, "#fff8d060", "#fff8d000", "#30207030"))


def farm(pen: Pen) -> None:
    pen.fill(oval(10, 2, 85, 9), "#a06820", 0.4)
    pen.fill(arch(-70, -82, 28, 82), across(-70, -42, "#ffffff", "#98a0d0"))
    pen.fill(box(10, -40, 55, 40), "#b02848")
    pen.fill(polygon(-15, -72, 45, -70, 70, -38, 12, -38), "#484890")
    gable = polygon(-44, 0, -44, -40, -15, -70, 14, -40, 14, 0)
    pen.fill(gable, "#f04048")
    pen.fill(
        [stroke(polygon(-48, -37, -15, -72), 4), stroke(polygon(-15, -72, 18, -37), 4)], "#ffffff"
    )
    pen.fill(
        [box(-28, -28, 26, 28), oval(-15, -46, 5), box(26, -28, 9, 11), box(45, -28, 9, 11)],
        "#fff4e0",
    )
    pen.fill([box(-25, -25, 9, 25), box(-14, -25, 9, 25)], "#b02848")

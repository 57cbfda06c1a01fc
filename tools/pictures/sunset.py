"""A lighthouse, a sailing boat and a palm, as the sun goes down over a bay."""

from random import Random

import numpy as np

from .canvas import EVERYWHERE, Canvas, Pen
from .paints import across, blend, down, linear, radial
from .scenery import bird, cloud, cypress, flower, frond, mountains, sailboat, sparkle, tree
from .shapes import (
    Shape,
    arc,
    arch,
    blob,
    box,
    curve,
    joined,
    leaf,
    oval,
    placed,
    polygon,
    star,
    stroke,
    under,
)

HORIZON = 600
SUN_X, SUN_Y = 470, 478


def draw(canvas: Canvas) -> None:
    sky(canvas)
    far = polygon(-30, 500, 70, 405, 150, 480, 235, 440, 330, 545, 365, 535, 460, HORIZON)
    mountains(canvas, far, HORIZON, "#e0609a", "#7c3a9c", "#ff9a78")
    near = polygon(-30, 560, 30, 510, 110, 560, 190, 530, 340, HORIZON)
    mountains(canvas, near, HORIZON, "#8c3c9c", "#4c2c88", "#c8508c")
    isle = polygon(560, HORIZON, 650, 540, 700, 560, 780, 490, 1020, HORIZON)
    mountains(canvas, isle, HORIZON, "#e8648c", "#903c98", "#ff9870")
    sea(canvas)
    headland(canvas)
    lighthouse(canvas)
    canvas.fill(oval(505, 872, 105, 14), "#2c2478", 0.5, blur=6)
    sailboat(canvas.at(505, 858, 1.22, -3), "#3a3490", "#fff4dc", "#f0386c")
    sailboat(canvas.at(215, 660, 0.4, 2, flip=True), "#502878", "#ffe8d0", "#20c8c0")
    dolphin(canvas.at(305, 738, 0.85, -14))
    beach(canvas)
    palm(canvas)
    blossoms(canvas)


def sky(canvas: Canvas) -> None:
    uniform = Random(1).uniform
    dusk = ("#3438a8", "#7440b8", "#d84ca4", "#ff7468", "#ffac50", "#ffe088")
    canvas.fill(EVERYWHERE, down(-30, HORIZON, *dusk))
    canvas.fill(EVERYWHERE, radial(1020, -40, 460, "#1468c8f0", "#2858c080", "#5040b000"))
    rays = [
        placed(polygon(0, 0, 900, -55, 900, 55), SUN_X, SUN_Y, turn=turn)
        for turn in range(186, 360, 17)
    ]
    canvas.fill(rays, radial(SUN_X, SUN_Y, 560, "#ffe8a070", "#ffd0a000"), blur=1.5, light=True)
    stars = [oval(uniform(300, 1000), uniform(5, 210), uniform(0.7, 1.7)) for _ in range(90)]
    canvas.fill(stars, down(0, 220, "#ffffff", "#ffffff20"))
    for x, y, size in ((735, 60, 11.0), (960, 165, 9), (560, 45, 8), (810, 150, 6)):
        sparkle(canvas, x, y, size)
    canvas.glow(885, 85, 130, "#a0e0ff", 0.55)
    crescent = joined(arc(0, 0, 44, 44, -90, 90), arc(0, 0, 19, 44, 90, -90))
    canvas.fill(placed(crescent, 880, 82, turn=35), "#fff8dc")

    canvas.glow(SUN_X, SUN_Y, 430, "#ffb840", 0.85)
    for radius in (200, 160):
        canvas.fill(oval(SUN_X, SUN_Y, radius), "#fff0a0", 0.17)
    canvas.fill(oval(SUN_X, SUN_Y, 124), down(350, HORIZON, "#fffff0", "#fff4a8", "#ffd050"))
    for seed, (x, y, size, lit, shade) in enumerate(
        (
            (535, 178, 1.25, "#b860c8", "#ffa898"),
            (690, 318, 1.05, "#c848a0", "#ffc088"),
            (975, 372, 1.0, "#b04cb0", "#ff9c80"),
        )
    ):
        cloud(canvas.at(x, y, size), seed, lit, shade)
        for dx, dy, length in ((0, 0, 150), (50, 11, 95)):
            wisp = curve(dx - length, dy, dx, dy, dx + length, dy)
            canvas.at(x, y, size).fill(leaf(wisp, 7), shade)
    for x, y, length in ((575, 470, 105), (615, 488, 80), (370, 520, 90)):
        canvas.fill(leaf(curve(x - length, y, x, y, x + length, y), 10), "#ff9468", 0.9)
    for x, y, size, turn in ((440, 268, 1.3, -12), (520, 305, 0.95, 8), (568, 255, 0.7, -4)):
        bird(canvas.at(x, y, size, turn), "#50287c", lift=turn / 2 + 3)


def sea(canvas: Canvas) -> None:
    chance = Random(2)
    water = box(0, HORIZON, 1000, 400)
    canvas.fill(water, down(HORIZON, 1000, "#ff9070", "#c8509c", "#5850b8", "#1c88c0", "#18bcc4"))
    canvas.fill(water, canvas.reflection(HORIZON, 6), 0.2)
    canvas.fill(oval(SUN_X, 640, 120, 170), "#ffc050", 0.7, blur=40, within=water, light=True)
    for _ in range(330):
        near = chance.random() ** 1.4
        x, y = chance.uniform(0, 1000), HORIZON + 4 + 396 * near
        reach = chance.uniform(14, 36) * (0.6 + 1.5 * near)
        wave = leaf(curve(x - reach, y, x, y - 3 * near, x + reach, y), 1.5 + 5 * near)
        crest, trough = blend("#ffc0a0", "#78f0f0", near), blend("#a03890", "#1c50b0", near)
        canvas.fill(wave, chance.choice((crest, trough)), 0.45)
    for _ in range(130):
        near = chance.random() ** 1.6
        x, y = SUN_X + chance.gauss(0, 42 + 20 * near), HORIZON + 2 + 330 * near
        reach = chance.uniform(14, 62) * (1 - near / 2)
        glint = leaf(curve(x - reach, y, x, y, x + reach, y), 2.5 + 4 * near)
        canvas.fill(glint, blend("#fffcd0", "#ffb070", near), 0.95 - near / 2)


def headland(canvas: Canvas) -> None:
    uniform = Random(3).uniform
    face = polygon(640, 770, 668, 705, 690, 692, 700, 625, 722, 600, 728, 556)
    cliff = joined(face, polygon(1010, 530, 1010, 815, 880, 806, 760, 792))
    canvas.fill(oval(860, 815, 220, 36), "#282880", 0.55, blur=14)
    canvas.fill(cliff, linear(680, 600, 980, 780, "#e8706c", "#8c3c8c", "#44308c"))
    for level, ledge in enumerate((560, 640, 715)):
        for column in range(1010, 715 - 25 * level, -62):
            x, top, width = column + uniform(-16, 16), ledge + uniform(-22, 28), uniform(26, 44)
            lit = polygon(x - width - 22, 820, x - width, top + 20, x - 8, top, x - 16, 820)
            dark = polygon(x - 16, 820, x - 8, top, x + width / 2, top + 14, x + width, 820)
            canvas.fill(dark, down(top, 830, "#643890", "#38308c"), within=cliff)
            warm = blend("#ffa078", "#a84c98", (column - 660) / 350)
            canvas.fill(lit, down(top, top + 150, warm, "#703c98"), within=cliff)
    surf = curve(630, 770, 760, 793, 880, 807, 1010, 816)
    canvas.fill([oval(x, y, uniform(8, 20), uniform(2, 5), 6) for x, y in surf], "#e8f0ff", 0.9)
    turf = blob(712, 566, 760, 538, 880, 520, 1030, 505, 1030, 585, 930, 592, 860, 578, 780, 586)
    canvas.fill(turf, linear(730, 520, 960, 620, "#d0d860", "#38a878", "#1c7078"))
    for x, y, size in ((665, 790, 0.8), (790, 822, 0.6), (905, 925, 1.5), (800, 950, 0.85)):
        pen = canvas.at(x, y, size)
        for rx, opacity in ((88, 0.4), (66, 0.9)):
            pen.fill(leaf(arc(0, -2, rx, rx / 5, -25, 205), 6), "#e0fcff", opacity)
        rock = polygon(-52, 2, -38, -30, -12, -54, 18, -46, 40, -22, 52, 2, 0, 9)
        pen.fill(rock, down(-50, 10, "#7c44a0", "#38308c"))
        pen.fill(
            polygon(-52, 2, -38, -30, -12, -54, -4, -28, -20, 6), down(-54, 8, "#ffa080", "#a04898")
        )


def lighthouse(canvas: Canvas) -> None:
    pen = canvas.at(815, 556)
    lamp = 556 - 272
    for tip, spread in ((380, 52), (1150, 46)):
        beam = polygon(815, lamp, tip, lamp - 50 - spread, tip, lamp - 50 + spread)
        canvas.fill(beam, across(815, tip, "#fff8c0d0", "#fff0b000"), blur=2, light=True)
    cypress(canvas.at(975, 545, 1.3), "#1c5070", "#38a080")
    pen.fill(box(20, -56, 112, 56), across(20, 132, "#d8a0c0", "#ffe0d0", "#d8a0c8"))
    pen.fill(box(98, -104, 13, 30), "#8c3878")
    pen.fill(polygon(10, -52, 24, -88, 120, -88, 142, -52), down(-88, -52, "#f85868", "#b02c70"))
    for x in (58, 98):
        canvas.glow(823 + x, 526, 34, "#ffc040", 0.8)
        pen.fill(arch(x - 2, -43, 20, 29), "#70307c")
        pen.fill(arch(x, -41, 16, 25), "#ffe468")
    tower = polygon(-46, 2, -26, -240, 26, -240, 46, 2)
    pen.fill(tower, "#fff4e4")
    stripes = [polygon(-50, y, 50, y - 26, 50, y + 14, -50, y + 40) for y in (-222, -142, -62)]
    pen.fill(stripes, "#f42c58", within=tower)
    pen.fill(tower, across(-40, 44, "#ffd06060", "#ffffff00", "#50289030", "#402888a8"))
    pen.fill([arch(-11, -34, 22, 36), arch(-6, -124, 12, 22), arch(-5, -204, 10, 19)], "#48287c")
    pen.fill(box(-21, -296, 42, 50), radial(0, -272, 34, "#ffffff", "#fff090", "#ffb040"))
    rails = [box(x, -264, 2, 20) for x in range(-37, 38, 12)]
    frame = [box(-38, -266, 76, 2.5), box(-23, -296, 3, 50), box(20, -296, 3, 50)]
    pen.fill([polygon(-41, -247, 41, -247, 28, -232, -28, -232), *rails, *frame], "#44287c")
    roof = [arc(0, -295, 29, 27, 180, 360), oval(0, -326, 5), box(-1, -344, 2, 20)]
    pen.fill(roof, across(-28, 28, "#e83058", "#401870"))
    canvas.glow(815, lamp, 60, "#fff0a0")
    tree(canvas.at(752, 562, 0.45), "#287070", "#b8d860")


def dolphin(pen: Pen) -> None:
    for rx in (26, 44):
        pen.fill(leaf(arc(-84, 62, rx, rx / 4, -40, 220), 4), "#fff0f0", 0.8)
    drops = star(-84, 56, 42, 28, 9)
    pen.fill([oval(x, y, 2.6) for x, y in drops if y < 50], "#fff0f0")
    back = curve(-70, 32, -46, -10, 0, -29, 44, -20, 64, -3, 68, 5, 82, 14)
    body = joined(back, curve(82, 14, 74, 18, 46, 11, 5, 5, -36, 10, -64, 36))
    fins = [
        joined(curve(14, -26, -2, -46, -22, -52), curve(-22, -52, -16, -38, -22, -20)),
        blob(-66, 28, -88, 34, -100, 48, -72, 43, -56, 62, -55, 42),
    ]
    pen.fill([body, *fins], down(-50, 20, "#4890e8", "#303898"))
    pen.fill(leaf(curve(-54, 26, 0, 3, 84, 19), 16), "#ffe0e8", within=body)
    pen.fill(leaf(curve(-48, -5, 0, -27, 58, -8), 4), "#ffd8a0")
    pen.fill(blob(32, 0, 22, 18, 4, 28, 12, 12, 14, 0), "#303898")
    pen.fill(oval(52, -1, 2.4), "#181850")


def beach(canvas: Canvas) -> None:
    shore = curve(-10, 770, 110, 800, 215, 870, 330, 925, 450, 965, 520, 1030)
    canvas.fill(under(placed(shore, 50, -16)), "#58f0dc", 0.6, blur=16)
    canvas.fill(leaf(placed(shore, 44, -17), 5), "#ffffff", 0.6)
    foam = [oval(x + 6, y - 2, 19 + 6 * np.sin(x / 9), 10, 25) for x, y in shore[::3]]
    canvas.fill(foam, "#fff4f0")
    canvas.fill(under(shore), linear(260, 840, 130, 1040, "#ffdc98", "#ffa878", "#d8648c"))


def leaflets(rib: Shape) -> list[Shape]:
    blades = []
    for i in range(3, len(rib), 2):
        (x, y), (dx, dy) = rib[i], rib[i] - rib[i - 1]
        length = 10 + 44 * np.sin(np.pi * i / 49) ** 0.8
        for side in (i / 2 - 54, 54 - i / 2):
            turn = np.degrees(np.arctan2(dy, dx)) + side
            blade = placed(curve(0, 0, length / 2, 0, length, 0), x, y, turn=turn)
            blade[:, 1] += np.linspace(0, (length / 4) ** 0.5, len(blade)) ** 2  # it droops
            blades.append(leaf(blade, 6.5))
    return blades


def palm(canvas: Canvas) -> None:
    spine = curve(70, 930, 72, 700, 108, 440, 178, 205)
    trunk = stroke(spine, 50, 34, 28, 22)
    canvas.fill(trunk, down(200, 930, "#5c3078", "#74347c", "#4c2c78"))
    canvas.fill(stroke(placed(spine, 15, 0), 20, 11, 8), "#ff9870", 0.85, blur=2, within=trunk)
    rings = [leaf(curve(x - 28, y - 6, x, y + 3, x + 28, y), 4) for x, y in spine[1:]]
    canvas.fill(rings, "#38206c", 0.5, within=trunk)
    behind = ((-95, 165), (85, 170), (-55, -160), (70, -160), (-215, 5), (235, -10))
    before = ((-165, -105), (180, -105), (-185, 105), (200, 105))
    for tips, greens in (
        (behind, ("#1c2c70", "#186888", "#20a8a0")),
        (before, ("#146078", "#28b890", "#d0f070")),
    ):
        for dx, dy in tips:
            rib = curve(0, 0, dx * 0.3, dy * 0.22 - 28, dx * 0.68, dy * 0.56 - 34, dx, dy)
            crown = canvas.at(178, 205)
            crown.fill(leaflets(rib), radial(0, 0, 230, *greens))
            crown.fill(stroke(rib, 4, 0.5), radial(0, 0, 160, *greens))
    for x, y in ((164, 222), (194, 224), (178, 240)):
        canvas.fill(oval(x, y, 15), radial(x + 7, y + 4, 22, "#ffb068", "#803c60"))


def blossoms(canvas: Canvas) -> None:
    for x, y, size, turn in (
        (10, 950, 2.3, -4), (50, 980, 2.3, 24), (90, 1000, 2.2, 48),
        (130, 1020, 2.1, 72), (20, 1020, 1.7, 10), (110, 1040, 1.4, 30),
    ):  # fmt: skip
        frond(canvas.at(x, y, size, turn), "#144c70", "#30cc98")
    flower(canvas.at(88, 895, 1.15, 10), "#ff3878", "#ffc020")
    flower(canvas.at(195, 958, 0.85, 40), "#ffb020", "#f04060")
    flower(canvas.at(40, 980, 0.65), "#ffd8f0", "#ffb020")

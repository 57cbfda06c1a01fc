"""Painted houses climb from a harbour to a bell tower and a windmill."""

from random import Random

from .canvas import EVERYWHERE, Canvas, Pen
from .paints import across, blend, down, linear, radial
from .scenery import bird, cloud, cypress, flower, frond, mountains, sailboat, tree
from .shapes import arc, arch, box, curve, joined, leaf, oval, polygon, stroke, under

SHORE = 790
SHADOW = "#503890"

# Each terrace, from the back: the ground's height, then a house's left, width, height and colour.
TERRACES = (
    (400, ((395, 95, 120, "#ffd0d8"), (620, 100, 115, "#ffe070"))),
    (
        520,
        (
            (285, 105, 135, "#ff9858"),
            (400, 110, 150, "#68d0e0"),
            (535, 105, 135, "#f86880"),
            (655, 110, 145, "#fff0d8"),
            (800, 100, 110, "#b890f0"),
        ),
    ),
    (
        640,
        (
            (170, 105, 135, "#f878b0"),
            (295, 115, 140, "#fff0c8"),
            (440, 125, 140, "#ffc830"),
            (600, 105, 135, "#58d0a0"),
            (725, 110, 145, "#ff7850"),
            (880, 125, 160, "#ffd870"),
        ),
    ),
    (
        752,
        (
            (215, 115, 125, "#48a8f0"),
            (340, 120, 140, "#f04858"),
            (630, 125, 130, "#a880e8"),
            (765, 105, 118, "#fff0e0"),
            (880, 125, 135, "#20b8c0"),
        ),
    ),
)


def draw(canvas: Canvas) -> None:
    sky(canvas)
    hill(canvas)
    windmill(canvas.at(865, 325))
    bell_tower(canvas.at(555, 400))
    chance = Random(13)
    for ground, houses in TERRACES:
        for left, width, height, colour in houses:
            house(canvas.at(left, ground), width, height, colour, chance, shop=ground > 700)
        for left, width, _, _ in houses if ground < 700 else ():
            greens = chance.choice(
                (("#187860", "#a0e050"), ("#c02888", "#ff98d0"), ("#208858", "#d0e858"))
            )
            tree(canvas.at(left + width + 12, ground + 22, chance.uniform(0.7, 0.95)), *greens)
    quay(canvas)
    harbour(canvas)
    lemons(canvas)


def sky(canvas: Canvas) -> None:
    canvas.fill(EVERYWHERE, linear(800, -50, 380, 640, "#2868e0", "#48b8f8", "#b8f0f0", "#ffd8a0"))
    canvas.glow(150, 340, 430, "#ffb850", 0.9)
    for radius, opacity in ((125, 0.2), (92, 0.3), (64, 1)):
        canvas.fill(oval(150, 340, radius), down(270, 410, "#fff080", "#ffa848"), opacity)
    for seed, (x, y, size) in enumerate(
        ((365, 205, 1.05), (715, 110, 0.95), (40, 440, 0.9), (985, 215, 0.8))
    ):
        cloud(canvas.at(x, y, size), seed + 20, "#ffffff", blend("#ffc8b0", "#b8c8f8", x / 1000))
    for x, y, size in ((400, 70, 0.9), (455, 105, 0.6), (270, 290, 0.6)):
        bird(canvas.at(x, y, size, -10), "#ffffff")
    peaks = polygon(-30, 560, 60, 470, 130, 525, 210, 465, 400, 590)
    mountains(canvas, peaks, 600, "#c898d8", "#7068c8", "#ffd8c8")
    canvas.fill(box(0, 598, 1000, 402), down(598, SHORE, "#a0e8e8", "#28b0e0"))
    glints = [oval(70 + 60 * (i * 0.618 % 1 * 2 - 1), 604 + 9 * i, 16 + i, 1.3) for i in range(20)]
    canvas.fill(glints, "#fffbe0", 0.7)
    sailboat(canvas.at(78, 700, 0.62), "#2858b8", "#fffaf0", "#ff7030")


def hill(canvas: Canvas) -> None:
    slope = under(
        curve(130, SHORE, 175, 620, 300, 470, 470, 360, 700, 335, 860, 305, 1020, 330), SHORE
    )
    canvas.fill(slope, down(300, SHORE, "#b0e058", "#40a860", "#207868"))
    for y in range(345, 520, 24):
        vines = curve(700, y + 14, 860, y - 8, 1020, y + 12)
        canvas.fill([oval(x, vine_y, 7, 6) for x, vine_y in vines], "#288858", 0.75, within=slope)
    for x, y, size in (
        (755, 365, 1.2),
        (965, 345, 1.0),
        (990, 355, 1.25),
        (365, 430, 1.3),
        (255, 540, 1.2),
    ):
        cypress(canvas.at(x, y, size), "#146060", "#58b858")
    for x, y, size in ((150, 790, 1.0), (185, 745, 1.1), (170, 700, 0.6)):
        rock = polygon(-52, 0, -38, -40, -8, -62, 26, -48, 50, 0)
        canvas.at(x, y, size).fill(rock, linear(-40, -50, 30, 0, "#ffd8a0", "#c88878", "#785890"))


def house(pen: Pen, width: int, height: int, colour: str, chance: Random, shop: bool) -> None:
    front, tiles = width - 18, chance.choice(("#e85838", "#d04040", "#f07838"))
    pen.fill(box(0, -height, width, height + 30), blend(colour, SHADOW, 0.42))
    pen.fill(
        box(0, -height, front, height + 30),
        down(-height, 30, blend(colour, "#fff8d8", 0.25), colour, blend(colour, SHADOW, 0.25)),
    )
    pen.fill(box(0, -height, width, 8), SHADOW, 0.3)
    pen.fill(
        [box(front - 22, -height - 38, 11, 26), box(front - 24, -height - 41, 15, 4)],
        blend(colour, SHADOW, 0.2),
    )
    roof = polygon(-7, -height, 14, -height - 26, width - 16, -height - 26, width + 6, -height)
    pen.fill(
        roof, across(0, width, blend(tiles, "#ffd080", 0.4), tiles, blend(tiles, SHADOW, 0.35))
    )
    pen.fill(
        [stroke(polygon(x, -height, x * 0.74 + 12, -height - 26), 1.4) for x in range(0, width, 9)],
        "#802838",
        0.35,
        within=roof,
    )
    shutters = chance.choice(("#188068", "#2058b0", "#883858"))
    frame = chance.choice((arch, box))
    for y in range(18 - height, -60 if shop else -20, 43):
        for x in (front * 0.28, front * 0.72):
            pen.fill([box(x - 15, y + 1, 30, 24)], shutters)
            pen.fill(frame(x - 9, y - 2, 18, 29), "#fffaf0")
            pen.fill(frame(x - 6.5, y + 0.5, 13, 24), down(y, y + 24, "#283878", "#58a0d8"))
            pen.fill([box(x - 0.6, y, 1.2, 25), box(x - 7, y + 10, 14, 1.2)], "#fffaf0")
            if chance.random() < 0.45:
                pen.fill(oval(x, y + 28, 14, 5.5), "#289050")
                blooms = [oval(x + dx, y + chance.uniform(23, 29), 2.8) for dx in range(-11, 12, 4)]
                pen.fill(blooms, chance.choice(("#ff3060", "#ffe040", "#ff90d0")))
    if shop:
        pen.fill(
            [box(10, -38, front - 46, 28), arch(front - 28, -38, 19, 38)],
            down(-38, 0, "#483068", "#ffc868"),
        )
        for i in range(8):
            left, span = -3 + i * (front + 6) / 8, (front + 6) / 8
            flap = [
                polygon(
                    left * 0.9 + 5, -54, (left + span) * 0.9 + 5, -54, left + span, -36, left, -36
                ),
                oval(left + span / 2, -36, span / 2, 5),
            ]
            pen.fill(flap, "#fffaf0" if i % 2 else shutters)


def bell_tower(pen: Pen) -> None:
    stone = across(-42, 42, "#fff4d0", "#ffdca0", "#ffd090", "#b888a0")
    pen.fill([box(-40, -190, 80, 200), box(-33, -260, 66, 72)], stone)
    pen.fill([box(-1.5, -356, 3, 30), oval(0, -332, 6), oval(0, -356, 4)], "#ffc830")
    dome = curve(-34, -262, -35, -288, -14, -312, 0, -330)
    pen.fill(
        joined(dome, dome[::-1] * (-1, 1)), radial(-16, -298, 58, "#90f8d8", "#18a8a0", "#185890")
    )
    pen.fill(
        [box(-39, -266, 78, 8), box(-46, -194, 92, 8), box(-44, -108, 88, 6)],
        across(-46, 46, "#ff9060", "#b04058"),
    )
    pen.fill([arch(-18, -250, 36, 52), arch(-9, -88, 18, 40)], "#483078")
    pen.fill(
        [arch(-9, -236, 18, 22), oval(0, -214, 13, 3.5), oval(0, -209, 3)],
        across(-12, 12, "#fff090", "#e09020"),
    )
    pen.fill(oval(0, -148, 28), "#2058b0")
    pen.fill(oval(0, -148, 23), "#ffffff")
    pen.fill([oval(x, y, 1.5) for x, y in arc(0, -148, 19, 19, 0, 360)[:-1:5]], "#2058b0")
    pen.fill(
        [stroke(polygon(0, -148, -9, -157), 3.4), stroke(polygon(0, -148, 13, -160), 2.4)],
        "#283060",
    )


def windmill(pen: Pen) -> None:
    pen.fill(
        polygon(-42, 4, -28, -125, 28, -125, 42, 4),
        across(-40, 40, "#ffffff", "#fff0e0", "#a098d0"),
    )
    pen.fill(polygon(-36, -122, 0, -168, 36, -122), across(-36, 36, "#ff7850", "#a83058"))
    pen.fill([arch(-11, -32, 22, 36), arch(-6, -74, 12, 20)], "#2058b0")
    for turn in range(28, 360, 90):
        sail = pen.canvas.at(pen.x, pen.y - 128, 1, turn)
        sail.fill(box(0, -120, 30, 94), down(-120, -26, "#ff5068", "#fff4d8", "#fff4d8"))
        sail.fill(
            [
                box(-2.5, -124, 5, 124),
                box(29, -120, 1.5, 94),
                *(box(0, y, 30, 1.5) for y in range(-120, -20, 15)),
            ],
            "#804048",
        )
    pen.fill(oval(0, -128, 8), "#ffc830")


def quay(canvas: Canvas) -> None:
    for i in range(14):
        canvas.fill(
            box(505 - 2.6 * i, 640 + 8 * i, 80 + 5.2 * i, 8.5),
            down(640 + 8 * i, 648 + 8 * i, "#fff4d8", "#ffe0b0", "#b88898"),
        )
    wall = box(190, 750, 820, SHORE - 750)
    canvas.fill(wall, "#a87888")
    stones = [
        box(x + row % 2 * 14, 757 + 11 * row, 26, 9.5)
        for row in range(3)
        for x in range(176, 1000, 28)
    ]
    canvas.fill(stones, down(750, SHORE, "#ffdca8", "#d09890"), within=wall)
    canvas.fill(box(186, 749, 820, 6), "#fff4d8")
    canvas.fill([arch(x, 764, 44, 26) for x in (270, 400, 660, 790, 920)], "#403880")
    for line in (curve(440, 625, 540, 668, 640, 635), curve(640, 635, 760, 660, 890, 628)):
        canvas.fill(stroke(line, 1.2), "#fffaf0")
        for i, (x, y) in enumerate(line[2:-1:3]):
            canvas.fill(
                polygon(x - 7, y, x + 7, y, x, y + 17),
                ("#ff3060", "#ffe030", "#2080f0", "#ffffff")[i % 4],
            )


def harbour(canvas: Canvas) -> None:
    uniform = Random(14).uniform
    water = box(0, SHORE, 1000, 1000 - SHORE)
    canvas.fill(water, canvas.reflection(SHORE, 4))
    canvas.fill(water, down(SHORE, 1000, "#18b8d870", "#10a0d8a0", "#1860d0e0"))
    for _ in range(90):
        x, y, reach = uniform(0, 1000), uniform(SHORE + 4, 1000), uniform(12, 42)
        canvas.fill(leaf(curve(x - reach, y, x, y - 1, x + reach, y), 3), "#d8ffff", 0.45)
    boat(canvas.at(150, 925, 1.3, -2), "#f03848", cabin=True)
    boat(canvas.at(695, 905, 1.08, 2, flip=True), "#ffc820", cabin=True)
    boat(canvas.at(895, 950, 1.1, -3, flip=True), "#f060b0", cabin=False)
    canvas.fill(oval(480, 972, 85, 9), "#183890", 0.4, blur=4)
    sailboat(canvas.at(480, 965, 1.05, 2), "#ff7830", "#fffaf0", "#e83890")


def boat(pen: Pen, colour: str, cabin: bool) -> None:
    pen.fill(oval(0, 7, 74, 11), "#183890", 0.4)
    pen.fill(leaf(arc(0, 2, 84, 12, -10, 190), 3.5), "#ffffff", 0.8)
    pen.fill(oval(0, -27, 68, 9, -3), "#985848")
    if cabin:
        pen.fill([box(-34, -88, 10, 22), box(34, -96, 2.5, 70)], "#284088")
        pen.fill(polygon(36, -96, 60, -89, 36, -82), "#ffd820")
        pen.fill(box(-42, -66, 58, 46), across(-42, 16, "#ffffff", "#d0d0f0"))
        pen.fill([box(-47, -71, 68, 6), oval(-26, -49, 7), oval(-2, -49, 7)], "#2878d8")
    else:
        pen.fill([box(-30, -35, 9, 16), box(18, -36, 9, 16)], "#ffd8a0")
    sheer = curve(-72, -26, 0, -21, 78, -36)
    hull = joined(sheer, curve(78, -36, 66, -10, 46, 5), curve(-50, 5, -66, -8, -72, -26))
    pen.fill(hull, down(-30, 8, colour, colour, blend(colour, SHADOW, 0.55)))
    pen.fill(stroke(sheer, 13), "#fffaf0", within=hull)


def lemons(canvas: Canvas) -> None:
    """A bough that leans in at the top left."""
    bough = curve(-20, 20, 80, 60, 170, 62, 262, 30)
    canvas.fill(stroke(bough, 14, 4), "#784840")
    for i, (x, y) in enumerate(bough[2::4]):
        frond(
            canvas.at(x, y, 0.95 - i / 45, (25 if i % 2 else 165) + i * 37 % 50 - 15),
            "#147058",
            "#80d848",
        )
    for x, y in ((52, 138), (132, 128), (208, 104)):
        canvas.fill(stroke(polygon(x, y, x - 4, 58), 3), "#486830")
        fruit = [oval(x, y, 25, 32), oval(x, y + 30, 7)]
        canvas.fill(fruit, radial(x - 8, y - 10, 46, "#fffcb0", "#ffdc20", "#e89818"))
    for x, y in ((100, 66), (178, 50), (16, 84)):
        flower(canvas.at(x, y, 0.32, x), "#fff0f8", "#ffc020")

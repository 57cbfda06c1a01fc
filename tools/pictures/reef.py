"""A turtle, fish and jellyfish over a coral reef."""

from random import Random

import numpy as np

from .canvas import EVERYWHERE, Canvas, Pen
from .paints import Field, across, blend, down, noise, radial, ramp
from .shapes import (
    Shape,
    arc,
    blob,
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

INK = "#1c2058"


def draw(canvas: Canvas) -> None:
    water(canvas)
    for x, top, seed in ((25, 250, 1), (85, 400, 2), (965, 430, 3)):
        kelp(canvas, x, top, seed)
    seabed(canvas)
    uniform = Random(6).uniform
    for x, y in curve(330, 150, 460, 85, 600, 100, 700, 190)[::2]:
        sardine(
            canvas.at(x + uniform(-14, 14), y + uniform(-42, 42), uniform(0.7, 1.1), (x - 500) / 6)
        )
    jellyfish(canvas, 850, 130, 1.15, 14, "#ff68c8")
    jellyfish(canvas, 735, 300, 0.55, -12, "#ffa878")
    turtle(canvas.at(490, 375, 1.45, 10, flip=True))
    butterflyfish(canvas.at(180, 165, 1.15, 8))
    butterflyfish(canvas.at(150, 470, 0.6, -10))
    basslet(canvas.at(825, 535, 1.1, 8, flip=True))
    clownfish(canvas.at(490, 690, 1.15, -8))
    clownfish(canvas.at(335, 570, 0.55, 10))
    for x, y in ((285, 130), (640, 640), (205, 325), (930, 390)):
        for i in range(5):
            bubble(canvas.at(x + uniform(-16, 16), y - 27 * i, uniform(0.35, 0.6) + i / 9))


def water(canvas: Canvas) -> None:
    uniform = Random(7).uniform
    canvas.fill(
        EVERYWHERE, radial(230, -160, 1300, "#d8fff0", "#40e0dc", "#10a8e0", "#2068d0", "#4840b8")
    )
    swell = noise(3, 9, 2)

    def ripples(x: Field, y: Field) -> Field:
        crests = (1 - 9 * np.abs(swell(x, y * 5) - 0.5)).clip(0) * (1 - y / 150).clip(0)
        return ramp(crests, "#ffffff00", "#ffffffc0")

    canvas.fill(polygon(0, 0, 1000, 0, 1000, 150, 0, 150), ripples)
    for turn in range(38, 112, 9):
        spread = uniform(18, 52)
        ray = placed(polygon(0, 0, 1300, -spread, 1300, spread), 200, -260, turn=turn)
        canvas.fill(ray, down(0, 850, "#f0fff080", "#c0ffff00"), blur=4, light=True)
    canvas.fill(
        [oval(uniform(0, 1000), uniform(0, 800), uniform(0.7, 2)) for _ in range(160)],
        "#ffffff",
        0.4,
    )
    ridge = curve(-20, 600, 130, 620, 300, 730, 520, 770, 700, 690, 860, 640, 1020, 590)
    far = [under(ridge)]
    for x, y in ridge[::9]:
        far += branches(Random(int(x)), x, y + 10, uniform(22, 38), 0, 7, 3)
    canvas.fill(far, down(520, 900, "#2078d0", "#3850c0"), 0.75, blur=1.2)


def branches(
    chance: Random, x: float, y: float, length: float, turn: float, width: float, forks: int
) -> list[Shape]:
    limb = placed(
        curve(0, 0, chance.uniform(-0.1, 0.1) * length, -length / 2, 0, -length), x, y, turn=turn
    )
    x, y = limb[-1]
    shapes = [stroke(limb, width, width * 0.78), oval(x, y, width * 0.4)]
    for side in (-1, 1) if forks else ():
        lean = turn * 0.85 + side * chance.uniform(16, 36)
        shapes += branches(
            chance, x, y, length * chance.uniform(0.62, 0.9), lean, width * 0.76, forks - 1
        )
    return shapes


def kelp(canvas: Canvas, x: float, top: float, seed: int) -> None:
    ys = np.linspace(900, top, 60)
    stem = np.column_stack([x + 16 * np.sin(ys / 60 + seed), ys])
    blades = [
        placed(leaf(curve(0, 0, 22, -24, 30, -66), 19), px, py, flip=i % 2 == 0)
        for i, (px, py) in enumerate(stem[2::3])
    ]
    canvas.fill([stroke(stem, 7, 3), *blades], down(top - 60, 850, "#b8f060", "#20b878", "#107880"))


def seabed(canvas: Canvas) -> None:
    chance = Random(8)
    uniform = chance.uniform
    sand = under(curve(-20, 860, 250, 850, 520, 835, 780, 860, 1020, 850))
    canvas.fill(sand, down(830, 1000, "#78c8d8", "#f8e0a8", "#ffc880"))
    for _ in range(36):
        x, y = uniform(250, 800), uniform(870, 1000)
        canvas.fill(
            leaf(curve(x - 40, y, x, y - 5, x + 40, y), 4),
            chance.choice(("#fff8d8", "#e0a070")),
            0.6,
        )
    canvas.fill(
        branches(Random(2), 840, 850, 66, -4, 13, 7),
        radial(840, 850, 270, "#902890", "#f04898", "#ffb8d8"),
    )
    canvas.fill(
        branches(Random(5), 160, 830, 72, 6, 27, 4),
        radial(160, 830, 270, "#d02858", "#ff6040", "#ffd078"),
    )
    for x, y, turn, root, tip in (
        (305, 875, 8, "#5040c8", "#a8f0ff"),
        (625, 865, -6, "#c03080", "#ffc0a0"),
        (45, 830, -8, "#8030b8", "#f8b0ff"),
    ):
        for lean in (-32, 30, 0):
            bush = branches(chance, x, y, 40, turn + lean, 13, 3)
            canvas.fill(bush, radial(x, y, 125, root, root, tip))
    for x, y, rx, ry in (
        (60, 900, 170, 95),
        (250, 905, 90, 55),
        (930, 915, 170, 90),
        (750, 900, 75, 45),
    ):
        rock = oval(x, y, rx, ry)
        canvas.fill(oval(x, y + ry * 0.8, rx * 1.1, ry / 3), "#604090", 0.4, blur=8)
        canvas.fill(rock, radial(x - 20, y - ry, ry * 2.2, "#a878e0", "#5840a8", "#383088"))
        spots = [oval(x + uniform(-rx, rx), y + uniform(-ry, ry), uniform(2, 7)) for _ in range(50)]
        canvas.fill(spots, "#f0b0f8", 0.35, within=rock)
    for x, height, turn in ((690, 150, -12), (728, 190, 2), (765, 125, 14), (706, 90, -4)):
        pen = canvas.at(x, 915, 1, turn)
        tube = stroke(curve(0, 0, 3, -height / 2, 0, -height), 22, 36, 38)
        pen.fill([tube, oval(0, 0, 11, 5)], across(-18, 20, "#fff068", "#ffb828", "#e07030"))
        pen.fill(oval(0, -height, 19.5, 9), "#fff8b0")
        pen.fill(oval(0, -height, 14, 5.5), "#b84838")
    anemone(canvas.at(470, 900), "#a030b8", "#ff80d0", "#fff0f8")
    anemone(canvas.at(900, 1010, 1.1), "#087888", "#30e0b0", "#f0ffb0")
    dome = joined(arc(120, 985, 115, 105, 180, 360), polygon(235, 1010, 5, 1010))
    folds = noise(9, 60, 1)
    canvas.fill(
        dome, lambda x, y: ramp(0.5 + np.sin(folds(x, y) * 19) / 2, "#289860", "#88d850", "#e0f878")
    )
    canvas.fill(dome, radial(90, 900, 170, "#ffffc040", "#20807010", "#184878b0"))
    starfish = canvas.at(310, 945, 1, 14)
    starfish.fill(blob(*star(0, 0, 54, 21, 5).ravel()), radial(0, 0, 54, "#ff9050", "#f02850"))
    starfish.fill(
        [oval(x, y, 4 - r / 16) for r in (11, 22, 33, 43) for x, y in star(0, 0, r, r, 5)[::2]],
        "#fff0c8",
    )
    for turn in (-60, 60, -40, 40, -20, 20, 0):
        canvas.at(625, 982, 1, turn + 12).fill(
            oval(0, -27, 9, 27), down(-54, 0, "#fff8f0", "#f07890")
        )


def anemone(pen: Pen, root: str, arm: str, tip: str) -> None:
    uniform = Random(9).uniform
    for reach in (125, 98, 66):
        for turn in range(-78, 80, 11):
            line = placed(
                curve(0, 0, turn / 7, -reach / 2, uniform(-14, 14), -reach * uniform(0.85, 1.05)),
                turn / 3,
                0,
                turn=turn,
            )
            x, y = line[-1]
            pen.fill(
                [stroke(line, 14, 10), oval(x, y, 6.5)],
                radial(0, 0, reach + 18, root, root, arm, tip),
            )


def eye(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.fill(oval(x, y, radius), "#fffbe8")
    pen.fill(oval(x + radius / 8, y, radius * 0.72), INK)
    pen.fill(oval(x - radius / 8, y - radius / 3, radius / 4), "#ffffff")


def turtle(pen: Pen) -> None:
    uniform = Random(10).uniform
    pen.fill(blob(50, 10, 85, 50, 78, 105, 52, 70, 30, 30), "#208878")
    limbs = (
        blob(-85, 10, -130, 18, -172, 52, -125, 56, -80, 34),
        blob(70, -12, 115, -28, 155, -38, 184, -18, 172, 6, 125, 16, 80, 32),
        blob(72, 18, 62, 68, 12, 118, -52, 140, -18, 98, 16, 58, 26, 20),
    )
    pen.fill(oval(-5, 12, 105, 36), down(10, 48, "#fff0b0", "#d8b868"))
    for limb in limbs:
        pen.fill(limb, down(-40, 140, "#b8f088", "#58c878", "#209880"))
        (left, top), (right, bottom) = limb.min(axis=0), limb.max(axis=0)
        scales = [
            oval(x + uniform(-3, 3) + y % 2 * 7, y + uniform(-2, 2), uniform(3.5, 6), 4, -30)
            for x in range(int(left), min(int(right), 140), 15)
            for y in range(int(top), int(bottom), 13)
        ]
        pen.fill(scales, "#187868", 0.45, within=limb)
    shell = blob(-116, 12, -80, -42, -10, -72, 58, -52, 98, 0, 60, 18, -30, 26)
    pen.fill(shell, "#ffd878")
    for col in range(-3, 4):
        for row in range(3):
            x, y = col * 41 - 8, row * 37 - 66 + col % 2 * 18 + col * col * 1.5
            plate = star(0, 0, 24.5, 24.5, 3, 30) * (1, 0.8) + (x, y)
            pen.fill(plate, radial(x + 4, y - 4, 26, "#ffb040", "#d86028", "#883030"), within=shell)
    pen.fill(shell, radial(20, -66, 140, "#fff8c070", "#ffffff00", "#40206070"))
    rim = curve(-118, 11, -40, 24, 45, 19, 99, 0)
    pen.fill(stroke(rim, 6, 14, 14, 7), "#ffe090")
    pen.fill([stroke(polygon(x, y - 6, x - 2, y + 6), 1.6) for x, y in rim[6:-4:4]], "#c07038")
    eye(pen, 157, -20, 7.5)
    pen.fill(leaf(curve(183, -10, 168, -3, 150, -4), 2.4), "#186058")


def clownfish(pen: Pen) -> None:
    for x, y, rx, ry, turn in (
        (-76, 0, 22, 28, 0),
        (8, -38, 28, 16, 0),
        (-34, -28, 20, 16, -20),
        (-28, 30, 18, 13, 20),
        (14, 40, 11, 17, 30),
    ):
        pen.fill(oval(x, y, rx + 3, ry + 3, turn), INK)
        pen.fill(oval(x, y, rx, ry, turn), "#ff8820")
    body = blob(74, 3, 52, -27, 5, -39, -40, -24, -68, -10, -68, 10, -38, 25, 8, 37, 52, 27)
    pen.fill(body, down(-40, 40, "#ffa830", "#ff7018", "#e84820"))
    for x, width in ((36, 14), (-10, 18), (-58, 9)):
        band = curve(x + 2, -44, x - 3, -16, x + 2, 8, x - 2, 44)
        pen.fill(stroke(band, width + 5), INK, within=body)
        pen.fill(stroke(band, width), down(0, 40, "#ffffff", "#c8d8f8"), within=body)
    pen.fill(oval(10, 11, 15, 10, -25), INK)
    pen.fill(oval(12, 10, 14, 8.5, -25), "#ffa030")
    eye(pen, 55, -7, 7)
    pen.fill(leaf(curve(73, 7, 67, 11, 60, 10), 2), INK)


def butterflyfish(pen: Pen) -> None:
    pen.fill(polygon(-48, 0, -84, -22, -78, 0, -84, 22), across(-84, -48, "#fff8d0", "#ffb010"))
    pen.fill(blob(30, -36, -8, -62, -54, -48, -52, 0, -52, 46, -10, 58, 28, 36), "#ff9818")
    body = blob(78, 6, 54, -10, 30, -40, -14, -48, -52, -14, -52, 14, -14, 45, 30, 38, 56, 16)
    pen.fill(body, across(-50, 60, "#ffc010", "#ffe838", "#ffffff"))
    pen.fill(
        [leaf(curve(x + 12, -48, x, 0, x + 8, 48), 3) for x in range(-44, 20, 11)],
        "#f08018",
        0.7,
        within=body,
    )
    pen.fill(stroke(curve(32, -46, 42, -5, 36, 44), 13), INK, within=body)
    eye(pen, 42, -6, 6)


def basslet(pen: Pen) -> None:
    pen.fill(
        polygon(-56, -7, -98, -32, -88, 0, -98, 32, -56, 7), across(-98, -56, "#fff060", "#ffb818")
    )
    pen.fill(blob(45, -28, 0, -56, -54, -38, -50, 0, -54, 38, 0, 54, 40, 28), "#ffd828")
    body = blob(76, 5, 52, -28, 0, -42, -46, -24, -64, 0, -46, 24, 0, 41, 52, 29)
    pen.fill(body, across(-55, 55, "#ffb828", "#ff5890", "#d030d8", "#9038e8"))
    pen.fill(
        [
            leaf(arc(x, y, 7, 7, 110, 250), 1.8)
            for x in range(-40, 36, 11)
            for y in range(-42 + x % 2 * 6, 44, 12)
        ],
        "#ffffff",
        0.4,
        within=body,
    )
    pen.fill(body, down(-42, 42, "#ffffff50", "#ffffff00", "#30108050"))
    pen.fill(blob(30, 8, 4, 4, -4, 18, 10, 23), "#ffe040")
    eye(pen, 51, -7, 7)


def sardine(pen: Pen) -> None:
    pen.fill(
        [leaf(curve(-18, 0, 0, 0, 22, 0), 12), polygon(-13, 0, -26, -7, -23, 0, -26, 7)],
        down(-6, 6, "#1858b8", "#4890e0", "#ffffff"),
    )
    pen.fill(oval(14, -1, 1.3), INK)


def jellyfish(canvas: Canvas, x: float, y: float, size: float, turn: float, colour: str) -> None:
    canvas.glow(x, y, 150 * size, colour, 0.7)
    pen, pale = canvas.at(x, y, size, turn), blend(colour, "#ffffff", 0.7)
    for i, start in enumerate(range(-50, 51, 10)):
        ys = np.linspace(10, 150 + 23 * (i % 3), 50)
        arm = np.column_stack([start * (1 - ys / 600) + ys / 18 * np.sin(ys / 17 + i), ys])
        thick = abs(start) < 25 and i % 2
        pen.fill(
            stroke(arm, 13 if thick else 2.6, 9 if thick else 2, 0.5),
            down(0, 200, pale, colour),
            0.85,
        )
    bell = [arc(0, 10, 64, 68, 180, 360), *(oval(x, 10, 11, 9) for x in range(-53, 54, 15))]
    pen.fill(bell, radial(-12, -30, 80, "#fff4fc", colour, blend(colour, "#8030d0", 0.5)), 0.93)
    pen.fill(
        [leaf(curve(x / 6, -54, x * 0.75, -26, x, 14), 2.4) for x in (-46, -23, 0, 23, 46)],
        pale,
        0.7,
    )


def bubble(pen: Pen) -> None:
    pen.fill(oval(0, 0, 10), radial(0, 0, 10, "#ffffff10", "#ffffff20", "#ffffffc0"))
    pen.fill(oval(-3.5, -4, 2.6, 1.7, -40), "#ffffff")

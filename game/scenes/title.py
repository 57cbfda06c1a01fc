"""The title screen, on which both games play by themselves."""

from functools import partial

from ..core.i18n import tr
from ..ui.actions import Action
from ..ui.canvas import Canvas
from ..ui.layout import Box
from ..ui.theme import BODY, CONTROL, LOGO, MARGIN, PAD, SMALL, Type, mix
from ..ui.widgets import button_row, card, chip
from .context import Context
from .screen import Screen
from .views.demos import MazeDemo, SliderDemo

_NAME = ("BACKTRACK", "ARCADE")  # a logo, the same in every language


class TitleScreen(Screen):
    menu = True
    focus = "1"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._demos: list[MazeDemo | SliderDemo] = [MazeDemo(), SliderDemo()]

    def title(self) -> str:
        return tr("Backtrack Arcade")

    def about(self) -> str:
        return tr(
            "Two games that show how a computer searches. Pick one, then press Space and watch."
            " To bring your own maze, board or photo, drop its file on the window or paste it."
        )

    def actions(self) -> list[Action]:
        return [
            Action(tr("Maze"), "1", partial(self.context.go, "maze")),
            Action(tr("Slider"), "2", partial(self.context.go, "slider")),
        ]

    @property
    def moving(self) -> bool:
        return not self.context.prefs.now.reduced_motion

    def tick(self, seconds: float) -> None:
        for demo in self._demos if self.moving else ():
            demo.tick(seconds)

    def draw(self, ui: Canvas) -> None:
        actions = {action.key: action for action in (*self.actions(), *self.context.everywhere())}
        bar, box = ui.box.inset(MARGIN, MARGIN - 2).cut_top(CONTROL, 0)
        box = box.centred(min(box.w, 1080), min(box.h, 760))
        logo, box = box.cut_top(box.h * 0.125, 0)
        tagline, box = box.cut_top(26, box.h * 0.03)
        self._draw_logo(ui, logo)
        ui.text(
            tr("See search algorithms work"), tagline, Type("regular", 19), ui.theme.dim, "centre"
        )
        blurbs = (
            tr("A ball explores, hits dead ends and backtracks."),
            tr("Slide the tiles, take a hint, or watch it solve itself."),
        )
        places = box.cut_bottom(box.h * 0.025, 0)[1].columns(2, 24)
        for key, demo, blurb, place in zip("12", self._demos, blurbs, places, strict=True):
            card(ui, key, place, actions[key].run, radius=18)
            words, preview = place.inset(PAD + 6).cut_bottom(56, 10)
            demo.draw(ui, preview)
            name, words = words.cut_top(32, 2)
            cap, name = name.cut_left(26, 10)
            chip(ui, key, cap, ui.theme.ball, ui.theme.ink)
            name, status = name.cut_left(ui.width(actions[key].label.upper(), LOGO))
            ui.text(actions[key].label.upper(), name, LOGO, ui.theme.path)
            ui.text(demo.status(), status, SMALL, ui.theme.dim, "right")
            ui.text(blurb, words, BODY)
        button_row(ui, bar, [actions[key] for key in ("Ctrl+O", "F2", "M", "F1")])

    def _draw_logo(self, ui: Canvas, box: Box) -> None:
        theme = ui.theme
        # The font is drawn on a grid of eight, so it is sharp only at multiples of that.
        size = max(ui.px(min(box.h * 0.66, box.w / 18)) // 8, 1) * 8 / ui.scale
        style = Type("pixel", size)
        row = box.centred(size * len(" ".join(_NAME)), box.h)
        row = row._replace(y=row.y + size * 0.3)  # its capitals stand high in their line
        for word, colour in zip(
            _NAME, (theme.path, theme.ball if theme.glow else theme.goal), strict=True
        ):
            place, row = row.cut_left(size * len(word) + 2, size - 2)
            ui.glow(place.centred(place.w - size, size * 0.3), colour, size * 0.9, 0.2)
            shadow = place._replace(x=place.x + size / 16, y=place.y + size / 16)
            ui.text(
                word,
                shadow,
                style,
                mix(theme.background, theme.goal, 0.75) if theme.glow else theme.ball,
            )
            ui.written.pop()  # a shadow is meant to be overlapped
            ui.text(word, place, style, colour)

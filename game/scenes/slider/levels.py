"""The ladder of levels, with the stars earned."""

from functools import partial

from ...core.i18n import tr
from ...slider.board import Board
from ...slider.records import LEVELS
from ...ui.canvas import Canvas
from ...ui.layout import Box
from ...ui.theme import BODY, SMALL, STRONG
from ...ui.widgets import card, stars
from ..context import Context
from ..screen import Dialog
from . import words
from .desk import Desk


class LevelsDialog(Dialog):
    size = (720, 450)

    def __init__(self, context: Context, desk: Desk) -> None:
        super().__init__(context)
        self.desk = desk
        self._next = next((n for n in range(len(LEVELS)) if not desk.records.stars(n)), None)
        self.focus = f"level {self._next or 0}"

    def heading(self) -> str:
        return tr("Levels")

    def _play(self, number: int) -> None:
        self.close()
        self.desk.play_level(number)

    def draw_body(self, ui: Canvas, box: Box) -> None:
        top, box = box.cut_top(22, 10)
        rule = tr("Three stars at par, two within twice par, one for finishing. Help earns none.")
        ui.text(rule, top, BODY, ui.theme.dim)
        for number, (level, place) in enumerate(zip(LEVELS, box.grid(3, 4), strict=True)):
            card(ui, f"level {number}", place, partial(self._play, number), number == self._next)
            name, facts, earned = place.inset(10).rows(3, 0)
            ui.text(tr("Level {n}", n=number + 1), name, STRONG, align="centre")
            size = words.size_name(Board.ordered(level.rows, level.cols))
            ui.text(
                tr("{name} · par {n}", name=size, n=level.par), facts, SMALL, ui.theme.dim, "centre"
            )
            stars(ui, earned, self.desk.records.stars(number), 24)

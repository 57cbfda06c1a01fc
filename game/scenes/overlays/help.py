"""The help page, read from the screen's table of actions."""

from ...core.i18n import tr
from ...ui.actions import Action
from ...ui.canvas import LEADING, Canvas
from ...ui.layout import Box
from ...ui.theme import BODY, SMALL
from ...ui.widgets import chip, chip_width
from ..context import Context
from ..screen import CHROME, Dialog, Screen


class Help(Dialog):
    def __init__(self, context: Context, screen: Screen) -> None:
        super().__init__(context)
        self._about = screen.about()
        self._keys = [
            (a.key, a.meaning or a.label)
            for a in (*screen.actions(), *context.everywhere())
            if a.key
        ]
        self._keys += [("Tab", tr("Next button")), ("Enter", tr("Press it"))]
        self._rows = -(-len(self._keys) // 3)
        self.size = (860, CHROME + 104 + 28 * self._rows)

    def heading(self) -> str:
        return tr("Help")

    def actions(self) -> list[Action]:
        return [Action(tr("Close"), "Enter Space", self.close)]

    def draw_body(self, ui: Canvas, box: Box) -> None:
        lines = min(len(ui.lines(self._about, box.w, BODY)), 4)
        top, box = box.cut_top(lines * BODY.size * LEADING, 14)
        ui.paragraph(self._about, top, BODY)
        for number, column in enumerate(box.columns(3, 14)):
            keys = self._keys[number * self._rows : (number + 1) * self._rows]
            widest = max((chip_width(ui, key) for key, _ in keys), default=0)
            for (key, label), row in zip(keys, column.rows(self._rows, 0), strict=False):
                cap, rest = row.cut_left(widest)
                chip(ui, key, cap.cut_right(chip_width(ui, key))[0], ui.theme.chip, ui.theme.text)
                ui.text(label, rest, SMALL, ui.theme.dim)

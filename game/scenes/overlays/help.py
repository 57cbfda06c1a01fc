"""The help page and the menu, both read from the screen's table of actions."""

from dataclasses import replace
from functools import partial

from ...core.i18n import tr
from ...ui.actions import Action
from ...ui.canvas import LEADING, Canvas
from ...ui.layout import Box
from ...ui.theme import BODY, CONTROL, GAP, SMALL
from ...ui.widgets import button, chip, chip_width
from ..context import Context
from ..screen import Dialog, Screen

_CHROME = 74  # the height that a dialog's heading and padding take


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
        self.size = (860, _CHROME + 104 + 28 * self._rows)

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


class Menu(Dialog):
    """A short list of actions. Picking one closes it."""

    def __init__(self, context: Context, heading: str, actions: list[Action]) -> None:
        super().__init__(context)
        self._heading = heading
        self._items = [replace(a, run=partial(self._pick, a), primary=False) for a in actions]
        self._cols = 1 + (len(actions) > 6) + (len(actions) > 16)
        self._rows = -(-len(actions) // self._cols)
        self.size = (40 + 290 * self._cols, _CHROME + (CONTROL + GAP) * self._rows - GAP + 2)
        chosen = [n for n, action in enumerate(actions) if action.enabled and not action.on]
        self.focus = f"item {chosen[0] if chosen else 0}"

    def heading(self) -> str:
        return self._heading

    def actions(self) -> list[Action]:
        return [item for item in self._items if item.key != "Space"]

    def _pick(self, action: Action) -> None:
        self.close()
        action.run()

    def draw_body(self, ui: Canvas, box: Box) -> None:
        places = [row for column in box.columns(self._cols) for row in column.rows(self._rows, 6)]
        for number, (item, place) in enumerate(zip(self._items, places, strict=False)):
            button(ui, place, item, f"item {number}", spread=True)


def more(context: Context, screen: Screen) -> Menu:
    """Every action that has no button on the screen just now, so the mouse can reach them all."""
    shown = {spot.name.removeprefix("icon ") for spot in context.stage.pointer.spots}
    actions = (*screen.actions(), *context.everywhere())
    rest = [
        replace(a, label=a.meaning or a.label)
        for a in actions
        if a.listed and (a.key or a.label) not in shown
    ]
    return Menu(context, tr("More"), rest)

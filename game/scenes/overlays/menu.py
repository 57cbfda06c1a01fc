"""A menu of actions, such as those that have no button on the screen."""

from dataclasses import replace

from ...core.i18n import tr
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.layout import Box
from ...ui.theme import CONTROL, GAP
from ...ui.widgets import button
from ..context import Context
from ..screen import CHROME, Dialog, Screen


class Menu(Dialog):
    """A short list of actions. Picking one closes it."""

    def __init__(self, context: Context, heading: str, actions: list[Action]) -> None:
        super().__init__(context)
        self._heading = heading
        self._items = [replace(self.closing(a), primary=False) for a in actions]
        self._cols = 1 + (len(actions) > 6) + (len(actions) > 16)
        self._rows = -(-len(actions) // self._cols)
        self.size = (40 + 290 * self._cols, CHROME + (CONTROL + GAP) * self._rows - GAP + 2)
        chosen = [n for n, action in enumerate(actions) if action.enabled and not action.on]
        self.focus = f"item {chosen[0] if chosen else 0}"

    def heading(self) -> str:
        return self._heading

    def actions(self) -> list[Action]:
        return [item for item in self._items if item.key != "Space"]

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

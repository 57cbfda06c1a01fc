"""The row of buttons along the top."""

from collections.abc import Sequence

from .actions import Action
from .canvas import Canvas
from .layout import Box
from .theme import CONTROL, LOGO, MARGIN
from .widgets import button, button_width, icon_button

_GAP = 6
_SPACE_WIDTH = 122  # so that Run turning into Pause moves nothing


def below_toolbar(window: Box) -> Box:
    return window.inset(MARGIN, MARGIN - 2).cut_top(CONTROL, MARGIN - 2)[1]


def toolbar(ui: Canvas, heading: str, actions: Sequence[Action], back: Action | None) -> None:
    row = ui.box.inset(MARGIN, MARGIN - 2).cut_top(CONTROL)[0]
    if back:
        place, row = row.cut_left(CONTROL + 2, 12)
        icon_button(ui, place, "back", back)
    if heading:
        place, row = row.cut_left(ui.width(heading, LOGO), 12)
        ui.glow(place.inset(8, 17), ui.theme.path, 24, 0.2)
        ui.text(heading, place, LOGO, ui.theme.path)
    shown = [
        (action, max(button_width(ui, action), _SPACE_WIDTH * (action.key == "Space")))
        for action in actions
        if action.bar
    ]
    while sum(width + _GAP for _, width in shown) - _GAP > row.w:
        shown.remove(min(shown, key=lambda pair: pair[0].bar))
    row = row.cut_right(sum(width + _GAP for _, width in shown) - _GAP)[0]
    for action, width in shown:
        place, row = row.cut_left(width, _GAP)
        button(ui, place, action)

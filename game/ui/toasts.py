"""Short messages that come and go, and the tip beside a control."""

from dataclasses import dataclass
from functools import partial

from ..core.i18n import Message
from .canvas import LEADING, Canvas
from .layout import Box
from .theme import BODY, GAP, MARGIN, PAD, SMALL

MOST_AT_ONCE = 2
SHORTEST_SECONDS = 3.0
CHARACTERS_A_SECOND = 16  # an unhurried reader
_WIDEST, _MOST_LINES, _FROM_BOTTOM = 520, 8, 92


@dataclass(eq=False)
class Toast:
    lines: tuple[Message, ...]
    warning: bool
    seconds_left: float = 0

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))


class Toasts:
    def __init__(self) -> None:
        self.showing: list[Toast] = []

    def add(self, *lines: Message, warning: bool = False) -> None:
        toast = Toast(lines, warning)
        toast.seconds_left = (
            SHORTEST_SECONDS * (1 + warning) + len(str(toast)) / CHARACTERS_A_SECOND
        )
        # Plain news gives way to newer news; a warning stays until it has been read.
        kept = [old for old in self.showing if old.warning and str(old) != str(toast)]
        self.showing = [*kept, toast][-MOST_AT_ONCE:]

    def tick(self, seconds: float) -> bool:
        """Say whether one went."""
        before = len(self.showing)
        for toast in self.showing:
            toast.seconds_left -= seconds
        self.showing = [toast for toast in self.showing if toast.seconds_left > 0]
        return len(self.showing) < before

    def dismiss(self, toast: Toast) -> None:
        self.showing = [other for other in self.showing if other is not toast]

    def draw(self, ui: Canvas) -> None:
        theme, bottom = ui.theme, ui.box.bottom - _FROM_BOTTOM
        for number, toast in enumerate(reversed(self.showing)):
            lines = ui.lines(str(toast), _WIDEST, BODY)
            w = min(max(ui.width(line, BODY) for line in lines) + 2, _WIDEST) + 2 * PAD
            h = min(len(lines), _MOST_LINES) * BODY.size * LEADING + 20
            box = Box(ui.box.right - 2 * MARGIN - w, bottom - h, w, h)  # clear of the board
            ui.fill(box, theme.background, theme.dead_end if toast.warning else theme.path, rim=2)
            ui.paragraph(str(toast), box.inset(PAD, 10))
            ui.spot(f"toast {number}", box, partial(self.dismiss, toast))
            bottom -= h + GAP


def draw_tip(ui: Canvas) -> None:
    pointer = ui.pointer
    spot = pointer.focused() if pointer.keyboard else pointer.under()
    if spot is None or not spot.tip or pointer.held:
        return
    near, w, h = ui.units(spot.rect), ui.width(spot.tip, SMALL) + 18, 26
    x = min(max(near.centre[0] - w / 2, MARGIN), ui.box.right - MARGIN - w)
    box = Box(x, near.y - h - 6 if near.y > 2 * h else near.bottom + 6, w, h)
    ui.fill(box, ui.theme.text, radius=6)
    ui.text(spot.tip, box, SMALL, ui.theme.background, "centre")

"""A line of text that the user types."""

from collections.abc import Callable

from .canvas import Canvas
from .layout import Box
from .theme import CODE, Type
from .widgets import focus_ring

MOST_CHARACTERS = 1000
_STYLE = Type(CODE.face, 15)


class Field:
    """Its text is all selected when it is set, so that typing replaces it."""

    def __init__(
        self, name: str, text: str = "", on_change: Callable[[str], object] = lambda _: None
    ) -> None:
        self.name = name
        self._on_change = on_change
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self.caret = len(text)
        self.selected = bool(text)

    def type(self, typed: str) -> None:
        self._replace(self.caret, self.caret, "".join(filter(str.isprintable, typed)))

    def press(self, key: str) -> bool:
        """Say whether the key belongs to the field."""
        moves = {"Left": self.caret - 1, "Right": self.caret + 1, "Home": 0, "End": len(self.text)}
        if key in moves:
            self.caret, self.selected = min(max(moves[key], 0), len(self.text)), False
        elif key == "Backspace":
            self._replace(max(self.caret - 1, 0), self.caret, "")
        elif key == "Delete":
            self._replace(self.caret, self.caret + 1, "")
        elif key == "Ctrl+A":
            self.selected = True
        else:
            return len(key) == 1 or key == "Space"  # these arrive again, as text
        return True

    def _replace(self, start: int, end: int, new: str) -> None:
        if self.selected:
            start, end = 0, len(self.text)
        self.text = (self.text[:start] + new + self.text[end:])[:MOST_CHARACTERS]
        self.caret, self.selected = min(start + len(new), len(self.text)), False
        self._on_change(self.text)

    def draw(self, ui: Canvas, box: Box) -> None:
        theme, active = ui.theme, ui.pointer.focus == self.name
        touch = ui.spot(self.name, box, lambda: None)
        ui.fill(box, theme.floor, theme.accent if active else theme.edge, 8, 2 if active else 1)
        focus_ring(ui, box, touch, 8)
        line = box.inset(10, 7)
        first, last = 0, len(self.text)
        while ui.width(self.text[first : self.caret], _STYLE) > line.w:
            first += 1 + (self.caret - first) // 16
        while ui.width(self.text[first:last], _STYLE) > line.w:
            last -= 1 + (last - max(first, self.caret)) // 16
        shown = self.text[first:last]
        if active and self.selected:
            ui.fill(line._replace(w=ui.width(shown, _STYLE)), theme.chip, radius=3)
        ui.text(shown, line, _STYLE)
        if active and not self.selected:
            x = line.x + ui.width(self.text[first : self.caret], _STYLE) - 2
            ui.fill(Box(x, line.y, 2.5, line.h), theme.text, radius=1)

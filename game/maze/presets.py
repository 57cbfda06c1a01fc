"""The built-in mazes, kept as text in `assets/mazes/`."""

from functools import cache

from ..core.i18n import Message
from ..core.paths import ASSETS
from .formats import read_maze
from .grid import Maze

DEFAULT_PRESET = "classic"

PRESETS = {
    "classic": Message("Classic"),
    "classic-corner": Message("Corner"),
    "sealed": Message("Sealed"),
    "detour": Message("Detour"),
    "garden": Message("Garden"),
    "rooms": Message("Rooms"),
    "trap": Message("Trap"),
    "labyrinth": Message("Labyrinth"),
}


@cache
def preset(name: str) -> Maze:
    return read_maze((ASSETS / "mazes" / f"{name}.txt").read_text("ascii")).maze

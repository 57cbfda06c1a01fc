"""The built-in mazes, kept in `assets/mazes.json`."""

import json
from functools import cache

import numpy as np

from ..core.i18n import Message
from ..core.paths import ASSETS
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
    entry = json.loads((ASSETS / "mazes.json").read_bytes())[name]
    walls = np.array([[mark == "1" for mark in row] for row in entry["grid"]])
    return Maze(walls, tuple(entry["start"]), tuple(entry["goal"]))

"""The command line's options."""

import argparse
import math
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NoReturn, TypeVar

from ..core.errors import InputError
from ..core.i18n import LANGUAGES
from ..core.numbers import read_cell, read_size, read_whole_number
from ..core.settings import LONGEST_RECORDING, THEME_NAMES
from ..maze.generate import GENERATORS
from ..maze.grid import DEFAULT_ORDER, ORDERS
from ..maze.presets import DEFAULT_PRESET, PRESETS
from ..maze.search import DEFAULT_SEARCH, SEARCHES
from ..slider.gallery import PICTURES
from ..slider.scramble import DEFAULT_DIFFICULTY, DIFFICULTIES

T = TypeVar("T")

SMALLEST_WINDOW, LARGEST_WINDOW = 100, 7680  # pixels a side
END = "end"

# Options that make sense only beside one of some others.
_NEEDS = {
    "json": ("solve", "orders"),
    "at": ("screenshot",),
    "board_only": ("screenshot", "record"),
    "max_seconds": ("record",),
    "time_limit": ("solve", "screenshot", "record"),
    "invert": ("file",),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError("{problem}", problem=message)


def _typed(read: Callable[[str], T]) -> Callable[[str], T]:
    def convert(text: str) -> T:
        try:
            return read(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return convert


def _order(text: str) -> str:
    order = "".join(filter(str.isalnum, text)).upper()
    if order not in ORDERS:
        raise InputError("{text!r} must hold each of D, R, U and L once", text=text)
    return order


def _window(text: str) -> tuple[int, int]:
    size = read_size(text)
    if min(size) < SMALLEST_WINDOW or max(size) > LARGEST_WINDOW:
        raise InputError(
            "each side must be from {low} to {high}", low=SMALLEST_WINDOW, high=LARGEST_WINDOW
        )
    return size


def _step(text: str) -> int | str:
    if text.lower() == END:
        return END
    if not (text.isdecimal() and len(text) < 20):
        raise InputError("{text!r} is neither a step from 0 nor 'end'", text=text)
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise InputError("{text!r} is not a number of seconds", text=text)
    return seconds


def _one_of(names: Collection[str]) -> dict[str, object]:
    return {"choices": list(names), "type": str.lower}


def _add_shared(parser: argparse.ArgumentParser, default: object) -> None:
    group = parser.add_argument_group("output", argument_default=default)
    add: Callable[..., object] = group.add_argument
    add("--solve", action="store_true", help="print the answer; no window")
    add("--json", action="store_true", help="with --solve: print one JSON object")
    add("--screenshot", type=Path, metavar="OUT.png", help="save a picture; no window")
    add("--at", type=_typed(_step), metavar="STEP|end", help="the step in the picture (default 0)")
    add("--record", type=Path, metavar="OUT.gif", help="save the whole solution; no window")
    add(
        "--max-seconds",
        type=_typed(_seconds),
        metavar="SECONDS",
        help=f"speed a longer recording up to this (default {LONGEST_RECORDING:g})",
    )
    add("--board-only", action="store_true", help="picture or record the board alone")
    add("--window", type=_typed(_window), metavar="WIDTHxHEIGHT", help="default 1280x720")
    add("--theme", **_one_of(THEME_NAMES), help="light suits projectors and print")
    add("--lang", **_one_of(LANGUAGES), help="default: the settings, else the system's")


def _add_maze(parser: argparse.ArgumentParser) -> None:
    source: Callable[..., object] = parser.add_mutually_exclusive_group().add_argument
    source("file", nargs="?", metavar="FILE", help="text or a picture; - for standard input")
    source("--preset", **_one_of(PRESETS), help=f"default {DEFAULT_PRESET}")
    source("--generate", **_one_of(GENERATORS), help="make a new maze")
    add: Callable[..., object] = parser.add_argument
    add(
        "--size",
        type=_typed(read_size),
        metavar="ROWSxCOLS",
        help="with --generate (default 21x31)",
    )
    add("--seed", type=_typed(read_whole_number), metavar="N", help="with --generate (default 0)")
    add("--start", type=_typed(read_cell), metavar="R,C", help="row and column, from 0")
    add("--goal", type=_typed(read_cell), metavar="R,C")
    add("--invert", action="store_true", help="in FILE, 1 is open and 0 is a wall")
    add(
        "--order",
        type=_typed(_order),
        help=f"of Down, Right, Up and Left (default {DEFAULT_ORDER})",
    )
    add("--algorithm", **_one_of(SEARCHES), help=f"default {DEFAULT_SEARCH}")
    add("--numbers", action="store_true", help="show the marks 0, 1, 2 and 3 in the cells")
    add("--shortest", action="store_true", help="lay the shortest path over the maze")
    add("--orders", action="store_true", help="print a table of all 24 orders; no window")
    add("--save", type=Path, metavar="OUT.txt|OUT.png", help="write the maze; no window")


def _add_slider(parser: argparse.ArgumentParser) -> None:
    add: Callable[..., object] = parser.add_argument
    add("--size", type=_typed(read_size), metavar="N|ROWSxCOLS", help="from 2 to 10 (default 3)")
    add("--goal", metavar="TILES", help="default: 1 to n, then the blank")
    add("--seed", type=_typed(read_whole_number), metavar="N", help="start scrambled")
    start: Callable[..., object] = parser.add_mutually_exclusive_group().add_argument
    start("--board", metavar="TILES", help="row by row, 0 for the blank; - for standard input")
    start(
        "--difficulty",
        **_one_of(DIFFICULTIES),
        help=f"of the scramble (default {DEFAULT_DIFFICULTY})",
    )
    start(
        "--distance",
        type=_typed(read_whole_number),
        metavar="N",
        help="scramble to exactly N moves (up to 9 cells)",
    )
    add("--image", metavar="FILE", help=f"a photo, or one of: {', '.join(PICTURES)}")
    add(
        "--time-limit",
        type=_typed(_seconds),
        metavar="SECONDS",
        help="answer with the best found by then",
    )


def parse(arguments: list[str]) -> argparse.Namespace:
    description = "See search algorithms work. With no game named, the title screen opens."
    parser = _Parser(description=description, allow_abbrev=False)
    _add_shared(parser, None)
    games = parser.add_subparsers(dest="game", title="games")
    for name, add_own, summary in (
        ("maze", _add_maze, "a ball explores a maze and backtracks"),
        ("slider", _add_slider, "a picture puzzle that solves itself"),
    ):
        game = games.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        add_own(game)
        _add_shared(game, argparse.SUPPRESS)  # so that those given before the game's name stand
    options = parser.parse_args(arguments)
    _check_company(options)
    return options


def _check_company(options: argparse.Namespace) -> None:
    def given(name: str) -> bool:
        value = getattr(options, name, None)
        return value is not None and value is not False

    def flag(name: str) -> str:
        return {"file": "FILE", "game": "maze | slider"}.get(name, "--" + name.replace("_", "-"))

    needs = (
        _NEEDS | dict.fromkeys(("solve", "record", "at", "board_only"), ("game",))
        if not options.game
        else _NEEDS
    )
    if options.game == "maze":
        needs = needs | dict.fromkeys(("size", "seed"), ("generate",))
    for name, others in needs.items():
        if given(name) and not any(map(given, others)):
            raise InputError(
                "{option} needs {others}", option=flag(name), others=" | ".join(map(flag, others))
            )

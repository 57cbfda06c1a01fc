"""Mazes drawn with a character for each cell, such as # for a wall."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from ...core.i18n import Message
from .blocks import MOST_ROWS, Block, gather
from .draft import Draft, too_large
from .ends import GOALS, STARTS
from .rows import (
    WORD,
    Row,
    among,
    check_symbols,
    check_widths,
    fields,
    stack,
    uneven,
    usual_width,
    with_blank_rows,
)

WALLS = "#%@"
UNUSUAL_WALLS = ("Xx", "*", "Ww")  # walls only where none of the usual ones is
FLOOR = " .*-_0"
PACMAN_FLOOR = " oG1234"  # capsules and ghosts

_TO_ASCII = {**dict.fromkeys("█▓■⬛", "#"), **dict.fromkeys("░□⬜·", ".")}
_QUOTED = re.compile(r"""[^"']{0,60}(["'])([^"',;\t]{2,}?)(?:\\n)?\1[\s,;+\]})]*(?:(?://|#).*)?""")
_TRIPLE_QUOTES = re.compile(r"[\w\s]{1,60}=\s*(\"\"\"|'''|`)")
_NAME = re.compile(r"(?![oGPSEFAB]{3})[a-zA-Z]{3}|[\u0400-\u04ff\u3040-\ud7af]")


def find(text: str) -> Iterator[Block]:
    if any(wall in text for wall in WALLS + "█▓■⬛"):
        yield from _find(text, WALLS)


def find_unusual(text: str) -> Iterator[Block]:
    for walls in UNUSUAL_WALLS:
        if any(wall in text for wall in walls):
            yield from (block for block in _find(text, walls) if block.convincing)


def _find(text: str, walls: str) -> Iterator[Block]:
    for block in gather(text, partial(_row_in, walls=walls), partial(legend, walls=walls), walls):
        if is_maze(block.rows, walls):
            yield block


def is_maze(rows: list[Row], walls: str = WALLS) -> bool:
    """A banner is all wall."""
    has_wall = any(wall in row.cells for row in rows for wall in walls)
    return has_wall and any(row.cells.strip().strip(walls) for row in rows)


def in_ascii(cells: str) -> str:
    for symbol, plain in _TO_ASCII.items():
        cells = cells.replace(symbol, plain)
    return cells


def _row_in(start: int, line: str, walls: str) -> Row | None:
    if opening := _TRIPLE_QUOTES.match(line):
        start, line = start + opening.end(), line[opening.end() :]
    line = in_ascii(line).rstrip().removesuffix('"""').removesuffix("'''")
    if not _looks_like_row(line.lstrip()[:200], walls):
        return None
    if quoted := _QUOTED.fullmatch(line):
        start, line = start + quoted.start(2), quoted[2]
    cells = fields(line.strip("[]{}") if "'" in line else line)
    if cells is None or WORD in cells:
        cells = line.expandtabs()
    if len(cells.strip()) > 2 * MOST_ROWS:
        raise too_large()
    return Row(start, start + len(line), cells.rstrip())


def _looks_like_row(glance: str, walls: str) -> bool:
    """Lenient, so that a mistyped row is reported and not passed over as a title."""
    if quoted := _QUOTED.fullmatch(glance):
        glance = quoted[2]
    if _NAME.search(re.sub(f"[{walls}]", "#", glance)) or glance.startswith("//"):
        return False
    marks = re.sub(r"""[\s,;|"'\[\]{}]""", "", glance)
    solid = sum(map(marks.count, walls))
    known = solid + sum(map(marks.count, "." + STARTS + GOALS))
    if solid:
        known += sum(map(marks.count, "*-_0o"))
        return len(marks) - known <= max(1, len(marks) // 2) and solid * 20 > marks.count("-")
    return known > 0 and len(marks) - known <= (len(marks) > 2 and "." in marks)


def legend(text: str, rows: list[Row], one_is_open: bool, walls: str = WALLS) -> Draft:
    rows = _unspaced(_dedented(rows))
    whole = "".join(row.cells for row in rows)
    # Pacman's goal is a dot, which is floor everywhere else.
    pacman = "%" in whole and "P" in whole.upper() and not any(end in whole for end in "EeFfBb")
    floor, goals = (PACMAN_FLOOR, ".") if pacman else (FLOOR, GOALS)
    starts = "Pp" if pacman else STARTS
    check_symbols(text, rows, walls + floor + starts + goals)
    doubts: list[Message] = []
    if " " not in whole and ("." in whole or "0" in whole):
        check_widths(text, rows, usual_width(rows))
    else:
        rows, doubts = with_blank_rows(text, rows, walls)
    grid = stack([row.cells for row in rows])
    return Draft(
        Message("a Pacman layout") if pacman else Message("characters"),
        among(grid, walls),
        np.flatnonzero(among(grid, starts)),
        np.flatnonzero(among(grid, goals)),
        doubts + uneven(text, rows),
    )


def _dedented(rows: list[Row]) -> list[Row]:
    indent = min((len(r.cells) - len(r.cells.lstrip()) for r in rows if r.cells.strip()), default=0)
    return [replace(row, cells=row.cells[indent:]) for row in rows]


def _unspaced(rows: list[Row]) -> list[Row]:
    """`# # . #` has a space after each cell."""
    if len(rows) < 2 or usual_width(rows) < 5 or any(row.cells[1::2].strip() for row in rows):
        return rows
    return [replace(row, cells=row.cells[::2]) for row in rows]

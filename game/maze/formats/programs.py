"""Files that a program wrote, each known by its header."""

import re

import numpy as np

from ...core.errors import InputError
from ...core.i18n import Message
from ..grid import WAYS, check_size
from .blocks import MOST_ROWS
from .draft import Draft, too_large
from .rows import Row, among, check_symbols, check_widths, stack, usual_width, words
from .source import line_of, lines, unexpected

_HEAD = 4096  # characters in which to look for a header

_MARKS = re.compile(r'"marks"\s*:\s*\[((?:\s*"[^"\n]++"\s*+,?){1,5000})\s*\]')
_MOVING_AI = re.compile(
    r"^\s*type\s+octile\s+(height|width)\s+(\d{1,9})\s+(?:height|width)\s+(\d{1,9})\s+map\b",
    re.IGNORECASE | re.MULTILINE,
)
_PYAMAZE = re.compile(r"\bcell\W+([EWNS])\W+([EWNS])\W+([EWNS])\W+([EWNS])\b", re.IGNORECASE)
_ROOM = re.compile(r"\W*([1-9]\d{0,8})\W+([1-9]\d{0,8})" + r"\W+([01])" * 4 + r"\W*")
_COMPASS = {"E": WAYS["R"], "W": WAYS["L"], "N": WAYS["U"], "S": WAYS["D"]}


def read_report(text: str) -> Draft | None:
    """Our own `--solve --json`, whose path would pass for a maze of two columns."""
    if not (marks := _MARKS.search(text)):
        return None
    strings = re.compile(r'"([^"]+)"').finditer(text, *marks.span(1))
    rows = [Row(*string.span(1), string[1]) for string in strings]
    check_size(len(rows), max(len(row.cells) for row in rows))
    check_symbols(text, rows, "0123")
    check_widths(text, rows, usual_width(rows))
    return Draft(Message("numbers (1 is a wall)"), among(stack([row.cells for row in rows]), "1"))


def read_moving_ai(text: str) -> Draft | None:
    """Here G is ground and S a swamp, both open; O, T and W are outside, trees and water."""
    if not (header := _MOVING_AI.search(text[:_HEAD])):
        return None
    height, width = int(header[2]), int(header[3])
    if header[1].lower() == "width":
        height, width = width, height
    check_size(height, width)
    rows: list[Row] = []
    for start, line in lines(text, header.end()):
        if (cells := line.strip()) and not cells.startswith(("```", "#", "//")):
            rows.append(Row(start, start + len(line), cells))
        if len(rows) > MOST_ROWS:
            raise too_large()
    check_symbols(text, rows, ".GS@OTWgsotw")
    check_widths(text, rows, width)
    if len(rows) != height or not rows:
        raise InputError(
            "The header says {height} rows, but the map has {n}", height=height, n=len(rows)
        )
    return Draft(Message("a Moving AI map"), among(stack([row.cells for row in rows]), "@OTWotw"))


def read_pyamaze(text: str) -> Draft | None:
    """A line for each room, counted from 1, in which 1 is a side that is open."""
    if not (header := _PYAMAZE.search(text[:_HEAD])):
        return None
    table = []
    for start, line in lines(text, header.end()):
        if room := _ROOM.fullmatch(line):
            table.append([int(value) for value in room.groups()])
        elif words(line.strip("`")):
            raise unexpected(text, start, line)
    if not table:
        return None
    rooms = np.array(table)
    rows, cols = 2 * rooms[:, 0] - 1, 2 * rooms[:, 1] - 1
    height, width = int(rows.max()) + 2, int(cols.max()) + 2
    check_size(height, width)
    walls = np.ones((height, width), bool)
    walls[rows, cols] = False
    if walls[1::2, 1::2].any():
        last = line_of(text, len(text.rstrip()))
        raise InputError("Line {line}: the table ends with cells missing", line=last)
    for side, is_open in zip(header.groups(), rooms[:, 2:].T == 1, strict=True):
        down, right = _COMPASS[side.upper()]
        walls[rows[is_open] + down, cols[is_open] + right] = False
    return Draft(Message("a pyamaze table"), walls)

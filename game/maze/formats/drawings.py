"""Mazes drawn in lines, `+---+` or the `o---o` of micromouse contests."""

import re
from collections.abc import Iterator
from string import ascii_letters

import numpy as np

from ...core.i18n import Message
from ..grid import Walls
from .blocks import Block, gather
from .draft import Draft, too_large
from .ends import GOALS, STARTS
from .rows import WIDEST_LINE, Row, Symbols, among, check_symbols, stack, uneven
from .source import unexpected

_BOX_DRAWING = {
    **dict.fromkeys("┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╴╵╶╷", "+"),
    **dict.fromkeys("─═", "-"),
    **dict.fromkeys("│║", "|"),
}
_LINE = re.compile(r"[+|]|[oO][- ]+[oO]")
_NAME = re.compile(r"[^\W\d_]{3}|[\u3040-\ud7af]")
_WALL = re.compile(r"[+oO]-+[+oO]")


def find(text: str) -> Iterator[Block]:
    for block in gather(text, _row_in, legend, walls="+-|oO"):
        if len(block.rows) >= 3 and any(_WALL.search(row.cells) for row in block.rows):
            yield block


def _row_in(start: int, line: str) -> Row | None:
    if not line.isascii():
        for symbol, plain in _BOX_DRAWING.items():
            line = line.replace(symbol, plain)
    glance = line.lstrip()[:200]
    if not (_LINE.search(glance) or line.rstrip().endswith("|")) or _NAME.search(glance):
        return None
    if len(line.strip()) > WIDEST_LINE:
        raise too_large()
    return Row(start, start + len(line), line.expandtabs().rstrip())


def legend(text: str, rows: list[Row], one_is_open: bool) -> Draft:
    check_symbols(text, rows, "+-| .*" + ascii_letters)
    indent = min(len(row.cells) - len(row.cells.lstrip()) for row in rows)
    grid = stack([row.cells[indent:] for row in rows])
    posts = "oO" if grid[0, 0] in b"oO" else "+"
    walls, starts, goals = (among(grid, symbols) for symbols in (posts + "-|", STARTS, GOALS))
    draft = Draft(Message("a line drawing"), walls, doubts=uneven(text, rows))
    if pitch := _pitch(grid, posts):
        draft.walls, starts, goals = (_in_blocks(mask, pitch) for mask in (walls, starts, goals))
    letters = [c for c in ascii_letters if c not in posts and any(c in row.cells for row in rows)]
    if all(letter in STARTS + GOALS for letter in letters):
        draft.starts, draft.goals = np.flatnonzero(starts), np.flatnonzero(goals)
    else:
        # Beside a c, a b is "begin" and not the goal B: trust none of them.
        marks = ", ".join(letters)
        draft.doubts.append(
            Message("{marks} may mark the ends; if so, use --start and --goal.", marks=marks)
        )
    if pitch and (odd := _off_pitch(grid, pitch)) is not None:
        row = rows[odd[0]]
        raise unexpected(text, min(row.start + indent + odd[1], row.end), chr(grid[odd]))
    return draft


def _pitch(grid: Symbols, posts: str) -> int | None:
    """The step between posts, if they stand in a regular lattice; a freehand drawing has none."""
    height, width = grid.shape
    is_post = among(grid[::2], posts)
    columns = np.flatnonzero(is_post.mean(axis=0) > 0.5)
    if height % 2 == 0 or len(columns) < 2:
        return None
    pitch = int(columns[1])
    return (
        pitch
        if pitch > 2
        and np.array_equal(columns, np.arange(0, width, pitch))
        and (width - 1) % pitch == 0
        else None
    )


def _off_pitch(grid: Symbols, pitch: int) -> tuple[int, int] | None:
    """An upright between two posts: its row has gained or lost a character."""
    astray = among(grid, "|+")
    astray[:, ::pitch] = False
    return divmod(int(astray.argmax()), grid.shape[1]) if astray.any() else None


def _in_blocks(mask: Walls, pitch: int) -> Walls:
    """One column for each post, and one for all that lies between two posts."""
    blocks = np.zeros((len(mask), mask.shape[1] // pitch * 2 + 1), bool)
    blocks[:, ::2] = mask[:, ::pitch]
    for offset in range(1, pitch):
        blocks[:, 1::2] |= mask[:, offset::pitch]
    return blocks

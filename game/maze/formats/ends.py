"""Choosing a maze's start and goal, and saying where each came from."""

import re
from dataclasses import dataclass

import numpy as np

from ...core.errors import InputError
from ...core.i18n import Message
from ..grid import Cell, Maze, Walls
from .draft import Cells, Draft, border

STARTS, GOALS = "SsAa", "EeGgFfBb"

_ENDS_LINE = re.compile(r"start = \((\d{1,9}), (\d{1,9})\); goal = \((\d{1,9}), (\d{1,9})\)")
_CELL = r"""["']?\s{0,9}[:=]\s{0,9}[\[({]?\s*+(\d{1,9})\s{0,9},\s*+(\d{1,9})\b(?!\s{0,9},\s*\d)"""
_NAMES = (("start", "起点"), ("goal", "end", "exit", "finish", "终点"))


@dataclass(frozen=True)
class Ends:
    start: Cell
    goal: Cell
    notes: tuple[Message, Message]
    doubts: tuple[Message, ...]
    from_file: bool


def choose_ends(draft: Draft, start: Cell | None, goal: Cell | None, swapped: bool) -> Ends:
    """For each end: the user's choice, else a mark in the grid, else the text, else a guess."""
    walls = draft.walls
    if walls.all():
        raise InputError("The maze has no open cell")
    named = named_ends(draft.caption)
    if swapped:
        # They were named for the maze as it was, and now stand in its walls.
        named = [cell if cell and _is_open(walls, cell) else None for cell in named]
    marked = Message("marked in the file")
    found: list[tuple[Cell, Message] | None] = []
    for given, marks, name in zip((start, goal), (draft.starts, draft.goals), named, strict=True):
        if given is not None:
            found.append(((int(given[0]), int(given[1])), Message("your choice")))
        elif len(marks):
            found.append((_cell(walls, marks[0]), marked))
        else:
            found.append((name, marked) if name else None)

    first = found[0] or _guess(walls, 0, found[1])
    last = found[1] or _guess(walls, -1, first if found[0] else None)
    if goal is None and len(draft.goals) > 1:
        nearest = _nearest(Maze(walls, first[0], last[0]), draft.goals)
        last = nearest, Message("the nearest of {n} marked", n=len(draft.goals))
    doubts = []
    if start is None and len(draft.starts) > 1:
        doubts.append(Message("{n} starts are marked; choose with --start.", n=len(draft.starts)))
    notes = (
        Message("Start {cell}: {why}.", cell=first[0], why=first[1]),
        Message("Goal {cell}: {why}.", cell=last[0], why=last[1]),
    )
    return Ends(first[0], last[0], notes, tuple(doubts), from_file=any(named))


def named_ends(text: str) -> list[Cell | None]:
    """The ends that the text around a grid names, as in `start = (1, 1)`."""
    # The last of our own lines, since a file's name further up could hold anything.
    if ours := _ENDS_LINE.match(text, max(0, text.rfind("start = ("))):
        return [(int(ours[1]), int(ours[2])), (int(ours[3]), int(ours[4]))]
    text = text.lower()
    cells: list[Cell | None] = []
    for names in _NAMES:
        # The name comes first in the pattern, which lets `search` skip to it.
        matches = (re.search(f"{name}(?<![a-z]{name}){_CELL}", text) for name in names)
        cell = next(((int(match[1]), int(match[2])) for match in matches if match), None)
        cells.append(cell or next(filter(None, (_row_and_column(text, n) for n in names)), None))
    return cells


def _row_and_column(text: str, name: str) -> Cell | None:
    """As in `startRow = 0, startCol = 2`. With x and y nobody can tell which is the row."""
    row, col = (
        re.search(
            rf"{name}(?<![a-z]{name})_?{part}\s{{0,9}}=\s{{0,9}}(\d{{1,9}})\s{{0,9}}[,;\r\n]", text
        )
        for part in ("row", "col(?:umn)?")
    )
    return (int(row[1]), int(col[1])) if row and col else None


def _is_open(walls: Walls, cell: Cell) -> bool:
    return cell[0] < walls.shape[0] and cell[1] < walls.shape[1] and not walls[cell]


def _cell(walls: Walls, index: int | np.intp) -> Cell:
    return divmod(int(index), int(walls.shape[1]))


def _guess(walls: Walls, which: int, other: tuple[Cell, Message] | None) -> tuple[Cell, Message]:
    """The first (0) or last (-1) of two openings or of all open cells, but not the other end."""
    if np.count_nonzero(~border(walls)) == 2:
        edge = ~walls
        edge[1:-1, 1:-1] = False
        pair = [_cell(walls, index) for index in np.flatnonzero(edge)]
        reasons = [Message("an opening in the border")] * 2
    else:
        flat = walls.ravel()
        pair = [_cell(walls, flat.argmin()), _cell(walls, flat.size - 1 - flat[::-1].argmin())]
        reasons = [Message("the first open cell"), Message("the last open cell")]
    if other and pair[which] == other[0]:
        which = ~which
    return pair[which], reasons[which]


def _nearest(maze: Maze, goals: Cells) -> Cell:
    """Breadth-first search to the first layer with a goal; if none is in reach, the maze's own."""
    floor, wall, goal = range(3)
    grid = maze.walls.astype(np.uint8)
    grid.flat[goals] = goal
    width = maze.cols + 2
    cells = bytearray(np.pad(grid, 1, constant_values=wall).tobytes())
    layer = [(maze.start[0] + 1) * width + maze.start[1] + 1]
    reached = [at for at in layer if cells[at] == goal]
    while layer and not reached:
        layer, before = [], layer
        for at in before:
            for near in (at - width, at - 1, at + 1, at + width):
                if cells[near] == floor:
                    cells[near] = wall
                    layer.append(near)
                elif cells[near] == goal:
                    reached.append(near)
    if not reached:
        return maze.goal
    row, col = divmod(min(reached), width)
    return row - 1, col - 1

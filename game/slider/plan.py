"""A way to the goal, and how much shorter the best way could be."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass

from .board import BLANK, Board, Tile


@dataclass(frozen=True)
class Plan:
    tiles: tuple[Tile, ...]  # to slide, in order
    lower_bound: int  # proved: no solution has fewer moves

    @property
    def optimal(self) -> bool:
        return len(self.tiles) == self.lower_bound


def lower_bound(board: Board, goal: Board) -> int:
    """Manhattan distance plus linear conflicts: never too high, and odd just when the truth is."""
    homes = {tile: divmod(cell, goal.cols) for cell, tile in enumerate(goal.tiles)}
    steps = 0
    rows: list[list[int]] = [[] for _ in range(board.rows)]
    cols: list[list[int]] = [[] for _ in range(board.cols)]
    for cell, tile in enumerate(board.tiles):
        if tile == BLANK:
            continue
        (row, col), (home_row, home_col) = divmod(cell, board.cols), homes[tile]
        steps += abs(row - home_row) + abs(col - home_col)
        if row == home_row:
            rows[row].append(home_col)
        if col == home_col:
            cols[col].append(home_row)
    return steps + 2 * sum(conflicts(line) for line in rows + cols)


def conflicts(homes: Iterable[int]) -> int:
    """How many of the tiles that are in their home line must step out of it and back.

    Tiles cannot pass each other within a line, so those that stay are in order already: at best
    they are a longest increasing subsequence.
    """
    tails: list[int] = []  # the lowest end of an increasing subsequence of each length
    leaving = 0
    for home in homes:
        at = bisect_left(tails, home)
        leaving += at < len(tails)
        tails[at : at + 1] = [home]
    return leaving

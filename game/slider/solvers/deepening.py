"""IDA* as the textbook has it, one board at a time. It needs no tables, so it suits any size."""

from functools import lru_cache

from ..board import BLANK, Board, Tile
from ..plan import conflicts, lower_bound
from .puzzle import Tiles, Work, steps_of

BOARDS_A_TURN = 1000


def within(board: Board, goal: Board, bound: int) -> Work[Tiles | None]:
    """A solution of at most `bound` moves, or None, which proves that there is none.

    The estimate is `plan.lower_bound`, kept up to date move by move.
    """
    cols, tiles = board.cols, list(board.tiles)
    home = {tile: divmod(cell, cols) for cell, tile in enumerate(goal.tiles)}
    neighbours = [steps_of(board.rows, cols).neighbours(cell) for cell in range(board.cells)]
    path: list[Tile] = []
    expanded = 0

    @lru_cache(maxsize=1 << 16)
    def line_cost(axis: int, index: int, line: Tiles) -> int:
        homes = (home[tile] for tile in line if tile != BLANK)
        return 2 * conflicts(place[1 - axis] for place in homes if place[axis] == index)

    def conflict_cost(axis: int, index: int) -> int:
        line = tiles[index::cols] if axis else tiles[index * cols : (index + 1) * cols]
        return line_cost(axis, index, tuple(line))

    def slide(cell: int, blank: int) -> int:
        """Slide the tile on `cell`, and say how that changes the estimate."""
        tile = tiles[cell]
        axis = int(abs(cell - blank) == 1)
        old, new, wanted = divmod(cell, cols)[axis], divmod(blank, cols)[axis], home[tile][axis]
        crosses_home = wanted in (old, new)
        before = conflict_cost(axis, wanted) if crosses_home else 0
        tiles[blank], tiles[cell] = tile, BLANK
        after = conflict_cost(axis, wanted) if crosses_home else 0
        return abs(new - wanted) - abs(old - wanted) + after - before

    def search(blank: int, came_from: int, estimate: int) -> Work[bool]:
        nonlocal expanded
        if estimate == 0:
            return True
        expanded += 1
        if expanded % BOARDS_A_TURN == 0:
            yield None
        for cell in neighbours[blank]:
            if cell == came_from:
                continue
            path.append(tiles[cell])
            left = estimate + slide(cell, blank)
            if len(path) + left <= bound and (yield from search(cell, blank, left)):
                return True
            tiles[blank], tiles[cell] = BLANK, path.pop()
        return False

    estimate = lower_bound(board, goal)
    found = estimate <= bound and (yield from search(tiles.index(BLANK), -1, estimate))
    return tuple(path) if found else None

"""Pattern databases: the fewest moves that a few tiles need, when the others move for free.

A table counts only the moves of its own tiles, so tables of disjoint groups can be added and
still never overestimate (Korf and Felner, 2002). Boards have at most 16 cells here: a cell is
four bits, and a set of cells is sixteen.
"""

from math import perm

import numpy as np
from numpy.typing import NDArray

from ...core.i18n import Message
from ...core.progress import Progress
from . import cache
from .cache import Table
from .puzzle import Frame, Work, steps_of

Group = tuple[int, ...]  # the tiles of one table, by their home cells
Cells = NDArray[np.uint16]

VERSION = 1  # in the tables' names; raise it when their contents change
CHUNK = 1 << 15  # placements at a time: few enough to stay in the processor's cache
SCAN = 1 << 19
UNREACHED = 255

BUILDING = Message("Building the solver's tables")


def tables(frame: Frame, groups: list[Group]) -> Work[list[Table]]:
    """Each group's table, from the cache or built. Each is saved as soon as it is whole."""
    found = []
    sizes = [perm(frame.cells, len(group)) for group in groups]
    for number, group in enumerate(groups):
        tiles = "".join(f"{tile:x}" for tile in group)
        name = f"v{VERSION}-{frame.rows}x{frame.cols}-{frame.blank}-{tiles}"
        table = cache.load(name, 16 ** len(group))
        if table is None:
            table = yield from build(frame, group, sum(sizes[:number]), sum(sizes))
            cache.save(name, table)
        found.append(table)
        yield None
    return found


def build(frame: Frame, group: Group, done: int = 0, total: int = 0) -> Work[Table]:
    """Breadth-first search from the goal. A placement's index has four bits for each tile's cell.

    The blank roams for free, so a state is a placement and the region that the blank is in.
    `done` and `total` count placements over several tables, for the progress bar.
    """
    total = total or perm(frame.cells, len(group))
    regions = _regions(frame)
    table = np.full(16 ** len(group), UNREACHED, np.uint8)
    seen = np.zeros(len(table), np.uint16)  # for each placement, where the blank has been
    reached = np.zeros(len(table), np.uint16)

    goal = sum(cell << 4 * place for place, cell in enumerate(group))
    reached[goal] = regions[frame.blank, sum(1 << cell for cell in group)]
    for moves in range(UNREACHED):
        frontier = []
        for start in range(0, len(table), SCAN):
            part = slice(start, start + SCAN)
            fresh = reached[part] & ~seen[part]
            at = np.flatnonzero(fresh != 0)
            blanks, at = fresh[at], at + start
            before = seen[at]
            seen[at] = before | blanks
            first = at[before == 0]
            table[first] = moves
            done += len(first)
            frontier += [
                (at[i : i + CHUNK], blanks[i : i + CHUNK]) for i in range(0, len(at), CHUNK)
            ]
        if not frontier:
            break
        for placements, blanks in frontier:
            _expand(frame, len(group), regions, placements, blanks, reached)
            yield Progress(BUILDING, done / total)
    return table


def _expand(
    frame: Frame,
    tiles: int,
    regions: Cells,
    placements: NDArray[np.intp],
    blanks: Cells,
    reached: Cells,
) -> None:
    """Mark in `reached` every state that is one move of a group's tile away."""
    steps = steps_of(frame.rows, frame.cols)
    bits = (steps.legal << steps.target).astype(np.uint16).reshape(-1, 4).T
    cells = [placements >> 4 * place & 15 for place in range(tiles)]
    taken = np.bitwise_or.reduce([1 << cell for cell in cells])
    for place, cell in enumerate(cells):
        # The index into `regions` once the tile is lifted and the blank stands where it was.
        lifted = cell << 16 | taken ^ 1 << cell
        for bit, stride in zip(bits, (-frame.cols, frame.cols, -1, 1), strict=True):
            onto = bit.take(cell) & blanks
            able = np.flatnonzero(onto != 0)
            moved = placements.take(able) + (stride << 4 * place)
            reached[moved] = reached.take(moved) | regions.take(lifted.take(able) | onto.take(able))


def _regions(frame: Frame) -> Cells:
    """For each cell and each set of taken cells, the cells that the blank can reach from there."""
    free = ~np.arange(1 << 16, dtype=np.uint16) & np.uint16((1 << frame.cells) - 1)
    left_edge = sum(1 << cell for cell in range(0, frame.cells, frame.cols))
    inner = np.uint16(0xFFFF ^ left_edge)
    region = (1 << np.arange(frame.cells)).astype(np.uint16)[:, None] & free
    while True:
        sideways = (region << 1 & inner) | (region & inner) >> 1
        grown = (region | sideways | region << frame.cols | region >> frame.cols) & free
        if np.array_equal(grown, region):
            return region
        region = grown

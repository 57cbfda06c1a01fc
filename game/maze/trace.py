"""A finished search, ready to be looked at from any step."""

from collections.abc import Generator, Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.i18n import Message
from ..core.progress import Progress, watched
from .graph import NOWHERE, Graph, Log, Node
from .grid import DEAD_END, DEFAULT_ORDER, PATH, WAYS, Cell, Maze, beside
from .layers import (
    FRONTIER,
    GOAL_FRONTIER,
    NEVER,
    VISITED,
    WHOLE,
    Codes,
    Layer,
    Steps,
    Window,
    classic_marks,
    ground_of,
)
from .search import DEFAULT_SEARCH, SEARCHES

# A set of ways out of a cell, as bits.
LINK = {way: 1 << bit for bit, way in enumerate(WAYS)}
_WAY_OF_LINK = {link: way for way, link in LINK.items()}

SMALLEST_LAYER = 96  # cells a side: no view has fewer pixels
_BLOCK = 2048  # entries that `waiting_at` can skip at one look


class Method(NamedTuple):
    """A search, and the order in which it tries the four ways."""

    algorithm: str = DEFAULT_SEARCH
    order: str = DEFAULT_ORDER


class Waiting(NamedTuple):
    """A call on the stack, or a cell in a queue or heap."""

    cell: Cell
    rank: int = 0
    from_goal: bool = False


class Trace:
    """`at[step]` is the ball's cell or the cell expanded; `depth[step]` counts those waiting."""

    def __init__(self, maze: Maze, method: Method, log: Log, path: list[Node]) -> None:
        self.maze = maze
        self.method = method
        self.search = SEARCHES[method.algorithm]
        self.has_ball = self.search.has_ball
        self.length = len(log.steps)
        self.found = bool(path)
        self.steps = len(path) - 1 if path else None
        self._width = maze.cols + 2
        self._path = np.array(path, np.int32)

        cells, when, ranks = np.frombuffer(log.entries, np.int32).reshape(-1, 3).T
        self._at = np.concatenate([cells[:1], np.frombuffer(log.steps, np.int32)])
        entered = np.full(len(log.came_from), NEVER, np.int32)
        entered[cells[::-1]] = when[::-1]  # backwards, so that a cell's first entry wins
        left = np.full_like(entered, NEVER)
        numbers = np.arange(1, self.length + 1, dtype=np.int32)
        if self.has_ball:
            retreats = entered[self._at[1:]] != numbers
            left[self._at[:-1][retreats]] = numbers[retreats]
            waiting = np.full(len(entered), PATH, np.uint8)
            finished = np.full_like(waiting, DEAD_END)
        else:
            left[self._at[1:]] = numbers
            side = np.frombuffer(log.from_goal, np.uint8) * np.uint8(GOAL_FRONTIER - FRONTIER)
            waiting, finished = side + np.uint8(FRONTIER), side + np.uint8(VISITED)
            self._repeats = len(cells) > np.count_nonzero(entered != NEVER)
            self._entries = (cells.copy(), when.copy(), ranks.copy(), left[cells])
        self.depth = self._count_by(entered) - self._count_by(left)
        self.deepest = max(int(self.depth.max()), 1)
        self.visited = int(np.count_nonzero((entered if self.has_ball else left) != NEVER))
        self.dead_ends = self.visited - len(path)

        on_path = np.zeros(len(entered), bool)
        on_path[self._path] = True
        by_node: tuple[NDArray[Any], ...] = (entered, waiting, left, finished, on_path)
        self._layers = [Layer(ground_of(maze.walls), *map(self._unpadded, by_node))]
        came_from = np.frombuffer(log.came_from, np.int32)
        self.back_links = self._links(cells, came_from[cells])

    def _count_by(self, when: Steps) -> Steps:
        """How many of the cells' moments have come by each step."""
        counts = np.bincount(when[when != NEVER], minlength=self.length + 1)
        return np.cumsum(counts, dtype=np.int32)

    def _unpadded(self, by_node: NDArray[Any]) -> NDArray[Any]:
        return by_node.reshape(-1, self._width)[1:-1, 1:-1]

    def _links(self, sources: Steps, targets: Steps) -> Codes:
        links = np.zeros((self.maze.rows + 2) * self._width, np.uint8)
        for way, (down, right) in WAYS.items():
            leads_there = (targets - sources == down * self._width + right) & (targets != NOWHERE)
            links[sources[leads_there]] = LINK[way]
        return self._unpadded(links)

    @cached_property
    def path_links(self) -> Codes:
        """For each cell of the path that was found, the ways to its neighbours on it."""
        before, after = self._path[:-1], self._path[1:]
        return self._links(before, after) | self._links(after, before)

    def _cell(self, node: int) -> Cell:
        row, col = divmod(int(node), self._width)
        return row - 1, col - 1

    @property
    def path(self) -> NDArray[np.int32]:
        """A row and a column for each cell from the start to the goal."""
        return np.asarray(np.stack(np.divmod(self._path, self._width), axis=1) - np.int32(1))

    def path_text(self) -> str:
        return " ".join(f"({row}, {col})" for row, col in self.path.tolist())

    def layer(self, level: int = 0) -> Layer:
        """The maze shrunk `level` times by half."""
        while len(self._layers) <= level:
            self._layers.append(self._layers[-1].halved())
        return self._layers[level]

    def codes(self, step: int, window: Window = WHOLE, level: int = 0) -> Codes:
        return self.layer(level).codes(step, step >= self.length, window)

    def marks(self) -> Codes:
        return classic_marks(self.codes(self.length))

    def at(self, step: int) -> Cell | None:
        """None once the ball has backed out of the start."""
        node = self._at[step]
        return None if node == NOWHERE else self._cell(node)

    def came_from(self, cell: Cell) -> Cell | None:
        link = int(self.back_links[cell])
        return beside(cell, _WAY_OF_LINK[link]) if link else None

    def finished_by(self, step: int) -> int:
        """Dead ends marked, or cells expanded, by this step."""
        return (step + 1 - int(self.depth[step])) // 2 if self.has_ball else step

    def next_dead_end(self, step: int) -> int:
        """The next step at which the ball turns back, or else the last step."""
        chunk = 1 << 16
        for first in range(max(step - 1, 0), self.length, chunk):
            change = np.diff(self.depth[first : first + chunk + 2])
            turns = np.flatnonzero((change[:-1] > 0) & (change[1:] < 0))
            if len(turns):
                return first + int(turns[0]) + 2
        return self.length

    def waiting_at(self, step: int, most: int) -> list[Waiting]:
        """The call stack from the top, or the frontier in the order in which it would be taken."""
        if not self.has_ball:
            return self._frontier(step, most)
        calls: list[Waiting] = []
        cell = self.at(step)
        while cell and len(calls) < most:
            calls.append(Waiting(cell))
            cell = self.came_from(cell)
        return calls

    @cached_property
    def _block_ends(self) -> Steps:
        gone = self._entries[3]
        return np.maximum.reduceat(gone, np.arange(0, len(gone), _BLOCK))

    def _frontier(self, step: int, most: int) -> list[Waiting]:
        cells, when, ranks, gone = self._entries
        made = int(np.searchsorted(when, np.int32(step), side="right"))
        blocks = np.flatnonzero(self._block_ends[: -(-made // _BLOCK)] > step) * _BLOCK
        if not len(blocks):
            return []
        live = np.concatenate(
            [at + np.flatnonzero(gone[at : min(at + _BLOCK, made)] > step) for at in blocks]
        )
        if self._repeats:  # only a cell's newest entry counts
            live = np.sort(live[::-1][np.unique(cells[live[::-1]], return_index=True)[1]])
        if self.search.holder == "heap":
            rows, cols = np.divmod(cells[live], self._width)
            ahead = abs(rows - 1 - self.maze.goal[0]) + abs(cols - 1 - self.maze.goal[1])
            live = live[np.lexsort((ahead, ranks[live]))]
        elif self.search.holder == "stack":
            live = live[::-1]
        sides = self.layer().waiting
        return [
            Waiting(cell := self._cell(cells[at]), int(ranks[at]), sides[cell] == GOAL_FRONTIER)
            for at in live[:most]
        ]


def run(maze: Maze, method: Method) -> Trace:
    graph = Graph(maze, method.order)
    log = Log(graph)
    return Trace(maze, method, log, SEARCHES[method.algorithm].run(graph, log))


def running(maze: Maze, method: Method) -> Generator[Progress, None, Trace]:
    """`run`, with progress, and with the shrunken layers made here and not in a frame."""
    graph = Graph(maze, method.order)
    log = Log(graph)
    search = SEARCHES[method.algorithm]
    open_cells = maze.walls.size - np.count_nonzero(maze.walls)

    def work() -> Trace:
        trace = Trace(maze, method, log, search.run(graph, log))
        trace.layer((max(maze.rows, maze.cols) // SMALLEST_LAYER).bit_length())
        return trace

    label = Message("Searching: {search}", search=search.title)
    return (yield from watched(work, lambda: Progress(label, len(log.entries) / 3 / open_cells)))


def traces(maze: Maze, methods: list[Method]) -> Iterator[Progress | Trace]:
    for method in methods:
        yield (yield from running(maze, method))

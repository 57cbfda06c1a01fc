"""A maze as the searches see it, and the log in which they note what they do."""

from array import array
from collections.abc import Sequence

import numpy as np

from .grid import WAYS, Cell, Maze

Node = int
NOWHERE: Node = 0  # a corner of the added border, so never an open cell


class Graph:
    """Cells numbered row by row, so that a neighbour is `cell + way`.

    A border of walls is added all round, so that no search has to check for the edge.
    """

    def __init__(self, maze: Maze, order: str) -> None:
        self.width = maze.cols + 2
        self.size = (maze.rows + 2) * self.width
        self.start = self.node(maze.start)
        self.goal = self.node(maze.goal)
        self.ways = tuple(WAYS[way][0] * self.width + WAYS[way][1] for way in order)
        self._walls = np.pad(maze.walls, 1, constant_values=True).tobytes()

    def node(self, cell: Cell) -> Node:
        return (cell[0] + 1) * self.width + cell[1] + 1

    def marks(self) -> bytearray:
        """A fresh grid to mark: 0 open, 1 wall."""
        return bytearray(self._walls)

    def estimates(self) -> Sequence[int]:
        """By cell, the Manhattan distance to the goal: the steps that it takes with no walls."""
        row, col = divmod(self.goal, self.width)
        down = abs(np.arange(self.size // self.width, dtype=np.int16) - row)
        across = abs(np.arange(self.width, dtype=np.int16) - col)
        return array("h", np.add.outer(down, across).tobytes())


class Log:
    """What a search did, in flat arrays: a few bytes an event, for mazes of millions of cells."""

    def __init__(self, graph: Graph) -> None:
        self.came_from = array("i", [NOWHERE]) * graph.size
        self.from_goal = bytearray(graph.size)
        self.steps = array("i")
        self.entries = array("i")  # cell, step, rank; cell, step, rank; ...
        self.step = self.steps.append
        """Call with the cell that the ball moves to, or that is expanded: one step."""

    def reach(self, cell: Node, came_from: Node = NOWHERE, rank: int = 0) -> None:
        """A cell joins the stack, queue or heap."""
        self.came_from[cell] = came_from
        self.entries.fromlist([cell, len(self.steps), rank])

    def path_to(self, cell: Node) -> list[Node]:
        path = []
        while cell != NOWHERE:
            path.append(cell)
            cell = self.came_from[cell]
        return path[::-1]

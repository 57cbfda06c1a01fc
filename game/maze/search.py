"""The searches. Each returns a path from the start to the goal, or [] if there is none.

To add one, write a function like these and give it a line in `SEARCHES`. The window, the
race and the command line all read that table.
"""

from array import array
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Literal

from ..core.i18n import Message
from .graph import NOWHERE, Graph, Log, Node
from .grid import DEAD_END, OPEN, PATH
from .tuned import a_star_tuned

SEEN = 2


def backtrack(maze: Graph, log: Log) -> list[Node]:
    """The classic recursive method, with `path` for the call stack so that no maze is too deep."""
    marks = maze.marks()
    path = [maze.start]
    marks[maze.start] = PATH
    log.reach(maze.start)
    while path and path[-1] != maze.goal:
        cell = path[-1]
        for way in maze.ways:
            if marks[cell + way] == OPEN:
                marks[cell + way] = PATH
                path.append(cell + way)
                log.step(cell + way)
                log.reach(cell + way, cell)
                break
        else:
            marks[path.pop()] = DEAD_END
            log.step(path[-1] if path else NOWHERE)
    return path


def breadth_first(maze: Graph, log: Log) -> list[Node]:
    """Expand the oldest cell first, so that every cell is reached by a shortest path."""
    marks = maze.marks()
    queue = deque([maze.start])
    marks[maze.start] = SEEN
    log.reach(maze.start)
    while queue:
        cell = queue.popleft()
        log.step(cell)
        if cell == maze.goal:
            return log.path_to(cell)
        for way in maze.ways:
            if marks[near := cell + way] == OPEN:
                marks[near] = SEEN
                queue.append(near)
                log.reach(near, cell)
    return []


def greedy(maze: Graph, log: Log) -> list[Node]:
    """Expand the cell that looks nearest the goal: often quick, not always shortest."""
    marks, estimate = maze.marks(), maze.estimates()
    heap = [(estimate[maze.start], age := 0, maze.start)]
    marks[maze.start] = SEEN
    log.reach(maze.start, rank=estimate[maze.start])
    while heap:
        cell = heappop(heap)[-1]
        log.step(cell)
        if cell == maze.goal:
            return log.path_to(cell)
        for way in maze.ways:
            if marks[near := cell + way] == OPEN:
                marks[near] = SEEN
                ahead = estimate[near]
                heappush(heap, (ahead, age := age + 1, near))
                log.reach(near, cell, ahead)
    return []


def a_star(maze: Graph, log: Log) -> list[Node]:
    """Expand the cell with the least steps so far plus estimate: shortest, and aimed.

    Ties go to the cell nearer the goal, then to the older. The game runs `a_star_tuned`, which
    takes the same steps in less time.
    """
    marks, estimate = maze.marks(), maze.estimates()
    cost = array("i", [maze.size]) * maze.size  # more than any path
    cost[maze.start] = 0
    ahead = estimate[maze.start]
    heap = [(ahead, ahead, age := 0, maze.start)]
    log.reach(maze.start, rank=ahead)
    while heap:
        cell = heappop(heap)[-1]
        if marks[cell] == SEEN:
            continue  # a cheaper way to it was found after this entry was made
        marks[cell] = SEEN
        log.step(cell)
        if cell == maze.goal:
            return log.path_to(cell)
        steps = cost[cell] + 1
        for way in maze.ways:
            if marks[near := cell + way] == OPEN and steps < cost[near]:
                cost[near] = steps
                ahead = estimate[near]
                heappush(heap, (steps + ahead, ahead, age := age + 1, near))
                log.reach(near, cell, steps + ahead)
    return []


def bidirectional(maze: Graph, log: Log) -> list[Node]:
    """Breadth-first from both ends, a whole layer each in turn, until the two touch.

    Whole layers are what make the first touch a shortest path.
    """
    if maze.start == maze.goal:
        return breadth_first(maze, log)
    marks = maze.marks()
    mine, theirs = SEEN, SEEN + 1
    layer, their_layer = [maze.start], [maze.goal]
    marks[maze.start], marks[maze.goal] = mine, theirs
    log.reach(maze.start)
    log.reach(maze.goal)
    log.from_goal[maze.goal] = True
    while layer:
        next_layer = []
        for cell in layer:
            log.step(cell)
            for way in maze.ways:
                if marks[near := cell + way] == theirs:
                    log.step(near)
                    path = log.path_to(cell) + log.path_to(near)[::-1]
                    return path[::-1] if log.from_goal[cell] else path
                if marks[near] == OPEN:
                    marks[near] = mine
                    next_layer.append(near)
                    log.reach(near, cell)
                    log.from_goal[near] = log.from_goal[cell]
        layer, their_layer, mine, theirs = their_layer, next_layer, theirs, mine
    return []


Holder = Literal["calls", "stack", "queue", "two queues", "heap"]


@dataclass(frozen=True, eq=False)
class Search:
    run: Callable[[Graph, Log], list[Node]]
    title: Message
    holder: Holder  # where cells wait; it picks the code shown. Only "calls" has a ball.
    rank: Message | None = None  # what a heap is sorted by
    improves: bool = False  # whether a waiting cell is added again when reached more cheaply

    @property
    def has_ball(self) -> bool:
        return self.holder == "calls"


SEARCHES = {
    "backtrack": Search(backtrack, Message("Backtracking"), "calls"),
    "bfs": Search(breadth_first, Message("Breadth-first"), "queue"),
    "astar": Search(
        a_star_tuned, Message("A*"), "heap", Message("steps + distance"), improves=True
    ),
    "greedy": Search(greedy, Message("Greedy"), "heap", Message("distance to goal")),
    "bidirectional": Search(bidirectional, Message("Bidirectional"), "two queues"),
}
DEFAULT_SEARCH = "backtrack"

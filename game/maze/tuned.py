"""A* again, tuned. It logs exactly what `search.a_star` logs, and a test holds it to that."""

from array import array
from heapq import heappop, heappush, heappushpop

import numpy as np

from .graph import Graph, Log, Node

# A heap entry is one integer, which compares faster than a tuple: rank, estimate, age.
_AGE_BITS, _ESTIMATE_BITS = 26, 13  # enough for 4001x4001
_RANK_SHIFT = _AGE_BITS + _ESTIMATE_BITS
_AGE = (1 << _AGE_BITS) - 1


def a_star_tuned(maze: Graph, log: Log) -> list[Node]:
    # A wall's cost is one that no path beats, and so is an expanded cell's: one test serves all.
    walls = np.frombuffer(maze.marks(), bool)
    cost = array("i", np.where(walls, np.int32(0), np.int32(maze.size)).tobytes())
    estimate, ways, goal = maze.estimates(), maze.ways, maze.goal
    came_from, entries, note, expand = log.came_from, log.entries, log.entries.append, log.step
    cost[maze.start] = age = step = 0
    log.reach(maze.start, rank=estimate[maze.start])
    heap: list[int] = []
    newest = estimate[maze.start] << _RANK_SHIFT  # kept out of the heap: it is often the next
    while newest >= 0 or heap:
        key = heappushpop(heap, newest) if newest >= 0 else heappop(heap)
        newest, cell = -1, entries[3 * (key & _AGE)]
        steps = cost[cell] + 1
        if (key >> _RANK_SHIFT) - estimate[cell] >= steps:
            continue  # a cheaper way to it was found after this entry was made
        expand(cell)
        step += 1
        if cell == goal:
            return log.path_to(cell)
        for way in ways:
            if steps < cost[near := cell + way]:
                cost[near], came_from[near], ahead = steps, cell, estimate[near]
                note(near)
                note(step)
                note(steps + ahead)
                if newest >= 0:
                    heappush(heap, newest)
                age += 1
                newest = ((steps + ahead << _ESTIMATE_BITS) + ahead << _AGE_BITS) + age
    return []

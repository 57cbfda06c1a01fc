"""Searches to watch side by side, on boards of up to nine cells, as the textbook gives them."""

import heapq
from collections import deque
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from itertools import count
from operator import getitem

from ..core.i18n import Message
from .board import BLANK, Board, Tile
from .table import DistanceTable

CAP = 200_000  # boards expanded; a 3x3 board can reach 181,440
TURN = 2_500  # boards that one rival expands before the next has its turn

# Bare tiles, row by row: several times as quick to make and to compare as a Board.
State = tuple[Tile, ...]
# A search yields for each board that it expands, and returns the moves that it found, if any.
Search = Generator[None, None, int | None]


def layers_by_blank(rows: int, cols: int) -> Iterator[tuple[int, list[int]]]:
    """For each cell, how many boards lie 0, 1, 2... moves from a board with the blank there.

    The other tiles do not matter: with new numbers on them, the search is the same search.
    """
    ordered = Board.ordered(rows, cols)
    for cell, tile in enumerate(ordered.tiles):
        yield cell, DistanceTable(ordered.swap(tile, BLANK)).layer_sizes


def tree(board: Board, depth: int) -> list[list[tuple[Board, int]]]:
    """Breadth-first layers 0 to `depth`: each board, and its parent's index a layer before."""
    layers, seen = [[(board, -1)]], {board}
    while len(layers) <= depth:
        layer = []
        for index, (parent, _) in enumerate(layers[-1]):
            for child in map(parent.slide, parent.movable()):
                if child not in seen:
                    seen.add(child)
                    layer.append((child, index))
        if not layer:
            break
        layers.append(layer)
    return layers


class Problem:
    """Where a search starts and ends, how it moves, and two guesses at the moves still needed."""

    def __init__(self, board: Board, goal: Board) -> None:
        self.start, self.goal = board.tiles, goal.tiles
        places = [divmod(cell, board.cols) for cell in range(board.cells)]
        apart = [[abs(r - row) + abs(c - col) for r, c in places] for row, col in places]
        self._beside = [[cell for cell, steps in enumerate(row) if steps == 1] for row in apart]
        # For each cell and each tile, how far the tile would be from home.
        self._steps = [
            {tile: 0 if tile == BLANK else row[home] for home, tile in enumerate(goal.tiles)}
            for row in apart
        ]
        self._astray = [{tile: min(n, 1) for tile, n in steps.items()} for steps in self._steps]

    def neighbours(self, state: State) -> Iterator[State]:
        blank = state.index(BLANK)
        for cell in self._beside[blank]:
            tiles = list(state)
            tiles[blank], tiles[cell] = tiles[cell], BLANK
            yield tuple(tiles)

    def misplaced(self, state: State) -> int:
        return sum(map(getitem, self._astray, state))

    def manhattan(self, state: State) -> int:
        return sum(map(getitem, self._steps, state))


def breadth_first(problem: Problem) -> Search:
    """Nearest first. Always the fewest moves, but it remembers every board."""
    frontier, seen = deque([(problem.start, 0)]), {problem.start}
    while frontier:
        state, moves = frontier.popleft()
        if state == problem.goal:
            return moves
        yield
        for neighbour in problem.neighbours(state):
            if neighbour not in seen:
                seen.add(neighbour)
                frontier.append((neighbour, moves + 1))
    return None


def iterative_deepening(problem: Problem) -> Search:
    """Depth-first to a limit of 0, 1, 2... The fewest moves, remembering only one path."""
    for limit in count():
        stack, path, cut_off = [(problem.start, 0)], list[State](), False
        while stack:
            state, moves = stack.pop()
            if state == problem.goal:
                return moves
            if moves == limit:
                cut_off = True
                continue
            yield
            path[moves:] = [state]
            stack += [(new, moves + 1) for new in problem.neighbours(state) if new not in path]
        if not cut_off:
            break
    return None


def best_first(problem: Problem, cost: Callable[[State, int], int]) -> Search:
    """The board of lowest cost first; among equals, the one with more moves behind it."""
    frontier = [(cost(problem.start, 0), 0, problem.start, 0)]
    expanded = set()
    while frontier:
        _, _, state, moves = heapq.heappop(frontier)
        if state == problem.goal:
            return moves
        if state in expanded:
            continue
        yield
        expanded.add(state)
        for new in problem.neighbours(state):
            if new not in expanded:
                heapq.heappush(frontier, (cost(new, moves + 1), -moves, new, moves + 1))
    return None


def greedy(problem: Problem) -> Search:
    """Whatever looks nearest the goal. Quick, and seldom the fewest moves."""
    return best_first(problem, lambda state, moves: problem.manhattan(state))


def astar_misplaced(problem: Problem) -> Search:
    """Moves made plus a guess that is never too high, so the fewest moves."""
    return best_first(problem, lambda state, moves: moves + problem.misplaced(state))


def astar_manhattan(problem: Problem) -> Search:
    """The same with a closer guess, which leaves far fewer boards worth a look."""
    return best_first(problem, lambda state, moves: moves + problem.manhattan(state))


@dataclass(frozen=True)
class Rival:
    title: Message
    search: Callable[[Problem], Search]


RIVALS = {
    "bfs": Rival(Message("Breadth-first"), breadth_first),
    "iddfs": Rival(Message("Iterative deepening"), iterative_deepening),
    "greedy": Rival(Message("Greedy"), greedy),
    "astar-misplaced": Rival(Message("A*, misplaced tiles"), astar_misplaced),
    "astar-manhattan": Rival(Message("A*, Manhattan distance"), astar_manhattan),
}


@dataclass(frozen=True)
class Outcome:
    key: str  # in RIVALS
    expanded: int
    length: int | None  # None while running, at the cap, or when there is no solution
    done: bool
    capped: bool


def compare(board: Board, goal: Board) -> Iterator[Outcome]:
    """The rivals take turns on one board. Each gives running counts, then one final outcome."""
    problem = Problem(board, goal)
    waiting = deque(_outcomes(key, rival.search(problem)) for key, rival in RIVALS.items())
    while waiting:
        rival = waiting.popleft()
        yield (outcome := next(rival))
        if not outcome.done:
            waiting.append(rival)


def _outcomes(key: str, search: Search) -> Iterator[Outcome]:
    for expanded in range(CAP + 1):
        try:
            next(search)
        except StopIteration as end:
            yield Outcome(key, expanded, end.value, done=True, capped=False)
            return
        if expanded % TURN == 0 and 0 < expanded < CAP:
            yield Outcome(key, expanded, None, done=False, capped=False)
    yield Outcome(key, CAP, None, done=True, capped=True)

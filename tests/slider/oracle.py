"""The puzzle written again from its rules, on bare tuples, to give the tests their answers."""

from functools import cache

from benchmarks.replay import replay
from game.slider.board import Board


def neighbours(cols, tiles):
    blank = tiles.index(0)
    for cell in (blank - cols, blank + cols, blank - 1, blank + 1):
        if 0 <= cell < len(tiles) and (
            cell // cols == blank // cols or cell % cols == blank % cols
        ):
            moved = list(tiles)
            moved[blank], moved[cell] = moved[cell], 0
            yield tuple(moved)


@cache
def distances(goal, depth=None):
    """The tiles of every board within `depth` moves of the goal, and its distance."""
    found, layer, moves = {}, {goal.tiles}, 0
    while layer and (depth is None or moves <= depth):
        found.update(dict.fromkeys(layer, moves))
        layer = {new for old in layer for new in neighbours(goal.cols, old) if new not in found}
        moves += 1
    return found


def shuffled(rows, cols, rng):
    return Board(rows, cols, tuple(rng.sample(range(rows * cols), rows * cols)))


def walk(goal, moves, rng):
    """The board after that many random moves, none of which undoes the last."""
    before, tiles = None, goal.tiles
    for _ in range(moves):
        before, tiles = tiles, rng.choice([t for t in neighbours(goal.cols, tiles) if t != before])
    return Board(goal.rows, goal.cols, tiles)


def check(board, goal, tiles):
    replay(board.cols, board.tiles, goal.tiles, tiles)


def finish(work):
    """What a generator returns."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value

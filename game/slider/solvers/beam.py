"""Beam search: breadth-first search that keeps only the most promising boards of each layer."""

import math

import numpy as np

from .costs import INDEX, Aim, Costs, costs_of
from .puzzle import Ints, Puzzle, Tiles, Work, steps_of

WIDEST = 100_000  # its children fit in the index, and its history in memory


def beam(puzzle: Puzzle, aim: Aim, width: int) -> Work[tuple[Tiles, bool]]:
    """Tiles to slide, and whether they meet the aim. If not, they lead to the best board seen."""
    layer = _Layer(puzzle, aim, width)
    history: list[tuple[Ints, Ints]] = []
    best_score, best_depth = layer.score[0], 0
    parent, step = layer.steps.first(puzzle.blank)
    while not (arrived := not layer.away.all()) and len(history) - best_depth < aim.patience:
        parent, step = layer.advance(parent, step)
        history.append((parent.astype(np.int32), step.astype(np.int16)))
        if layer.score[0] < best_score:
            best_score, best_depth = layer.score[0], len(history)
        parent, step = layer.steps.following(step)
        yield None

    at, route = (int(layer.away.argmin()) if arrived else 0), []
    for parent, step in reversed(history if arrived else history[:best_depth]):
        route.append(int(layer.steps.target[step[at]]))
        at = int(parent[at])
    return puzzle.tiles_along(reversed(route)), arrived


class _Layer:
    """The boards at one depth, best first, with what `Costs` sums for each."""

    def __init__(self, puzzle: Puzzle, aim: Aim, width: int) -> None:
        frame, homes = puzzle.frame, np.array(puzzle.homes)
        self.width, self.cells = width, frame.cells
        self.alike = None if aim.alike is None else math.ceil(aim.alike * width)
        self.steps = steps_of(frame.rows, frame.cols)
        self.costs: Costs = costs_of(frame, aim)

        self.boards = homes.astype(np.uint8)[None]
        self.codes = self.costs.line_codes(homes)[None]
        self.score = self.costs.score.total(homes) + self.costs.conflicts(self.codes[0]).sum()
        self.away = self.costs.away.total(homes)
        self.kind = self.costs.kind.total(homes)

    def advance(self, parent: Ints, step: Ints) -> tuple[Ints, Ints]:
        """Become the next layer, from the best of these steps, and say which those were."""
        costs, steps, lines = self.costs, self.steps, self.codes.shape[1]

        # Every child is scored from its parent's score; only those that are kept get built.
        tile = self.boards.take(parent * self.cells + steps.target.take(step))
        move = step * self.cells + tile
        score = self.score.take(parent) + costs.score.change.take(move)
        if costs.penalty:
            code = self.codes.take(parent * lines + costs.crossed.take(move))
            score += costs.conflicts(code + costs.crossed_change.take(move)) - costs.conflicts(code)

        kept = _first_of_each(score, 1)
        if self.alike is not None:
            kind = self.kind.take(parent) + costs.kind.change.take(move)
            kept = kept.take(np.sort(_first_of_each(kind.take(kept), self.alike)))
            self.kind = kind.take(kept[: self.width])
        kept = kept[: self.width]

        parent, step, move, each = (
            parent.take(kept),
            step.take(kept),
            move.take(kept),
            np.arange(len(kept)),
        )
        self.score = score.take(kept)
        self.away = self.away.take(parent) + costs.away.change.take(move)
        # The cell that the tile leaves keeps a stale number, which nothing reads.
        self.boards = self.boards.take(parent, axis=0)
        self.boards.ravel()[each * self.cells + steps.origin.take(step)] = tile.take(kept)
        if costs.penalty:
            self.codes = self.codes.take(parent, axis=0)
            codes, start = self.codes.ravel(), each * lines
            codes[start + costs.crossed.take(move)] += costs.crossed_change.take(move)
            codes[start + costs.followed.take(move)] += costs.followed_change.take(move)
        return parent, step


def _first_of_each(keys: Ints, most: int) -> Ints:
    """The indices of the first few keys of each value, lowest value first."""
    ranked = keys | np.arange(len(keys))
    ranked.sort()
    early = np.ones(len(keys), bool)
    np.greater(ranked[most:] ^ ranked[:-most], INDEX, out=early[most:])
    return ranked[early] & INDEX

"""Beam search: breadth-first search that keeps only the most promising boards of each layer."""

import math
import random
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from .puzzle import Frame, Ints, Puzzle, Tiles, Work, steps_of

# A board's score and its index share one integer, so that one plain sort ranks a layer.
INDEX_BITS = 20
INDEX = (1 << INDEX_BITS) - 1
WIDEST = 100_000  # its children fit in the index, and its history in memory
UNIT = 1 << 27
# Each tile's cost on each cell has a little noise of its own. Different boards then all but never
# tie, so an equal score gives away a duplicate, and no second key is needed.
NOISE = UNIT >> 5

LONGEST_LINE = 6  # conflicts are read from a table of (n + 1) ** n lines


@dataclass(frozen=True)
class Aim:
    """Which tiles a search must bring home, and how it scores a board on the way."""

    top_row_only: bool
    power: float  # above 1, far tiles come first, and no straggler is left to fetch at the end
    straight: float  # from 0 for Manhattan distance to 1 for the straight line
    conflict: float  # the cost of one linear conflict
    others: float = 0.0  # the weight of the tiles that need not come home yet
    # The share of the beam that boards of one kind may take: those with the blank, and the top
    # row's tiles if they are the aim, on the same cells. Variety gets a beam out of a rut.
    alike: float | None = None
    patience: int = 40  # layers without a better score before the search gives up


def beam(puzzle: Puzzle, aim: Aim, width: int) -> Work[tuple[Tiles, bool]]:
    """Tiles to slide, and whether they meet the aim. If not, they lead to the best board seen."""
    frame, homes = puzzle.frame, np.array(puzzle.homes)
    steps, costs, conflict = (
        steps_of(frame.rows, frame.cols),
        _costs(frame, aim),
        _conflict(frame, aim),
    )
    cells, lines = frame.cells, frame.rows + frame.cols

    boards = homes.astype(np.uint8)[None]
    codes = costs.line_codes(homes)[None]
    score = np.array([costs.cost[homes, np.arange(cells)].sum() + conflict[codes].sum()])
    away = np.array([costs.away[homes, np.arange(cells)].sum()])
    kind = np.array([costs.kind[homes, np.arange(cells)].sum()])
    parent, step = steps.first(puzzle.blank)
    board_start, codes_start = np.arange(width) * cells, np.arange(width) * lines
    indices = np.arange(4 * width)

    history: list[tuple[Ints, Ints]] = []
    best_score, best_depth = score[0], 0
    while away.all() and len(history) - best_depth < aim.patience:
        # Score every child from its parent's score, before any is built.
        tile = boards.take(board_start.take(parent) + steps.target.take(step))
        move = step * cells + tile
        line = codes_start.take(parent) + costs.crossed.take(move)
        old = codes.take(line)
        new = old + costs.crossed_change.take(move)
        score = score.take(parent) + costs.change.take(move)
        score += conflict.take(new) - conflict.take(old)

        ranked = score | indices[: len(score)]
        ranked.sort()
        distinct = np.ones(len(ranked), bool)
        np.greater(ranked[1:] ^ ranked[:-1], INDEX, out=distinct[1:])
        kept = ranked[distinct] & INDEX
        if aim.alike:
            kind = kind.take(parent) + costs.kind_change.take(move)
            kept = kept.take(_varied(kind.take(kept), math.ceil(aim.alike * width))[:width])
            kind = kind.take(kept)
        kept = kept[:width]

        parent, step, move = parent.take(kept), step.take(kept), move.take(kept)
        score, away = score.take(kept), away.take(parent) + costs.away_change.take(move)
        # The cell that the tile leaves keeps a stale number, which nothing reads.
        boards, codes = boards.take(parent, axis=0), codes.take(parent, axis=0)
        boards.ravel()[board_start[: len(kept)] + steps.origin.take(step)] = tile.take(kept)
        flat, start = codes.ravel(), codes_start[: len(kept)]
        flat[start + costs.crossed.take(move)] = new.take(kept)
        flat[start + costs.followed.take(move)] += costs.followed_change.take(move)

        history.append((parent.astype(np.int32), step.astype(np.int16)))
        if score[0] < best_score:
            best_score, best_depth = score[0], len(history)
        parent, step = steps.following(step)
        yield None

    arrived = not away.all()
    at, route = (int(away.argmin()) if arrived else 0), []
    for parent, step in reversed(history if arrived else history[:best_depth]):
        route.append(int(steps.target[step[at]]))
        at = int(parent[at])
    return puzzle.tiles_along(reversed(route)), arrived


def _varied(kinds: Ints, most: int) -> Ints:
    """The indices, in order, of the first few of each kind."""
    grouped = kinds | np.arange(len(kinds))
    grouped.sort()
    early = np.ones(len(kinds), bool)
    np.greater(grouped[most:] ^ grouped[:-most], INDEX, out=early[most:])
    return np.sort(grouped[early] & INDEX)


class _Costs:
    """What each tile costs on each cell, and what each move (`step * cells + tile`) changes."""

    def __init__(self, frame: Frame, aim: Aim) -> None:
        self.frame = frame
        steps, cell = steps_of(frame.rows, frame.cols), np.arange(frame.cells)
        row, col = np.divmod(cell, frame.cols)
        down, across = abs(row[:, None] - row), abs(col[:, None] - col)
        is_tile = (cell != frame.blank)[:, None]
        wanted = is_tile & ((row == 0) | (not aim.top_row_only))[:, None]

        distance = aim.straight * np.hypot(down, across) + (1 - aim.straight) * (down + across)
        weight = np.where(wanted, 1, aim.others) * is_tile
        noise = np.frombuffer(random.Random(0).randbytes(4 * weight.size * frame.cells), "<u4")
        noise = noise.reshape(distance.shape) % NOISE * ((weight > 0) | ~is_tile)
        # Rounded first, so that no platform's last bit of a power changes a plan.
        cost = np.rint(weight * distance**aim.power * 1024).astype(np.int64) * (UNIT // 1024)
        self.cost: Ints = (cost + noise) << INDEX_BITS
        self.kind: Ints = (
            noise.astype(np.int64) * ((wanted & aim.top_row_only) | ~is_tile)
        ) << INDEX_BITS
        self.away: Ints = wanted * (down + across)

        # A line's code has a digit a cell: 0, or 1 + the place of a tile that belongs in the line.
        base = _longest(frame) + 1
        self.in_row = _digits(wanted & (down == 0), col, base)
        self.in_col = _digits(wanted & (across == 0), row, base)

        def change(table: Ints) -> Ints:
            return np.ascontiguousarray((table[:, steps.origin] - table[:, steps.target]).T)

        # The blank goes the other way.
        self.change = change(self.cost) - change(self.cost)[:, [frame.blank]]
        self.kind_change = change(self.kind) - change(self.kind)[:, [frame.blank]]
        self.away_change = change(self.away)
        # Only the line that a tile crosses can gain or lose a conflict, not the one it follows.
        vertical, rows, cols = steps.vertical[:, None], change(self.in_row), change(self.in_col)
        self.crossed = np.where(vertical, row, frame.rows + col)
        self.followed = np.where(vertical, frame.rows + col, row)
        self.crossed_change = np.where(vertical, rows, cols).astype(np.int32)
        self.followed_change = np.where(vertical, cols, rows).astype(np.int32)

    def line_codes(self, homes: Ints) -> Ints:
        """The code of each row, then of each column."""
        cell, shape = np.arange(self.frame.cells), (self.frame.rows, self.frame.cols)
        rows = self.in_row[homes, cell].reshape(shape).sum(axis=1)
        cols = self.in_col[homes, cell].reshape(shape).sum(axis=0)
        return np.concatenate([rows, cols]).astype(np.int32)


_costs = lru_cache(maxsize=32)(_Costs)


def _longest(frame: Frame) -> int:
    return max((side for side in (frame.rows, frame.cols) if side <= LONGEST_LINE), default=1)


def _digits(counts: Ints, place: Ints, base: int) -> Ints:
    """What each tile on each cell adds to its line's code; nothing, if the line is too long."""
    if place.max() >= LONGEST_LINE:
        return np.zeros(counts.shape, np.int64)
    digits: Ints = counts * (place[:, None] + 1) * base**place
    return digits


def _conflict(frame: Frame, aim: Aim) -> Ints:
    return conflict_table(_longest(frame)) * (round(aim.conflict * UNIT) << INDEX_BITS)


@cache
def conflict_table(length: int) -> Ints:
    """`plan.conflicts` for every code of a line of this length."""
    digits = np.indices((length + 1,) * length, np.int8).reshape(length, -1)[::-1]
    in_order = np.zeros_like(digits)  # the longest increasing subsequence that ends on each cell
    for cell, digit in enumerate(digits):
        before = (in_order[:cell] * (digits[:cell] < digit)).max(axis=0, initial=0)
        in_order[cell] = (before + 1) * (digit > 0)
    table: Ints = (digits > 0).sum(axis=0) - in_order.max(axis=0)
    return table

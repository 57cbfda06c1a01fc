"""IDA* on thousands of boards at a time, with pattern databases. See `deepening` for the idea.

The search is depth-first over batches, so its memory is bounded by the depth, not by the work.
"""

from dataclasses import dataclass

import numpy as np

from .cache import Table
from .estimate import View
from .puzzle import Ints, Puzzle, Tiles, Work, steps_of

MOST_CELLS = 16  # four bits a cell, in 64 bits
BATCH = 4096
SCATTER = 0x2545F4914F6CDD1D  # an odd multiplier that mixes every bit into the high ones
WORTH_SORTING = 2048  # among fewer boards, duplicates cost less than finding them


@dataclass(slots=True)
class _Batch:
    """Boards at one depth, each packed three ways."""

    boards: Ints  # the tile on each cell, with 0 under the blank
    first: Ints  # as each view sees it
    second: Ints
    step: Ints  # the step that led to each, and from which board of the batch before
    parent: Ints
    expanded: int = 0


def within(puzzle: Puzzle, views: tuple[View, View], bound: int) -> Work[Tiles | None]:
    """A solution of `bound` moves or None, given that none is shorter. None is then a proof."""
    if puzzle.board == puzzle.goal:
        return ()
    steps, homes = steps_of(puzzle.frame.rows, puzzle.frame.cols), puzzle.homes
    first_view, second_view = views
    source = 4 * steps.target
    tiles = np.arange(16)
    change = ((tiles << 4 * steps.origin[:, None]) - (tiles << source[:, None])).ravel()

    packed = sum(home << 4 * cell for cell, home in enumerate(homes) if cell != puzzle.blank)
    none = np.zeros(1, np.int64)
    root = np.array([packed], np.uint64).view(np.int64)
    stack = [_Batch(root, first_view.pack(homes), second_view.pack(homes), none, none)]

    while stack:
        batch, moves_left = stack[-1], bound - len(stack)
        if batch.expanded >= len(batch.boards):
            stack.pop()
            continue
        if moves_left < 0:
            # With no moves left, only the goal has a low enough estimate to be here.
            return puzzle.tiles_along(steps.target[_trace(stack)].tolist()) if bound > 0 else None
        if len(stack) == 1:
            parent, step = steps.first(puzzle.blank)
        else:
            parent, step = steps.following(batch.step[batch.expanded : batch.expanded + BATCH])
            parent += batch.expanded
        batch.expanded += BATCH

        move = step << 4 | batch.boards.take(parent) >> source.take(step) & 15
        first = batch.first.take(parent) + first_view.change.take(move)
        kept = (first_view.estimate(first) <= moves_left).nonzero()[0]
        parent, move, first = parent.take(kept), move.take(kept), first.take(kept)

        second = batch.second.take(parent) + second_view.change.take(move)
        estimate = second_view.estimate(second)
        kept = (estimate <= moves_left).nonzero()[0]
        if len(kept) >= WORTH_SORTING:
            kept = kept.take(_distinct(first.take(kept), estimate.take(kept)))
        parent, move = parent.take(kept), move.take(kept)

        boards = batch.boards.take(parent) + change.take(move)
        stack.append(_Batch(boards, first.take(kept), second.take(kept), move >> 4, parent))
        yield None
    return None


def _distinct(keys: Ints, estimates: Table) -> Ints:
    """The indices of the keys, lowest estimate first, with all but the odd duplicate left out.

    A plain sort of estimate, hash and index in one is faster than an argsort, and breaks
    ties the same way on every machine. The keys themselves decide what is a duplicate.
    """
    index_mask = 4 * BATCH - 1
    hashes = keys * SCATTER >> 9 & (1 << 55) - 1 - index_mask
    order = estimates.astype(np.int64) << 55 | hashes | np.arange(len(keys))
    order.sort()
    order &= index_mask
    keys = keys.take(order)
    new = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=new[1:])
    return order[new]


def _trace(stack: list[_Batch]) -> list[int]:
    """The steps that led to the first board of the last batch."""
    at, taken = 0, []
    for batch in reversed(stack[1:]):
        taken.append(int(batch.step[at]))
        at = int(batch.parent[at])
    return taken[::-1]

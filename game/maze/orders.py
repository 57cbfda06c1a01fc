"""All 24 direction orders on one maze."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..core.i18n import Message
from ..core.progress import Progress
from .grid import ORDERS, Maze
from .layers import Codes
from .trace import Method, Trace, run

THUMBNAIL_SIDE, TRACED_SIDE = 160, 64  # cells


@dataclass(frozen=True)
class OrderResult:
    order: str
    steps: int | None
    dead_ends: int
    thumbnail: Codes
    trace: Trace | None  # of a small maze, whose path can be drawn as a line


def try_orders(maze: Maze) -> Iterator[Progress | OrderResult]:
    level = ((max(maze.rows, maze.cols) - 1) // THUMBNAIL_SIDE).bit_length()
    small = max(maze.rows, maze.cols) <= TRACED_SIDE
    for done, order in enumerate(ORDERS):
        yield Progress(Message("Trying all 24 orders"), done / len(ORDERS))
        trace = run(maze, Method(order=order))
        thumbnail = trace.codes(trace.length, level=level)
        yield OrderResult(order, trace.steps, trace.dead_ends, thumbnail, trace if small else None)


def best_steps(results: list[OrderResult]) -> int | None:
    return min((result.steps for result in results if result.steps is not None), default=None)


def verdict(results: list[OrderResult], shortest: int | None) -> Message:
    best = best_steps(results)
    if best is None:
        return Message("No order finds a path, because there is none.")
    if best != shortest:
        return Message(
            "No order is shortest: the best takes {best} steps, the shortest path {shortest}.",
            best=best,
            shortest=shortest,
        )
    return Message(
        "The shortest path has {shortest} step{shortest:s}, found by {count} of the 24 orders.",
        shortest=shortest,
        count=sum(result.steps == best for result in results),
    )

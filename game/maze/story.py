"""What happened in one step of a trace, in enough detail to animate and to explain."""

from dataclasses import dataclass
from enum import Enum, auto

from .grid import WAYS, Cell, beside
from .trace import Trace


class Obstacle(Enum):
    WALL = auto()
    EDGE = auto()
    PATH = auto()
    DEAD_END = auto()


@dataclass(frozen=True)
class Move:
    """One move of the ball, with the ways that it tried first."""

    source: Cell
    target: Cell | None  # None when it backs out of the start
    refused: tuple[tuple[str, Obstacle], ...]
    way: str | None  # None for a retreat


def way_between(source: Cell, target: Cell) -> str | None:
    return next((way for way in WAYS if beside(source, way) == target), None)


def obstacle(trace: Trace, cell: Cell, step: int) -> Obstacle | None:
    """Why the ball cannot enter the cell, as things stand at this step."""
    if not trace.maze.contains(cell):
        return Obstacle.EDGE
    if trace.maze.walls[cell]:
        return Obstacle.WALL
    if trace.layer().left[cell] <= step:
        return Obstacle.DEAD_END
    return Obstacle.PATH if trace.layer().entered[cell] <= step else None


def move(trace: Trace, step: int) -> Move:
    """The move that leads to `step`, which is 1 or more."""
    source = trace.at(step - 1)
    assert source is not None  # backing out of the start is always the last step
    untried = trace.method.order
    earlier = trace.at(step - 2) if step >= 2 else None
    if earlier and trace.came_from(earlier) == source:  # back from a call: the loop carries on
        untried = untried.partition(way_between(source, earlier) or "")[2]
    refused: list[tuple[str, Obstacle]] = []
    for way in untried:
        if (blocked := obstacle(trace, beside(source, way), step - 1)) is None:
            return Move(source, trace.at(step), tuple(refused), way)
        refused.append((way, blocked))
    return Move(source, trace.at(step), tuple(refused), None)


def added(trace: Trace, step: int) -> list[Cell]:
    """The cells that first joined the frontier in this step."""
    cell = trace.at(step)
    around = [beside(cell, way) for way in trace.method.order] if cell else []
    entered = trace.layer().entered
    return [near for near in around if trace.maze.contains(near) and entered[near] == step]

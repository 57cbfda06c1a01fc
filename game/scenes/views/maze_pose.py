"""Where the ball is between two steps: a pure function of the trace and the position in it."""

import math
from dataclasses import dataclass

from ...maze.grid import WAYS, Cell
from ...maze.story import Obstacle, move, way_between
from ...maze.trace import Trace
from ...ui.motion import ease

BUMP_SHARE, MOST_BUMPING = 0.26, 0.66  # of a step: for one bump, and for all of them
BUMP_REACH = 0.2  # cells
FASTEST_BUMPS = 8  # steps a second: any faster, and a bump would be only a flicker
FASTEST_ROLL = 64


@dataclass(frozen=True)
class Pose:
    step: int  # whose marks are shown
    place: tuple[float, float] | None = None
    anchor: Cell | None = None  # a line runs from here to the ball
    leaving: Cell | None = None  # while it rolls
    retreat: str | None = None  # the way in which it is backing out
    bump: tuple[str, Obstacle] | None = None
    force: float = 0.0  # of the bump, from 0 to 1
    gave_up: bool = False


def _retreat_at(trace: Trace, step: int) -> str | None:
    if step == 0 or trace.depth[step] > trace.depth[step - 1]:
        return None
    source, target = trace.at(step - 1), trace.at(step)
    return way_between(source, target) if source and target else None


def pose(trace: Trace, position: float, speed: float, calm: bool = False) -> Pose:
    step, share = int(position), position % 1
    if not trace.has_ball:
        return Pose(step, trace.at(step) if step else None)
    retreat = _retreat_at(trace, step)
    if share == 0 or speed > FASTEST_ROLL:
        cell = trace.at(step)
        return Pose(step, cell or trace.maze.start, retreat=retreat, gave_up=cell is None)
    ahead = move(trace, step + 1)
    (row, col), bumps = ahead.source, ahead.refused if speed <= FASTEST_BUMPS else ()
    bumping = min(BUMP_SHARE * len(bumps), MOST_BUMPING)
    if share < bumping:
        number, within = divmod(share / bumping * len(bumps), 1)
        bump, force = bumps[int(number)], math.sin(math.pi * within)
        down, across = WAYS[bump[0]]
        reach = 0 if calm else BUMP_REACH * force
        place = (row + down * reach, col + across * reach)
        return Pose(step, place, retreat=retreat, bump=bump, force=force)
    if ahead.target is None:
        return Pose(step, ahead.source, retreat=retreat)
    rolled = (share - bumping) / (1 - bumping)
    rolled = ease(rolled) if speed <= FASTEST_BUMPS else rolled
    place = (row + (ahead.target[0] - row) * rolled, col + (ahead.target[1] - col) * rolled)
    if ahead.way:
        return Pose(step, place, ahead.source, ahead.source)
    return Pose(step + 1, place, ahead.target, ahead.source, _retreat_at(trace, step + 1))

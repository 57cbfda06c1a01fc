"""What every cell shows at any step, at full size or shrunk to fit the screen."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .grid import DEAD_END, OPEN, PATH, WALL, Walls

Codes = NDArray[np.uint8]
Steps = NDArray[np.int32]
Window = tuple[slice, slice]

NEVER = np.iinfo(np.int32).max
WHOLE: Window = (slice(None), slice(None))

# After the classic four marks: those of searches with a frontier, and a block of mixed cells.
FRONTIER, VISITED, GOAL_FRONTIER, GOAL_VISITED, MIXED = range(4, 9)


@dataclass(frozen=True)
class Layer:
    """Each cell knows when it is entered and when it is left.

    So a step's picture is a comparison with two arrays. Nothing is replayed: a seek costs
    nothing, and a step cannot look different for the way in which it was reached.
    """

    ground: Codes  # before it is entered
    entered: Steps
    waiting: Codes  # from then on
    left: Steps
    finished: Codes  # from then on
    on_path: NDArray[np.bool_]  # at the last step

    def codes(self, step: int, at_end: bool, window: Window = WHOLE) -> Codes:
        ground, waiting = self.ground[window], self.waiting[window]
        # Sums of bytes, which wrap round, run several times as fast as `np.where`.
        codes: Codes = ground + (self.entered[window] <= step) * (waiting - ground)
        codes += (self.left[window] <= step) * (self.finished[window] - waiting)
        if at_end:
            codes += self.on_path[window] * (PATH - codes)
        return codes

    def halved(self) -> "Layer":
        """A cell for each block of four: its cell on the path, or else the last to be left."""
        importance = np.where(self.entered == NEVER, -1, np.minimum(self.left, NEVER - 1))
        importance[self.on_path] = NEVER
        winner = np.argmax(_quarters(importance), axis=0)[None]

        def pick(values: NDArray[Any]) -> NDArray[Any]:
            return np.asarray(np.take_along_axis(_quarters(values), winner, axis=0)[0])

        rest: tuple[NDArray[Any], ...] = (
            self.entered,
            self.waiting,
            self.left,
            self.finished,
            self.on_path,
        )
        return Layer(halved_ground(self.ground), *map(pick, rest))


def _quarters(values: NDArray[Any]) -> NDArray[Any]:
    even = np.pad(values, [(0, side % 2) for side in values.shape], mode="edge")
    return np.stack([even[::2, ::2], even[::2, 1::2], even[1::2, ::2], even[1::2, 1::2]])


def halved_ground(ground: Codes) -> Codes:
    quarters = _quarters(ground)
    walls = (quarters == WALL).sum(axis=0, dtype=np.uint8)
    mixed = (quarters == MIXED).sum(axis=0, dtype=np.uint8)
    by_half_walls = np.array([OPEN] * 3 + [MIXED] * 3 + [WALL] * 3, np.uint8)
    return np.asarray(by_half_walls[2 * walls + mixed])


def ground_of(walls: Walls) -> Codes:
    return walls.astype(np.uint8)


def classic_marks(codes: Codes) -> Codes:
    """0 open, 1 wall, 2 path, 3 visited and not on the path."""
    as_classic = [OPEN, WALL, PATH, DEAD_END, OPEN, DEAD_END, OPEN, DEAD_END, OPEN]
    return np.array(as_classic, np.uint8)[codes]

"""The true shortest path, to hold every search against."""

import numpy as np
from numpy.typing import NDArray

from .trace import Method, Trace

PROOF = Method("bfs")


class Shortest:
    """The little that is kept of a breadth-first search."""

    def __init__(self, proof: Trace) -> None:
        self.steps = proof.steps
        self.links = proof.path_links
        self._path = proof.path
        self._blocks: dict[int, NDArray[np.bool_]] = {}

    def blocks(self, level: int) -> NDArray[np.bool_]:
        """Where it runs in the maze shrunk `level` times by half."""
        if level not in self._blocks:
            self._blocks[level] = np.zeros([-(-side >> level) for side in self.links.shape], bool)
            self._blocks[level][tuple(self._path.T >> level)] = True
        return self._blocks[level]

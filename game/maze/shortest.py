"""The true shortest path, to hold every search against."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .layers import Codes
from .trace import Method, Trace

PROOF = Method("bfs")


@dataclass(frozen=True)
class Shortest:
    """The little that is kept of a breadth-first search."""

    steps: int | None
    path: NDArray[np.int32]
    links: Codes

    @classmethod
    def of(cls, proof: Trace) -> "Shortest":
        return cls(proof.steps, proof.path, proof.path_links)

"""Linear conflicts for many rows and columns at once.

A line is known by a code with one digit for each cell: 0 for a tile that belongs in another line,
else 1 + its place in this one. The base is one more than the length of the longest line.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial

import numpy as np

from ..plan import conflicts
from .puzzle import Ints

LONGEST_TABLE = 6  # a table holds (n + 1) ** n codes


def counter(length: int) -> Callable[[Ints], Ints]:
    """A function that gives `plan.conflicts` for an array of codes."""
    return _table(length).take if length <= LONGEST_TABLE else partial(_one_by_one, length + 1)


@cache
def _table(length: int) -> Ints:
    digits = np.indices((length + 1,) * length, np.int8).reshape(length, -1)[::-1]
    in_order = np.zeros_like(digits)  # the longest increasing subsequence that ends on each cell
    for cell, digit in enumerate(digits):
        before = (in_order[:cell] * (digits[:cell] < digit)).max(axis=0, initial=0)
        in_order[cell] = (before + 1) * (digit > 0)
    table: Ints = (digits > 0).sum(axis=0, dtype=np.int64) - in_order.max(axis=0)
    return table


def _one_by_one(base: int, codes: Ints) -> Ints:
    """The boards of one search are much alike, so they have few different lines between them."""
    different, which = np.unique(codes, return_inverse=True)
    return np.array([_decode(base, code) for code in different.tolist()], np.int64).take(which)


@lru_cache(maxsize=1 << 17)
def _decode(base: int, code: int) -> int:
    places = []
    while code:
        code, digit = divmod(code, base)
        if digit:
            places.append(digit)
    return conflicts(places)

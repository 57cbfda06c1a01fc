"""The ladder of levels, its stars, and the best results for each size and difficulty."""

from dataclasses import dataclass
from random import Random
from typing import Any

from ..core.store import Store
from .board import Board, Tile
from .scramble import straight_away

MOST_STARS = 3


@dataclass(frozen=True)
class Level:
    rows: int
    cols: int
    par: int  # the fewest moves possible

    def scramble(self) -> list[Tile]:
        return straight_away(Board.ordered(self.rows, self.cols), self.par, Random(self.par))

    def stars(self, moves: int) -> int:
        return 1 + (moves <= 2 * self.par) + (moves <= self.par)


LEVELS = (
    Level(2, 2, 3),
    Level(2, 3, 5),
    Level(2, 3, 7),
    Level(3, 3, 8),
    Level(3, 3, 11),
    Level(3, 3, 14),
    Level(3, 4, 16),
    Level(3, 4, 18),
    Level(4, 4, 20),
    Level(4, 4, 24),
    Level(5, 5, 26),
    Level(5, 5, 30),
)


def _number(stored: Any) -> float | None:
    return stored if type(stored) in (int, float) and 0 <= stored < 1e9 else None


class Records:
    """Moves and time are separate records: they may come from different games."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def _read(self, key: str) -> float | None:
        return _number(self._store.section("records").get(key))

    def best(self, board: Board, difficulty: str) -> tuple[int, float] | None:
        moves, seconds = (self._read(key) for key in self._keys(board, difficulty))
        return None if moves is None or seconds is None else (int(moves), seconds)

    def enter(self, board: Board, difficulty: str, moves: int, seconds: float) -> bool:
        """Say whether either is a new record."""
        before = self.best(board, difficulty)
        moves_key, seconds_key = self._keys(board, difficulty)
        seconds = round(seconds, 2)
        self._store.merge("records", moves_key, lambda old: min(_number(old) or moves, moves))
        self._store.merge("records", seconds_key, lambda old: min(_number(old) or seconds, seconds))
        return self.best(board, difficulty) != before

    def stars(self, level: int) -> int:
        return min(int(self._read(f"level {level + 1} stars") or 0), MOST_STARS)

    def award(self, level: int, stars: int) -> None:
        key = f"level {level + 1} stars"
        self._store.merge("records", key, lambda old: max(_number(old) or 0, stars))

    @staticmethod
    def _keys(board: Board, difficulty: str) -> tuple[str, str]:
        game = f"{board.rows}x{board.cols} {difficulty}"
        return f"{game} moves", f"{game} seconds"

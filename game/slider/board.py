"""A sliding-tile board, its moves, and whether one board can reach another."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..core.errors import InputError

Tile = int
BLANK = 0

MIN_SIDE, MAX_SIDE = 2, 10

# Where the blank goes. The tile goes the opposite way.
WAYS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


def check_size(rows: int, cols: int) -> None:
    if not (MIN_SIDE <= rows <= MAX_SIDE and MIN_SIDE <= cols <= MAX_SIDE):
        raise InputError(
            "A board of {rows}x{cols} is outside the limits, {low}x{low} to {high}x{high}",
            rows=rows,
            cols=cols,
            low=MIN_SIDE,
            high=MAX_SIDE,
        )


@dataclass(frozen=True)
class Board:
    """Tiles row by row, 0 for the blank."""

    rows: int
    cols: int
    tiles: tuple[Tile, ...]

    @classmethod
    def ordered(cls, rows: int, cols: int) -> "Board":
        """The usual goal: 1 to n, then the blank."""
        return cls(rows, cols, (*range(1, rows * cols), BLANK))

    @property
    def cells(self) -> int:
        return len(self.tiles)

    def place(self, tile: Tile) -> tuple[int, int]:
        return divmod(self.tiles.index(tile), self.cols)

    def beside_blank(self, way: str) -> Tile | None:
        """The tile that slides when the blank goes that way."""
        row, col = self.place(BLANK)
        row, col = row + WAYS[way][0], col + WAYS[way][1]
        inside = 0 <= row < self.rows and 0 <= col < self.cols
        return self.tiles[row * self.cols + col] if inside else None

    def movable(self) -> list[Tile]:
        return [tile for way in WAYS if (tile := self.beside_blank(way))]

    def run_to(self, tile: Tile) -> list[Tile]:
        """The tiles that slide, nearest the blank first, when `tile` is pushed; [] if it cannot."""
        (row, col), (blank_row, blank_col) = self.place(tile), self.place(BLANK)
        if row != blank_row and col != blank_col:
            return []
        here, blank = self.tiles.index(tile), self.tiles.index(BLANK)
        stride = (1 if row == blank_row else self.cols) * (1 if here > blank else -1)
        return [self.tiles[at] for at in range(blank + stride, here + stride, stride)]

    def swap(self, one: Tile, other: Tile) -> "Board":
        tiles = list(self.tiles)
        tiles[self.tiles.index(one)], tiles[self.tiles.index(other)] = other, one
        return Board(self.rows, self.cols, tuple(tiles))

    def slide(self, tile: Tile) -> "Board":
        """The board after a movable tile slides into the blank."""
        return self.swap(tile, BLANK)

    def after(self, tiles: Iterable[Tile]) -> "Board":
        board = self
        for tile in tiles:
            board = board.slide(tile)
        return board

    def blank_moves(self, tiles: Iterable[Tile]) -> str:
        """Where the blank goes as the tiles slide, as a string of U, D, L and R."""
        board, moves = self, []
        for tile in tiles:
            moves.append(next(way for way in WAYS if board.beside_blank(way) == tile))
            board = board.slide(tile)
        return "".join(moves)


def swaps_to(board: Board, goal: Board) -> int:
    """The fewest swaps of any two cells, blank included, that turn the board into the goal."""
    swaps = 0
    for at, wanted in enumerate(goal.tiles):
        if board.tiles[at] != wanted:
            board = board.swap(board.tiles[at], wanted)
            swaps += 1
    return swaps


def steps_home(tile: Tile, board: Board, goal: Board) -> int:
    (row, col), (home_row, home_col) = board.place(tile), goal.place(tile)
    return abs(row - home_row) + abs(col - home_col)


def solvable(board: Board, goal: Board) -> bool:
    """Each move is one swap and one step of the blank, so the two counts are odd or even together.

    On any board of at least 2x2 that is also enough, whatever its shape and goal.
    """
    return swaps_to(board, goal) % 2 == steps_home(BLANK, board, goal) % 2

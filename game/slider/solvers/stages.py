"""Good plans for boards of any size: a line at a time, until the rest is small enough for one go."""

from dataclasses import replace

from ..board import Board, Tile
from .beam import Aim, beam
from .puzzle import Puzzle, Tiles, Work

WHOLE = Aim(top_row_only=False, power=1.5, straight=0.0, conflict=3.0)
LINE = Aim(top_row_only=True, power=2.0, straight=1.0, conflict=3.0, others=0.15)
# With the other tiles out of the score, the beam's whole width goes to the line.
STUBBORN_LINE = replace(LINE, others=0.0)

WHOLE_SIDE = 5  # a beam over all of a larger board tends to stall
RESCUE_WIDTH = 256


def in_stages(board: Board, goal: Board, width: int, whole_side: int = WHOLE_SIDE) -> Work[Tiles]:
    """Always a solution, though seldom the shortest."""
    tiles: Tiles = ()
    puzzle = Puzzle.of(board, goal)
    while puzzle.frame.rows > whole_side:
        # In the standard form the top row is a short side, and never holds the blank's home.
        line = yield from _insist(puzzle, LINE, STUBBORN_LINE, width)
        tiles += line
        puzzle = Puzzle.of(_below_top(puzzle.board.after(line)), _below_top(puzzle.goal))
    tiles += yield from _insist(puzzle, WHOLE, WHOLE, width)
    return _without_returns(tiles)


def in_one_go(board: Board, goal: Board, width: int) -> Work[Tiles | None]:
    """Shorter than stages on a board that is only lightly scrambled; None if the beam stalls."""
    tiles, arrived = yield from beam(Puzzle.of(board, goal), WHOLE, width)
    return tiles if arrived else None


def _insist(puzzle: Puzzle, aim: Aim, rescue: Aim, width: int) -> Work[Tiles]:
    """Go on from where a beam stalls with a wider and more patient one, until one arrives."""
    tiles, arrived = yield from beam(puzzle, aim, width)
    width = RESCUE_WIDTH
    while not arrived:
        more, arrived = yield from beam(
            replace(puzzle, board=puzzle.board.after(tiles)), rescue, width
        )
        tiles += more
        width, rescue = 4 * width, replace(rescue, patience=2 * rescue.patience)
    return tiles


def _below_top(board: Board) -> Board:
    return Board(board.rows - 1, board.cols, board.tiles[board.cols :])


def _without_returns(tiles: Tiles) -> Tiles:
    """Where two stages meet, a tile may slide and slide straight back."""
    kept: list[Tile] = []
    for tile in tiles:
        if kept and kept[-1] == tile:
            kept.pop()
        else:
            kept.append(tile)
    return tuple(kept)

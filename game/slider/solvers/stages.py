"""Good plans for boards of any size, put together from beam searches."""

from dataclasses import replace

from ..board import Board, Tile
from .beam import WIDEST, beam
from .costs import Aim
from .puzzle import Puzzle, Tiles, Work

# The figures were tuned on random boards.
WHOLE = Aim(top_row_only=False, power=1.5, straight=0.5, conflict=3.5)
# On a long board the blank must be kept on the move, or it settles at one end.
WHOLE_AND_LONG = Aim(top_row_only=False, power=2.0, straight=0.5, conflict=7.0, alike=0.06)
LINE = Aim(top_row_only=True, power=2.0, straight=1.0, conflict=0.0, others=0.4, alike=0.001)

WHOLE_SIDE = 5  # a narrow beam over all of a larger board tends to stall
WIDE = 3_000  # from here, a beam manages a side of one more
RESCUE_WIDTH = 256
SHORTCUT_PATIENCE = 12


def in_stages(board: Board, goal: Board, width: int, others: float = LINE.others) -> Work[Tiles]:
    """A line at a time, until the rest is small enough for one beam."""
    tiles: Tiles = ()
    puzzle = Puzzle.of(board, goal)
    while puzzle.frame.rows > WHOLE_SIDE + (width >= WIDE):
        # In the standard form the top row is a short side, and never holds the blank's home.
        line = yield from _insist(puzzle, replace(LINE, others=others), width)
        tiles += line
        puzzle = Puzzle.of(_below_top(puzzle.board.after(line)), _below_top(puzzle.goal))
    tiles += yield from _insist(puzzle, WHOLE, width)
    return without_returns(tiles)


def in_one_go(board: Board, goal: Board, width: int) -> Work[Tiles]:
    """Better than stages on a narrow or lightly scrambled board. If it stalls, stages finish."""
    puzzle = Puzzle.of(board, goal)
    aim = WHOLE_AND_LONG if puzzle.frame.rows > WHOLE_SIDE else WHOLE
    tiles, arrived = yield from beam(puzzle, aim, width)
    if not arrived:
        tiles += yield from in_stages(board.after(tiles), goal, width)
    return without_returns(tiles)


def shortcut(board: Board, tiles: Tiles, width: int) -> Work[Tiles]:
    """These tiles, or fewer that lead to the same board."""
    aim = replace(WHOLE, patience=SHORTCUT_PATIENCE)
    found, arrived = yield from beam(Puzzle.of(board, board.after(tiles)), aim, width)
    return found if arrived and len(found) < len(tiles) else tiles


def without_returns(tiles: Tiles) -> Tiles:
    """Where two searches meet, a tile may slide and slide straight back."""
    kept: list[Tile] = []
    for tile in tiles:
        if kept and kept[-1] == tile:
            kept.pop()
        else:
            kept.append(tile)
    return tuple(kept)


def _insist(puzzle: Puzzle, aim: Aim, width: int) -> Work[Tiles]:
    """Go on from where a beam stalls with a wider and more patient one, until one arrives."""
    tiles, arrived = yield from beam(puzzle, aim, width)
    width = RESCUE_WIDTH
    while not arrived:
        aim = replace(aim, others=0.0, patience=2 * aim.patience)
        more, arrived = yield from beam(
            replace(puzzle, board=puzzle.board.after(tiles)), aim, width
        )
        tiles += more
        width = min(4 * width, WIDEST)
    return tiles


def _below_top(board: Board) -> Board:
    return Board(board.rows - 1, board.cols, board.tiles[board.cols :])

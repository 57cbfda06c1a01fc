"""The table of readers, and the way from a file's bytes to a maze."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from ...core.decoding import decode
from ...core.errors import InputError
from ...core.files import MEGABYTE, MOST_BYTES
from ...core.i18n import Message
from ...core.photos import is_picture
from ..grid import Cell, Maze, check_size
from . import characters, drawings, literals, numbers, programs
from .blocks import Block, only_maze
from .draft import Draft, border, no_maze
from .ends import choose_ends
from .pictures import read_picture
from .source import tidy, without_prose

# Formats with a header that names them. Each gives None for a text that is not its own.
HEADED: tuple[Callable[[str], Draft | None], ...] = (
    programs.read_report,
    programs.read_moving_ai,
    programs.read_pyamaze,
)

# Formats that may stand anywhere in a text. Each gives all the blocks that could be a maze.
FINDERS: tuple[Callable[[str], Iterable[Block]], ...] = (
    literals.find,
    numbers.find,
    characters.find,
    drawings.find,
    characters.find_unusual,
)


@dataclass(frozen=True)
class Reading:
    maze: Maze
    notes: tuple[Message, ...]  # the format and size, then where each end came from
    doubts: tuple[Message, ...]  # what else the file could mean, and how to choose


def read_maze(
    data: bytes | str,
    *,
    start: Cell | None = None,
    goal: Cell | None = None,
    one_is_open: bool = False,
) -> Reading:
    """The maze in a file or a pasted text. Raises InputError, and nothing else."""
    if len(data) > MOST_BYTES:
        raise InputError("This is past the limit of {mb} MB", mb=MOST_BYTES // MEGABYTE)
    if isinstance(data, bytes) and is_picture(data):
        draft = read_picture(data, one_is_open)
    else:
        draft = _read_text(tidy(decode(data) if isinstance(data, bytes) else data), one_is_open)
    rows, cols = draft.walls.shape
    check_size(rows, cols)
    ends = choose_ends(draft, start, goal, swapped=one_is_open and draft.swappable)
    doubts = [*draft.doubts, *ends.doubts]
    if draft.swappable and not one_is_open and not ends.from_file and _looks_swapped(draft):
        doubts.append(Message("Walls and floor may be swapped; if so, use --invert or Swap walls."))
    size = Message("Read as {kind}, {rows}x{cols}.", kind=draft.kind, rows=rows, cols=cols)
    return Reading(Maze(draft.walls, ends.start, ends.goal), (size, *ends.notes), tuple(doubts))


def _read_text(text: str, one_is_open: bool) -> Draft:
    for read in HEADED:
        if draft := read(text):
            return replace(draft, caption=text)
    bare = without_prose(text)
    return replace(only_maze(bare, _best_blocks(bare), one_is_open), caption=text)


def _best_blocks(text: str) -> list[Block]:
    """Those of the first finder with a convincing one, else of the finder with the largest."""
    slight: list[list[Block]] = []
    for find in FINDERS:
        taken = [max(blocks, key=lambda block: len(block.rows)) for blocks in slight]
        blocks = [
            block
            for block in find(text)
            if not any(len(other.rows) > 1 and block.overlaps(other) for other in taken)
        ]
        if any(block.convincing for block in blocks):
            return blocks
        if blocks:
            slight.append(blocks)
    if not slight:
        raise no_maze()
    return max(slight, key=lambda blocks: max(block.weight for block in blocks))


def _looks_swapped(draft: Draft) -> bool:
    """Most mazes either have a wall around them or run from one open corner to the other."""
    edge = border(draft.walls)
    if min(draft.walls.shape) < 4 or not draft.walls.any():
        return False
    corners = draft.walls[0, 0] and draft.walls[-1, -1]
    return bool(edge.mean() < 0.75 if corners else edge.sum() <= 2)

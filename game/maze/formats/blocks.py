"""Rows that belong together, and which of a text's blocks is its maze."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, pairwise

import numpy as np

from ...core.errors import InputError
from ...core.i18n import Message
from ..grid import MAX_SIDE
from .draft import Draft, no_maze, too_large
from .ends import named_ends
from .rows import Row, usual_width
from .source import LONGEST_ROW, line_of, lines, unexpected

RowFinder = Callable[[int, str], Row | None]  # a line's offset, and the line
Legend = Callable[[str, list[Row], bool], Draft]  # the text, the rows, whether 1 is open

# A grid may come with a few rows or columns of labels.
MOST_ROWS = MAX_SIDE + 3

# An empty row, a rule or a comment. Unlike a sentence or a code fence, it does not end a grid.
_GAP = re.compile(r"(?!\s*```)(?:[\W_]*$|\W{0,8}(#|//))")
_SIZE = re.compile(r"[\s\"#]*(\d{1,4})\"?(?:\s*[,;x×*]\s*|\s+)\"?(\d{1,4})[\s\",;]*")
_RULE = re.compile(r"# ?[-=]{8,}#?")
DATE = re.compile(r"\d{4}-\d\d-\d\d")
_END = 0, "The end"  # a sentence, to close the last block
_MARKS_AS_FLOOR = str.maketrans("23", "00")


@dataclass
class Block:
    rows: list[Row]
    legend: Legend
    doubts: list[Message] = field(default_factory=list)
    flaw: InputError | None = None  # matters only if this block turns out to be the maze

    @cached_property
    def width(self) -> int:
        return usual_width(self.rows)

    @property
    def convincing(self) -> bool:
        """One row may be a banner, and two columns a list of coordinates."""
        return len(self.rows) >= 2 and self.width >= 3

    def overlaps(self, other: "Block") -> bool:
        return self.rows[0].start < other.rows[-1].end and other.rows[0].start < self.rows[-1].end

    @property
    def weight(self) -> int:
        return sum(len(row.cells) for row in self.rows)


def gather(text: str, row_in: RowFinder, legend: Legend, walls: str) -> Iterator[Block]:
    """The blocks of lines in which `row_in` sees a row."""
    parts: list[list[Row]] = [[]]
    flaw: InputError | None = None
    for (above_at, above), (start, line) in pairwise(chain([(0, "")], lines(text), [_END])):
        if row := row_in(start, line):
            if not parts[-1]:
                flaw = flaw or _spoilt(text, above_at, above, line, row_in, walls)
            parts[-1].append(row)
            if max(len(parts), len(parts[-1])) > MOST_ROWS or len(line) > LONGEST_ROW:
                raise too_large()
            continue
        if parts[-1]:
            flaw = flaw or _spoilt(text, start, line, above, row_in, walls)
            parts.append([])
        if parts[0] and not _GAP.match(line[:200]):
            for block in _join(text, parts[:-1], legend, walls):
                yield replace(block, flaw=flaw)
            parts, flaw = [[]], None


def _spoilt(
    text: str, start: int, line: str, beside: str, row_in: RowFinder, walls: str
) -> InputError | None:
    """A line that would pass for a title, but has the outline of the row beside it."""
    line, beside = line.rstrip(), beside.rstrip()
    row = row_in(0, beside)
    if row is None or len(row.cells) < 3 or len(line) < len(beside) or DATE.match(line):
        return None
    if len(line) > len(beside) and _RULE.fullmatch(line):
        return None
    cut = row_in(0, line[: len(beside)])
    if cut and len(cut.cells) == len(row.cells) and (rest := line[len(beside) :].lstrip()):
        return unexpected(text, start + len(line) - len(rest), rest)
    # Beside solid wall, such a line is the title inside a banner.
    framed = line[0] in walls and line[-1] in walls and row.cells.strip(walls)
    if framed and len(line) <= len(beside) + 3 and (rest := line.lstrip(walls + " .")):
        return unexpected(text, start + len(line) - len(rest), rest[0])
    return None


def _join(text: str, parts: list[list[Row]], legend: Legend, walls: str) -> Iterator[Block]:
    """A gap is a stray empty row inside one maze, unless what it parts looks like whole mazes."""

    def solid(row: Row, openings: int) -> bool:
        cells = row.cells.strip()
        return sum(map(cells.count, walls)) >= max(len(cells) - openings, len(cells) * 0.6)

    def closed(part: list[Row]) -> bool:
        return len(part) >= 3 and solid(part[0], 2) and solid(part[-1], 2)

    body = max(parts, key=len)
    width = usual_width(body)

    def banner(part: list[Row]) -> bool:
        apart = closed(body) or len(part[0].cells) != width
        return part is not body and apart and all(solid(row, 0) for row in part)

    for end in (0, -1):
        while "1" not in walls and banner(parts[end]):
            parts.pop(end)
    first = parts[0]
    tall = len(parts) > 1 and min(map(len, parts)) >= 2
    if tall and (
        all(map(closed, parts)) or all(len(part) >= 3 and same_walls(part, first) for part in parts)
    ):
        yield from (Block(part, legend) for part in parts)
        return
    block = Block(list(chain(*parts)), legend)
    if tall and all(len(part) == len(first) for part in parts):
        line = line_of(text, parts[1][0].start)
        block.doubts.append(
            Message("Line {line} may begin a second maze; if so, keep only one.", line=line)
        )
    yield block


def same_walls(rows: list[Row], others: list[Row]) -> bool:
    return len(rows) == len(others) and all(
        row.cells.translate(_MARKS_AS_FLOOR) == other.cells.translate(_MARKS_AS_FLOOR)
        for row, other in zip(rows, others, strict=True)
    )


def only_maze(text: str, blocks: list[Block], one_is_open: bool) -> Draft:
    """The largest block, provided that no other is a different maze."""
    best = max(blocks, key=lambda block: (block.convincing, block.weight))
    if best.flaw:
        raise best.flaw
    draft = best.legend(text, best.rows, one_is_open)
    for other in blocks:
        rival = other.width == best.width or (other.convincing and len(other.rows) >= 3)
        if other is not best and rival and not _same(text, other, best, draft, one_is_open):
            first, second = sorted(line_of(text, block.rows[0].start) for block in (best, other))
            raise InputError(
                "Different mazes begin on lines {first} and {second}; keep only one",
                first=first,
                second=second,
            )
    draft.doubts += best.doubts + _size_doubts(text, best, draft)
    if not best.convincing and _is_scrap(text, best):
        if len(best.rows) == 1:
            raise no_maze()
        draft.doubts.append(
            Message(
                "Only a few cells from line {line} on look like a maze; check the file.",
                line=line_of(text, best.rows[0].start),
            )
        )
    return draft


def _is_scrap(text: str, block: Block) -> bool:
    """Whether the text says more than this block, and nothing to show that it is a maze."""
    above = text[: block.rows[0].start].rpartition("\n")[0]
    below = text[block.rows[-1].end :].partition("\n")[2]
    more = re.search(r"\w", below) or (re.search(r"\w", above) and not _SIZE.fullmatch(above))
    return bool(more) and not all(named_ends(text))


def _same(text: str, other: Block, best: Block, draft: Draft, one_is_open: bool) -> bool:
    """Whether the other block adds nothing: the maze again, solved, or a program's table."""
    if same_walls(other.rows, best.rows):
        return True
    try:
        return np.array_equal(other.legend(text, other.rows, one_is_open).walls, draft.walls)
    except InputError:
        if other.width == best.width:
            raise
        return True


def _size_doubts(text: str, block: Block, draft: Draft) -> list[Message]:
    """A size line that disagrees with its grid is the only sign of a file that was cut short."""
    top = text.rfind("\n", 0, block.rows[0].start) + 1
    above = text[max(0, top - 200) : top].rstrip().rpartition("\n")[2]
    if not (size := _SIZE.fullmatch(above)):
        return []
    said = sorted(map(int, size.groups()))
    if sorted(draft.walls.shape) in (said, [2 * rooms + 1 for rooms in said]):
        return []
    return [
        Message(
            "The size line says {rows}x{cols}; check that no row is missing.",
            rows=size[1],
            cols=size[2],
        )
    ]

"""Mazes written in code: nested arrays, lists of strings and MATLAB matrices."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...core.errors import InputError
from . import characters, drawings, numbers
from .blocks import MOST_ROWS, Block
from .draft import too_large
from .rows import WORD, Row, fields
from .source import LONGEST_ROW, line_of, unexpected

MAX_NESTING = 32
MAX_LISTS = 50_000

# A # with one quotation mark after it, at the end of the line, is a row that lost the other.
_COMMENT = r"""(?://|#(?![^"'\n]{0,4001}+["'][ ,\]}]*+\n)).{0,500}|/\*(?s:.{0,500}?)\*/"""
_CONSTRUCTOR = (
    r"new\s?\w*\s?\[\w*\]|vec!|(?:\w+\.)*(?:asList|of|[aA]rray(?:Of)?|intArrayOf|listOf)(?=\()"
)
_BETWEEN_ROWS = re.compile(rf"(?:[\s,]+|{_COMMENT}|{_CONSTRUCTOR}|\.toCharArray\(\)){{0,100}}")
_COMMENTS = re.compile(_COMMENT)
_OPENING = re.compile(r"""[\[{(](?=\s*+(?:[\[{("'/#]|new|vec!|[\w.]{0,20}(?:List|[oO]f|rray)\())""")
_TOO_DEEP = re.compile(rf"(?:[\[{{(]\s*+){{{MAX_NESTING + 1}}}")
_ROW = re.compile(r"""[\[{(]([^\[\]{}()]*+)[\]})]|"([^"\n]{2,}+)"|'([^'\n]{2,}+)'""")
# What is left of a row whose first bracket or quotation mark was mistyped.
_GLUED = re.compile(r"""["']?\d|["']?[#%@][#%@ .SE]*+["']""")
_CLOSING = dict(zip("[{(", "]})", strict=True))
_MATRIX = re.compile(r"\[([\d\s,]++;[\d\s,;]++)\]")


def find(text: str) -> Iterator[Block]:
    at = 0
    for _ in range(MAX_LISTS):
        if not (opening := _OPENING.search(text, at)):
            yield from _matrices(text)
            return
        if _TOO_DEEP.match(text, opening.start()):
            raise InputError(
                "Line {line}: brackets nest past the limit of {limit}",
                line=line_of(text, opening.start()),
                limit=MAX_NESTING,
            )
        rows, end = _rows_from(text, opening.end())
        block = _block(text, rows) if rows else None
        if block:
            yield replace(block, flaw=_flaw(text, opening.start(), rows, end))
        at = end if block or len(rows) > 1 else opening.end()
    raise InputError("This is past the limit of {limit} lists", limit=MAX_LISTS)


def _skip(text: str, at: int) -> int:
    between = _BETWEEN_ROWS.match(text, at)
    return between.end() if between else at


def _rows_from(text: str, at: int, most: int = MOST_ROWS + 1) -> tuple[list[Row], int]:
    """The rows that follow an opening bracket, and where they stop."""
    rows: list[Row] = []
    at = _skip(text, at)
    while len(rows) < most and (found := _ROW.match(text, at)):
        start, end = found.span(found.lastindex or 0)
        body = text[start : min(end, start + LONGEST_ROW)]
        cells = _cells_of_list(body) if found.lastindex == 1 else body.removesuffix("\\n")
        if found.lastindex != 1 and re.search(r"\d", cells) and numbers.looks_like_row(cells):
            cells = numbers.cells_in(cells)
        if end - start > LONGEST_ROW or (len(cells) > MOST_ROWS and cells[0] in numbers.DIGITS):
            raise too_large()
        rows.append(Row(start, end, characters.in_ascii(cells)))
        at = _skip(text, found.end())
    return rows, at


def _cells_of_list(body: str) -> str:
    if "'" in body or '"' in body:
        return fields(body.replace("\n", "").replace("\t", "").rstrip(" ,")) or numbers.cells_in(
            body
        )
    if "/" in body or "#" in body:
        body = _COMMENTS.sub("", body)
    return numbers.cells_in(body)


def _block(text: str, rows: list[Row]) -> Block | None:
    """The rows as a maze, if that is what most of their cells look like."""
    sample = "".join(row.cells[:200] for row in rows[:50]).replace(" ", "")

    def share(symbols: str) -> float:
        return sum(map(sample.count, symbols)) / max(1, len(sample))

    if share(numbers.DIGITS) > 0.5:
        # Alone in its brackets, a string is a row of the lines around it.
        lone_string = len(rows) == 1 and text[rows[0].end] in "'\""
        return None if lone_string else Block(rows, numbers.legend)
    if len(rows) < 2 or share(WORD) > 0.2:
        return None
    if share(characters.WALLS + ".") > 0.5 and characters.is_maze(rows):
        return Block(rows, characters.legend)
    return Block(rows, drawings.legend) if share("+-|") > 0.6 and len(rows) > 2 else None


def _flaw(text: str, opening: int, rows: list[Row], end: int) -> InputError | None:
    if len(rows) > MOST_ROWS:
        return too_large()
    if end == len(text):
        line = line_of(text, rows[-1].end)
        return InputError("Line {line}: the maze stops before its closing bracket", line=line)
    if text[end] != _CLOSING[text[opening]]:
        return unexpected(text, end, text[end : end + 20].partition("\n")[0])
    # A bracket too many leaves rows outside, after the list or before it.
    after = _rows_from(text, end + 1, most=1)[0]
    if _GLUED.match(text, end + 1) or (after and _alike(after[0], rows[-1])):
        return unexpected(text, end, text[end])
    reach = max(0, opening - 2 * (rows[0].end - rows[0].start) - 100)
    for found in _ROW.finditer(text, reach, opening):
        before, stop = _rows_from(text, found.start(), most=1)
        if stop == opening and before and _alike(before[0], rows[0]):
            return unexpected(text, opening, text[opening])
    return None


def _alike(row: Row, other: Row) -> bool:
    """Whether this is one more row, and not the next argument or key."""
    known = set(row.cells) <= set(other.cells + numbers.DIGITS + characters.WALLS + " .SE")
    return known and len(row.cells) >= max(3, len(other.cells) - 1)


def _matrices(text: str) -> Iterator[Block]:
    for count, matrix in enumerate(_MATRIX.finditer(text) if ";" in text else ()):
        rows: list[Row] = []
        for row in re.compile(r"\d[^;\n]*").finditer(text, *matrix.span(1)):
            if len(rows) > MOST_ROWS or len(row[0]) > LONGEST_ROW or count > MAX_LISTS:
                raise too_large()
            rows.append(Row(*row.span(), numbers.cells_in(row[0])))
        if rows and len(rows[0].cells) > 1 and (block := _block(text, rows)):
            yield block

"""Mazes as rows of 0s and 1s, one to a line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ...core.i18n import Message
from .blocks import DATE, MOST_ROWS, Block, gather, same_walls
from .draft import Draft, too_large
from .ends import GOALS, STARTS
from .rows import (
    Row,
    among,
    as_cells,
    check_symbols,
    check_widths,
    fields,
    stack,
    usual_width,
    with_blank_rows,
    words,
)
from .source import LONGEST_ROW, column_of, line_of, unexpected

DIGITS = "0123"

# Around a row: `maze = [`, a quotation mark of mail or a label like `row 3:`; then a comment.
_BEFORE = re.compile(
    r"(?:[^=\d]{1,80}(?:\[\d*\]\s*)*=[\w\s.]{0,20}(?=[\[{(\"'])"
    r"|\s*(?:row|line)?\s*\d+(?::|[.)]\s(?=\d+(?:[\s,]|$))(?!.*\.))"
    r"|\s*\[\d+,\]|\s*-\s(?=\[)"
    r")?(?:[\s>]*[\[{(])*>?",
    re.IGNORECASE,
)
# A # is no comment in a spreadsheet's #REF!, or in a cell of its own.
_COMMENT = re.compile(r"//|/\*|<-|#(?!N/A|[A-Z/0]{3,6}[!?]|[,;\t]\d)")
_SENTENCE = re.compile(r"[:=]|^\W*(size|rows|maze|level)", re.IGNORECASE)
_FILE_NAME = re.compile(r"\.[a-zA-Z]{3,4}: ")  # how `--solve` begins
_NAME = re.compile(r"[a-zA-Z]{2}|[^\x00-\x7f]")
_LABEL = re.compile(r"[\s\"'|]*(?:[a-zA-Z_ ]{0,8}(\d{1,5})(?:\.0+)?|([a-zA-Z]))(?![\w.])")
_EMPTY_CELL = re.compile(r"\w[\" ]*([,;\t])[\" ]*\1[\",;\t ]*\w")
_ONE_LINE = re.compile(r"\s*[01]{3,}(?:[ ,;/]+[01]{3,})+\s*")
_PIECE = re.compile(r"[^;/|\s][^;/|]*")
_NUMBER = re.compile(r"-?\d+(?:\.\d*)?(?:[eE][+-]?\d+)?|[SE\d]+")
_VALUE = re.compile(r"[\w.+-]+")
_LINE = re.compile(r"\S.*")
_GLANCE = 200  # characters: enough to tell a row from a sentence


def find(text: str) -> Iterator[Block]:
    if len(text) < 100_000 and _ONE_LINE.fullmatch(text):
        yield Block([Row(*row.span(), row[0]) for row in re.finditer("[01]+", text)], legend)
        return
    before: list[Row] = []
    for block in gather(text, _row_in, legend, walls="1"):
        if same_walls(block.rows, before):
            continue  # the maze again, solved: its 2s and 3s are no sizes
        before = block.rows
        if any(digit in row.cells for row in block.rows for digit in DIGITS):
            block = replace(block, rows=_unfolded(text, _without_size_line(text, block.rows)))
            _note_lost_rows(text, block)
            yield block


def _note_lost_rows(text: str, block: Block) -> None:
    """A line of numbers as long as the rows is one of them, though it passed for a title."""
    for line, touches in _neighbours(text, block.rows):
        bare = line[0].lstrip("#/[{( ").rstrip(" ,;]})")
        values = words(bare)
        count = len(cells_in(bare))
        if count < 3 or abs(count - block.width) > 1 or _is_ruler(bare):
            continue
        if _row_in(0, line[0]) or not all(map(_NUMBER.fullmatch, values)):
            continue
        odd = next(
            (w for w in _VALUE.finditer(line[0]) if as_cells(words(w[0])) not in DIGITS), None
        )
        if odd and touches and count == block.width and line[0][0] not in "#/":
            block.flaw = block.flaw or unexpected(text, line.start() + odd.start(), odd[0])
        else:
            block.doubts.append(
                Message(
                    "Line {line} looks like a row but is left out; check that no row is missing.",
                    line=line_of(text, line.start()),
                )
            )
            return


def _neighbours(text: str, rows: list[Row]) -> Iterator[tuple[re.Match[str], bool]]:
    """The lines just around the rows and those among them, each with whether it touches a row."""
    reach = min(LONGEST_ROW, 2 * (rows[0].end - rows[0].start) + _GLANCE)
    top = text.rfind("\n", 0, rows[0].start) + 1
    for line in list(_LINE.finditer(text, max(0, top - reach), top))[-1:]:
        yield line, line.end() + 1 == top
    for above, row in pairwise(rows):
        gap = text.find("\n", above.end, row.start), text.rfind("\n", above.end, row.start)
        yield from ((line, False) for line in _LINE.finditer(text, *gap))
    bottom = text.find("\n", rows[-1].end)
    if bottom >= 0 and (last := _LINE.search(text, bottom, bottom + reach)):
        yield last, text.count("\n", bottom, last.start()) == 1


def cells_in(line: str) -> str:
    values = words(line)
    if len(values) == 1:
        return values[0]
    if len(values) == 2 and values[0].isdigit() and len(values[0]) < 5 <= len(values[1]):
        return as_cells(values[:1]) + values[1]  # a numbered row without separators
    return as_cells(values)


def looks_like_row(line: str) -> bool:
    """Lenient, so that a mistyped row is reported and not passed over as a title."""
    glance = line.lstrip()[:_GLANCE]
    cells = cells_in(glance)
    digits = sum(map(cells.count, DIGITS))
    if cells and digits + sum(map(cells.count, STARTS + GOALS)) == len(cells):
        return digits > 0 or (len(cells) <= 2 and not _NAME.search(glance))
    if DATE.match(glance):
        return False
    if _NAME.search(" ".join(words(glance))):
        return 2 * digits > len(cells) and not _SENTENCE.search(glance)
    packed = glance.count("0") + glance.count("1") >= max(4, 0.75 * len(glance))
    return packed or (digits > 0 and 2 * digits >= len(cells))


def _row_in(start: int, line: str) -> Row | None:
    before = _BEFORE.match(line[:_GLANCE])
    skip = before.end() if before else 0
    if _FILE_NAME.search(line[:_GLANCE]):
        return None
    if "#" in line or "/" in line or "<" in line:
        line = _COMMENT.split(line, maxsplit=1)[0]
    line = line[skip:].rstrip(" \t,;]})\\+").removesuffix('\\n"')
    # Alone, `true` is what a solver printed.
    if line.lower() in ("true", "false") or not looks_like_row(line):
        return None
    cells = cells_in(line)
    if len(cells) > MOST_ROWS:
        raise too_large()
    return Row(start + skip, start + skip + len(line), cells)


def _unfolded(text: str, rows: list[Row]) -> list[Row]:
    """A whole maze on one line, as in `1 0 / 0 0`."""
    if len(rows) > 1:
        return rows
    pieces = _PIECE.finditer(text, rows[0].start, rows[0].end)
    unfolded = [Row(*piece.span(), cells_in(piece[0])) for piece in pieces]
    return unfolded if unfolded and len(unfolded[0].cells) > 1 else rows


def _without_size_line(text: str, rows: list[Row]) -> list[Row]:
    """A size can look like a row: `3 3`, or `11` alone."""
    for skip in (2, 1):
        head, rest = rows[:skip], rows[skip:]
        sizes = [word for row in head for word in words(text[row.start : row.end])]
        if not rest or len(sizes) > 2 or not all(re.fullmatch(r"[1-9]\d{0,3}", s) for s in sizes):
            continue
        width = usual_width(rest)
        fits = {int(size) for size in sizes} == {len(rest), width}
        if all(len(row.cells) != width for row in head):
            if fits or (skip == 1 and len(sizes) == 2 and sizes != ["1", "1"]):
                return rest
        elif fits and len(sizes) > skip and not _has_marks(rest):
            return rest
    return rows


def _has_marks(rows: list[Row]) -> bool:
    return any("2" in row.cells or "3" in row.cells for row in rows)


def _counts_up(labels: list[str]) -> bool:
    found = [_LABEL.match(label) for label in labels]
    values = [int(label[1]) if label[1] else ord(label[2]) for label in found if label]
    return (
        len(values) == len(labels) >= 3
        and values[0] in (0, 1, 2, ord("A"), ord("a"))
        and values == list(range(values[0], values[0] + len(values)))
    )


def _is_ruler(line: str) -> bool:
    return _counts_up(words(line)) or (len(line) > 4 and line in "0123456789" * 401)


def _without_labels(text: str, rows: list[Row]) -> list[Row]:
    """Drop a row or a column that counts 0, 1, 2..., unless those may be the marks 2 and 3."""
    head = text[rows[0].start : rows[0].end]
    if len(rows) > 1 and _is_ruler(head.strip()):
        inner = [replace(row, cells=row.cells[1:]) for row in rows[1:]]
        if len(rows[0].cells) > 4 or not _has_marks(inner):
            rows = rows[1:]
    labels = [text[row.start : min(row.end, row.start + 30)] for row in rows]
    if not _counts_up(labels) or min(len(row.cells) for row in rows) < 2:
        return rows
    bare = [
        Row(row.start + found.end(), row.end, row.cells[1:])
        for row, label in zip(rows, labels, strict=True)
        if (found := _LABEL.match(label))
    ]
    return bare if len(rows) > 4 or not _has_marks(bare) else rows


def _empty_column(text: str, rows: list[Row]) -> list[Message]:
    """Beside 0s, an empty cell in each row may be floor or only a spacer."""
    found = [_EMPTY_CELL.search(text, row.start, row.end) for row in rows[:3]]
    if not found[0] or not all(found):
        return []
    cells = (fields(text[rows[0].start : rows[0].end]) or "").strip()
    if found[0][1] == "\t" and cells and not cells[1::2].strip():
        return []  # two tabs between all cells
    at = found[0].start(1) + 1
    return [
        Message(
            "Line {line}, column {column}: an empty column is left out; if it is floor, type 0s.",
            line=line_of(text, at),
            column=column_of(text, at),
        )
    ]


def _sticking_out(text: str, rows: list[Row]) -> list[Message]:
    """Where the floor is blank, one stray cell widens every row."""
    width = max(len(row.cells) for row in rows)
    for outer, inner in ((0, 1), (width - 1, width - 2)):
        out, within = ([r for r in rows if r.cells[at : at + 1].strip()] for at in (outer, inner))
        if out and 3 * len(out) <= len(within) and 2 * len(within) > len(rows):
            line = line_of(text, out[0].start)
            return [Message("Line {line} sticks out; check it for an extra cell.", line=line)]
    return []


def _with_empty_cells(text: str, rows: list[Row]) -> tuple[list[Row], list[Message]]:
    """In a spreadsheet people type the walls and leave the floor empty."""
    if any("0" in row.cells for row in rows):
        return rows, _empty_column(text, rows)
    if not any(_EMPTY_CELL.search(text, row.start, row.end) for row in rows):
        return rows, []
    sheet = [(fields(text[row.start : row.end]) or row.cells).rstrip() for row in rows]
    left = min(len(cells) - len(cells.lstrip()) for cells in sheet)
    right = max(map(len, sheet))
    if right - left > MOST_ROWS:
        raise too_large()
    rows = [replace(row, cells=cells[left:]) for row, cells in zip(rows, sheet, strict=True)]
    doubts = _sticking_out(text, rows)
    rows, _ = with_blank_rows(text, rows, walls="1")
    filled = [replace(row, cells=row.cells.ljust(right - left).replace(" ", "0")) for row in rows]
    return filled, doubts


def legend(text: str, rows: list[Row], one_is_open: bool) -> Draft:
    rows, doubts = _with_empty_cells(text, _without_labels(text, rows))
    check_symbols(text, rows, DIGITS + STARTS + GOALS)
    check_widths(text, rows, usual_width(rows))
    grid = stack([row.cells for row in rows])
    kind = Message("numbers (1 is open)") if one_is_open else Message("numbers (1 is a wall)")
    starts, goals = np.flatnonzero(among(grid, STARTS)), np.flatnonzero(among(grid, GOALS))
    walls = among(grid, "0" if one_is_open else "1")
    draft = Draft(kind, walls, starts, goals, doubts, swappable=True)
    if all(np.count_nonzero(grid == ord(mark)) == 1 for mark in "23"):
        draft.doubts.append(
            Message("{marks} may mark the ends; if so, use --start and --goal.", marks="2, 3")
        )
    return draft

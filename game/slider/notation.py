"""Boards as people type them, and as we write them."""

import re
import unicodedata
from collections import Counter
from math import isqrt

from ..core.errors import InputError
from .board import BLANK, Board, Tile, check_size

MAX_LENGTH = 10_000  # characters; the largest board takes 300

_WORD = re.compile(r"""[^\s,、;/|"'`\[\]{}()]+""")
_TILE = re.compile(r"([0-9]{1,4})(?:\.0*)?(?:[eE]\+0+)?|_+|[xX*.\-□]")
_PACKED = re.compile(r"[0-9_xX*]{2,}")
_ROW_END = re.compile(r"[\n;/\]})]")
_EMPTY_CELL = re.compile(r"(?<=[,;\t])(?= *(?:[,;\t]|$))|^(?=[,;\t])", re.MULTILINE)
_LINE_END = re.compile(r"\r\n?")

# Around the tiles: a comment, a fence, a rule, a title, a `board =`, a spreadsheet's `sep=;`.
_ASIDES = re.compile(
    r"""(?://|\#(?!N/A|[A-Z/0]{3,6}[!?])|```).* | ^[ +|:]*[-=]{3}[-=+|: ]*$ | ^"?sep=.*
    | ^.*[^\W\d_].*?[:=](?:\s*(?:new\ \w+[\[\]]+|[\w.]*array(?=\()))? | \b(?:np\.)?array(?=\()""",
    re.MULTILINE | re.VERBOSE,
)
_NAME = re.compile(r"(?![xX]{2})[^\W\d_]{2}")

Word = re.Match[str]


def read_board(text: str, size: tuple[int, int] | None = None) -> Board:
    """The shape is `size`, else that of the rows as written, else a square."""
    if len(text) > MAX_LENGTH:
        raise InputError("A board is past the limit of {limit} characters", limit=MAX_LENGTH)
    if size:
        check_size(*size)
    rows = _tiles(_rows(_bare(text)))
    tiles = tuple(tile for row in rows for tile in row)
    if not tiles:
        raise InputError("No board here: expected tiles such as 1,2,3,4,5,6,7,8,0")
    height, width = size or _shape(rows)
    if len(tiles) != height * width:
        raise InputError(
            "A board of {rows}x{cols} has {cells} cells, not {n}",
            rows=height,
            cols=width,
            cells=height * width,
            n=len(tiles),
        )
    check_size(height, width)
    _check_tiles(tiles)
    return Board(height, width, tiles)


def board_text(board: Board) -> str:
    width = len(str(board.cells - 1))
    return "\n".join(" ".join(f"{tile:{width}}" for tile in row) for row in _rows_of(board))


def board_line(board: Board) -> str:
    return " / ".join(" ".join(map(str, row)) for row in _rows_of(board))


def _rows_of(board: Board) -> list[tuple[Tile, ...]]:
    return [board.tiles[at : at + board.cols] for at in range(0, board.cells, board.cols)]


def _bare(text: str) -> str:
    """The text with all but the board blanked out, so that lines and columns stay as they were."""
    text = _LINE_END.sub("\n", unicodedata.normalize("NFKC", text)).replace("\ufeff", "")
    lines = [
        _ASIDES.sub(lambda aside: " " * len(aside[0]), line[:1000]) + line[1000:]
        for line in text.split("\n")
    ]
    for at, line in enumerate(lines):
        words = _WORD.findall(line)
        tiles = sum(bool(_TILE.fullmatch(word)) for word in words)
        if _NAME.search(line) and (tiles < 2 or 2 * tiles < len(words)):
            lines[at] = ""  # a title; with more tiles than that, it is a mistyped row
    text = "\n".join(lines)
    # In a spreadsheet, the blank is the one cell left empty.
    words = _WORD.findall(text)
    if all(word.strip("0.").isdigit() for word in words) and len(_EMPTY_CELL.findall(text)) == 1:
        return _EMPTY_CELL.sub("_", text)
    return text


def _rows(text: str) -> list[list[Word]]:
    # Where lines part the rows, a semicolon is a spreadsheet's comma.
    in_lines = sum(bool(_WORD.search(line)) for line in text.split("\n")) > 1
    nested = len(re.findall(r"[\]})]", text)) > 2
    row_end = re.compile(r"[\]})]" if nested else r"\n") if nested or in_lines else _ROW_END
    rows: list[list[Word]] = []
    for word in _WORD.finditer(text):
        if not rows or row_end.search(text, rows[-1][-1].end(), word.start()):
            rows.append([])
        rows[-1].append(word)
    return rows


def _tiles(rows: list[list[Word]]) -> list[list[Tile]]:
    words = [word[0] for row in rows for word in row]
    # `123456780` or `123 456 780`. No board with a tile 10 is without the tiles 1 to 9.
    if all(map(_PACKED.fullmatch, words)) and sum(map(len, words)) <= 16 and len(words) <= 5:
        if len(rows) == 1:
            rows = [[word] for word in rows[0]]
        return [[int(c) if c.isdigit() else BLANK for word in row for c in word[0]] for row in rows]
    tiles = [[_tile(word) for word in row] for row in rows]
    rest = tiles[1:]
    if rest and len(tiles[0]) <= 2:
        # A size line, as in `3` or `3 3`. As a row of tiles it would double one of the rest.
        count = sum(map(len, rest))
        whole = sorted(tile for row in rest for tile in row) == list(range(count))
        if tiles[0][0] * tiles[0][-1] == count and whole:
            flat, width = [tile for row in rest for tile in row], tiles[0][-1]
            return (
                rest if len(rest) > 1 else [flat[at : at + width] for at in range(0, count, width)]
            )
    return tiles


def _tile(word: Word) -> Tile:
    if tile := _TILE.fullmatch(word[0]):
        return int(tile[1] or BLANK)
    raise InputError(
        "Line {line}, column {column}: {word} is not a tile",
        line=word.string.count("\n", 0, word.start()) + 1,
        column=word.start() - word.string.rfind("\n", 0, word.start()),
        word=repr(word[0][:20]),
    )


def _shape(rows: list[list[Tile]]) -> tuple[int, int]:
    count = sum(map(len, rows))
    if len(rows) in (1, count):
        if isqrt(count) ** 2 != count:
            raise InputError(
                "No square board has {n} cell{n:s}; give --size, or put / between the rows", n=count
            )
        return isqrt(count), isqrt(count)
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(
                "Row {row} has {n} cell{n:s}, but others have {width}",
                row=number,
                n=len(row),
                width=width,
            )
    return len(rows), width


def _check_tiles(tiles: tuple[Tile, ...]) -> None:
    missing = [tile for tile in range(len(tiles)) if tile not in tiles]
    if not missing:
        return
    tile, times = Counter(tiles).most_common(1)[0]
    if times > 1:
        raise InputError(
            "Tile {tile} is doubled and tile {missing} is missing", tile=tile, missing=missing[0]
        )
    raise InputError(
        "Tile {tile} is too high and tile {missing} is missing (0 is the blank)",
        tile=max(tiles),
        missing=missing[0],
    )

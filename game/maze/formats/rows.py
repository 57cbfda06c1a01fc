"""One row of a maze in a text, and the ways in which its cells are parted."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...core.errors import InputError
from ...core.i18n import Message
from ..grid import MAX_SIDE
from .draft import too_large
from .source import column_of, line_of, unexpected

Symbols = NDArray[np.uint8]  # a grid of ASCII codes

WIDEST_LINE = 3 * MAX_SIDE  # a drawing may spend several characters on a cell

WORD = "\x01"  # stands for a cell of several characters, which no legend allows

SEPARATORS = " \t\n,;|/&\"'"
_TO_SPACES = str.maketrans(SEPARATORS, " " * len(SEPARATORS))
_WORDS = re.compile(f"[^{SEPARATORS}]+")
_ZERO_FRACTION = re.compile(r"(?<=\d)(?:\.0*+(?:[eE][+-]?0++)?|[eE][+-]0++)(?= )")
_DECIMAL_COMMAS = re.compile(r"(?:\d,0+[;\t])+\d,0+;?")
_BLANK_LINE = re.compile(r"\n([ \t,;\"]*)(?=\n)")
_TRUTHS = {
    spell(word): digit
    for word, digit in (("true", "1"), ("false", "0"))
    for spell in (str.lower, str.title, str.upper)
}


@dataclass(frozen=True)
class Row:
    start: int  # offsets in the text
    end: int
    cells: str  # one character each


def words(line: str) -> list[str]:
    """The line's values, with 1.0, 1.000e+00 and true all spelt 1."""
    if _DECIMAL_COMMAS.fullmatch(line):
        line = line.replace(",", ".")
    line = line.translate(_TO_SPACES) + " "
    if "." in line and (first := _ZERO_FRACTION.search(line)):
        # One program wrote them all alike, and `replace` is far quicker than `sub`.
        line = line.replace(first[0] + " ", " ")
    if "." in line or "+" in line:
        line = _ZERO_FRACTION.sub("", line)
    if "e" in line or "E" in line:
        for truth, digit in _TRUTHS.items():
            line = line.replace(truth, digit)
    return line.split()


def as_cells(values: list[str]) -> str:
    joined = "".join(values)
    if len(joined) == len(values) and all(values):
        return joined
    return "".join([WORD if len(value) > 1 else value or " " for value in values])


def fields(line: str) -> str | None:
    """The cells of a spreadsheet's row, a space for an empty one; None if it is not such a row."""
    separator = max(",;\t|", key=line.count)
    if separator not in line:
        return None
    if separator == "\t" and re.search(r"[^\t\"]{2}", line):
        return None  # an editor's tab, standing for several spaces
    bare = line.replace(" ", "").replace('"', "").replace("'", "")
    return as_cells(bare.split(separator))


def with_blank_rows(text: str, rows: list[Row], walls: str) -> tuple[list[Row], list[Message]]:
    """Where floor is blank and no outer wall says otherwise, a blank line may be a row of it."""
    width = max(len(row.cells) for row in rows)
    whole = rows[:1]
    doubts: list[Message] = []
    for above, row in pairwise(rows):
        sides = [near.cells.ljust(width)[end] for near in (above, row) for end in (0, -1)]
        if not all(side in walls for side in sides):
            for blank in _BLANK_LINE.finditer(text, above.end, row.start):
                if blank[1].strip(" ") or len(blank[1]) >= width:
                    whole.append(Row(*blank.span(1), ""))
                elif not doubts:
                    doubts.append(
                        Message(
                            "Line {line} is empty and left out; if it is floor, fill it with dots.",
                            line=line_of(text, blank.start(1)),
                        )
                    )
                if len(whole) > MAX_SIDE:
                    raise too_large()
        whole.append(row)
    return whole, doubts


def usual_width(rows: list[Row]) -> int:
    widths = [len(row.cells) for row in rows]
    return int(np.bincount(widths).argmax())


def check_widths(text: str, rows: list[Row], width: int) -> None:
    for row in rows:
        if len(row.cells) != width:
            raise InputError(
                "Line {line}, column {column}: this row has {n} cell{n:s}, but others have {width}",
                line=line_of(text, row.start),
                column=column_of(text, row.start),
                n=len(row.cells),
                width=width,
            )


def uneven(text: str, rows: list[Row]) -> list[Message]:
    """Editors strip the spaces that end a line, so a short row is likely to end in floor."""
    width = usual_width(rows)
    odd = next((row for row in rows if len(row.cells) not in (0, width)), None)
    if odd is None:
        return []
    return [
        Message(
            "Line {line} differs in length, so short rows end in floor; if not, fill them in.",
            line=line_of(text, odd.start),
        )
    ]


def check_symbols(text: str, rows: list[Row], allowed: str) -> None:
    stray = re.compile(f"[^{re.escape(allowed)}]")
    for row in rows:
        if found := stray.search(row.cells):
            raise _stray(text, row, found[0])


def _stray(text: str, row: Row, symbol: str) -> InputError:
    for word in _WORDS.finditer(text, row.start, row.end):
        value = "".join(words(word[0]))
        if value == symbol or (symbol == WORD and len(value) > 1):
            return unexpected(text, word.start(), word[0])
    at = text.find(symbol, row.start, row.end)
    return (
        unexpected(text, at, symbol)
        if at >= 0
        else unexpected(text, row.start, text[row.start : row.end])
    )


def stack(cells: list[str]) -> Symbols:
    """Rows of ASCII as one array, the short ones filled out with spaces."""
    width = max(map(len, cells))
    if width > WIDEST_LINE:
        raise too_large()
    data = b"".join(row.ljust(width).encode("ascii") for row in cells)
    return np.frombuffer(data, np.uint8).reshape(len(cells), width)


def among(grid: Symbols, symbols: str) -> NDArray[np.bool_]:
    table = np.zeros(256, bool)
    table[list(symbols.encode())] = True
    return table[grid]

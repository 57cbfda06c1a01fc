"""The text of a maze file: its lines, and places in it for messages."""

import re
import unicodedata
from collections.abc import Iterator

from ...core.errors import InputError
from ..grid import MAX_SIDE

MAX_LINES = 250_000
LONGEST_ROW = 50 * MAX_SIDE  # characters; `numpy.savetxt` spends 25 on a cell

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,30}m")
# Two words, or four Chinese characters, near the start of a line that is neither code nor comment.
_SENTENCE = (
    r"(?=[^#/\n]{0,60}?(?:[cdhik-nrt-vy][a-z]?[,.]? [a-zA-Z]{2}|[\u4e00-\u9fff]{4}))"
    r"(?![\W\d]*+(?i:true|false))[^=\[{\n]*+(?=\n)"
)
_PROSE = re.compile(rf"(\n{_SENTENCE})((?:\n++{_SENTENCE}(?=\n++{_SENTENCE}))++)")
_NEWLINES = re.compile(r"\n*")
_LOOKALIKES = {
    **dict.fromkeys("\ufeff\u200b\ufe0f\x1a", ""),  # invisible
    **dict.fromkeys("\r\f\x85\u2028", "\n"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("\xa0\u2002\u2003\u2009\u202f\u3000", " "),
    "、": ",",
    "【": "[",
    "】": "]",
    **{wide: unicodedata.normalize("NFKC", wide) for wide in map(chr, range(0xFF01, 0xFF5F))},
}


def tidy(text: str) -> str:
    """One kind of line end, and plain characters for those that only look like them."""
    if "\0" in text:
        raise InputError("This is neither text nor a picture; save a spreadsheet as CSV")
    text = _COLOUR_CODE.sub("", text.replace("\r\n", "\n"))
    # On a large text that is not ASCII, `translate` takes many times as long.
    for odd, plain in _LOOKALIKES.items():
        text = text.replace(odd, plain)
    return text


def without_prose(text: str) -> str:
    """Each run of sentences emptied but for its ends, so that no reader spends time on it."""
    if text.count("\n") > MAX_LINES:
        return text
    return _PROSE.sub(lambda run: run[1] + "\n" * run[2].count("\n"), text)


def lines(text: str, start: int = 0) -> Iterator[tuple[int, str]]:
    """Each line with its offset, a run of empty ones as one.

    A line too long for any maze is cut, and is still too long.
    """
    if text.count("\n") > MAX_LINES:
        raise InputError("This is past the limit of {limit} lines", limit=MAX_LINES)
    while start < len(text):
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        yield start, text[start : min(end, start + LONGEST_ROW + 1)]
        empty = _NEWLINES.match(text, end) if end == start else None
        start = empty.end() if empty else end + 1


def line_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def column_of(text: str, offset: int) -> int:
    return offset - text.rfind("\n", 0, offset)


def unexpected(text: str, offset: int, word: str) -> InputError:
    return InputError(
        "Line {line}, column {column}: {word} does not belong in this maze",
        line=line_of(text, offset),
        column=column_of(text, offset),
        word=repr(word[:20]),
    )

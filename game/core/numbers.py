"""Numbers and sizes as people type them."""

import re
import unicodedata

from .errors import InputError

_NUMBER = r"\s*([-+]?\d{1,30})\s*"


def _plain(text: str) -> str:
    """Full-width digits and punctuation, as a Chinese input method gives them, count too."""
    return unicodedata.normalize("NFKC", text).lower()


def read_whole_number(text: str) -> int:
    if match := re.fullmatch(_NUMBER, _plain(text)):
        return int(match[1])
    raise InputError("{text!r} is not a whole number", text=text)


def read_size(text: str) -> tuple[int, int]:
    """Two sides, such as 3x4, or one for a square."""
    if match := re.fullmatch(f"{_NUMBER}(?:[x×*, ]{_NUMBER})?", _plain(text)):
        return int(match[1]), int(match[2] or match[1])
    raise InputError("{text!r} is not a size such as 3x4", text=text)


def read_cell(text: str) -> tuple[int, int]:
    if match := re.fullmatch(rf"\s*[(\[]?{_NUMBER}[,; ]{_NUMBER}[)\]]?\s*", _plain(text)):
        return int(match[1]), int(match[2])
    raise InputError("{text!r} is not a row and a column such as 1,2", text=text)

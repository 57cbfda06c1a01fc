"""Translation. The English template is the key; `assets/lang/CODE.json` holds the rest.

Templates are `str.format` strings with one addition for English plurals:
"{n} move{n:s}" gives "1 move" and "2 moves".
"""

import json
import locale
import os
import string
from functools import cache
from typing import Any

from .paths import ASSETS

LANGUAGES = {"en": "English", "zh": "简体中文"}

_language = "en"


class _Formatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "s":
            return "" if value == 1 else "s"
        return format(value, format_spec)


_FORMATTER = _Formatter()


@cache
def catalogue(code: str) -> dict[str, str]:
    if code == "en":
        return {}
    return dict(json.loads((ASSETS / "lang" / f"{code}.json").read_bytes()))


def system_language() -> str:
    names = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = (next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)).lower()
    code = "zh" if name.startswith("chinese") else name[:2]  # Windows spells it out
    return code if code in LANGUAGES else "en"


def language() -> str:
    return _language


def use_language(code: str) -> None:
    global _language
    _language = code


def tr(template: str, /, **values: object) -> str:
    """The template in the present language, filled in. Always pass it a literal."""
    translated = catalogue(_language).get(template, template)
    return _FORMATTER.format(translated, **values) if values else translated


class Message:
    """A sentence that is translated only when shown, so that it follows a change of language."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return tr(self.template, **self.values)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

"""Bytes to text."""

from .errors import InputError

# What Notepad, PowerShell and spreadsheets save, in the West and in China.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "gb18030", "cp1252", "cp437"]


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if best is None:
        raise InputError("This is neither text nor a picture; save a spreadsheet as CSV")
    return str(best)

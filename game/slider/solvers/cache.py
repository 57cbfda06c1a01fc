"""Tables kept on disk. Whatever goes wrong here costs only the time to build them again."""

import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...core.files import MEGABYTE, replacing
from ...core.paths import cache_folder

Table = NDArray[np.uint8]

LIMIT = 200 * MEGABYTE  # past this, the tables that have gone unused for longest are dropped
SUFFIX = ".table"


def load(name: str, size: int) -> Table | None:
    path, table = _path(name), np.empty(size, np.uint8)
    try:
        with path.open("rb") as file:
            whole = file.readinto(table.data) == size and file.read(5) == _checksum(name, table)
    except OSError:
        return None
    with suppress(OSError):
        path.touch()
    return table if whole else None


def save(name: str, table: Table) -> None:
    path = _path(name)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        _make_room(path.parent, len(table))
        with replacing(path) as file:
            file.write(table.data)
            file.write(_checksum(name, table))


def _path(name: str) -> Path:
    return cache_folder() / "slider" / (name + SUFFIX)


def _checksum(name: str, table: Table) -> bytes:
    """It covers the name too: a sound table in the wrong place would prove falsehoods."""
    return zlib.crc32(table.data, zlib.crc32(name.encode())).to_bytes(4, "big")


def _make_room(folder: Path, needed: int) -> None:
    # A process that is killed while it writes leaves its draft behind.
    for draft in folder.glob(f".*{SUFFIX}.*.part"):
        with suppress(OSError):
            draft.unlink()
    for path in sorted(folder.glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime):
        needed += path.stat().st_size
        if needed > LIMIT:
            path.unlink()

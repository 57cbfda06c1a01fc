"""Reading and writing whole files, with errors that a user can act on."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from .errors import InputError

MEGABYTE = 1_000_000
MOST_BYTES = 200 * MEGABYTE  # of any file that a user brings


def read_bytes(path: Path | None, limit: int) -> bytes:
    """The file's bytes, or standard input's for None. Past `limit`, a refusal."""
    name = "-" if path is None else path.name or str(path)
    try:
        if path is None:
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        elif path.stat().st_size > limit:
            raise _too_large(name, limit)
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError("Cannot read {name}: {why}", name=name, why=reason(error)) from error
    if len(data) > limit:
        raise _too_large(name, limit)
    return data


def _too_large(name: str, limit: int) -> InputError:
    return InputError("{name} is past the limit of {mb} MB", name=name, mb=limit // MEGABYTE)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole. Raises OSError."""
    draft = draft_of(path, os.getpid())
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def draft_of(path: Path, process_id: int) -> Path:
    return path.parent / f".{path.name}.{process_id}.part"


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """`replacing`, for a file that the user asked for."""
    if os.path.exists(path) and not os.path.isfile(path):  # a folder or a device is not replaced
        raise InputError("{name} is not a file", name=path)
    try:
        with replacing(Path(os.path.realpath(path))) as file:
            yield file
    except (OSError, ValueError) as error:
        raise InputError("Cannot write {name}: {why}", name=path, why=reason(error)) from error


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def new_path(folder: Path, stem: str, suffix: str) -> Path:
    """A name that no file in the folder has yet. The folder is made if need be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = (folder.absolute() / f"{stem}-{number:03}{suffix}" for number in count(1))
        return next(name for name in names if not name.exists())
    except OSError as error:
        raise InputError("Cannot write {name}: {why}", name=folder, why=reason(error)) from error

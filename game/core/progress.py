"""How slow work tells how far it has come."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from threading import Thread
from typing import TypeVar

from .i18n import Message

T = TypeVar("T")

REPORT_EVERY = 0.1  # seconds


@dataclass(frozen=True)
class Progress:
    """Slow work is a generator that yields these between its results."""

    label: Message
    fraction: float | None = None  # None where the end is not known


def watched(work: Callable[[], T], report: Callable[[], Progress]) -> Generator[Progress, None, T]:
    """Run `work` and sample its progress from outside, so that its inner loop pays nothing."""
    results: list[T] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(work())
        except Exception as error:
            errors.append(error)

    thread = Thread(target=run, daemon=True)
    thread.start()
    thread.join(REPORT_EVERY)
    while thread.is_alive():
        yield report()
        thread.join(REPORT_EVERY)
    if errors:
        raise errors[0]
    return results[0]

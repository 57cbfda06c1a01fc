"""Work for the tests of jobs. A worker process must be able to import it."""

import os
import time

from game.core.errors import InputError
from game.core.i18n import Message
from game.core.progress import Progress


def counting(last):
    yield Progress(Message("Recording"), 0.5)
    yield from range(last + 1)


def endless():
    while True:
        yield os.getpid()
        time.sleep(0.01)


def silent_after_one():
    yield os.getpid()
    time.sleep(600)


def refusing():
    yield 1
    raise InputError("Cannot read {name}: {why}", name="x", why="y")

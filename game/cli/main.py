"""The program's entry: read the options, do what they ask, and give a status."""

import io
import os
import sys
from argparse import Namespace
from contextlib import suppress

from ..core.errors import InputError
from ..core.i18n import language, system_language, use_language
from ..openings import Opening
from . import maze, slider
from .console import one_line
from .options import parse

DONE, NO_SOLUTION, BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 0, 1, 2, 130, 141


def _in_window(options: Namespace) -> int:
    screen: Opening | str = options.game or "title"
    if options.game == "slider":
        screen = slider.opening_for(options, True)
    elif options.game == "maze" and not maze.is_bare(options):
        screen = maze.opening_for(options)
    from ..play import play, start

    play(*start(screen, options.window, options.lang or "", options.theme))
    return DONE


def main(arguments: list[str]) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    use_language(system_language())
    try:
        options = parse(arguments)
        use_language(options.lang or language())
        answers = ("solve", "screenshot", "record", "orders", "save")
        if any(getattr(options, answer, None) for answer in answers):
            from .windowless import without_window

            return DONE if without_window(options) else NO_SOLUTION
        return _in_window(options)
    except InputError as error:
        print(one_line(error), file=sys.stderr)
        return BAD_INPUT


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = main(sys.argv[1:])
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except OSError as error:  # all other files have errors of their own, so this is the output
        status = CLOSED_PIPE if isinstance(error, BrokenPipeError) else BAD_INPUT
        if status == BAD_INPUT:
            print(one_line(error), file=sys.stderr)
        with suppress(OSError):  # or Python would fail to flush it again on the way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(status)

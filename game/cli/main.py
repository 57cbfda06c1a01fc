"""The program's entry: read the options, do what they ask, and give a status."""

import io
import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from ..core.errors import InputError
from ..core.i18n import language, system_language, tr, use_language
from ..core.settings import LONGEST_RECORDING, Settings
from ..maze.files import save_maze
from ..openings import MazeOpening, Opening
from . import maze, slider
from .console import one_line, results
from .options import END, parse

DONE, NO_SOLUTION, BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 0, 1, 2, 130, 141
BOARD_ONLY_SIDE = 720  # pixels, along the board's longer side


def _say_saved(path: Path, options: Namespace) -> None:
    print(tr("Saved {name}", name=one_line(path)), file=sys.stderr if options.json else sys.stdout)


def _size_of_picture(options: Namespace, opening: Opening | None) -> tuple[int, int] | None:
    grid = opening and (opening.maze if isinstance(opening, MazeOpening) else opening.board)
    if options.window or not (options.board_only and grid):
        return options.window  # type: ignore[no-any-return]
    cell = BOARD_ONLY_SIDE / max(grid.rows, grid.cols)
    return max(round(grid.cols * cell), 100), max(round(grid.rows * cell), 100)


def _make_pictures(options: Namespace, opening: Opening | None) -> None:
    from .. import export
    from ..app import NO_FONT

    wanted = language()
    shoot = export.Shoot(
        opening,
        _size_of_picture(options, opening) or export.Shoot.size,
        Settings(language=wanted, theme=options.theme or Settings.theme),
        bool(options.board_only),
        max(LONGEST_RECORDING if options.max_seconds is None else options.max_seconds, 0.5),
    )
    if options.screenshot:
        export.screenshot(shoot, None if options.at == END else options.at or 0, options.screenshot)
        _say_saved(options.screenshot, options)
    if options.record:
        results(export.recording(shoot, options.record))
        _say_saved(options.record, options)
    if language() != wanted:
        print(NO_FONT, file=sys.stderr)


def _check_suffixes(options: Namespace) -> None:
    for option, suffix in (("screenshot", ".png"), ("record", ".gif")):
        path = getattr(options, option)
        if path and path.suffix.lower() != suffix:
            raise InputError(
                "--{option} needs a name that ends in {suffix}", option=option, suffix=suffix
            )


def _without_window(options: Namespace) -> int:
    _check_suffixes(options)
    pictures, solved = bool(options.screenshot or options.record), True
    opening: Opening | None = None
    if options.game == "maze":
        opening = maze.opening_for(options)
        if options.save:
            save_maze(opening.maze, options.save)
            _say_saved(options.save, options)
    elif options.game == "slider":
        opening = slider.planned(slider.opening_for(options, False), options.time_limit, pictures)
    if pictures:
        _make_pictures(options, opening)
    if isinstance(opening, MazeOpening):
        if options.orders or options.solve:
            solved = (maze.compare_orders if options.orders else maze.solve)(opening, options.json)
        if options.json or not (options.orders or options.solve):  # how it was read is not in print
            for note in opening.doubts if options.json else (*opening.notes, *opening.doubts):
                print(note, file=sys.stderr)
    elif opening and options.solve:
        solved = slider.solve(opening, options.json)
    return DONE if solved else NO_SOLUTION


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
            return _without_window(options)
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

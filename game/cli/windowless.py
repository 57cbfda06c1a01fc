"""Runs with no window: answers, pictures, recordings and saved mazes."""

import sys
from argparse import Namespace
from pathlib import Path

from ..core.errors import InputError
from ..core.i18n import language, tr
from ..core.settings import LONGEST_RECORDING, Settings
from ..maze.files import save_maze
from ..openings import MazeOpening, Opening, SliderOpening
from . import maze, maze_answers, slider, slider_answers
from .console import one_line, results
from .options import END, SMALLEST_WINDOW

BOARD_ONLY_SIDE = 720  # pixels, along the board's longer side


def _say_saved(path: Path, options: Namespace) -> None:
    print(tr("Saved {name}", name=one_line(path)), file=sys.stderr if options.json else sys.stdout)


def _size_of_picture(options: Namespace, opening: Opening | None) -> tuple[int, int] | None:
    grid = opening and (opening.maze if isinstance(opening, MazeOpening) else opening.board)
    if options.window or not (options.board_only and grid):
        return options.window  # type: ignore[no-any-return]
    cell = BOARD_ONLY_SIDE / max(grid.rows, grid.cols)
    w, h = (max(round(side * cell), SMALLEST_WINDOW) for side in (grid.cols, grid.rows))
    return w, h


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
        if isinstance(opening, SliderOpening) and opening.board == opening.goal:
            print(
                tr("The board is already solved, so nothing moves; --seed scrambles it."),
                file=sys.stderr,
            )
    if language() != wanted:
        print(NO_FONT, file=sys.stderr)


def _check_suffixes(options: Namespace) -> None:
    for option, suffix in (("screenshot", ".png"), ("record", ".gif")):
        path = getattr(options, option)
        if path and path.suffix.lower() != suffix:
            raise InputError(
                "--{option} needs a name that ends in {suffix}", option=option, suffix=suffix
            )


def without_window(options: Namespace) -> bool:
    """Say False where it proved that there is no solution."""
    _check_suffixes(options)
    pictures, solved = bool(options.screenshot or options.record), True
    opening: Opening | None = None
    if options.game == "maze":
        opening = maze.opening_for(options)
        if options.save:
            save_maze(opening.maze, options.save)
            _say_saved(options.save, options)
    elif options.game == "slider":
        opening = slider_answers.planned(
            slider.opening_for(options, False), options.time_limit, pictures
        )
    if pictures:
        _make_pictures(options, opening)
    if isinstance(opening, MazeOpening):
        if options.orders or options.solve:
            answer = maze_answers.compare_orders if options.orders else maze_answers.solve
            solved = answer(opening, options.json)
        if options.json or not (options.orders or options.solve):  # how it was read is not in print
            for note in opening.doubts if options.json else (*opening.notes, *opening.doubts):
                print(note, file=sys.stderr)
    elif opening and options.solve:
        solved = slider_answers.solve(opening, options.json)
    return solved

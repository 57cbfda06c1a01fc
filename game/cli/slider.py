"""The slider on the command line: from options to a board, and its answer in print."""

import json
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from random import Random

from ..core.decoding import decode
from ..core.errors import InputError
from ..core.files import MEGABYTE, read_bytes
from ..core.i18n import tr
from ..intake import named, photo_from
from ..openings import Photo, SliderOpening
from ..slider.board import Board, check_size, solvable
from ..slider.gallery import PICTURES
from ..slider.notation import board_text, read_board
from ..slider.plan import Plan
from ..slider.reasons import why_unsolvable
from ..slider.scramble import DEFAULT_DIFFICULTY, at_distance, scramble
from ..slider.session import Challenge
from ..slider.solvers import OPTIMAL_CELLS, plans
from .console import results

DEFAULT_SIZE = (3, 3)
LARGE_BOARD_SECONDS = 5.0  # for --solve above 16 cells, where no proof is in sight


def _board(option: str, text: str, size: tuple[int, int] | None) -> Board:
    try:
        return read_board(decode(read_bytes(None, MEGABYTE)) if text == "-" else text, size)
    except InputError as error:
        raise named(option, error) from error


def _picture(image: str | None) -> Photo | str | None:
    if image is None or (image in PICTURES and not Path(image).is_file()):
        return image
    return photo_from(Path(image))


def opening_for(options: Namespace, windowed: bool) -> SliderOpening:
    """With no board asked for, a window carries on with the saved game."""
    size, board, goal, challenge = options.size, None, None, Challenge()
    if size:
        check_size(*size)
    if options.board is not None:
        board = _board("--board", options.board, size)
        size = (board.rows, board.cols)
    if options.goal is not None:
        goal = _board("--goal", options.goal, size)
    scrambled = any(
        value is not None for value in (options.seed, options.distance, options.difficulty)
    )
    if windowed and not (size or goal or scrambled):
        return SliderOpening(picture=_picture(options.image))
    goal = goal or Board.ordered(*size or DEFAULT_SIZE)
    rng = Random(options.seed if windowed or options.seed is not None else 0)
    if board is None and options.distance is not None:
        board = goal.after(at_distance(goal, options.distance, rng))
    elif board is None and scrambled:
        challenge = Challenge(options.difficulty or DEFAULT_DIFFICULTY)
        board = goal.after(scramble(goal, options.difficulty or DEFAULT_DIFFICULTY, rng))
    return SliderOpening(board or goal, goal, _picture(options.image), challenge=challenge)


def planned(opening: SliderOpening, time_limit: float | None, repeatable: bool) -> SliderOpening:
    """A picture must come out the same each time, so above 16 cells it takes the first plan."""
    board, goal = opening.board, opening.goal
    assert board and goal
    if not solvable(board, goal):
        return opening
    if time_limit is None and board.cells > OPTIMAL_CELLS:
        time_limit = 0 if repeatable else LARGE_BOARD_SECONDS
    found: list[Plan] = results(plans(board, goal, time_limit))
    return replace(opening, plan=found[-1])


def solve(opening: SliderOpening, as_json: bool) -> bool:
    """Print the answer, and say whether there is one."""
    board, goal, plan = opening.board, opening.goal, opening.plan
    assert board and goal
    tiles = plan.tiles if plan else ()
    if as_json:
        answer = {
            "rows": board.rows,
            "cols": board.cols,
            "board": board.tiles,
            "goal": goal.tiles,
            "solvable": plan is not None,
            "tiles": tiles,
            "moves": board.blank_moves(tiles),
            "length": len(tiles) if plan else None,
            "optimal": plan is not None and plan.optimal,
            "lower_bound": plan.lower_bound if plan else None,
        }
        print(json.dumps(answer))
        return plan is not None
    for heading, shown in ((tr("Board"), board), (tr("Goal"), goal)):
        print(f"{heading}:\n{board_text(shown).rstrip()}\n")
    if plan is None:
        print(f"{tr('This cannot be solved')}\n{why_unsolvable(board, goal)}")
        return False
    if tiles:
        print(tr("Slide these tiles: {tiles}", tiles=" ".join(map(str, tiles))))
        print(tr("The blank goes: {moves}", moves=board.blank_moves(tiles)))
    if plan.optimal:
        print(tr("{n} move{n:s}, the fewest possible.", n=len(tiles)))
    else:
        print(
            tr(
                "{n} moves. The fewest possible is at most {n}, at least {least}.",
                n=len(tiles),
                least=plan.lower_bound,
            )
        )
    return True

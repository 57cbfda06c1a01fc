"""The slider on the command line: from options to a board."""

from argparse import Namespace
from pathlib import Path
from random import Random

from ..core.decoding import decode
from ..core.errors import InputError
from ..core.files import MEGABYTE, read_bytes
from ..intake import named, photo_from
from ..openings import Photo, SliderOpening
from ..slider.board import Board, check_size
from ..slider.gallery import PICTURES
from ..slider.notation import read_board
from ..slider.scramble import DEFAULT_DIFFICULTY, at_distance, scramble
from ..slider.session import Challenge

DEFAULT_SIZE = (3, 3)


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

"""A game in progress as plain values, and back."""

from typing import Any

from ..core.errors import InputError
from ..core.jobs import Jobs
from .board import Board, check_size
from .records import LEVELS
from .scramble import DIFFICULTIES
from .session import Challenge, Change, SliderSession


def pack(game: SliderSession) -> dict[str, Any]:
    return {
        "rows": game.goal.rows,
        "cols": game.goal.cols,
        "start": list(game.start.tiles),
        "goal": list(game.goal.tiles),
        "done": list(game.done),
        "undone": list(game.undone),
        "seconds": round(game.seconds, 2),
        "helped": game.helped,
        "difficulty": game.challenge.difficulty,
        "level": game.challenge.level,
    }


def unpack(jobs: Jobs, saved: Any) -> SliderSession:
    """Raises ValueError for anything that `pack` could not have written."""
    try:
        rows, cols, level = int(saved["rows"]), int(saved["cols"]), saved["level"]
        check_size(rows, cols)
        start, goal = (Board(rows, cols, tuple(map(int, saved[key]))) for key in ("start", "goal"))
        done, undone = ([int(tile) for tile in saved[key]] for key in ("done", "undone"))
        challenge = Challenge(saved["difficulty"], None if level is None else int(level))
        seconds, helped = float(saved["seconds"]), bool(saved["helped"])
        sound = (
            sorted(start.tiles) == sorted(goal.tiles) == list(range(rows * cols))
            and challenge.difficulty in (None, *DIFFICULTIES)
            and challenge.level in (None, *range(len(LEVELS)))
            and 0 <= seconds < 1e9
            and len(start.blank_moves(done + undone[::-1])) == len(done + undone)
        )
    except (KeyError, TypeError, OverflowError, StopIteration, InputError) as error:
        raise ValueError(error) from error
    if not sound:
        raise ValueError(saved)
    game = SliderSession(jobs, start, goal)
    game.challenge, game.seconds, game.helped = challenge, seconds, helped
    game.board, game.done, game.undone = start.after(done), done, undone
    game.started = bool(done or seconds)
    game.changes = [Change(game.board)]
    game.think()
    return game

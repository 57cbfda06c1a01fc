"""What the slider says. Nothing is called the fewest unless that is proved."""

from collections.abc import Sequence

from ...core.i18n import tr
from ...slider.board import Board, Tile
from ...slider.plan import Plan
from ...slider.records import LEVELS
from ...slider.scramble import DIFFICULTIES
from ...slider.session import SliderSession
from ...ui.widgets import UNKNOWN


def size_name(board: Board) -> str:
    return f"{board.rows} × {board.cols}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def span(plan: Plan | None) -> str:
    """A distance, or the two numbers between which it lies."""
    if plan is None:
        return UNKNOWN
    return str(len(plan.tiles)) if plan.optimal else f"{plan.lower_bound}–{len(plan.tiles)}"


def bounds(plan: Plan) -> str:
    return tr("at most {most:,}, at least {least:,}", most=len(plan.tiles), least=plan.lower_bound)


def game_name(game: SliderSession) -> str:
    challenge, size = game.challenge, size_name(game.goal)
    if challenge.level is not None:
        level = tr("Level {n}", n=challenge.level + 1)
        return tr("{name} · par {n}", name=level, n=LEVELS[challenge.level].par)
    return f"{size} · {DIFFICULTIES[challenge.difficulty]}" if challenge.difficulty else size


def why(plan: Plan, options: Sequence[tuple[Tile, Plan | None]]) -> str:
    tile = plan.tiles[0]
    if not plan.optimal:
        return tr("Tile {tile} begins the best plan found. A shorter one may exist.", tile=tile)
    closer = [t for t, after in options if after and len(after.tiles) < len(plan.tiles)]
    if len(closer) > 1:
        tiles = tr(", ").join(map(str, sorted(closer)))
        return tr("Tiles {tiles} each bring the board one move closer.", tiles=tiles)
    if all(after and after.optimal for _, after in options):
        return tr("Only tile {tile} brings the board one move closer.", tile=tile)
    return tr("Tile {tile} brings the board one move closer.", tile=tile)


def last_move(game: SliderSession) -> tuple[str, bool] | None:
    """A sentence, and whether it is good news."""
    verdict = game.verdict()
    if verdict is None:
        return None
    tile = game.done[-1]
    return {
        "helped": (tr("Sliding {tile} helped: one move closer.", tile=tile), True),
        "hurt": (tr("Sliding {tile} hurt: one move further away.", tile=tile), False),
        "followed": (tr("Sliding {tile} shortened the best plan found.", tile=tile), True),
        "left": (tr("Sliding {tile} left the best plan found.", tile=tile), False),
    }[verdict]


def against_best(moves: int, best: Plan | None) -> str:
    if best is None:
        return ""
    if not best.optimal:
        return tr("The fewest possible: {bounds}.", bounds=bounds(best))
    if moves == len(best.tiles):
        return tr("That is the fewest possible.")
    return tr("The fewest possible was {n:,}.", n=len(best.tiles))


def window_title(game: SliderSession | None = None) -> str:
    parts = [tr("Slider"), tr("Backtrack Arcade")]
    if game and (game.solved or not game.solvable):
        parts.insert(1, tr("Solved") if game.solved else tr("No path"))
    return " - ".join(parts)

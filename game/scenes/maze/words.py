"""What the maze says: each search's code, and a sentence for each step."""

from collections.abc import Sequence

from ...core.i18n import tr
from ...maze.grid import Cell
from ...maze.search import SEARCHES
from ...maze.story import Obstacle, added, move
from ...maze.trace import Method, Trace
from ..views.maze_pose import Pose

_ARROWS = {"D": "↓", "R": "→", "U": "↑", "L": "←"}

Line = tuple[str, str]  # what the line does, by which it is lit, and its text


def arrows(order: str) -> str:
    return " ".join(_ARROWS[way] for way in order)


def way_name(way: str) -> str:
    return {"D": tr("Down"), "R": tr("Right"), "U": tr("Up"), "L": tr("Left")}[way]


def method_name(method: Method) -> str:
    return f"{SEARCHES[method.algorithm].title}  {arrows(method.order)}"


def blocked(way: str, obstacle: Obstacle) -> str:
    name = way_name(way)
    if obstacle is Obstacle.WALL:
        return tr("{way} is a wall", way=name)
    if obstacle is Obstacle.EDGE:
        return tr("{way} is off the grid", way=name)
    if obstacle is Obstacle.PATH:
        return tr("{way} is on the path", way=name)
    return tr("{way} is a dead end", way=name)


def listing(method: Method) -> list[Line]:
    search, ways = SEARCHES[method.algorithm], arrows(method.order)
    each_way = tr("for way in {ways}:", ways=ways)
    if search.has_ball:
        return [
            ("", "def explore(cell):"),
            ("", "  " + tr("if cell is not open:")),
            ("refuse", "    return False"),
            ("mark", "  " + tr("mark cell as path      # 2")),
            ("", "  " + tr("if cell is the goal:")),
            ("found", "    return True"),
            ("", "  " + each_way),
            ("call", "    if explore(cell + way):"),
            ("", "      return True"),
            ("retreat", "  " + tr("mark cell as dead end  # 3")),
            ("fail", "  return False"),
        ]
    if search.holder == "two queues":
        return [
            ("start", "ours = queue(start)"),
            ("", "theirs = queue(goal)"),
            ("", tr("while ours is not empty:")),
            ("take", "  " + tr("for cell in one layer of ours:")),
            ("", "    " + each_way),
            ("", "      " + tr("if cell + way is theirs:")),
            ("found", "        " + tr("return the joined path")),
            ("", "      " + tr("if it is open and new:")),
            ("add", "        " + tr("add it to ours")),
            ("", "  ours, theirs = theirs, ours"),
            ("fail", tr("return no path")),
        ]
    take = {
        "queue": tr("cell = take the oldest"),
        "stack": tr("cell = take the newest"),
        "heap": tr("cell = take the least"),
    }[search.holder]
    worth = tr("if it is open and cheaper:") if search.improves else tr("if it is open and new:")
    return [
        *([("", tr("# sorted by {rank}", rank=search.rank))] if search.rank else []),
        ("start", f"frontier = {search.holder}(start)"),
        ("", tr("while frontier is not empty:")),
        ("take", "  " + take),
        ("", "  " + tr("if cell is the goal:")),
        ("found", "    " + tr("return the path to it")),
        ("", "  " + each_way),
        ("", "    near = cell + way"),
        ("", "    " + worth),
        ("add", "      " + tr("add it to frontier")),
        ("fail", tr("return no path")),
    ]


def running_line(trace: Trace, step: int, pose: Pose) -> str:
    if step >= trace.length:
        return "found" if trace.found else "fail"
    if not trace.has_ball:
        return "start" if step == 0 else "add" if added(trace, step) else "take"
    if pose.bump:
        return "refuse"
    return "retreat" if pose.retreat else "call" if pose.leaving else "mark"


def holder_name(method: Method) -> str:
    return {
        "calls": tr("Call stack"),
        "stack": tr("Stack"),
        "queue": tr("Queue"),
        "two queues": tr("Queues"),
        "heap": tr("Heap"),
    }[SEARCHES[method.algorithm].holder]


def against_shortest(steps: int, shortest: int | None) -> str:
    if shortest is None:
        return ""
    if steps == shortest:
        return tr("No path is shorter.")
    return tr("The shortest path has length {n:,}.", n=shortest)


def narration(trace: Trace, step: int, shortest: int | None) -> tuple[str, str]:
    """What happened in this step, and what follows from it."""
    if step >= trace.length:
        if trace.steps is None:
            return tr("No path"), tr("Every way has been tried, and none leads to the goal.")
        solved = tr("Solved: a path of length {n:,}.", n=trace.steps)
        return solved, against_shortest(trace.steps, shortest)
    if step == 0:
        return tr("Start at {cell}.", cell=trace.maze.start), tr(
            "Press Space to run, or → to step."
        )
    return _ball_step(trace, step) if trace.has_ball else _frontier_step(trace, step)


def _ball_step(trace: Trace, step: int) -> tuple[str, str]:
    made = move(trace, step)
    if made.way is None:
        return (
            tr("All four ways from {cell} are blocked.", cell=made.source),
            tr("It is a dead end: back up to {cell}.", cell=made.target),
        )
    then = tr("{cell} is open: mark it as path.", cell=made.target)
    if not made.refused:
        return tr("Try {way}.", way=way_name(made.way)), then
    return tr(
        "{reasons}, so try {way}.", reasons=_reasons(made.refused), way=way_name(made.way)
    ), then


def _reasons(refused: Sequence[tuple[str, Obstacle]]) -> str:
    return tr(", ").join(blocked(*refusal) for refusal in refused)


def bumping(trace: Trace, step: int, bump: tuple[str, Obstacle]) -> tuple[str, str]:
    """As much of this step's story as has happened, so that it never runs ahead of the code."""
    refused = move(trace, step).refused
    return f"{_reasons(refused[: refused.index(bump) + 1])}…", ""


def _frontier_step(trace: Trace, step: int) -> tuple[str, str]:
    new: list[Cell] = added(trace, step)
    first = tr("Expand {cell}.", cell=trace.at(step))
    if not new:
        return first, tr("Nothing new lies beside it.")
    return first, tr("New in the frontier: {cells}.", cells=tr(", ").join(map(str, new)))


def window_title(trace: Trace | None, at_end: bool) -> str:
    parts = [tr("Maze"), tr("Backtrack Arcade")]
    if trace and at_end:
        parts.insert(1, tr("Solved") if trace.found else tr("No path"))
    return " - ".join(parts)


def figure(steps: int | None) -> str:
    return tr("None") if steps is None else f"{steps:,}"

"""The maze's answers, in print and as JSON."""

import json

from ..core.i18n import tr
from ..maze.formats import ends_line, grid_text
from ..maze.layers import ground_of
from ..maze.orders import best_steps, try_orders, verdict
from ..maze.shortest import PROOF
from ..maze.trace import Method, Trace, run
from ..openings import MazeOpening
from .console import one_line, results


def _figure(steps: int | None) -> str:
    return tr("None") if steps is None else str(steps)


def _as_json(trace: Trace, shortest: int | None) -> dict[str, object]:
    return {
        "found": trace.found,
        "algorithm": trace.method.algorithm,
        "order": trace.method.order,
        "start": trace.maze.start,
        "goal": trace.maze.goal,
        "path": trace.path.tolist(),
        "steps": trace.steps,
        "dead_ends": trace.dead_ends,
        "visited": trace.visited,
        "shortest": shortest,
        "marks": [row.tobytes().decode() for row in trace.marks() + ord("0")],
    }


def _introduce(opening: MazeOpening) -> None:
    print(tr("Maze: {name}", name=one_line(opening.name)))
    for note in (*opening.notes, *opening.doubts):
        print(note)
    print(ends_line(opening.maze))


def solve(opening: MazeOpening, as_json: bool) -> bool:
    """Print the answer, and say whether there is a path."""
    maze, method = opening.maze, opening.method or Method()
    if method.algorithm == PROOF.algorithm:  # its own proof, whatever the order
        trace = run(maze, method)
        shortest = trace.steps
    else:
        shortest = run(maze, PROOF).steps  # first, so that only one trace is held at a time
        trace = run(maze, method)
    if as_json:
        print(json.dumps(_as_json(trace, shortest)))
        return trace.found
    _introduce(opening)
    print(tr("Search: {search}, order {order}", search=trace.search.title, order=method.order))
    after = (
        tr("After (2 path, 3 dead end):") if trace.has_ball else tr("After (2 path, 3 visited):")
    )
    for heading, marks in (
        (tr("Before (0 open, 1 wall):"), ground_of(maze.walls)),
        (after, trace.marks()),
    ):
        print(f"\n{heading}\n{grid_text(marks)}")
    print()
    print(tr("Path: {cells}", cells=trace.path_text()) if trace.found else tr("No path"))
    print(tr("Steps: {n}", n=_figure(trace.steps)))
    if trace.has_ball:
        print(tr("Dead ends: {n}", n=trace.dead_ends))
    print(tr("Cells visited: {n}", n=trace.visited))
    print(tr("Shortest: {n}", n=_figure(shortest)))
    return trace.found


def compare_orders(opening: MazeOpening, as_json: bool) -> bool:
    found, shortest = results(try_orders(opening.maze)), run(opening.maze, PROOF).steps
    best = best_steps(found)
    if as_json:
        rows = [{"order": r.order, "steps": r.steps, "dead_ends": r.dead_ends} for r in found]
        print(json.dumps({"orders": rows, "best": best, "shortest": shortest}))
        return shortest is not None
    _introduce(opening)
    print(f"\n{tr('order'):<6}{tr('steps'):>10}{tr('dead ends'):>12}")
    for result in found:
        mark = f"  * {tr('best')}" if best is not None and result.steps == best else ""
        print(f"{result.order:<6}{_figure(result.steps):>10}{result.dead_ends:>12}{mark}")
    print(f"\n{verdict(found, shortest)}")
    return shortest is not None

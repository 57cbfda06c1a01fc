"""The slider's answer, in print and as JSON."""

import json
from dataclasses import replace

from ..core.i18n import tr
from ..openings import SliderOpening
from ..slider.board import solvable
from ..slider.notation import board_text
from ..slider.plan import Plan
from ..slider.reasons import why_unsolvable
from ..slider.solvers import OPTIMAL_CELLS, plans
from .console import results

LARGE_BOARD_SECONDS = 5.0  # for --solve above 16 cells, where no proof is in sight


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
        print(f"{heading}:\n{board_text(shown)}\n")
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

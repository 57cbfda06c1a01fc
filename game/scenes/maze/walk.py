"""Walk the maze yourself."""

from itertools import pairwise

from ...core.i18n import tr
from ...core.timeline import Timeline
from ...maze.grid import PATH, Cell
from ...maze.practice import Walk
from ...maze.story import way_between
from ...maze.trace import LINK
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.layout import Box
from ...ui.motion import ease
from ...ui.widgets import UNKNOWN
from ..context import Context
from ..views.maze_cells import Marks
from ..views.maze_pose import Pose
from ..views.maze_tiles import LINKS_SHIFT
from . import words
from .board import BoardPanel
from .desk import Desk
from .exercise import Exercise


class WalkScreen(Exercise):
    def __init__(self, context: Context, desk: Desk, board: BoardPanel) -> None:
        super().__init__(context, desk, board)
        self.again()

    def heading(self) -> str:
        return tr("Walk").upper()

    def about(self) -> str:
        return tr("Walk to the flag with the arrow keys or clicks, in as few steps as you can.")

    def title(self) -> str:
        return words.window_title(self.session.trace, self._walk.arrived)

    def again(self) -> None:
        self._walk = Walk(self.session.maze)
        self.timeline = Timeline(0, 8)

    def ball(self) -> Cell:
        return self._walk.trail[-1]

    def pick(self, way: str) -> None:
        walk, audio = self._walk, self.context.audio
        if not walk.go(way):
            audio.play("bump")
            return
        self.timeline.length = walk.steps
        self.timeline.move(1)
        audio.play("win" if walk.arrived else "step", 0.4)
        if walk.arrived:
            self.since_won = 0.0

    def _said(self) -> tuple[str, str]:
        walk, shortest = self._walk, self.session.shortest
        if walk.arrived:
            arrived = tr("You arrived in {n:,} step{n:s}.", n=walk.steps)
            return arrived, words.against_shortest(walk.steps, shortest.steps if shortest else None)
        if shortest and shortest.steps is None:
            return tr("No path"), tr("You can walk about, but the flag cannot be reached.")
        return tr("Walk to the flag."), tr("Can you match the shortest path?")

    def draw_body(self, ui: Canvas, box: Box, actions: dict[str, Action]) -> None:
        walk, shortest = self._walk, self.session.shortest
        step, share = divmod(self.timeline.shown(ui.blend), 1)
        trail = walk.trail[: int(step) + 1]
        keys = dict.fromkeys(trail, PATH)
        for pair in pairwise(trail):
            for here, there in (pair, pair[::-1]):
                keys[here] |= LINK[way_between(here, there) or ""] << LINKS_SHIFT
        (row, col), (to_row, to_col) = trail[-1], walk.trail[min(len(trail), walk.steps)]
        place = (row + (to_row - row) * ease(share), col + (to_col - col) * ease(share))
        marks = Marks(walk.maze.walls, shortest=shortest if walk.arrived else None, extra=keys)
        figures = {
            tr("Your steps"): f"{walk.steps:,}",
            tr("Shortest"): words.figure(shortest.steps) if shortest else UNKNOWN,
        }
        self.draw_exercise(
            ui, box, actions, (marks, Pose(0, place, trail[-1])), figures, self._said()
        )

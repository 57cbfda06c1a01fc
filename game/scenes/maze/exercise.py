"""What the two exercises share: the student picks a way, and is scored."""

from ...core.i18n import tr
from ...core.timeline import Timeline
from ...maze.grid import WAYS, Cell
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.confetti import CONFETTI_SECONDS, confetti
from ...ui.layout import Box
from ...ui.pointer import Drag
from ...ui.widgets import counter, icon_button, panel
from ..context import Context
from ..views.maze_cells import Marks
from ..views.maze_pose import Pose
from . import panels, words
from .base import MazeScreen, with_side_panel
from .board import BoardPanel, draw_legend, way_actions
from .desk import Desk

_PAD = {1: ("Up", "U"), 3: ("Left", "L"), 4: ("Down", "D"), 5: ("Right", "R")}  # on a 2x3 grid


class Exercise(MazeScreen):
    """The student picks a way, with an arrow key, the pad or a click on the maze."""

    def __init__(self, context: Context, desk: Desk, board: BoardPanel) -> None:
        super().__init__(context, desk, board)
        self.session.timeline.pause()
        board.come_close()
        self.timeline = Timeline(0, 6)
        self.since_won = CONFETTI_SECONDS

    def pick(self, way: str) -> None:
        raise NotImplementedError

    def ball(self) -> Cell:
        raise NotImplementedError

    def again(self) -> None:
        raise NotImplementedError

    def actions(self) -> list[Action]:
        return [
            Action(tr("Start again"), "R", self.again, bar=7),
            Action(tr("Done"), "Q", self.context.stage.pop, bar=10, primary=True),
            *way_actions(words.way_name, self.pick),
            *self.board.actions(),
        ]

    @property
    def moving(self) -> bool:
        return self.timeline.moving or self.since_won < CONFETTI_SECONDS

    def tick(self, seconds: float) -> None:
        self.timeline.tick(seconds)
        self.since_won += seconds

    def _click(self, drag: Drag) -> None:
        """Anywhere in line with the ball counts as that way."""
        (row, col), (ball_row, ball_col) = self.board.camera.cell_at(drag.at), self.ball()
        towards = ((row > ball_row) - (row < ball_row), (col > ball_col) - (col < ball_col))
        for way, offset in WAYS.items():
            if drag.phase == "down" and offset == towards:
                self.pick(way)

    def draw_exercise(
        self,
        ui: Canvas,
        box: Box,
        actions: dict[str, Action],
        shown: tuple[Marks, Pose],
        figures: dict[str, str],
        said: tuple[str, str],
    ) -> None:
        board, side = with_side_panel(box)
        maze = self.session.maze
        strip = self.board.draw(ui, board, maze, *shown, actions, self._click)
        draw_legend(ui, strip, True, shown[0].shortest is not None)
        top, side = side.cut_top(72)
        for (caption, value), place in zip(figures.items(), top.columns(2), strict=True):
            counter(ui, place, caption, value)
        pad, story = panel(ui, side).cut_bottom(108)
        panels.draw_narration(ui, story.inset(0, 4), said, large=True)
        places = pad.centred(174, 104).grid(2, 3, 6)
        for at, (key, way) in _PAD.items():
            icon_button(ui, places[at], f"go {way}", actions[key])
        confetti(ui, ui.rect(board), self.board.camera.middle(*maze.goal), self.since_won)

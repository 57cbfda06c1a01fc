"""Watch a generator carve the maze that has just been opened."""

from ...core.i18n import tr
from ...core.timeline import Timeline
from ...maze.generate import Carving
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.layout import Box
from ...ui.widgets import progress_bar
from ..context import Context
from ..views.maze_cells import Marks
from . import words
from .base import MazeScreen
from .board import BoardPanel
from .desk import Desk

CARVING_SECONDS = 5.0
SLOWEST_CARVING = 30  # changes a second


class CarvingScreen(MazeScreen):
    def __init__(self, context: Context, desk: Desk, board: BoardPanel, carving: Carving) -> None:
        super().__init__(context, desk, board)
        self._carving = carving
        self._timeline = Timeline(
            carving.length, max(carving.length / CARVING_SECONDS, SLOWEST_CARVING)
        )
        self._timeline.toggle()

    def heading(self) -> str:
        return tr("Carving").upper()

    def title(self) -> str:
        return words.window_title(None, False)

    def about(self) -> str:
        return tr("The generator is making the maze. The same seed always makes the same one.")

    def actions(self) -> list[Action]:
        line = self._timeline
        return [
            Action(tr("Skip"), "Space Enter", self.context.stage.pop, bar=10, primary=True),
            Action(tr("Slower"), "- Down", lambda: line.scale_speed(0.5), bar=3),
            Action(tr("Faster"), "+ Up", lambda: line.scale_speed(2), bar=3),
        ]

    @property
    def moving(self) -> bool:
        return True

    def tick(self, seconds: float) -> None:
        self._timeline.tick(seconds)
        if self._timeline.at_end:
            self.context.stage.remove(self)

    def draw_body(self, ui: Canvas, box: Box, actions: dict[str, Action]) -> None:
        carving, step = self._carving, self._timeline.step
        strip = self.board.draw(ui, box, carving.maze, Marks(carving.walls_at(step)), None, actions)
        if step:
            self.board.view.outline(ui, carving.cell_at(step), ui.theme.accent)
        progress_bar(ui, strip.centred(strip.w, 8), step / max(carving.length, 1), 0)

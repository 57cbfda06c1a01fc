"""What the maze's screens have in common."""

from ...maze.trace import Trace
from ...ui.layout import Box
from ..context import Context
from ..screen import Screen
from . import words
from .board import BoardPanel
from .desk import Desk


class MazeScreen(Screen):
    game = "maze"

    def __init__(self, context: Context, desk: Desk, board: BoardPanel) -> None:
        super().__init__(context)
        self.desk = desk
        self.session = desk.session
        self.board = board

    def title(self) -> str:
        return words.window_title(self.session.trace, self.session.at_end)

    def sound_step(self, trace: Trace, before: int, step: int) -> None:
        """The sound of arriving at `step`. Its pitch follows the depth."""
        audio = self.context.audio
        if step == before:
            return
        if step == trace.length:
            audio.play("win" if trace.found else "fail")
            return
        retreat = trace.has_ball and step > 0 and trace.depth[step] < trace.depth[step - 1]
        audio.play("retreat" if retreat else "step", int(trace.depth[step]) / trace.deepest)


def with_side_panel(box: Box) -> tuple[Box, Box]:
    """The board, and a narrow panel on its right."""
    side, board = box.cut_right(min(max(box.w * 0.27, 270), 360), 12)
    return board, side

"""Predict the ball's next move."""

from dataclasses import replace

from ...core.i18n import tr
from ...core.timeline import Timeline
from ...maze.grid import Cell, beside
from ...maze.practice import Quiz
from ...maze.trace import Method
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.layout import Box
from ...ui.widgets import UNKNOWN
from ..context import Context, switch
from ..views.maze_cells import Marks
from ..views.maze_pose import Pose, pose
from . import words
from .board import BoardPanel
from .desk import Desk
from .exercise import Exercise


class PredictScreen(Exercise):
    def __init__(self, context: Context, desk: Desk, board: BoardPanel) -> None:
        super().__init__(context, desk, board)
        session = self.session
        self._first = 0 if session.at_end else session.timeline.target
        if session.method != (with_ball := Method(order=session.method.order)):
            session.choose(with_ball)
            self._first = 0
        elif session.trace is None and not session.search.running:
            session.solve()
        self._begin()

    def _begin(self) -> None:
        trace = self.session.trace
        self._quiz: Quiz | None = Quiz(trace, self._first) if trace else None
        if self._quiz:
            self.timeline = Timeline(self._quiz.trace.length, 3)
            self.timeline.seek(self._quiz.step)

    def heading(self) -> str:
        return tr("Predict").upper()

    def about(self) -> str:
        return tr(
            "Say where the ball goes next, with an arrow key or a click. It takes the first open"
            " way in its order, and goes back only when there is none. A right first try scores."
        )

    def title(self) -> str:
        return words.window_title(self.session.trace, bool(self._quiz and self._quiz.over))

    def actions(self) -> list[Action]:
        return [*super().actions(), switch(self.context, tr("Numbers"), "V", "maze_numbers")]

    def leave(self) -> None:
        if self._quiz:
            self.session.timeline.seek(self._quiz.step)

    def again(self) -> None:
        self._first = 0
        self._begin()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._quiz is None and self.session.trace:
            self._begin()
            self.context.stage.stale = True

    def ball(self) -> Cell:
        return (self._quiz and self._quiz.trace.at(self._quiz.step)) or self.session.maze.start

    def pick(self, way: str) -> None:
        quiz = self._quiz
        if quiz is None or quiz.over:
            return
        if not quiz.guess(way):
            self.context.audio.play("blocked")
            return
        self.sound_step(quiz.trace, -1, quiz.step)
        self.timeline.move(quiz.step - self.timeline.target)
        if quiz.over and quiz.trace.found:
            self.since_won = 0.0

    def _said(self, quiz: Quiz) -> tuple[str, str]:
        order = words.arrows(quiz.trace.method.order)
        rule = tr("It tries {ways}, and goes back when all four are blocked.", ways=order)
        if quiz.over:
            score = tr(
                "You predicted {right} of {asked} at the first try.",
                right=quiz.right,
                asked=quiz.asked,
            )
            return words.narration(quiz.trace, quiz.step, None)[0], score
        if quiz.mistake is None:
            return tr("Where does the ball go next?"), rule
        way, obstacle = quiz.mistake.way, quiz.mistake.obstacle
        if obstacle is None:
            return tr(
                "No: {way} is open, but so is a way before it.", way=words.way_name(way)
            ), rule
        if beside(self.ball(), way) == quiz.trace.came_from(self.ball()):
            return tr("No: it goes back only when no way is open."), rule
        return tr("No: {reason}.", reason=words.blocked(way, obstacle)), rule

    def draw_body(self, ui: Canvas, box: Box, actions: dict[str, Action]) -> None:
        quiz, maze = self._quiz, self.session.maze
        if quiz is None:
            shown = (Marks(maze.walls), Pose(0, maze.start))
            figures = {tr("Score"): UNKNOWN, tr("Streak"): UNKNOWN}
            self.draw_exercise(ui, box, actions, shown, figures, (tr("One moment"), ""))
            return
        now = pose(quiz.trace, self.timeline.shown(ui.blend), self.timeline.speed, ui.look.calm)
        if not self.timeline.moving:
            now = replace(now, retreat=None)  # its arrow would look like the answer
        marks = Marks(maze.walls, quiz.trace, now.step, numbers=self.context.prefs.now.maze_numbers)
        figures = {tr("Score"): f"{quiz.right} / {quiz.asked}", tr("Streak"): str(quiz.streak)}
        self.draw_exercise(ui, box, actions, (marks, now), figures, self._said(quiz))
        if quiz.mistake:
            self.board.view.outline(ui, beside(self.ball(), quiz.mistake.way), ui.theme.dead_end)

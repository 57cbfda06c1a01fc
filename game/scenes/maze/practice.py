"""The two exercises: predict the ball, and walk the maze."""

from dataclasses import replace
from itertools import pairwise

from ...core.i18n import tr
from ...core.timeline import Timeline
from ...maze.grid import PATH, WAYS, Cell, beside
from ...maze.practice import Quiz, Walk
from ...maze.story import way_between
from ...maze.trace import LINK, Method
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.layout import Box
from ...ui.motion import CONFETTI_SECONDS, confetti, ease
from ...ui.pointer import Drag
from ...ui.widgets import UNKNOWN, counter, icon_button, panel
from ..context import Context, switch
from ..views.maze_cells import Marks
from ..views.maze_pose import Pose, pose
from ..views.maze_tiles import LINKS_SHIFT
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

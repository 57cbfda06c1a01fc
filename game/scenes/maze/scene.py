"""The maze scene: watch a search, step through it, and read its code."""

from dataclasses import dataclass, replace
from functools import partial

from ...core.i18n import Message, tr
from ...maze.files import as_text
from ...maze.search import SEARCHES
from ...maze.trace import Method, Trace
from ...openings import MazeOpening
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.confetti import CONFETTI_SECONDS, confetti
from ...ui.layout import Box
from ...ui.theme import BUTTON, CONTROL, SMALL
from ...ui.widgets import button_row, panel, progress_bar
from .. import transport
from ..context import Context, switch
from ..overlays.menu import Menu
from ..views.maze_cells import Marks
from ..views.maze_pose import Pose, pose
from . import panels, words
from .base import MazeScreen
from .board import BoardPanel, draw_legend
from .chooser import Chooser
from .desk import Desk
from .editor import Editor
from .orders import OrdersDialog
from .predict import PredictScreen
from .race import RaceScreen
from .walk import WalkScreen

_LEAST_LEGEND = 215  # units that the switches beside it must leave


@dataclass(frozen=True)
class Layout:
    board: Box
    counters: list[Box]
    side: Box
    bar: Box


def layout(box: Box, folded: bool) -> Layout:
    bar, box = box.cut_bottom(transport.HEIGHT, 10)
    height = 72 if box.h > 480 else 60
    if folded:
        side, board = box.cut_right(max(box.w * 0.2, 200), 12)
        counters, side = side.cut_top(3 * height + 16)
        return Layout(board, counters.rows(3), side, bar)
    side, board = box.cut_right(min(max(box.w * 0.46, 410), 640), 12)
    counters, side = side.cut_top(height)
    return Layout(board, counters.columns(3), side, bar)


class MazeScene(MazeScreen):
    def __init__(self, context: Context, opening: MazeOpening | None) -> None:
        super().__init__(context, Desk(context, opening), BoardPanel())
        self.show_shortest = bool(opening and opening.show_shortest)
        context.prefs.now.maze_numbers |= bool(opening and opening.show_numbers)
        self.board_only = False
        self._since_solved = CONFETTI_SECONDS
        self._clock = 0.0
        self._bump: object = None
        self._graph: tuple[Trace, transport.Graph] | None = None

    def heading(self) -> str:
        return tr("Maze").upper()

    def about(self) -> str:
        return tr(
            "The ball tries the four ways in a fixed order and marks its path. Where all four are"
            " blocked it marks a dead end and backs up: that is backtracking. Drag along the bar"
            " to see any step, and point at a call to see its cell. The wheel zooms; dragging pans."
        )

    def open(self, opening: MazeOpening) -> None:
        self.desk.guarded(partial(self.desk.open, opening))

    def _to_record(self) -> MazeOpening:
        session = self.session
        return MazeOpening(
            session.maze, session.name, session.method, show_shortest=self.show_shortest
        )

    # For pictures and recordings

    @property
    def length(self) -> int:
        return self.session.timeline.length

    @property
    def finished(self) -> bool:
        return self.session.at_end

    def show_step(self, step: int) -> None:
        self.session.timeline.seek(step)

    def play_within(self, seconds: float) -> float:
        """Start the run, sped up if it would take longer. Gives the time that it will take."""
        timeline = self.session.timeline
        timeline.speed = max(3, -(-timeline.length // seconds))
        timeline.toggle()
        return timeline.length / timeline.speed

    def actions(self) -> list[Action]:
        context, session, trace = self.context, self.session, self.session.trace
        play, *stepping = transport.transport_actions(session.timeline, trace is not None)
        if trace is None or not (session.shortest or session.search.running):
            play = replace(play, run=self._run_when_ready, enabled=True)
        others = (context, self.desk, self.board)
        order = tr("Order {ways}", ways=words.arrows(session.method.order))
        has_ball = trace is not None and trace.has_ball
        open_panel = self._panel_state() == "open"
        return [
            play,
            *stepping,
            Action(
                tr("Next dead end"),
                "D",
                self._to_dead_end,
                has_ball and not session.at_end,
                listed=False,
            ),
            Action(
                order,
                "O",
                lambda: OrdersDialog(context, session).open(),
                bar=7,
                meaning=tr("All 24 orders"),
            ),
            Action(
                str(SEARCHES[session.method.algorithm].title),
                "A",
                self._pick_search,
                bar=5,
                meaning=tr("Choose a search"),
            ),
            Action(tr("Mazes"), "N", lambda: Chooser(*others).open(), bar=8),
            Action(tr("Edit"), "E", lambda: context.stage.push(Editor(*others)), bar=4),
            Action(tr("Race"), "C", lambda: context.stage.push(RaceScreen(*others)), bar=2),
            Action(tr("Predict the ball"), "P", lambda: context.stage.push(PredictScreen(*others))),
            Action(tr("Walk it yourself"), "W", lambda: context.stage.push(WalkScreen(*others))),
            Action(
                tr("Shortest"),
                "S",
                self._toggle_shortest,
                on=self.show_shortest,
                meaning=tr("Show the shortest path"),
            ),
            switch(context, tr("Numbers"), "V", "maze_numbers"),
            Action(
                tr("Hide the code") if open_panel else tr("Show the code"), "K", self._toggle_code
            ),
            context.record(self._to_record),
            Action(tr("Save the maze"), "Ctrl+S", self.desk.save),
            Action(tr("Copy the maze"), "Ctrl+C", self._copy_maze),
            Action(tr("Copy the path"), "Ctrl+L", self._copy_path, bool(trace and trace.found)),
            Action(
                tr("Swap walls"),
                "I",
                self.desk.swap_walls,
                self.desk.opened.source is not None,
                excuse=Message(
                    "Only a maze from a file or a paste can be read the other way round."
                ),
            ),
            Action(
                tr("Stop the search"),
                "Delete",
                session.search.cancel,
                session.search.running and trace is None,
                listed=False,
            ),
            *self.board.actions(),
        ]

    def _run_when_ready(self) -> None:
        if not self.session.search.running:
            self.session.solve()
        self.session.play_from_start()

    def _to_dead_end(self) -> None:
        if trace := self.session.trace:
            self.session.timeline.seek(trace.next_dead_end(self.session.timeline.target))

    def _pick_search(self) -> None:
        method = self.session.method
        options = [
            Action(
                str(search.title),
                str(number) if number < 10 else "",
                partial(self.session.choose, Method(name, method.order)),
                on=name == method.algorithm,
            )
            for number, (name, search) in enumerate(SEARCHES.items(), start=1)
        ]
        Menu(self.context, tr("Search"), options).open()

    def _toggle_shortest(self) -> None:
        self.show_shortest = not self.show_shortest
        if self.show_shortest and self.session.shortest and self.session.shortest.steps is None:
            self.context.notify(Message("There is no path to show."))

    def _panel_state(self) -> str:
        setting, timeline = self.context.prefs.now.code_panel, self.session.timeline
        if setting in ("open", "folded"):
            return setting
        untouched = timeline.position == 0 and not timeline.playing and not self.session.at_end
        return "welcome" if untouched else "open"

    def _toggle_code(self) -> None:
        self.context.prefs.change(code_panel="folded" if self._panel_state() == "open" else "open")

    def _copy_maze(self) -> None:
        self.copy(as_text(self.session.maze))

    def _copy_path(self) -> None:
        if trace := self.session.trace:
            self.copy(trace.path_text())

    @property
    def moving(self) -> bool:
        session = self.session
        celebrating = self._since_solved < CONFETTI_SECONDS
        return session.timeline.moving or session.search.running or celebrating

    def leave(self) -> None:
        self.session.timeline.pause()

    def tick(self, seconds: float) -> None:
        timeline, trace = self.session.timeline, self.session.trace
        self._clock += seconds
        self._since_solved = self._since_solved + seconds if timeline.at_end else CONFETTI_SECONDS
        if trace is None or not timeline.moving:
            return
        before = timeline.step
        timeline.tick(seconds)
        self.sound_step(trace, before, timeline.step)
        if timeline.at_end and before < timeline.length and trace.found:
            self._since_solved = 0.0
        bump = pose(trace, timeline.position, timeline.speed).bump
        if bump and bump != self._bump:
            self.context.audio.play("bump")
        self._bump = bump

    def _marks(self, ui: Canvas) -> tuple[Marks, Pose]:
        session, trace, timeline = self.session, self.session.trace, self.session.timeline
        now = Pose(0, session.maze.start)
        if trace:
            now = pose(trace, timeline.shown(ui.blend), timeline.speed, ui.look.calm)
        shortest = session.shortest if self.show_shortest else None
        numbers = self.context.prefs.now.maze_numbers
        return Marks(session.maze.walls, trace, now.step, shortest, numbers), now

    def draw(self, ui: Canvas) -> None:
        if not self.board_only:
            super().draw(ui)
            return
        ui.page.fill(ui.theme.panel, ui.page.rect)
        self.board.view.frame(ui, ui.box.inset(12), self.session.maze)
        self.board.view.draw(ui, self.session.maze, *self._marks(ui))

    def draw_body(self, ui: Canvas, box: Box, actions: dict[str, Action]) -> None:
        session, trace, state = self.session, self.session.trace, self._panel_state()
        places, (marks, now) = layout(box, state == "folded"), self._marks(ui)
        step = int(session.timeline.shown(ui.blend))
        strip = self.board.draw(ui, places.board, session.maze, marks, now, actions)
        rest = button_row(ui, strip.cut_left(_LEAST_LEGEND)[1], [actions["S"], actions["V"]])
        has_ball = SEARCHES[session.method.algorithm].has_ball
        draw_legend(ui, strip._replace(w=rest.right - strip.x), has_ball, self.show_shortest)
        panels.draw_counters(ui, places.counters, trace, step, session.shortest)
        if trace is None or state == "welcome":
            if state != "folded":
                panels.draw_welcome(
                    ui, places.side, self._promise(has_ball), actions["Space"], actions["K"]
                )
        else:
            self._draw_story(ui, places.side, trace, now, state == "folded")
        self._draw_bar(ui, places.bar, step, actions)
        if trace and session.at_end:
            if not trace.found:
                panels.draw_no_path(ui, ui.units(self.board.camera.rect))
            goal = self.board.camera.middle(*session.maze.goal)
            confetti(ui, ui.rect(places.board), goal, self._since_solved)

    def _promise(self, has_ball: bool) -> str:
        if has_ball:
            return tr("The ball will look for the flag, and back out of every dead end on the way.")
        return tr("The search will spread from cell to cell until it finds the flag.")

    def _draw_story(self, ui: Canvas, box: Box, trace: Trace, now: Pose, folded: bool) -> None:
        step, shortest = int(self.session.timeline.shown(ui.blend)), self.session.shortest
        if now.bump:
            said = words.bumping(trace, step + 1, now.bump)
        else:
            # While the ball is on its way, the sentence is about the move that it is making.
            told = min(step + 1, trace.length - 1) if now.leaving else step
            said = words.narration(trace, told, shortest.steps if shortest else None)
        if folded:
            panels.draw_narration(ui, panel(ui, box), said, large=True)
            return
        stack, code = box.cut_right(max(box.w * 0.31, panels.waiting_width(ui, trace)))
        panels.draw_code(ui, code, trace.method, words.running_line(trace, step, now), said)
        if pointed := panels.draw_waiting(ui, stack, trace, step):
            self.board.view.outline(ui, pointed, ui.theme.text)

    def _draw_bar(self, ui: Canvas, box: Box, step: int, actions: dict[str, Action]) -> None:
        session, trace = self.session, self.session.trace
        if trace:
            if self._graph is None or self._graph[0] is not trace:
                self._graph = (trace, transport.Graph(trace.depth))
            status = tr("Step {n:,} of {all:,}", n=step, all=trace.length)
            transport.draw_transport(ui, box, session.timeline, actions, self._graph[1], status)
            return
        self._graph, row, progress = None, panel(ui, box), session.search.progress
        if not session.search.running:
            ui.text(tr("The search was stopped. Space starts it again."), row, BUTTON)
            return
        row = button_row(ui, row.centred(row.w, CONTROL - 2), [actions["Delete"]])
        label, bar = row.cut_left(row.w * 0.35)
        ui.text(str(progress.label) if progress else tr("One moment"), label, SMALL, ui.theme.dim)
        progress_bar(
            ui, bar.centred(bar.w - 10, 10), progress.fraction if progress else None, self._clock
        )

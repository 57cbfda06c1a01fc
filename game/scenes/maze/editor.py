"""Draw a maze: paint and erase walls, drag the two ends, change the size."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import pygame

from ...core.i18n import tr
from ...core.numbers import read_size
from ...maze import edits
from ...maze.generate import MIN_SIDE
from ...maze.grid import MAX_SIDE, Cell, Maze, beside
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.field import Field
from ...ui.layout import Box
from ...ui.pointer import Drag
from ...ui.theme import CONTROL, SMALL
from ...ui.widgets import button, panel, stepper
from ..context import Context, switch
from ..views.maze_cells import Marks
from ..views.maze_pose import Pose, pose
from . import panels, words
from .base import MazeScreen, with_side_panel
from .board import BoardPanel, way_actions
from .desk import Desk

Tool = Callable[[Maze, list[Cell]], Maze]


class Editor(MazeScreen):
    def __init__(self, context: Context, desk: Desk, board: BoardPanel) -> None:
        super().__init__(context, desk, board)
        board.following = False
        timeline = self.session.timeline
        timeline.seek(timeline.target)
        self._cursor = self.session.maze.start
        self._size = Field("size")
        self.fields = (self._size,)
        self._tool: Tool | None = None
        self._points: list[Cell] = []  # of the drag, since it was last applied
        self._stroke_began = False  # whether this drag has changed anything yet

    def heading(self) -> str:
        return tr("Edit").upper()

    def about(self) -> str:
        return tr(
            "Drag from an open cell to paint walls, or from a wall to erase. Drag the ball or the"
            " flag to move it. With the result shown, it follows each change. The wheel zooms and"
            " the middle button pans."
        )

    def actions(self) -> list[Action]:
        session, history = self.session, self.session.history

        def cursor(way: str) -> str:
            return tr("Cursor: {way}", way=words.way_name(way))

        return [
            Action(
                tr("Result"),
                "Space",
                self._toggle_result,
                session.trace is not None,
                on=session.at_end,
                bar=9,
            ),
            Action(tr("Undo"), "U Ctrl+Z", session.undo, history.can_undo, bar=7, repeats=True),
            Action(tr("Redo"), "Y Ctrl+Y", session.redo, history.can_redo, bar=5, repeats=True),
            Action(tr("Clear"), "C", lambda: session.edit(edits.cleared(session.maze)), bar=3),
            Action(tr("Save"), "Ctrl+S", self.desk.save, bar=6),
            Action(tr("Done"), "E", self.context.stage.pop, bar=10, primary=True),
            switch(self.context, tr("Numbers"), "V", "maze_numbers"),
            *way_actions(cursor, self._move_cursor),
            Action(tr("Wall or floor here"), "W Enter", self._confirm, listed=False),
            Action(tr("Start here"), "S", partial(self._put, edits.with_start), listed=False),
            Action(tr("Goal here"), "G", partial(self._put, edits.with_goal), listed=False),
            *self.board.actions(),
        ]

    def _toggle_result(self) -> None:
        timeline = self.session.timeline
        timeline.seek(0 if timeline.at_end else timeline.length)

    def _here(self) -> Cell:
        maze = self.session.maze
        return min(self._cursor[0], maze.rows - 1), min(self._cursor[1], maze.cols - 1)

    def _move_cursor(self, way: str) -> None:
        self.context.stage.pointer.focus = None  # so that Enter acts on the cell
        if self.session.maze.contains(ahead := beside(self._here(), way)):
            self._cursor = ahead
            self.board.camera.look_at(ahead[0] + 0.5, ahead[1] + 0.5)

    def _confirm(self) -> None:
        maze, here = self.session.maze, self._here()
        if self.context.stage.field:
            self._resize(*read_size(self._size.text))
            self.context.stage.pointer.focus = None
        else:
            self.session.edit(edits.painted(maze, [here], not maze.walls[here]))

    def _put(self, end: Callable[[Maze, Cell], Maze]) -> None:
        self.session.edit(end(self.session.maze, self._here()))

    def _resize(self, rows: int, cols: int) -> None:
        self.session.edit(
            edits.resized(self.session.maze, max(rows, MIN_SIDE), max(cols, MIN_SIDE))
        )

    def _drag(self, drag: Drag) -> None:
        maze, cell = self.session.maze, self.board.camera.cell_at(drag.at)
        if drag.phase == "down":
            self.context.stage.pointer.focus = None
            self._tool = self._tool_for(maze, cell, drag.button) if maze.contains(cell) else None
            self._stroke_began, self._cursor = False, cell if self._tool else self._cursor
            self._points = [cell]
            self.session.dragging(True)
        if drag.phase == "up":
            self._apply_drag()
            self.session.dragging(False)
        else:
            self._points.append(cell)

    def _apply_drag(self) -> None:
        """Once a frame, for a mouse may report many times as often, and each edit is a search."""
        if self._tool and len(self._points) > 1:
            changed = self._tool(self.session.maze, self._points)
            self._stroke_began |= self.session.edit(changed, self._stroke_began)
        del self._points[:-1]

    def _tool_for(self, maze: Maze, cell: Cell, button: int) -> Tool:
        if cell in (maze.start, maze.goal):
            put = edits.with_start if cell == maze.start else edits.with_goal
            return lambda maze, points: put(maze, points[-1])
        wall = not maze.walls[cell] and button == pygame.BUTTON_LEFT
        return lambda maze, points: edits.painted(
            maze, [cell for ends in pairwise(points) for cell in edits.stroke(*ends)], wall
        )

    def draw(self, ui: Canvas) -> None:
        self._apply_drag()
        super().draw(ui)

    def draw_body(self, ui: Canvas, box: Box, actions: dict[str, Action]) -> None:
        session, maze, trace = self.session, self.session.maze, self.session.trace
        board, side = with_side_panel(box)
        step = session.timeline.step
        now = pose(trace, step, 0) if trace else Pose(0, maze.start)
        if session.at_end and trace and trace.has_ball:
            now = Pose(step)  # no ball, so that the flag can be seen and dragged
        marks = Marks(maze.walls, trace, step, numbers=self.context.prefs.now.maze_numbers)
        strip = self.board.draw(ui, board, maze, marks, now, actions, self._drag)
        pointed = self._here() if ui.pointer.keyboard else self.board.camera.cell_at(ui.pointer.at)
        if maze.contains(pointed):
            self.board.view.outline(ui, pointed, ui.theme.text)
        tip = tr("Drag to paint or erase walls, or to move the start and the flag.")
        ui.text(tip, strip, SMALL, ui.theme.dim, "centre")
        counters, side = side.cut_top(3 * 58 + 16 if side.h < 500 else 3 * 72 + 16)
        panels.draw_counters(ui, counters.rows(3), trace, step, session.shortest)
        self._draw_size(ui, side, maze)

    def _draw_size(self, ui: Canvas, box: Box, maze: Maze) -> None:
        status = tr("Not saved yet") if self.session.unsaved else str(self.session.name)
        inside = panel(ui, box, tr("Size"))
        name, inside = inside.cut_bottom(22)
        ui.text(status, name, SMALL, ui.theme.dim, users=True)
        rows, cols, typed = inside._replace(h=min(inside.h, 3 * CONTROL + 16)).rows(3)
        span = range(MIN_SIDE, MAX_SIDE + 1)
        label = tr("{n:,} row{n:s}", n=maze.rows)
        stepper(ui, "rows", rows, label, maze.rows, span, partial(self._resize, cols=maze.cols))
        label = tr("{n:,} column{n:s}", n=maze.cols)
        stepper(ui, "cols", cols, label, maze.cols, span, partial(self._resize, maze.rows))
        if ui.pointer.focus != self._size.name and not ui.pointer.held:
            self._size.set(f"{maze.rows}x{maze.cols}")
        apply, typed = typed.cut_right(90)
        self._size.draw(ui, typed)
        resize = Action(tr("Resize"), "", lambda: self._resize(*read_size(self._size.text)))
        button(ui, apply, resize)

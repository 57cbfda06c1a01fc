"""The race: two to four searches side by side, and a table of how they did."""

from dataclasses import replace
from functools import partial

import numpy as np

from ...core.i18n import tr
from ...maze.grid import ORDERS
from ...maze.race import FEWEST_LANES, MOST_LANES, Race
from ...maze.search import SEARCHES
from ...maze.trace import Method, Trace
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.layout import Box
from ...ui.theme import BUTTON, CAPTION, CONTROL, SMALL, SMALL_CONTROL
from ...ui.widgets import button, choices, panel, progress_bar
from .. import transport
from ..context import Context
from ..screen import Dialog
from ..views.maze_cells import Marks
from ..views.maze_pose import pose
from ..views.maze_view import MazeView
from . import words
from .base import MazeScreen
from .board import BoardPanel
from .desk import Desk

_ROW = 23


def _with_rivals(methods: list[Method], count: int) -> list[Method]:
    rivals = [Method(name, methods[0].order) for name in SEARCHES]
    return methods + [rival for rival in rivals if rival not in methods][:count]


class LaneDialog(Dialog):
    size = (760, 340)

    def __init__(self, context: Context, race: Race, lane: int) -> None:
        super().__init__(context)
        self._race, self._lane = race, lane
        self.focus = f"search {race.methods[lane].algorithm}"

    def heading(self) -> str:
        return tr("Who runs in lane {n}?", n=self._lane + 1)

    def _enter(self, algorithm: str, order: str) -> None:
        methods = list(self._race.methods)
        methods[self._lane] = Method(algorithm, order)
        self._race.enter(methods)

    def draw_body(self, ui: Canvas, box: Box) -> None:
        method = self._race.methods[self._lane]
        top, box = box.cut_top(CONTROL, 18)
        titles = {name: str(search.title) for name, search in SEARCHES.items()}
        choices(
            ui, "search", top, titles, method.algorithm, partial(self._enter, order=method.order)
        )
        for number, row in enumerate(box.rows(4)):
            orders = {order: words.arrows(order) for order in ORDERS[6 * number : 6 * number + 6]}
            choices(ui, "order", row, orders, method.order, partial(self._enter, method.algorithm))


class RaceScreen(MazeScreen):
    def __init__(self, context: Context, desk: Desk, board: BoardPanel) -> None:
        super().__init__(context, desk, board)
        self.session.timeline.pause()
        self.race = Race(context.jobs, self.session.maze, _with_rivals([self.session.method], 2))
        self._views = [MazeView() for _ in range(MOST_LANES)]
        self._graph: tuple[object, transport.Graph] | None = None

    def heading(self) -> str:
        return tr("Race").upper()

    def about(self) -> str:
        return tr(
            "In each turn every search takes one step: the ball moves once, or one cell is"
            " expanded. The first to finish need not have the shortest path. Click a lane's name"
            " to change its search or its order."
        )

    def title(self) -> str:
        return words.window_title(self.race.traces[0] if self.race.ready else None, self.race.over)

    def actions(self) -> list[Action]:
        race, lanes = self.race, len(self.race.methods)
        play, *stepping = transport.transport_actions(race.timeline, race.ready)
        if not (race.ready or race.search.running):  # its worker stopped early
            play = replace(play, run=partial(race.enter, race.methods), enabled=True)
        return [
            play,
            *stepping,
            Action(
                tr("Add a lane"),
                "A",
                lambda: race.enter(_with_rivals(race.methods, 1)),
                lanes < MOST_LANES,
                bar=5,
            ),
            Action(
                tr("Drop a lane"),
                "X",
                lambda: race.enter(race.methods[:-1]),
                lanes > FEWEST_LANES,
                bar=4,
            ),
            *(
                Action(
                    words.method_name(method),
                    str(lane + 1),
                    partial(self._change, lane),
                    listed=False,
                )
                for lane, method in enumerate(race.methods)
            ),
        ]

    def _change(self, lane: int) -> None:
        LaneDialog(self.context, self.race, lane).open()

    @property
    def moving(self) -> bool:
        return self.race.timeline.moving

    def tick(self, seconds: float) -> None:
        timeline = self.race.timeline
        before = timeline.step
        timeline.tick(seconds)
        for trace in self.race.traces:
            if before < trace.length <= timeline.step:
                self.context.audio.play("hint" if trace.found else "fail")

    def leave(self) -> None:
        self.race.search.cancel()

    def draw_body(self, ui: Canvas, box: Box, actions: dict[str, Action]) -> None:
        race, lanes = self.race, len(self.race.methods)
        bar, box = box.cut_bottom(transport.HEIGHT)
        table, box = box.cut_bottom(_ROW * (lanes + 1) + 18)
        position = race.timeline.shown(ui.blend)
        for lane, place in enumerate(box.columns(lanes)):
            name, inside = panel(ui, place).inset(-5, 0).cut_top(SMALL_CONTROL)
            action = actions[str(lane + 1)]
            if ui.width(action.label, BUTTON) + 50 > name.w:  # the table still gives the order
                action.label = str(SEARCHES[race.methods[lane].algorithm].title)
            button(ui, name, action)
            trace = race.traces[lane] if race.ready else None
            now = (
                pose(trace, min(position, trace.length), race.timeline.speed, ui.look.calm)
                if trace
                else None
            )
            self._views[lane].frame(ui, inside, race.maze)
            self._views[lane].draw(
                ui, race.maze, Marks(race.maze.walls, trace, now.step if now else 0), now
            )
        if not race.ready:
            progress = race.search.progress
            done = len(race.traces) + ((progress and progress.fraction) or 0)
            progress_bar(ui, panel(ui, table).centred(table.w / 2, 10), done / lanes, 0)
            return
        self._draw_table(ui, table, int(position))
        if self._graph is None or self._graph[0] is not race.timeline:
            turns = np.linspace(0, race.timeline.length, 400)
            still_running = sum(turns <= trace.length for trace in race.traces)
            self._graph = (race.timeline, transport.Graph(np.asarray(still_running, np.int32)))
        status = tr("Turn {n:,} of {all:,}", n=int(position), all=race.timeline.length)
        transport.draw_transport(ui, bar, race.timeline, actions, self._graph[1], status)

    def _row(self, trace: Trace, turn: int) -> list[str]:
        step, shortest = min(turn, trace.length), self.session.shortest
        visited = trace.finished_by(step) + int(trace.depth[step]) * trace.has_ball
        cells = [words.method_name(trace.method), f"{step:,}", f"{visited:,}"]
        if step < trace.length:
            return ["", *cells, "", ""]
        verdict = ""
        if shortest and shortest.steps is not None and trace.steps is not None:
            extra = trace.steps - shortest.steps
            verdict = tr("{n:,} longer", n=extra) if extra else tr("Shortest")
        return [str(self.race.place(trace)), *cells, words.figure(trace.steps), verdict]

    def _draw_table(self, ui: Canvas, box: Box, turn: int) -> None:
        theme = ui.theme
        header, *rows = panel(ui, box).rows(len(self.race.traces) + 1, 0)
        shares = [share * header.w for share in (0.09, 0.33, 0.13, 0.15, 0.13)]
        captions = (tr("Place"), tr("Search"), tr("Turns"), tr("Cells visited"), tr("Path"), "")
        for caption, cell in zip(captions, header.split(*shares, gap=0), strict=True):
            ui.text(caption.upper(), cell, CAPTION, theme.dim)
        traces = sorted(self.race.traces, key=lambda trace: min(trace.length, turn + 1))
        for trace, row in zip(traces, rows, strict=True):
            values = self._row(trace, turn)
            colour = theme.accent if values[0] == "1" else theme.text
            for value, cell in zip(values, row.split(*shares, gap=0), strict=True):
                ui.text(value, cell, BUTTON if values[0] else SMALL, colour)

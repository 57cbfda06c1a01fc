"""The panel that holds the maze, with its zoom, pan and follow."""

from collections.abc import Callable
from functools import partial

import pygame

from ...core.i18n import tr
from ...maze.grid import WAYS, Maze
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.layout import Box
from ...ui.pointer import Drag, Pixel, Spot
from ...ui.remember import remembered
from ...ui.theme import SMALL, SMALL_CONTROL, Colour
from ...ui.widgets import icon_button, panel
from ..views.maze_cells import Marks
from ..views.maze_pose import Pose
from ..views.maze_view import MazeView

ZOOM_STEP = 1.6
WHEEL_STEP = 1.25
PAN_SHARE = 0.2  # of the view, for one key press
LARGE_FROM = 20  # cells a side: from here the zoom buttons are always shown
PLAYABLE_CELL = 26  # pixels
_KEYS = {"L": "Left", "R": "Right", "U": "Up", "D": "Down"}


def way_actions(
    label: Callable[[str], str], run: Callable[[str], object], held: str = ""
) -> list[Action]:
    """An action for each arrow key."""
    return [
        Action(label(way), held + key, partial(run, way), repeats=True, listed=False)
        for way, key in _KEYS.items()
    ]


class BoardPanel:
    """Shared by the maze's screens, so that the view stays put from one to the next."""

    def __init__(self) -> None:
        self.view = MazeView()
        self.camera = self.view.camera
        self.following = False
        self._last_drag: Pixel = (0, 0)

    def actions(self) -> list[Action]:
        camera, zoomed = self.camera, self.camera.zoom > 1
        closer, further = partial(camera.zoom_by, ZOOM_STEP), partial(camera.zoom_by, 1 / ZOOM_STEP)
        names = {"L": tr("Pan left"), "R": tr("Pan right"), "U": tr("Pan up"), "D": tr("Pan down")}
        return [
            Action(tr("Zoom in"), "Z", closer, repeats=True, listed=False),
            Action(tr("Zoom out"), "X", further, zoomed, repeats=True, listed=False),
            Action(tr("Fit the maze"), "F", self.fit, zoomed, listed=False),
            Action(
                tr("Follow the ball"), "B", self._toggle_following, on=self.following, listed=False
            ),
            *way_actions(names.__getitem__, self._pan, "Ctrl+"),
        ]

    def fit(self) -> None:
        self.camera.fit()
        self.following = False

    def come_close(self) -> None:
        """Follow the ball, near enough to see single cells."""
        if self.camera.cell < PLAYABLE_CELL / 2:
            self.camera.zoom_by(PLAYABLE_CELL / self.camera.cell)
        self.following = self.camera.zoom > 1

    def _toggle_following(self) -> None:
        self.following = not self.following
        if self.following and self.camera.zoom == 1:
            self.camera.zoom_by(max(PLAYABLE_CELL / self.camera.cell, ZOOM_STEP))

    def _pan(self, way: str) -> None:
        self.following = False
        (down, across), (w, h) = WAYS[way], self.camera.rect.size
        self.camera.pan(across * w * PAN_SHARE, down * h * PAN_SHARE)

    def drag_to_pan(self, drag: Drag) -> None:
        if drag.phase == "move":
            self.following = False
            self.camera.pan(self._last_drag[0] - drag.at[0], self._last_drag[1] - drag.at[1])
        self._last_drag = drag.at

    def draw(
        self,
        ui: Canvas,
        box: Box,
        maze: Maze,
        marks: Marks,
        pose: Pose | None,
        actions: dict[str, Action],
        drag: Callable[[Drag], object] | None = None,
    ) -> Box:
        """Gives the strip along its foot. The middle button always pans."""
        strip, inside = panel(ui, box).cut_bottom(SMALL_CONTROL, 6)
        large = max(maze.rows, maze.cols) >= LARGE_FROM
        if (large or self.camera.zoom > 1) and "Z" in actions:
            rail, inside = inside.cut_right(SMALL_CONTROL, 4)
            for key, icon in (("Z", "plus"), ("X", "minus"), ("F", "fit"), ("B", "follow")):
                place, rail = rail.cut_top(SMALL_CONTROL, 6)
                icon_button(ui, place, icon, actions[key])
        rulers = max(maze.rows, maze.cols) < 30 or self.camera.zoom > 1
        self.view.frame(ui, inside if rulers else inside.inset(4), maze, rulers)
        if self.following and pose and pose.place:
            self.camera.look_at(pose.place[0] + 0.5, pose.place[1] + 0.5)
        self.view.draw(ui, maze, marks, pose)
        if rulers:
            self.view.draw_rulers(ui)

        def dragged(event: Drag) -> None:
            own = drag if event.button != pygame.BUTTON_MIDDLE else None
            (own or self.drag_to_pan)(event)

        def wheeled(turns: float, at: Pixel) -> None:
            self.camera.zoom_by(WHEEL_STEP ** max(min(turns, 8), -8), at)

        ui.spots.append(Spot("board", self.camera.rect, drag=dragged, wheel=wheeled))
        return strip


def _legend(ui: Canvas, has_ball: bool, shortest: bool) -> list[tuple[str, Colour, str]]:
    theme = ui.theme
    own = (
        [("cross", theme.dead_end, tr("Dead end"))]
        if has_ball
        else [("diamond", theme.frontier, tr("Frontier")), ("dot", theme.frontier, tr("Visited"))]
    )
    return [
        ("line", theme.path, tr("Path")),
        *own,
        *([("dots", theme.text, tr("Shortest"))] if shortest else []),
        ("flag", theme.goal, tr("Goal")),
        ("ring", theme.path, tr("Start")),
        ("block", theme.wall, tr("Wall")),
    ]


@remembered
def draw_legend(ui: Canvas, box: Box, has_ball: bool, shortest: bool) -> None:
    """As many as fit; those that matter most come first."""
    for icon, colour, label in _legend(ui, has_ball, shortest):
        width = 21 + ui.width(label, SMALL)
        if width > box.w:
            return
        place, box = box.cut_left(width, 13)
        symbol, words = place.cut_left(16, 5)
        ui.icon(icon, symbol, colour, 16)
        ui.text(label, words, SMALL, ui.theme.dim)

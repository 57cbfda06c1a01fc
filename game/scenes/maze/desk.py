"""Where mazes come from and go to: opening, saving, and keeping a drawing safe."""

import uuid
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ...core.i18n import Message, tr
from ...maze.files import save_maze
from ...maze.grid import Maze
from ...maze.presets import DEFAULT_PRESET, PRESETS, preset
from ...maze.saving import pack, unpack
from ...maze.session import MazeSession
from ...maze.trace import Method
from ...openings import MazeOpening
from ...ui.actions import Action
from ..context import Context
from ..overlays.picker import SavePicker
from ..overlays.question import Question
from ..overlays.waiting import Waiting

# Each drawing has a key of its own, so that no drawing, in this run or another, replaces one.
_DRAWINGS = "drawings"
_SAVED_AT_ONCE = 1_100_000  # cells; more would hold up the window
_DRAWING = Message("Unsaved drawing")


def _saving(maze: Maze, path: Path) -> Iterator[Path]:
    save_maze(maze, path)
    yield path


def preset_opening(name: str) -> MazeOpening:
    return MazeOpening(preset(name), PRESETS[name])


class Desk:
    def __init__(self, context: Context, opening: MazeOpening | None) -> None:
        self._context = context
        self._key = uuid.uuid4().hex
        self.recipe = ("backtracker", "21x31")  # the generator and the size that were last used
        self._kept: Maze | None = None
        self.opened = opening or preset_opening(DEFAULT_PRESET)
        method = self.opened.method or Method()
        self.session = MazeSession(context.jobs, self.opened.maze, self.opened.name, method)
        if opening:
            self._tell(opening)
        elif self.other_drawing():
            self.resume_drawing()
        if opening and self.other_drawing():
            context.notify(Message("Your unsaved drawing is kept under Mazes (N)."))

    def other_drawing(self) -> str | None:
        """The key of the latest unsaved drawing that is not the one on the screen."""
        keys = [key for key in self._context.store.section(_DRAWINGS) if key != self._key]
        return keys[-1] if keys else None

    def resume_drawing(self) -> None:
        store, key = self._context.store, self.other_drawing()
        if key is None:
            return
        try:
            maze = unpack(store.section(_DRAWINGS)[key])
        except ValueError:
            store.set_aside()
            store.put(_DRAWINGS, key, None)
            return
        # It moves to a key of ours: another copy of the game may still be drawing under that one.
        self.open(MazeOpening(maze, _DRAWING), unsaved=True)
        store.put(_DRAWINGS, key, None)

    def keep(self, quitting: bool = False) -> None:
        """On quitting it is written again, for another copy of the game may have taken it over."""
        maze = self.session.maze if self.session.unsaved else None
        if maze is not self._kept or (quitting and maze):
            self._kept, packed = maze, maze and pack(maze)
            self._context.store.merge(_DRAWINGS, self._key, lambda _: packed)

    def open(self, opening: MazeOpening, unsaved: bool = False) -> None:
        """Replaces the maze without asking: go through `guarded`."""
        self.opened = opening
        self.session.method = opening.method or self.session.method
        self.session.open(opening.maze, opening.name, unsaved)
        self.keep()
        self._tell(opening)

    def _tell(self, opening: MazeOpening) -> None:
        if opening.notes:
            self._context.notify(
                *opening.notes,
                Message("Edit (E) moves the start and the goal."),
                *opening.doubts,
                warning=bool(opening.doubts),
            )
        if opening.path:
            self._context.prefs.remember_file(opening.path)

    def guarded(self, then: Callable[[], object]) -> None:
        """Do something that replaces the maze, once an unsaved drawing has been dealt with."""
        if not self.session.unsaved:
            then()
            return
        answers = [
            Action(tr("Save"), "S", partial(self.save, then), primary=True),
            Action(tr("Discard"), "D", then),
        ]
        text = tr("The maze that you drew has not been saved.")
        Question(self._context, tr("Save your drawing?"), text, answers).open()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        def write(path: Path) -> None:
            maze = self.session.maze
            if maze.walls.size <= _SAVED_AT_ONCE:
                save_maze(maze, path)
                written(path)
            else:
                waiting = Waiting(self._context, Message("Saving {name}", name=path.name))
                waiting.run(partial(_saving, maze, path), written)

        def written(path: Path) -> None:
            self.session.mark_saved(path.name)
            self.keep()
            self._context.prefs.remember_file(str(path.absolute()))
            self._context.notify(Message("Saved {name}", name=path))
            then()

        kinds = {".txt": tr("Save"), ".png": tr("Save as PNG")}
        SavePicker(self._context, "maze.txt", kinds, write).open()

    def swap_walls(self) -> None:
        opened = self.opened
        if opened.source is not None:
            self._context.bring(opened.source, str(opened.name), not opened.inverted)

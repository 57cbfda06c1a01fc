"""Our own file picker: a toolkit's dialog beside pygame crashes on macOS."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from ...core.errors import InputError
from ...core.files import reason
from ...core.i18n import tr
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.field import Field
from ...ui.layout import Box
from ...ui.pointer import Spot
from ...ui.theme import BODY, CONTROL, SMALL, SMALL_CONTROL
from ...ui.widgets import button, button_row, card, icon_button
from ..context import Context
from ..screen import Dialog
from .question import Question

_ROWS, _COLS = 8, 2
_PAGE = _ROWS * _COLS


class Picker(Dialog):
    """Folders and their files, with a line in which to type a name or a whole path."""

    size = (800, 500)

    def __init__(self, context: Context, suffixes: frozenset[str] | None, name: str = "") -> None:
        super().__init__(context)
        self._suffixes = suffixes
        self.field = Field("path", name)
        self.fields = (self.field,)
        self.folder: Path | None = None  # None shows the recent files
        self._entries: list[tuple[str, bool]] = []  # a path, and whether it is a folder
        self._page = 0
        self._places = self.places()  # asks the disk, so not in every frame

    def chosen(self, path: Path) -> None:
        raise NotImplementedError

    def places(self) -> dict[str, Path | None]:
        places = {
            tr("This folder"): Path.cwd(),
            tr("Home"): Path.home(),
            tr("Desktop"): platformdirs.user_desktop_path(),
            tr("Downloads"): platformdirs.user_downloads_path(),
            tr("Pictures"): platformdirs.user_pictures_path(),
        }
        return {label: path for label, path in places.items() if os.path.isdir(path)}

    def actions(self) -> list[Action]:
        folder, pages = self.folder, -(-len(self._entries) // _PAGE)
        up = partial(self.show, folder and folder.parent)
        return [
            Action(tr("Up a folder"), "Backspace", up, bool(folder and folder != folder.parent)),
            Action(tr("Previous page"), "PgUp", partial(self._turn, -1), self._page > 0),
            Action(tr("Next page"), "PgDn", partial(self._turn, 1), self._page < pages - 1),
        ]

    def show(self, folder: Path | None) -> None:
        if folder is None:
            recent = self.context.prefs.now.recent
            found = [(path, False) for path in recent if os.path.exists(path)]
        else:
            try:
                with os.scandir(folder) as entries:
                    found = [(e.path, os.path.isdir(e)) for e in entries if e.name[0] != "."]
            except OSError as error:
                raise InputError(
                    "Cannot read {name}: {why}", name=folder, why=reason(error)
                ) from error
            found.sort(key=lambda entry: (not entry[1], entry[0].casefold()))
        wanted = self._suffixes
        self._entries = [
            e for e in found if e[1] or not wanted or Path(e[0]).suffix.lower() in wanted
        ]
        self.folder, self._page = folder, 0

    def typed(self) -> Path | None:
        """The file that the line names. If it names a folder, that opens instead."""
        text = os.path.expanduser(self.field.text.strip().strip('"'))
        path = (self.folder or Path.cwd()) / text
        if not os.path.isdir(path):
            return path
        self.show(path.resolve())
        self.field.set("")
        return None

    def _turn(self, pages: float) -> None:
        last = max(len(self._entries) - 1, 0) // _PAGE
        self._page = min(max(self._page + int(pages), 0), last)

    def draw_body(self, ui: Canvas, box: Box) -> None:
        up, previous, following, *buttons = self.actions()
        bottom, box = box.cut_bottom(CONTROL, 10)
        side, box = box.cut_left(140, 12)
        top, box = box.cut_top(SMALL_CONTROL)
        ui.spots.append(Spot("list", ui.rect(box), wheel=lambda turns, _: self._turn(-turns)))
        page = self._entries[self._page * _PAGE :][:_PAGE]
        cells = [row for column in box.columns(_COLS, 6) for row in column.rows(_ROWS, 5)]
        for number, ((path, is_folder), cell) in enumerate(zip(page, cells, strict=False)):
            press = partial(self.show if is_folder else self.chosen, Path(path))
            card(ui, f"entry {number}", cell, press, radius=7)
            symbol, name = cell.inset(6, 0).cut_left(24, 6)
            ui.icon("folder" if is_folder else "file", symbol, ui.theme.dim)
            ui.text(Path(path).name, name, SMALL, users=True)
        if not page:
            ui.text(tr("Nothing to open here"), box, BODY, ui.theme.dim, "centre")
        self.field.draw(ui, button_row(ui, bottom, buttons))
        for label, folder in self._places.items():
            place, side = side.cut_top(CONTROL - 4, 6)
            button(
                ui, place, Action(label, "", partial(self.show, folder), on=folder == self.folder)
            )
        for icon, action in (("go R", following), ("go L", previous), ("go U", up)):
            place, top = top.cut_right(SMALL_CONTROL, 6)
            icon_button(ui, place, icon, action)
        ui.text(str(self.folder or tr("Recent")), top, SMALL, ui.theme.dim, users=True)


class OpenPicker(Picker):
    focus = "path"

    def __init__(self, context: Context, suffixes: frozenset[str] | None = None) -> None:
        super().__init__(context, suffixes)
        self.show(None)
        if not self._entries:
            self.show(Path.cwd())

    def heading(self) -> str:
        return tr("Open a file, or drop one on the window")

    def places(self) -> dict[str, Path | None]:
        return {tr("Recent"): None, **super().places()}

    def actions(self) -> list[Action]:
        def confirm() -> None:
            if path := self.typed():
                self.chosen(path)

        return [*super().actions(), Action(tr("Open"), "Enter", confirm, primary=True)]

    def chosen(self, path: Path) -> None:
        self.close()
        self.context.bring(path, path.name)


class SavePicker(Picker):
    """`kinds` gives a label for each suffix; the first is the usual one."""

    focus = "path"

    def __init__(
        self, context: Context, name: str, kinds: dict[str, str], write: Callable[[Path], object]
    ) -> None:
        super().__init__(context, frozenset(kinds), name)
        self._kinds, self._write = kinds, write
        self.show(Path.cwd())

    def heading(self) -> str:
        return tr("Save as")

    def actions(self) -> list[Action]:
        (_, usual), *others = self._kinds.items()
        return [
            *super().actions(),
            *(Action(label, "", partial(self._save, suffix)) for suffix, label in others),
            Action(usual, "Enter", self._save, primary=True),
        ]

    def chosen(self, path: Path) -> None:
        self.field.set(path.name)

    def _save(self, suffix: str = "") -> None:
        path = self.typed()
        if path is None:
            return
        if path.suffix.lower() not in self._kinds:
            path = path.with_name(path.name + next(iter(self._kinds)))
        path = path.with_suffix(suffix or path.suffix)
        if os.path.exists(path):
            replace = Action(tr("Replace"), "R", partial(self._finish, path))
            text = tr("{name} is already there.", name=path.name)
            Question(self.context, tr("Replace the file?"), text, [replace]).open()
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        self._write(path)  # if that fails, the picker stays open for another try
        self.close()

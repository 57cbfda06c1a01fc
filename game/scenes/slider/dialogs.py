"""The slider's three dialogs: a new game, the picture, and the ladder of levels."""

from dataclasses import replace
from functools import partial

from ...core.i18n import tr
from ...core.photos import PHOTO_SUFFIXES
from ...openings import Photo
from ...slider.board import MAX_SIDE, MIN_SIDE, Board
from ...slider.gallery import PICTURES, PLAIN
from ...slider.records import LEVELS
from ...slider.scramble import DIFFICULTIES, greatest_distance
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.layout import Box
from ...ui.theme import BODY, BUTTON, CONTROL, SMALL, SMALL_CONTROL, STRONG
from ...ui.widgets import button, button_row, card, choices, stars, stepper
from ..context import Context
from ..overlays.picker import OpenPicker
from ..screen import Dialog
from ..views.pictures import Picture, covering
from ..views.slider_view import Frame, draw_numbers
from . import words
from .arrange import ArrangeScreen
from .desk import Desk

_EXACT = "exact"
_FIRST_DISTANCE = 12


class DeskDialog(Dialog):
    def __init__(self, context: Context, desk: Desk) -> None:
        super().__init__(context)
        self.desk = desk


class NewGameDialog(DeskDialog):
    size = (720, 350)
    focus = "N"

    def __init__(self, context: Context, desk: Desk) -> None:
        super().__init__(context, desk)
        self._goal = desk.game.goal
        self._kind = _EXACT if desk.exact_distance else desk.difficulty
        self._distance = desk.exact_distance or _FIRST_DISTANCE
        self._reshape(self._goal.rows, self._goal.cols)

    def heading(self) -> str:
        return tr("New game")

    def actions(self) -> list[Action]:
        return [
            Action(tr("Type a board"), "E", self._arrange),
            Action(tr("Scramble"), "N", self._start, primary=True),
        ]

    def _reshape(self, rows: int, cols: int) -> None:
        self._goal = self.desk.goal_for(rows, cols)
        self._farthest = greatest_distance(self._goal)
        self._distance = min(self._distance, self._farthest or self._distance)
        if self._kind == _EXACT and not self._farthest:
            self._kind = self.desk.difficulty

    def _arrange(self) -> None:
        self.close()
        self.context.stage.push(ArrangeScreen(self.context, self.desk))

    def _start(self) -> None:
        self.close()
        self.desk.exact_distance = self._distance if self._kind == _EXACT else None
        if self._kind != _EXACT:
            self.context.prefs.change(difficulty=self._kind)
        self.desk.scramble(self._goal)

    def draw_body(self, ui: Canvas, box: Box) -> None:
        goal, sides = self._goal, range(MIN_SIDE, MAX_SIDE + 1)
        preview, box = box.cut_left(250, 22)
        draw_numbers(ui, Frame.within(ui, preview, goal), goal, ui.theme.wall, ui.theme.on_wall)
        foot, box = box.cut_bottom(CONTROL + 4, 16)
        rows, cols, kinds, last = box.rows(4, 14)
        label = tr("{n:,} row{n:s}", n=goal.rows)
        stepper(ui, "rows", rows, label, goal.rows, sides, partial(self._reshape, cols=goal.cols))
        label = tr("{n:,} column{n:s}", n=goal.cols)
        stepper(ui, "cols", cols, label, goal.cols, sides, partial(self._reshape, goal.rows))
        options = {name: str(title) for name, title in DIFFICULTIES.items()}
        options |= {_EXACT: tr("Exact")} if self._farthest else {}
        choices(ui, "kind", kinds, options, self._kind, partial(setattr, self, "_kind"))
        if self._kind == _EXACT:
            label, span = (
                tr("{n} move{n:s} from the goal", n=self._distance),
                range(1, self._farthest + 1),
            )
            stepper(
                ui,
                "distance",
                last,
                label,
                self._distance,
                span,
                partial(setattr, self, "_distance"),
            )
        else:
            best, text = self.desk.records.best(goal, self._kind), tr("No record yet")
            if best:
                text = tr("Records: {n:,} move{n:s}, {time}", n=best[0], time=words.clock(best[1]))
            ui.text(text, last, BODY, ui.theme.dim, "centre")
        button_row(ui, foot, self.actions())


class PictureDialog(DeskDialog):
    size = (790, 480)

    def __init__(self, context: Context, desk: Desk) -> None:
        super().__init__(context, desk)
        self.focus = desk.picture if isinstance(desk.picture, str) else "O"

    def heading(self) -> str:
        return tr("Choose a picture")

    def actions(self) -> list[Action]:
        return [Action(tr("Your own photo"), "O", self._own)]

    def _own(self) -> None:
        self.close()
        OpenPicker(self.context, PHOTO_SUFFIXES).open()

    def _choose(self, name: str) -> None:
        self.close()
        self.desk.choose_picture(name)

    def draw_body(self, ui: Canvas, box: Box) -> None:
        *places, own, last = box.grid(2, (len(PICTURES) + 3) // 2, 10)
        picture = self.desk.picture
        for (name, title), place in zip(PICTURES.items(), places, strict=False):
            card(ui, name, place, partial(self._choose, name), name == picture)
            label, inside = place.inset(8).cut_bottom(22, 4)
            self._draw_preview(ui, inside, name, Board.ordered(3, 3))
            ui.text(str(title), label, BUTTON, align="centre")
        if isinstance(picture, Photo):
            card(ui, "photo", own, None, chosen=True)
            row, inside = own.inset(8).cut_bottom(SMALL_CONTROL, 6)
            self._draw_preview(ui, inside, picture, self.desk.game.goal)
            crop = partial(self._crop, picture)
            stepper(ui, "crop", row, tr("Crop"), picture.crop, range(0, 101, 10), crop)
        else:
            last = own._replace(w=last.right - own.x)
        place, rest = last.centred(min(last.w, 260), 110).cut_top(CONTROL + 8)
        button(ui, place, self.actions()[0])
        ui.paragraph(tr("Or drop one on the window."), rest, SMALL, ui.theme.dim, "centre")

    def _crop(self, photo: Photo, crop: int) -> None:
        self.desk.choose_picture(replace(photo, crop=crop))

    def _draw_preview(self, ui: Canvas, box: Box, picture: Picture, goal: Board) -> None:
        frame = Frame.within(ui, box, goal)
        if picture == PLAIN:
            draw_numbers(ui, frame, goal, ui.theme.wall, ui.theme.on_wall)
        else:
            ui.page.blit(covering(picture, *frame.rect.size), frame.rect)


class LevelsDialog(DeskDialog):
    size = (720, 450)

    def __init__(self, context: Context, desk: Desk) -> None:
        super().__init__(context, desk)
        self._next = next((n for n in range(len(LEVELS)) if not desk.records.stars(n)), None)
        self.focus = f"level {self._next or 0}"

    def heading(self) -> str:
        return tr("Levels")

    def _play(self, number: int) -> None:
        self.close()
        self.desk.play_level(number)

    def draw_body(self, ui: Canvas, box: Box) -> None:
        top, box = box.cut_top(22, 10)
        rule = tr("Three stars at par, two within twice par, one for finishing. Help earns none.")
        ui.text(rule, top, BODY, ui.theme.dim)
        for number, (level, place) in enumerate(zip(LEVELS, box.grid(3, 4), strict=True)):
            card(ui, f"level {number}", place, partial(self._play, number), number == self._next)
            name, facts, earned = place.inset(10).rows(3, 0)
            ui.text(tr("Level {n}", n=number + 1), name, STRONG, align="centre")
            size = words.size_name(Board.ordered(level.rows, level.cols))
            ui.text(
                tr("{name} · par {n}", name=size, n=level.par), facts, SMALL, ui.theme.dim, "centre"
            )
            stars(ui, earned, self.desk.records.stars(number), 24)

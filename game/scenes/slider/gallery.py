"""Choose a picture, or move the crop of one's own."""

from dataclasses import replace
from functools import partial

from ...core.i18n import tr
from ...core.photos import PHOTO_SUFFIXES
from ...openings import Photo
from ...slider.board import Board
from ...slider.gallery import PICTURES, PLAIN
from ...ui.actions import Action
from ...ui.canvas import Canvas
from ...ui.layout import Box
from ...ui.theme import BUTTON, CONTROL, SMALL, SMALL_CONTROL
from ...ui.widgets import button, card, stepper
from ..context import Context
from ..overlays.picker import OpenPicker
from ..screen import Dialog
from ..views.pictures import Picture, covering
from ..views.slider_view import Frame, draw_numbers
from .desk import Desk


class PictureDialog(Dialog):
    size = (790, 480)

    def __init__(self, context: Context, desk: Desk) -> None:
        super().__init__(context)
        self.desk = desk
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

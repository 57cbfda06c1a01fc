"""A slider board on the screen."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame

from ...slider.board import BLANK, WAYS, Board, Tile
from ...ui import shapes, text
from ...ui.canvas import Canvas
from ...ui.icons import icon
from ...ui.layout import Box
from ...ui.motion import ease
from ...ui.pointer import Pixel
from ...ui.theme import Colour
from .pictures import Picture, corner_for, covering, gap_for, tile_set
from .tile_motion import SHAKE_SECONDS, Place, TileMotion

FILL_SECONDS = 0.8  # for the last tile to come in, and then for the seams to close
_OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


@dataclass(frozen=True)
class Frame:
    """Where a board's square cells lie, in pixels."""

    rect: pygame.Rect
    pitch: int

    @classmethod
    def within(cls, ui: Canvas, box: Box, board: Board) -> "Frame":
        room = ui.rect(box)
        pitch = max(min(room.w // board.cols, room.h // board.rows), 2)
        rect = pygame.Rect(0, 0, pitch * board.cols, pitch * board.rows)
        rect.center = room.center
        return cls(rect, pitch)

    def cell(self, place: Place) -> pygame.Rect:
        gap = gap_for(self.pitch)
        x, y = self.rect.x + place[1] * self.pitch, self.rect.y + place[0] * self.pitch
        return pygame.Rect(round(x) + gap // 2, round(y) + gap // 2, *[self.pitch - gap] * 2)

    def tile_at(self, pixel: Pixel, board: Board) -> Tile | None:
        row, col = (pixel[1] - self.rect.y) // self.pitch, (pixel[0] - self.rect.x) // self.pitch
        inside = 0 <= row < board.rows and 0 <= col < board.cols
        return board.tiles[row * board.cols + col] if inside else None


def draw_still(
    ui: Canvas, frame: Frame, board: Board, goal: Board, picture: Picture, numbers: bool = False
) -> None:
    tiles = tile_set(picture, goal, frame.pitch, numbers)
    for at, tile in enumerate(board.tiles):
        if tile != BLANK:
            ui.surface.blit(tiles[tile], frame.cell(divmod(at, board.cols)))


def draw_moving(
    ui: Canvas,
    frame: Frame,
    motion: TileMotion,
    goal: Board,
    picture: Picture,
    numbers: bool,
    dragged: dict[Tile, Place] | None = None,
) -> None:
    tiles, board = tile_set(picture, goal, frame.pitch, numbers), motion.board
    moving = motion.in_flight(ui.blend, ui.look.calm) or dict(dragged or {})
    shaking = motion.shaking if motion.shaking not in moving else None
    if shaking and not ui.look.calm:
        left = motion.shake_left / SHAKE_SECONDS
        row, col = board.place(shaking)
        moving[shaking] = (row, col + 0.045 * left * math.sin(left * 5 * math.pi))
    for at, tile in enumerate(board.tiles):
        cell = frame.cell(divmod(at, board.cols))
        if tile == BLANK or tile in moving:
            shapes.rounded(ui.surface, cell, corner_for(frame.pitch), ui.theme.floor)
        else:
            ui.surface.blit(tiles[tile], cell)
    for tile, place in moving.items():
        if tile != BLANK:
            ui.surface.blit(tiles[tile], frame.cell(place))
    if shaking:
        ring(ui, frame, moving.get(shaking, board.place(shaking)), ui.theme.dead_end)


def ring(ui: Canvas, frame: Frame, place: Place, colour: Colour, rim: float = 3) -> None:
    thick = ui.px(rim)
    rect = frame.cell(place).inflate(thick, thick)
    shapes.rounded(ui.surface, rect, corner_for(frame.pitch) + thick, None, colour, thick)


def draw_hint(ui: Canvas, frame: Frame, board: Board, tile: Tile) -> None:
    """A ring round the tile, and an arrow in the blank."""
    ring(ui, frame, board.place(tile), ui.theme.ink, 8)
    ring(ui, frame, board.place(tile), ui.theme.ball, 5)
    way = next(way for way in WAYS if board.beside_blank(way) == tile)
    (row, col), (down, across) = board.place(BLANK), WAYS[way]
    arrow = icon(_OPPOSITE[way], round(max(frame.pitch * 0.22, ui.px(15))), ui.theme.accent)
    ui.stamp(arrow, frame.cell((row + down * 0.28, col + across * 0.28)).center)


def draw_completed(ui: Canvas, frame: Frame, goal: Board, picture: Picture, age: float) -> None:
    """Over the solved board: the last tile comes in, then the seams close."""
    share = 1 if ui.look.calm else age / FILL_SECONDS
    whole, hole = (
        _framed(picture, *frame.rect.size, corner_for(frame.pitch)),
        frame.cell(goal.place(BLANK)),
    )
    if share < 1:
        piece = tile_set(picture, goal, frame.pitch, False)[BLANK]
        side = round(hole.w * ease(share * 2))
        ui.stamp(pygame.transform.scale(piece, (side, side)), hole.center)
    whole.set_alpha(round(255 * ease(share * 2 - 1)))
    ui.surface.blit(whole, frame.rect)


@lru_cache(maxsize=2)
def _framed(picture: Picture, w: int, h: int, radius: int) -> pygame.Surface:
    return shapes.with_round_corners(covering(picture, w, h), radius)


def draw_numbers(ui: Canvas, frame: Frame, board: Board, fill: Colour, ink: Colour) -> None:
    """A board of plain numbered tiles, as a textbook prints it."""
    ui.surface.blit(_numbered(board, frame.pitch, fill, ink), frame.rect)


@lru_cache(maxsize=96)
def _numbered(board: Board, pitch: int, fill: Colour, ink: Colour) -> pygame.Surface:
    surface = pygame.Surface((pitch * board.cols, pitch * board.rows), pygame.SRCALPHA, 32)
    surface.fill((*fill, 0))
    frame = Frame(surface.get_rect(), pitch)
    size = round(min(pitch * (0.8 if board.cells < 11 else 0.55), max(pitch * 0.4, 15)))
    for at, tile in enumerate(board.tiles):
        if tile != BLANK:
            cell = frame.cell(divmod(at, board.cols))
            shapes.rounded(surface, cell, round(pitch * 0.12), fill)
            digits = text.render(str(tile), "bold", size, ink)
            surface.blit(digits, digits.get_rect(center=(cell.centerx + 1, cell.centery)))
    return surface

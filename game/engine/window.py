"""The real window, and the one owner of its event queue."""

import gc
import os
import sys

import pygame

from ..core.errors import InputError
from ..ui import shapes
from ..ui.layout import DESIGN_SIZE
from ..ui.theme import DARK

_NO_SCREEN = ("offscreen", "dummy")
_DESKTOP_SHARE = 0.9  # leaves room for a title bar and a task bar
_GARBAGE_PATIENCE = 100_000  # objects
_REPEAT_DELAY, _REPEAT_EVERY = 350, 60  # milliseconds


def fitting(desktop: tuple[int, int]) -> tuple[int, int]:
    """The default size, or less on a small desktop."""
    width, height = (
        wanted if wanted <= room * _DESKTOP_SHARE else int(room * _DESKTOP_SHARE)
        for wanted, room in zip(DESIGN_SIZE, desktop, strict=True)
    )
    return width, height


def _open_display() -> None:
    # Without this Windows stretches the picture on a scaled desktop, and it blurs.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & set(os.environ):
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")  # or Wayland prints a complaint
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        # With no display SDL falls back on a driver that shows nothing, and we would seem to hang.
        found = driver not in _NO_SCREEN or driver == os.environ.get("SDL_VIDEODRIVER")
    except pygame.error:
        found = False
    if not found:
        raise InputError("There is no display for a window; --solve and --screenshot need none")


class Window:
    def __init__(self, size: tuple[int, int] | None, title: str) -> None:
        _open_display()
        # Sifting for garbage costs a whole frame. So what is imported by now is left out of it,
        # and the rest waits for a moment when nothing moves, unless a great deal piles up.
        gc.freeze()
        gc.set_threshold(_GARBAGE_PATIENCE)
        self._title = title
        self._typing = False
        self._held: set[int] = set()
        self._windowed: tuple[int, int] | None = None  # the size to return to from full screen
        pygame.display.set_caption(title)
        pygame.display.set_icon(shapes.ball(30, DARK.ball, DARK.ink, 0))
        pygame.display.set_allow_screensaver(False)  # a lesson may be a long time on one step
        size = size or fitting(pygame.display.get_desktop_sizes()[0])
        pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.key.set_repeat(_REPEAT_DELAY, _REPEAT_EVERY)
        pygame.key.stop_text_input()  # or an input method would swallow the game's keys

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def events(self) -> list[pygame.event.Event]:
        """A key press that only repeats is marked `held`."""
        events = pygame.event.get()
        for event in events:
            if event.type == pygame.KEYDOWN:
                event.dict["held"] = event.key in self._held
                self._held.add(event.key)
            elif event.type == pygame.KEYUP:
                self._held.discard(event.key)
            elif event.type == pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return events

    def show(self, changed: list[pygame.Rect], title: str, typing: bool) -> None:
        if changed:
            pygame.display.update(changed)
        if title != self._title:
            self._title = title
            pygame.display.set_caption(title)
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def toggle_full_screen(self) -> None:
        if self._windowed:
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
            self._windowed = None
        else:
            self._windowed = self.surface.get_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        self._held.clear()
        if not self._typing:
            pygame.key.stop_text_input()

    def close(self) -> None:
        pygame.display.quit()

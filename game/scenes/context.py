"""What a scene may ask of the program around it."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from ..core.i18n import Message
from ..core.jobs import Jobs
from ..core.settings import Preferences
from ..core.store import Store
from ..engine.audio import Audio
from ..engine.stage import Stage
from ..openings import Opening
from ..ui.actions import Action


class Context(Protocol):
    stage: Stage
    jobs: Jobs
    audio: Audio
    store: Store
    prefs: Preferences

    def go(self, screen: str) -> None:
        """To "title", "maze" or "slider"."""

    def everywhere(self) -> list[Action]:
        """The actions that need no particular scene."""

    def notify(self, *lines: Message, warning: bool = False) -> None: ...

    def bring(self, source: Path | bytes | str, name: str, invert: bool = False) -> None:
        """Open a file or some text in whichever game it is for."""

    def record(self, opening: Callable[[], Opening]) -> Action:
        """The action that saves the solution of `opening()` as a GIF."""

    def apply_settings(self) -> None: ...


def switch(context: Context, label: str, keys: str, setting: str) -> Action:
    """An action that turns a setting on and off."""
    on = getattr(context.prefs.now, setting)
    return Action(label, keys, lambda: context.prefs.change(**{setting: not on}), on=on)

"""A key press as a name such as "H", "Space" or "Ctrl+Z"."""

import pygame

_NAMED = {
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
}
_CHARACTERS = {
    **{ord(character): character.upper() for character in "abcdefghijklmnopqrstuvwxyz0123456789+-"},
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
}
# By place on the keyboard, for layouts whose keys give no Latin letter or digit.
_BY_SCANCODE = dict(enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890", start=pygame.KSCAN_A))


def key_name(event: pygame.event.Event) -> str:
    """Empty for a key that means nothing here. The Command key counts as Ctrl."""
    held = getattr(event, "mod", 0)
    name = _NAMED.get(event.key, "")
    if name and name != "Space" and held & pygame.KMOD_SHIFT:
        name = f"Shift+{name}"
    name = name or _CHARACTERS.get(event.key) or _BY_SCANCODE.get(getattr(event, "scancode", 0), "")
    if not name or held & pygame.KMOD_ALT:
        return ""
    return f"Ctrl+{name}" if held & (pygame.KMOD_CTRL | pygame.KMOD_META) else name

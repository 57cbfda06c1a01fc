"""The pictures that come with the game, as `assets/pictures/NAME.jpg`."""

from ..core.i18n import Message

DEFAULT_PICTURE = "sunset"
PLAIN = "plain"  # no picture: numbered tiles, as in a textbook

PICTURES = {
    "sunset": Message("Sunset"),
    "balloons": Message("Balloons"),
    "reef": Message("Reef"),
    "orbit": Message("Orbit"),
    "village": Message("Village"),
    PLAIN: Message("Numbers"),
}

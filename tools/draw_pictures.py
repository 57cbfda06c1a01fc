"""Draw the slider's pictures: `python -m tools.draw_pictures [NAME ...]`."""

import argparse
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from PIL import Image

from game.core.paths import ASSETS

from .pictures import balloons, orbit, reef, sunset, village
from .pictures.canvas import Canvas

SIDE = 1600  # pixels
MOST_BYTES = 345_000

PICTURES: dict[str, Callable[[Canvas], None]] = {
    "sunset": sunset.draw,
    "balloons": balloons.draw,
    "reef": reef.draw,
    "orbit": orbit.draw,
    "village": village.draw,
}


def picture(name: str, side: int = SIDE) -> Image.Image:
    canvas = Canvas(side)
    PICTURES[name](canvas)
    return canvas.image()


def jpeg(image: Image.Image) -> bytes:
    """The best quality that fits in `MOST_BYTES`."""
    for quality in range(90, 0, -2):
        file = BytesIO()
        image.save(file, "JPEG", quality=quality, optimize=True)
        if file.tell() <= MOST_BYTES:
            break
    return file.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PICTURES))
    parser.add_argument("--into", type=Path, default=ASSETS / "pictures", metavar="FOLDER")
    options = parser.parse_args()
    if unknown := set(options.names) - set(PICTURES):
        parser.error(f"no picture is called {min(unknown)}")
    options.into.mkdir(parents=True, exist_ok=True)
    for name in options.names or PICTURES:
        path = options.into / f"{name}.jpg"
        path.write_bytes(jpeg(picture(name)))
        print(f"{path.name}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()

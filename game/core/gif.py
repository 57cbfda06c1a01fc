"""Writes an animated GIF frame by frame, holding only the last one in memory."""

import struct
from collections.abc import Sequence
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from .palette import Palette, Pixels

TRANSPARENT = 0
LONGEST_DELAY = 0xFFFF  # centiseconds

# The format's own bytes, from the GIF89a specification.
GLOBAL_TABLE_OF_256 = 0b1111_0111
KEEP_AND_SEE_THROUGH = 0b0000_0101  # leave the frame in place; it has a transparent colour
LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
TRAILER = b";"


class GifWriter:
    """One palette, drawn from the samples, serves every frame. Frames are height x width x RGB.

    Browsers show a delay under 2 centiseconds as 10, so 50 frames a second is the most.
    """

    def __init__(self, file: BinaryIO, samples: Sequence[Pixels]) -> None:
        if not samples:
            raise ValueError("a palette needs at least one sample frame")
        height, width, _ = samples[0].shape
        self._file = file
        self._palette = Palette(samples)
        self._last: Pixels | None = None
        self._shown = np.full((height, width), TRANSPARENT, np.uint8)
        # A frame's delay comes before its pixels, and grows while the frames after it are the
        # same. So each image is held back until a different one arrives.
        self._held = b""
        self._delay = 0
        self._closed = False

        table = np.zeros((256, 3), np.uint8)
        table[1 : 1 + len(self._palette.colours)] = self._palette.colours
        screen = struct.pack("<HHBBB", width, height, GLOBAL_TABLE_OF_256, 0, 0)
        file.write(b"GIF89a" + screen + table.tobytes() + LOOP_FOR_EVER)

    def add(self, frame: Pixels, centiseconds: int) -> None:
        """Show the frame for that long. The caller may draw over it afterwards."""
        if frame.shape != (*self._shown.shape, 3):
            raise ValueError(f"a frame of shape {frame.shape} is not the size of the samples")
        frame = frame.copy()
        rows, cols = self._changed(frame)
        self._last = frame
        numbers = self._palette.numbers(frame[rows, cols], rows, cols)
        visible = numbers != self._shown[rows, cols]
        if visible.any():
            rows, cols, numbers = rows[visible], cols[visible], numbers[visible]
            self._shown[rows, cols] = numbers
            self._write_held()
            top, left = int(rows.min()), int(cols.min())
            patch = np.full((rows.max() - top + 1, cols.max() - left + 1), TRANSPARENT, np.uint8)
            patch[rows - top, cols - left] = numbers
            self._held = _image(patch, left, top)
        self._delay += centiseconds

    def close(self) -> None:
        """Finish the GIF. The file stays open: it is the caller's."""
        if not self._closed:
            self._closed = True
            self._write_held()
            self._file.write(TRAILER)

    def _changed(self, frame: Pixels) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The rows and columns of the pixels that are not as in the last frame."""
        if self._last is None:
            changed = np.ones(self._shown.shape, np.bool_)
        else:
            differs = frame != self._last
            changed = differs[..., 0] | differs[..., 1] | differs[..., 2]
        return np.divmod(np.flatnonzero(changed), frame.shape[1])

    def _write_held(self) -> None:
        while self._held:
            delay = min(self._delay, LONGEST_DELAY)
            control = struct.pack("<BHB", KEEP_AND_SEE_THROUGH, delay, TRANSPARENT)
            self._file.write(b"!\xf9\x04" + control + b"\0" + self._held)
            self._delay -= delay
            # What is left of a very long pause goes on an image that shows nothing.
            self._held = (
                _image(np.full((1, 1), TRANSPARENT, np.uint8), 0, 0) if self._delay else b""
            )


def _image(patch: Pixels, left: int, top: int) -> bytes:
    """A rectangle of colour numbers: its place, then its pixels as Pillow compresses them."""
    from PIL import Image

    height, width = patch.shape
    place = struct.pack("<HHHHB", left, top, width, height, 0)
    return b"," + place + b"\x08" + Image.fromarray(patch).tobytes("gif", "L") + b"\0"
